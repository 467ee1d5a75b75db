"""A room's link and QR code, made afresh from this machine's present address."""

from __future__ import annotations

from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Request, Response

from ...engine.text import Text
from ..access.addresses import Whereabouts, is_this_machine
from ..access.devices import is_the_hosts
from ..access.visitors import rooms_of
from ..problems import NotFound
from ..storage import codes, directory

_LONGEST_HOST = 260  # No real name and port are longer, and a QR code holds only so much.

router = APIRouter(include_in_schema=False)


def link_to(request: Request, code: str) -> str:
    return f"{_origin(request)}/r/{code}"


@router.get("/addresses")
async def addresses(request: Request) -> dict[str, Any]:
    origin = _origin(request)
    if _whereabouts(request).public_url:
        reach = "public"
    else:
        reach = "nobody" if is_this_machine(urlsplit(origin).hostname or "") else "network"
    others = [each for each in _all_origins(request) if each != origin]
    return {"origin": origin, "reach": reach, "others": others if is_the_hosts(request) else None}


@router.get("/r/{code}/qr.svg")
async def qr_code(code: str, request: Request, at: str = "") -> Response:
    """`at` picks one of the other addresses, and is ignored if it is not one."""
    code, picture = codes.spelling(code), BytesIO()
    if not await directory.is_saved(rooms_of(request).store, code):
        raise NotFound(Text("room.refusal.no_such_room", code=code))
    origin = at if at in _all_origins(request) else _origin(request)
    qr = segno.make_qr(f"{origin}/r/{code}", error="m")
    qr.save(picture, kind="svg", border=3, dark="#2c1d16", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


def _origin(request: Request) -> str:
    url = request.url
    origin = f"{url.scheme}://{url.netloc[:_LONGEST_HOST]}"
    return _whereabouts(request).for_inviting(url.hostname or "", origin)


def _all_origins(request: Request) -> list[str]:
    """They tell which networks and VPNs this machine is on, which is the host's business alone."""
    return _whereabouts(request).on_networks() if is_the_hosts(request) else []


def _whereabouts(request: Request) -> Whereabouts:
    whereabouts: Whereabouts = request.app.state.whereabouts
    return whereabouts
