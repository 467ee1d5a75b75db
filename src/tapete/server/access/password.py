"""Who may open a room or a sheet: anyone, within a rate, unless the host has set a password."""

from __future__ import annotations

import hashlib
import secrets
import unicodedata

from fastapi import Request

from ...engine.text import Text
from ..problems import Forbidden
from .devices import is_the_hosts
from .gate import address_of, gate_of

PASSWORD_COOKIE = "tapete-pass"


class Password:
    def __init__(self, word: str) -> None:
        self._word = _bytes_of(word)
        # Every server with this password takes it, and it is slow to turn back into the password.
        self.cookie = hashlib.pbkdf2_hmac("sha256", self._word, b"tapete pass", 100_000).hex()

    def check(self, request: Request, typed: str | None) -> None:
        """With nothing `typed`, the browser's cookie must do."""
        shown = request.cookies.get(PASSWORD_COOKIE, "")
        if typed is None and secrets.compare_digest(_bytes_of(shown), self.cookie.encode()):
            return
        if typed is None:
            raise Forbidden(Text("room.refusal.password_needed"))
        guesses, address = gate_of(request).passwords, address_of(request)
        guesses.spend(address)
        if not secrets.compare_digest(_bytes_of(typed), self._word):
            raise Forbidden(Text("room.refusal.wrong_password"))
        guesses.refund(address)


def _bytes_of(text: str) -> bytes:
    """A phone's keyboard may add a space, or write an accent apart from its letter."""
    return unicodedata.normalize("NFC", text.strip()).encode(errors="replace")


def check_may_open(request: Request, typed: str | None = None) -> None:
    password: Password | None = request.app.state.password
    if password is not None and not is_the_hosts(request):
        password.check(request, typed)
    gate_of(request).new_rooms.spend(address_of(request))
