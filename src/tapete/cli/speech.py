"""What the commands share: the user's language, and how things are said."""

from __future__ import annotations

import json
import locale
import os
import re
import sys
from enum import StrEnum
from typing import Annotated, NoReturn

import typer

from ..engine.text import Text
from ..engine.wording import Reader

INTERRUPTED = 130  # The exit status after Ctrl-C.


class Language(StrEnum):
    es = "es"
    en = "en"


class Failure(typer.Exit):
    """A command has stopped, and has said why."""

    def __init__(self, reader: Reader, reason: Text, status: int) -> None:
        super().__init__(status)
        self.reader, self.reason = reader, reason


def system_language() -> str:
    named = map(os.environ.get, ("TAPETE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, named), None) or locale.getlocale()[0] or ""
    return "es" if re.match(r"(es|spanish)(?![a-z])", name, re.IGNORECASE) else "en"


def system_reader() -> Reader:
    """For help and usage errors, which come before `--lang` has been parsed."""
    asked = re.search(r"(?<!\S)--lang[ =](es|en)(?!\S)", " ".join(sys.argv[1:]))
    return Reader(asked[1] if asked else system_language())


def say(key: str) -> str:
    """A line of help."""
    return system_reader().plain(Text(key))


LanguageOption = Annotated[Language | None, typer.Option("--lang", help=say("cli.help.lang"))]
JsonOption = Annotated[bool, typer.Option("--json", help=say("cli.help.json"))]


def reader_for(language: Language | None) -> Reader:
    return Reader(language.value) if language else system_reader()


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def printable(reader: Reader, text: Text) -> str:
    """What the user typed may be quoted, so control characters are made harmless."""
    return "".join(c if c.isprintable() else "?" for c in reader.plain(text))


def fail(reader: Reader, reason: Text, status: int) -> NoReturn:
    print(printable(reader, reason), file=sys.stderr)
    raise Failure(reader, reason, status)
