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
from tests.games.test_president import FOURS, early, exchanging, table, why
from tests.tables import play

ORDER = "3456789TJQKA2"


def height(card):
    return len(ORDER) if card.name == "Jk" else ORDER.index(card.name[0])


def copies(a, card):
    return [height(other) for other in a.hand].count(height(card))


def rivals(a):
    return [a.zone("hand", seat) for seat in range(a.view.players) if seat != a.seat]


def one_left(a):
    return 1 in map(len, rivals(a))


def plays(a):
    return [list(move.cards) for move in a.offered("play")]


def lower_plays(a):
    return [cards for cards in plays(a) if height(cards[0]) < height(a.cards[0])]


def unbeatable(a):
    heights = [[height(card) for card in hand] for hand in rivals(a)]
    return not any(
        n > height(a.cards[0]) and hand.count(n) >= len(a.cards) for hand in heights for n in hand
    )


def closes(a):
    after = a.after()
    return after.waiting == (a.seat,) and not after.view(None).zone("pile")


def kept_below(a):
    return [card for card in a.rest if height(card) < max(map(height, a.cards))]


def can_play_as_set(a, card):
    return sum(height(other) == height(card) for other in a.rest) > 1


CLAIMS = {
    "give_lowest": lambda a: a.verb == "give" and not kept_below(a),
    "give_loose": lambda a: kept_below(a) and all(can_play_as_set(a, c) for c in kept_below(a)),
    "go_out": lambda a: a.cards and not a.rest,
    "bomb": lambda a: len(a.cards) == 4 and closes(a),
    "keep_bomb": lambda a: a.options["bombs"] and any(copies(a, card) == 4 for card in a.rest),
    "joker": lambda a: a.cards[0].name == "Jk" and closes(a),
    "sure": lambda a: unbeatable(a) and not a.options["bombs"],
    "sure_but_bombs": lambda a: unbeatable(a) and a.options["bombs"],
    "lead_lowest": lambda a: not a.zone("pile") and not lower_plays(a),
    "lead_set": lambda a: len(a.cards) > 1 and one_left(a),
    "block": lambda a: one_left(a) and lower_plays(a),
    "cheapest": lambda a: a.zone("pile") and all(len(cards) == 4 for cards in lower_plays(a)),
    "keep_set": lambda a: (
        lower_plays(a) and all(copies(a, cards[0]) > len(a.cards) for cards in lower_plays(a))
    ),
    "cannot": lambda a: a.verb == "pass" and not plays(a),
    "no_split": lambda a: plays(a) and all(copies(a, cards[0]) > len(cards) for cards in plays(a)),
    "save_best": lambda a: plays(a) and all(height(cards[0]) >= 12 for cards in plays(a)),
    "wait": lambda a: a.verb == "pass" and plays(a),
}
TABLES = [(3, None), (5, {"bombs": False, "closing_cards": False}), (8, None)]


def test_every_reason_is_true(amount):
    check_claims("president", CLAIMS, in_random_play("president", TABLES, amount(1, 10)))


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        ("3d 4d 9d Kd", "play 9d", "cheapest"),
        ("3d 4d 8d 8s Td", "play Td", "keep_set"),
        ("3d 4d 8d 8s", "pass", "no_split"),
        ("3d 4d 5d", "pass", "cannot"),
        ("3d 4d 5d 2d", "pass", "save_best"),
    ],
)
def test_the_hint_on_a_seven(hand, move, reason):
    match = play(early("7c 3c 4c 5c", hand), "play 7c")
    assert hinted(match, 1) == (move, reason)


def test_the_log_names_exchanged_cards_to_their_giver_alone():
    match = exchanging("3c 4c 5c", "6c", "Ac Kc 7c")
    play(match, "give 3c 4c", "play 5c", "pass")
    assert log(match, 0)[-3:] == ["Devuelves 3♣ 4♣", "Juegas 5♣", "Leo pasa"]
    assert log(match, 1)[-3:] == ["Ana completa su intercambio", "Ana juega 5♣", "Pasas"]


@pytest.mark.parametrize("hand", ["Ac 3d 5d 6d", FOURS, "3d 5d 6d 8d"])
def test_a_silent_seat_passes_and_is_logged_alike_whatever_it_holds(hand):
    match = play(table("Kc 3c", hand, "7c"), "play Kc")
    match.play(1, Hosted(match).move_on_timeout(1))
    assert log(match, None)[-2:] == ["Ana juega K♣", "Leo pasa"]


@pytest.mark.parametrize(("top", "reason"), [("2c", "two_is_high"), ("Jk", "joker_is_top")])
def test_an_ace_is_told_what_ranks_above_it(top, reason):
    match = table(f"{top} 3c", "Ad 3d", "7c", options={"closing_cards": False})
    assert why(play(match, f"play {top}"), 1, "play Ad") == reason


@pytest.mark.parametrize("players", [3, 7])
def test_whoever_has_finished_has_a_panel_that_says_so(players):
    match = play(table(*[f"{rank}c" for rank in ORDER[:players]]), "play 3c")
    assert seats_out(match, 0) == seats_out(match, 1) == [0]


def test_a_match_can_be_called_off_in_its_first_round_or_in_an_exchange():
    match = table("3c", "4c", "5c")
    assert (scene_of(called_off(match), 0).subtitle.facts["n"], match.winners) == (1, [])
    called_off(exchanging("3c 4c 5c", "6c", "Ac Kc 7c"))
