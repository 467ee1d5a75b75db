"""Each game's moves, zones, variables and announcements are what docs/games.md lists."""

import ast
import random
import re
from enum import Enum
from functools import partial
from importlib import import_module
from pathlib import Path
from types import UnionType
from typing import NewType, Union, get_args, get_origin

import pytest

import tapete
from tapete.engine.hosting import Hosted
from tapete.engine.moves import Verb
from tapete.engine.wording import catalogue
from tapete.engine.zones import EVERYONE, NOBODY
from tapete.mechanics.trick_game import TrickGame
from tests.engine.manual import quoted, rows, sections
from tests.tables import random_step

GAMES = tapete.games()
PACKAGE = Path(tapete.__file__).parent
SECTIONS = [
    (quoted(re.search(r"Ids?: [^.]*", text)[0]), text) for text in sections("games.md").values()
]
Seat = NewType("Seat", int)

each_game = pytest.mark.parametrize("game", GAMES)


def page_of(game):
    return "".join(text for ids, text in SECTIONS if game in ids)


def table(game, heading):
    """Each name in the first column, with its whole row."""
    return {name: row for row in rows(page_of(game), heading) for name in quoted(row[0])}


def test_the_page_has_every_game_and_no_other():
    assert {game for ids, _ in SECTIONS for game in ids} == set(GAMES)


@each_game
def test_the_verbs(game):
    rules = vars(import_module(f"tapete.games.{game}.rules")).values()
    written = {tapete.Move.parse(notation).verb for notation in table(game, "Moves")}
    assert written == {verb.name for verb in rules if isinstance(verb, Verb)}


@each_game
def test_the_zones(game):
    def described(zone):
        seen_by = {EVERYONE: "all", NOBODY: "nobody"}.get(zone.audience, "owner")
        return [f"top {zone.depth}" if zone.depth else seen_by, "yes" if zone.ordered else "no"]

    written = {re.sub("<.*>", "", name): row[1:3] for name, row in table(game, "Zone").items()}
    real = {re.sub(":.*", ":", z.name): described(z) for z in tapete.new(game)._game.zones}
    assert {"stock": ["nobody", "yes"], **written} == real


@each_game
def test_the_variables(game):
    written, rules = table(game, "Variable"), GAMES[game].rules
    assert set(written) == {*rules.public, *rules.private}
    assert {name for name, row in written.items() if "(own)" in row[0]} == set(rules.private)
    words = {frozenset(re.findall(r'`"(\w+)"`', row[2])) for row in written.values()}
    enums = [record for record in rules.records if issubclass(record, Enum)]
    assert words - {frozenset()} == {frozenset(enum) for enum in enums}
    for record in set(rules.records) - set(enums):
        shape = f"`{record.__name__}({', '.join(record._fields)})`"
        assert record.__name__ == "Entry" or shape in page_of(game)


def announced_in_the_source(game):
    """A pattern for each key that the rules write, and the facts that calls give with it.

    Some keys reach `announce` through a variable. Those may have the facts of any such call.
    """
    paths = [PACKAGE / "games" / game / "rules.py"]
    if issubclass(GAMES[game].rules, TrickGame):
        paths.append(PACKAGE / "mechanics" / "trick_game.py")
    trees = [ast.parse(path.read_text("utf-8")) for path in paths]
    direct, indirect = {}, []
    for node in (node for tree in trees for node in ast.walk(tree)):
        name = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
        if name in ("self.announce", "self.announce_of"):
            facts = {each.arg for each in node.keywords} if name == "self.announce" else {"who"}
            patterns = list(keys_in(node.args[-1], game))
            for pattern in patterns:
                direct.setdefault(pattern, []).append(facts)
            indirect += [] if patterns else [facts]
    return {key: direct.get(key, indirect) for tree in trees for key in keys_in(tree, game)}


def keys_in(node, game):
    if isinstance(node, ast.Constant | ast.JoinedStr):
        parts = getattr(node, "values", [node])
        pattern = "".join(part.value if is_text(part) else r"\w+" for part in parts)
        if re.match(rf"({game}|trick)\.(?!refusal)", pattern):
            yield pattern
    elif not (isinstance(node, ast.Call) and ast.unparse(node.func) == "Text"):
        for child in ast.iter_child_nodes(node):
            yield from keys_in(child, game)


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


@each_game
def test_the_announcements(game):
    written, source = table(game, "Announcement"), announced_in_the_source(game)
    for pattern in source:
        assert any(re.fullmatch(pattern, key) for key in written), pattern
    for key, row in written.items():
        assert key in catalogue("en") or key in catalogue("en", game)
        calls = [f for pattern, each in source.items() if re.fullmatch(pattern, key) for f in each]
        assert set(quoted(row[1])) in calls, key


def conforms(value, hint, players):
    if get_origin(hint) in (Union, UnionType):
        return any(conforms(value, each, players) for each in get_args(hint))
    if get_origin(hint) is tuple:
        return type(value) is tuple and all(conforms(v, get_args(hint)[0], players) for v in value)
    if hint is Seat:
        return type(value) is int and value in range(players)
    return isinstance(value, str) if hint is str else type(value) is hint


@each_game
def test_play_gives_the_documented_types_and_facts(game, amount):
    names = {"Seat": Seat, "Card": tapete.Card, "Cards": tapete.Cards, "Suit": tapete.Suit}
    names |= {record.__name__: record for record in GAMES[game].rules.records}
    hints = {
        name: eval(quoted(row[1])[0].replace("\\", ""), names)
        for name, row in table(game, "Variable").items()
    }
    announcements, luck = table(game, "Announcement"), random.Random(1)
    hosted = Hosted(tapete.new(game, seed=0))
    for step in range(amount(120, 1000)):
        if hosted.match.over:
            hosted = Hosted(tapete.new(game, seed=step))
        match = hosted.match
        for event in hosted.record(partial(random_step, match, luck), []).events:
            if event.kind == "announced":
                assert set(event.facts) == set(quoted(announcements[event.key][1])), event
        for name, value in match.view(0).variables.items():
            assert conforms(value, hints[name], match.players), (name, value)
