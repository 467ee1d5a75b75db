"""The project's folder: where things are in it, and how to copy and fingerprint its files."""

import hashlib
import os
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from .core import EXTENSION_SUFFIXES

ROOT = Path(__file__).resolve().parents[2]
SRC = ROOT / "src"
REQUIREMENTS = ROOT / "requirements"
LOCAL = ROOT / ".tapete"

# Each Python keeps its own environments, so using two in turn reinstalls nothing.
PYTHON_TAG = f"{sys.implementation.cache_tag}{getattr(sys, 'abiflags', '')}"
PYTHON_BUILD = f"{sys.version} {PYTHON_TAG} {sysconfig.get_platform()}"

# Besides the sources, these decide what the compiler makes.
BUILD_RECIPE = (
    "setup.py",
    "scripts/launcher/c_patches.py",
    "scripts/launcher/core.py",
    "requirements/build.txt",
)
_PACKAGING = (
    "pyproject.toml",
    "MANIFEST.in",
    "README.md",
    "LICENSE",
    "scripts/launcher/__init__.py",
)


def fingerprint(files: Iterable[Path], root: Path, *facts: str) -> str:
    """A short hash of `facts`, and of the files' contents and their names within `root`."""
    digest = hashlib.sha256(repr(facts).encode())
    for path in files:
        digest.update(os.fsencode(path.relative_to(root).as_posix()))
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def package_files(src: Path) -> set[Path]:
    """The package's own files, relative to `src`, without anything that was built from them."""
    names = (path.relative_to(src) for path in (src / "tapete").rglob("*") if path.is_file())
    return {
        name
        for name in names
        if name.suffix not in EXTENSION_SUFFIXES
        and not any(part == "__pycache__" or part.startswith(".") for part in name.parts)
    }


def snapshot(target: Path) -> None:
    """Copy all that a build reads, so that it neither sees later edits nor litters the project."""
    remove(target)
    for name in (*BUILD_RECIPE, *_PACKAGING):
        copy(ROOT / name, target / name)
    for path in package_files(SRC):
        copy(SRC / path, target / "src" / path)


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)


def stamped(stamp: Path, value: str) -> bool:
    return stamp.is_file() and stamp.read_bytes() == value.encode()
