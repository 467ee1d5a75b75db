"""How the bots play Hold'em: they weigh their cards against the price, and sometimes bluff."""

from __future__ import annotations

from ...engine.cards import DECK, SUITS, Cards
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...mechanics.poker import Category, best_hand
from .betting import give_up, nearest_raise, owed, pot_odds, raise_to, stay
from .hard import Decision
from .holdings import starting_worth
from .rules import CALL, CHECK, FOLD, FULL_BOARD
from .scoring import NOT_IN

RIVAL_HANDS_IMAGINED = 48
HANDS_REMEMBERED = 12
SHORT_STACK = 10  # In big blinds.
PREMIUM = 40  # The worth of an ace and a king.
STANDS_A_RAISE = 35  # About the worth of an ace and an eight.
COMMITTED = 1 / 3  # Of a stack. With so much in the pot, it would be too late to fold.
OUT_WORTH = 0.021  # The chance that one given card comes next.
LATER_WINNINGS = 1.6  # A draw that comes in goes on to win more than the present pot.


def easy(view: View, luck: FastChance) -> Move:
    """Likes any pair, calls too much, and never looks at what the board gives the others."""
    board, facts = view.visible("board"), view.variables
    if board:
        category = best_hand(view.hand + board).category
        fair, good = category >= Category.PAIR, category >= Category.TWO_PAIR
    else:
        fair, good = starting_worth(view.hand) >= 28, starting_worth(view.hand) >= 36
    if luck.below(10) < (6 if good else 1) and facts["price"] <= 4 * facts["big_blind"]:
        return nearest_raise(view, raise_to(view, 0.5))
    cheap = owed(view) <= 2 * facts["big_blind"]
    return stay(view) if fair or (cheap and luck.below(4)) else give_up(view)


def normal(view: View, luck: FastChance) -> Move:
    return _after_the_flop(view, luck) if view.zone("board") else _before_the_flop(view, luck)


def hard(view: View, luck: FastChance, effort: float) -> Move:
    return Decision(view, luck, effort).move()


def _respect(view: View) -> float:
    """What the highest bet says: from 1 down to 0 if it comes from someone who never folds."""
    facts, recent = view.variables, view.sheet[-HANDS_REMEMBERED:]
    rivals = [seat for seat in facts["live"] if seat != view.seat]
    highest = max(facts["bets"][seat] for seat in rivals)
    folds: int = max(
        sum(row.entry.places[seat] == NOT_IN for row in recent)
        for seat in rivals
        if facts["bets"][seat] == highest
    )
    return min(1.0, 4 * (folds + 0.5) / (len(recent) + 1) - 0.15)


def _before_the_flop(view: View, luck: FastChance) -> Move:
    facts, seat = view.variables, view.seat
    worth, blind = starting_worth(view.hand), facts["big_blind"]
    rivals = [other for other in facts["live"] if other != seat]
    stack = min(view.scores[seat or 0], max(view.scores[other] for other in rivals))
    playable = 22 + 2.2 * min(len(rivals), 5)
    respect = _respect(view)
    if facts["price"] <= blind:
        if stack <= SHORT_STACK * blind and worth >= playable:
            return nearest_raise(view, stack)
        stealing = worth >= playable - 3 and luck.fraction() < respect / 4
        # Someone who never folds will raise back, so only cards that can stand that are raised.
        if worth >= (playable + 3) * respect + STANDS_A_RAISE * (1 - respect) or stealing:
            return nearest_raise(view, raise_to(view, 0.8))
        slack = 6 if owed(view) < blind else 2
        return stay(view) if worth >= playable - slack or pot_odds(view) < 0.2 else give_up(view)
    if worth >= PREMIUM + 5 or (worth >= PREMIUM and facts["price"] <= 5 * blind):
        return nearest_raise(view, raise_to(view, 0.9))
    # The more blinds a raise is for, the better the cards behind it; the odds make up for that.
    price = min(facts["price"], stack)
    threat = min(price / blind, 20) / 20 * (0.7 + 0.3 * respect)
    callers = max(0, sum(facts["staked"][other] >= 0.75 * price for other in rivals) - 1)
    # A pot that is shared with more callers pays more, but is won less often.
    odds = pot_odds(view) * (2 + callers) / 2
    needed = 28 + (8 + min(len(rivals), 4)) * threat - 50 * max(0.0, 0.4 - odds)
    if worth < needed and odds >= 0.22:
        return give_up(view)
    committed = COMMITTED * stack <= price < stack and worth >= needed
    return nearest_raise(view, stack) if committed else stay(view)


def _after_the_flop(view: View, luck: FastChance) -> Move:
    facts, board = view.variables, view.visible("board")
    ahead, behind = _standing(view.hand, board, luck)
    strength = (1 + ahead - behind) / 2
    rivals, cost = len(facts["live"]) - 1, owed(view)
    drawing = _outs(view.hand, board) * OUT_WORTH
    respect = _respect(view)
    if not cost:
        if strength**rivals > 0.68 and luck.below(8):
            return nearest_raise(view, raise_to(view, 0.5 + luck.below(3) / 8))
        bluffs = 0.45 if drawing > 0.15 else 0.2 if strength < 0.45 else 0
        if luck.fraction() < bluffs * respect / rivals:
            return nearest_raise(view, raise_to(view, 0.5 + luck.below(3) / 8))
        return CHECK.bare
    # Whoever bets is taken to hold the best of several hands: more, the larger the bet.
    odds = pot_odds(view)
    raised = facts["bets"][view.seat] > 0
    chance = strength ** (1 + odds * (2 + 4 * respect) + 2 * raised * respect + 0.5 * (rivals - 1))
    if chance > 0.8 and luck.below(4):
        return nearest_raise(view, raise_to(view, 0.8))
    all_in = cost == facts["chips"][view.seat]
    chance += (1 - chance) * drawing * (FULL_BOARD - len(board) if all_in else LATER_WINNINGS)
    return CALL.bare if chance >= odds or not behind else FOLD.bare


def _standing(hole: Cards, board: Cards, luck: FastChance) -> tuple[float, float]:
    """The shares of the hands that a rival could hold which these cards now beat, and lose to."""
    mine, unseen = best_hand(hole + board).strength, (DECK - hole - board).listed()
    theirs = []
    for _ in range(RIVAL_HANDS_IMAGINED):
        one = luck.below(len(unseen))
        other = (one + 1 + luck.below(len(unseen) - 1)) % len(unseen)
        theirs.append(best_hand(board | unseen[one].alone | unseen[other].alone).strength)
    beaten, better = sum(each < mine for each in theirs), sum(each > mine for each in theirs)
    return beaten / len(theirs), better / len(theirs)


def _outs(hole: Cards, board: Cards) -> int:
    """About how many cards would make a flush or a straight that the board alone does not."""
    if len(board) == FULL_BOARD:
        return 0
    flush = any(hole.of(suit) and len((hole + board).of(suit)) == 4 for suit in SUITS)
    ranks = len(_completing(hole + board) - _completing(board))
    return 9 + 3 * ranks if flush else 4 * ranks


def _completing(cards: Cards) -> set[int]:
    """The ranks that would complete a straight, with the ace as 1."""
    numbers = {card.number for card in cards}
    lacking = [{(low + step) % 13 + 1 for step in range(5)} - numbers for low in range(10)]
    return {number for gap in lacking if len(gap) == 1 for number in gap}
