"""How solitaires ended."""

from __future__ import annotations

from .room import Room


def note_result(room: Room) -> None:
    """Called within the step in which a one-player match ends or is abandoned."""
