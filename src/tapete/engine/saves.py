"""Reads a saved match back. `docs/saves.md` describes the format."""

from __future__ import annotations

import json
from typing import Any, Final

from .cards import NO_CARDS
from .chance import KEY_BYTES, KeyedChance
from .errors import Refusal
from .events import unpack_event
from .game import AnyGame
from .history import History
from .inputs import wrong_type
from .match import FORMAT, Match, checksum
from .memory import Memory
from .position import unpack_position
from .text import Text

_SIGNS_OF_DAMAGE: Final = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    OverflowError,
    RecursionError,
)


def read_save(text: object) -> dict[str, Any]:
    """The data of a save in a format that this version knows.

    A checksum is checked if there is one. A host's snapshots have none: its store keeps them whole.
    """
    if not isinstance(text, str | bytes | bytearray):
        raise wrong_type("a save", "the text that `dumps` returned", text)
    try:
        # Given bytes, `json` tells UTF-8 from UTF-16 and skips a byte order mark by itself.
        data = json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError) as error:
        raise Refusal(Text("refusal.save_not_json", detail=str(error))) from error
    if not isinstance(data, dict) or data.get("tapete") != "match":
        raise Refusal(Text("refusal.not_a_save"))
    version = data.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise Refusal(Text("refusal.save_too_new", found=version, known=FORMAT))
    if type(version) is not int or version != FORMAT:
        raise damaged(f"format {version!r}")
    if "checksum" in data and data.pop("checksum") != checksum(data):
        raise damaged("its contents do not match its checksum")
    return data


def damaged(detail: str) -> Refusal:
    return Refusal(Text("refusal.save_damaged", detail=detail))


def unpack_match(rules: Any, options: object, data: dict[str, Any]) -> Match:
    try:
        match = _unpack(rules(data["players"], options), data)
        for seat in range(match.players):
            match.view(seat)
        match.dumps()  # What could not be saved again has some value of the wrong kind.
    except KeyError as error:
        raise damaged(f"{error} is missing or unknown") from error
    except _SIGNS_OF_DAMAGE as error:
        raise damaged(str(error)) from error
    return match


def _unpack(game: AnyGame, data: dict[str, Any]) -> Match:
    position = data["position"]
    position["variables"].setdefault("called_off", False)
    for name in game.variable_names():
        if name not in position["variables"]:
            raise KeyError(name)
    # Each step back is tried now, so that a damaged one cannot spoil the match later.
    earlier = game.blank()
    for table in (game, earlier):
        unpack_position(table, position)
    _check(game)
    for step in reversed(data["undoable"]):
        unpack_position(earlier, step)
        _check(earlier)
    history = History(game, [unpack_event(event) for event in data["history"]])
    if len(data["memories"]) != len(history.viewers()):
        raise ValueError("its memories do not fit the number of players")
    for seat, memory in zip(history.viewers(), data["memories"], strict=True):
        history.recall(seat, _checked(Memory.unpack(memory, game), game))
    chance = data["chance"]
    key = bytes.fromhex(chance["key"])
    if len(key) != KEY_BYTES:
        raise ValueError("the key has the wrong length")
    for count in (chance["stream"], chance["used"]):
        if type(count) is not int or not 0 <= count < 2**32:
            raise ValueError("its place in the shuffles is not a count")
    keyed = KeyedChance(key, chance["stream"], chance["used"])
    return Match(game, keyed, history, list(data["undoable"]), bool(data["assisted"]))


def _checked(memory: Memory, game: AnyGame) -> Memory:
    for zone in game.zones:
        if not zone.cards <= memory.possible(zone.name):
            raise ValueError(f"a memory of {zone.name} rules out its cards")
    return memory


def _check(game: AnyGame) -> None:
    cards = NO_CARDS
    for zone in game.zones:
        cards = cards + zone.cards
    if cards != game.deck:
        raise ValueError("its cards are not the game's deck")
    seats = range(game.players)
    if len(game.totals) != game.players or any(
        s not in seats for s in (game.dealer, *game.waiting)
    ):
        raise ValueError("its seats do not fit the number of players")
    if game.in_round and not (game.waiting or game.timers):
        raise ValueError("nobody can move")
