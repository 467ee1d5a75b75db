"""A seat's view as a vector of a fixed size. Nothing here sees a match."""

from __future__ import annotations

from collections import Counter
from typing import Any

import numpy as np

from ..engine.cards import NO_CARDS
from ..engine.events import Played
from ..engine.game import AnyGame
from ..engine.moves import Move
from ..engine.view import View
from . import features as f
from .decision import Decision
from .variables import variable_features
from .vocabulary import Vocabulary
from .zones import ObservedZones

_SECOND, _MINUTE = 1000, 60_000


class Observer:
    """The layout of one table's observations. `parts` says where each lies, by name."""

    def __init__(self, table: AnyGame, vocabulary: Vocabulary) -> None:
        self._verbs = vocabulary.verbs
        self._zones = ObservedZones(table)
        self._features: dict[str, f.Feature] = {
            "chosen": f.AnyOf(vocabulary.names),
            "amount": f.Number(),
            **_table_features(table.players),
            **_move_features(table, self._verbs),
            **self._zones.features,
            **{f"variable.{name}": each for name, each in variable_features(table).items()},
        }
        self.parts: dict[str, slice] = {}
        self.size = 0
        for name, feature in self._features.items():
            self.parts[name] = slice(self.size, self.size + feature.size)
            self.size += feature.size

    def observe(self, view: View, decision: Decision | None = None) -> f.Vector:
        """With a `decision`, it includes the move that the seat has begun."""
        assert view.seat is not None
        values = _table_values(view) | _move_values(view, self._verbs)
        if decision is not None:
            values |= {"chosen": decision.chosen, "amount": decision.amount}
        values |= self._zones.values(view, view.seat)
        values |= {f"variable.{name}": value for name, value in view.variables.items()}
        out = np.zeros(self.size, np.float32)
        for name, feature in self._features.items():
            if (value := values.get(name)) is not None:
                feature.write(out, self.parts[name].start, value, view.seat)
        return out


# What every table has.


def _table_features(players: int) -> dict[str, f.Feature]:
    return {
        "dealer": f.OneSeat(players),
        "waiting": f.Seats(players),
        "scores": f.BySeat(players, f.Number()),
        "rounds": f.Number(),
        "idle": f.Number(),
        "timer": f.Maybe(f.Number()),
        "clock": f.Fields([f.Number(), f.Share()]),
    }


def _table_values(view: View) -> dict[str, Any]:
    timers = [timer.due - view.now for timer in view.timers if not timer.clock]
    clocks = [timer.due - view.now for timer in view.timers if timer.clock]
    return {
        "dealer": view.dealer,
        "waiting": view.waiting,
        "scores": view.scores,
        "rounds": view.rounds,
        "idle": view.idle / _SECOND,
        "timer": timers[0] / _SECOND if timers else None,
        "clock": (clocks[0] / _MINUTE, -clocks[0] % _MINUTE / _MINUTE) if clocks else None,
    }


# The moves of this round.


def _move_features(table: AnyGame, verbs: list[str]) -> dict[str, f.Feature]:
    return {
        "moves.last": f.BySeat(table.players, f.OneOf(verbs)),
        "moves.counts": f.BySeat(table.players, f.Series(len(verbs), f.Number())),
        "moves.cards": f.BySeat(table.players, f.SomeCards(table.deck)),
    }


def _move_values(view: View, verbs: list[str]) -> dict[str, Any]:
    moves: list[list[Move]] = [[] for _ in range(view.players)]
    for event in view.history:
        if isinstance(event, Played):
            moves[event.seat].append(event.move)
    named = [NO_CARDS] * view.players
    for seat, made in enumerate(moves):
        for move in made:
            if move.size:
                named[seat] |= move.cards
    counts = [Counter([move.verb for move in made]) for made in moves]
    return {
        "moves.last": [made[-1].verb if made else None for made in moves],
        "moves.counts": [[count.get(verb) for verb in verbs] for count in counts],
        "moves.cards": named,
    }
