"""The referee on the web. The page sends what was picked or typed, and is told what to show."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, Final

from fastapi import APIRouter, Body, Request, Response

from ...engine.errors import Refusal
from ...engine.options import Option
from ...engine.text import Text
from ...engine.wording import Reader
from ...games.catalogue import find, listings
from ...games.listing import Listing
from ...referee.parsing import read_cards
from ...referee.questions import QUESTIONS, Field, Question
from ...referee.reading import Unfinished, label_of
from ...referee.results import Result
from ..access.languages import language_of
from ..showing.lobby_state import options_state
from ..transport.pages import page

MOST_FIELDS: Final = 11

router = APIRouter(include_in_schema=False)


@router.get("/referee")
async def referee(request: Request, game: str = "") -> Response:
    listing = None
    with suppress(Refusal):
        listing = find(game)
    if listing is None or listing.id not in QUESTIONS:
        games = [listings()[each] for each in QUESTIONS]
        return page(request, "referee.html", game=None, games=games)
    reader = Reader(language_of(request))
    form = _form(listing, QUESTIONS[listing.id], request.query_params, reader)
    return page(request, "referee.html", game=listing, form=json.loads(_worded(form, reader)))


@router.post("/referee/answer")
def answer(
    request: Request,
    game: Annotated[str, Body()],
    texts: Annotated[list[str], Body(max_length=MOST_FIELDS)],
    options: Annotated[dict[str, bool | int | str], Body()],
) -> Response:
    """A refusal is an answer like any other, since the fields are still to be shown."""
    question = QUESTIONS.get(game)
    said: dict[str, object] = {"read": []}
    try:
        if question is None or not _fits(question, texts):
            raise Refusal(Text("referee.refusal.bad_question"))
        said["read"] = [_read(text, question) for text in texts]
        extra = question.extra
        more = {extra.name: options.pop(extra.name, extra.default)} if extra else {}
        if extra and more[extra.name] not in extra.choices:
            raise Refusal(Text("referee.refusal.bad_question"))
        said["result"] = _shown(question.answer(*texts, options=options, **more))
    except Unfinished as error:
        said["wanted"] = error.reason
    except Refusal as error:
        said["problem"] = error.reason
    return Response(_worded(said, Reader(language_of(request))), media_type="application/json")


def _fits(question: Question, texts: list[str]) -> bool:
    spare = len(texts) - len(question.fields)
    return spare == 0 or (spare > 0 and question.fields[-1].number > 0)


def _read(text: str, question: Question) -> dict[str, object] | None:
    try:
        typed = read_cards(text, ranks_alone=question.ranks_alone)
    except Refusal:
        return None
    note = Text("referee.letter_c") if typed.letter_c else None
    return {"cards": [card.name for card in typed.cards], "note": note}


def _shown(result: Result) -> dict[str, object]:
    items = [
        {"label": each.label, "cards": [card.name for card in each.cards], "points": each.points}
        for each in result.items
    ]
    return {"verdict": result.verdict, "items": items, "reasons": result.reasons}


def _form(
    listing: Listing, question: Question, query: Mapping[str, str], reader: Reader
) -> dict[str, object]:
    options = options_state(listing, _house_rules(listing, query))
    return {
        "game": listing.id,
        "fields": [_field(each, reader) for each in question.fields],
        "mostFields": MOST_FIELDS if question.fields[-1].number else len(question.fields),
        "jokers": question.jokers,
        "extra": [_extra(question.extra)] if question.extra else [],
        "options": [each for each in options if each["name"] in question.options],
    }


def _house_rules(listing: Listing, query: Mapping[str, str]) -> dict[str, Any]:
    """A link may carry a table's options, as in `&nobs=false`. Those that are wrong are dropped."""
    chosen = {}
    for name in listing.options:
        if re.fullmatch(r"true|false|0|-?[1-9][0-9]{0,8}", query.get(name, "")):
            with suppress(Refusal):
                listing.read_options({name: json.loads(query[name])})
                chosen[name] = json.loads(query[name])
    return chosen


def _field(field: Field, reader: Reader) -> dict[str, object]:
    advice = Text(f"referee.advice.{field.name}")
    return field._asdict() | {
        "label": reader.plain(label_of(field.name, field.number)),
        "advice": reader.plain(advice) if reader.knows(advice) else "",
    }


def _extra(option: Option) -> dict[str, object]:
    def label(choice: object) -> Text:
        if choice in ("", "none"):
            return Text("referee.extra.none" if choice else "referee.extra.unchosen")
        return Text(f"suit.name.{choice}")

    listed = [each for each in option.choices if not isinstance(each, bool)]
    return {
        "name": option.name,
        "label": Text(f"referee.extra.{option.name}"),
        "value": option.default,
        "choices": [{"value": each, "label": label(each)} for each in listed],
    }


def _worded(data: object, reader: Reader) -> str:
    """JSON, with each `Text` as its parts."""
    return json.dumps(data, default=reader.parts)
