"""Which browser a request comes from."""

from __future__ import annotations

from fastapi import Request, Response


def device_of(request: Request) -> str | None:
    """The `device` of the `visits` table."""
    return None


async def note_visit(request: Request, response: Response, code: str, person: int) -> None:
    """Called when this browser becomes `person` in a room."""


def is_the_hosts(request: Request) -> bool:
    """Whether this browser opened the terminal's one-time link."""
    return False
