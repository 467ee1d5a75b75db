"""What the two kinds of environment share."""

from __future__ import annotations

import warnings
from typing import Any

import numpy as np
from gymnasium import spaces

from ..engine.inputs import as_int, wrong_type
from ..engine.match import Match
from .coding import Coding
from .episode import Episode
from .terms import Terms


class Environment:
    """`action_names` names each action. `observation_parts` has a slice for each named part."""

    def __init__(self, terms: Terms, render_mode: str | None) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be 'ansi' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self._terms = terms
        self._coding = Coding(terms.game, terms.players, terms.options)
        self._dealt: Episode | None = None
        self.action_names = self._coding.vocabulary.names
        self.observation_parts = dict(self._coding.observer.parts)

    @property
    def match(self) -> Match:
        """A copy of the match as it stands, hidden cards and all."""
        return self._episode.match.copy()

    @property
    def _episode(self) -> Episode:
        if self._dealt is None:
            raise RuntimeError("there is no episode yet: call reset() first")
        return self._dealt

    def _vector_space(self) -> spaces.Space[Any]:
        return spaces.Box(-1, 1, (self._coding.observer.size,), np.float32)

    def render(self) -> Any:
        """With `render_mode="ansi"`, the table as text, as the seat that is to act sees it."""
        if self.render_mode is None:
            warnings.warn('render() needs render_mode="ansi"', stacklevel=2)
            return None
        episode = self._episode
        decision = episode.decision
        seen = episode.match.view(decision.seat).to_dict()
        lines = [f"{seen['game']}, seat {decision.seat}, scores {_text(seen['scores'])}"]
        for name, cards in seen["zones"].items():
            if cards:
                shown = _text(cards, unknown="??") if any(cards) else f"{len(cards)} hidden"
                lines.append(f"{name}: {shown}")
        lines += [f"{name} = {_text(value)}" for name, value in seen["variables"].items()]
        if not episode.ended:
            lines += [f"chosen: {_text(decision.chosen)}", f"actions: {_text(decision.legal)}"]
        return "\n".join(lines)

    def close(self) -> None:
        """There is nothing to release."""

    def __repr__(self) -> str:
        return f"<Environment of {self._terms.game} for {self._terms.players}>"


def checked_seed(seed: object) -> int | None:
    number = as_int(seed)
    if number is not None and type(number) is not int:
        raise wrong_type("seed", "a whole number", seed)
    return number


def _text(value: object, unknown: str = "-") -> str:
    if isinstance(value, list):
        items = [f"({_text(v)})" if isinstance(v, list) else _text(v, unknown) for v in value]
        return " ".join(items) or "-"
    return unknown if value is None else str(value)
