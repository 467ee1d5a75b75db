"""The real program, on a pseudo-terminal that an emulator reads."""

import os
import re
import select
import signal
import subprocess
import sys
import time

import pyte
import pytest

import tapete

termios = pytest.importorskip("termios")


class Terminal:
    def __init__(self, *words, **variables):
        self.keys, self.device = os.openpty()
        termios.tcsetwinsize(self.device, (24, 80))
        self.modes = termios.tcgetattr(self.device)
        self.screen, self.output = pyte.HistoryScreen(80, 24), b""
        self._stream = pyte.ByteStream(self.screen)
        environment = os.environ | {"TERM": "xterm", "PYTHONUTF8": "1"} | variables
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.device)
        command = [sys.executable, "-m", "tapete", "play", *words]
        self.process = subprocess.Popen(command, env=environment, start_new_session=True, **streams)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keys), os.close(self.device)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def press(self, keys, until):
        os.write(self.keys, keys.encode())
        deadline = time.monotonic() + 60
        while until not in self.text:
            assert time.monotonic() < deadline, self.text
            if select.select([self.keys], [], [], 0.2)[0]:
                data = os.read(self.keys, 65536)
                self.output += data
                self._stream.feed(data)

    def ends_as_it_began(self, status):
        assert self.process.wait(60) == status
        assert termios.tcgetattr(self.device) == self.modes
        assert self.output.rindex(b"\x1b[?1049l") > self.output.rindex(b"\x1b[?1049h")


def test_a_peek_leaves_the_screen_and_ctrl_c_saves(tmp_path):
    match = tapete.new("cabo", 2, seed=3)
    match.play(0, "look 1 2")
    card = match.view(0).zone("row", 0)[0]
    face = card.name[0].replace("T", "10") + dict(zip("cdhs", "♣♦♥♠", strict=True))[card.name[1]]
    with Terminal("cabo", "--players", "2", "--seed", "3", NO_COLOR="1") as terminal:
        terminal.press("", until="Enter: go on")
        terminal.press("\r1 2\r", until=face)
        terminal.press("\r", until="from the stock")
        assert face not in terminal.text and not terminal.screen.history.top
        terminal.press("\x03", until="The match is saved")
        terminal.ends_as_it_began(130)
        assert not re.search(rb"\x1b\[[\d;]*\b[349]\d\b[\d;]*m", terminal.output)
    assert tapete.loads((tmp_path / "saves" / "cabo-1.json").read_text()).game == "cabo"


def test_time_runs_by_itself_space_slaps_and_a_signal_saves(tmp_path):
    with Terminal("ratscrew", "--players", "2", "--seed", "2", "--lang", "es") as terminal:
        terminal.press("", until="Enter: seguir")
        terminal.press("\r\r", until="Canela voltea")
        terminal.press(" ", until="en falso")
        terminal.process.send_signal(signal.SIGTERM)
        terminal.press("", until="La partida está guardada")
        terminal.ends_as_it_began(130)
        assert re.search(rb"\x1b\[[\d;]*\b3\d\b[\d;]*m", terminal.output)
    assert (tmp_path / "saves" / "ratscrew-1.json").is_file()
