"""Compiled builds for scripts/serve, one folder for each state of the compiled sources.

A build is a copy of the package with extensions in it. Its other files are brought up to date at
each start, so a change to a page, a text or a bot needs no compile.
"""

from __future__ import annotations

from pathlib import Path

from .core import EXTENSION_SUFFIXES, compiled_sources
from .processes import lock
from .project import (
    BUILD_RECIPE,
    LOCAL,
    PYTHON_BUILD,
    PYTHON_TAG,
    SRC,
    copy,
    fingerprint,
    package_files,
    remove,
    stamped,
)

BUILDS = LOCAL / f"compiled-{PYTHON_TAG}"
LOG = LOCAL / f"{BUILDS.name}.log"
# The one before the newest stays too, as a running server may still be reading it.
BUILDS_KEPT = 2


class Build:
    def __init__(self, root: Path) -> None:
        """The build, made or not, of the project as it stands in `root`."""
        inputs = [*compiled_sources(root / "src"), *(root / name for name in BUILD_RECIPE)]
        self.folder = BUILDS / fingerprint(inputs, root, PYTHON_BUILD)
        self.src = self.folder / "src"
        self._seal = self.folder / "whole"
        self._failure = self.folder / "failed"

    @property
    def whole(self) -> bool:
        return stamped(self._seal, self._extensions_fingerprint())

    @property
    def failed(self) -> bool:
        return self._failure.exists()

    def publish(self, built_src: Path) -> None:
        self._start_afresh()
        built_src.rename(self.src)
        self._seal.write_text(self._extensions_fingerprint(), encoding="ascii")

    def record_failure(self) -> None:
        self._start_afresh()
        self._failure.touch()

    def refresh(self) -> None:
        """Make every file but the extensions the same as in src/."""
        with lock(self.folder / "lock"):
            wanted = package_files(SRC)
            for name in package_files(self.src) - wanted:
                (self.src / name).unlink()
            for name in wanted:
                source, target = SRC / name, self.src / name
                if not target.is_file() or target.read_bytes() != source.read_bytes():
                    # Bytecode is checked by size and whole seconds, which can miss an edit.
                    remove(target.parent / "__pycache__")
                    copy(source, target)

    def _extensions_fingerprint(self) -> str:
        extensions = (path for path in self.src.rglob("*") if path.suffix in EXTENSION_SUFFIXES)
        return fingerprint(sorted(extensions), self.src)

    def _start_afresh(self) -> None:
        remove(self.folder)
        older = sorted(BUILDS.glob("*/"), key=lambda folder: folder.stat().st_mtime, reverse=True)
        self.folder.mkdir(parents=True)
        for folder in older[BUILDS_KEPT - 1 :]:
            remove(folder)
