import pytest

import tapete
from tapete.games.pyramid import LISTING
from tapete.layout import Mark
from tests.games.test_pyramid import base, position
from tests.tables import legal, play, truth, walk


def hinted(match):
    move, reason = LISTING.suggest(match.view(0))
    return str(move), reason.key.removeprefix("pyramid.hint.")


def scene(match):
    return LISTING.scene(match.view(0))


@pytest.mark.parametrize(
    ("match", "move", "reason"),
    [
        (base("6c 7d", stock="2c"), "remove 6c 7d", "clears"),
        (base("6c 2d Kh", stock="2c"), "remove Kh", "king"),
        (position({15: "2c", 21: "6c", 22: "7d"}, stock="Jc"), "remove 6c 7d", "frees"),
        (base("6c 7d 2c", stock="Jc"), "remove 6c 7d", "both"),
        (base("6c 2c", waste="7d", stock="Jc"), "remove 6c 7d", "with_discard"),
        (position({10: "6c", 15: "7d", 21: "2c", 27: "6d"}, "7h", "Jc"), "draw", "save"),
        (base("6c", stock="7c"), "draw", "draw"),
        (play(base("6c 2c", stock="3c 7c"), "draw", "draw"), "recycle", "recycle"),
        (base("6c", waste="3c"), "recycle", "stuck"),
    ],
)
def test_the_move_and_its_reason(match, move, reason):
    assert hinted(match) == (move, reason)


def free_cards(match):
    [pyramid] = scene(match).centre[1].pieces
    return {spot.card.name for spot in pyramid.spots if spot.mark is Mark.NONE}


def can_gain(match):
    """Whether any play removes a card of the pyramid, by the real rules and the real cards."""
    left, waiting, met = len(truth(match)["pyramid"]), [match], set()
    while waiting:
        now = waiting.pop()
        for move in legal(now, 0):
            later = play(now.copy(), move)
            if len(truth(later)["pyramid"]) < left:
                return True
            likeness = str((truth(later)["waste"], truth(later)["stock"], later._game.passes))
            if likeness not in met:
                met.add(likeness)
                waiting.append(later)
    return False


@pytest.mark.parametrize("passes", [1, 3])
def test_following_hints_ends_the_game_and_every_reason_is_true(passes, amount):
    for seed in range(amount(4, 40)):
        match = tapete.new("pyramid", seed=seed, options={"max_passes": passes})
        while not match.over:
            view, (move, reason) = match.view(0), hinted(match)
            later, cards = play(match.copy(), move), move.split()[1:]
            from_pyramid = sum(card in truth(match)["pyramid"] for card in cards)
            pairs = any(each.startswith("remove") for each in legal(match, 0))
            if reason == "frees":
                freed = free_cards(later) - free_cards(match)
                assert len(freed) == LISTING.suggest(view).reason.facts["n"] > 0
            elif reason == "clears":
                assert play(match.copy(), *scene(match).finish).winners
            elif reason == "stuck":
                assert scene(match).stuck
            else:
                assert {
                    "king": [card[0] for card in cards] == ["K"],
                    "both": from_pyramid == 2,
                    "with_discard": (len(cards), from_pyramid) == (2, 1),
                    "save": pairs and not cards,
                    "draw": not pairs and move == "draw",
                    "recycle": not pairs and move == "recycle",
                }[reason], (seed, move, reason)
            match = later


def test_the_stuck_warning_waits_until_every_card_to_come_has_been_seen():
    match = base("6c", stock="2c 3c 4c")
    assert not scene(play(match, "draw")).stuck
    assert scene(play(match, "draw", "draw")).stuck
    assert scene(match).status.key == "pyramid.status.stuck"


@pytest.mark.parametrize(("second", "stuck"), [("3c", True), ("Kc", False)])
def test_in_the_last_pass_only_a_king_lets_a_buried_discard_out(second, stuck):
    match = base("6c", stock=f"2c {second} 7c", max_passes=2)
    play(match, "draw", "draw", "draw", "recycle", "draw", "draw")
    assert scene(match).stuck == stuck
    assert can_gain(match) != stuck


def test_no_play_gets_anywhere_from_a_position_called_stuck(amount):
    warned = 0
    for seed in range(amount(8, 80)):
        for match in walk(tapete.new("pyramid", seed=seed), seed):
            if scene(match).stuck:
                assert not can_gain(match)
                warned += 1
                break
    assert warned


def test_finishing_is_offered_only_when_the_cards_in_sight_clear_the_pyramid():
    match = position({15: "Kc", 21: "6c", 22: "2d", 23: "Jd"}, waste="7h", stock="3c")
    assert play(match.copy(), *scene(match).finish).winners == [0]
    assert not scene(position({15: "7c", 21: "6c"}, stock="3c")).finish
    assert not scene(play(base("6c 5c", stock="7c 8c"), "draw", "draw")).finish
