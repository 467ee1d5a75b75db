"""Who takes a trick."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Final

from ..engine.cards import DECK_WITH_JOKERS, HEARTS, JOKER, NO_SUIT, Card, Cards, Rank, Suit
from ..engine.errors import Refusal
from ..engine.inputs import wrong_type
from ..engine.text import Text
from ..games.catalogue import find
from ..games.euchre.rules import NINE_TO_ACE
from ..games.hearts import scoring as hearts_scoring
from ..games.hearts.rules import DECK_FOR, JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from ..games.listing import Listing
from ..games.spades.rules import RANKING as SPADES_RANKING
from ..mechanics.trumps import NO_TRUMPS, Ranking, with_bowers, with_trumps
from .house_rules import Chosen, options_of
from .parsing import read_suit
from .reading import Given, Reading, Unfinished, without_jokers
from .results import Item, Result, item

TRICK_GAMES: Final = ("hearts", "spades", "oh_hell", "euchre")
_FIXED: Final = {"hearts": NO_TRUMPS, "spades": SPADES_RANKING}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Trick(Result):
    FIGURES: ClassVar = ("winner", "card", "rule")

    winner: int
    card: Card
    rule: str


def trick(game: str, cards: Given, trumps: str | None = None, *, options: Chosen = None) -> Trick:
    """Who takes the cards, given in the order of play. `winner` counts from 0, the lead.

    >>> trick("euchre", "Ah Jd Kh 9h", "corazones")
    <Trick of Ah Jd Kh 9h: winner=1, card=Jd, rule='left_bower'>
    """
    listing = find(game)
    if listing.id not in TRICK_GAMES:
        raise Refusal(Text("referee.refusal.no_tricks", game=listing.text("title")))
    chosen, reading = options_of(listing.id, options), without_jokers()
    if listing.id == "oh_hell":
        reading = Reading(None if chosen.wizards else Text("referee.refusal.no_wizards"))
    fewest = listing.players[0] - (listing.id == "euchre")  # A lone hand's partner sits out.
    played = list(reading.take("trick", cards, fewest, listing.players[-1]))
    _check_deck(listing, played, reading)
    ranking = _ranking(listing, trumps, reading)
    winner = ranking.winning_position(played)
    card, led = played[winner], ranking.suit_led(played)
    rule = _rule(listing.id, ranking, card)
    reasons = [Text(f"referee.rule.{rule}", card=card, led=led, trumps=ranking.trumps)]
    if listing.id == "hearts":
        reasons.append(Text("referee.trick_worth", n=_penalty(played, chosen)))
    elif ranking.trumps is NO_SUIT:
        reasons.append(Text("referee.no_trumps"))
    else:
        reasons.append(Text("referee.trumps_are", suit=ranking.trumps))
    return Trick(
        reading=reading,
        verdict=Text("referee.takes", card=card, place=Text(f"referee.place.{winner + 1}")),
        items=tuple(_line(each, ranking, led) for each in played),
        reasons=tuple(reasons),
        winner=winner,
        card=card,
        rule=rule,
    )


def _check_deck(listing: Listing, played: list[Card], reading: Reading) -> None:
    deck = NINE_TO_ACE if listing.id == "euchre" else DECK_WITH_JOKERS
    if listing.id == "hearts":
        deck = DECK_FOR[len(played)]
    for card in played:
        if card not in deck and listing.id == "hearts":  # One more card may still come.
            reason = Text("referee.refusal.left_out", card=card, n=len(played))
            raise reading.refusal(reason, Unfinished if len(played) == min(DECK_FOR) else Refusal)
        if card not in deck:
            raise Refusal(Text("referee.refusal.nine_to_ace", card=card))


def _ranking(listing: Listing, trumps: str | None, reading: Reading) -> Ranking:
    if not isinstance(trumps, str | Suit | None):
        raise wrong_type("trumps", "a suit as text", trumps)
    fixed = _FIXED.get(listing.id)
    if not trumps:
        if fixed is None:
            raise Unfinished(Text("referee.refusal.which_trumps"))
        return fixed
    suit, letter_c = read_suit(str(trumps))
    reading.letter_c |= letter_c
    if fixed is not None:
        if suit is not fixed.trumps:
            raise Refusal(Text("referee.refusal.fixed_trumps", game=listing.text("title")))
        return fixed
    if listing.id == "euchre" and suit is NO_SUIT:
        raise Refusal(Text("referee.refusal.always_trumps"))
    return with_bowers(suit) if listing.id == "euchre" else with_trumps(suit)


def _rule(game: str, ranking: Ranking, card: Card) -> str:
    if card is JOKER:
        return "wizard"
    if card not in ranking.trump_cards:
        return "suit_led"
    if game == "euchre" and card.rank is Rank.JACK:
        return "right_bower" if card.suit is ranking.trumps else "left_bower"
    return "trump"


def _line(card: Card, ranking: Ranking, led: Suit) -> Item:
    if card is JOKER:
        return item("wizard", [card])
    if card in ranking.trump_cards:
        return item("trump", [card])
    return item("suit_led" if card.suit is led else "other_suit", [card])


def _penalty(played: list[Card], options: Any) -> int:
    """Scored as a round in which seat 0 took this trick, and seat 1 the cards that it lacks."""
    taken = Cards.collect(played)
    queen, jack = (0 if card in taken else 1 for card in (QUEEN_OF_SPADES, JACK_OF_DIAMONDS))
    entry = hearts_scoring.Entry((len(taken.of(HEARTS)), 0), queen, jack)
    return sum(each.points for each in hearts_scoring.score(entry, options) if each.seat == 0)
