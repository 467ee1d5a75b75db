import pytest

from tests.games.hints.advice import (
    called_off,
    check_claims,
    hinted,
    in_random_play,
    log,
    scene_of,
    sorted_hand,
)
from tests.games.test_crazy_eights import SOFT, UNO, table
from tests.tables import play

RIVAL = "3h 4h 6h 7h"


def wild(card):
    return card.name[0] == "8" or card.name == "Jk"


def fitting(a):
    top = a.zone("discards")[-1]
    return [c for c in a.hand if wild(c) or c.rank is top.rank or c.suit is a.known["suit"]]


def of_suit(cards, letter):
    return sum(card.suit.letter == letter and not wild(card) for card in cards)


def hinders(a):
    after, rival = a.after().view(None), a.facts["who"]
    held_up = (
        after.variables["turn"] != rival or after.variables["debt"] or after.rounds > a.view.rounds
    )
    return held_up and len(a.zone("hand", rival)) == a.facts["n"] <= 2


CLAIMS = {
    "catch": lambda a: (
        len(a.zone("hand", a.facts["who"])) == 1 and a.facts["who"] not in a.known["called"]
    ),
    "call": lambda a: len(a.hand) == 1 and a.offered("catch", (a.seat + 1) % a.view.players),
    "call_ahead": lambda a: len(a.hand) == 2 and a.offered("play"),
    "safe": lambda a: a.move is None and a.known["exposed"] is None,
    "stuck": lambda a: not fitting(a) and len(a.zone("stock") + a.zone("discards")) == 1,
    "pay": lambda a: a.known["debt"] and all(card.name[0] != "2" for card in a.hand),
    "draw": lambda a: a.verb == "draw" and not fitting(a),
    "draw_on": lambda a: a.known["drawing"] and not a.offered("play"),
    "go_out": lambda a: a.after().rounds == a.view.rounds + 1 and not a.rest,
    "pass_debt": lambda a: a.after().view(None).variables["debt"] == a.known["debt"] + 2,
    "hinder": hinders,
    "shed_wild": lambda a: (
        wild(a.cards[0]) and any(len(a.zone("hand", seat)) == 1 for seat in range(a.view.players))
    ),
    "name_longest": lambda a: all(
        of_suit(a.rest, a.move.words[0]) >= of_suit(a.rest, other) for other in "cdhs"
    ),
    "wild": lambda a: wild(a.cards[0]) and a.move.words == (a.facts["suit"].letter,),
    "only": lambda a: fitting(a) == a.cards,
    "keep_wild": lambda a: not wild(a.cards[0]) and any(map(wild, a.rest)),
    "long_suit": lambda a: of_suit(a.rest, a.cards[0].suit.letter) == a.facts["n"] > 0,
    "costly": lambda a: min(a.cards[0].number, 10) == a.facts["n"] > 1,
    "same_suit": lambda a: a.cards[0].suit is a.known["suit"],
    "same_rank": lambda a: (
        a.cards[0].rank is a.zone("discards")[-1].rank and a.cards[0].suit is not a.known["suit"]
    ),
}
TABLES = [(2, UNO), (4, UNO), (3, SOFT), (8, None)]


def test_every_reason_is_true(amount):
    check_claims("crazy_eights", CLAIMS, in_random_play("crazy_eights", TABLES, amount(1, 10)))


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        ("9d", "play 9d", "go_out"),
        ("9c Ks", "draw", "draw"),
        ("9d 8c Ks", "play 9d", "keep_wild"),
        ("8c Ks 2s 9c", "play 8c s", "name_longest"),
        ("9d 5s Ks 2s", "play 5s", "long_suit"),
        ("3d Kd 9c", "play Kd", "costly"),
    ],
)
def test_the_hint_on_a_five_of_diamonds(hand, move, reason):
    assert hinted(table("5d", hand, RIVAL)) == (move, reason)


def test_the_hint_never_forgets_a_call_or_a_catch():
    match = table("5d", "9d Ks", RIVAL, options=UNO)
    assert hinted(match) == ("last", "call_ahead")
    play(match, "play 9d")
    assert [hinted(match, seat) for seat in (0, 1)] == [("last", "call"), ("catch", "catch")]


def test_the_log_tells_of_each_draw_once_and_names_no_card_drawn():
    match = table("5d", "2d 9c Ks", RIVAL, options=UNO | SOFT)
    assert log(play(match, "play 2d", "draw", "draw"), 0) == [
        "Juegas el 2♦",
        "Leo roba",
        "Castigo para Leo: 2 cartas",
        "Robas",
        "Pasas",
    ]


def test_the_hand_is_sorted_by_suit_with_the_wild_cards_last():
    assert sorted_hand(table("5d", "8c Kh 2s 9c 3c", "4h")) == "3c 9c 2s Kh 8c"


def test_the_highest_total_wins_a_match_that_is_called_off_in_its_first_round():
    match = table("5d", "9d", RIVAL, totals=(10, 30))
    assert (scene_of(called_off(match), 0).subtitle.facts["n"], match.winners) == (1, [1])
