"""How bots behave among people: what they are called, and how long they pause."""

from __future__ import annotations

BOT_NAMES = ("Canela", "Trufa", "Pipo", "Menta", "Nube", "Tango", "Miel", "Kiwi", "Lima", "Bruma")

BOT_PAUSE_MS = 900
BOT_PAUSE_AFTER_TIMER_MS = 400
BOT_PAUSE_AMONG_OTHERS_MS = 300


def pause_ms(after_a_move: bool, awaited: int) -> int:
    """It depends on what is public alone, so that it says nothing of a bot's cards."""
    if not after_a_move:
        return BOT_PAUSE_AFTER_TIMER_MS
    return BOT_PAUSE_AMONG_OTHERS_MS if awaited > 1 else BOT_PAUSE_MS
