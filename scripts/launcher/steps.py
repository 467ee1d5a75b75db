"""The steps of scripts/test. Each returns whether it passed, or raises `Missing`."""

import shutil
import zipfile
from collections.abc import Sequence
from pathlib import Path

from .core import FORCE_PURE, REQUIRE_COMPILED, can_compile
from .environment import Environment
from .processes import run_shown, variables
from .project import LOCAL, REQUIREMENTS, ROOT, SRC, fingerprint, package_files, snapshot, stamped

DEV = Environment("dev")
NODE_MODULES = ROOT / "node_modules"
WHEEL_WORK = LOCAL / "wheel"

PYTEST = ("-m", "pytest", "--numprocesses=2", "--dist=worksteal")
# Alembic's scripts can be imported only by Alembic.
DOCTESTS = ("--doctest-modules", "--ignore=src/tapete/server/migrations")
COMPILED_TESTS = ("tests/engine", "tests/games", "tests/scripts/test_build_in_use.py")
LINT_IMPORTS = "from importlinter.cli import lint_imports_command as main; main()"


class Missing(Exception):
    """A step needs something that this machine lacks. The message says how to get it."""


def ruff() -> bool:
    return all([_python("-m", "ruff", "check"), _python("-m", "ruff", "format", "--check")])


def mypy() -> bool:
    return _python("-m", "mypy", "--strict")


def imports() -> bool:
    return _python("-c", LINT_IMPORTS, "--no-logo", env=variables(SRC, PYTHONUTF8="1"))


def biome() -> bool:
    return _node("@biomejs/biome/bin/biome", "ci", "--error-on-warnings")


def tsc() -> bool:
    return _node("typescript/bin/tsc", "--project", ".")


def chromium() -> bool:
    if not _python("-m", "tests.chromium"):
        raise Missing(
            "the browser tests need a Chromium that launches. Install Chromium or Chrome, name one"
            f' in TAPETE_CHROMIUM, or run: "{DEV.python}" -m playwright install chromium'
        )
    return True


def peers() -> bool:
    if not DEV.add(REQUIREMENTS / "peers.txt"):
        raise Missing(
            "the comparisons need OpenSpiel and PokerKit, and the first has no wheel for some"
            f" platforms. See {DEV.log}"
        )
    return True


def pytest(arguments: Sequence[str]) -> bool:
    return _python(*PYTEST, *DOCTESTS, *arguments, env=variables(SRC, TAPETE_TEST_BUILD="pure"))


def compiled() -> bool:
    """Build the wheel from a source archive, as a release would, and test what is in it."""
    if not can_compile():
        raise Missing(
            "the compiled build needs a C compiler and Python's headers. Debian: apt install gcc"
            " python3-dev. macOS: xcode-select --install. Windows: Visual Studio Build Tools"
        )
    snapshot(WHEEL_WORK)
    env = variables() | {REQUIRE_COMPILED: "1", FORCE_PURE: "0"}
    if not _python("-m", "build", "--quiet", "--no-isolation", WHEEL_WORK, env=env):
        return False
    (wheel,) = (WHEEL_WORK / "dist").glob("*.whl")
    unpacked = WHEEL_WORK / "unpacked"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(unpacked)
    if lacking := package_files(WHEEL_WORK / "src") - package_files(unpacked):
        print("The wheel lacks:", *sorted(lacking), sep="\n  ")
        return False
    # The debug allocator turns a stray write by compiled code into a crash.
    env = variables(unpacked, TAPETE_TEST_BUILD="compiled", PYTHONMALLOC="debug")
    return _python(*PYTEST, *COMPILED_TESTS, env=env)


def _python(*arguments: str | Path, env: dict[str, str] | None = None) -> bool:
    return run_shown([DEV.python, *arguments], env or variables(), ROOT)


def _node(script: str, *arguments: str) -> bool:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not (node and npm):
        raise Missing("it needs Node.js 20 or later, with npm. Get it from https://nodejs.org/")
    stamp = NODE_MODULES / ".installed"
    wanted = fingerprint([ROOT / "package.json", ROOT / "package-lock.json"], ROOT, node)
    if not stamped(stamp, wanted):
        if not run_shown(
            [npm, "ci", "--include=dev", "--no-audit", "--no-fund"], variables(), ROOT
        ):
            return False
        stamp.write_text(wanted, encoding="ascii")
    return run_shown([node, NODE_MODULES / script, *arguments], variables(), ROOT)
