"""The real scripts around a tiny package, with nothing to download and a pretend compiler."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from launcher.project import PYTHON_TAG, ROOT

PATIENCE = 90

SERVER = """
import json, os, signal, sys
from .engine import cards
from .games.snap import bot
signal.signal(signal.SIGINT, signal.SIG_DFL)
seen = {"argv": sys.argv[1:], "cwd": os.getcwd(), "pid": os.getpid(), "file": __file__}
print(json.dumps(seen | {"cards": cards.VALUE, "bot": bot.VALUE}), flush=True)
if "--stay" in sys.argv:
    sys.stdin.read()
sys.exit(7 if "--fail" in sys.argv else 0)
"""

# Bytecode with no source stands in for an extension: it imports, and is not a .py file.
COMPILER = """
import os, py_compile, subprocess, sys
with open(os.environ["COMPILES"], "a") as record:
    print(os.getpid(), file=record)
outcome = os.environ.get("OUTCOME")
if outcome == "hang":
    wait = "import os, time; print(os.getpid(), flush=True); time.sleep(300)"
    subprocess.run([sys.executable, "-c", wait], stdout=open(os.environ["COMPILES"], "a"))
if outcome == "fail":
    sys.exit(1)
if outcome != "nothing":
    py_compile.compile("src/tapete/engine/cards.py", "src/tapete/engine/cards.pyc")
    os.remove("src/tapete/engine/cards.py")
    with open("src/tapete__mypyc.so", "w") as extension:
        extension.write("machine code")
"""

FILES = {
    "setup.py": COMPILER,
    "pyproject.toml": "",
    "MANIFEST.in": "",
    "README.md": "",
    "LICENSE": "",
    "requirements/runtime.txt": "",
    "requirements/build.txt": "",
    "src/tapete/__init__.py": "",
    "src/tapete/__main__.py": SERVER,
    "src/tapete/engine/__init__.py": "",
    "src/tapete/engine/cards.py": "VALUE = 1",
    "src/tapete/games/snap/bot.py": "VALUE = 1",
    "src/tapete/games/snap/rules.en.md": "Snap",
}


class Miniature:
    def __init__(self, root):
        self.root = root
        self.runtime = root / ".tapete" / f"runtime-{PYTHON_TAG}"
        self.builds = root / ".tapete" / f"compiled-{PYTHON_TAG}"

    def create(self):
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        for name, text in FILES.items():
            self.write(name, text)
        return self

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    @contextmanager
    def running(self, *arguments, python=(sys.executable,), **variables):
        env = {name: value for name, value in os.environ.items() if not name.startswith("TAPETE")}
        env |= {"PIP_NO_INDEX": "1", "CC": shlex.quote(sys.executable), "PYTHONUTF8": "1"}
        env |= {"COMPILES": str(self.root / "compiles"), **variables}
        with subprocess.Popen(
            [*python, self.root / "scripts" / "serve", *arguments],
            cwd=self.root.parent,
            env=env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ) as process:
            try:
                yield process
            finally:
                process.terminate()

    def run(self, *arguments, **options):
        """The exit code and the output."""
        with self.running(*arguments, **options) as process:
            output, _ = process.communicate(timeout=PATIENCE)
        return process.returncode, output

    def serve(self, *arguments, **options):
        """What the server saw, with the launcher's own words as `said`."""
        code, output = self.run(*arguments, **options)
        assert code == 0, output
        *said, seen = output.splitlines()
        return json.loads(seen) | {"said": "\n".join(said)}

    def compile(self, **options):
        """Keep a server up until its compile has ended, one way or the other."""
        before = self._verdicts()
        with self.running("--stay", **options) as process:
            assert "faster build" in process.stdout.readline() + process.stdout.readline()
            seen = until_served(process)
            wait_for(lambda: self._verdicts() - before)
        return seen

    def compiler_pids(self):
        record = self.root / "compiles"
        return [int(pid) for pid in record.read_text().split()] if record.exists() else []

    def _verdicts(self):
        found = [*self.builds.glob("*/whole"), *self.builds.glob("*/failed")]
        return {path for path in found if path.name == "failed" or path.read_text()}


def until_served(process):
    return json.loads(next(line for line in process.stdout if line.startswith("{")))


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def alive(pid):
    status = Path(f"/proc/{pid}/stat")
    try:
        os.kill(pid, 0)
        # In a container, nothing may be there to reap a process that has ended.
        return not (status.exists() and status.read_text().rpartition(") ")[2].startswith("Z"))
    except (ProcessLookupError, FileNotFoundError):
        return False
