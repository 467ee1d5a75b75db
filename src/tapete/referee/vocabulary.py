"""What people call cards, in lower case and without accents. Both languages are always read."""

from __future__ import annotations

from typing import Final


def _by_word(words: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, listed in words.items() for word in listed.split()}


RANK_LETTERS: Final = {"10": "T", **{letter.lower(): letter for letter in "23456789TJQKA"}}
RANK_WORDS: Final = _by_word(
    {
        "A": "ace uno one",
        "2": "dos two deuce",
        "3": "tres three trey",
        "4": "cuatro four",
        "5": "cinco five",
        "6": "seis six",
        "7": "siete seven",
        "8": "ocho eight",
        "9": "nueve nine",
        "T": "diez ten",
        "J": "jota joto sota jack knave",
        "Q": "reina dama cuina quina queen",
        "K": "rey kaiser king",
    }
)
SUIT_WORDS: Final = _by_word(
    {
        "c": "treboles trebol clubs club clovers",
        "d": "diamantes diamante rombos rombo diamonds diamond",
        "h": "corazones corazon hearts heart",
        "s": "picas pica piques pique espadas espada spades spade",
    }
)
SUIT_SIGNS: Final = _by_word({"c": "♣ ♧ ☘ 🍀", "d": "♦ ♢ ◆ ◇ 💎", "h": "♥ ♡ ❤", "s": "♠ ♤"})
JOKER_WORDS: Final = frozenset(("jk", "joker", "comodin", "mago", "wizard"))
NO_SUIT_WORDS: Final = frozenset(
    ("none", "no", "nt", "no trump", "no trumps", "ninguno", "sin", "sin triunfo", "sin triunfos")
)
OF: Final = frozenset(("de", "of"))
AND: Final = frozenset(("y", "and"))
ARTICLES: Final = frozenset(("el", "la", "un", "una", "the", "an"))

# The 40-card deck's suits and its horseman are paired with ours differently from place to place.
OTHER_DECK: Final = frozenset(
    ("oros", "oro", "copas", "copa", "bastos", "basto", "caballo", "caballero", "knight")
)
