"""A seat's memory outlasts saves, and the trimming of a long round's events."""

import random

import pytest

import tapete
from tapete.engine.history import EVENTS_KEPT
from tapete.engine.hosting import Hosted
from tests.tables import play, truth


def names(cards):
    return [card and str(card) for card in cards]


def test_a_dismissed_peek_is_remembered_after_a_save_by_its_owner_alone():
    match = tapete.new("cabo", 2, seed=1)
    for move in ("look 1 3", "done"):
        match.play(0, move)
    first, _, third, _ = truth(match)["row:0"]
    loaded = tapete.loads(match.dumps())
    assert loaded.view(0).zones["row:0"] == (None,) * 4
    assert names(loaded.view(0).memory.known("row:0")) == [first, None, third, None]
    assert truth(loaded.view(0).sample(0))["row:0"][::2] == [first, third]
    for other in (1, None):
        assert loaded.view(other).memory.known("row:0") == [None] * 4


def test_passed_cards_are_remembered_after_a_save():
    match = tapete.new("hearts", seed=1)
    passed = match.moves(0)[0].cards
    for seat in range(4):
        match.play(seat, match.moves(seat)[0])
    loaded = tapete.loads(match.dumps())
    assert passed <= loaded.view(0).memory.certain("hand:1")
    assert not passed <= loaded.view(2).memory.certain("hand:1")


def test_a_card_seen_before_an_undo_is_remembered_after_a_save():
    match = play(tapete.new("klondike", seed=1), "draw")
    drawn = match.view(0).zones["waste"][-1]
    match.undo()
    assert tapete.loads(match.dumps()).view(0).memory.known("stock")[-1] is drawn


def flip_on(match):
    if match.waiting:
        match.play(match.waiting[0], "flip")
    else:
        match.wait()


@pytest.mark.parametrize("saving", [False, True])
def test_memory_is_whole_after_its_events_are_trimmed(saving):
    match = tapete.new("ratscrew", 4, seed=2, options={"time_limit_minutes": 0})
    expected = match.view(None).memory
    match, told, luck = match.copy(), 0, random.Random(0)
    while told < 2 * EVENTS_KEPT:
        step = Hosted(match).record(lambda match=match: flip_on(match), [])
        for event in step.events:
            expected.learn(event.as_seen_by(None))
        told += len(step.events)
        if saving and luck.random() < 0.01:
            match = tapete.loads(match.dumps())
        assert not match.over
    for seat in (None, 0):
        view = match.view(seat)
        assert EVENTS_KEPT <= len(view.history) < 1.3 * EVENTS_KEPT
        assert view.memory == expected
        assert names(view.memory.known("stack:0")) == truth(match)["stack:0"]


def test_history_holds_only_the_present_round():
    match = tapete.new("hearts", seed=1)
    while not match.rounds:
        match.play(match.waiting[0], match.moves(match.waiting[0])[0])
    assert [event.pack()[0] for event in match.view(0).history] == ["gathered"] + ["moved"] * 4
