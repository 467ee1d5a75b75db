"""Stand-ins for the characters that a console cannot print."""

from __future__ import annotations

import codecs
import unicodedata

WITH_STAND_INS = "tapete-stand-ins"  # The `errors` of a stream, or of `encode`.
_STAND_INS = {
    **dict(zip("♣♦♥♠", "cdhs", strict=True)),
    **dict.fromkeys("«»“”", '"'),
    **dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}—─·", "-"),
    **dict.fromkeys("░▒█", "#"),
    **dict.fromkeys("¡¿", ""),
    **{"→": "->", "←": "<-", "►": ">", "±": "+/-", "½": "1/2", "•": "*", "●": "O", "○": "o"},
    "\N{MULTIPLICATION SIGN}": "x",
    "\N{RIGHT SINGLE QUOTATION MARK}": "'",
}


def _stand_in(character: str) -> str:
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _STAND_INS.get(character, unaccented or "?")


def _replace(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


def fitted(words: str, encoding: str) -> str:
    """
    >>> fitted("¿Añadir la Q♠?", "ascii"), fitted("¿Añadir la Q♠?", "cp1252")
    ('Anadir la Qs?', '¿Añadir la Qs?')
    """
    return words.encode(encoding, WITH_STAND_INS).decode(encoding)


codecs.register_error(WITH_STAND_INS, _replace)
