import json

import pytest

from tapete.referee.questions import QUESTIONS

SHOW = ("referee", "cribbage", "5h 5s Tc Jd", "--starter", "5d")


def test_a_show_as_text_and_as_json(command):
    text = command(*SHOW, "--lang", "es").output
    assert text.startswith("Mano: 5♥ 5♠ 10♣ J♦\nSalida: 5♦\nLa letra c es tréboles")
    assert text.endswith("Total: 21 puntos\n")
    data = json.loads(command(*SHOW, "--json", "-o", "nobs=false").output)
    assert data["total"] == sum(each["points"] for each in data["items"]) == 20
    assert data["cards"] == {"hand": ["5h", "5s", "Tc", "Jd"], "starter": ["5d"]}


@pytest.mark.parametrize(
    ("words", "figure", "value"),
    [
        (["gin", "7c7d7h7s", "8s 9s 2c 3c 4c Ad"], "deadwood", 1),
        (["gin", "4h5h6h9c9d9sJcQcKc5d", "--defender", "7h8h2s3s4sTdJdQdAc6d"], "total", 2),
        (["poker", "Ah Qd", "As Kd", "--board", "Ad 9s 5h 3d 2h"], "winners", [1]),
        (["euchre", "Ah Jd Kh 9h", "--trumps", "corazones"], "card", "Jd"),
        (["Ocho Loco", "8", "rey", "de", "picas"], "total", 60),
        (["golf", "2 2 K Jk Jk K", "-o", "joker_value=-5"], "total", -14),
    ],
)
def test_questions(command, monkeypatch, words, figure, value):
    assert json.loads(command("referee", *words, "--json").output)[figure] == value
    monkeypatch.setenv("COLUMNS", "80")
    assert 0 < max(map(len, command("referee", *words, "--lang", "es").output.splitlines())) <= 80


def test_every_game_of_the_page_has_its_command(command):
    assert {command("referee", game, "--help").exit_code for game in QUESTIONS} == {0}


def test_the_games_that_bring_a_referee_are_listed_and_suggested(command):
    listed = command("referee", "--help").output
    assert all(game in listed for game in ("cribbage", "oh_hell", "flip7"))
    misspelt = command("referee", "eucher", "Ah")
    assert (misspelt.exit_code, "“euchre”" in misspelt.stderr) == (2, True)
    assert command("referee", "klondike", "Ah").exit_code == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["cabo", "rey de oros"], "“oros” belongs"), (["cabo", "2", "-o", "x"], "name=value")],
)
def test_a_refusal_goes_to_stderr(command, words, cause):
    result = command("referee", *words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
