"""Makes a bot from its name: one of our levels, or a user's `module:Class`."""

from __future__ import annotations

import inspect
import zlib
from importlib import import_module
from pathlib import Path
from typing import Any

from ..bots.levels import Bot, bot


def is_a_users(name: str) -> bool:
    return ":" in name


def make(name: str, seed: str, effort: float) -> Bot:
    """A user's class is called with no arguments, or with a whole number if it takes `seed`."""
    if not is_a_users(name):
        return bot(name, seed=seed, effort=effort)
    module, _, attribute = name.partition(":")
    kind: Any = getattr(import_module(module.removesuffix(".py")), attribute)
    seeded = "seed" in inspect.signature(kind).parameters
    made: Bot = kind(seed=zlib.crc32(seed.encode())) if seeded else kind()
    if not callable(getattr(made, "choose", None)):
        raise TypeError(f"{name} has no method choose(view)")
    return made


def local_sources(names: list[str], folder: Path) -> dict[str, bytes]:
    """The Python files of the bots that are in a folder, for machines that do not have it."""
    paths = []
    for name in filter(is_a_users, names):
        top = name.partition(":")[0].partition(".")[0]
        if (folder / f"{top}.py").is_file() or (folder / top).is_dir():
            paths += [*folder.glob("*.py"), *(folder / top).glob("**/*.py")]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
