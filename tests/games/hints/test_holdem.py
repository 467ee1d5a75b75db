from itertools import combinations

import pytest

import tapete
from tapete.engine.cards import DECK
from tapete.mechanics.poker import best_hand
from tests.games.hints.advice import advised, called_off, check_claims, hinted, scene_of
from tests.tables import dealt_to, deck_starting, play


def ranks(a):
    return sorted(card.rank for card in a.view.hand)


MERITS = {
    "high_pair": lambda a: ranks(a)[0] == ranks(a)[1] >= 10,
    "pair": lambda a: ranks(a)[0] == ranks(a)[1],
    "high_cards": lambda a: ranks(a)[0] >= 10,
    "ace": lambda a: ranks(a)[1] == 14,
    "suited": lambda a: len({card.suit for card in a.view.hand}) == 1,
    "one_rival": lambda a: len(a.view.variables["live"]) == 2,
}


def merit(a):
    return MERITS[a.facts["merit"].key.rpartition(".")[2]](a)


def cost(a):
    known, seat = a.view.variables, a.view.seat
    return min(known["price"] - known["bets"][seat], known["chips"][seat])


def percent(a, wins):
    board = a.view.visible("board")
    mine, pairs = best_hand(a.view.hand + board), combinations(DECK - board - a.view.hand, 2)
    theirs = [best_hand(board + one.alone + other.alone) for one, other in pairs]
    return 100 * sum(mine > hand if wins else mine < hand for hand in theirs) / len(theirs)


def about(a, wins):
    return abs(percent(a, wins) - a.facts["n"]) < 1


def outs(a):
    """It may leave out cards that give everyone the same."""
    held = a.view.hand + a.view.visible("board")
    made = [best_hand(held + card.alone).category.name for card in DECK - held]
    return 0 < a.facts["n"] <= sum("STRAIGHT" in name or "FLUSH" in name for name in made)


CLAIMS = {
    "raise_start": lambda a: merit(a) and a.move.verb == "raise",
    "push": lambda a: merit(a) and a.move.verb == "raise",
    "call_start": lambda a: merit(a) and a.facts["n"] == cost(a),
    "free_flop": lambda a: cost(a) == 0 and not a.view.zone("board"),
    "bargain": lambda a: (
        2 * cost(a) == 2 * a.facts["n"] < a.facts["pot"] <= sum(a.view.variables["staked"])
    ),
    "weak_start": lambda a: ranks(a)[0] != ranks(a)[1] and ranks(a)[0] < 10,
    "dear_start": lambda a: a.facts["n"] == cost(a),
    "unbeaten": lambda a: percent(a, wins=False) == 0 and a.move.verb != "fold",
    "value": lambda a: about(a, wins=True) and a.facts["n"] > 50,
    "check": lambda a: about(a, wins=False) and cost(a) == 0,
    "free_draw": lambda a: outs(a) and cost(a) == 0,
    "call": lambda a: about(a, wins=True) and a.facts["cost"] == cost(a),
    "draw": outs,
    "dear_draw": lambda a: outs(a) and a.facts["cost"] == cost(a),
    "fold": lambda a: about(a, wins=False) and a.facts["cost"] == cost(a),
}


@pytest.mark.parametrize("players", [2, 6])
def test_every_reason_is_true(players, amount):
    check_claims("holdem", CLAIMS, advised("holdem", players, range(amount(2, 6)), amount(40, 90)))


def table(*hands, board=""):
    """The last seat has the button."""
    deck = deck_starting(f"{dealt_to(hands)} {board}", "holdem", len(hands))
    return tapete.new("holdem", len(hands), deck=deck, dealer=len(hands) - 1)


@pytest.mark.parametrize(
    ("hole", "first", "against_all_in"),
    [
        ("Ah As", "raise 7", "call"),
        ("Ah Ks", "raise 7", "call"),
        ("Jh Js", "raise 7", "call"),
        ("Kh Js", "raise 7", "fold"),
        ("8h 7h", "call", "fold"),
        ("7h 2s", "fold", "fold"),
        ("Kh 4s", "fold", "fold"),
    ],
)
def test_it_plays_good_starts_and_folds_the_rest(hole, first, against_all_in):
    others = ["2c 3d", "4c 9d", "5c Td", "6c Qd", "9c 3c"]
    assert hinted(table(*others[:2], hole, *others[2:]))[0] == first
    assert hinted(play(table(*others[:3], hole, *others[3:]), "raise 100"))[0] == against_all_in


@pytest.mark.parametrize(
    ("hole", "bet", "expected"),
    [
        ("Kd Ks", "raise 4", ("raise", "unbeaten")),
        ("9d 8s", "raise 4", ("call", "call")),
        ("6h 5h", "raise 2", ("call", "draw")),
        ("6h 5h", "raise 60", ("fold", "dear_draw")),
        ("6d 4s", "raise 4", ("fold", "fold")),
        ("Kd Qs", "check", ("raise", "value")),
        ("6d 4s", "check", ("check", "check")),
    ],
)
def test_on_the_flop_it_weighs_the_hand_against_the_price(hole, bet, expected):
    move, reason = hinted(play(table("3c 8c", hole, board="Kh 9h 2c"), "call", "check", bet))
    assert (move.split()[0], reason) == expected


@pytest.mark.parametrize("players", [3, 9])
def test_whoever_folds_sees_their_own_panel_as_out(players):
    match = tapete.new("holdem", players, seed=0)
    seat = match.waiting[0]
    panels = scene_of(play(match, "fold"), seat).panels
    assert [panel.seat for panel in panels if panel.out] == [seat]


def test_the_higher_card_comes_first():
    spots = scene_of(table("3c As", "6d 4s"), 0).own[0].spots
    assert [str(spot.card) for spot in spots] == ["As", "3c"]


def test_calling_off_voids_the_hand_and_goes_by_the_stacks_before_it():
    match = play(table("3c As", "6d 4s"), "fold", "raise 50")
    assert called_off(match).winners == [0]
    assert [panel.note.facts["n"] for panel in scene_of(match, None).panels] == [101, 99]
