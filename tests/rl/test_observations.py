"""An observation tells what the seat knows, from where it sits, and nothing else."""

import random
from itertools import islice

import numpy as np
import pytest

import tapete
import tapete.rl
from tapete.engine.cards import Cards
from tapete.engine.hosting import Hosted
from tapete.rl.decision import Decision
from tapete.rl.features import CARD_NAMES, SomeCards
from tests.rl.playing import act, coding_of, legal
from tests.tables import play, walk


def observed(match, seat, part):
    view = match.view(seat)
    observer = coding_of(view).observer
    return observer.observe(view)[observer.parts[part]]


def named(plane):
    return [CARD_NAMES[face] for face in np.flatnonzero(plane)]


def test_matches_that_give_the_same_view_give_the_same_observation(table, amount):
    game, players, options = table
    match = tapete.new(game, players, seed=5, options=options)
    coding = coding_of(match.view(0))
    for step, _ in enumerate(islice(walk(match, 5), 0, amount(60, 120), 20)):
        real = match.view(step % players)
        invented = real.sample(step).view(real.seat)
        seen = [
            (coding.observer.observe(view).tolist(), Decision(coding.vocabulary, view).legal)
            for view in (real, invented)
        ]
        assert seen[0] == seen[1]


def test_what_is_known_covers_what_is_in_view_and_is_true(table, amount):
    game, players, options = table
    match = tapete.new(game, players, seed=2, options=options)
    observer, faces = coding_of(match.view(0)).observer, SomeCards(match._game.deck)

    def plane(cards):
        out = np.zeros(faces.size, np.float32)
        faces.write(out, 0, cards, 0)
        return out

    for _ in islice(walk(match, 2), 0, amount(100, 300), 20):
        view = match.view(0)
        observation = observer.observe(view)
        assert np.abs(observation).max() <= 1
        for zone in match._game.zones:
            labels = (f"zone.{zone.name}", "zone." + zone.name.replace(":", ":+"))
            [label] = {each for each in labels if f"{each}.known" in observer.parts}
            known = observation[observer.parts[f"{label}.known"]]
            possible = observation[observer.parts.get(f"{label}.possible", slice(0))]
            in_view = Cards.collect([card for card in view.zones[zone.name] if card])
            assert (plane(in_view) <= known).all() and (known <= plane(zone.cards)).all()
            assert not len(possible) or (plane(zone.cards) <= possible).all()


def test_a_table_turned_round_looks_the_same_from_each_seat(one_table, amount):
    """So no variable or word that holds a seat is taken for a number."""
    game, players, options = one_table
    one, turned = [
        tapete.new(game, players, seed=4, options=options, dealer=d) for d in (0, players - 1)
    ]
    coding, luck = coding_of(one.view(0)), random.Random(4)
    blank = {name: getattr(one._game.blank(), name) for name in one._game.public}
    compared = 0
    for _ in range(amount(40, 80)):
        if one.rounds and one._game.keeps_cards:
            break  # They were gathered from seat 0 on.
        movers = [seat for seat in range(players) if one.moves(seat)]
        if one.over or not movers or (Hosted(one).timers and luck.random() < 0.2):
            one.wait(), turned.wait()
            continue
        seat = luck.choice(movers)
        views = one.view(seat), turned.view((seat - 1) % players)
        first, second = [coding.observer.observe(view) for view in views]
        parts, unlike = coding.observer.parts, (first != second).tolist()
        differing = {name for name, part in parts.items() if any(unlike[part])}
        # Until it is first set, a variable may hold seat 0 at both tables.
        unset = [
            name for name, value in blank.items() if all(v.variables[name] == value for v in views)
        ]
        swept = "zone.skipped.positions"  # These cards are gathered from seat 0 on.
        assert differing <= {swept, *[f"variable.{name}" for name in unset]}
        compared += 1
        decisions = [Decision(coding.vocabulary, view) for view in views]
        while not decisions[0].made:
            action = coding.vocabulary.numbers[luck.choice(decisions[0].legal)]
            for decision in decisions:
                decision.take(action)
        for match, decision in zip((one, turned), decisions, strict=True):
            if decision.move is not None:
                match.play(decision.seat, decision.move)
    assert compared


def test_an_old_peek_is_remembered_at_its_place_by_that_seat_alone():
    match = tapete.new("cabo", 2, seed=1)
    match.play(0, "look 1 3")
    card = match.view(0).zones["row:0"][2]
    match.play(0, "done")
    assert match.view(0).zones["row:0"][2] is None
    mine = observed(match, 0, "zone.row:+0.positions").reshape(12, 20)
    assert np.flatnonzero(mine[2]).tolist() == [0, card.rank, 16 + card.suit.index]
    assert np.flatnonzero(mine[1]).tolist() == [0] and not mine[4:].any()
    assert not observed(match, 1, "zone.row:+1.positions").reshape(12, 20)[:, 1:].any()


def test_the_cards_of_a_trick_are_remembered_with_who_played_them():
    match = tapete.new("hearts", 4, seed=7)
    while match.view(None).variables["tricks_played"] == 0:
        play(match, match.moves(match.waiting[0])[0])
    facts = match.view(None).variables
    taken = observed(match, 1, f"zone.taken:+{(match.waiting[0] - 1) % 4}.known")
    assert set(named(taken)) == {card.name for card in facts["last_trick"]}
    by_seat = observed(match, facts["last_leader"], "moves.cards").reshape(4, 53)
    assert [named(plane) for plane in by_seat[1:]] == [[c.name] for c in facts["last_trick"][1:]]


def test_a_move_that_is_begun_shows_to_its_seat_alone():
    env = tapete.rl.env("holdem", 3)
    env.reset(seed=1)
    agent, parts = env.agent_selection, env.observation_parts
    others = {other: env.observe(other) for other in env.agents if other != agent}
    act(env, "2")
    observation = env.observe(agent)["observation"]
    assert np.flatnonzero(observation[parts["chosen"]]) == [env.action_names.index("2")]
    assert observation[parts["amount"]] == pytest.approx([2 / 4, 2 / 22, 2 / 202])
    assert legal(env) == list("0123456789")
    for other, before in others.items():
        assert (env.observe(other)["observation"] == before["observation"]).all()
        assert not env.observe(other)["action_mask"].any()
