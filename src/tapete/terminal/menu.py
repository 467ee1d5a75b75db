"""The numbered list of what can be done next. A huge offer is listed by its pieces.

A number never means two things: where the table or the notation numbers a place, a seat or a
bid, the list uses that number, and counts its other entries on from there.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from ..engine.cards import NO_CARDS
from ..engine.moves import Move
from ..engine.offers import Amount, Offer
from ..engine.text import Text
from ..layout import Scene
from .blocks import BOLD, FAINT, KEY, Block, Row, flowed, joined, plain, wrapped
from .drafts import extended, remainders
from .labels import action_for, move_label, number_shown_on, own_button, parts_label, verb_label
from .pen import Pen
from .table import piles_of, spots_in

MOST_MOVES_LISTED = 14


@dataclass
class _Group:
    verb: str
    entries: list[Move]  # What each adds to the draft.
    note: Text | None = None
    own_keys: dict[Move, str] = field(default_factory=dict)


class Menu:
    def __init__(self, pen: Pen, scene: Scene, offers: Offer, draft: Move) -> None:
        self.draft = draft
        self.takes_numbers = False  # Whether a number that is not listed is a word of some move.
        self._pen, self._scene = pen, scene
        by_verb: dict[str, list[Offer]] = {}
        for rest in remainders(draft, offers):
            by_verb.setdefault(rest.verb.name, []).append(rest)
        self._groups = [self._group(verb, rests) for verb, rests in by_verb.items()]
        keys = {move: key for group in self._groups for move, key in group.own_keys.items()}
        taken = [*keys.values(), *(self._captions() if keys else ())]
        numbers = count(max((int(key) for key in taken if key.isdecimal()), default=0) + 1)
        listed = [move for group in self._groups for move in group.entries]
        self._keys = {move: keys.get(move) or str(next(numbers)) for move in listed}
        self.entries = {key: move for move, key in self._keys.items()}

    def draw(self, columns: int) -> Block:
        """A group that has a list of its own starts a line, unless it fits on the last."""
        groups = [flowed(self._cells(group, columns), columns, 2) for group in self._groups]
        return flowed(groups, columns, 3)

    def _group(self, verb: str, rests: list[Offer]) -> _Group:
        first = [rest.then[0] for rest in rests if rest.then and not rest.pick]
        words = list(dict.fromkeys(word for choice in first for word in choice.among))
        ways = sum(map(len, rests))
        if first and isinstance(first[0], Amount) and ways > 1:
            self.takes_numbers |= bool(self.draft.verb)
            span = Text("terminal.menu.amount", least=first[0].least, most=first[0].most)
            return _Group(verb, [] if self.draft.verb else [Move(verb)], span)
        pieces = [Move(verb, NO_CARDS, (word,)) for word in words]
        numbers = {move: number_shown_on(self._pen, self._scene, move.words[0]) for move in pieces}
        if any(numbers.values()):
            if self.takes_numbers:  # Another verb has them, so this one is asked for first.
                return _Group(verb, [Move(verb)])
            self.takes_numbers = True
            letters = {move: move.words[0] for move in pieces if len(move.words[0]) == 1}
            keys = letters | {move: number for move, number in numbers.items() if number}
            pieces.sort(key=lambda move: move not in keys)
            return _Group(verb, pieces, _how_many({choice.pick for choice in first}), keys)
        if ways <= MOST_MOVES_LISTED:
            moves = dict.fromkeys(move for rest in rests for move in rest)
            return _Group(verb, self._as_they_lie(moves))
        cards = dict.fromkeys(
            Move(verb, c.alone) for rest in rests if rest.pick for c in rest.among
        )
        ending = [Move(verb)] if any(not (rest.pick or rest.then) for rest in rests) else []
        sizes = {rest.pick for rest in rests if rest.pick}
        return _Group(verb, ending + self._as_they_lie(cards) + pieces, _how_many(sizes))

    def _as_they_lie(self, moves: Iterable[Move]) -> list[Move]:
        """Single cards first, in the order in which they are drawn."""
        lying = [spot.card for pile, _ in piles_of(self._scene) for spot in spots_in(pile)]

        def place(move: Move) -> tuple[int, list[int]]:
            return len(move.cards), sorted(lying.index(c) for c in move.cards if c in lying)

        return sorted(moves, key=place)

    def _captions(self) -> list[str]:
        spots = [spot for pile, _ in piles_of(self._scene) for spot in pile.spots]
        return [self._pen.reader.plain(spot.caption) for spot in spots if spot.caption]

    def _cells(self, group: _Group, columns: int) -> list[Block]:
        if len(group.entries) == 1 and own_button(self._scene, only := group.entries[0]):
            return [wrapped(self._keyed(only, move_label(self._pen, self._scene, only)), columns)]
        pen, label = self._pen, verb_label(self._pen, self._scene, group.verb)
        label = [(f"{style} {BOLD}", text) for style, text in label]
        note = [(FAINT, "("), *pen.text(group.note, FAINT), (FAINT, ")")] if group.note else []
        title, bare = joined([label, note]), Move(group.verb)
        cells = [self._keyed(bare, title) if bare in group.entries else [*title, ("", ":")]]
        cells += [self._entry(move) for move in group.entries if move != bare]
        if group.note and not group.entries:
            action = action_for(self._scene, group.verb)
            short_cuts = (
                [Move("", NO_CARDS, (chip.word,)) for chip in action.chips] if action else []
            )
            cells += [parts_label(pen, self._scene, move) for move in short_cuts]
        return [wrapped(cell, columns) for cell in cells]

    def _entry(self, move: Move) -> Row:
        label, key = parts_label(self._pen, self._scene, move), self._keys[move]
        if plain(label) == key:
            return [(KEY, key)]
        action, whole = action_for(self._scene, move.verb), extended(self.draft, move)
        effect = action.notes.get(" ".join(sorted(map(str, whole.cards)))) if action else None
        return self._keyed(move, joined([label, self._pen.text(effect, FAINT)]))

    def _keyed(self, move: Move, label: Row) -> Row:
        return [(KEY, f"{self._keys[move]}) "), *label]


def _how_many(sizes: set[int]) -> Text | None:
    if max(sizes, default=1) == 1:
        return None
    if len(sizes) == 1:
        return Text("terminal.menu.exactly", n=max(sizes))
    return Text("terminal.menu.between", least=min(sizes), most=max(sizes))
