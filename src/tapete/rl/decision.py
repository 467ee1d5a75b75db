"""The spelling of a move in actions: its cards, then its other words, and last its verb.

With the verb last, no move's spelling begins another's, and the verb is seldom left to choose.
"""

from __future__ import annotations

from typing import NamedTuple

from ..engine.cards import NO_CARDS, Cards
from ..engine.errors import IllegalMove
from ..engine.moves import Move
from ..engine.offers import Amount, Choice, Offer
from ..engine.view import View
from ..engine.zones import Seat
from .glossary import DIGITS, LEAST, MOST
from .vocabulary import WAIT, Vocabulary


class IllegalAction(IllegalMove):
    """A mistake in a program, which no player can make: it is not translated."""

    def explain(self, language: str) -> str:
        return str(self.args[0])


class _Draft(NamedTuple):
    """The beginning of a move of one offer. `begun` has the actions of an unfinished word."""

    offer: Offer
    cards: Cards = NO_CARDS
    words: tuple[str, ...] = ()
    begun: tuple[str, ...] = ()


class Decision:
    """One seat's way to a move, or to holding back, an action at a time."""

    def __init__(self, vocabulary: Vocabulary, view: View, *, only_wait: bool = False) -> None:
        assert view.seat is not None
        self.view = view
        self.seat: Seat = view.seat
        self.chosen: list[str] = []
        self.made = False
        self.move: Move | None = None
        self._vocabulary = vocabulary
        offers = [] if only_wait else view.moves.alternatives()
        self._next = self._continuations([_Draft(offer) for offer in offers])
        if not offers or _may_hold_back(view, self.seat):
            self._next[WAIT] = []

    @property
    def legal(self) -> list[str]:
        return sorted(self._next, key=self._vocabulary.numbers.__getitem__)

    @property
    def amount(self) -> int:
        """What the digits so far make, if an amount is being spelt."""
        offers = [draft.offer for drafts in self._next.values() for draft in drafts]
        if not any(isinstance(choice, Amount) for offer in offers for choice in offer.then):
            return 0
        return int("".join(["0", *filter(str.isdigit, self.chosen)]))

    def objection(self, action: object) -> str | None:
        """Why an action is not legal now. One that is never an action raises an error."""
        name, numbers = self._vocabulary.name(action), self._vocabulary.numbers
        if name in self._next:
            return None
        legal = ", ".join(f"{numbers[each]} ({each})" for each in self.legal)
        return f"seat {self.seat} cannot take action {action} ({name}) now, only {legal}"

    def take(self, action: object) -> None:
        """Take an action, and then all that leave no choice. An illegal one changes nothing."""
        if objection := self.objection(action):
            raise IllegalAction(objection)
        name: str | None = self._vocabulary.name(action)
        while name is not None:
            drafts = self._next[name]
            if name == WAIT or name in self._vocabulary.verbs:
                self.move = Move(name, drafts[0].cards, drafts[0].words) if drafts else None
                self.made, self._next = True, {}
                return
            self.chosen.append(name)
            self._next = self._continuations(drafts)
            forced = len(self._next) == 1 or (len(drafts) == 1 and _needs_every_card(drafts[0]))
            name = next(iter(self._next)) if forced else None

    def _continuations(self, drafts: list[_Draft]) -> dict[str, list[_Draft]]:
        found: dict[str, list[_Draft]] = {}
        for draft in drafts:
            for action, longer in self._steps(draft):
                found.setdefault(action, []).append(longer)
        return found

    def _steps(self, draft: _Draft) -> list[tuple[str, _Draft]]:
        offer, cards = draft.offer, draft.cards
        if len(cards) < offer.pick:
            left = (offer.among - cards).distinct()
            return [(card.name, _Draft(offer, cards.with_another(card))) for card in left]
        first = 0
        for choice in offer.then:
            if len(draft.words) < first + choice.pick:
                if isinstance(choice, Amount):
                    return self._digit_steps(draft, choice)
                return self._word_steps(draft, choice, first)
            first += choice.pick
        return [(offer.verb.name, draft)]

    def _word_steps(self, draft: _Draft, choice: Choice, first: int) -> list[tuple[str, _Draft]]:
        """The words of this choice start at `first` among those of the move."""
        offer, cards, words, begun = draft
        steps = {}
        for word in choice.among:
            spelt = self._vocabulary.spell(offer.verb.name, word, self.seat)
            if word in words[first:] or spelt[: len(begun)] != begun:
                continue
            if len(spelt) > len(begun) + 1:
                longer = _Draft(offer, cards, words, spelt[: len(begun) + 1])
            else:
                picked = [*words[first:], word]
                if not choice.ordered:
                    picked.sort(key=choice.among.index)
                longer = _Draft(offer, cards, (*words[:first], *picked))
            steps[spelt[len(begun)]] = longer
        return list(steps.items())

    def _digit_steps(self, draft: _Draft, amount: Amount) -> list[tuple[str, _Draft]]:
        def settled(number: object) -> _Draft:
            return _Draft(draft.offer, draft.cards, (*draft.words, str(number)))

        digits = "".join(draft.begun)
        steps = [
            (digit, draft._replace(begun=(*draft.begun, digit)))
            for digit in DIGITS
            if _begins_one_of(amount, digits + digit)
        ]
        if not digits:
            return [*steps, (LEAST, settled(amount.least)), (MOST, settled(amount.most))]
        return steps + self._steps(settled(digits)) if amount.accepts((digits,)) else steps


def _may_hold_back(view: View, seat: Seat) -> bool:
    """Not where the rules move for a silent seat, or whoever is ahead would run out the clock."""
    if seat not in view.waiting:
        return True
    return view.moves.races and view.table_without_cards().move_on_timeout(seat) is None


def _needs_every_card(draft: _Draft) -> bool:
    return len(draft.cards) < draft.offer.pick == len(draft.offer.among)


def _begins_one_of(amount: Amount, digits: str) -> bool:
    if digits[0] == "0":
        return amount.accepts((digits,))
    low = high = int(digits)
    while high < amount.least:
        low, high = low * 10, high * 10 + 9
    return low <= amount.most
