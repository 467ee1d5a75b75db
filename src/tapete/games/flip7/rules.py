"""The rules of Flip 7: ask for cards while you dare, since a repeated number loses them all."""

from __future__ import annotations

from enum import auto
from typing import ClassVar, Final, NamedTuple, final

from ...engine.cards import DECK_WITH_JOKERS, JOKER, Card
from ...engine.errors import Refusal
from ...engine.game import Game
from ...engine.moves import Move, Verb
from ...engine.offers import Choice, Offer, whole_number
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import Word, with_value
from ...engine.zones import Seat, SeenBy
from . import scoring
from .faces import Faces
from .scoring import SEVEN, Entry, Options

HIT: Final = Verb("hit")
STAY: Final = Verb("stay")
FREEZE: Final = Verb("freeze")
FORCE: Final = Verb("force")
GIVE: Final = Verb("give")

CARDS_FORCED: Final = 3

FORCED_CARD_MS: Final = 1100
REPEAT_MS: Final = 2000
ROUND_END_MS: Final = 2500


class Standing(Word):
    ACTIVE = auto()
    STAYED = auto()
    FROZEN = auto()
    BUST = auto()


class Forced(NamedTuple):
    """A red king at work: who takes its cards, and how many have come."""

    seat: Seat
    taken: int


def verb_for(card: Card) -> Verb:
    """How a king or a spare joker is aimed."""
    if card is JOKER:
        return GIVE
    return FORCE if card.suit.red else FREEZE


@final
class Flip7(Game[Options, Entry]):
    """Flip 7 for two to eight.

    `pending` holds a red king for each of `forced`, the innermost last, and on top any card that
    is still to be aimed. `undealt` are owed their opening card, and `latest` has just had a card.
    """

    id: ClassVar = "flip7"
    public: ClassVar = ("standings", "turn", "undealt", "forced", "latest", "last_rows")
    records: ClassVar = (Standing, Forced, Entry)
    keeps_cards: ClassVar = True

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK_WITH_JOKERS)
        if options.queens_double and not options.action_mode:
            raise Refusal(Text("flip7.refusal.queens_need_actions"))
        self.faces: Final = Faces(options)
        self.rows: Final = self.zone_per_seat("row", SeenBy.EVERYONE, ordered=True)
        self.pending: Final = self.zone("pending", SeenBy.EVERYONE, ordered=True)
        self.discards: Final = self.zone("discards", SeenBy.EVERYONE, depth=1)
        self.standings: tuple[Standing, ...] = (Standing.ACTIVE,) * players
        self.turn: Seat = 0
        self.undealt: tuple[Seat, ...] = ()
        self.forced: tuple[Forced, ...] = ()
        self.latest: Seat | None = None
        self.last_rows: tuple[tuple[Card, ...], ...] = ()

    def deal(self) -> None:
        """The last round's cards are discarded, and the stock goes on from where it was."""
        for zone in [*self.rows, self.pending]:
            self.sweep(zone, self.discards)
        self.standings = (Standing.ACTIVE,) * self.players
        self.turn, self.forced = self.dealer, ()
        self.undealt = tuple(self.seats_after(self.dealer))
        self.carry_on()

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        if self.is_aiming():
            seats = Choice([str(target) for target in self.targets()])
            return Offer(verb_for(self.pending.top), then=(seats,))
        return Offer(HIT) | Offer(STAY) if self.rows[seat].cards else Offer(HIT)

    def is_aiming(self) -> bool:
        return len(self.pending) > len(self.forced)

    def is_active(self, seat: Seat) -> bool:
        return self.standings[seat] is Standing.ACTIVE

    def active_seats(self) -> list[Seat]:
        """In the order of their next turns."""
        return [seat for seat in self.seats_after(self.turn) if self.is_active(seat)]

    def targets(self) -> list[Seat]:
        """A king goes to anyone active, and a spare joker to anyone active who has none."""
        active = sorted(self.active_seats())
        if self.pending.top is JOKER:
            return [seat for seat in active if JOKER not in self.rows[seat].cards]
        return active

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if not self.is_active(seat):
            return Text(f"flip7.refusal.you_{self.standings[seat].name.lower()}")
        if seat not in self.waiting:
            return None
        if not self.is_aiming():
            if move.uses(STAY) and not self.rows[seat].cards:
                return Text("flip7.refusal.nothing_to_keep")
            aims = move.uses(FREEZE) or move.uses(FORCE) or move.uses(GIVE)
            return Text("flip7.refusal.hit_or_stay") if aims else None
        verb = verb_for(self.pending.top)
        target = whole_number(move.words[0]) if len(move.words) == 1 else None
        if not move.uses(verb) or move.cards or target is None or target >= self.players:
            return Text(f"flip7.refusal.must_{verb.name}")
        if self.is_active(target):
            return Text("flip7.refusal.has_joker", who=target)
        return Text("flip7.refusal.not_active", who=target)

    # Playing.

    def apply(self, seat: Seat, move: Move) -> None:
        self.wait_for_nobody()
        self.latest = None
        if move.uses(HIT):
            self.flip(seat, "flip7.news.hit")
        elif move.uses(STAY):
            self.stop(seat, Standing.STAYED)
            self.announce("flip7.news.stayed", who=seat, n=self.faces.worth(self.rows[seat].cards))
        else:
            self.aim(seat, int(move.words[0]))
        self.carry_on()

    def carry_on(self) -> None:
        """Deal the cards that are owed, until someone has a choice or the round is over."""
        while self.in_round and not self.waiting:
            if self.made_seven() is not None or not self.active_seats():
                self.finish_round()
            elif not (self.stock.cards | self.discards.cards) & self.faces.numbers:
                self.announce("flip7.news.out_of_numbers")
                self.linger(REPEAT_MS)
                for seat in self.active_seats():
                    self.stop(seat, Standing.STAYED)
            elif self.forced:
                self.force_a_card()
            elif self.undealt:
                seat, self.undealt = self.undealt[0], self.undealt[1:]
                if self.is_active(seat):
                    self.flip(seat, None)
            else:
                self.turn = self.active_seats()[0]
                self.wait_for(self.turn)

    def force_a_card(self) -> None:
        """The red king is discarded only once its cards have come, or their taker is out."""
        seat, taken = self.forced[-1]
        self.forced = self.forced[:-1]
        if taken < CARDS_FORCED and self.is_active(seat):
            self.forced = (*self.forced, Forced(seat, taken + 1))
            self.flip(seat, "flip7.news.forced_card")
        else:
            self.draw(self.pending, self.discards)

    def flip(self, seat: Seat, news: str | None) -> None:
        """Turn up a card for `seat`. `news` tells of it if nothing more comes of it."""
        if not self.stock.cards:
            self.sweep(self.discards, self.stock)
            self.shuffle(self.stock)
            self.announce("flip7.news.reshuffled")
        card, row = self.stock.top, self.rows[seat]
        if card in self.faces.actions or (card is JOKER and JOKER in row.cards):
            self.draw(self.stock, self.pending)
            self.latest = None
            self.choose_target(seat, card)
            return
        self.draw(self.stock, row)
        self.latest = seat
        if self.faces.repeats(card, row.cards):
            self.repeat(seat, card)
        elif news is not None:
            self.announce(news, who=seat, card=card)
            if self.forced:
                self.linger(FORCED_CARD_MS)

    def repeat(self, seat: Seat, card: Card) -> None:
        """A joker is spent on the repeated card. Without one, the whole row is lost."""
        row = self.rows[seat]
        if JOKER in row.cards:
            self.announce("flip7.news.saved", who=seat, card=card)
            self.linger(REPEAT_MS)
            self.draw(row, self.discards)
            self.put(JOKER, row, self.discards)
        else:
            self.stop(seat, Standing.BUST)
            self.announce("flip7.news.bust", who=seat, card=card)
            self.linger(REPEAT_MS)
            self.sweep(row, self.discards)
        self.latest = None

    def stop(self, seat: Seat, standing: Standing) -> None:
        self.standings = with_value(self.standings, seat, standing)

    # Kings and spare jokers.

    def choose_target(self, seat: Seat, card: Card) -> None:
        """Nobody is asked when there is no choice."""
        targets = self.targets()
        self.announce("flip7.news.turned_up", who=seat, card=card)
        if len(targets) > 1:
            self.wait_for(seat)
            return
        self.linger()
        if targets:
            self.aim(seat, targets[0])
        else:
            self.draw(self.pending, self.discards)
            self.announce("flip7.news.joker_dropped")

    def aim(self, seat: Seat, target: Seat) -> None:
        verb = verb_for(self.pending.top)
        if verb is GIVE:
            self.draw(self.pending, self.rows[target])
            self.latest = target
        elif verb is FREEZE:
            self.stop(target, Standing.FROZEN)
            self.draw(self.pending, self.discards)
        else:
            self.forced = (*self.forced, Forced(target, 0))
        if target == seat:
            self.announce(f"flip7.news.self_{verb.name}", who=seat)
        else:
            self.announce(f"flip7.news.aimed_{verb.name}", who=seat, whom=target)
        self.linger()

    # Scoring.

    def made_seven(self) -> Seat | None:
        seat = self.latest
        if seat is not None and self.faces.count(self.rows[seat].cards) == SEVEN:
            return seat
        return None

    def finish_round(self) -> None:
        seats, made_seven = range(self.players), self.made_seven()
        self.last_rows = tuple([tuple(row.order) for row in self.rows])
        if made_seven is None:
            self.announce("flip7.news.round_over")
            self.linger()
        else:
            self.announce("flip7.news.seven", who=made_seven)
            self.linger(ROUND_END_MS)
        self.end_round(
            Entry(
                sums=tuple([self.faces.added_up(row.cards) for row in self.rows]),
                busted=tuple([seat for seat in seats if self.standings[seat] is Standing.BUST]),
                doubled=tuple([s for s in seats if self.faces.doubles(self.rows[s].cards)]),
                made_seven=made_seven,
            )
        )

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, self.options)
