import pytest
from typer.testing import CliRunner

from tapete.cli.app import app


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    """A real server would ask the session's bus to keep the machine awake."""
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")


@pytest.fixture
def command(monkeypatch):
    """Runs `tapete` in this process, on an English system."""
    monkeypatch.setenv("TAPETE_LANG", "en")
    monkeypatch.setenv("COLUMNS", "120")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return lambda *words: CliRunner().invoke(
        app, list(map(str, words)), catch_exceptions=False, prog_name="tapete"
    )
