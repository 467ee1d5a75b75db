"""Compiles the core beside a running server, and stops when that server does."""

import _thread
import os
import signal
import sys
import threading
from pathlib import Path

from .builds import BUILDS, LOG, Build
from .console import plain_exits
from .core import REQUIRE_COMPILED, compiled_modules
from .environment import Environment
from .processes import lock, run_logged, variables
from .project import LOCAL, ROOT, remove, snapshot

WORK = LOCAL / f"{BUILDS.name}.work"

IMPORT_COMPILED = """
import importlib, sys
for name in sys.argv[1:]:
    if importlib.import_module(name).__file__.endswith(".py"):
        sys.exit(name + " is not compiled")
"""


def main() -> None:
    with plain_exits():
        threading.Thread(target=_stop_with_the_server, daemon=True).start()
        with lock(LOCAL / f"{BUILDS.name}.lock"):
            build = Build(ROOT)
            if not (build.whole or build.failed):
                try:
                    _compile()
                finally:
                    remove(WORK)


def _stop_with_the_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    _thread.interrupt_main(signal.SIGTERM)


def _compile() -> None:
    """Only a compile that ran and failed is remembered: being offline or stopped is not."""
    tools = Environment("build")
    tools.ensure()
    snapshot(WORK)
    build, src, scratch = Build(WORK), WORK / "src", WORK / "tmp"
    scratch.mkdir()
    LOG.write_bytes(b"")
    command: list[str | Path] = [tools.python, "setup.py", "build_ext", "--build-lib", "src"]
    env = variables(TMPDIR=str(scratch)) | {REQUIRE_COMPILED: "1"}
    if run_logged(command, LOG, env, cwd=WORK) and _imports(src):
        build.publish(src)
    else:
        build.record_failure()


def _imports(src: Path) -> bool:
    """Whether the build loads where it will run, which has none of the compiler's packages."""
    python = Environment("runtime").python
    command: list[str | Path] = [python, "-P", "-c", IMPORT_COMPILED, *compiled_modules(src)]
    return run_logged(command, LOG, variables(src))


if __name__ == "__main__":
    main()
