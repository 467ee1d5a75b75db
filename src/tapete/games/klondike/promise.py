"""How promising a position is when a card is about to be turned up, going by what is known."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...mechanics.bits import count
from .sketch import KINGS, Deal, Sketch, bases, next_in_suit, twins

_LOW_CARDS: Final = 0xFFFFF  # Aces to fives.

# By the number of cards drawn. From `scripts/tune.py`.
WEIGHTS: Final = {
    1: {
        "dug": 3.12,
        "last_dug": 0.76,
        "in_talon": -0.24,
        "low_in_talon": 0.16,
        "in_reach": 0.17,
        "playable": -0.21,
        "stranded": 0.0,
        "home": 0.68,
        "gap": 0.5,
        "king_waiting": -0.15,
        "king_placed": -1.69,
        "head_free": 1.95,
        "head_nearly_free": 0.09,
        "head_base_in_reach": 0.99,
        "head_shut_out": -2.92,
        "head_base_home": -2.18,
        "hidden_fits": 0.06,
        "hidden_due": 0.15,
        "hidden_shut_out": -5.74,
        "hidden_base_home": -0.98,
        "talon_shut_out": -0.33,
        "talon_base_home": 0.02,
        "out_of_step": 0.0,
        "step": -1.4,
        "king_hidden": -0.16,
        "head_cut_off": -2.85,
        "hidden_cut_off": -1.78,
        "talon_cut_off": -0.4,
        "head_next_home": 0.94,
    },
    3: {
        "dug": 4.73,
        "last_dug": 0.04,
        "in_talon": 0.3,
        "low_in_talon": -0.17,
        "in_reach": 0.0,
        "playable": 0.92,
        "stranded": -0.31,
        "home": 1.13,
        "gap": 0.62,
        "king_waiting": -0.73,
        "king_placed": -1.39,
        "head_free": 0.24,
        "head_nearly_free": 2.29,
        "head_base_in_reach": 0.01,
        "head_shut_out": -9.5,
        "head_base_home": -1.17,
        "hidden_fits": 0.18,
        "hidden_due": 1.03,
        "hidden_shut_out": -3.25,
        "hidden_base_home": -0.32,
        "talon_shut_out": -0.01,
        "talon_base_home": -0.19,
        "out_of_step": 1.37,
        "step": -0.3,
        "king_hidden": -0.24,
        "head_cut_off": -0.68,
        "hidden_cut_off": -1.4,
        "talon_cut_off": -0.76,
        "head_next_home": 0.57,
    },
}


@final
class Promise:
    """A card is *shut out* when its twin has taken one of the two places where it could go,
    and *cut off* if the other place is face down.
    """

    def __init__(self, weights: dict[str, float]) -> None:
        self.dug: Final = weights["dug"]
        self.last_dug: Final = weights["last_dug"]
        self.in_talon: Final = weights["in_talon"]
        self.low_in_talon: Final = weights["low_in_talon"]
        self.in_reach: Final = weights["in_reach"]
        self.playable: Final = weights["playable"]
        self.stranded: Final = weights["stranded"]
        self.home: Final = weights["home"]
        self.gap: Final = weights["gap"]
        self.king_waiting: Final = weights["king_waiting"]
        self.king_placed: Final = weights["king_placed"]
        self.head_free: Final = weights["head_free"]
        self.head_nearly_free: Final = weights["head_nearly_free"]
        self.head_base_in_reach: Final = weights["head_base_in_reach"]
        self.head_shut_out: Final = weights["head_shut_out"]
        self.head_base_home: Final = weights["head_base_home"]
        self.hidden_fits: Final = weights["hidden_fits"]
        self.hidden_due: Final = weights["hidden_due"]
        self.hidden_shut_out: Final = weights["hidden_shut_out"]
        self.hidden_base_home: Final = weights["hidden_base_home"]
        self.talon_shut_out: Final = weights["talon_shut_out"]
        self.talon_base_home: Final = weights["talon_base_home"]
        self.out_of_step: Final = weights["out_of_step"]
        self.step: Final = weights["step"]
        self.king_hidden: Final = weights["king_hidden"]
        self.head_cut_off: Final = weights["head_cut_off"]
        self.hidden_cut_off: Final = weights["hidden_cut_off"]
        self.talon_cut_off: Final = weights["talon_cut_off"]
        self.head_next_home: Final = weights["head_next_home"]

    def of(self, way: Sketch, deal: Deal) -> float:
        hidden, talon, reach, heads = way.hidden(), way.talon, way.reach, way.heads & deal.covering
        due, fitting, shut_out = way.due(), way.fitting(), twins(way.built())
        base_home = _building_on(way.home)
        cut_off = shut_out & _building_on(hidden)
        depth = deal.depth[way.turning]
        return (
            self.dug * depth
            + (self.last_dug if depth == 1 else 0.0)
            + (self.gap if way.gaps() else self.king_waiting * _size(heads & KINGS))
            + (self.out_of_step if way.drawn else 0.0)
            + (0.0 if way.gaps() else self.king_hidden * _size(hidden & KINGS))
            + self.step * float(way.steps)
            + self.head_cut_off * _size(heads & cut_off)
            + self.hidden_cut_off * _size(hidden & cut_off)
            + self.talon_cut_off * _size(talon & cut_off)
            + self.head_next_home * _size(heads & next_in_suit(due & (reach | way.uncovered())))
            + self.king_placed * _size(way.up & ~heads & KINGS)
            + self.home * _size(way.home)
            + self.in_talon * _size(talon)
            + self.low_in_talon * _size(talon & _LOW_CARDS)
            + self.in_reach * _size(reach)
            + self.playable * _size(reach & (due | fitting))
            + self.stranded * _size(talon & ~reach & (due | fitting))
            + self.talon_shut_out * _size(talon & shut_out)
            + self.talon_base_home * _size(talon & base_home)
            + self.head_free * _size(heads & (fitting | due & way.uncovered()))
            + self.head_nearly_free * _size(heads & ~fitting & _building_on(reach & fitting))
            + self.head_base_in_reach * _size(bases(heads) & reach)
            + self.head_shut_out * _size(heads & shut_out)
            + self.head_base_home * _size(heads & base_home)
            + self.hidden_fits * _size(hidden & fitting)
            + self.hidden_due * _size(hidden & due)
            + self.hidden_shut_out * _size(hidden & shut_out)
            + self.hidden_base_home * _size(hidden & base_home)
        )


def _building_on(cards: i64) -> i64:
    return (cards | twins(cards)) >> 4


def _size(cards: i64) -> float:
    return float(count(cards))
