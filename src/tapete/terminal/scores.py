"""Draws the scores: a round item by item, every round in a table, and the result."""

from __future__ import annotations

from collections.abc import Sequence

from ..engine.sheet import add_items
from ..engine.text import Text
from ..engine.view import View
from ..engine.zones import Seat
from ..games.listing import Listing
from ..layout.status import who_wins
from .blocks import BOLD, FAINT, LIT, Block, Row, aligned, beside, flowed, joined, widest, wrapped
from .pen import YOU, Pen


def last_round(pen: Pen, listing: Listing, view: View, columns: int) -> Block:
    scene = listing.scene(view)
    if not (scene.keeps_score and view.sheet):
        return []
    row, sides = view.sheet[-1], _sides(listing, view)
    points = add_items((0,) * view.players, list(row.items))
    title = pen.text(listing.text("round", n=view.rounds), BOLD)
    headings = [title, pen.text(Text("terminal.scores.points")), _total(pen)]
    cells = [
        [_name(pen, side), [("", f"{points[side[0]]:+}")], [(BOLD, str(row.totals[side[0]]))]]
        for side in sides
    ]
    heading, *figures = aligned([headings, *cells], 2, right=True)
    room, block = max(1, columns - widest(figures) - 3), [heading]
    for side, line in zip(sides, figures, strict=True):
        items = [
            joined([pen.text(Text(item.label, n=item.n)), _bracketed(item.points)])
            for item in row.items
            if item.seat == side[0]
        ]
        shown = [joined(map(pen.card, scene.recap[seat])) for seat in side if scene.recap]
        details = flowed([wrapped(each, room) for each in (*shown, *items)], room, 2)
        block += beside([[line], details], 3)
    return block


def every_round(pen: Pen, listing: Listing, view: View, columns: int) -> Block:
    scene = listing.scene(view)
    goal = wrapped(pen.text(scene.goal), columns)
    if not scene.keeps_score:
        return goal
    sides = _sides(listing, view)
    table = [[pen.text(listing.text("round_heading")), *(_name(pen, side) for side in sides)]]
    for number, row in enumerate(view.sheet, 1):
        points = add_items((0,) * view.players, list(row.items))
        table.append([[("", str(n))] for n in (number, *(points[side[0]] for side in sides))])
    table.append([_total(pen), *([(BOLD, str(view.scores[side[0]]))] for side in sides)])
    return [*goal, [], *aligned(table, 2, right=True)]


def result(pen: Pen, listing: Listing, view: View, columns: int) -> Block:
    winners = who_wins(view) if view.winners else Text("status.over")
    return wrapped(pen.text(listing.scene(view).result or winners, LIT), columns)


def _bracketed(points: int) -> Row:
    return [(FAINT, f"({points:+})")] if points else []


def _sides(listing: Listing, view: View) -> Sequence[Sequence[Seat]]:
    return listing.scene(view).sides or [[seat] for seat in range(view.players)]


def _name(pen: Pen, side: Sequence[Seat]) -> Row:
    return joined([pen.name(seat, BOLD if seat == YOU else "") for seat in side], " + ")


def _total(pen: Pen) -> Row:
    return pen.text(Text("terminal.scores.total"), BOLD)
