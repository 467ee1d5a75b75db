"""The pages of rules, the rulebook, and what else is printed."""

from __future__ import annotations

from functools import cache
from importlib.resources import files

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from ...engine.errors import Refusal
from ...engine.text import Text
from ...engine.wording import Reader
from ...games.catalogue import find, listings
from ...games.listing import Listing
from ...web.book.blanks import Blank, blank_of
from ...web.book.chapters import chapter_of, chapters
from ...web.rendering import render, rules_html
from ..access.languages import language_of
from ..problems import NotFound
from ..transport.pages import page

_STYLESHEETS = ("book.css", "screen.css", "paper.css")  # The last two override the first.

router = APIRouter(include_in_schema=False)


@cache
def _styles() -> str:
    """The book's own, since it shares nothing with the table and travels without it."""
    folder = files("tapete.web") / "templates" / "book"
    return "\n".join((folder / name).read_text("utf-8") for name in _STYLESHEETS)


def _blanks(language: str) -> list[Blank]:
    return [blank_of(game, language) for game in listings().values()]


def _game_named(name: str) -> Listing:
    try:
        return find(name)
    except Refusal as error:
        raise NotFound(error.reason) from error


@router.get("/rules/{game}")
async def rules(game: str, request: Request) -> Response:
    listing = _game_named(game)
    text = rules_html(listing, language_of(request))
    return page(request, "rules.html", game=listing, rules=text)


# These are not coroutines, so that setting a whole book does not hold up the tables in play.


@router.get("/book")
def book(request: Request) -> Response:
    return page(request, "book/whole.html", chapters=chapters(language_of(request)))


@router.get("/book/book.css")
def styles() -> Response:
    return Response(_styles(), 200, {"cache-control": "no-cache"}, "text/css")


@router.get("/book/download")
def download(request: Request) -> Response:
    language = language_of(request)
    name = Reader(language).plain(Text("book.file_name"))
    html = render(
        "book/whole.html",
        language,
        chapters=chapters(language),
        blanks=_blanks(language),
        packed_styles=_styles(),
    )
    return HTMLResponse(html, 200, {"content-disposition": f'attachment; filename="{name}"'})


@router.get("/book/summaries")
def summaries(request: Request) -> Response:
    return page(request, "book/summaries.html", chapters=chapters(language_of(request)), game=None)


@router.get("/book/sheets")
def sheets(request: Request) -> Response:
    return page(request, "book/blanks.html", blanks=_blanks(language_of(request)), game=None)


@router.get("/book/{game}")
def chapter(game: str, request: Request) -> Response:
    found = chapter_of(_game_named(game).id, language_of(request))
    return page(request, "book/chapter.html", chapter=found, game=found.game)


@router.get("/book/{game}/summary")
def summary(game: str, request: Request) -> Response:
    found = chapter_of(_game_named(game).id, language_of(request))
    return page(request, "book/summaries.html", chapters=[found], game=found.game)


@router.get("/book/{game}/sheet")
def sheet(game: str, request: Request, players: str = "") -> Response:
    listing = _game_named(game)
    if players and players not in map(str, listing.players):
        title, allowed = listing.text("title"), listing.players_text()
        raise NotFound(Text("book.no_such_sheet", game=title, players=allowed))
    blank = blank_of(listing, language_of(request), int(players) if players else None)
    return page(request, "book/blanks.html", blanks=[blank], game=listing)
