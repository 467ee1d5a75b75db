"""The referee's answers, against the rules' examples and outside records."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import tapete
from tapete import referee
from tapete.referee.reading import Unfinished

KNOCKER = "4h 5h 6h 9c 9d 9s Jc Qc Kc 5d"
DEFENDER = "7h 8h 2s 3s 4s Td Jd Qd Ac 6d"


def records(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def test_it_loads_when_first_used_and_needs_no_other_library():
    program = """
import sys
sys.path.insert(0, sys.argv[1])
before = set(sys.modules)
import tapete
assert "tapete.referee" not in sys.modules
assert tapete.referee.cribbage("5h 5s 5c Jd", "5d").total == 29
print(*{name.partition(".")[0] for name in set(sys.modules) - before})
"""
    command = [sys.executable, "-c", program, str(Path(tapete.__file__).parents[1])]
    loaded = set(subprocess.check_output(command, text=True, timeout=60).split())
    others = loaded - sys.stdlib_module_names - {"tapete__mypyc", "typing_extensions"}
    assert others == {"tapete", "mypy_extensions", "msgspec"}


def test_it_offers_the_names_of_its_page_and_no_others():
    page = (Path(__file__).parents[2] / "docs" / "referee.md").read_text("utf-8")
    functions = page.partition("| In `tapete.referee`")[2].partition("\n\n")[0]
    assert dir(referee) == referee.__all__ == sorted(re.findall(r"^\| `(\w+)\(", functions, re.M))
    common = {"cards", "items", "explain", "to_dict", "verdict", "reasons"}
    for result, figures in [
        (referee.cribbage("5h 5s Tc Jd", "5d"), {"total"}),
        (referee.gin(KNOCKER), {"deadwood", "melds"}),
        (referee.knock(KNOCKER, DEFENDER), {"winner", "total", "deadwoods"}),
        (referee.poker("As 2d 3c 4d 5h"), {"category", "best"}),
        (referee.showdown(["As 2d 3c 4d 5h"]), {"winners", "places"}),
        (referee.trick("hearts", "5d Ah Qs 9d"), {"winner", "card", "rule"}),
    ]:
        assert {name for name in dir(result) if name[0] != "_"} == common | figures
        assert (
            result.to_dict().keys() == {"cards", "items", "verdict", "reasons", "notes"} | figures
        )


def test_a_show_is_itemised_and_honours_nobs():
    show = referee.cribbage("5h 5s Tc Jd", "5d")
    lines = [(each.kind, each.points) for each in show.items]
    assert lines == [("fifteen", 2)] * 7 + [("three_alike", 6), ("nobs", 1)]
    assert repr(show) == "<Count of 5h 5s Tc Jd | 5d: total=21>"
    without = referee.cribbage("5h 5s Tc Jd", "5d", options={"nobs": False})
    assert without.total == 20
    assert "scores nothing" in without.explain()


def test_the_crib_needs_five_for_a_flush():
    hand, crib = (referee.cribbage("2h 4h 8h Qh", "Ks", crib) for crib in (False, True))
    assert (hand.total, crib.total) == (4, 0)
    assert "a flush counts only" in crib.explain()
    assert "a flush counts only" not in hand.explain()


def test_c_is_explained_only_when_typed():
    assert "c es tréboles" in referee.cribbage("5h 5s Tc Jd", "5d").explain("es")
    assert "c es tréboles" not in referee.cribbage("5h 5s 10♣ Jd", "5d").explain("es")
    assert referee.trick("euchre", "Ah Kh 9h", "c").to_dict()["notes"]


@pytest.mark.parametrize(
    ("knocker", "defender", "options", "settled"),
    [
        (KNOCKER, DEFENDER, {}, (0, 2, (5, 7))),
        (KNOCKER, DEFENDER.replace("6d", "4d"), {}, (1, 25, (5, 5))),
        (KNOCKER, DEFENDER.replace("6d", "2d"), {"undercut_bonus": 10}, (1, 12, (5, 3))),
        (KNOCKER.replace("5d", "Tc"), DEFENDER, {}, (0, 47, (0, 22))),
        (KNOCKER.replace("5d", "Tc"), DEFENDER, {"gin_bonus": 20}, (0, 42, (0, 22))),
    ],
)
def test_a_knock(knocker, defender, options, settled):
    knock = referee.knock(knocker, defender, options=options)
    assert (knock.winner, knock.total, knock.deadwoods) == settled
    assert bool(re.search("Laid off on 4♥ 5♥ 6♥ +7♥ 8♥", str(knock))) == (settled[2][0] > 0)


def test_poker_hands_are_ordered_equal_on_a_tie_and_hashable():
    wheel, six, same = map(referee.poker, ("As 2d 3c 4d 5h", "2c3c4d5h6s", "2d3h4s5c6c KdKs"))
    assert wheel < six <= same
    assert six >= same > wheel
    assert six == same != wheel
    assert len({wheel, six, same}) == 2
    assert six != "2c3c4d5h6s"


@pytest.mark.parametrize(
    ("hands", "board", "winners", "why"),
    [
        (["Ah Qd", "As Kd"], "Ad 9s 5h 3d 2h", (1,), "Hand 1 loses on the kicker: K♦ beats Q♦"),
        (["Ah Qd", "4s Kd"], "Ad 9s 5h 3d 2h", (1,), "“Straight” beats “Pair”"),
        (["Ah 9d", "As 5d"], "Ad 9s 5h 3d 2h", (0,), "on the pair: 9♦ beats 5♦"),
        (["Kd 4d", "Qd Jd"], "Ad 9d 5h 3d 2h", (0,), "flush that differs: K♦ beats Q♦"),
        (["4c 6c", "4s Kd"], "Ad 9s 5h 3d 2h", (0,), "but lower: 6♣ beats 5♥"),
        (["2c 3c", "2d 3d"], "As Ks Qs Js Ts", (0, 1), "Hands 1 and 2 tie"),
        (["2c 2h", "2d 3d"], "As Ks 7h", (0,), "2 more cards to come"),
    ],
)
def test_a_showdown_says_why(hands, board, winners, why):
    showdown = referee.showdown(hands, board)
    assert showdown.winners == winners
    assert why in showdown.explain()
    assert showdown.explain("es") != showdown.explain()


@pytest.mark.parametrize(
    ("game", "cards", "trumps", "winner", "rule"),
    [
        ("hearts", "5d Ah Qs 9d", None, 3, "suit_led"),
        ("Picas", "Ah 2s Kh 5s", None, 3, "trump"),
        ("oh_hell", "Kh As Jk Jk", "s", 2, "wizard"),
        ("oh_hell", "9d Ac Td 3d", "h", 2, "suit_led"),
        ("oh_hell", "9d Ac 2h", "none", 0, "suit_led"),
        ("euchre", "Ad Jd 9h Kd", "h", 1, "left_bower"),
        ("euchre", "Jd Ad Jh Ah", "h", 2, "right_bower"),
        ("euchre", "Qs Js Ac", "h", 0, "suit_led"),
    ],
)
def test_a_trick(game, cards, trumps, winner, rule):
    trick = referee.trick(game, cards, trumps)
    assert (trick.winner, trick.card.name, trick.rule) == (winner, cards.split()[winner], rule)
    assert trick.to_dict("es")["verdict"].startswith("Gana la")


def test_the_kinds_of_items_stay_as_they_are():
    """They are taken from the keys of texts, which could otherwise be renamed unnoticed."""
    results = [
        referee.trick("oh_hell", "Kh As Jk 2d", "s"),
        referee.count("golf", "7 K 2 / 7 5 A"),
        referee.count("cabo", "Kh 2"),
        referee.count("crazy_eights", "8 2"),
        referee.count("flip7", "2 2"),
        referee.count("flip7", "A A 2 3 4 5 6 7 Q K Jk Jk", options={"queens_double": True}),
    ]
    assert [" ".join(dict.fromkeys(each.kind for each in result.items)) for result in results] == [
        "suit_led trump wizard other_suit",
        "paired_column column",
        "red_king card",
        "wild card",
        "bust",
        "card saved action spare_joker doubled seven",
    ]


@pytest.mark.parametrize(
    ("game", "cards", "unfinished", "explains_c"),
    [
        ("hearts", "Ac 2d Kh", True, True),
        ("hearts", "Ah 2c Kh 3h 4h", False, True),
        ("euchre", "Ah 8c Kh", False, False),
    ],
)
def test_a_card_that_is_left_out_may_yet_be_put_right(game, cards, unfinished, explains_c):
    with pytest.raises(ValueError, match=r"left out|does not use") as caught:
        referee.trick(game, cards, "h" if game == "euchre" else None)
    assert isinstance(caught.value, Unfinished) == unfinished
    assert ("c is clubs" in str(caught.value)) == explains_c


def test_what_a_trick_of_hearts_is_worth():
    assert "worth 14 points" in str(referee.trick("hearts", "5d Ah Qs Jd"))
    with_jack = referee.trick("hearts", "5d Ah Qs Jd", options={"jack_of_diamonds": True})
    assert "worth 4 points" in str(with_jack)


@pytest.mark.parametrize(
    ("game", "cards", "options", "total"),
    [
        ("golf", "7 K 2 / 7 5 A", {}, 4),
        ("golf", "J 10 Q / Q J 10", {}, 60),
        ("golf", "2 JK 9 / 2 JK 3", {}, 12),
        ("golf", "2 2 K / JK JK K", {}, -8),
        ("golf", "2 2 K / JK JK K", {"two_value": 2, "joker_value": -5}, -6),
        ("cabo", "K♥ JK A Q", {}, 12),
        ("cabo", "K♠ K♦ J 2", {}, 25),
        ("flip7", "A 3 5 7 9 10 J", {}, 61),
        ("flip7", "A 3 5 7 9 10 J Q", {"queens_double": True}, 107),
        ("flip7", "3 5 Q Q", {"queens_double": True}, 16),
        ("flip7", "3 5 Q Q", {}, 0),
        ("flip7", "4 9 joker 9", {}, 13),
        ("flip7", "4 K K", {}, 4),
        ("flip7", "7 8 9 10 J Q K", {"action_mode": False}, 85),
        ("crazy_eights", "8 K A 7", {}, 68),
        ("Ocho loco", "8 8s comodín", {"uno_mode": True}, 150),
    ],
)
def test_a_sum_is_that_of_its_items(game, cards, options, total):
    count = referee.count(game, cards, options=options)
    assert count.total == sum(each.points for each in count.items) == total


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: referee.cribbage("5h 5s Tc 5♥", "5d"), "Hand: the 5♥ appears more.*c is clubs"),
        (lambda: referee.cribbage("5h 5s Td Jd", "5h"), "5♥ is in two places: .Hand. and .Starter"),
        (lambda: referee.cribbage("5h 5s Td", "5d"), r"needs 4 cards, and has 3 \(5♥ 5♠ 10♦"),
        (lambda: referee.cribbage("5h 5s Td Jk", "5d"), "no jokers"),
        (lambda: referee.cribbage("5h 5s Td Jd", "5d", options={"nob": True}), "nob"),
        (lambda: referee.gin(f"{KNOCKER} 2d"), "needs 10 cards, and has 11"),
        (lambda: referee.knock(DEFENDER, KNOCKER), "cannot knock.* is 22"),
        (lambda: referee.poker(""), "give 5 to 7 cards"),
        (lambda: referee.showdown(["As Kd", "As 2d"], "3h 4h 5h"), "Hand 1. and .Hand 2"),
        (lambda: referee.showdown(["As 3h"], "3h 4h 5h"), "3♥ is in two places: .Board"),
        (lambda: referee.trick("euchre", "Ah 8h Kh", "h"), "does not use the 8♥"),
        (lambda: referee.trick("euchre", "Ah 9h Kh", "none"), "always has a trump"),
        (lambda: referee.trick("oh_hell", "Ah 8h Kh"), "what trumps are"),
        (lambda: referee.trick("oh_hell", "Ah Jk Kh", "h", options={"wizards": False}), "wizards"),
        (lambda: referee.trick("spades", "Ah 8h Kh 2h", "h"), "not chosen"),
        (lambda: referee.trick("hearts", "Ah 2d Kh"), "2♦ is left out"),
        (lambda: referee.trick("golf", "Ah 2d Kh"), "not a game of tricks"),
        (lambda: referee.count("cabo", "K 2"), "K needs a suit"),
        (lambda: referee.count("cabo", "Jk Jk Jk"), "3 jokers"),
        (lambda: referee.count("golf", "7 7h 7 7 7 2"), "5 cards of rank 7"),
        (lambda: referee.count("flip7", "A 2 3 4 5 6 7 8"), "8 different numbers"),
        (lambda: referee.count("crazy_eights", "Jk"), "UNO mode"),
    ],
)
def test_a_refusal_names_its_cause(ask, cause):
    with pytest.raises(ValueError, match=cause) as caught:
        ask()
    assert caught.value.explain("es") != str(caught.value)


def test_outside_shows_and_deadwood(outside_data):
    shows = records(outside_data / "cribbage" / "show.jsonl")
    hands = records(outside_data / "gin-rummy" / "deadwood.jsonl")
    assert (len(shows), len(hands)) == (48, 1000)
    for show in shows:
        assert referee.cribbage(show["hand"], show["starter"], show["crib"]).total == show["score"]
    for hand in hands:
        assert referee.gin(hand["hand"]).deadwood == hand["deadwood"]


def test_outside_tricks_of_hearts(outside_data):
    deals = records(outside_data / "hearts" / "xinxin-hands.jsonl")
    assert len(deals) == 25
    for deal in deals:
        plays, leader, points = deal["plays"].split(), deal["first_leader"], [0] * 4
        for at in range(0, 52, 4):
            trick = referee.trick("hearts", plays[at : at + 4])
            leader = (leader + trick.winner) % 4
            points[leader] += int(re.search(r"worth (\d+)", str(trick))[1])
        assert ([26 - each for each in points] if 26 in points else points) == deal["points"]


def test_outside_showdowns(outside_data):
    """With no side pots, those who lose a showdown lose chips, and its winners fare alike."""
    deals = tomllib.loads((outside_data / "holdem-phh" / "hands.phhs").read_text("utf-8"))
    checked = 0
    for deal in deals.values():
        actions = "\n".join(deal["actions"])
        holes = dict(re.findall(r"d dh p(\d) (\w+)", actions))
        seats = [seat for seat in holes if not re.search(rf"^p{seat} f\b", actions, re.MULTILINE)]
        if len(seats) > 1 and "finishing_stacks" in deal:
            board = " ".join(re.findall(r"d db (\w+)", actions))
            ends = zip(deal["starting_stacks"], deal["finishing_stacks"], strict=True)
            gains = [after - before for before, after in ends]
            paid = tuple(at for at, seat in enumerate(seats) if gains[int(seat) - 1] >= 0)
            assert referee.showdown([holes[seat] for seat in seats], board).winners == paid
            checked += 1
    print(checked, "showdowns")
    assert checked > 50
