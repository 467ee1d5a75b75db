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
UNPACKED = WHEEL_WORK / "unpacked"

PYTEST = ("-m", "pytest")
TWO_WORKERS = ("--numprocesses=2", "--dist=worksteal")
# Alembic's scripts can be imported only by Alembic.
DOCTESTS = ("--doctest-modules", "--ignore=src/tapete/server/storage/migrations")
CORE_TESTS = ("tests/engine", "tests/games", "tests/scripts/test_build_in_use.py")
PURE_TESTS = ("src", "tests/server/test_failures.py")  # They read docstrings, or patch the rules.
BOTH_BUILDS_TESTS = (
    "tests/engine",
    "tests/games/test_every_game.py",
    "tests/games/test_transcripts.py",
    "tests/scripts/test_build_in_use.py",
)
ANY_BUILD_TESTS = ("tests/scripts", "tests/client", "tests/browser/test_accessibility.py")
EVENING = "tests/browser/test_evening.py"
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
    return _python(*PYTEST, *TWO_WORKERS, *DOCTESTS, *arguments, env=_testing(SRC, "pure"))


def pure(arguments: Sequence[str]) -> bool:
    """On one core, while the other compiles: the core's sample, and what no build affects."""
    env = _testing(SRC, "pure")
    sample_passed = _python(
        *PYTEST, *DOCTESTS, "--sample", *BOTH_BUILDS_TESTS, *PURE_TESTS, env=env
    )
    return _python(*PYTEST, *arguments, *ANY_BUILD_TESTS, env=env) and sample_passed


def wheel() -> bool:
    """Build it from a source archive, as a release would, and unpack it."""
    if not can_compile():
        raise Missing(
            "the compiled build needs a C compiler and Python's headers. Debian: apt install gcc"
            " python3-dev. macOS: xcode-select --install. Windows: Visual Studio Build Tools"
        )
    snapshot(WHEEL_WORK)
    env = variables() | {REQUIRE_COMPILED: "1", FORCE_PURE: "0"}
    if not _python("-m", "build", "--no-isolation", WHEEL_WORK, env=env):
        return False
    (built,) = (WHEEL_WORK / "dist").glob("*.whl")
    with zipfile.ZipFile(built) as archive:
        archive.extractall(UNPACKED)
    if lacking := package_files(WHEEL_WORK / "src") - package_files(UNPACKED):
        print("The wheel lacks:", *sorted(lacking), sep="\n  ")
    return not lacking


def evening(arguments: Sequence[str]) -> bool:
    """The longest test, on the wheel. It takes the core that the compile has left free."""
    return _python(*PYTEST, *arguments, EVENING, env=_testing(UNPACKED, "compiled"))


def compiled(arguments: Sequence[str]) -> bool:
    """The other tests, on the wheel. The debug allocator turns a stray write into a crash."""
    whole, env = (*PYTEST, *TWO_WORKERS, *arguments), _testing(UNPACKED, "compiled")
    run_apart = (*CORE_TESTS, *ANY_BUILD_TESTS, EVENING)
    the_rest = ("tests", *(f"--ignore={each}" for each in run_apart))
    core_passed = _python(*whole, *CORE_TESTS, env=env | {"PYTHONMALLOC": "debug"})
    return _python(*whole, *the_rest, env=env) and core_passed


def _testing(package_in: Path, build: str) -> dict[str, str]:
    """The tests start hundreds of processes, which must not each compile the sources again."""
    return variables(package_in, TAPETE_TEST_BUILD=build, PYTHONDONTWRITEBYTECODE="")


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
