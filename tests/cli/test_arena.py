"""`tapete arena`, with real processes."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

import tapete

BOTS = """
import os, random, signal, sys

class Whimsical:
    def choose(self, view):
        print("thinking")
        return random.choice(sorted(view.moves, key=lambda move: hash(str(move))))

class Seeded(Whimsical):
    def __init__(self, seed):
        assert isinstance(seed, int)

class Unlucky:
    def choose(self, view):
        if "bid" in str(view.moves[0]) and view.seat == 0 and str(view.hand) < "3":
            return self.slip(view)
        return view.moves[0]

class Raises(Unlucky):
    def slip(self, view):
        return 1 / 0

class Quits(Unlucky):
    def slip(self, view):
        sys.exit("I give up")

class Cheats(Unlucky):
    def slip(self, view):
        return "bid 99"

class Mumbles(Unlucky):
    def slip(self, view):
        return 7

class Stalls(Unlucky):
    def slip(self, view):
        return sum(range(10**12))  # It never lets another thread run.

class Crashes(Unlucky):
    def slip(self, view):
        os.kill(os.getpid(), signal.SIGSEGV)

class Hopeless:
    def choose(self, view):
        raise NotImplementedError

class Telltale(Unlucky):
    def slip(self, view):
        open("pid", "w").write(str(os.getpid()))
        return view.moves[0]
"""
ONE_TRICK = ("oh_hell", "--players", 3, "-o", "max_cards=1")


@pytest.fixture
def arena(command, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)

    def play(*words, status=0):
        result = command("arena", *words, "--json")
        assert result.exit_code == status, result.output
        return json.loads(result.stdout)

    return play


def test_a_better_bot_is_shown_ahead(arena, command):
    words = ("euchre", "--bots", "normal,random", "--matches", 23)
    results = arena(*words)
    normal, chance = (each["wins"] for each in results["bots"])
    assert (results["matches"], results["deals"]) == (24, 12)
    assert normal["mean"] + chance["mean"] == pytest.approx(1)
    assert normal["low"] > 0.5 > chance["high"]
    printed = command("arena", *words).stdout
    assert "normal wins more than random" in printed
    assert f"{normal['mean']:.1%}" in printed


def test_the_same_seed_gives_the_same_result_at_any_number_of_jobs(arena):
    words = (*ONE_TRICK, "--bots", "mine:Whimsical,mine:Seeded,easy", "--matches", 60)
    one, three, other = [
        arena(*words, "--jobs", j, "--seed", s) for j, s in [(1, 4), (3, 4), (1, 5)]
    ]
    assert one == three
    assert one["bots"] != other["bots"]


def test_mirrored_deals_cancel_the_luck_of_the_cards(arena):
    """These two play alike, so each deal gives them the same wins."""
    words = ("oh_hell", "--players", 4, "-o", "max_cards=2", "--bots", "mine:Whimsical,mine:Seeded")
    (lead,) = arena(*words, "--matches", 20)["leads"]
    assert (lead["wins"]["mean"], *lead["score"].values()) == (0, 0, 0, 0)


@pytest.mark.parametrize("game", ["pyramid", "the_mind"])
def test_without_rivals_each_bot_plays_the_same_deals_by_itself(arena, game):
    normal, chance = arena(game, "--bots", "normal,random", "--matches", 6)["bots"]
    assert normal["score"]["mean"] > chance["score"]["mean"]


@pytest.mark.parametrize(
    ("bot", "cause", "said"),
    [
        ("Raises", "raised", "return 1 / 0"),
        ("Quits", "raised", "I give up"),
        ("Cheats", "illegal", "bid 99"),
        ("Mumbles", "illegal", "7"),
        ("Stalls", "stalled", "in slip"),
        ("Crashes", "crashed", "in slip"),
    ],
)
def test_a_bots_failure_is_reported_and_can_be_repeated_and_the_run_goes_on(
    arena, bot, cause, said
):
    words = (*ONE_TRICK, "--bots", f"easy,mine:{bot}", "--matches", 24, "--move-seconds", 2)
    results = arena(*words, "--jobs", 1, "--seed", 1, status=1)
    (failure,) = results["failures"]
    assert (failure["bot"], failure["seat"], failure["cause"]) == (f"mine:{bot}", 0, cause)
    assert said in failure["traceback"]
    assert (results["finished"], results["deals"], results["deals_left_out"]) == (True, 7, 1)
    again = arena(*shlex.split(failure["command"])[2:], status=1)
    assert [(each["deal"], each["cause"]) for each in again["failures"]] == [
        (failure["deal"], cause)
    ]


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        ("mine:Hopeless", "raised in"),
        ("mine:Nobody", "has no attribute 'Nobody'"),
        ("yours:Bot", "No module named 'yours'"),
        ("os:getpid", "has no method choose"),
    ],
)
def test_a_bot_that_can_never_play_stops_the_run_early(arena, command, bot, said):
    result = command("arena", *ONE_TRICK, "--bots", f"easy,{bot}", "--matches", 10**9)
    assert result.exit_code == 1
    assert said in result.stdout
    assert "stopped before its end" in result.stdout


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("harts --bots easy", "hearts"),
        ("hearts --bots easy,nromal", "nromal"),
        ("hearts --bots easy,easy,easy,easy --players 3", "4 bots for 3 seats"),
        ("hearts --bots easy -o target_score=0", "target_score"),
        ("hearts --bots easy --effort nan", "effort"),
        ("hearts --bots easy --move-seconds 0", "--move-seconds"),
        ("hearts --bots easy --cluster nonsense://127.0.0.1:1", "No Dask scheduler"),
    ],
)
def test_what_cannot_work_is_refused_with_the_cause(command, words, said):
    result = command("arena", *words.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


def started(stack, *words, **how):
    source = {"PYTHONPATH": str(Path(tapete.__file__).parents[1])}
    command = [sys.executable, "-m", *map(str, words)]
    process = stack.enter_context(subprocess.Popen(command, env=os.environ | source, **how))
    stack.callback(process.kill)
    return process


def written(path):
    deadline = time.monotonic() + 90
    while not (path.exists() and path.read_text()):
        assert time.monotonic() < deadline, f"{path.name} never came"
        time.sleep(0.05)
    return path.read_text()


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_ctrl_c_reports_what_was_played_and_leaves_no_process(arena, tmp_path):
    words = (*ONE_TRICK, "--bots", "easy,mine:Telltale", "--matches", 10**9, "--jobs", 1)
    with ExitStack() as stack:
        heeding = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
        process = started(
            stack, "tapete", "arena", *words, "--json", stdout=subprocess.PIPE, **heeding
        )
        player = int(written(tmp_path / "pid"))
        process.send_signal(signal.SIGINT)
        results = json.loads(process.communicate(timeout=60)[0])
    assert (process.returncode, results["finished"], results["failures"]) == (130, False, [])
    with pytest.raises(ProcessLookupError):
        os.kill(player, 0)


def test_a_cluster_gives_the_same_result_and_is_sent_the_local_bot(
    arena, tmp_path_factory, only_in_full
):
    elsewhere = tmp_path_factory.mktemp("cluster")
    local = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
    common = (*local, "--scheduler-file", elsewhere / "scheduler.json")
    words = (*ONE_TRICK, "--bots", "mine:Whimsical,mine:Crashes", "--matches", 90)
    with ExitStack() as stack:
        started(stack, "distributed.cli.dask_scheduler", *common, "--port", 0, cwd=elsewhere)
        address = json.loads(written(elsewhere / "scheduler.json"))["address"]
        for _ in range(2):
            one_thread = ("--nthreads", 1, "--no-nanny")
            started(stack, "distributed.cli.dask_worker", *common, *one_thread, cwd=elsewhere)
        from distributed import Client

        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=90)
            remote = arena(*words, "--cluster", address, status=1)
            done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert min(done.values()) > 0
    here = arena(*words, status=1)
    assert [remote[part] for part in ("bots", "leads")] == [
        here[part] for part in ("bots", "leads")
    ]
    assert remote["deals_left_out"] == here["deals_left_out"] > 0
