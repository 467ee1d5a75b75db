"""Styled lines, and the ways to put them together. Styles are prompt_toolkit's."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

Span: TypeAlias = tuple[str, str]  # A style and its text.
Row: TypeAlias = list[Span]
Block: TypeAlias = list[Row]

NARROWEST, WIDEST = 40, 100  # In columns.

BOLD = "bold"
FAINT = "dim"
RED = "ansired"
LIT = "ansiyellow bold"
KEY = "ansicyan"
CLOTH = "ansigreen"
BACK = "ansiblue"


def gap(columns: int) -> Row:
    return [("", " " * columns)]


def plain(row: Row) -> str:
    return "".join(text for _, text in row)


def width(row: Row) -> int:
    return sum(len(text) for _, text in row)


def widest(block: Iterable[Row]) -> int:
    return max(map(width, block), default=0)


def padded(row: Row, columns: int) -> Row:
    return row + gap(columns - width(row))


def centred(row: Row, columns: int) -> Row:
    return padded(gap((columns - width(row)) // 2) + row, columns)


def joined(rows: Iterable[Row], between: str = " ") -> Row:
    """Empty rows are left out."""
    whole: Row = []
    for row in filter(width, rows):
        whole += [("", between), *row] if whole else row
    return whole


def indented(block: Block, columns: int) -> Block:
    return [gap(columns) + row for row in block]


def beside(blocks: Sequence[Block], space: int) -> Block:
    rows: Block = [[] for _ in range(max(map(len, blocks), default=0))]
    for at, block in enumerate(blocks):
        columns = widest(block)
        for number, row in enumerate(rows):
            row += gap(space if at else 0)
            row += padded(block[number] if number < len(block) else [], columns)
    return rows


def flowed(blocks: Iterable[Block], columns: int, space: int) -> Block:
    """Side by side, and on to a new line when the next does not fit."""
    lines: list[list[Block]] = []
    used = 0
    for block in filter(None, blocks):
        if not lines or used + widest(block) > columns:
            lines.append([])
            used = 0
        lines[-1].append(block)
        used += widest(block) + space
    return [row for line in lines for row in beside(line, space)]


def wrapped(row: Row, columns: int) -> Block:
    """
    >>> [plain(row) for row in wrapped([("", "take the "), ("bold", "Q"), ("", "s, then")], 10)]
    ['take the', 'Qs, then']
    """
    if width(row) <= columns:
        return [row] if width(row) else []
    words: list[Row] = [[]]
    for style, text in row:
        for piece in filter(None, re.split("( )", text)):
            if piece == " ":
                words.append([])
            else:
                words[-1].append((style, piece))
    return flowed([[word] for word in words if word], columns, 1)


def hanging(head: Row, block: Block) -> Block:
    """The block, with `head` to the left of its first row."""
    return beside([[head], block], 1) if width(head) else block


def aligned(table: Sequence[Sequence[Row]], space: int, right: bool = False) -> Block:
    """Cells in columns. With `right`, all but the first are set to the right."""
    widths = [widest(column) for column in zip(*table, strict=True)]
    return [
        joined(
            [
                gap(columns - width(cell)) + cell if right and at else padded(cell, columns)
                for at, (cell, columns) in enumerate(zip(cells, widths, strict=True))
            ],
            " " * space,
        )
        for cells in table
    ]
