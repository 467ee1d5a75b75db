from itertools import permutations

import pytest

from tapete.engine.hosting import Hosted
from tests.games.hints.advice import (
    called_off,
    check_claims,
    hinted,
    in_random_play,
    log,
    scene_of,
    seats_out,
)
from tests.games.test_durak import TRANSFER, bout
from tests.tables import play, refusal


def trump(a, card):
    return card.suit is a.known["trump"]


def beats(a, card, attack):
    return card.rank > attack.rank if card.suit is attack.suit else trump(a, card)


def on_table(a, card):
    return card.rank in [other.rank for other in a.zone("attacks") + a.zone("defences")]


def addable(a):
    return [card for card in a.hand if on_table(a, card)]


def higher_in_suit(a):
    attack = a.zone("attacks")[int(a.move.words[0]) - 1]
    return [card for card in a.hand if card.suit is attack.suit and card.rank > attack.rank]


def cannot_cover_all(a):
    bare = [card for at, card in enumerate(a.zone("attacks")) if at not in a.known["covered"]]
    ways = permutations(a.hand, len(bare))
    return not any(all(map(beats, [a] * len(bare), way, bare)) for way in ways)


def lowest(cards):
    return min(cards, key=lambda card: card.rank)


CLAIMS = {
    "go_out": lambda a: not a.rest and not a.zone("stock"),
    "unanswerable": lambda a: (
        not any(beats(a, card, a.cards[0]) for card in a.zone("hand", a.facts["who"]))
    ),
    "open_low": lambda a: (
        not trump(a, a.cards[0])
        and all(trump(a, card) or card.rank >= a.cards[0].rank for card in a.rest)
    ),
    "open_pair": lambda a: a.cards[0].rank in [card.rank for card in a.rest],
    "open_trump": lambda a: all(trump(a, card) for card in a.hand) and a.cards == [lowest(a.hand)],
    "vary": lambda a: a.known["idle_bouts"] >= 8,
    "add": lambda a: on_table(a, a.cards[0]) and not trump(a, a.cards[0]),
    "add_trump": lambda a: not a.zone("stock") and all(trump(a, card) for card in a.hand),
    "nothing_to_add": lambda a: not addable(a),
    "keep_trumps": lambda a: addable(a) and all(trump(a, card) for card in addable(a)),
    "keep_high": lambda a: (
        a.zone("stock") and all(trump(a, card) or card.name[0] in "KA" for card in addable(a))
    ),
    "transfer": lambda a: a.after().view(None).variables["defender"] != a.seat,
    "no_cover": lambda a: not any(beats(a, card, a.facts["card"]) for card in a.hand),
    "too_many": cannot_cover_all,
    "trump": lambda a: trump(a, a.cards[0]) and not higher_in_suit(a),
    "cheapest": lambda a: a.cards == [lowest(higher_in_suit(a))],
    "safe_rank": lambda a: a.verb == "beat" and on_table(a, a.cards[0]),
}
TABLES = [(2, None), (3, TRANSFER), (6, TRANSFER)]


def test_every_reason_is_true(amount):
    check_claims("durak", CLAIMS, in_random_play("durak", TABLES, amount(1, 10)))


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        ("9c Kc 6h", "beat 9c 1", "cheapest"),
        ("6c As 6h", "beat 6h 1", "trump"),
        ("6c As", "take", "no_cover"),
    ],
)
def test_the_hint_against_a_seven_of_clubs(hand, move, reason):
    assert hinted(play(bout("7c 9d", hand), "attack 7c"), 1) == (move, reason)


def test_a_trump_is_kept_for_the_attack_that_needs_it():
    match = bout("2c 9d", "2d 5s", "2h Kd 4s", options=TRANSFER | {"deck_size": 52})
    play(match, "attack 2c", "transfer 2d")
    assert hinted(match, 2) == ("beat Kd 2", "cheapest")
    match = bout("2d 9d", "2c 5s", "2h Kd 4s", options=TRANSFER | {"deck_size": 52})
    play(match, "attack 2d", "transfer 2c")
    assert hinted(match, 2) == ("beat 2h 2", "trump")


def test_a_tap_on_an_attack_that_nothing_covers_says_what_would():
    match = play(bout("7c 9d", "7d 6s", "Kd 8s", options=TRANSFER), "attack 7c", "transfer 7d")
    assert refusal(match, 2, "beat 1") == "durak.refusal.too_low"


def test_the_log_tells_of_a_transfer_once():
    match = bout("7c 9d", "7d 6s", "Kd 8s", options=TRANSFER)
    assert log(play(match, "attack 7c", "transfer 7d", "beat Kd 2", "take"), 0)[-4:] == [
        "Atacas con el 7♣",
        "Leo transfiere el ataque con el 7♦",
        "Eva cubre con la K♦",
        "Eva recoge 3 cartas",
    ]


@pytest.mark.parametrize("hand", ["7s Jd", "8s Kd"], ids=["could add", "could not"])
def test_a_silent_seat_is_done_and_is_logged_alike_whatever_it_holds(hand):
    match = play(bout("7c 9d", "Jc Qs", hand), "attack 7c", "beat Jc 1")
    match.play(2, Hosted(match).move_on_timeout(2))
    assert log(match, None)[-2:] == ["Leo cubre con la J♣", "Eva pasa"]


def test_whoever_is_safe_sees_so_and_nobody_is_the_durak_of_a_game_that_is_called_off():
    match = play(bout("7c", "6s", "8s"), "attack 7c", "take")
    assert seats_out(match, 0) == seats_out(match, 1) == [0]
    assert (scene_of(called_off(match), 0).result, match.winners) == (None, [])
