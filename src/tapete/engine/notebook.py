"""Draws a view in a notebook, under the names by which a bot reads it.

Styles are inline, and only the cards have colours of their own, so it suits any theme.
"""

from __future__ import annotations

from html import escape
from itertools import groupby
from typing import Final

from .cards import JOKER, Card
from .view import View

_MOST_BACKS: Final = 6  # A longer run of hidden cards is drawn as one, with its count.
_SUIT_SIGNS: Final = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_NOT_AN_EMOJI: Final = "\ufe0e"

_FRAME: Final = "font:13px/1.5 system-ui,sans-serif;text-align:left;max-width:52em"
_GRID: Final = (
    "display:grid;grid-template-columns:max-content minmax(0,1fr);gap:3px 14px;"
    "align-items:baseline;margin-top:6px;padding-top:6px;border-top:1px solid #8886"
)
_CODE: Final = "font-family:ui-monospace,monospace;overflow-wrap:anywhere"
_NAME: Final = f"{_CODE};opacity:.75"
_CARD: Final = (
    "display:inline-block;box-sizing:border-box;min-width:2.3em;margin:1px 3px 1px 0;"
    "padding:4px 3px;border:1px solid #888;border-radius:4px;text-align:center;font-weight:600"
)


def draw(view: View) -> str:
    own = [] if view.seat is None else [("moves", _code(repr(view.moves)))]
    result = ("winners", view.winners) if view.over else ("waiting", view.waiting)
    standing = _values([("scores", view.scores), result, ("dealer", view.dealer)])
    parts = [
        f"<div>{_heading(view)}</div>",
        _grid(standing + own),
        _grid(_zones(view)),
        _grid(_values([(_key("variables", name), each) for name, each in view.variables.items()])),
    ]
    return f'<div style="{_FRAME}">{"".join(parts)}</div>'


def _heading(view: View) -> str:
    whose = "a spectator" if view.seat is None else f"seat {view.seat}"
    stage = "over" if view.over else f"round {view.rounds + 1}"
    return f"<b>{escape(view.game)}</b>, {stage}, as {whose} sees it"


def _zones(view: View) -> list[tuple[str, str]]:
    rows, empty = [], []
    for name, cards in view.zones.items():
        if cards:
            rows.append((_key("zones", name), _cards(cards)))
        else:
            empty.append(name)
    if empty:
        rows.append(("empty zones", _code(", ".join(empty))))
    return rows


def _cards(cards: tuple[Card | None, ...]) -> str:
    drawn: list[str] = []
    for card, run in groupby(cards):
        count = len(list(run))
        if card is not None:
            drawn.append(_face(card) * count)
        else:
            drawn.append(_back(count) if count > _MOST_BACKS else _back(1) * count)
    return "".join(drawn)


def _face(card: Card) -> str:
    index = card.name if card is JOKER else card.name[0].replace("T", "10")
    sign = _SUIT_SIGNS.get(card.suit.letter)
    ink = "#c01c28" if card.suit.red else "#111"
    shown = index if sign is None else index + sign + _NOT_AN_EMOJI
    return f'<span title="{card.name}" style="{_CARD};background:#fff;color:{ink}">{shown}</span>'


def _back(count: int) -> str:
    shown = "?" if count == 1 else f"?&nbsp;&times;{count}"
    return f'<span title="hidden" style="{_CARD};background:#2f5590;color:#fff">{shown}</span>'


def _key(attribute: str, name: str) -> str:
    return f'{attribute}["{name}"]'


def _values(named: list[tuple[str, object]]) -> list[tuple[str, str]]:
    return [(name, _code(repr(value))) for name, value in named]


def _code(text: str) -> str:
    return f'<span style="{_CODE}">{escape(text)}</span>'


def _grid(rows: list[tuple[str, str]]) -> str:
    """Each row is a name, as plain text, and what it holds, as HTML."""
    cells = [f'<div style="{_NAME}">{escape(name)}</div><div>{held}</div>' for name, held in rows]
    return f'<div style="{_GRID}">{"".join(cells)}</div>'
