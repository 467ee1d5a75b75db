"""Draws a whole scene: the seats, the centre, and the player's own cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..engine.text import Text
from ..engine.view import View
from ..layout import Arrangement, Panel, Piece, Pile, Scene, Shape, Spot
from .blocks import (
    BOLD,
    CLOTH,
    FAINT,
    KEY,
    LIT,
    Block,
    Row,
    aligned,
    beside,
    flowed,
    hanging,
    joined,
    padded,
    widest,
    width,
    wrapped,
)
from .pen import YOU, Pen
from .piles import draw_cards, draw_pile, draw_spots
from .widgets import draw_widget

_BETWEEN_PIECES = 3
_NARROWEST_SIDE = 24
_MOST_SEATS_IN_A_LIST = 4


@dataclass
class Drawing:
    pen: Pen
    view: View
    scene: Scene
    columns: int
    now: int
    tall: bool = False

    def heading(self, title: Text) -> Block:
        row = joined([self.pen.text(title, BOLD), self.pen.text(self.scene.subtitle)], "  ")
        rule = self.pen.words("─" * (self.columns - width(row) - 1), CLOTH)
        return wrapped(joined([row, rule]), self.columns)

    def parts(self) -> list[Block]:
        """The seats, the centre and the player's own, any of which may be empty."""
        return [self._seats(), self._centre(), self._own()]

    def recall(self) -> Block:
        if self.scene.recall is None:
            return []
        title = self.pen.text(self.scene.recall.title, FAINT)
        room = self.columns - width(title) - 1
        return hanging(title, draw_spots(self.pen, self.scene.recall.spots, room))

    def status(self) -> Block:
        return wrapped(self.pen.text(self.scene.status), self.columns)

    def _seats(self) -> Block:
        panels = sorted(self.scene.panels, key=lambda panel: panel.seat)
        cards = [self._held(panel, self.columns) for panel in panels]
        facts = [self._facts(panel) for panel in panels]
        if all(len(block) <= 1 for block in cards):
            held = [block[0] if block else [] for block in cards]
            listed = aligned(
                [[*row[:2], own, row[2]] for row, own in zip(facts, held, strict=True)], 2
            )
            half = (len(listed) + 1) // 2
            if len(listed) > _MOST_SEATS_IN_A_LIST and 2 * widest(listed) + 2 <= self.columns:
                return beside([listed[:half], listed[half:]], 2)
            if widest(listed) <= self.columns:
                return listed
            together = zip(facts, held, strict=True)
            rows = [joined([*row[:2], own, row[2]], "  ") for row, own in together]
            return [each for row in rows for each in wrapped(row, self.columns)]
        blocks = [
            [joined(row[:2], "  "), *block, *wrapped(row[2], self.columns)]
            for row, block in zip(facts, cards, strict=True)
        ]
        most = max(map(widest, blocks))
        return flowed([[padded(row, most) for row in block] for block in blocks], self.columns, 2)

    def _facts(self, panel: Panel) -> list[Row]:
        """A seat is shown with the number by which moves name it."""
        pen, style = self.pen, FAINT if panel.out else ""
        arrow = pen.words("►" if panel.seat in self.view.waiting else " ", LIT)
        who = [arrow + pen.words(str(panel.seat), KEY), pen.name(panel.seat, style or BOLD)]
        if panel.token:
            who.append([("", "("), *pen.text(panel.token), ("", ")")])
        partners = self.scene.sides if self.scene.arrangement is Arrangement.RING else ()
        if panel.seat != YOU and any({YOU, panel.seat} <= set(side) for side in partners):
            who.append(pen.text(Text("terminal.partner"), FAINT))
        return [joined(who), pen.text(panel.note, style), pen.text(panel.tag, style or CLOTH)]

    def _held(self, panel: Panel, columns: int) -> Block:
        """Cards that can be neither read nor named are left out."""
        piles = [
            pile
            for pile in panel.piles
            if pile.shape in (Shape.ROW, Shape.GRID) or any(spot.card for spot in pile.spots)
        ]
        return flowed([draw_cards(self.pen, pile, columns) for pile in piles], columns, 2)

    def _centre(self) -> Block:
        lines = self.scene.centre
        if self.scene.arrangement is not Arrangement.SOLO:
            return [row for line in lines for row in self._pieces(line.pieces, self.columns)]
        pieces = [piece for line in lines if line.grows for piece in line.pieces]
        main = beside([self._piece(piece, self.columns) for piece in pieces], 1)
        room = self.columns - widest(main) - _BETWEEN_PIECES
        fits_beside = room >= _NARROWEST_SIDE
        side = [
            row
            for line in lines
            if not line.grows
            for row in [*self._pieces(line.pieces, room if fits_beside else self.columns), []]
        ]
        return beside([main, side[:-1]], _BETWEEN_PIECES) if fits_beside else side + main

    def _own(self) -> Block:
        hands = [p for p in self.scene.own if isinstance(p, Pile) and p.shape is Shape.HAND]
        others = [piece for piece in self.scene.own if piece not in hands]
        return self._pieces(others, self.columns) + self._pieces(hands, self.columns)

    def _pieces(self, pieces: Sequence[Piece], columns: int) -> Block:
        blocks = [self._piece(piece, columns) for piece in pieces]
        if self.tall and any(isinstance(piece, Pile) for piece in pieces):
            level = zip(pieces, blocks, strict=True)  # With the faces of the cards.
            blocks = [block if isinstance(p, Pile) else [[], *block] for p, block in level]
        return flowed(blocks, columns, _BETWEEN_PIECES)

    def _piece(self, piece: Piece, columns: int) -> Block:
        if isinstance(piece, Pile):
            return draw_pile(self.pen, piece, columns, self.tall)
        return draw_widget(self.pen, piece, self.view, self.now, columns)


def piles_of(scene: Scene) -> Iterator[tuple[Pile, int | None]]:
    """Each pile, the player's own first, and the seat in whose panel it lies."""
    for piece in (*scene.own, *(piece for line in scene.centre for piece in line.pieces)):
        if isinstance(piece, Pile):
            yield piece, None
    for panel in scene.panels:
        yield from ((pile, panel.seat) for pile in panel.piles)


def spots_in(pile: Pile) -> list[Spot]:
    return [each for spot in pile.spots for each in (spot, spot.over) if each]
