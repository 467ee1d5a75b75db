"""How `hard` lies and doubts: by what each would do to its chance of going out first."""

from __future__ import annotations

from math import exp
from typing import Final, final

from ...engine.cards import JOKER, Card, Cards
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat
from . import claims
from .plans import JOKERS, Planner, Risks, coming_for
from .rules import ACCEPT, CHALLENGE, PLAY, Phase
from .whereabouts import Whereabouts

_PLAYS_FOLLOWED: Final = 2000  # Before these, it goes by what is certain.
_FEWEST_PLAYS_FOLLOWED: Final = 3
_SPREAD: Final = 2.2  # Turns. A lead of so many multiplies the odds of going out first by e.
_NOT_WORTH_WEIGHING: Final = 0.3  # The chance of a lie.
_LEFT_TO_OTHERS: Final = 0.25  # The share of a call's gain that someone else's call would bring.
_LEAST_COST_OF_A_CARD: Final = 0.15  # Turns. A pile is never as handy as it looks.
_COST_OF_SHOWING_A_CARD: Final = 0.2
_SMALL_HAND: Final = 6
_WHIM: Final = 0.06  # It varies close choices, so that the size of a play does not give it away.


def choose(view: View, luck: FastChance, effort: float) -> Move:
    doubting = view.variables["phase"] is Phase.DOUBTING
    if doubting and not view.zone("hand", view.variables["turn"]):
        return CHALLENGE.bare
    race = _Race(view, Whereabouts(view, _FEWEST_PLAYS_FOLLOWED + int(_PLAYS_FOLLOWED * effort)))
    if doubting:
        return CHALLENGE.bare if race.doubts() else ACCEPT.bare
    return race.best_play(luck)


def _counted(cards: list[Card]) -> list[int]:
    counts = [0] * (claims.KINGS + 1)
    for card in cards:
        counts[card.number] += 1
    return counts


def _usual_turns(cards: int) -> float:
    """How long a rival takes to go out. A large hand holds more true cards for each turn."""
    return 0.8 + 14 * cards / (cards + 11)


@final
class _Race:
    def __init__(self, view: View, whereabouts: Whereabouts) -> None:
        self._view: Final = view
        self._whereabouts: Final = whereabouts
        self._seat: Final[Seat] = view.seat or 0
        self._hand: Final = view.hand
        self._sizes: Final = [len(view.zone("hand", seat)) for seat in range(view.players)]

    def _chance(self, turns: float, sizes: list[int]) -> float:
        """Of going out first, with so many turns to go against hands of these sizes."""
        field = 1.0
        for seat, cards in enumerate(sizes):
            if seat != self._seat:
                field += exp((turns - _usual_turns(cards)) / _SPREAD)
        return 1 / field

    def _likely_pile(self) -> list[Card]:
        chances = self._whereabouts.chances[self._whereabouts.pile]
        likeliest = sorted([(-chance, card) for card, chance in enumerate(chances)])
        return [
            self._whereabouts.cards[each[1]] for each in likeliest[: len(self._view.zone("pile"))]
        ]

    def doubts(self) -> bool:
        """It takes no luck, since a bot is asked again whenever another accepts."""
        view, facts = self._view, self._view.variables
        player, rank, size = int(facts["turn"]), int(facts["claim"]), int(facts["claim_size"])
        lie = self._whereabouts.chance_of_a_lie(player, rank, size)
        if lie < _NOT_WORTH_WEIGHING or lie == 1:
            return lie == 1
        planner = Planner(view, Risks(view, self._whereabouts), coming_for(view, rank, player))
        at_stake = len(view.zone("pile")) + size
        turns = planner.turns_to_go(_counted(self._hand.listed()))
        burdened = _counted(self._hand.listed() + self._likely_pile())
        burdened[rank] = min(burdened[rank] + size, len(self._whereabouts.true_as[rank]))
        later = max(planner.turns_to_go(burdened), turns + _LEAST_COST_OF_A_CARD * at_stake)
        caught = self._sizes.copy()
        caught[player] += at_stake
        now = self._chance(turns, self._sizes)
        gain = (self._chance(turns, caught) - now) * (1 - _LEFT_TO_OTHERS)
        return lie * gain > (1 - lie) * (now - self._chance(later, self._sizes))

    def best_play(self, luck: FastChance) -> Move:
        view, hand = self._view, self._hand
        free_rank: bool = view.options["free_rank"]
        ranks = claims.claimable(view.variables["claim"], view.variables["in_play"], free_rank)
        risks, coming = Risks(view, self._whereabouts), coming_for(view, ranks[0], self._seat)
        planner, pile = Planner(view, risks, coming), self._likely_pile()
        if_caught = planner.turns_to_go(_counted(hand.listed() + pile))
        best, best_rank, best_chance = hand[0].alone, ranks[0], -1.0
        for rank in ranks:
            if claims.is_true(hand, rank):
                best, best_rank = hand, rank
                break
            for cards in self._plays(rank, risks.most, planner, [] if free_rank else coming):
                left = hand - cards
                turns = planner.turns_to_go(_counted(left.listed()))
                chance = self._chance(turns, self._sizes)
                if not claims.is_true(cards, rank):
                    setback = max(if_caught, turns + _LEAST_COST_OF_A_CARD * len(pile))
                    setback += _COST_OF_SHOWING_A_CARD * len(cards)
                    risk = risks.of(rank, len(cards), len(left))
                    chance += risk * (self._chance(setback, self._sizes) - chance)
                    chance *= 1 - _WHIM * luck.fraction()
                if chance > best_chance:
                    best, best_rank, best_chance = cards, rank, chance
        return PLAY(best, claims.word_for(best_rank)) if free_rank else PLAY(best)

    def _plays(self, rank: int, most: int, planner: Planner, coming: list[int]) -> list[Cards]:
        """Each leaves a card in hand, since a final lie is always called."""
        hand = self._hand
        true = claims.of_rank(hand, rank)
        plays = [true] if true else [JOKER.alone] if JOKER in hand else []
        if len(true) > 1 and len(hand) <= _SMALL_HAND:  # A card may be wanted to fill a turn.
            plays.append(true.without(true[0]))
        spare = _least_needed_first(hand - true, coming)
        cards = true
        while spare and len(cards) < min(most, len(hand) - 1):
            choices = spare if len(hand) <= _SMALL_HAND else spare[:1]
            costs = [
                planner.turns_to_go(_counted((hand - cards).without(c).listed())) for c in choices
            ]
            cards = cards.with_another(spare.pop(costs.index(min(costs))))
            plays.append(cards)
        return plays or [hand[0].alone]


def _least_needed_first(cards: Cards, coming: list[int]) -> list[Card]:
    """Those whose turn comes last or, with no order, those with the fewest like them."""
    held, listed = _counted(cards.listed()), [card for card in cards if card.number != JOKERS]
    needs = [
        -[*coming, card.number].index(card.number) if coming else held[card.number]
        for card in listed
    ]
    return [listed[each[1]] for each in sorted([(need, at) for at, need in enumerate(needs)])]
