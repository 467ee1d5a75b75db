"""The public names, called as a program would call them, rightly and wrongly."""

import copy
import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import tapete
from tapete.engine.cards import DECK
from tapete.engine.hosting import Hosted
from tapete.engine.text import Text
from tests.engine.whole_numbers import Index
from tests.tables import play, refusal, truth, walk

IN_ORDER = str(DECK)


def first_moves(match, count):
    for _ in range(count):
        match.play(match.waiting[0], match.moves(match.waiting[0])[0])
    return match


def test_the_first_example():
    match = tapete.new("hearts", players=4, seed=7, options={"jack_of_diamonds": True})
    seat = match.waiting[0]
    match.play(seat, match.moves(seat)[0])
    assert (match.rounds, match.scores, match.over, match.winners) == (0, (0,) * 4, False, [])
    tapete.run(match, [tapete.bot("normal", seed=seat) for seat in range(4)])
    assert match.over
    assert max(match.scores) >= 100
    assert match.winners == [match.scores.index(min(match.scores))]
    assert match.waiting == ()
    assert refusal(match, 0, "play 2c") == "refusal.match_over"


def test_the_catalogue():
    assert {"cabo", "casino", "hearts", "klondike", "ratscrew"} <= set(tapete.games())
    hearts = tapete.games()["hearts"]
    assert hearts.titles == {"es": "Corazones", "en": "Hearts"}
    assert list(hearts.players) == [3, 4, 5]
    assert hearts.options["target_score"].default == 100
    tapete.games().clear()
    assert tapete.new("CORAZÓNES").game == "hearts"


def test_a_given_deck_is_dealt_from_the_dealers_left_in_the_first_round_only():
    match = tapete.new("hearts", seed=1, dealer=2, deck=IN_ORDER)
    assert list(match.view(3).hand) == list(DECK)[::4]
    unstacked = tapete.new("hearts", seed=1, dealer=2)
    assert truth(first_moves(match, 56)) == truth(first_moves(unstacked, 56))
    assert (match.rounds, match.view(None).dealer) == (1, 3)


def test_numpy_like_integers_serve_wherever_a_number_does():
    def made(n):
        match = tapete.new("hearts", n(3), seed=n(7), dealer=n(1), options={"target_score": n(50)})
        match.play(n(2), tapete.bot("random", seed=n(4)).choose(match.view(n(2))))
        match.play(n(1), match.moves(n(1))[n(5)])
        return match.dumps()

    assert made(Index) == made(int)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "harts"}, "Did you mean “hearts”"),
        ({"game": "bridge"}, "no game called “bridge”. The games are: .*hearts"),
        ({"game": None}, "no game called “None”"),
        ({"game": "../engine"}, "no game called"),
        ({"players": 2}, "Hearts is for 3 to 5 players, not 2"),
        ({"players": "4"}, "not '4'"),
        ({"players": 4.0}, "not 4.0"),
        ({"game": "klondike", "players": True}, "not True"),
        ({"dealer": 4}, "no seat 4: they go from 0 to 3"),
        ({"dealer": -1}, "no seat -1"),
        ({"dealer": "0"}, "no seat '0'"),
        ({"options": {"jack": True}}, "no option “jack”. It has: .*jack_of_diamonds"),
        ({"options": {1: 1}}, "no option “1”"),
        ({"options": {"jack_of_diamonds": "false"}}, "must be one of: false, true"),
        ({"options": {"jack_of_diamonds": 1}}, "must be one of"),
        ({"options": {"target_score": 0}}, "whole number from 1 to 1000"),
        ({"options": {"target_score": True}}, "whole number"),
        ({"options": {"target_score": 50.5}}, "whole number"),
        ({"deck": IN_ORDER.replace("Qs", "")}, "lacks: Q♠"),
        ({"deck": IN_ORDER + " Qs"}, "too many of: Q♠"),
        ({"deck": IN_ORDER + " Jk"}, "too many of: joker"),
        ({"deck": IN_ORDER.replace("Qs", "Qx")}, "“Qx” is not a card"),
        ({"deck": ""}, "lacks"),
    ],
)
def test_a_match_that_cannot_be_dealt_says_why_in_both_languages(arguments, cause):
    with pytest.raises(ValueError, match=cause) as refused:
        tapete.new(**{"game": "hearts", **arguments})
    assert refused.value.explain("es") != str(refused.value)


@pytest.mark.parametrize(
    ("name", "value"),
    [("options", ["moon_choice"]), ("options", ""), ("deck", ["2c"]), ("seed", 1.5), ("seed", [])],
)
def test_an_argument_of_the_wrong_type_is_named(name, value):
    with pytest.raises(TypeError, match=f"{name} must be .*, not {type(value).__name__}"):
        tapete.new("hearts", **{name: value})


@pytest.mark.parametrize("seat", [4, -1, 10**30, "0", 0.0, True, (0,)])
def test_a_seat_that_does_not_exist_is_refused(seat):
    match = tapete.new("hearts", seed=1)
    for call in (match.moves, match.view, lambda seat: match.play(seat, match.moves(0)[0])):
        with pytest.raises(tapete.IllegalMove, match=r"no seat .*: they go from 0 to 3"):
            call(seat)


def test_moves_are_a_lazy_list_with_notation_and_parts():
    moves = tapete.new("hearts", dealer=3, deck=IN_ORDER).moves(0)
    assert len(moves) == len(set(moves)) == 286
    assert (str(moves[0]), moves[0].verb, str(moves[0].cards)) == (
        "pass 2c 6c Tc",
        "pass",
        "2c 6c Tc",
    )
    assert moves[-1] in moves
    assert "pass 10c 2c 6c" in moves
    assert "pass 2c 3c 4c" not in moves


@pytest.mark.parametrize(
    ("move", "key"),
    [
        (None, "refusal.unreadable"),
        (3, "refusal.unreadable"),
        ("", "refusal.unreadable"),
        ("pass 2c 6c Tx", "refusal.not_a_card"),
        ("pass 2c 6c", "refusal.pick_exactly"),
        ("pass 2c 2c 6c", "refusal.not_in_hand"),
        ("pass 2c 3c 4c", "refusal.not_in_hand"),
        ("dance", "refusal.not_now"),
    ],
)
def test_a_refused_move_has_its_reason(move, key):
    assert refusal(tapete.new("hearts", dealer=3, deck=IN_ORDER), 0, move) == key


def test_a_move_is_checked_against_the_table_as_it_is_now():
    """Asking for the moves must not keep one legal after a move, a timer or an undo."""
    hearts = tapete.new("hearts", seed=1)
    move = hearts.moves(0)[0]
    assert refusal(hearts, 1, move) == "refusal.not_in_hand"
    hearts.play(0, move)
    assert refusal(hearts, 0, move) == "hearts.refusal.already_passed"

    ratscrew = play(tapete.new("ratscrew", 2, seed=1, dealer=1), "flip")
    assert "flip" not in ratscrew.moves(1)
    ratscrew.wait()
    ratscrew.play(1, "flip")

    klondike = play(tapete.new("klondike", seed=1), *["draw"] * 24)
    assert "recycle" in klondike.moves(0)
    klondike.undo()
    assert refusal(klondike, 0, "recycle") == "klondike.refusal.draw_first"


def test_wait_runs_to_the_next_timer_and_never_to_a_match_clock():
    match = tapete.new("ratscrew", 2, seed=1)
    assert [timer.due for timer in match.view(0).timers] == [15 * 60_000]
    match.wait()
    assert (match.view(0).now, match.over) == (250, False)
    play(match, "flip")
    assert match.waiting == ()
    match.wait()
    assert (match.view(0).now, len(match.waiting)) == (1250, 1)


def test_a_match_clock_runs_out_in_its_own_time():
    match, waits = tapete.new("ratscrew", 2, seed=1, options={"time_limit_minutes": 1}), 0
    while not match.over:
        match.wait()
        waits += 1
    match.wait()
    assert (waits, match.view(None).now) == (240, 60_000)


def test_undo_takes_back_any_move_of_a_solitaire():
    match = tapete.new("klondike", seed=1)
    start = match.view(0).to_dict()
    play(match, "draw", "resign")
    assert match.over
    match.undo()
    assert "undo" not in match.moves(0)
    match.undo()
    assert match.view(0).to_dict() == start
    assert match.view(0).memory.known("stock")[-1] is not None
    with pytest.raises(tapete.IllegalMove, match="no move to take back"):
        match.undo()
    with pytest.raises(tapete.IllegalMove, match="only in the solitaires"):
        first_moves(tapete.new("hearts"), 1).undo()


def test_a_view_is_a_snapshot_of_what_its_seat_may_know():
    match = tapete.new("hearts", dealer=3, deck=IN_ORDER, options={"moon_choice": True})
    view, spectator = match.view(0), match.view(None)
    first_moves(match, 9)
    assert (view.seat, view.now, len(view.moves), len(view.history)) == (0, 0, 286, 5)
    assert tuple(view.hand) == view.zones["hand:0"] == tuple(DECK)[::4]
    assert view.zones["hand:1"] == spectator.zones["hand:0"] == (None,) * 13
    assert view.options["moon_choice"] is True
    assert set(view.variables) - set(spectator.variables) == {"received"}
    assert (spectator.seat, len(spectator.hand), len(spectator.moves)) == (None, 0, 0)
    assert json.loads(json.dumps(view.to_dict()))["hand"] == IN_ORDER.split()[::4]


def test_the_data_of_a_view_has_no_clock_reading():
    match = tapete.new("ratscrew", seed=1)
    before = match.view(0).to_dict()
    Hosted(match).spend(7000)
    assert (match.view(0).now, match.view(0).to_dict()) == (7000, before)


def test_a_sample_follows_its_seed_and_keeps_the_view():
    view = first_moves(tapete.new("hearts", seed=1), 10).view(0)
    assert truth(view.sample(1)) == truth(view.sample(1)) != truth(view.sample(2))
    assert truth(view.sample()) != truth(view.sample())
    assert view.sample(Index(1)).dumps() == view.sample(1).dumps()
    assert view.sample(1).view(0).to_dict() == view.to_dict()
    with pytest.raises(TypeError, match="seed must be"):
        view.sample(object())


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


COPIERS = [
    tapete.Match.copy,
    copy.copy,
    copy.deepcopy,
    pickled,
    lambda match: tapete.loads(match.dumps()),
]


@pytest.mark.parametrize("game", tapete.games())
def test_every_kind_of_copy_is_independent_and_has_the_same_future(game):
    *_, match = walk(tapete.new(game, seed=1), 1, steps=20)
    before, futures = match.dumps(), set()
    for twin in [copier(match) for copier in COPIERS]:
        assert twin.dumps() == before
        *_, twin = walk(twin, 0, steps=80)
        futures.add(twin.dumps())
    assert match.dumps() == before
    *_, match = walk(match, 0, steps=80)
    assert futures == {match.dumps()}


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy, pickled])
def test_all_that_a_bot_handles_can_be_copied(copier):
    view = first_moves(tapete.new("hearts", seed=1), 70).view(0)
    for thing in (view.hand, view.history, view.memory, view.sheet, view.variables):
        assert copier(thing) == thing
    assert copier(view.hand[0]) is view.hand[0]
    assert copier(view).sample(1).dumps() == view.sample(1).dumps()
    assert copier(tapete.Move.parse("move 8h 3")) == tapete.Move.parse("move 8h 3")
    assert copier(tapete.bot("easy", seed=1)) == tapete.bot("easy", seed=1)
    with pytest.raises(tapete.IllegalMove) as refused:
        tapete.new("hearts").play(0, "pass")
    assert copier(refused.value).explain("es") == refused.value.explain("es")


def test_the_library_loads_nothing_but_the_standard_library_and_msgspec():
    program = """
import sys
before = set(sys.modules)
sys.path.insert(0, sys.argv[1])
import tapete
for game in tapete.games():
    tapete.loads(tapete.new(game).dumps()).view(0).sample(0)
print(*set(sys.modules) - before)
"""
    command = [sys.executable, "-c", program, str(Path(tapete.__file__).parents[1])]
    loaded = set(subprocess.check_output(command, text=True, timeout=60).split())
    packages = {name.partition(".")[0] for name in loaded}
    others = packages - sys.stdlib_module_names - {"tapete__mypyc", "typing_extensions"}
    assert others == {"tapete", "mypy_extensions", "msgspec"}
    assert not packages & {"argparse", "asyncio", "http", "sqlite3"}
    assert not loaded & {"tapete.server", "tapete.web", "tapete.cli"}


def test_a_refusal_can_be_subclassed_in_either_build():
    class Mine(tapete.IllegalMove):
        pass

    assert str(Mine(Text("refusal.match_over"))) == Mine(Text("refusal.match_over")).explain("en")
