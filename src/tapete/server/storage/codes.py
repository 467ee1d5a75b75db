"""Room codes: syllables that are easy to say aloud and to spell, such as LUNA."""

from __future__ import annotations

import secrets
import unicodedata
from collections.abc import Iterator

from ...engine.text import Text
from ..problems import Unavailable
from .store import Store, Stored

# No letters that Spanish confuses by ear: B and V; C, K, Q and Z; G and J; H; Y.
_CONSONANTS = "DFLMNPRST"
_VOWELS = "AEIOU"
_UNFIT = (
    "DOPE FETO LEFA MAMA MATA PEDO PENE PETE PIPI PITO POPO POTO PUSI PUTA PUTO RAPE RATA SIDA"
    " TETA TITI"
)
_TRIES_AT_EACH_LENGTH = 4
_PUBLIC_SYLLABLES = 4  # On the internet: four million codes, where two syllables give 2,000.
MOST_LETTERS = 12


def fresh_codes(public: bool = False) -> Iterator[str]:
    """Random codes to try in turn. They grow longer once the short ones keep being taken."""
    for syllables in range(_PUBLIC_SYLLABLES if public else 2, MOST_LETTERS // 2 + 1):
        for _ in range(_TRIES_AT_EACH_LENGTH):
            code = "".join(
                secrets.choice(_CONSONANTS) + secrets.choice(_VOWELS) for _ in range(syllables)
            )
            if not any(word in code for word in _UNFIT.split()):
                yield code


async def store_under_a_new_code(store: Store, snapshot: str, public: bool) -> str:
    for code in fresh_codes(public):
        if await store.create(Stored(code, 0, snapshot)):
            return code
    raise Unavailable(Text("room.refusal.not_saved"))


def spelling(typed: str) -> str:
    """The one spelling of a code, however it was typed. A phone may have added an accent."""
    letters = unicodedata.normalize("NFKD", typed).upper().replace("0", "O").replace("1", "I")
    return "".join(filter(str.isalpha, letters))[: MOST_LETTERS + 1]
