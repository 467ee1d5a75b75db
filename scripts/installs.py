"""Installs the last commit in every way that we offer, outside the checkout, and tries each.

It needs `uv`, `git` and a package index. It compiles three times, so `scripts/test` leaves it out.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOURCES = ("wheel", "sdist", "git", "pipx", "uvx")
IS_COMPILED = "from tapete.engine.cards import COMPILED; print(COMPILED)"


class Trial:
    def __init__(self, folder: Path, python: str, compiler: bool) -> None:
        self.folder, self.python, self.compiler = folder, python, compiler
        kept = {name: value for name, value in os.environ.items() if "PYTHON" not in name}
        self.env = kept | {"PIPX_HOME": str(folder / "pipx"), "PIPX_BIN_DIR": str(folder / "bin")}
        self.env |= {"PIPX_MAN_DIR": str(folder / "man")}
        self.env |= {} if compiler else {"CC": "no-such-compiler"}
        self.run("git", "clone", "--quiet", ROOT, "clone")

    def run(self, *command: str | Path) -> str:
        return subprocess.check_output(command, cwd=self.folder, env=self.env, text=True).strip()

    def built(self, kind: str) -> Path:
        if not (self.folder / kind).exists():
            self.run("uv", "build", "-q", f"--{kind}", "-p", self.python, "-o", kind, "clone")
        return next((self.folder / kind).glob("tapete-*"))

    def install(self, source: str) -> list[str | Path]:
        """The command that then runs Tapete."""
        if source == "uvx":
            return ["uvx", "-q", "-p", self.python, "--from", self.built("wheel"), "tapete"]
        if source == "pipx":
            self.run("uvx", "-q", "pipx", "install", "--python", self.python, self.built("wheel"))
            return [self.folder / "bin" / "tapete"]
        tools = self.folder / f"from-{source}" / "bin"
        self.run(self.python, "-m", "venv", tools.parent)
        wanted = (
            f"git+{(self.folder / 'clone').as_uri()}" if source == "git" else self.built(source)
        )
        self.run(tools / "pip", "install", "-q", "--disable-pip-version-check", wanted)
        if self.run(tools / "python", "-c", IS_COMPILED) != str(self.compiler):
            sys.exit(f"The {source} should {'' if self.compiler else 'not '}have been compiled.")
        return [tools / "tapete"]

    def attempt(self, source: str) -> None:
        start = time.monotonic()
        command = self.install(source)
        seconds = time.monotonic() - start
        verdict = self.run(sys.executable, ROOT / "tests" / "installed.py", *command)
        how = "with" if self.compiler else "without"
        print(f"{source}, {how} a compiler: ready in {seconds:.0f} s. {verdict}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", default=SOURCES, help=", ".join(SOURCES))
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--compiler", action=argparse.BooleanOptionalAction, help="default: both")
    asked = parser.parse_args()
    for compiler in (False, True) if asked.compiler is None else (asked.compiler,):
        with tempfile.TemporaryDirectory() as folder:
            trial = Trial(Path(folder), asked.python, compiler)
            for source in asked.sources:
                trial.attempt(source)


if __name__ == "__main__":
    main()
