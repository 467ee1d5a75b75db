"""What a sheet's rows and columns are called."""

from __future__ import annotations

from collections.abc import Sequence

from ..engine.text import Text
from ..engine.wording import Reader
from .fold import Fold, Line
from .model import Adjustment, Joining, Leaving, Rematch, Round, Sheet


def side_name(sheet: Sheet, players: Sequence[int], language: str) -> str:
    reader = Reader(language, [sheet.name_of(player) for player in players])
    return reader.plain(Text("trick.player", who=tuple(range(len(players)))))


def outcome(sheet: Sheet, winners: Sequence[int], language: str) -> Text:
    if not winners:
        return Text("sheet.nobody_wins")
    return Text("sheet.wins", n=len(winners), names=side_name(sheet, winners, language))


def round_title(fold: Fold, number: int) -> Text:
    return (
        Text("sheet.game", n=number) if fold.kind.one_deal else fold.listing.text("round", n=number)
    )


def title_of(fold: Fold, line: Line, language: str) -> Text:
    match line.row:
        case Round():
            return round_title(fold, line.number)
        case Adjustment(note=note):
            return Text("sheet.row.noted", note=note) if note else Text("sheet.row.adjustment")
        case Joining(player=player):
            return Text("sheet.row.joining", name=fold.sheet.name_of(player))
        case Leaving(player=player):
            return Text("sheet.row.leaving", name=fold.sheet.name_of(player))
        case Rematch() if line.winners:
            return Text(
                "sheet.row.won_by",
                n=len(line.winners),
                names=side_name(fold.sheet, line.winners, language),
            )
        case Rematch():
            return Text("sheet.row.rematch")
