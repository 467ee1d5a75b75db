"""What people may type as a name or a note."""

from __future__ import annotations

import unicodedata

from ..engine.errors import Refusal
from ..engine.text import Text
from .model import LONGEST_NOTE

LONGEST_NAME = 20

_JOINERS = "\u200c\u200d"  # Invisible, but part of emoji and of some scripts.


def clean_name(typed: str) -> str:
    name = _tidied(typed)
    if not name.strip(f"{_JOINERS} "):
        raise Refusal(Text("room.refusal.no_name"))
    if len(name) > LONGEST_NAME:
        raise Refusal(Text("room.refusal.long_name", n=LONGEST_NAME))
    if _is_odd(name):
        raise Refusal(Text("room.refusal.odd_name"))
    return name


def clean_note(typed: str) -> str:
    note = _tidied(typed)
    if len(note) > LONGEST_NOTE:
        raise Refusal(Text("sheet.refusal.long_note", n=LONGEST_NOTE))
    if _is_odd(note):
        raise Refusal(Text("sheet.refusal.odd_note"))
    return note


def _tidied(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def _is_odd(text: str) -> bool:
    return any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in _JOINERS for c in text)
