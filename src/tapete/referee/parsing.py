"""Cards as people type them. It knows no game: how many, and which, is for its caller to check."""

from __future__ import annotations

from typing import Final, NamedTuple

from ..engine.cards import JOKER, NO_SUIT, Card, Suit
from ..engine.errors import Refusal
from ..engine.text import Text
from .tokens import Kind, Token, folded, quoted, tokens
from .vocabulary import NO_SUIT_WORDS, RANK_WORDS

LONGEST_TEXT: Final = 2000
_END: Final = Token(Kind.AND, "", "", "")


class Typed(NamedTuple):
    """Cards in the order typed. `letter_c` is whether any suit was a `c`, which may mislead."""

    cards: tuple[Card, ...]
    letter_c: bool


def read_cards(text: str, *, ranks_alone: bool = False) -> Typed:
    """With `ranks_alone`, a card may lack its suit. What is in doubt raises `Refusal`.

    >>> read_cards("AsKd, 10♦ y as de corazones").cards
    (As, Kd, Td, Ah)
    """
    found = _tokens(text)
    as_has_suit = not ranks_alone or _in_notation(found)
    letter_c = any(each.spelling == "c" for each in found)
    found += [_END, _END]
    cards, at = [], 0
    while found[at] is not _END:
        token, following, third = found[at : at + 3]
        at += 1
        if token.kind is Kind.JOKER:
            cards.append(JOKER)
        elif token.kind is Kind.SUIT:
            raise Refusal(Text("referee.typed.no_rank", word=token.word))
        elif token.kind is Kind.OF:
            raise Refusal(Text("referee.typed.unknown", word=token.word))
        elif token.kind is Kind.AND:
            continue
        elif following.kind is Kind.SUIT:
            cards.append(Card.parse(token.meaning + following.meaning))
            at += 1
        elif following.kind is Kind.OF and third.kind is Kind.SUIT:
            cards.append(Card.parse(token.meaning + third.meaning))
            at += 2
        elif token.kind is Kind.AS and as_has_suit:
            cards.append(_ace_of_spades(token, following, third))
        else:
            cards.append(_rank_alone(token, following, ranks_alone))
    return Typed(tuple(cards), letter_c)


def read_suit(text: str) -> tuple[Suit, bool]:
    """A suit, or `NO_SUIT` for "none", and whether it was typed as `c`."""
    if " ".join(folded(text[:LONGEST_TEXT]).split()) in NO_SUIT_WORDS:
        return NO_SUIT, False
    try:
        found = _tokens(text)
    except Refusal as error:
        if error.reason.key == "referee.typed.other_deck":
            raise
        found = []
    if [each.kind for each in found] != [Kind.SUIT]:
        raise Refusal(Text("referee.typed.not_a_suit", word=quoted(text)))
    return Suit.parse(found[0].meaning), found[0].spelling == "c"


def _tokens(text: str) -> list[Token]:
    if len(text) > LONGEST_TEXT:
        raise Refusal(Text("referee.typed.too_long", most=LONGEST_TEXT))
    return list(tokens(text))


def _in_notation(found: list[Token]) -> bool:
    """Whether `as` is notation: beside `Kd`, or written `As` with no rank spelt out near it."""
    if any(each.kind is Kind.SUIT and each.spelling == each.meaning for each in found):
        return True
    spelt_out = any(each.spelling in RANK_WORDS for each in found)
    return not spelt_out and all(each.word == "As" for each in found if each.kind is Kind.AS)


def _ace_of_spades(token: Token, following: Token, third: Token) -> Card:
    if following.kind is Kind.OF:
        raise Refusal(Text("referee.typed.no_suit", word=token.word))
    if following.spelling == "y" and third.spelling in RANK_WORDS:  # «as y rey de corazones»
        raise Refusal(Text("referee.typed.which_ace", word=token.word))
    return Card.parse("As")


def _rank_alone(token: Token, following: Token, allowed: bool) -> Card:
    if token.word == "a" and following.spelling in RANK_WORDS:  # "a king"
        raise Refusal(Text("referee.typed.article", word=f"a {following.word}"))
    if not allowed or following.kind is Kind.OF:
        raise Refusal(Text("referee.typed.no_suit", word=token.word))
    return Card.parse(token.meaning)
