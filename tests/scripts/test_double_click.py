"""The launchers. The one for macOS is plain `sh`, so any Unix can run it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
on_unix = pytest.mark.skipif(os.name != "posix", reason="it needs sh")


@pytest.fixture
def double_click(tmp_path):
    """Runs a copy from another folder, with these commands alone and a stand-in for the server."""

    def run(serve, **commands):
        project, path = tmp_path / "Mis juegos", tmp_path / "bin"
        (project / "scripts").mkdir(parents=True)
        (project / "scripts" / "serve").write_text(serve)
        launcher = shutil.copy(ROOT / "Tapete.command", project)
        path.mkdir()
        for name, target in {"dirname": shutil.which("dirname"), **commands}.items():
            (path / name).symlink_to(target)
        options = {"input": "\n", "capture_output": True, "encoding": "utf-8", "timeout": 60}
        return subprocess.run([launcher], cwd=tmp_path, env={"PATH": str(path)}, **options)

    return run


@on_unix
def test_it_passes_over_a_python_that_will_not_do(double_click):
    pythons = {"python3.12": shutil.which("false"), "python3": sys.executable}
    result = double_click("print('serving')", **pythons)
    assert (result.returncode, result.stdout) == (0, "serving\n")


@on_unix
def test_a_missing_python_is_explained_in_both_languages(double_click):
    result = double_click("print('serving')")
    assert result.returncode == 1
    assert "necesita Python 3.11" in result.stdout and "needs Python 3.11" in result.stdout


@on_unix
def test_the_window_stays_open_on_a_failure(double_click):
    result = double_click("raise SystemExit(2)", python3=sys.executable)
    assert result.returncode == 2
    assert "Press Enter" in result.stdout and "needs Python" not in result.stdout


def test_each_has_the_bytes_that_its_system_needs():
    batch = (ROOT / "Tapete.bat").read_bytes()
    assert batch.isascii() and batch.count(b"\n") == batch.count(b"\r\n") > 0
    assert b"\r" not in (ROOT / "Tapete.command").read_bytes()
