"""The built-in bots, and `run` with bots that a user wrote."""

import math

import pytest

import tapete
from tests.tables import deck_starting

PAIR_DEALT_LAST = " ".join(deck_starting("5c 5d", "ratscrew").split()[::-1])


class First:
    """It answers in notation, and holds back out of turn."""

    def __init__(self):
        self.views = []

    def choose(self, view):
        self.views.append(view)
        if view.seat not in view.waiting:
            return None
        return "flip" if view.game == "ratscrew" else str(view.moves[0])


class Slapper(First):
    def choose(self, view):
        pile = view.zones["pile"]
        pair = len(pile) > 1 and pile[-1].rank is pile[-2].rank
        return "slap" if pair and "slap" in view.moves else super().choose(view)


class Timed(Slapper):
    def __init__(self, milliseconds):
        super().__init__()
        self.milliseconds = milliseconds

    def delay(self, view):
        return self.milliseconds


class Stubborn:
    def __init__(self, answer):
        self.answer = answer

    def choose(self, view):
        return self.answer


def after_a_pair(bots, steps=4):
    """Flip, wait, flip, and then the race. `dealer` makes seat 0 flip first."""
    match = tapete.new("ratscrew", 2, dealer=1, deck=PAIR_DEALT_LAST)
    with pytest.raises(RuntimeError, match=f"unfinished after {steps} moves and waits"):
        tapete.run(match, bots, max_steps=steps)
    return [len(match.view(None).zones[f"stack:{seat}"]) for seat in range(2)]


def test_a_bot_may_answer_in_notation_and_sees_only_its_own_view():
    match = tapete.new("hearts", seed=1, options={"target_score": 25})
    bots = [First() for _ in range(4)]
    tapete.run(match, bots)
    assert match.over
    for seat, bot in enumerate(bots):
        assert {(type(view), view.seat) for view in bot.views} == {(tapete.View, seat)}


def test_seats_are_asked_out_of_turn_and_moves_take_time():
    match = tapete.new("ratscrew", 2, seed=1, options={"time_limit_minutes": 1})
    bots = [First(), First()]
    tapete.run(match, bots)
    assert match.view(None).now == 60_000
    assert match.view(None).variables["flips"] == 60_000 // (500 + 1000)
    assert all(any(view.seat not in view.waiting for view in bot.views) for bot in bots)


@pytest.mark.parametrize(
    ("bots", "stacks"),
    [
        ([Timed(300), Timed(400)], [27, 25]),
        ([Timed(400), Timed(399.5)], [25, 27]),
        ([Slapper(), Timed(999)], [25, 27]),
        ([Slapper(), Timed(1001)], [27, 25]),
        ([Timed(1500), Timed(math.inf)], [25, 25]),
        ([First(), First()], [25, 25]),
    ],
)
def test_the_quickest_reaction_wins_a_race_unless_a_timer_comes_first(bots, stacks):
    assert after_a_pair(bots) == stacks


@pytest.mark.parametrize("delay", [None, "300", -1, math.nan])
def test_a_delay_must_be_milliseconds(delay):
    with pytest.raises(ValueError, match=f"delay of the bot in seat 1 is {delay!r}"):
        after_a_pair([Timed(300), Timed(delay)])


@pytest.mark.parametrize(
    ("bots", "error", "cause"),
    [
        ([First()] * 3, ValueError, "4, not 3"),
        (["normal"] * 4, TypeError, r"seat 0 must be an object with `choose\(view\)`"),
        ([First(), First(), First, First()], TypeError, "seat 2 must be an object"),
        (First(), TypeError, "a list with a bot for each seat"),
        ("easy", TypeError, "a list with a bot for each seat"),
        ([Stubborn(None)] * 4, ValueError, "seat 0 returned None, but it must move"),
        ([Stubborn("pass")] * 4, tapete.IllegalMove, "exactly 3 cards"),
        ([Stubborn(0)] * 4, tapete.IllegalMove, "not a move"),
    ],
)
def test_bots_that_cannot_play_are_told_why_and_change_nothing(bots, error, cause):
    match = tapete.new("hearts", seed=1)
    before = match.dumps()
    with pytest.raises(error, match=cause):
        tapete.run(match, bots)
    assert match.dumps() == before


def test_the_same_view_and_seed_give_the_same_move():
    view = tapete.new("hearts", seed=1).view(0)
    bot = tapete.bot("random", seed=1, effort=0.5)
    assert bot.choose(view) == bot.choose(view) == tapete.bot("random", seed=1).choose(view)
    assert len({tapete.bot("random", seed=seed).choose(view) for seed in range(20)}) > 15
    assert tapete.bot("random") != tapete.bot("random")
    assert bot.choose(tapete.new("hearts").view(None)) is None


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"level": "expert"}, ValueError, "no bot level “expert”. The levels are: random, easy"),
        ({"level": None}, ValueError, "no bot level"),
        ({"seed": 0.5}, TypeError, "seed must be"),
        *[({"effort": e}, ValueError, "above 0") for e in (0, -1, math.nan, math.inf, "1", None)],
    ],
)
def test_a_bot_that_cannot_be_made_says_why(arguments, error, cause):
    with pytest.raises(error, match=cause):
        tapete.bot(**arguments)
