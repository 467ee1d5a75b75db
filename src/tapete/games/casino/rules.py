"""The rules of Casino: capture table cards by matching or adding up, or build for a later turn.

A crowded table has too many captures to list, so a turn goes in steps that nobody else sees:
`choose` a hand card, `add` and `drop` table cards, and then `capture`, `build` or `trail`.
"""

from __future__ import annotations

from typing import ClassVar, Final, final

from ...engine.cards import DECK, NO_CARDS, SPADES, Card, Cards, Rank
from ...engine.game import Game
from ...engine.moves import Move, OthersSee, Verb
from ...engine.offers import Offer, any_of
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import with_value
from ...engine.zones import Seat, SeenBy, Zone, holder
from . import scoring
from .scoring import Entry, Options
from .sums import total
from .turn import NUMBERED, Turn, is_bound, whole

CHOOSE: Final = Verb("choose", others_see=OthersSee.NOTHING)
ADD: Final = Verb("add", others_see=OthersSee.NOTHING)
DROP: Final = Verb("drop", others_see=OthersSee.NOTHING)
CAPTURE: Final = Verb("capture")
BUILD: Final = Verb("build")
TRAIL: Final = Verb("trail")

TEN_OF_DIAMONDS: Final = Card.parse("Td")
TWO_OF_SPADES: Final = Card.parse("2s")
ACES: Final = Cards.ranked(Rank.ACE)

HAND_SIZE: Final = 4
OPENING_TABLE: Final = 4
CAPTURE_MS: Final = 2000  # There is a sum to check, so it stays longer than a trick.


@final
class Casino(Game[Options, Entry]):
    """Casino for two to four, each playing alone. A build is worth the sum of its cards."""

    id: ClassVar = "casino"
    public: ClassVar = ("sweeps", "last_capturer", "last_capture")
    private: ClassVar = ("chosen", "picked")
    records: ClassVar = (Entry,)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK)
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER)
        self.taken: Final = self.zone_per_seat("taken", SeenBy.NOBODY)
        self.builds: Final = self.zone_per_seat("build", SeenBy.EVERYONE, ordered=True)
        self.loose: Final = self.zone("loose", SeenBy.EVERYONE, ordered=True)
        self.sweeps: tuple[int, ...] = (0,) * players
        self.last_capturer: Seat | None = None
        self.last_capture: tuple[Card, ...] = ()  # The card played, then those that it took.
        self.chosen: tuple[Card | None, ...] = (None,) * players
        self.picked: tuple[Cards, ...] = (NO_CARDS,) * players

    def deal(self) -> None:
        self.sweeps = (0,) * self.players
        self.last_capturer, self.last_capture = None, ()
        self.deal_hands()
        for _ in range(OPENING_TABLE):
            self.draw(self.stock, self.loose)

    def deal_hands(self) -> None:
        self.deal_out(self.hands, HAND_SIZE)
        if not self.stock.cards:
            self.announce("casino.news.final_deal")
        self.wait_for(self.left_of(self.dealer))

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        """What finishes a turn comes first and what undoes it last, so the first move gets on."""
        card, picked = self.chosen[seat], self.picked[seat]
        if card is None:
            return Offer(CHOOSE, pick=1, among=self.playable(seat))
        turn, offers = self.turn(seat, card), []
        if turn.capture_objection(picked) is None:
            offers.append(Offer(CAPTURE))
        if turn.build_objection(picked) is None:
            offers.append(Offer(BUILD))
        offers.append(Offer(ADD, pick=1, among=turn.addable(picked)))
        if turn.trail_objection(picked) is None:
            offers.append(Offer(TRAIL))
        offers.append(Offer(CHOOSE, pick=1, among=self.playable(seat) - card.alone))
        offers.append(Offer(DROP, pick=1, among=picked | card.alone))
        return any_of(offers)

    def playable(self, seat: Seat) -> Cards:
        """Any card can be trailed, except by the owner of a build."""
        hand = self.hands[seat].cards
        if not is_bound(hand, self.builds[seat].cards):
            return hand
        return Cards.collect([card for card in hand if self.turn(seat, card).addable(NO_CARDS)])

    def turn(self, seat: Seat, card: Card) -> Turn:
        return Turn(seat, card, self.hands[seat].cards, self.loose.cards, self.built())

    def built(self) -> tuple[Cards, ...]:
        return tuple([build.cards for build in self.builds])

    def table(self) -> Cards:
        cards = self.loose.cards
        for build in self.builds:
            cards = cards | build.cards
        return cards

    def objection(self, seat: Seat, move: Move) -> Text | None:
        card, picked = self.chosen[seat], self.picked[seat]
        if seat not in self.waiting:
            return None
        if move.uses(CHOOSE) and len(move.cards) == 1:
            if move.card not in self.hands[seat].cards:
                return Text("refusal.not_in_hand")
            return Text(f"casino.refusal.{'already_picked' if move.card is card else 'no_use'}")
        if card is None:
            needs_a_card = move.verb in [verb.name for verb in (ADD, DROP, CAPTURE, BUILD, TRAIL)]
            return Text("casino.refusal.choose_first") if needs_a_card else None
        turn = self.turn(seat, card)
        if move.uses(ADD) and len(move.cards) == 1:
            if move.card not in self.table():
                return Text("casino.refusal.not_on_table")
            return turn.add_objection(picked, move.card)
        if move.uses(DROP) and len(move.cards) == 1:
            return Text("casino.refusal.not_picked")
        if move.uses(CAPTURE):
            return turn.capture_objection(picked)
        if move.uses(BUILD):
            return turn.build_objection(picked)
        return turn.trail_objection(picked) if move.uses(TRAIL) else None

    def plausible(self) -> bool:
        for seat, build in enumerate(self.builds):
            if build.cards and not is_bound(self.hands[seat].cards, build.cards):
                return False
        return True

    def apply(self, seat: Seat, move: Move) -> None:
        card, picked = self.chosen[seat], self.picked[seat]
        if card is None or move.uses(CHOOSE):
            still_of_use = self.turn(seat, move.card).can_finish(picked) if picked else False
            self.select(seat, move.card, picked if still_of_use else NO_CARDS)
        elif move.uses(ADD):
            self.select(seat, card, picked | whole(move.card, self.built()))
        elif move.uses(DROP) and move.card is card:
            self.select(seat, None, NO_CARDS)
        elif move.uses(DROP):
            self.select(seat, card, picked - whole(move.card, self.built()))
        else:
            self.select(seat, None, NO_CARDS)
            if move.uses(CAPTURE):
                self.capture(seat, card, picked)
            elif move.uses(BUILD):
                self.build(seat, card, picked)
            else:
                self.trail(seat, card)
            self.finish_turn(seat)

    def select(self, seat: Seat, card: Card | None, picked: Cards) -> None:
        self.chosen = with_value(self.chosen, seat, card)
        self.picked = with_value(self.picked, seat, picked)

    # The three ways to play a card.

    def capture(self, seat: Seat, card: Card, picked: Cards) -> None:
        """The card lies on the table for a moment, beside what it takes."""
        self.put(card, self.hands[seat], self.loose)
        self.last_capturer, self.last_capture = seat, (card, *picked.listed())
        self.announce("casino.news.captures", who=seat, card=card, cards=picked)
        self.linger(CAPTURE_MS)
        self.gather(picked | card.alone, self.taken[seat])
        if not self.table():
            self.sweeps = with_value(self.sweeps, seat, self.sweeps[seat] + 1)
            self.announce("casino.news.sweep", who=seat)
            self.linger()

    def build(self, seat: Seat, card: Card, picked: Cards) -> None:
        """Whoever raises a build becomes its owner."""
        key = "casino.news.builds" if picked <= self.loose.cards else "casino.news.raises"
        self.gather(picked, self.builds[seat])
        self.put(card, self.hands[seat], self.builds[seat])
        self.announce(key, who=seat, card=card, cards=picked, n=total(picked) + card.number)

    def trail(self, seat: Seat, card: Card) -> None:
        self.put(card, self.hands[seat], self.loose)
        self.announce("casino.news.trails", who=seat, card=card)

    def gather(self, cards: Cards, target: Zone) -> None:
        for zone in [self.loose, *self.builds]:
            if zone is not target:
                for card in [card for card in zone.order if card in cards]:
                    self.put(card, zone, target)

    def finish_turn(self, seat: Seat) -> None:
        hand, build = self.hands[seat], self.builds[seat].cards
        if len(hand) == 1 and is_bound(hand.cards, build):
            self.show_lack(hand, DECK - NUMBERED[total(build)])
        if self.hands[self.left_of(seat)].cards:
            self.wait_for(self.left_of(seat))
        elif self.stock.cards:
            self.deal_hands()
        else:
            self.finish_round()

    # Scoring.

    def finish_round(self) -> None:
        """What is left goes to whoever captured last, and is no sweep."""
        leftovers, seat = self.table(), self.last_capturer
        if leftovers and seat is not None:
            self.announce("casino.news.leftovers", who=seat, n=len(leftovers))
            self.linger()
            self.gather(leftovers, self.taken[seat])
        self.end_round(self.entry())

    def entry(self) -> Entry:
        anyone = self.last_capturer is not None
        return Entry(
            cards_taken=tuple([len(pile) for pile in self.taken]),
            spades_taken=tuple([len(pile.cards.of(SPADES)) for pile in self.taken]),
            aces_taken=tuple([len(pile.cards & ACES) for pile in self.taken]),
            took_ten=holder(TEN_OF_DIAMONDS, self.taken) if anyone else None,
            took_two=holder(TWO_OF_SPADES, self.taken) if anyone else None,
            sweeps=self.sweeps,
        )

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, len(self.sheet), self.options)
