"""Help, mistakes in a command line, and completion."""

import os
import subprocess
import sys

import pytest

from tapete.cli.app import COMMANDS


def run(*words, **variables):
    environment = os.environ | {"TAPETE_LANG": "en", "PYTHONUTF8": "1"} | variables
    done = subprocess.run(words, env=environment, capture_output=True, timeout=60, check=True)
    return done.stdout.decode(), done.stderr.decode()


def test_help_imports_no_command_no_game_and_no_heavy_library():
    shown, times = run(sys.executable, "-X", "importtime", "-m", "tapete", "--help")
    imported = {line.rpartition("|")[2].strip() for line in times.splitlines()}
    assert all(f"  {name} " in shown for name in COMMANDS) and "typer" in imported
    assert not imported & {"rich", "pydantic", "msgspec", "asyncio", "prompt_toolkit"}
    assert "importlib.metadata" not in imported
    assert not imported & {"tapete.games.listing", "tapete.engine.match", "tapete.cli.storage"}


def test_version_is_the_installed_ones(command, tmp_path, monkeypatch):
    (tmp_path / "tapete-1.2.3.dist-info").mkdir()
    (tmp_path / "tapete-1.2.3.dist-info" / "METADATA").write_text("Name: tapete\nVersion: 1.2.3\n")
    monkeypatch.syspath_prepend(tmp_path)
    result = command("--version")
    assert (result.exit_code, result.stdout) == (0, "tapete 1.2.3\n")


def test_help_follows_lang():
    shown, _ = run(sys.executable, "-m", "tapete", "play", "--lang", "es", "--help")
    assert shown.startswith("Uso: tapete play [OPCIONES] [JUEGO]")
    assert "Idioma" in shown and "Muestra esta ayuda" in shown


@pytest.mark.parametrize("name", [*COMMANDS, "referee poker", "referee golf"])
def test_every_command_has_its_help(command, name):
    result = command(*name.split(), "-h")
    assert result.exit_code == 0 and f"{name} [OPTIONS]" in result.stdout.splitlines()[0]
    assert "Show this help." in result.stdout


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("paly hearts", "«play»?"),
        ("corazones", "«play hearts»?"),
        ("referee cribage", "«cribbage»?"),
        ("--lang es play corazones", "después del comando: tapete play corazones --lang es"),
        ("--seed=1 play hearts", "después del comando: tapete play hearts --seed=1"),
        ("--json games", "después del comando: tapete games --json"),
        ("referee --lang es poker As", "después del comando: tapete referee poker As --lang es"),
        ("--lang es", "después del comando: tapete COMANDO --lang"),
        ("--port 1 play hearts", "No existe la opción «--port»"),
        ("play harts", "«hearts»?"),
        ("play hearts --levle hard", "«--level»?"),
        ("play hearts --level hrad", "«hard»?"),
        ("play hearts --level dificl", "«difícil»?"),
        ("play hearts -o jack_of_diamond=true", "«jack_of_diamonds»?"),
        ("play hearts -o jack_of_diamonds=ture", "«true»?"),
        ("arena hearts --bots easy,nromal", "«normal»?"),
        ("arena hearts --bots easy -o target=5", "«target_score»?"),
        ("referee cribbage 5h --starter 5d -o nobs=flase", "«false»?"),
        ("serve --log-level warnign", "«warning»?"),
        ("serve --port 70000", "65535"),
        ("play hearts --players cuatro", "número entero"),
        ("play hearts --players 9", "no para 9"),
        ("arena hearts --bots easy --matches 0", "de 1 en adelante"),
        ("play hearts --seed", "--seed necesita un valor"),
        ("games --json=1", "--json no lleva"),
        ("games hearts", "sobra: hearts"),
        ("rules", "Falta JUEGO"),
        ("arena hearts", "Falta --bots"),
        ("play", "Indica un juego"),
        ("play --resume nowhere.json", "no existe"),
        ("play --resume nowhere.json --seed 1", "quita --players"),
    ],
)
def test_a_mistake_exits_with_2_and_is_explained_in_spanish(command, monkeypatch, words, said):
    monkeypatch.setenv("TAPETE_LANG", "es")
    result = command(*words.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("pl", "play"),
        ("play h", "hearts holdem"),
        ("rules cora", "corazones"),
        ("play hearts --le", "--level"),
        ("play hearts --level ''", "random easy normal hard"),
        ("arena hearts --bots easy,h", "easy,hard"),
        ("play hearts -o ''", "target_score= jack_of_diamonds= moon_choice="),
        ("arena klondike -o dr", "draw_count=1 draw_count=3"),
        ("play klondike -o draw_count =", "1 3"),
        ("play hearts -o moon_choice = t", "true"),
    ],
)
def test_tab_completes(command, monkeypatch, typed, offered):
    monkeypatch.setenv("_TAPETE_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"tapete {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert command().stdout.split() == offered.split()
