"""What mypyc compiles, and whether it can here. setup.py and the launchers share this."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

FORCE_PURE = "TAPETE_PURE"
REQUIRE_COMPILED = "TAPETE_REQUIRE_COMPILED"
EXTENSION_SUFFIXES = (".so", ".pyd")
COMPILED = ("engine", "mechanics", "search")
# A compiled exception's methods refuse any subclass that is not compiled, such as the server's.
NEVER_COMPILED = ("__init__", "errors")
INTERPRETED = ("layout", "bot", "hints", "sheet", "aid", "referee")  # Of a game's modules.


def is_set(variable: str) -> bool:
    return os.environ.get(variable, "").lower() not in ("", "0", "false", "no")


def compiled_sources(src: Path) -> list[Path]:
    package = src / "tapete"
    shared = [path for folder in COMPILED for path in package.glob(f"{folder}/**/*.py")]
    games = [path for path in package.glob("games/*/*.py") if path.stem not in INTERPRETED]
    # An editor's lock and macOS's `._` files end in .py too, but are not modules.
    modules = [path for path in shared + games if path.stem.isidentifier()]
    return sorted(path for path in modules if path.stem not in NEVER_COMPILED)


def compiled_modules(src: Path) -> list[str]:
    return [".".join(path.relative_to(src).with_suffix("").parts) for path in compiled_sources(src)]


def c_compiler() -> list[str]:
    """The command that setuptools will use, except on Windows, where it finds its own."""
    return shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")


def can_compile() -> bool:
    """Whether a compile is worth trying. It is cheap enough to ask at every start."""
    if not Path(sysconfig.get_path("include"), "Python.h").is_file():
        return False
    if sys.platform == "win32":
        return Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio").is_dir()
    if sys.platform == "darwin":
        # Without Apple's tools, the compiler is a stub that opens an installer window.
        tools = subprocess.run(["/usr/bin/xcode-select", "-p"], capture_output=True)
        if tools.returncode:
            return False
    return shutil.which(c_compiler()[0]) is not None
