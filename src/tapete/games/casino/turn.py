"""What one hand card may do with the cards picked from the table, and why not."""

from __future__ import annotations

from typing import Final, final

from ...engine.cards import DECK, NO_CARDS, Card, Cards
from ...engine.text import Text
from ...engine.zones import Seat
from .sums import HIGHEST, counts_of, covers, groups, total

# By `Card.number`, from the ace's 1 to the king's 13.
NUMBERED: Final = [Cards.collect([card for card in DECK if card.number == n]) for n in range(14)]
COURTS: Final = NUMBERED[11] | NUMBERED[12] | NUMBERED[13]


def holds(hand: Cards, value: int) -> bool:
    return value <= HIGHEST and bool(hand & NUMBERED[value])


def is_bound(hand: Cards, build: Cards) -> bool:
    """Whether a seat answers for a build. Only in a sampled world can an owner lack its value."""
    return holds(hand, total(build))


def whole(card: Card, builds: tuple[Cards, ...]) -> Cards:
    """A table card, with the rest of its build if it is in one."""
    for build in builds:
        if card in build:
            return build
    return card.alone


@final
class Turn:
    """`seat` is playing `card`. `builds` are by owner, and `picked` holds each whole or not at all.

    Each `*_objection` is `None` exactly when the thing is allowed.
    """

    def __init__(
        self, seat: Seat, card: Card, hand: Cards, loose: Cards, builds: tuple[Cards, ...]
    ) -> None:
        self.card: Final = card
        self.kept: Final = hand - card.alone
        self.loose: Final = loose
        self.builds: Final = builds
        self.own: Final = builds[seat]
        self.bound: Final = is_bound(hand, builds[seat])

    def builds_in(self, picked: Cards) -> list[Cards]:
        return [build for build in self.builds if build & picked]

    # Finished moves.

    def trail_objection(self, picked: Cards) -> Text | None:
        if self.bound:
            return Text("casino.refusal.owner_trails")
        return Text("casino.refusal.trail_alone") if picked else None

    def capture_objection(self, picked: Cards) -> Text | None:
        """A number takes builds of its value and groups that add up to it. A court takes a twin."""
        value = self.card.number
        if not picked:
            return Text("casino.refusal.pick_first")
        if self.card in COURTS:
            return self._court_objection(picked)
        for build in self.builds_in(picked):
            if total(build) != value:
                return Text("casino.refusal.build_is_whole", n=total(build))
        counts = counts_of(picked & self.loose)
        if picked & COURTS or not covers(counts, counts, value):
            return Text("casino.refusal.inexact", n=value)
        if self.bound and not self.own & picked and not is_bound(self.kept, self.own):
            return Text("casino.refusal.last_of_value", n=value)
        return None

    def build_objection(self, picked: Cards) -> Text | None:
        """The card joins loose cards, or else one build, to make a value that is still in hand."""
        value = self.card.number + total(picked)
        if not picked:
            return Text("casino.refusal.pick_first")
        if self.card in COURTS or picked & COURTS:
            return Text("casino.refusal.court_has_no_value")
        if picked - self.loose and picked not in self.builds:
            return Text("casino.refusal.raise_alone")
        if self.own and picked != self.own:
            return Text("casino.refusal.one_build")
        if value > HIGHEST:
            return Text("casino.refusal.over_ten", n=value)
        return None if holds(self.kept, value) else Text("casino.refusal.lacks_value", n=value)

    def _court_objection(self, picked: Cards) -> Text | None:
        if not picked <= NUMBERED[self.card.number]:
            return Text("casino.refusal.court_takes_its_like")
        return Text("casino.refusal.court_takes_one") if len(picked) > 1 else None

    # Moves on their way.

    def addable(self, picked: Cards) -> Cards:
        """The table cards that may join `picked`, and leave it on the way to a legal move."""
        addable, spare = NO_CARDS, self.loose - picked
        for numbered in NUMBERED:
            alike = spare & numbered
            if alike and self.can_finish(picked | alike.lowest().alone):
                addable = addable | alike
        for build in self.builds:
            if build - picked and self.can_finish(picked | build):
                addable = addable | build
        return addable

    def can_finish(self, picked: Cards) -> bool:
        """Whether some legal capture or build includes these cards."""
        if self.card in COURTS:
            return self._court_objection(picked) is None
        return not picked & COURTS and (self._can_capture(picked) or self._can_build(picked))

    def _can_capture(self, picked: Cards) -> bool:
        value = self.card.number
        for build in self.builds_in(picked):
            if total(build) != value:
                return False
        return covers(counts_of(picked & self.loose), counts_of(self.loose), value)

    def _can_build(self, picked: Cards) -> bool:
        if self.own or picked - self.loose:
            return self.build_objection(picked) is None
        so_far = self.card.number + total(picked)
        for card in self.kept - COURTS:
            missing = card.number - so_far
            if missing >= 0 and groups(counts_of(self.loose - picked), missing):
                return True
        return False

    def add_objection(self, picked: Cards, card: Card) -> Text | None:
        """It names the rule that stops the move that the player most likely has in mind."""
        if card in picked:
            return Text("casino.refusal.already_picked")
        more, value = picked | whole(card, self.builds), self.card.number
        if self.can_finish(more):
            return None
        if self.card in COURTS:
            return self._court_objection(more)
        if card in COURTS:
            return Text("casino.refusal.court_has_no_value")
        unequal = [total(build) for build in self.builds_in(more) if total(build) != value]
        if unequal and (picked or value + unequal[0] > HIGHEST):
            raising = bool(picked - self.loose) and self.build_objection(picked) is None
            key = "casino.refusal.raise_alone" if raising else "casino.refusal.build_is_whole"
            return Text(key, n=unequal[0])
        if unequal or (more <= self.loose and value < total(more) <= HIGHEST - value):
            return self.build_objection(more)
        return self._dead_end(more)

    def _dead_end(self, picked: Cards) -> Text | None:
        value, built = self.card.number, self.card.number + total(picked)
        if built > HIGHEST or picked - self.loose:
            return Text("casino.refusal.no_sum", n=value)
        if not self.own:
            return Text("casino.refusal.no_sum_nor_build", n=value, built=built)
        if holds(self.kept, built):
            return self.build_objection(picked)
        return Text("casino.refusal.no_sum", n=value)
