"""The routes that a browser opens."""

from __future__ import annotations

from io import BytesIO

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from ..engine.errors import Refusal
from ..engine.wording import LANGUAGES
from ..games.catalogue import find, listings
from ..web.rendering import render, rules_html
from . import codes, languages
from .addresses import Whereabouts
from .problems import NotFound
from .visitors import A_YEAR, rooms_of

_LONGEST_HOST = 260  # No real name and port are longer, and a QR code holds only so much.

router = APIRouter(include_in_schema=False)


def page(request: Request, template: str, status: int = 200, **facts: object) -> Response:
    language = languages.language_of(request)
    response = HTMLResponse(render(template, language, **facts), status)
    if request.query_params.get("lang") in LANGUAGES:
        response.set_cookie(languages.COOKIE, language, max_age=A_YEAR, samesite="lax")
    return response


def home_page(request: Request, status: int = 200, **facts: object) -> Response:
    return page(request, "home.html", status, games=listings().values(), **facts)


@router.get("/")
async def home(request: Request) -> Response:
    return home_page(request)


@router.get("/r")
async def typed_code(code: str = "") -> Response:
    spelt = codes.spelling(code)
    return RedirectResponse(f"/r/{spelt}" if spelt else "/", 303)


@router.get("/r/{code}")
async def room(code: str, request: Request) -> Response:
    try:
        found = (await rooms_of(request).find(code)).room
    except NotFound as error:
        return home_page(request, 404, wrong_code=error.reason, typed=codes.spelling(code))
    if code != found.code:  # A proxy that hashes on the code needs its one spelling.
        return RedirectResponse(f"/r/{found.code}", 303)
    link = _invitation(request, code)
    return page(request, "room.html", code=code, link=link, games=listings().values())


@router.get("/r/{code}/qr.svg")
async def qr_code(code: str, request: Request) -> Response:
    found, picture = await rooms_of(request).find(code), BytesIO()
    qr = segno.make_qr(_invitation(request, found.room.code), error="m")
    qr.save(picture, kind="svg", border=3, dark="#2c1d16", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/rules/{game}")
async def rules(game: str, request: Request) -> Response:
    try:
        listing = find(game)
    except Refusal as error:
        raise NotFound(error.reason) from error
    text = rules_html(listing, languages.language_of(request))
    return page(request, "rules.html", game=listing, rules=text)


def _invitation(request: Request, code: str) -> str:
    whereabouts: Whereabouts = request.app.state.whereabouts
    url = request.url
    origin = f"{url.scheme}://{url.netloc[:_LONGEST_HOST]}"
    return f"{whereabouts.for_inviting(url.hostname or '', origin)}/r/{code}"
