"""`tapete games` and `tapete rules`."""

import json
import locale
import os
import subprocess
import sys

import pytest

import tapete
from tapete.cli.speech import system_language
from tapete.games.listing import PICTURED


@pytest.mark.parametrize("language", ["es", "en"])
def test_games_lists_every_id_with_its_title(command, language):
    lines = command("games", "--lang", language).stdout.splitlines()
    for listing in tapete.games().values():
        assert any(
            line.startswith(listing.id) and listing.titles[language] in line for line in lines
        )


def test_games_in_json_gives_titles_players_and_options(command):
    games = {game["id"]: game for game in json.loads(command("games", "--json").stdout)}
    assert list(games) == list(tapete.games())
    assert games["hearts"]["titles"] == {"es": "Corazones", "en": "Hearts"}
    assert games["hearts"]["players"] == [3, 4, 5]
    draw_count = games["klondike"]["options"]["draw_count"]
    assert draw_count == {"default": 1, "choices": [1, 3], "limits": None}


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        (["hearts"], "hearts"),
        (["CORAZONES"], "hearts"),
        (["Corazónes"], "hearts"),
        (["manotazo"], "ratscrew"),
        (["Egyptian Ratscrew"], "ratscrew"),
        (["egyptian", "ratscrew"], "ratscrew"),
        (["Solitario"], "klondike"),
    ],
)
def test_rules_finds_a_game_by_any_of_its_names(command, typed, game):
    assert json.loads(command("rules", *typed, "--json").stdout)["id"] == game


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("game", tapete.games())
def test_rules_are_written_out_with_their_cards_and_options(command, game, language):
    listing = tapete.games()[game]
    shown = command("rules", game, "--lang", language).stdout
    described = json.loads(command("rules", game, "--lang", language, "--json").stdout)
    assert described["language"] == language
    for text in (shown, described["rules"]):
        assert listing.titles[language] in text
        assert not PICTURED.search(text)
        assert all(f"{name}=" in text for name in listing.options)


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("hearts", "**The match ends at:** 100 points (`target_score=100`). From 1 to "),
        ("hearts", "No (`moon_choice=false`). Choices: `false` (No), `true` (Yes)."),
        ("oh_hell", "Special value: `auto` ("),
        ("ratscrew", "Special value: `0` (No limit)"),
        ("holdem", "one number for each seat"),
    ],
)
def test_an_option_has_its_default_in_words_and_its_choices_or_range(command, game, said):
    assert said in json.loads(command("rules", game, "--json").stdout)["rules"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["corasones"], "Did you mean “hearts”?"),
        (["harts", "--json", "--lang", "es"], "«hearts»?"),
        (["mus"], "cabo, ratscrew, hearts"),
        (["\x1b[2J"], "“?[2J”"),
    ],
)
def test_an_unknown_game_exits_with_2_and_a_suggestion(command, words, said):
    result = command("rules", *words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


@pytest.mark.parametrize(
    ("variables", "system", "language"),
    [
        ({"LANG": "es_MX.UTF-8"}, None, "es"),
        ({"LANG": "es_MX.UTF-8", "LC_ALL": "en_GB"}, None, "en"),
        ({"LANG": "C", "TAPETE_LANG": "es"}, None, "es"),
        ({"LC_ALL": "", "LANG": "es"}, None, "es"),
        ({}, "Spanish_Argentina", "es"),
        ({}, "Estonian_Estonia", "en"),
        ({}, None, "en"),
    ],
)
def test_the_language_is_the_systems(monkeypatch, variables, system, language):
    monkeypatch.setattr(os, "environ", variables)
    monkeypatch.setattr(locale, "getlocale", lambda: (system, None))
    assert system_language() == language


def test_rules_print_on_a_console_without_suits_and_load_no_server():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252", "TAPETE_LANG": "es"}
    words = [sys.executable, "-X", "importtime", "-m", "tapete", "rules", "hearts"]
    result = subprocess.run(words, env=environment, capture_output=True, timeout=60, check=True)
    assert "Corazones" in result.stdout.decode("cp1252")
    assert b"typer" in result.stderr and b"fastapi" not in result.stderr
