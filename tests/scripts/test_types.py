"""What a type checker makes of the package, from outside the project."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tapete
from tests.engine.manual import examples


def test_a_users_program_and_the_manuals_examples_pass_strict_mypy(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "manual.py").write_text("\n".join(examples("library.md")), "utf-8")
    shutil.copy(Path(__file__).with_name("typed_bot.py"), tmp_path / "bot.py")
    # On this path mypy takes the package as installed, so it needs `py.typed`.
    env = {**os.environ, "PYTHONPATH": str(Path(tapete.__file__).parents[1]), "MYPYPATH": ""}
    command = [sys.executable, "-m", "mypy", "--strict", "--config-file=", "bot.py", "manual.py"]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
