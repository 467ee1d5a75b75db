"""A game's options as they are typed: `-o target_score=50`."""

from __future__ import annotations

import re

from ..engine.errors import Refusal
from ..engine.text import Text

_NUMBER = r"-?[0-9]{1,12}"


def options_in(written: list[str] | None) -> dict[str, object]:
    """
    >>> options_in(["nobs=False", "stacks=50,80", "joker_value=-5", "deck_size=auto"])
    {'nobs': False, 'stacks': [50, 80], 'joker_value': -5, 'deck_size': 'auto'}
    """
    options = {}
    for each in written or []:
        name, _, value = each.partition("=")
        if not value:
            raise Refusal(Text("referee.refusal.bad_option", word=each[:40]))
        options[name] = _value(value)
    return options


def _value(written: str) -> object:
    if re.fullmatch(_NUMBER, written):
        return int(written)
    if re.fullmatch(f"{_NUMBER}(,{_NUMBER})+", written):
        return [int(each) for each in written.split(",")]
    return {"true": True, "false": False}.get(written.lower(), written)
