"""Refusals that have an HTTP status of their own. Any other `Refusal` is a 422."""

from __future__ import annotations

from ..engine.errors import Refusal
from ..engine.text import Text


class Problem(Refusal):
    status = 422


class Unknown(Problem):
    """The request names nobody who is in the room."""

    status = 401


class Forbidden(Problem):
    status = 403


class NotFound(Problem):
    status = 404


class Conflict(Problem):
    """The room is not as the request assumed."""

    status = 409


class TooMany(Problem):
    status = 429

    def __init__(self, reason: Text, seconds: int = 5) -> None:
        super().__init__(reason)
        self.seconds = seconds  # Until it is worth asking again.


class Unavailable(Problem):
    """Nothing was changed, and the same request may be sent again."""

    status = 503


class Fault(Unavailable):
    """A bug of ours stopped the step, so the same one will probably fail again."""
