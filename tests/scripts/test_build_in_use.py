"""scripts/test names the build that it means to test in TAPETE_TEST_BUILD."""

import os
import subprocess
import sys
from importlib import import_module

import pytest

from launcher.core import compiled_modules
from launcher.project import SRC
from tapete.engine.cards import COMPILED


@pytest.mark.skipif("TAPETE_TEST_BUILD" not in os.environ, reason="not run by scripts/test")
def test_the_build_in_use_is_the_intended_one():
    intended = {"compiled": True, "pure": False}[os.environ["TAPETE_TEST_BUILD"]]
    assert COMPILED is intended
    for name in compiled_modules(SRC):
        assert import_module(name).__file__.endswith(".py") is not intended, name


def test_the_core_loads_without_the_compilers_packages():
    # mypyc's output needs librt only if the source uses it, so it is no dependency of ours.
    code = "import sys; sys.modules.update(librt=None, mypy=None, mypyc=None); import "
    subprocess.run([sys.executable, "-c", code + ", ".join(compiled_modules(SRC))], check=True)
