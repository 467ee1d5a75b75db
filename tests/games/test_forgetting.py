"""Bots forget as people do, and race as people can."""

import pytest

import tapete
from tapete.engine.history import EVENTS_KEPT
from tapete.games.cabo import bot as cabo
from tapete.games.trio import bot as trio
from tapete.mechanics.recall import Retention, recalled
from tests.games.test_trio import reveal, table
from tests.tables import truth, walk

SHORT = Retention(own=range(1, 6), others=range(1, 3))
QUICKEST_MS = 600  # A quick person slaps in less, which leaves room for a level above.


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("cabo", 3, None),
        ("trio", 4, None),
        ("cheat", 4, None),
        ("cheat", 6, {"two_decks": True, "jokers_wild": True}),
        ("palace", 3, None),
        ("durak", 2, None),
        ("gin_rummy", 2, None),
    ],
)
def test_what_is_recalled_is_less_than_all_and_never_wrong(game, players, options, amount):
    faded = 0
    for seed in range(amount(1, 5)):
        match = tapete.new(game, players, seed=seed, options=options)
        for step, _ in enumerate(walk(match, seed, steps=120)):
            if step % 6 or match.over:
                continue
            view = match.view(0)
            memory = recalled(view, SHORT)
            faded += memory != view.memory
            for zone, cards in truth(match).items():
                assert set(cards) <= {card.name for card in memory.possible(zone)}
                assert memory.certain(zone) <= view.memory.certain(zone)
                assert view.zones[zone].count(None) or memory.certain(zone) == view.visible(zone)
    assert faded


def turns_remembered(retention, first, turns=23):
    """After each later turn of Trio, whether a seat still knows a centre card shown once."""
    match = table("5 9", "2 8 Q", centre="A 2 3 4 6 8 9 T J")
    reveal(match, f"centre.{first} centre.7 wait")
    remembered = []
    for _ in range(turns):
        remembered.append(recalled(match.view(2), retention).known(f"centre:{first}") != [None])
        reveal(match, "centre.8 centre.9 wait")
    return remembered


def test_a_card_is_known_at_first_then_forgotten_for_good_and_sooner_by_easy():
    spans = []
    for retention in (trio.EASY_RETAINS, trio.NORMAL_RETAINS):
        runs = [turns_remembered(retention, first) for first in (1, 2, 3, 4)]
        for run in runs:
            assert run == sorted(run, reverse=True)
            assert (run[0], run[-1]) == (True, False)
        spans.append([sum(run) for run in runs])
    assert sum(spans[0]) < sum(spans[1])
    assert len(set(spans[1])) > 1


def test_a_long_round_is_recalled_the_same_once_its_oldest_events_are_dropped():
    match = table("5 9", "2 8 Q", centre="A 2 3 4 6 8 9 T J")
    reveal(match, "centre.7 centre.8 wait")
    while len(match.view(0).history) < EVENTS_KEPT + 20:
        reveal(match, "centre.1 centre.2 wait centre.3 centre.4 wait centre.5 centre.6 wait")
    before = recalled(match.view(0), SHORT)
    match._history.forget_events(17)
    assert recalled(match.view(0), SHORT) == before != match.view(0).memory


@pytest.mark.parametrize("bots", [cabo, trio])
def test_easy_retains_less_than_normal(bots):
    for easy, normal in zip(bots.EASY_RETAINS, bots.NORMAL_RETAINS, strict=True):
        assert easy.start < normal.start
        assert easy.stop < normal.stop


@pytest.mark.parametrize("game", ["ratscrew", "cheat", "crazy_eights"])
def test_in_a_race_between_rivals_normal_is_quicker_than_easy_and_no_quicker_than_people(game):
    reactions = tapete.games()[game].reaction_ms
    assert QUICKEST_MS <= reactions["normal"].start < reactions["easy"].start
    assert reactions["normal"].stop < reactions["easy"].stop
