"""What typed lines mean."""

import random

import pytest

import tapete
from tapete.engine.cards import DECK, Cards
from tapete.terminal.blocks import plain
from tapete.terminal.labels import parts_label, verb_label
from tapete.terminal.pen import Pen
from tests.terminal.seats import Typist, advice, seated, turns, when


def dealt(game, top, players=None, **settings):
    """The last seat deals, so the first card is the player's."""
    deck = f"{top} {DECK - Cards.parse(top)}"
    players = players or tapete.games()[game].usual_players
    return seated(game, players, deck=deck, dealer=players - 1, **settings)


@pytest.fixture(scope="module")
def hearts():
    return dealt("hearts", "Qs 2c 3c 4c Th 5c 6c 7c Ad 8c 9c Tc")


@pytest.mark.parametrize(
    "lines",
    [
        ["pass Qs Th Ad"],
        ["PASS qs, 10h, AD"],
        ["q♠ 10♥ a♦"],
        ["QsThAd"],
        ["pasar la dama de picas, el diez de corazones y el as de diamantes"],
        ["queen of spades, ten of hearts and ace of diamonds"],
        ["\ufeffpas Qs Th Ad"],
        ["Qs", "10h", "Ad"],
        ["pass", "Qs Th", "Ad"],
        ["Qs", "cancel", "Th Ad Qs"],
    ],
)
def test_cards_are_read_as_people_type_them(hearts, lines):
    assert Typist(hearts).types(*lines).moves == ["pass Ad Th Qs"]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("pass 2c Qs Th", "not in your hand"),
        ("2c", "not in your hand"),
        ("pass Qs", "3 cards"),
        ("pass Qs Th Zz", "“zz”"),
        ("14", "no 14 in the list"),
        ("9" * 150, "in the list"),
        ("hlep", "Did you mean “help”?"),
        ("undo", "only in the solitaires"),
        ("", "It is your move"),
        ("wait nan", "seconds"),
        ("x" * 300, "too long"),
        ("\x1b[2J", "?"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(hearts, line, told):
    typist = Typist(hearts)
    if not line:
        typist.sitting.run(60_000), typist.sitting.run(60_000), typist.sitting.run(60_000)
    before = typist.sitting.match.dumps()
    assert told in typist.types(line).told and "\x1b" not in typist.told
    assert typist.sitting.match.dumps() == before


def test_a_refusal_keeps_the_cards_picked_so_far(hearts):
    assert Typist(hearts).types("Qs Th", "2c", "nonsense", "Ad").moves == ["pass Ad Th Qs"]


@pytest.mark.parametrize(
    ("game", "verb", "lines", "move"),
    [
        ("spades", "bid", ["3"], "bid 3"),
        ("oh_hell", "bid", ["apostar 1"], "bid 1"),
        ("holdem", "raise", ["subir a 17"], "raise 17"),
        ("holdem", "raise", ["raise", "17"], "raise 17"),
        ("holdem", "raise", ["retirarme"], "fold"),
        ("euchre", "order", ["ir a solas"], "order alone"),
        ("euchre", "order", ["order"], "order"),
        ("cabo", "look", ["1 4"], "look 1 4"),
        ("cabo", "take", ["robar"], "draw"),
        ("cabo", "take", ["robar del descarte"], "take"),
        ("cabo", "take", ["draw the discard"], "take"),
        ("cabo", "replace", ["3"], "replace 3"),
        ("golf", "open", ["voltear 2 5"], "open 2 5"),
        ("golf", "flip", ["descartar"], "discard"),
        ("cheat", "challenge", ["¡Mentiroso!"], "challenge"),
        ("cheat", "challenge", ["creo"], "accept"),
        ("cheat", "challenge", [""], "accept"),
        ("klondike", "draw", ["d"], "draw"),
        ("klondike", "draw", [""], "draw"),
        ("trio", "reveal", ["3"], "reveal centre.3"),
        ("trio", "reveal", ["centro 3"], "reveal centre.3"),
        ("trio", "reveal", ["revelar trufa alta"], "reveal high.2"),
        ("trio", "reveal", ["low canela"], "reveal low.1"),
        ("flip7", "freeze", ["1"], "freeze 1"),
        ("flip7", "freeze", ["congelar a Canela"], "freeze 1"),
    ],
)
def test_a_line_makes_the_move(game, verb, lines, move):
    assert Typist(when(game, verb)).types(*lines).moves == [move]


def test_a_rivals_card_is_named_as_it_is_shown():
    spying = next(s for s in cabo_powers() if "spy 2.3" in s.view.moves)
    for line in ("spy 2.3", "2.3", "espiar trufa 3", "Trufa 3"):
        assert Typist(spying).types(line).moves == ["spy 2.3"]


def cabo_powers():
    for seed in range(40):
        for sitting in turns(seated("cabo", 4, seed), 4):
            if "power" in sitting.view.moves:
                yield Typist(sitting).types("power").sitting


def test_a_number_in_the_list_is_never_an_amount():
    typist = Typist(when("holdem", "raise")).types("17")
    assert not typist.moves and "no 17 in the list" in typist.told
    most = typist.sitting.view.moves[-1]
    assert typist.types("raise all in").moves == [str(most)]


def test_an_eight_asks_for_its_suit():
    sitting = dealt("crazy_eights", "8h", 2)
    assert Typist(sitting).types("8h picas").moves == ["play 8h s"]
    assert Typist(sitting).types("ocho de corazones ♦").moves == ["play 8h d"]
    typist = Typist(sitting).types("8h")
    assert not typist.moves and "4) ♠" in typist.choices
    assert typist.types("4").moves == ["play 8h s"]


def test_a_card_that_two_verbs_take_asks_which():
    sitting = when("gin_rummy", "knock")
    card = next(move.card for move in sitting.view.moves if move.verb == "knock")
    typist = Typist(sitting).types(str(card))
    assert not typist.moves
    assert typist.types("2").moves == [f"knock {card}"]
    assert Typist(sitting).types(str(card), "tocar").moves == [f"knock {card}"]


def test_casinos_steps_are_taken_in_one_line_or_not_at_all():
    sitting = dealt("casino", "9h 2c Kd 2d Ks 2h Qs 2s 4c 5d 3s Jc", 2)
    steps = ["choose 9h", "add 4c", "add 5d", "capture"]
    assert Typist(sitting).types("capturar 4c 5d con el 9h").moves == steps
    assert Typist(sitting).types("9h", "4c 5d", "capture").moves == steps
    assert Typist(sitting).types("trail Kd").moves == ["choose Kd", "trail"]
    refused = Typist(sitting).types("capture 9h 4c")
    assert refused.dialogue.refused and not refused.moves


def test_a_grave_move_is_confirmed_on_a_screen():
    sitting = when("klondike", "resign")
    assert not Typist(sitting, in_real_time=True).types("resign", "").moves
    assert Typist(sitting, in_real_time=True).types("rendirme", "sí").moves == ["resign"]


def test_a_hint_is_made_by_enter_and_can_be_undone():
    sitting = when("klondike", "draw")
    typist = Typist(sitting).types("pista", "")
    assert typist.moves == [str(sitting.listing.suggest(sitting.view).move)]
    assert typist.types("deshacer").sitting.view.zones == sitting.view.zones
    assert typist.sitting.view.assisted


@pytest.mark.parametrize("game", tapete.games())
def test_any_move_can_be_typed_in_notation_by_its_label_or_by_number(game, amount):
    luck = random.Random(game)
    for sitting in turns(seated(game, tapete.games()[game].players[-1]), amount(5, 25)):
        offers = sitting.view.moves
        for move in filter(None, {advice(sitting), luck.choice(offers.alternatives()).at(0)}):
            assert Typist(sitting).types(str(move)).moves == [str(move)]
            pen = Pen(luck.choice(["es", "en"]))
            label = verb_label(pen, sitting.scene, move.verb), parts_label(pen, sitting.scene, move)
            line = " ".join(map(plain, label))
            typist = Typist(sitting).types(line)
            assert typist.moves == [str(move)], (line, typist.told)
        typist = Typist(sitting)
        while not typist.moves:
            keys = list(typist.dialogue.menu().entries)
            typist.types(luck.choice(keys) if keys else offers[-1].words[0])
            assert not typist.dialogue.refused, typist.told
