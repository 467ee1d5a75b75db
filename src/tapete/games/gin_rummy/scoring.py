"""Scoring Gin Rummy. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import number
from ...engine.sheet import Item, add_items, seats_with
from ...engine.zones import Seat

BOX_POINTS: Final = 25
GAME_POINTS: Final = 100
MAX_HANDS: Final = 200


@dataclass(frozen=True)
class Options:
    target_score: int = number(100, least=1, most=1000, usual=(50, 100, 150, 250))
    gin_bonus: int = number(25, least=0, most=100, usual=(20, 25))
    undercut_bonus: int = number(25, least=0, most=100, usual=(10, 20, 25))


class Entry(NamedTuple):
    """One row of the score sheet: who knocked, if anyone, and the deadwood after lay-offs."""

    knocker: int | None = None
    knocker_deadwood: int = 0
    defender_deadwood: int = 0


def is_undercut(entry: Entry) -> bool:
    """A tie goes to the defender, but gin cannot be undercut."""
    return entry.knocker_deadwood > 0 and entry.defender_deadwood <= entry.knocker_deadwood


def next_dealer(dealer: Seat, knocker: Seat | None) -> Seat:
    """A void hand is dealt again by the same player."""
    return dealer if knocker is None else 1 - dealer


def hand_items(entry: Entry, options: Options) -> list[Item]:
    """What one hand scores, all of it for its winner. A void hand scores nothing."""
    knocker, margin = entry.knocker, entry.defender_deadwood - entry.knocker_deadwood
    if knocker is None:
        return []
    if is_undercut(entry):
        items = [Item(1 - knocker, options.undercut_bonus, "gin_rummy.item.undercut")]
        if margin:
            items.append(Item(1 - knocker, -margin, "gin_rummy.item.difference"))
        return items
    if entry.knocker_deadwood > 0:
        return [Item(knocker, margin, "gin_rummy.item.knock", entry.knocker_deadwood)]
    return [
        Item(knocker, options.gin_bonus, "gin_rummy.item.gin"),
        Item(knocker, margin, "gin_rummy.item.rival_deadwood"),
    ]


def score(entry: Entry, earlier: list[Entry], options: Options) -> list[Item]:
    """The hand's points and, if it ends the match, the final bonuses."""
    items, entries = hand_items(entry, options), [*earlier, entry]
    points, boxes = standing(entries, options)
    reached = max(points) >= options.target_score
    if reached or len(entries) >= MAX_HANDS:
        for seat, won in enumerate(boxes):
            if won:
                items.append(Item(seat, BOX_POINTS * won, "gin_rummy.item.boxes", won))
    if reached:
        winner = points.index(max(points))
        items.append(Item(winner, GAME_POINTS, "gin_rummy.item.game"))
        if not boxes[1 - winner]:
            total = points[winner] + BOX_POINTS * boxes[winner] + GAME_POINTS
            items.append(Item(winner, total, "gin_rummy.item.shutout"))
    return items


def winners(entries: list[Entry], totals: tuple[int, ...], options: Options) -> list[Seat]:
    """Whoever reaches the target with hands alone wins, whatever the bonuses then add."""
    points, _ = standing(entries, options)
    if max(points) >= options.target_score:
        return seats_with(max(points), points)
    return seats_with(max(totals), totals) if len(entries) >= MAX_HANDS else []


def standing(entries: list[Entry], options: Options) -> tuple[tuple[int, ...], list[int]]:
    """Each seat's points without the final bonuses, and the hands that it has won."""
    items: list[Item] = []
    boxes = [0, 0]
    for entry in entries:
        scored = hand_items(entry, options)
        if scored:
            items.extend(scored)
            boxes[scored[0].seat] += 1
    return add_items((0, 0), items), boxes
