"""The changes that can be made to a sheet.

Each names what it changes and what its maker saw, so that one which arrives late, or beside
somebody else's, still does what was meant.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from ..engine.errors import Refusal
from ..engine.text import Text
from ..games.catalogue import find
from .fold import Fold, scorer_of
from .model import (
    DEALER,
    MOST_FACTS,
    MOST_PLAYERS,
    MOST_ROWS,
    MOST_TAPS,
    Adjustment,
    Clock,
    Count,
    Fact,
    Joining,
    Leaving,
    Number,
    OptionValues,
    Player,
    Rematch,
    Round,
    Row,
    Sheet,
    Word,
)
from .names import clean_name, clean_note


class _Edit(Struct, tag_field="does", tag=str.lower):
    id: Word  # Its maker's choice. A new row takes it too.


class Write(_Edit):
    """Set some facts of a round. `None` is a blank."""

    row: Word
    facts: Annotated[dict[Word, Fact | None], Meta(max_length=MOST_FACTS)]
    was: dict[Word, Fact | None] = {}


class Tap(_Edit):
    row: Word
    word: Word
    after: Count  # How many taps its maker had seen.


class Save(_Edit):
    row: Word


class Remove(_Edit):
    row: Word


class Adjust(_Edit):
    player: Count
    points: Number
    note: str = ""
    row: Word | None = None  # The adjustment that it corrects.


class Join(_Edit):
    name: str
    after: Count  # Whom they sit to the left of.
    points: Number = 0


class Leave(_Edit):
    player: Count


class Rename(_Edit):
    player: Count
    name: str


class Options(_Edit):
    options: OptionValues


class Again(_Edit):
    pass


class Time(_Edit):
    action: Literal["start", "pause", "reset"]


Edit: TypeAlias = (
    Write | Tap | Save | Remove | Adjust | Join | Leave | Rename | Options | Again | Time
)


def new_sheet(game: str, names: Sequence[str], options: OptionValues) -> Sheet:
    listing = find(game)
    scorer_of(listing)
    listing.check_table(len(names), listing.read_options(options))
    sheet = Sheet(game=listing.id, options=options, players=[], starters=list(range(len(names))))
    for at, name in enumerate(names):
        sheet.players.append(Player(at, _free_name(sheet.players, name)))
    return sheet


def apply(sheet: Sheet, edit: Edit, now_ms: int) -> None:
    """Work on a copy: a refusal may come after something has changed."""
    match edit:
        case Write():
            _write(_round(sheet, edit.row), edit, sheet.draft.id != edit.row)
        case Tap():
            _tap(sheet, edit, now_ms)
        case Save():
            _save(sheet, edit.row, now_ms)
        case Remove():
            sheet.rows = [row for row in sheet.rows if row.id != edit.row]
        case Adjust():
            _adjust(sheet, edit)
        case Join():
            _join(sheet, edit)
        case Leave():
            _leave(sheet, edit)
        case Rename():
            player = _player(sheet, edit.player)
            player.name = _free_name([each for each in sheet.players if each != player], edit.name)
        case Options():
            sheet.options, listing = sheet.options | edit.options, find(sheet.game)
            listing.check_table(len(sheet.starters), listing.read_options(sheet.options))
        case Again() if sheet.rows and not isinstance(sheet.rows[-1], Rematch):
            _add_row(sheet, Rematch(_row_id(edit)))
            sheet.draft, sheet.clock = Round(sheet.draft.id), Clock()
        case Time():
            elapsed_ms = 0 if edit.action == "reset" else sheet.clock.reading(now_ms)
            sheet.clock = Clock(elapsed_ms, now_ms if edit.action == "start" else None)


def _round(sheet: Sheet, row_id: str) -> Round:
    for row in (sheet.draft, *sheet.rows):
        if isinstance(row, Round) and row.id == row_id:
            return row
    raise Refusal(Text("sheet.refusal.no_such_row"))


def _write(row: Round, edit: Write, saved: bool) -> None:
    """Where two people wrote different things unseen, the later stands and the earlier is noted."""
    if saved and not edit.facts:  # Somebody has looked it over and left it as it is.
        row.disputed = {}
    for key, fact in edit.facts.items():
        present = row.facts.get(key)
        row.disputed.pop(key, None)
        if present is not None and present not in (fact, edit.was.get(key)):
            row.disputed[key] = present
        if fact is None:
            row.facts.pop(key, None)
        else:
            row.facts[key] = fact


def _tap(sheet: Sheet, edit: Tap, now_ms: int) -> None:
    draft, reading = sheet.draft, Fold(sheet, now_ms).draft
    aid = reading.aid if reading and draft.id == edit.row else None
    offered = aid is not None and any(
        key.takes(edit.word) for keys in aid.keys for key in keys.keys
    )
    if aid is None or not offered or (aid.in_turns and edit.after != len(draft.taps)):
        raise Refusal(Text("sheet.refusal.stale"))
    if len(draft.taps) >= MOST_TAPS:
        raise Refusal(Text("sheet.refusal.full"))
    draft.taps.append(edit.word)
    # Answers typed before going back to the aid would hide what it settles.
    draft.facts, draft.disputed = {DEALER: draft.facts[DEALER]} if DEALER in draft.facts else {}, {}
    if draft.began_ms is None:
        draft.began_ms = sheet.clock.reading(now_ms)


def _save(sheet: Sheet, row_id: str, now_ms: int) -> None:
    draft = _round(sheet, row_id)
    if draft is not sheet.draft:  # Somebody else has just saved it.
        return
    fold = Fold(sheet, now_ms)
    if fold.draft is None:
        raise Refusal(Text("refusal.match_over"))
    if fold.draft.blank:
        label = next(
            each.label for each in fold.draft.questions if each.name == fold.draft.blank[0][0]
        )
        raise Refusal(Text("sheet.refusal.blank", question=label))
    draft.facts |= fold.draft.facts()
    draft.ended_ms = fold.elapsed_ms
    _add_row(sheet, draft)
    sheet.draft = Round(str(int(draft.id) + 1))
    if fold.kind.one_deal:
        sheet.clock = Clock()


def _adjust(sheet: Sheet, edit: Adjust) -> None:
    reading = Fold(sheet).draft if sheet.draft.taps else None
    if reading and reading.aid and reading.aid.in_turns:  # Its taps depend on the totals.
        raise Refusal(Text("sheet.refusal.in_mid_round"))
    row = Adjustment(
        edit.row or _row_id(edit),
        _player(sheet, edit.player).id,
        edit.points,
        clean_note(edit.note),
    )
    if edit.row is None:
        return _add_row(sheet, row)
    if not any(isinstance(each, Adjustment) and each.id == row.id for each in sheet.rows):
        raise Refusal(Text("sheet.refusal.no_such_row"))
    sheet.rows = [row if each.id == row.id else each for each in sheet.rows]


def _join(sheet: Sheet, edit: Join) -> None:
    """Someone who left comes back under their name, to their total and their place."""
    fold, name = Fold(sheet), clean_name(edit.name)
    away = [each for each in sheet.players if each.id not in fold.seated]
    player = next((each for each in away if each.name.casefold() == name.casefold()), None)
    if player is None:
        if len(sheet.players) >= MOST_PLAYERS:
            raise Refusal(Text("sheet.refusal.full"))
        player = Player(max(each.id for each in sheet.players) + 1, _free_name(sheet.players, name))
        sheet.players.insert(sheet.players.index(_player(sheet, edit.after)) + 1, player)
    _change_company(
        sheet, fold, [*fold.seated, player.id], Joining(_row_id(edit), player.id, edit.points)
    )


def _leave(sheet: Sheet, edit: Leave) -> None:
    fold = Fold(sheet)
    if edit.player in fold.seated:
        rest = [each for each in fold.seated if each != edit.player]
        _change_company(sheet, fold, rest, Leaving(_row_id(edit), edit.player))


def _change_company(sheet: Sheet, fold: Fold, players: list[int], row: Row) -> None:
    if not fold.kind.open_table:
        raise Refusal(Text("sheet.refusal.closed_table", game=fold.listing.text("title")))
    if sheet.draft.taps:
        raise Refusal(Text("sheet.refusal.in_mid_round"))
    fold.check_company(len(players))
    _add_row(sheet, row)


def _row_id(edit: Edit) -> str:
    """It cannot be mistaken for a round's."""
    return f"_{edit.id}"[:40]


def _add_row(sheet: Sheet, row: Row) -> None:
    if len(sheet.rows) >= MOST_ROWS:
        raise Refusal(Text("sheet.refusal.full"))
    if not any(each.id == row.id for each in sheet.rows):
        sheet.rows.append(row)


def _player(sheet: Sheet, player_id: int) -> Player:
    for player in sheet.players:
        if player.id == player_id:
            return player
    raise Refusal(Text("sheet.refusal.no_such_player"))


def _free_name(others: Sequence[Player], typed: str) -> str:
    name = clean_name(typed)
    if any(each.name.casefold() == name.casefold() for each in others):
        raise Refusal(Text("sheet.refusal.name_taken", name=name))
    return name
