"""Plays through the page. A bot says what to play, and the phone taps it."""

import json
import sqlite3
import time
from contextlib import closing

import tapete


def stored_match(server, code):
    """The match as it is on disk. The tests peek at it only to choose good moves."""
    with closing(sqlite3.connect(server.folder / "tapete.sqlite3")) as database:
        query = "SELECT seq, snapshot FROM rooms WHERE code = ?"
        seq, snapshot = database.execute(query, [code]).fetchone()
    return seq, tapete.loads(json.dumps(json.loads(snapshot)["match"]))


def take_a_turn(phone, server, level):
    """Put the scores away or make a move, if there is either to do. Returns the state."""
    state = phone.settled_state()
    if phone.sheet() == "round":
        phone.press(phone.page.locator("[data-sheet=round] .primary"))
    elif state["seat"] in state["view"]["waiting"]:
        seq, match = stored_match(server, state["code"])
        move = tapete.bot(level, seed=seq).choose(match.view(state["seat"]))
        if move is not None and (seq == state["seq"] or len(match.waiting) > 1):
            answer = phone.make(str(move), state)
            assert answer.ok or answer.json()["key"] == "room.refusal.stale", answer.text()
    else:
        time.sleep(0.02)
    return state


def play_until(phones, server, done, level="normal", seconds=400):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        for phone in phones:
            state = take_a_turn(phone, server, level)
            if done(state["view"]):
                return state
    raise AssertionError(f"play did not get there: {state['view']}")


def is_over(view):
    return view["over"]
