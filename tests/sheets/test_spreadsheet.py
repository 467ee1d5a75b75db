import csv
import io

import pytest

import tapete
from tapete.sheets.spreadsheet import AS_TEXT, as_csv
from tests.sheets.pencil import Pencil, of_each
from tests.sheets.scribbles import an_evening

RISKY = ["=1+1", "+1", "-2", "@x", "1/2", "007", "1e3", "(5)", "$5", "mar 3", "Verdadero", "'a"]


def table(sheet, language="es", separator=";", split_at=None):
    text = as_csv(sheet, language, separator).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=split_at or separator))


def test_it_has_the_points_the_totals_and_the_facts():
    pencil = Pencil("spades")
    for player, name in enumerate(["Ana", "Leo", "Inés", "Sol"]):
        pencil.do("rename", player=player, name=f"{name}!")
    pencil.round(of_each(bid=[3, 5, 4, "blind"], tricks=[4, 4, 4, 0]))
    pencil.do("adjust", player=0, points=-10, note='Dijo "paso"; y no').do("again")
    assert as_csv(pencil.sheet, "es", ";").decode().split("\r\n") == [
        "\ufeffPartida;Fila;Puntos: Ana! e Inés!;Puntos: Leo! y Sol!;Total: Ana! e Inés!;"
        "Total: Leo! y Sol!;Reparte;Apuesta: Ana!;Apuesta: Leo!;Apuesta: Inés!;Apuesta: Sol!;"
        "Bazas: Ana!;Bazas: Leo!;Bazas: Inés!;Bazas: Sol!;Motivo;Avisos",
        "1;Mano 1;71;150;71;150;Ana!;3;5;4;Nil ciego;4;4;4;0;;"
        f"{AS_TEXT}Las bazas suman 12, y deben ser 13.",
        '1;Ajuste;-10;;61;150;;;;;;;;;;"Dijo ""paso""; y no";',
        "2;Partida nueva;;;0;0;;;;;;;;;;;",
        "",
    ]


@pytest.mark.parametrize("typed", RISKY)
def test_what_was_typed_stays_text_and_negative_points_stay_numbers(typed):
    pencil = Pencil("golf", 2).do("rename", player=0, name=typed)
    pencil.round(of_each(sum=[-2, 9]) | {"closer": 0}).do("adjust", player=0, points=-3, note=typed)
    head, first, second = table(pencil.sheet)
    assert head[2] == f"Puntos: {typed}"
    assert first[head.index("Reparte")] == second[head.index("Motivo")] == AS_TEXT + typed
    assert typed not in [cell for cell in first + second if cell != "-2"]
    assert (second[2], second[4]) == ("-3", "-5")


@pytest.mark.parametrize(("separator", "other"), [",;", ";,"])
def test_splitting_at_the_wrong_separator_finds_no_formula(separator, other):
    pencil = Pencil("golf", 2).do("adjust", player=0, points=1, note='a,=1+1;=2+2,"=3+3')
    cells = table(pencil.sheet, "en", separator, split_at=other)[1]
    assert len(cells) > 1
    assert not [cell for cell in cells if cell.startswith("=")]


@pytest.mark.parametrize("game", [game for game, each in tapete.games().items() if each.scorer])
def test_every_game_gives_a_square_table_that_ends_with_its_totals(game):
    pencil = an_evening(tapete.games()[game])
    head, *rows = table(pencil.sheet, "en", ",")
    assert len(set(head)) == len(head)
    assert [len(row) for row in rows] == [len(head)] * len(pencil.sheet.rows)
    totals = [cell for name, cell in zip(head, rows[-1], strict=True) if name.startswith("Total: ")]
    fold = pencil.fold
    assert [int(each) for each in totals if each] == [fold.totals[s[0]] for s in fold.sides()]
