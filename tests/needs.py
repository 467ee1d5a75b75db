"""Tools that a machine may lack. Their tests are skipped there, except in CI."""

import os
import shutil
from pathlib import Path

import pytest

NODE_MODULES = Path(__file__).parent.parent / "node_modules"


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this needs {what}")


def program(name):
    return shutil.which(name) or lacking(name)


def node_package(name):
    folder = NODE_MODULES / name
    return folder if folder.is_dir() else lacking(f"{name}: run `npm ci`")
