"""Who takes a trick."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar

from ..engine.cards import HEARTS, Card, Suit
from ..engine.errors import Refusal
from ..engine.inputs import wrong_type
from ..engine.text import Text
from ..forms.referee import TrickReferee, item, name_of
from ..games.catalogue import find
from .house_rules import Chosen, options_of
from .parsing import read_suit
from .reading import Given, Reading, Unfinished
from .results import Result


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Trick(Result):
    """The `winner`'s place in the trick, from 0; their `card`; and the `rule` that decides it."""

    _FIGURES: ClassVar = ("winner", "card", "rule")

    winner: int
    card: Card
    rule: str


def trick(game: str, cards: Given, trumps: str | None = None, *, options: Chosen = None) -> Trick:
    """Who takes the cards, given in the order of play. `winner` counts from 0, the lead.

    >>> trick("euchre", "Ah Jd Kh 9h", "corazones")
    <Trick of Ah Jd Kh 9h: winner=1, card=Jd, rule='left_bower'>
    """
    listing = find(game)
    if listing.referee is None or not issubclass(listing.referee, TrickReferee):
        raise Refusal(Text("referee.refusal.no_tricks", game=listing.text("title")))
    referee = listing.referee(options_of(listing.id, options))
    reading, most = Reading(referee.why_no_joker()), listing.players[-1]
    played = list(reading.take("trick", cards, listing.players[0] - referee.may_sit_out, most))
    _check_deck(referee, played, most, reading)
    ranking = referee.ranking(_trumps(trumps, referee.trumps, listing.text("title"), reading))
    winner = ranking.winning_position(played)
    card, led = played[winner], ranking.suit_led(played)
    rule = referee.rule(card, ranking, led)
    return Trick(
        _reading=reading,
        verdict=Text("referee.takes", card=card, place=Text(f"referee.place.{winner + 1}")),
        items=tuple(item(referee.role(each, ranking, led), [each]) for each in played),
        reasons=(rule, referee.remark(played, ranking)),
        winner=winner,
        card=card,
        rule=name_of(rule),
    )


def _check_deck(referee: TrickReferee[Any], played: list[Card], most: int, read: Reading) -> None:
    """A card may yet fit the deck once one more is typed, or if its `c` was meant as a heart."""
    size = len(played)
    for card in played:
        if reason := referee.why_left_out(card, size):
            may_fit = size < most and not referee.why_left_out(card, size + 1)
            kind = Unfinished if may_fit else Refusal
            heart = Card.named(card.name[0] + HEARTS.letter)
            as_heart = heart is not None and not referee.why_left_out(heart, size)
            raise read.refusal(reason, kind) if as_heart else kind(reason)


def _trumps(given: str | None, possible: tuple[Suit, ...], game: Text, reading: Reading) -> Suit:
    if not isinstance(given, str | Suit | None):
        raise wrong_type("trumps", "a suit as text", given)
    fixed = len(possible) == 1
    if not given:
        if not fixed:
            raise Unfinished(Text("referee.refusal.which_trumps"))
        return possible[0]
    suit, letter_c = read_suit(str(given))
    reading.letter_c |= letter_c
    if suit not in possible:
        key = "referee.refusal.fixed_trumps" if fixed else "referee.refusal.always_trumps"
        raise Refusal(Text(key, game=game))
    return suit
