"""How the bots play Cribbage: keep what counts most, and think one reply ahead in the play."""

from __future__ import annotations

from collections import Counter
from functools import cache
from math import comb

from ...engine.cards import DECK, SUITS, Card, Cards, Rank
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import zone_id
from .counting import FIFTEEN, GO_POINTS, LIMIT, count_of, pegging, show, total, value
from .discarding import best_discard
from .playing import best_play
from .rules import FITTING, Phase

CARD_OF = {(card.number, card.suit.index): card for card in DECK}
JACKS = Cards.ranked(Rank.JACK)
WIN = 100  # What reaching the target is worth, beside points.
KEEP_LOW_CARDS = 0.02  # They make the goes and the 31s.
USUAL_HAND_AND_PEGS = 10


def easy(view: View, luck: FastChance) -> Move:
    """Sees the points that are already there, and sometimes not even those."""
    moves = list(view.moves)
    if len(moves) == 1 or luck.below(4) == 0:
        return luck.pick(moves)
    if view.variables["phase"] is Phase.DISCARDING:
        return max(moves, key=lambda move: _points(_numbers(view.hand - move.cards)))
    played = _played(view)
    return max(moves, key=lambda move: (_pegs(played, move.card), luck.fraction()))


def normal(view: View, luck: FastChance) -> Move:
    if len(view.moves) == 1:
        return view.moves.at(0)
    return _best_discard(view) if view.variables["phase"] is Phase.DISCARDING else _best_play(view)


def hard(view: View, luck: FastChance, effort: float) -> Move:
    if len(view.moves) == 1:
        return view.moves.at(0)
    if view.variables["phase"] is Phase.DISCARDING:
        return best_discard(view, luck, effort)
    return best_play(view, _best_play(view), luck, effort)


def _needed(view: View, seat: int) -> int:
    return int(view.options["target_score"]) - view.scores[seat]


# The discard.


def _best_discard(view: View) -> Move:
    hand, starters = view.hand, DECK - view.hand
    by_number = Counter(card.number for card in starters)
    if view.seat == view.dealer:
        crib_weight = 1.0
    else:  # A non-dealer who is about to count out need not fear the crib.
        crib_weight = -0.2 if _needed(view, 1 - view.dealer) <= USUAL_HAND_AND_PEGS else -1.0
    nobs = view.options["nobs"]

    def worth(move: Move) -> float:
        kept = hand - move.cards
        numbers = _numbers(kept)
        points = sum(n * _points(tuple(sorted((*numbers, cut)))) for cut, n in by_number.items())
        suit = kept.lowest().suit
        if kept.of(suit) == kept:
            points += len(kept) * len(starters) + len(starters.of(suit))
        if nobs:
            points += sum(len(starters.of(jack.suit)) for jack in kept & JACKS)
        return points / len(starters) + crib_weight * _crib_promise(*move.cards)

    return max(view.moves, key=worth)


def _numbers(cards: Cards) -> tuple[int, ...]:
    return tuple(sorted(card.number for card in cards))


@cache
def _points(numbers: tuple[int, ...]) -> int:
    """What these ranks count in mixed suits."""
    starter, *hand = (CARD_OF[number, at % len(SUITS)] for at, number in enumerate(numbers))
    return total(show(Cards.collect(hand), starter, crib=True, nobs=False))


def _crib_promise(one: Card, other: Card) -> float:
    """Roughly what two cards add to a crib. Fives, and cards that are close, add most."""
    closeness = {0: 1.8, 1: 1.0, 2: 0.4}.get(abs(one.number - other.number), 0.0)
    together = {FIFTEEN: 1.4, 5: 1.8}.get(value(one) + value(other), 0.0)
    alone = {5: 1.8, 11: 0.3, 13: -0.3, 1: -0.1}
    return closeness + together + alone.get(one.number, 0.0) + alone.get(other.number, 0.0)


# The play.


def _played(view: View) -> list[Card]:
    return [card for card in view.zone("count") if card]


def _pegs(played: list[Card], card: Card) -> int:
    return total(pegging([*played, card]))


def _best_play(view: View) -> Move:
    seat, played = view.waiting[0], _played(view)
    theirs = zone_id("hand", 1 - seat)
    unseen, held = view.memory.possible(theirs), len(view.zones[theirs])

    def worth(move: Move) -> float:
        points = _pegs(played, move.card)
        if points >= _needed(view, seat):
            return WIN
        after, kept = [*played, move.card], view.hand - move.cards
        risk = _risk(after, kept, unseen, held, _needed(view, 1 - seat))
        return points - risk + KEEP_LOW_CARDS * value(move.card)

    return max(view.moves, key=worth)


def _risk(played: list[Card], kept: Cards, unseen: Cards, held: int, rival_needs: int) -> float:
    """What the best reply among `held` of the `unseen` cards is expected to cost."""
    count = count_of(played)
    if count == LIMIT:
        return 0.0
    replies: dict[int, list[Card]] = {}
    for card in unseen & FITTING[count]:
        replies.setdefault(card.number, []).append(card)
    costs = []
    for same in replies.values():
        points = _pegs(played, same[0])
        answer = _best_answer([*played, same[0]], kept) if points else 0
        costs.append((points, WIN if points >= rival_needs else points - answer, len(same)))
    risk, left, hands = 0.0, len(unseen), comb(len(unseen), held)
    for _, cost, copies in sorted(costs, reverse=True):
        risk += cost * (comb(left, held) - comb(left - copies, held)) / hands
        left -= copies
    with_no_reply = comb(left, held) / hands
    return risk - with_no_reply * (GO_POINTS + _best_answer(played, kept))


def _best_answer(played: list[Card], kept: Cards) -> int:
    return max((_pegs(played, card) for card in kept & FITTING[count_of(played)]), default=0)
