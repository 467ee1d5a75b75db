"""How the bots play President: low cards go first, and high ones buy the lead."""

from __future__ import annotations

from ...engine.cards import DECK_WITH_JOKERS, NO_CARDS, Card, Cards
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from .hard import choose
from .order import by_strength, sets_in, strength
from .rules import BOMB_SIZE, GIVE, PASS, PLAY, Phase

QUEEN, ACE, TWO = (strength(Card.parse(name)) for name in ("Qc", "Ac", "2c"))
FEW_CARDS = 2  # A rival with so few may go out at any play.


def easy(view: View, luck: FastChance) -> Move | None:
    """Plays the lowest thing that it can, breaking up sets, and now and then plays at random."""
    if view.seat not in view.waiting:
        return view.moves.at(0) if luck.below(8) == 0 else None
    if view.variables["phase"] is Phase.EXCHANGING:
        lowest = sorted(view.hand, key=by_strength)[: len(view.variables["received"])]
        return GIVE(Cards.collect(lowest))
    if luck.below(5) == 0:
        return view.moves.at(luck.below(len(view.moves)))
    return view.moves.at(0) if view.variables["last_play"] else PLAY(sets_in(view.hand)[0])


def normal(view: View, luck: FastChance) -> Move | None:
    if view.variables["phase"] is Phase.EXCHANGING:
        return GIVE(_cards_to_give(view.hand, len(view.variables["received"])))
    position = Position(view)
    if view.seat not in view.waiting:
        cards = position.bomb()
        return PLAY(cards) if cards else None
    if not position.to_beat:
        return PLAY(position.lead())
    cards = position.answer() or position.bomb()
    return PLAY(cards) if cards else PASS.bare


def hard(view: View, luck: FastChance, effort: float) -> Move | None:
    assert view.seat is not None
    return choose(view, view.seat, luck, effort)


def _cards_to_give(hand: Cards, count: int) -> Cards:
    """Low cards that stand alone, or a low pair whole."""
    given = NO_CARDS
    for still in range(count, 0, -1):
        _, card = min(
            (_strength(cards) + 5 * max(0, len(cards) - still) + len(cards), cards.lowest().name)
            for cards in sets_in(hand - given)
        )
        given = given.with_another(Card.parse(card))
    return given


def _strength(cards: Cards) -> int:
    return strength(cards.lowest())


class Position:
    """What someone who counts the cards knows. No cards, as an answer, means no play."""

    def __init__(self, view: View) -> None:
        self.hand, self.sets = view.hand, sets_in(view.hand)
        self.to_beat: Cards = view.variables["last_play"]
        self.own_play: bool = view.variables["last_player"] == view.seat
        self.bombs_on: bool = view.options["bombs"]
        gone = view.memory.certain("cleared") + view.visible("pile")
        self.unseen = sets_in(DECK_WITH_JOKERS - gone - self.hand)
        counts = [len(view.zone("hand", s)) for s in range(view.players) if s != view.seat]
        self.rivals = [count for count in counts if count]
        self.threatened = len(view.zone("hand", view.variables["last_player"])) in (1, FEW_CARDS)

    def is_bomb(self, cards: Cards) -> bool:
        return self.bombs_on and len(cards) == BOMB_SIZE

    def keeps_the_lead(self, cards: Cards) -> bool:
        """Whether nothing but a bomb can beat these cards."""
        if self.is_bomb(cards) or len(cards) > max(self.rivals):
            return True
        own = _strength(cards)
        return not any(len(other) >= len(cards) and _strength(other) > own for other in self.unseen)

    def runs_out(self, rest: Cards) -> bool:
        """Whether, given the lead, these cards can all be played without losing it."""
        return len([cards for cards in sets_in(rest) if not self.keeps_the_lead(cards)]) <= 1

    def lead(self) -> Cards:
        if self.runs_out(self.hand):
            return max(self.sets, key=self.keeps_the_lead)
        plain = [cards for cards in self.sets if not self.is_bomb(cards)]
        if 1 in self.rivals:
            sets = [cards for cards in plain if len(cards) > 1 and _strength(cards) < TWO]
            return sets[0] if sets else plain[-1 if len(self.rivals) == 1 else 1]
        return plain[0]

    def answer(self) -> Cards:
        size = len(self.to_beat)
        higher = [s for s in sets_in(self.hand, self.to_beat.lowest()) if len(s) >= size]
        plays = [(whole.combination(size, 0), whole) for whole in higher if not self.is_bomb(whole)]
        for cards, _ in plays:
            rest = self.hand - cards
            if not rest or (self.keeps_the_lead(cards) and self.runs_out(rest)):
                return cards
        if not plays:
            return NO_CARDS
        if size == 1 and self.rivals == [1]:
            return plays[-1][0]
        cards, whole = min(plays, key=lambda play: self.cost(*play))
        return cards if self.threatened or self.worth_playing(cards, whole) else NO_CARDS

    def cost(self, cards: Cards, whole: Cards) -> int:
        """Sets of high cards are there to be split."""
        splits = cards != whole and _strength(cards) < ACE
        return _strength(cards) + 5 * splits

    def worth_playing(self, cards: Cards, whole: Cards) -> bool:
        """A long, weak hand keeps its best cards for when they can finish the job."""
        if cards != whole and _strength(cards) < QUEEN:
            return False
        rest = sets_in(self.hand - cards)
        weak = len([each for each in rest if _strength(each) < QUEEN])
        strong = sum(len(each) for each in rest if _strength(each) >= ACE)
        return _strength(cards) < TWO or weak <= strong + 2 or min(self.rivals) <= FEW_CARDS

    def bomb(self) -> Cards:
        """It is spent to go out, to stop a rival, or to waste a rival's best cards."""
        bomb = next(filter(self.is_bomb, self.sets), NO_CARDS)
        if not bomb or self.runs_out(self.hand - bomb):
            return bomb
        worth_it = self.threatened or _strength(self.to_beat) >= ACE
        return bomb if worth_it and not self.own_play else NO_CARDS
