"""Hints for Hold'em. Unlike the bots they never bluff: they bet good hands and mind the price."""

from __future__ import annotations

from enum import IntEnum, auto
from itertools import combinations

from ...engine.cards import DECK, Cards, Rank
from ...engine.moves import Move
from ...engine.text import Text
from ...engine.view import View
from ...mechanics.poker import HAND_SIZE, Category, best_hand
from ..listing import Hint
from .betting import nearest_raise, owed, pot_odds, raise_to
from .bot import SHORT_STACK
from .rules import CALL, CHECK, FOLD, FULL_BOARD, RAISE

BET_SIZE = 2 / 3  # Of the pot.
SMALL_RAISE = 4  # In big blinds.
BARGAIN = 0.15  # Pot odds that any two cards can take.
LAST_CHIPS_BARGAIN = 0.3  # The same, with no more bets to face.
SURE_TO_BET = 0.7
SURE_TO_RAISE = 0.88
LATER_WINNINGS = 1.4  # A draw that comes in goes on to win more than the present pot.
DRAWS = (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)


class Start(IntEnum):
    """What two cards are good for."""

    WEAK = auto()
    CHEAP_FLOP = auto()
    OPENING = auto()
    ANY_CALL = auto()
    ANY_RAISE = auto()


def hint(view: View) -> Hint:
    return _after_the_flop(view) if view.zone("board") else _before_the_flop(view)


def _rivals(view: View) -> list[int]:
    return [seat for seat in view.variables["live"] if seat != view.seat]


def _bet(view: View, fraction: float) -> Move:
    return nearest_raise(view, raise_to(view, fraction))


# Before the flop.


def _start(hole: Cards, rivals: int, seated: int) -> Start:
    """With fewer `rivals` left in the hand, or fewer people `seated`, less will do."""
    low, high = sorted(card.rank for card in hole)
    suited, duel = hole[0].suit is hole[1].suit, seated == 2
    if low >= Rank.QUEEN if low is high else low is Rank.KING:
        return Start.ANY_RAISE
    if low is high:
        return Start.ANY_CALL if low >= (Rank.SIX if duel else Rank.TEN) else Start.OPENING
    if high is Rank.ACE and low >= (Rank.NINE if duel else Rank.QUEEN):
        return Start.ANY_CALL
    if low >= Rank.TEN or (high is Rank.ACE and (suited or rivals <= 2)):
        return Start.OPENING
    if rivals == 1 and (high is Rank.KING or low >= Rank.EIGHT):
        return Start.OPENING
    connected = suited and high - low == 1 and low >= Rank.FIVE
    return Start.CHEAP_FLOP if connected or (rivals == 1 and high >= Rank.TEN) else Start.WEAK


def _merit(hole: Cards) -> Text:
    """What there is to like in two cards that are not weak."""
    low, high = sorted(hole, key=lambda card: card.rank)
    if low.rank is high.rank:
        return Text("holdem.start.high_pair" if low.rank >= Rank.TEN else "holdem.start.pair")
    if low.rank >= Rank.TEN:
        return Text("holdem.start.high_cards")
    if high.rank is Rank.ACE:
        return Text("holdem.start.ace")
    if low.suit is high.suit:
        return Text("holdem.start.suited")
    return Text("holdem.start.one_rival")


def _before_the_flop(view: View) -> Hint:
    facts, rivals, cost = view.variables, _rivals(view), owed(view)
    start = _start(view.hand, len(rivals), sum(map(bool, view.scores)))
    blind, own = facts["big_blind"], view.waiting[0]
    stack = min(view.scores[own], max(view.scores[seat] for seat in rivals))
    short, raised = stack <= SHORT_STACK * blind, facts["price"] > blind
    if start is Start.ANY_RAISE or (start >= Start.OPENING and not raised):
        move = nearest_raise(view, stack) if short else _bet(view, 1)
        if move.uses(RAISE):
            key = "holdem.hint.push" if short else "holdem.hint.raise_start"
            return Hint(move, Text(key, merit=_merit(view.hand)))
    if not cost:
        return Hint(CHECK.bare, Text("holdem.hint.free_flop"))
    affordable = short or cost <= SMALL_RAISE * blind
    if (
        start >= Start.ANY_CALL
        or (start is Start.OPENING and affordable)
        or (start is Start.CHEAP_FLOP and cost <= blind and not short)
    ):
        return Hint(CALL.bare, Text("holdem.hint.call_start", merit=_merit(view.hand), n=cost))
    if pot_odds(view) <= (LAST_CHIPS_BARGAIN if cost == facts["chips"][own] else BARGAIN):
        return Hint(CALL.bare, Text("holdem.hint.bargain", n=cost, pot=_winnable(view)))
    if start is Start.WEAK:
        return Hint(FOLD.bare, Text("holdem.hint.weak_start"))
    return Hint(FOLD.bare, Text("holdem.hint.dear_start", n=cost))


def _winnable(view: View) -> int:
    """The chips already in the pot that a call could win."""
    staked = view.variables["staked"]
    return sum(min(stake, staked[view.seat] + owed(view)) for stake in staked)


# After it.


def _standing(hole: Cards, board: Cards) -> tuple[int, int, int]:
    """Of all the hands that a rival could hold: how many lose now, how many win, and the total."""
    mine = best_hand(hole + board).strength
    theirs = [
        best_hand(board | one.alone | other.alone).strength
        for one, other in combinations(DECK - hole - board, 2)
    ]
    return sum(each < mine for each in theirs), sum(each > mine for each in theirs), len(theirs)


def _outs(hole: Cards, board: Cards) -> int:
    """The cards that would make a straight or a flush that the board alone does not."""
    if len(board) == FULL_BOARD or best_hand(hole + board).category >= Category.STRAIGHT:
        return 0
    outs = 0
    for card in DECK - hole - board:
        shared = board | card.alone
        made = best_hand(hole + shared).category
        outs += made in DRAWS and (len(shared) < HAND_SIZE or best_hand(shared).category < made)
    return outs


def _after_the_flop(view: View) -> Hint:
    hole, board, cost = view.hand, view.visible("board"), owed(view)
    beaten, better, hands = _standing(hole, board)
    strength, rivals = (hands + beaten - better) / (2 * hands), len(_rivals(view))
    beats, loses = 100 * beaten // hands, max(1, 100 * better // hands)  # In percent.
    outs = _outs(hole, board)
    if not cost:
        if strength**rivals > SURE_TO_BET and view.moves.using(RAISE):
            return Hint(_bet(view, BET_SIZE), _why_bet(better, beats))
        if outs:
            return Hint(CHECK.bare, Text("holdem.hint.free_draw", n=outs))
        key = "holdem.hint.check" if better else "holdem.hint.unbeaten"
        return Hint(CHECK.bare, Text(key, n=loses))

    # Whoever bets is taken to hold the best of several hands: more, the larger the bet.
    odds, raised = pot_odds(view), view.variables["bets"][view.seat] > 0
    chance = strength ** (1 + 6 * odds + 2 * raised + 0.5 * (rivals - 1))
    if chance > SURE_TO_RAISE and view.moves.using(RAISE):
        return Hint(_bet(view, BET_SIZE), _why_bet(better, beats))
    if not better:
        return Hint(CALL.bare, Text("holdem.hint.unbeaten"))
    if chance >= odds:
        return Hint(CALL.bare, Text("holdem.hint.call", n=beats, cost=cost))
    all_in = cost == view.variables["chips"][view.seat]
    draws = FULL_BOARD - len(board) if all_in else LATER_WINNINGS
    if outs and chance + (1 - chance) * draws * outs / len(DECK - hole - board) >= odds:
        return Hint(CALL.bare, Text("holdem.hint.draw", n=outs))
    if outs:
        return Hint(FOLD.bare, Text("holdem.hint.dear_draw", n=outs, cost=cost))
    return Hint(FOLD.bare, Text("holdem.hint.fold", n=loses, cost=cost))


def _why_bet(better: int, beats: int) -> Text:
    return Text("holdem.hint.value", n=beats) if better else Text("holdem.hint.unbeaten")
