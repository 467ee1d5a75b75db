"""How a page is served."""

from __future__ import annotations

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from ...engine.wording import LANGUAGES
from ...web.rendering import render
from ..access import languages
from ..access.devices import A_YEAR


def page(request: Request, template: str, status: int = 200, **facts: object) -> Response:
    language = languages.language_of(request)
    response = HTMLResponse(render(template, language, **facts), status)
    if request.query_params.get("lang") in LANGUAGES:
        response.set_cookie(languages.COOKIE, language, max_age=A_YEAR, samesite="lax")
    return response
