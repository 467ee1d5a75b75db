"""Why a play, a yield or a discard is refused in Regicide."""

from __future__ import annotations

from ...engine.cards import JOKER, Cards
from ...engine.text import Text
from .combat import ACES, total


def of_play(cards: Cards) -> Text:
    if not cards:
        return Text("regicide.refusal.pick_cards")
    if JOKER in cards:
        return Text("regicide.refusal.jester_alone")
    if cards.among(ACES):
        return Text("regicide.refusal.ace_with_one")
    if len({card.rank for card in cards.listed()}) > 1:
        return Text("regicide.refusal.same_number")
    return Text("regicide.refusal.combo_too_big", n=total(cards))


def of_yielding(players: int) -> Text:
    return Text("regicide.refusal.all_yielded" if players > 1 else "regicide.refusal.yield_alone")


def of_payment(paid: int | None, damage: int) -> Text:
    """`paid` is `None` for a move that is no discard."""
    if paid is None:
        return Text("regicide.refusal.suffer_first", n=damage)
    return Text("regicide.refusal.too_little", paid=paid, n=damage)
