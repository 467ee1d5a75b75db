"""Plays through the page. A bot says what to play, and the phone taps it."""

import json
import sqlite3
import time
from contextlib import closing

from playwright.sync_api import TimeoutError

import tapete

OVERLAPS = """(selectors) => {
  const [one, other] = selectors.map((each) => [...document.querySelectorAll(each)]);
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const box = (element) => element.getBoundingClientRect();
  return one.filter((a) => other.some((b) => meet(box(a), box(b)))).length;
}"""


def stored_match(server, code):
    """The match as it is on disk. The tests peek at it only to choose good moves."""
    with closing(sqlite3.connect(server.folder / "tapete.sqlite3")) as database:
        query = "SELECT seq, snapshot FROM rooms WHERE code = ?"
        seq, snapshot = database.execute(query, [code]).fetchone()
    return seq, tapete.loads(json.dumps(json.loads(snapshot)["match"]))


def choose(phone, label, choice):
    with phone.page.expect_response("**/setup"):
        phone.page.get_by_label(label).select_option(label=choice)


def take_a_turn(phone, server, level):
    """Put the scores away or make a move, if there is either to do. Returns the state."""
    state = phone.settled_state()
    if phone.sheet() == "round":
        phone.press(phone.page.locator("[data-sheet=round] .primary"))
    elif phone.sheet() == "stuck":
        phone.press(phone.page.locator("[data-sheet=stuck] .close"))
    elif state["seat"] in state["view"]["waiting"]:
        seq, match = stored_match(server, state["code"])
        view = match.view(state["seat"])
        move = tapete.bot(level, seed=seq).choose(view)
        # Others may have moved since the screen was read.
        same_choice = len(match.waiting) > 1 and view.moves.to_list() == state["view"]["offers"]
        if move is not None and (seq == state["seq"] or same_choice):
            make(phone, str(move), state)
    else:
        time.sleep(0.02)
    return state


def make(phone, move, state):
    """A timer or a bot may get in first, which is no fault if the table has indeed moved on."""
    try:
        answer = phone.make(move, state)
        assert answer.ok, answer.text()
    except (AssertionError, TimeoutError):
        if phone.state()["seq"] == state["seq"]:
            raise
        phone.page.reload()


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
