"""Checks what callers pass in, so that the pure and the compiled engine answer alike."""

from __future__ import annotations

import operator
from typing import Any


def as_int(value: Any) -> Any:
    """NumPy's integers, which are not `int`s, as `int`s. Anything else comes back unchanged."""
    if value is None or isinstance(value, bool | str):
        return value
    try:
        return operator.index(value)
    except TypeError:
        return value


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    """A mistake in a program, which no player can make: it is not translated."""
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def read_seed(seed: object) -> int | str | None:
    """Any other object would be read by its `str`, which can differ from run to run."""
    plain = as_int(seed)
    if plain is None or isinstance(plain, int | str):
        return plain
    raise wrong_type("seed", "a whole number or a string", seed)
