"""Refusals that can be explained in the player's language."""

from __future__ import annotations

from .text import Text
from .wording import Reader


class Refusal(ValueError):
    """Input that cannot be accepted. `str` gives the reason in English."""

    @property
    def reason(self) -> Text:
        reason: Text = self.args[0]
        return reason

    def explain(self, language: str) -> str:
        """The reason in `"es"` or `"en"`. Its wording may change."""
        return Reader(language).plain(self.reason)

    def __str__(self) -> str:
        return self.explain("en")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class IllegalMove(Refusal):
    """A move that the rules refuse. The match is as it was. It is a `ValueError`.

    `str(error)` is the reason in English, and `error.explain("es")` in Spanish.
    """


class UnreadableMove(IllegalMove):
    """Text that is not the notation of a move."""
