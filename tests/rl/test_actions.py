"""Masks allow the legal moves, and no others."""

import random
from itertools import islice

import pytest

import tapete
import tapete.rl
from tapete.engine.hosting import Hosted
from tapete.rl.decision import Decision
from tests.rl.playing import act, coding_of, decided, legal
from tests.tables import walk

FEW = 40  # So many moves can be spelt in every way.


def every_outcome(vocabulary, view, names=(), seen=None):
    """What all the masked paths lead to. Of those that pick the same cards, one is followed."""
    seen = set() if seen is None else seen
    decision = decided(vocabulary, view, names)
    if decision.made:
        return {decision.move}
    cards = sorted(each for each in decision.chosen if vocabulary.numbers[each] < 53)
    reached = (*cards, *decision.chosen[len(cards) :])
    if reached in seen:
        return set()
    seen.add(reached)
    assert decision.legal, f"{names} is a dead end"
    paths = [every_outcome(vocabulary, view, (*names, each), seen) for each in decision.legal]
    return set().union(*paths)


def spell(vocabulary, view, move):
    names = [card.name for card in move.cards]
    for word in move.words:
        names += (
            list(word) if move.verb == "raise" else vocabulary.spell(move.verb, word, view.seat)
        )
    decision = Decision(vocabulary, view)
    while not decision.made:
        wanted = [*names, move.verb]
        for each in decision.chosen:
            wanted.remove(each)
        decision.take(vocabulary.numbers[wanted[0]])
    return decision.move


def test_the_masks_lead_to_the_legal_moves_and_to_no_others(table, amount):
    game, players, options = table
    match, luck = tapete.new(game, players, seed=3, options=options), random.Random(3)
    vocabulary = coding_of(match.view(0)).vocabulary
    named = Hosted(match).move_on_timeout
    for _ in islice(walk(match, 3), 0, amount(90, 180), 3):
        for seat in [seat for seat in range(players) if match.moves(seat)][:3]:
            view, moves = match.view(seat), match.moves(seat)
            may_wait = seat not in match.waiting or (moves.races and not named(seat))
            if len(moves) <= FEW:
                assert every_outcome(vocabulary, view) == {*moves, *[None] * may_wait}
                continue
            for _ in range(3):
                move = moves[luck.randrange(len(moves))]
                assert spell(vocabulary, view, move) == move
                decision = Decision(vocabulary, view)
                while not decision.made:
                    decision.take(vocabulary.numbers[luck.choice(decision.legal)])
                assert decision.move in moves or (may_wait and decision.move is None)


@pytest.mark.parametrize("stacks", [3, 4, 9, 10, 39, 100, 205])
def test_every_amount_can_be_spelt(stacks):
    match = tapete.new("holdem", 3, seed=1, options={"stacks": stacks})
    view = match.view(match.waiting[0])
    assert every_outcome(coding_of(view).vocabulary, view) == set(view.moves)


@pytest.mark.parametrize(
    ("names", "move"),
    [
        (["least"], "raise 4"),
        (["most"], "raise 100"),
        (["2", "5"], "raise 25"),
        (["5", "raise"], "raise 5"),
        (["1", "0", "0"], "raise 100"),
        (["fold"], "fold"),
    ],
)
def test_amounts_have_two_short_cuts_and_digits(names, move):
    match = tapete.new("holdem", 3, seed=1)
    view = match.view(match.waiting[0])
    assert str(decided(coding_of(view).vocabulary, view, names).move) == move


def test_a_pass_takes_three_steps_in_any_order_and_a_card_takes_one():
    env = tapete.rl.env("hearts")
    env.reset(seed=7)
    for seat in range(4):
        hand = legal(env)
        assert hand == [card.name for card in env.match.view(seat).hand]
        act(env, hand[5], hand[0])
        assert legal(env) == hand[1:5] + hand[6:]
        act(env, hand[9])
    assert legal(env) == ["2c"]
    act(env, "2c")
    assert str(env.match.view(None).visible("trick")) == "2c"


def test_words_count_seats_from_the_speaker():
    match = tapete.new("trio", 4, seed=1, dealer=2)
    view = match.view(match.waiting[0])
    assert view.seat == 3
    assert str(decided(coding_of(view).vocabulary, view, ["low.+2"]).move) == "reveal low.1"


def test_whoever_must_flip_cannot_sit_out_the_clock():
    env = tapete.rl.env("ratscrew", 2)
    env.reset(seed=1)
    act(env, "flip")
    assert legal(env) == ["wait", "slap"]
    act(env, "wait", "wait", "wait")
    assert legal(env) == ["flip", "slap"]


def test_an_illegal_action_is_explained_and_changes_nothing():
    env = tapete.rl.env("spades", options={"blind_nil": True})
    env.reset(seed=1)
    before = env.match.dumps(), legal(env), env.agent_selection
    with pytest.raises(tapete.IllegalMove, match=r"action 53 \(wait\) now, only .* \(look\)"):
        act(env, "wait")
    for number in (-1, len(env.action_names)):
        with pytest.raises(ValueError, match=f"there is no action {number}"):
            env.step(number)
    for other in (None, "look", 1.0, True):
        with pytest.raises(TypeError, match="an action must be a whole number"):
            env.step(other)
    assert (env.match.dumps(), legal(env), env.agent_selection) == before
