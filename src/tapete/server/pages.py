"""How a page is served, and the pages of rules."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from ..engine.errors import Refusal
from ..engine.wording import LANGUAGES
from ..games.catalogue import find
from ..games.listing import Listing
from ..web.rendering import render, rules_html
from . import languages
from .devices import A_YEAR
from .problems import NotFound

router = APIRouter(include_in_schema=False)


def page(request: Request, template: str, status: int = 200, **facts: object) -> Response:
    language = languages.language_of(request)
    response = HTMLResponse(render(template, language, **facts), status)
    if request.query_params.get("lang") in LANGUAGES:
        response.set_cookie(languages.COOKIE, language, max_age=A_YEAR, samesite="lax")
    return response


def game_named(name: str) -> Listing:
    try:
        return find(name)
    except Refusal as error:
        raise NotFound(error.reason) from error


@router.get("/rules/{game}")
async def rules(game: str, request: Request) -> Response:
    listing = game_named(game)
    text = rules_html(listing, languages.language_of(request))
    return page(request, "rules.html", game=listing, rules=text)
