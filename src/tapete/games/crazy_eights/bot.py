"""How the bots play Crazy Eights. Like people, they now and then forget a call, or miss one."""

from __future__ import annotations

from ...engine.cards import JOKER, NO_SUIT, Card, Rank, Suit
from ...engine.chance import FastChance
from ...engine.events import Played
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat
from .faces import WILD, value
from .hard import choose
from .rules import CATCH, DRAW, LAST, PASS, PLAY

# A person has just tapped «play», and must have time to reach the other button.
REACTION_MS = {"easy": range(1900, 3000), "normal": range(1300, 2300), "hard": range(1100, 1700)}

EASY_CALLS, EASY_CATCHES = 0.6, 0.4
NORMAL_CALLS, NORMAL_CATCHES = 0.92, 0.85
EVENTS_RECALLED = 120


def easy(view: View, luck: FastChance) -> Move | None:
    """Plays any card that fits, wild or not, and names its longest suit."""
    call = _call(view, luck, EASY_CALLS, EASY_CATCHES)
    if call is not None or view.seat not in view.waiting:
        return call
    plays = list(view.moves.using(PLAY))
    if not plays:
        return _without_a_play(view)
    card, rest = luck.pick(plays).card, view.hand - WILD
    ways = [move for move in plays if move.card is card]
    return max(ways, key=lambda move: len(rest.of(_suit_after(move))))


def normal(view: View, luck: FastChance) -> Move | None:
    """Keeps its wild cards and a varied hand, and plays against whoever is about to go out."""
    call = _call(view, luck, NORMAL_CALLS, NORMAL_CATCHES)
    if call is not None or view.seat is None or view.seat not in view.waiting:
        return call
    return best_turn(view, view.seat)


def hard(view: View, luck: FastChance, effort: float) -> Move | None:
    """Never forgets a call, and never misses a catch."""
    call = _call(view, luck, calls=1.0, catches=1.0)
    if call is not None or view.seat is None or view.seat not in view.waiting:
        return call
    return choose(view, view.seat, luck, effort)


def best_turn(view: View, seat: Seat) -> Move:
    plays = list(view.moves.using(PLAY))
    if len(plays) < 2:
        return plays[0] if plays else _without_a_play(view)
    return max(plays, key=_Position(view, seat).merit)


def _call(view: View, luck: FastChance, calls: float, catches: float) -> Move | None:
    """The luck is drawn first, so that the end of the hold gives no second chance."""
    remembers, notices = luck.fraction() < calls, luck.fraction() < catches
    if notices and CATCH.bare in view.moves:
        return CATCH.bare
    matters = len(view.hand) == 2 or view.variables["exposed"] == view.seat
    return LAST.bare if remembers and matters and LAST.bare in view.moves else None


def _without_a_play(view: View) -> Move:
    return DRAW.bare if DRAW.bare in view.moves else PASS.bare


def _suit_after(play: Move) -> Suit:
    return Suit.parse(play.words[0]) if play.words else play.card.suit


class _Position:
    def __init__(self, view: View, seat: Seat) -> None:
        self.hand = view.hand
        self.uno: bool = view.options["uno_mode"]
        steps = [view.variables["direction"] * n for n in range(1, view.players)]
        rivals = [(seat + step) % view.players for step in steps]
        self.held = [len(view.zone("hand", rival)) for rival in rivals]  # In the order of play.
        self.next_lacks = _suit_last_drawn_on(view, rivals[0])

    def merit(self, play: Move) -> float:
        card, suit = play.card, _suit_after(play)
        rest = self.hand.without(card)
        followers = len((rest - WILD).of(suit))
        merit = 3.0 * followers
        if suit is self.next_lacks:
            merit += 12 if self.held[0] <= 2 else 1
        if card in WILD:
            # It is worth keeping, unless a rival is about to collect its 50 points.
            merit += 15 if min(self.held) == 1 and len(rest) > min(self.held) else -40
        else:
            merit += value(card) * (0.6 if min(self.held) <= 2 else 0.15)
            # The more suits and ranks that are left in hand, the less often it must draw.
            merit += 2 * len([other for other in rest if other.rank is card.rank])
            merit -= 0 if followers else 4
        return merit + (self._attack(card) if self.uno else 0)

    def _attack(self, card: Card) -> float:
        """Cards that stop the next player are saved until that player is close to going out."""
        alone = len(self.held) == 1
        turns_away = card.rank is Rank.ACE and not alone
        if turns_away and self.held[-1] == 1:
            return -30
        if not (turns_away or card is JOKER or card.rank in (Rank.TWO, Rank.JACK)):
            return 0
        if card.rank is Rank.JACK and not alone and self.held[1] == 1 < self.held[0]:
            return -30
        if self.held[0] == 1:
            return 70
        return 8 if self.held[0] == 2 or (alone and card.rank is Rank.JACK) else -1


def _suit_last_drawn_on(view: View, rival: Seat) -> Suit:
    """The suit that last made a rival draw, unless they have since followed it from their hand."""
    lacking, active, owed, drew = NO_SUIT, NO_SUIT, False, False
    uno = view.options["uno_mode"]
    for event in view.history[-EVENTS_RECALLED:]:
        if not isinstance(event, Played):
            continue
        if event.move.uses(PLAY):
            active = _suit_after(event.move)
            if event.seat == rival and active is lacking and not drew:
                lacking = NO_SUIT
            owed, drew = uno and event.move.card.rank is Rank.TWO, False
        elif event.move.uses(DRAW):
            if event.seat == rival:
                lacking, drew = NO_SUIT if owed else active, True
            owed = False
    return lacking
