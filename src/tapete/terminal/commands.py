"""What a player can type that is not a move. Both languages are always read."""

from __future__ import annotations

from enum import StrEnum, auto
from functools import cache

from ..engine.text import Text
from ..engine.wording import LANGUAGES, Reader
from ..referee.tokens import folded


class Command(StrEnum):
    HELP = auto()
    HINT = auto()
    RULES = auto()
    SCORES = auto()
    LOG = auto()
    CANCEL = auto()
    WAIT = auto()
    SKIP = auto()
    UNDO = auto()
    FINISH = auto()
    QUIT = auto()


def names_of(command: Command, reader: Reader) -> list[str]:
    return reader.plain(Text(f"terminal.command.{command}.names")).split(", ")


@cache
def commands_by_name() -> dict[str, Command]:
    return {
        folded(name): command
        for language in LANGUAGES
        for command in Command
        for name in names_of(command, Reader(language))
    }


def means_yes(word: str) -> bool:
    return any(word in Reader(each).plain(Text("terminal.yes")).split(", ") for each in LANGUAGES)
