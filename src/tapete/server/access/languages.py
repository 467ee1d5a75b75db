"""Which language a request is answered in."""

from __future__ import annotations

from functools import lru_cache

from starlette.requests import Request

from ...engine.wording import LANGUAGES

COOKIE = "tapete_language"
_CLOSER_TO_SPANISH = ("ca", "eu", "gl", "gn", "pt", "qu")


def language_of(request: Request) -> str:
    """The player's own choice, or else their browser's."""
    asked = request.query_params.get("lang") if request.scope["query_string"] else None
    for chosen in (asked, request.cookies.get(COOKIE)):
        if chosen is not None and chosen in LANGUAGES:
            return chosen
    return preferred(request.headers.get("accept-language", ""))


@lru_cache(maxsize=64)
def preferred(header: str) -> str:
    """
    >>> preferred("fr-FR, en;q=0.5, es-MX;q=0.8"), preferred("de"), preferred("")
    ('es', 'en', 'es')
    """
    weighted = []
    for item in header.lower().replace(" ", "").split(","):
        tag, _, quality = item.partition(";q=")
        try:
            weight = float(quality or 1)
        except ValueError:
            continue
        if weight > 0 and tag not in ("", "*"):
            weighted.append((weight, tag.partition("-")[0]))
    wanted = [tag for _, tag in sorted(weighted, key=lambda each: -each[0])]
    for tag in wanted:
        if tag in LANGUAGES:
            return tag
    return "es" if not wanted or wanted[0] in _CLOSER_TO_SPANISH else "en"
