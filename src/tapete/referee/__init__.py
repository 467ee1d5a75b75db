"""Counts real cards with the games' own code. `docs/referee.md` lists what is public.

>>> import tapete
>>> tapete.referee.cribbage("5♥ 5♠ 10♣ jota de diamantes", "5d").total
21
"""

from .knocks import gin, knock
from .showdowns import poker, showdown
from .shows import cribbage
from .sums import count
from .tricks import trick

__all__ = ["count", "cribbage", "gin", "knock", "poker", "showdown", "trick"]


def __dir__() -> list[str]:
    """The modules inside are Tapete's own, so they are not offered."""
    return __all__
