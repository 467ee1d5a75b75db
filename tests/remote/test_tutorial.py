"""docs/tutorial.md, followed as it is written."""

import json
import re
import shlex
import subprocess
import sys
import time

import pytest

from tests.hosts import PROJECT

PAGE = (PROJECT / "docs" / "tutorial.md").read_text("utf-8")
ALONE, FIRST_ARENA, SECOND_ARENA, SITTING = re.findall(r"```sh\n(.*)\n```", PAGE)


@pytest.fixture
def start(tmp_path):
    for name, code in re.findall(r"as `(\w+\.py)`:\n\n```python\n(.*?)```", PAGE, re.DOTALL):
        (tmp_path / name).write_text(code, "utf-8")
    started = []

    def start(command):
        program, *arguments = shlex.split(command)
        python = [sys.executable, *(["-m", program] if program == "tapete" else [])]
        options = {"cwd": tmp_path, "stdout": subprocess.PIPE, "text": True}
        started.append(subprocess.Popen([*python, *arguments], **options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def output_of(process):
    output, _ = process.communicate(timeout=240)
    assert process.returncode == 0
    return output


SCORES_AND_WINNERS = r"\((\d+, ){3}\d+\) \[\d(, \d)*\]\n"


def test_ten_lines_play_a_match(start):
    assert re.fullmatch(SCORES_AND_WINNERS, output_of(start(ALONE)))


def test_the_first_bot_loses_to_easy_and_the_second_beats_it(start, only_in_full):
    first, second = (
        json.loads(output_of(start(f"{command} --json --jobs 1")))["leads"][0]["wins"]
        for command in (FIRST_ARENA, SECOND_ARENA)
    )
    assert first["high"] < 0 < second["low"]


def test_it_sits_at_a_table_and_leaves_when_it_ends(start, room):
    sitting = start(re.sub(r"http\S+", room.link, SITTING))
    while not room.names():
        assert sitting.poll() is None
        time.sleep(0.1)
    room.deal("hearts", ["easy"] * 3, target_score=20)
    assert re.fullmatch(SCORES_AND_WINNERS, output_of(sitting))
    assert "Careful" not in room.names()
