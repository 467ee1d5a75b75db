"""The ways in: the home page, a room's code, the password, and the host's list of saved rooms."""

from __future__ import annotations

from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy.exc import SQLAlchemyError

from ...engine.text import Text
from ...games.catalogue import listings
from ...web.chooser import catalogue_in
from ..access.devices import HOST_COOKIE, device_of, host_keys, is_the_hosts, keep_in_cookie
from ..access.languages import language_of
from ..access.neighbours import is_a_neighbour
from ..access.password import PASSWORD_COOKIE
from ..access.visitors import rooms_of
from ..hosting.rooms import Rooms
from ..problems import NotFound
from ..storage import codes, directory
from ..storage.directory import Summary
from ..transport.pages import page
from . import invitations
from .invitations import link_to
from .sheets import sheets_of

ROOMS_ON_A_PAGE = 24
_SHEET = "sheet.html"

router = APIRouter(include_in_schema=False)
router.include_router(invitations.router)


async def home_page(request: Request, status: int = 200, **facts: object) -> Response:
    rooms = {"open": await open_rooms(request), "unfinished": await unfinished_rooms(request)}
    games, host = catalogue_in(language_of(request)), is_the_hosts(request)
    return page(request, "home.html", status, games=games, rooms=rooms, host=host, **facts)


@router.get("/")
async def home(request: Request) -> Response:
    return await home_page(request)


@router.get("/r")
async def typed_code(code: str = "") -> Response:
    spelt = codes.spelling(code)
    return RedirectResponse(f"/r/{spelt}" if spelt else "/", 303)


@router.get("/r/{code}")
async def room(code: str, request: Request) -> Response:
    try:
        template, spelt = await _page_for(code, request)
    except NotFound as error:
        return await home_page(request, 404, wrong_code=error.reason, typed=codes.spelling(code))
    if code != spelt:  # A proxy that hashes on the code needs its one spelling.
        return RedirectResponse(f"/r/{spelt}", 303)
    games = catalogue_in(language_of(request))
    return page(request, template, code=code, link=link_to(request, code), games=games)


async def _page_for(code: str, request: Request) -> tuple[str, str]:
    """A code is a room's or a score sheet's."""
    with suppress(NotFound):
        return _SHEET, (await sheets_of(request).find(code)).code
    return "room.html", (await rooms_of(request).find(code)).room.code


@router.get("/home/open")
async def open_rooms(request: Request) -> list[dict[str, Any]] | None:
    """`None` for those who may not know, so that their page need not ask again."""
    return _sent(_joinable(rooms_of(request))) if is_a_neighbour(request) else None


def _joinable(rooms: Rooms) -> list[Summary]:
    """Those with somebody in them, unless locked or one person's solitaire. Lobbies come first."""
    games, found = listings(), []
    for room in rooms.live():
        people, match = room.record.people, room.hosted.match if room.hosted else None
        playing = match is not None and not match.over
        game = match.game if match and playing else room.record.setup.game
        solitaire = len(people) == 1 and games[game].players[-1] == 1
        if room.present() and not (solitaire or room.record.setup.locked):
            found.append(Summary(room.code, game, [person.name for person in people], playing))
    return sorted(found, key=lambda each: (each.playing, -len(each.names), each.code))


@router.get("/home/unfinished")
async def unfinished_rooms(request: Request) -> list[dict[str, Any]]:
    device, store = device_of(request), rooms_of(request).store
    try:
        return _sent(await directory.unfinished_rooms(store, device)) if device else []
    except SQLAlchemyError:  # The games can still be browsed, and opening a room will say why not.
        return []


@router.get("/host")
async def saved_rooms(
    request: Request, skip: Annotated[int, Query(ge=0, le=2**31)] = 0
) -> Response:
    """The terminal's link has its key after a `#`, so fetching it does not use it up."""
    if not is_the_hosts(request):
        return page(request, "host-key.html")
    found = await directory.saved_rooms(rooms_of(request).store, skip, ROOMS_ON_A_PAGE + 1)
    return page(
        request,
        "saved-rooms.html",
        rooms=[(each, link_to(request, each.code)) for each in found[:ROOMS_ON_A_PAGE]],
        listings=listings(),
        older=skip + ROOMS_ON_A_PAGE if len(found) > ROOMS_ON_A_PAGE else None,
    )


@router.post("/api/host", status_code=204)
async def become_the_host(
    key: Annotated[str, Body(embed=True)], request: Request, response: Response
) -> None:
    secret = host_keys(request.app).redeem(key)
    if secret is None:
        raise NotFound(Text("page.host.key_spent"))
    keep_in_cookie(request, response, HOST_COOKIE, secret)


@router.post("/api/password", status_code=204)
async def give_password(
    password: Annotated[str, Body(embed=True)], request: Request, response: Response
) -> None:
    if (wanted := request.app.state.password) is not None:
        wanted.check(request, password)
        keep_in_cookie(request, response, PASSWORD_COOKIE, wanted.cookie)


def _sent(rooms: list[Summary]) -> list[dict[str, Any]]:
    return [each._asdict() for each in rooms]
