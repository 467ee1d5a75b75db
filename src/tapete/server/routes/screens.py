"""The pages of the shared screen and of the replay."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from ..access.visitors import rooms_of
from ..transport.pages import page
from .invitations import link_to

router = APIRouter(include_in_schema=False)


@router.get("/r/{code}/screen")
async def shared_screen(code: str, request: Request) -> Response:
    return await _page_of_room(request, code, "screen")


@router.get("/r/{code}/replay")
async def replay(code: str, request: Request) -> Response:
    return await _page_of_room(request, code, "replay")


async def _page_of_room(request: Request, code: str, name: str) -> Response:
    spelt = (await rooms_of(request).find(code)).room.code
    if code != spelt:  # A proxy that hashes on the code needs its one spelling.
        return RedirectResponse(f"/r/{spelt}/{name}", 303)
    return page(request, f"{name}.html", code=code, link=link_to(request, code))
