"""Lines that could be misread, and the words in which a line is refused."""

import pytest

import tapete
from tapete.terminal.blocks import plain
from tapete.terminal.labels import verb_label
from tapete.terminal.live import Live
from tapete.terminal.pen import Pen
from tapete.terminal.sitting import Sitting
from tests.terminal.seats import Typist, run_to_a_choice, seated, text_of, turns, when


def at_a_choice(game, seed):
    sitting = seated(game, seed=seed)
    run_to_a_choice(sitting)
    return sitting


@pytest.fixture(scope="module")
def tables():
    return {
        "passing": at_a_choice("hearts", 1),
        "trick": when("hearts", "play"),
        "poker": at_a_choice("holdem", 3),
        "klondike": when("klondike", "resign"),
        "blind": when("spades", "blind_nil"),
        "flip7": when("flip7", "stay"),
    }


@pytest.mark.parametrize("line", ["pasar 4 5 6", "pass 4, 5 y 6", "paso 4 5 6", "4, 5 y 6"])
def test_numbers_after_a_verb_are_the_lists(tables, line):
    assert Typist(tables["passing"], "es").types(line).moves == ["pass Jd Ad 7s"]


@pytest.mark.parametrize("game", tapete.games())
def test_a_verb_and_a_number_beside_it_do_what_the_number_does(game, amount):
    for sitting in turns(seated(game), amount(3, 25)):
        entries = Typist(sitting, "es").dialogue.menu().entries
        for key, entry in list(entries.items())[:: amount(4, 1)]:
            if entry.cards or entry.words:
                verb = plain(verb_label(Pen("es"), sitting.scene, entry.verb)).rstrip(" 0123456789")
                alone, after = (Typist(sitting, "es").types(s) for s in (key, f"{verb} {key}"))
                assert (after.moves, after.choices) == (alone.moves, alone.choices), (verb, key)


@pytest.mark.parametrize(
    ("table", "line", "told"),
    [
        ("passing", "pasar 4 5 7s", "el número 4 de la lista (J♦)"),
        ("passing", "4 5 7s", "el número 4 de la lista (J♦)"),
        ("passing", "pasar el 4, el 5 y el 6", "el número 4 de la lista (J♦)"),
        ("passing", "pasar 456", "«456» no es una carta"),
        ("passing", "psar", "¿Querías decir «pasar»?"),
        ("passing", "passs", "¿Querías decir «pasar»?"),
        ("passing", "alluda", "¿Querías decir «ayuda»?"),
        ("passing", "hlep", "¿Querías decir «ayuda»?"),
        ("trick", "hola", "No entiendo «hola». Puedes: jugar."),
        ("trick", "paso", "Ahora no puedes «pasar». Puedes: jugar."),
        ("poker", "me voy", "No entiendo «me voy». Puedes: retirarme, igualar, subir."),
        ("poker", "no subo", "No entiendo"),
        ("poker", "todo", "escribe «subir todo»"),
        ("poker", "all in", "escribe «subir all in»"),
        ("poker", "mínimo", "después del verbo"),
        ("poker", "f", "«retirarme», escríbelo completo"),
        ("poker", "ig", "«igualar», escríbelo completo"),
        ("blind", "nil", "¿Querías decir «nil ciego»?"),
        ("blind", "ni", "«nil ciego»"),
        ("flip7", "h", "«pedir», escríbelo completo"),
        ("klondike", "ren", "«rendirme», escríbelo completo"),
    ],
)
def test_a_doubtful_line_makes_no_move_and_says_what_to_type(tables, table, line, told):
    typist = Typist(tables[table], "es").types(line)
    assert not typist.moves and told in typist.told


@pytest.mark.parametrize(
    ("table", "lines", "move"),
    [
        ("poker", ["me retiro"], "fold"),
        ("poker", ["I fold"], "fold"),
        ("poker", ["yo igualo"], "call"),
        ("poker", ["subo a 10"], "raise 10"),
        ("poker", ["subir todo"], "raise 100"),
        ("poker", ["subir", "todo"], "raise 100"),
        ("blind", ["nil ciego"], "blind_nil"),
        ("flip7", ["me planto"], "stay"),
        ("flip7", ["pido otra"], "hit"),
        (
            "passing",
            ["paso la jota de diamantes, el as de diamantes y el 7 de picas"],
            "pass Jd Ad 7s",
        ),
    ],
)
def test_a_move_is_read_as_it_is_said(tables, table, lines, move):
    assert Typist(tables[table], "es").types(*lines).moves == [move]


def test_a_label_is_not_read_without_its_no():
    for seed in range(40):
        for sitting in turns(seated("cabo", 4, seed), 4):
            if "power" in sitting.view.moves:
                choosing = Typist(sitting).types("power").sitting
                assert Typist(choosing).types("no usar el poder").moves == ["done"]
                assert not Typist(choosing).types("usar el poder").moves
                return
    raise AssertionError("no power was drawn")


def test_a_hint_and_a_half_made_move_read_as_sentences(tables):
    assert Typist(tables["trick"], "es").types("pista").told.startswith("Pista: jugar ")
    assert "Has elegido: J♦" in Typist(tables["passing"], "es").types("4").choices


@pytest.mark.parametrize(("game", "waits"), [("hearts", False), ("ratscrew", True)])
def test_a_resumed_match_has_no_introduction_and_a_race_waits(game, waits):
    for resumed in (False, True):
        table = Live(Sitting(tapete.new(game, seed=1), "easy", resumed=resumed), Pen("en"), 80, 23)
        assert ("Type a number" in text_of(table.draw())) is not resumed
    assert table.shows_a_page is waits
