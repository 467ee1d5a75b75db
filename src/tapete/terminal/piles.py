"""Draws a scene's piles: each card on one row, or `tall` in a box of three."""

from __future__ import annotations

import re
from itertools import groupby

from ..engine.text import Text
from ..layout import Mark, Pile, Shape, Spot
from .blocks import (
    BACK,
    FAINT,
    KEY,
    LIT,
    Block,
    Row,
    beside,
    centred,
    flowed,
    gap,
    hanging,
    joined,
    padded,
    plain,
    widest,
    width,
    wrapped,
)
from .pen import Pen

PLACE = re.compile(r"\d+(\.\d+)?")  # A word that is typed as it stands on the table.

_CARD_WIDTH = 5
# Each mark has its own edges, so that none needs colour.
_EDGES = {Mark.NONE: "[]", Mark.LIT: "**", Mark.CHOSEN: "><", Mark.DIM: "()"}
_BOXES = {Mark.NONE: "┌─┐│└┘", Mark.LIT: "╔═╗║╚╝", Mark.CHOSEN: "┏━┓┃┗┛", Mark.DIM: "┌╌┐╎└┘"}
_STYLES = {Mark.NONE: "", Mark.LIT: LIT, Mark.CHOSEN: f"{KEY} bold", Mark.DIM: FAINT}


def draw_pile(pen: Pen, pile: Pile, columns: int, tall: bool) -> Block:
    """With its name and tag: under tall cards, and else beside them."""
    if pile.shape is Shape.COLUMN:
        return _column(pen, pile)
    if pile.shape is Shape.PYRAMID:
        return _pyramid(pen, pile)
    name, tag = pen.text(pile.label or pile.name, FAINT), pen.text(pile.tag)
    if pile.tag == pile.name:
        name = []
    if pile.suit:  # Its outline says which, and moves name it by its word.
        name = pen.words(pile.word, KEY)
    if tall and pile.shape is not Shape.GRID:
        cards = draw_cards(pen, pile, columns, tall=True)
        if pile.shape is Shape.TRICK:
            return cards
        return cards + wrapped(joined([name, tag], plain(pen.words(" · "))), columns)
    cards = hanging(name, draw_cards(pen, pile, columns - width(name) - 1))
    return flowed([cards, wrapped(tag, columns)], columns, 1)


def draw_cards(pen: Pen, pile: Pile, columns: int, tall: bool = False) -> Block:
    all_backs = pile.shape is Shape.HEAP and not any(spot.card for spot in pile.spots)
    shown = pile.spots[-1:] if pile.shape is Shape.STACK or all_backs else pile.spots
    spots = [pile.under, *shown] if pile.under else shown
    if not spots:
        return _empty(pen, pile, tall)
    if pile.shape is Shape.GRID:
        cells = [_spot(pen, spot, tall=False)[0] for spot in spots]
        cells = [padded(cell, max(widest(cells), _CARD_WIDTH)) for cell in cells]
        return [joined(cells[at : at + pile.columns]) for at in range(0, len(cells), pile.columns)]
    blocks: list[Block] = []
    for _, together in groupby(spots, lambda spot: spot.group):
        blocks += [[gap(1)]] if blocks else []
        blocks += [_spot(pen, spot, tall) for spot in together]
    named = any(spot.caption or spot.seat is not None or spot.over for spot in spots)
    return flowed(blocks, columns, named + (not tall))


def draw_spots(pen: Pen, spots: list[Spot], columns: int) -> Block:
    return flowed([_spot(pen, spot, tall=False) for spot in spots], columns, 1)


def _spot(pen: Pen, spot: Spot, tall: bool) -> Block:
    caption, tag = _caption(pen, spot), pen.text(spot.tag, LIT)
    if tall:
        box = _box(pen, spot)
        block = beside([box, _box(pen, spot.over)], 0) if spot.over else box
        block += filter(None, [caption, tag])
        return [centred(row, widest(block)) for row in block]
    card = _flat(pen, spot)
    if spot.over and spot.card:
        card += [("", "/"), *_flat(pen, spot.over)]
    elif spot.over:
        card = _flat(pen, spot.over) + pen.words("░", BACK)
    if spot.mark is Mark.GAP:
        return [gap(width(caption) + width(card))]
    numbered = caption and caption[0][0] == KEY
    return [joined([caption + card if numbered else joined([caption, card]), tag])]


def _caption(pen: Pen, spot: Spot) -> Row:
    word = (spot.over and spot.over.word) or spot.word
    if spot.mark is Mark.GAP and not spot.caption:
        return []
    if spot.caption:
        written = pen.reader.plain(spot.caption)
        return pen.words(written, KEY if PLACE.fullmatch(written) else "")
    if spot.seat is not None:
        return pen.name(spot.seat)
    is_its_name = spot.card is not None and word == spot.card.name
    return pen.words(word, KEY) if PLACE.fullmatch(word) and not is_its_name else []


def _flat(pen: Pen, spot: Spot) -> Row:
    if spot.mark is Mark.GAP:
        return gap(_CARD_WIDTH - 1)
    style, (left, right) = _STYLES[spot.mark], tuple(_EDGES[spot.mark])
    face = pen.card(spot.card, _face_style(spot)) if spot.card else pen.words("░░", BACK)
    return [(style, left), *face, (style, right)]


def _face_style(spot: Spot) -> str:
    return FAINT if spot.mark is Mark.DIM else "bold"


def _box(pen: Pen, spot: Spot) -> Block:
    if spot.mark is Mark.GAP:
        return [gap(_CARD_WIDTH)] * 3
    face = pen.card(spot.card, _face_style(spot)) if spot.card else pen.words("░░░", BACK)
    return _boxed(face, spot.mark)


def _boxed(face: Row, mark: Mark) -> Block:
    style, inner = _STYLES[mark], _CARD_WIDTH - 2
    top_left, across, top_right, down, bottom_left, bottom_right = tuple(_BOXES[mark])
    return [
        [(style, top_left + across * inner + top_right)],
        [(style, down), *padded(face, inner), (style, down)],
        [(style, bottom_left + across * inner + bottom_right)],
    ]


def _empty(pen: Pen, pile: Pile, tall: bool) -> Block:
    """An outline is written only if it is a sign. A longer one says that the place is empty."""
    outline = pen.text(pile.outline, FAINT)
    sign = outline if width(outline) <= _CARD_WIDTH - 2 and _is_a_sign(pen, pile.outline) else []
    if tall:
        return _boxed(sign, Mark.DIM)
    return [[(FAINT, "("), *padded(sign, 2), (FAINT, ")")]]


def _is_a_sign(pen: Pen, outline: Text | None) -> bool:
    parts = pen.reader.parts(outline) if outline else []
    return any(isinstance(part, dict) and "suit" in part for part in parts)


def _column(pen: Pen, pile: Pile) -> Block:
    """The cards face down share one row, which counts them."""
    hidden = sum(spot.card is None for spot in pile.spots)
    rows = [pen.words(f" {pile.word}", KEY)]
    if hidden:
        rows.append([("", "["), *pen.words(f"░{hidden}", BACK), ("", "]")])
    rows += [_flat(pen, spot) for spot in pile.spots if spot.card]
    rows += [] if pile.spots else _empty(pen, pile, tall=False)
    return [padded(row, _CARD_WIDTH) for row in rows]


def _pyramid(pen: Pen, pile: Pile) -> Block:
    cells = [padded(_flat(pen, spot), _CARD_WIDTH) for spot in pile.spots]
    rows: Block = []
    while cells:
        size = len(rows) + 1
        rows.append(joined(cells[:size]))
        cells = cells[size:]
    return [centred(row, widest(rows)) for row in rows]
