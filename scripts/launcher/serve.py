"""Starts the server at once, on the compiled build if there is one."""

import sys
from pathlib import Path

from .builds import LOG, Build
from .console import plain_exits, say
from .core import FORCE_PURE, can_compile, is_set
from .environment import Environment
from .processes import become, start_companion, variables
from .project import ROOT, SRC


def main() -> None:
    with plain_exits():
        runtime = Environment("runtime")
        runtime.ensure()
        # -P keeps the current folder's files from standing in for modules.
        command: list[str | Path] = [runtime.python, "-P", "-m", "tapete", "serve", *sys.argv[1:]]
        become(command, variables(_best_source()))


def _best_source() -> Path:
    """The folder to import from now. It starts a compile if that would help the next start."""
    if is_set(FORCE_PURE):
        return SRC
    build = Build(ROOT)
    if build.whole:
        build.refresh()
        return build.src
    if not build.failed and can_compile():
        say(
            "Mientras juegas, Tapete prepara una versión más rápida para la próxima vez.",
            "While you play, Tapete prepares a faster build for next time.",
        )
        compiler = [sys.executable, "-P", "-m", "launcher.background"]
        start_companion(compiler, LOG, variables(ROOT / "scripts"))
    return SRC
