"""The public surface is what docs/library.md lists: no less, and no more."""

import inspect
import pydoc
import subprocess
import sys
from pathlib import Path

import pytest

import tapete
from tapete.engine import events
from tapete.remote.connection import Connection
from tapete.remote.line import Line
from tests.engine.manual import examples, quoted, rows, sections
from tests.tables import play

PAGE = sections("library.md")
ON_THE_PATH = str(Path(tapete.__file__).parents[1])


def a_match():
    return play(tapete.new("oh_hell", 3, seed=1, dealer=2), "bid 1")


SPECIMENS = {
    "Functions": lambda: tapete,
    "A bot": lambda: tapete.bot("easy"),
    "A connection": lambda: Connection(Line("http://127.0.0.1/r/LUNA"), "Robo", lambda: None),
    "`Match`": a_match,
    "`View`": lambda: a_match().view(0),
    "`Offer`": lambda: a_match().moves(1),
    "`Move`": lambda: tapete.Move.parse("play 8h c"),
    "`Card`": lambda: tapete.Card.parse("Qs"),
    "`Cards`": lambda: tapete.Cards.parse("Qs"),
    "`Suit`": lambda: tapete.Suit.parse("s"),
    "A catalogue entry": lambda: tapete.games()["hearts"],
    "An option": lambda: tapete.games()["hearts"].options["target_score"],
}
# Their `dir` has more than is public.
RECORDS = {"A bot", "A catalogue entry", "An option"}


def listed(section):
    """Each name, with its parameters as the page writes them, if it has any."""
    written = [each for row in rows(PAGE[section], "Name") for each in quoted(row[0])]
    parts = [each.partition("(") for each in written]
    return {name: bracket + rest for name, bracket, rest in parts}


def signature(function):
    found = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in found.parameters.values()]
    return str(inspect.Signature(bare))


def test_every_table_of_names_is_checked():
    assert {title for title, text in PAGE.items() if rows(text, "Name")} <= set(SPECIMENS)


@pytest.mark.parametrize("section", SPECIMENS)
def test_the_names_and_signatures_are_the_documented_ones(section):
    thing, names = SPECIMENS[section](), listed(section)
    for name, parameters in names.items():
        member = getattr(thing, name)
        assert (signature(member) if inspect.isroutine(member) else "") == parameters, name
    if section not in RECORDS:
        assert {name for name in dir(thing) if not name.startswith("_")} == set(names)


@pytest.mark.parametrize("section", sorted(SPECIMENS.keys() - {"A catalogue entry"}))
def test_help_explains_every_name_in_either_build(section):
    thing = SPECIMENS[section]()
    owner = thing if thing is tapete else type(thing)
    assert owner.__doc__
    page = pydoc.render_doc(owner, renderer=pydoc.plaintext)
    for name, parameters in listed(section).items():
        doc = getattr(owner, name).__doc__ if hasattr(owner, name) else None
        if parameters or thing is tapete:
            assert doc, name
        if doc and not doc.startswith("Alias for field"):
            assert inspect.ismodule(getattr(thing, name)) or doc.splitlines()[0] in page, name
        else:
            assert name in owner.__doc__.replace(",", " ").replace(":", " ").split(), name


def test_the_kinds_and_fields_of_events_are_the_documented_ones():
    documented = {quoted(row[0])[0]: set(quoted(row[1])) for row in rows(PAGE["Events"], "Kind")}
    assert {kind.kind for kind in events.Event.__subclasses__()} == set(documented)
    regicide = tapete.new("regicide", 1, seed=1)
    regicide.play(0, regicide.moves(0)[0])
    regicide.undo()
    met = [*regicide.view(0).history, *a_match().view(0).history]
    met += tapete.new("president", seed=1).view(0).history
    assert {event.kind: set(dir(event)) - {"kind"} for event in met} == documented
    for event in met:
        assert isinstance(event, tapete.Event)
        assert event.pack()[0] == event.kind
        for field in documented[event.kind]:
            assert f"{field}={getattr(event, field)!r}" in repr(event)


def test_a_bot_cannot_change_the_facts_of_a_shared_event():
    match = a_match()
    before = match.dumps()
    match.view(1).history[-1].facts.clear()
    assert match.view(2).history[-1].facts == {"who": 0, "n": 1}
    assert match.dumps() == before


def test_the_examples_run(capsys):
    names = {}
    for example in examples("library.md") + examples("games.md"):
        exec(example, names)
    assert capsys.readouterr().out == f"{names['match'].scores}\n"
    assert len(names["cards_played"](names["match"].view(0))) == 51
    assert (names["bids"], names["trick"]) == ([], ())


def test_what_a_user_meets_has_a_readable_repr():
    match = a_match()
    view = match.view(1)
    with pytest.raises(tapete.IllegalMove) as refused:
        match.play(0, "bid 0")
    assert repr(refused.value) == f"IllegalMove({str(refused.value)!r})"
    assert repr(match) == "<Match of oh_hell, round 1, waiting for [1], scores [0, 0, 0]>"
    assert repr(view) == f"<View of oh_hell for seat 1, round 1, holding {view.hand[0]}>"
    assert repr(match.view(None)) == "<View of oh_hell for a spectator, round 1>"
    assert repr([view.moves, match.moves(0)]) == "[<2 moves: bid 0, bid 1>, <no moves>]"
    assert repr(view.history[-2]) == "<played: seat=0, move=bid 1>"
    assert repr([view.variables["phase"], view.moves[0].cards]) == "['bidding', <no cards>]"
    bot = tapete.bot("hard", seed="a", effort=0.5)
    assert eval(repr(bot)) == bot


@pytest.mark.parametrize("first", ["tapete", "tapete.games.hearts.rules", "tapete.engine.errors"])
def test_importing_is_lazy_and_games_stays_a_function(first):
    program = f"""
import sys
sys.path.insert(0, sys.argv[1])
import {first}
print(*sorted(name for name in sys.modules if name.startswith("tapete")))
from tapete.games.pyramid import LISTING
assert tapete.games.__name__ == "games" and tapete.new(LISTING.id).players == 1
"""
    command = [sys.executable, "-c", program, ON_THE_PATH]
    loaded = subprocess.check_output(command, text=True, timeout=60).split()
    assert first != "tapete" or loaded == ["tapete", "tapete.games"]
