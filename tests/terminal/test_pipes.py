"""`tapete play` with its input from a pipe."""

import io
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import tapete
from tapete.cli.app import app
from tapete.terminal import saves
from tapete.terminal.pen import Pen
from tapete.terminal.playing import play_out
from tapete.terminal.transcript import Transcript
from tests.terminal.seats import advice, seated

PROGRAM = [sys.executable, "-m", "tapete", "play"]
SAMPLES = Path(__file__).parents[1] / "samples" / "matches" / "format-1"


def play(*words, typed=""):
    words = ["play", *map(str, words)]
    return CliRunner().invoke(app, words, input=typed, catch_exceptions=False)


def resume_words(output):
    words = shlex.split(output.splitlines()[-1])
    return words[words.index("play") + 1 :]


def saved(result):
    words = resume_words(result.stdout)
    return Path(words[words.index("--resume") + 1])


class BotAtTheKeys(io.StringIO):
    def __init__(self, sitting):
        super().__init__()
        self.sitting = sitting

    def readline(self, size=-1):
        return f"{advice(self.sitting) or 'wait'}\n"


def shortest(listing):
    """The options that end a match soonest."""
    lengths = ("target_score", "holes", "time_limit_minutes")
    options = [option for option in listing.options.values() if option.name in lengths]
    return {o.name: min(n for n in o.choices if isinstance(n, int) and n) for o in options}


@pytest.mark.parametrize("game", tapete.games())
def test_every_game_is_played_to_its_end(game, monkeypatch, capsys):
    listing = tapete.games()[game]
    sitting = seated(game, listing.players[0], options=shortest(listing))
    monkeypatch.setattr(sys, "stdin", BotAtTheKeys(sitting))
    play_out(sitting, "es" if listing.chapter % 2 else "en")
    lines = capsys.readouterr().out.splitlines()
    assert sitting.match.over
    assert max(map(len, lines)) <= 80 and not any("\x1b" in line for line in lines)
    if sitting.scene.keeps_score:
        headings = [line for line in lines if line.endswith(("Points  Total", "Puntos  Total"))]
        assert len(headings) == sitting.match.rounds


def test_a_finished_trick_and_a_rounds_items_are_shown():
    output = play("hearts", "--seed", 1, "-o", "target_score=1", typed="1\n" * 16).stdout
    tricks = [line for line in output.splitlines() if line.startswith("  Trick")]
    assert sum(line.count("[") == 4 for line in tricks) == 13
    assert "(+13)" in output and "saved" not in output


def test_a_script_is_repeatable_and_a_resumed_match_goes_on_as_it_would_have():
    whole = saved(play("spades", "--seed", 5, "--level", "easy", typed="1\n" * 9))
    first = play("picas", "--seed", 5, "--level", "fácil", "--lang", "es", typed="1\n" * 4)
    assert resume_words(first.stdout)[-4:] == ["--level", "easy", "--lang", "es"]
    second = saved(play(*resume_words(first.stdout), typed="1\n" * 5))
    assert len({whole, saved(first), second}) == 3
    one, other = (tapete.loads(file.read_text()).view(0) for file in (whole, second))
    assert one.to_dict() == other.to_dict() and one.history == other.history


def test_only_a_new_match_is_introduced():
    first = play("hearts", "--lang", "en")
    assert "Type a number" in first.stdout
    assert "Type a number" not in play(*resume_words(first.stdout)).stdout


def test_the_seed_is_the_librarys():
    match = tapete.loads(saved(play("klondike", "--seed", 7, typed="quit\n")).read_text())
    assert match.view(0).zones == tapete.new("klondike", seed=7).view(0).zones


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json"))[::4], ids=lambda path: path.stem)
def test_the_librarys_saves_are_resumed_and_left_as_they_are(sample):
    before = sample.read_bytes()
    result = play("--resume", sample, typed="scores\nlog\nrules\nhelp\n")
    assert result.exit_code == 0 and sample.read_bytes() == before
    assert max(map(len, result.stdout.splitlines()[:-1])) <= 80


def test_waiting_lets_virtual_time_pass():
    result = play("the_mind", "--players", 2, "--seed", 1, typed="ready\nwait 0.4\nwait 0.1\n")
    early = play("the_mind", "--players", 2, "--seed", 1, typed="ready\n")
    times = [tapete.loads(saved(each).read_text()).view(0).now for each in (early, result)]
    assert times[1] - times[0] == 500


def test_a_script_that_never_moves_is_stopped():
    result = play("hearts", typed="nonsense\n" * 1000)
    assert result.exit_code == 1 and "200 lines" in result.stderr and saved(result).is_file()


def test_an_overlong_line_is_one_refusal():
    result = play("klondike", typed="x" * 202 + "draw\n")
    assert "too long" in result.stdout and "You draw" not in result.stdout


def test_a_save_never_replaces_another(tmp_path, monkeypatch):
    match = tapete.new("hearts")
    (tmp_path / "hearts-1.json").write_text("mine")
    assert saves.save(match, tmp_path).name == "hearts-2.json"

    def no_links(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", no_links)
    assert saves.save(match, tmp_path).read_text() == match.dumps()
    assert [len(file.read_text()) > 4 for file in sorted(tmp_path.iterdir())] == [0, 1, 1]


def test_a_data_folder_that_cannot_be_written_does_not_lose_the_match(tmp_path, monkeypatch):
    (tmp_path / "saves").write_text("in the way")
    monkeypatch.chdir(tmp_path)
    assert saved(play("hearts")) == tmp_path / "hearts-1.json"


def test_a_move_that_is_cut_short_is_taken_back(monkeypatch):
    sitting = seated("klondike")
    before = sitting.match.dumps()

    def interrupted():
        sitting.match.play(0, "draw")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sitting._step(interrupted)
    assert sitting.match.dumps() == before


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda text: text[:200], "not valid JSON"),
        (lambda text: text.replace('"players":4', '"players":3'), "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"format": 99}), "newer Tapete"),
        (lambda text: "[]", "not a match"),
    ],
)
def test_a_spoilt_save_is_refused(tmp_path, spoil, said):
    file = tmp_path / "save.json"
    file.write_text(spoil(tapete.new("hearts").dumps()))
    result = play("--resume", file)
    assert (result.exit_code, result.stdout) == (2, "") and said in result.stderr


def test_on_a_terminal_a_script_leaves_no_peek_behind():
    sitting, out = seated("cabo"), io.StringIO()
    Transcript(sitting, Pen("en"), io.StringIO("1 2\ndone\n"), out, 80, wipes=True).run()
    screens = out.getvalue().split("\x1b[2J")
    assert "\x1b[?1049h" in screens[0] and screens[-1].endswith("\x1b[?1049l")
    assert "1*" in screens[-2] and "1[░░]" in screens[-1].partition("Your cards")[2]


def test_a_console_without_unicode_gets_letters_for_suits():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    words = [*PROGRAM, "cribbage", "--lang", "es", "--seed", "1"]
    typed = b"\xff\xfe\nayuda\nreglas\n1 2\n"
    done = subprocess.run(words, input=typed, env=environment, capture_output=True, timeout=60)
    table = done.stdout.decode("ascii").partition("> ayuda")[2]
    assert (done.returncode, done.stderr) == (0, b"")
    assert "[##]" in table and "??" not in table and "numero" in table


def test_a_closed_pipe_ends_it_quietly_and_saves():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as closed:
        done = subprocess.run(
            [*PROGRAM, "hearts"], input=b"1\n", stdout=closed, stderr=subprocess.PIPE, timeout=60
        )
    assert done.returncode == 1 and done.stderr.decode().count("\n") == 3
    assert Path(resume_words(done.stderr.decode())[2]).is_file()
