"""The rules of Durak: attack, cover or pick up, and do not be the last to hold cards."""

from __future__ import annotations

from typing import ClassVar, Final, final

from ...engine.cards import CLUBS, DECK, Card, Cards, Rank, Suit
from ...engine.errors import Refusal
from ...engine.game import Game
from ...engine.moves import Move, Verb
from ...engine.offers import Choice, Offer, any_of
from ...engine.options import AUTO
from ...engine.sheet import Item
from ...engine.table import BOTTOM
from ...engine.text import Text
from ...engine.zones import Seat, SeenBy, Zone, holder
from . import scoring
from .bout import cards_beating, cards_matching, number_of, unbeaten
from .scoring import Entry, Options

ATTACK: Final = Verb("attack")
BEAT: Final = Verb("beat")
TRANSFER: Final = Verb("transfer")
TAKE: Final = Verb("take")
DONE: Final = Verb("done")

SHORT_DECK: Final = Cards.collect([card for card in DECK if card.rank >= Rank.SIX])
HAND_SIZE: Final = 6
MOST_ATTACKS: Final = 6
MAX_IDLE_BOUTS: Final = 100  # The same cards can be picked up for ever.

WINDOW: Final = "window"
WINDOW_MS: Final = 5000


def deck_for(players: int, options: Options) -> Cards:
    short = players <= 4 if options.deck_size == AUTO else options.deck_size == len(SHORT_DECK)
    if short and players * HAND_SIZE >= len(SHORT_DECK):
        raise Refusal(Text("durak.refusal.deck_too_small"))
    return SHORT_DECK if short else DECK


@final
class Durak(Game[Options, Entry]):
    """Durak for two to six, in a single deal. A *bout* is one attack, of up to six cards."""

    id: ClassVar = "durak"
    public: ClassVar = (
        "trump",
        "opener",
        "attacker",
        "defender",
        "limit",
        "covered",
        "out",
        "idle_bouts",
    )
    records: ClassVar = (Entry,)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, deck_for(players, options))
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER)
        self.attacks: Final = self.zone("attacks", SeenBy.EVERYONE, ordered=True)
        self.defences: Final = self.zone("defences", SeenBy.EVERYONE, ordered=True)
        self.discards: Final = self.zone("discards", SeenBy.NOBODY)
        self.trump: Suit = CLUBS
        self.opener: Seat = 0
        self.attacker: Seat = 0  # The opener, until somebody transfers.
        self.defender: Seat = 1
        self.limit = MOST_ATTACKS
        self.covered: tuple[int, ...] = ()  # For each defence, the position of its attack.
        self.out: tuple[Seat, ...] = ()
        self.idle_bouts = 0

    def deal(self) -> None:
        """The bottom card fixes trumps. Whoever holds the lowest opens, without showing it."""
        self.deal_out(self.hands, HAND_SIZE)
        self.show(self.stock, BOTTOM)
        self.trump = self.stock.order[BOTTOM].suit
        held = (self.deck - self.stock.cards).of(self.trump)
        first = holder(held.lowest(), self.hands) if held else self.left_of(self.dealer)
        self.announce("durak.news.first", who=first, suit=self.trump)
        self.begin_bout(first)

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        hand = self.hands[seat].cards
        if not self.attacks.cards:
            return Offer(ATTACK, pick=1, among=hand)
        matching = hand & cards_matching(self.attacks.cards | self.defences.cards)
        if seat != self.defender:
            return Offer(ATTACK, pick=1, among=matching) | Offer(DONE)
        answers: list[Offer] = []
        for at in self.unbeaten():
            higher = hand & cards_beating(self.attacks.order[at], self.trump)
            answers.append(Offer(BEAT, pick=1, among=higher, then=(Choice([number_of(at)]),)))
        if self.bar_to_transfer() is None:
            answers.append(Offer(TRANSFER, pick=1, among=matching))
        return any_of(answers) | Offer(TAKE)

    def unbeaten(self) -> list[int]:
        return unbeaten(len(self.attacks), self.covered)

    def bar_to_transfer(self) -> Text | None:
        if not self.options.transfer:
            return Text("durak.refusal.no_transfers")
        if self.covered:
            return Text("durak.refusal.transfer_too_late")
        heir, enlarged = self.next_in(self.defender), len(self.attacks) + 1
        if len(self.hands[heir]) < enlarged:
            return Text("durak.refusal.transfer_too_big", who=heir, n=enlarged)
        return None

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if not self.hands[seat].cards:
            return Text("durak.refusal.no_cards")
        if not move.cards <= self.hands[seat].cards:
            return Text("refusal.not_in_hand")
        if not self.attacks.cards:
            return Text("durak.refusal.opening", who=self.opener)
        if seat == self.defender:
            return self.objection_to_defender(move)
        if move.uses(BEAT) or move.uses(TRANSFER) or move.uses(TAKE):
            return Text("durak.refusal.not_defending", who=self.defender)
        if self.unbeaten():
            return Text("durak.refusal.wait_for_cover", who=self.defender)
        if seat not in self.waiting:
            return Text("durak.refusal.already_done")
        return Text("durak.refusal.no_match") if move.uses(ATTACK) and move.size == 1 else None

    def objection_to_defender(self, move: Move) -> Text | None:
        targets = self.unbeaten()
        if not targets:
            return Text("durak.refusal.all_covered")
        if move.uses(ATTACK) or move.uses(DONE):
            return Text("durak.refusal.defending")
        if move.uses(TRANSFER) and move.size == 1:
            return self.bar_to_transfer() or Text("durak.refusal.transfer_rank")
        if not move.uses(BEAT) or move.size > 1:
            return None
        named = [at for at in targets if move.words == (number_of(at),)]
        attacks = [self.attacks.order[at] for at in named or targets]
        cards = move.cards or self.hands[self.defender].cards  # A tap on an attack names none.
        for attack in attacks:
            if cards & cards_beating(attack, self.trump):
                number = self.attacks.order.index(attack) + 1
                return Text("durak.refusal.which_attack", n=number) if move.cards else None
        if attacks[0].suit is self.trump:
            return Text("durak.refusal.higher_trump", card=attacks[0])
        return Text("durak.refusal.too_low", card=attacks[0], suit=self.trump)

    def move_on_timeout(self, seat: Seat) -> Move | None:
        adding = seat in self.waiting and seat != self.defender and len(self.attacks) > 0
        return DONE.bare if adding else None

    def apply(self, seat: Seat, move: Move) -> None:
        if move.uses(ATTACK):
            self.attack(seat, move.card)
        elif move.uses(BEAT):
            self.beat(move.card, int(move.words[0]) - 1)
        elif move.uses(TRANSFER):
            self.transfer(seat, move.card)
        elif move.uses(TAKE):
            self.pick_up()
        else:
            self.stop_waiting_for(seat)
            if not self.waiting:
                self.beat_off()

    def on_timer(self, name: str) -> None:
        self.beat_off()

    # A bout.

    def next_in(self, seat: Seat) -> Seat:
        """The next seat that is still in the game, or `seat` if there is no other."""
        for other in self.seats_after(seat):
            if other not in self.out:
                return other
        return seat

    def begin_bout(self, opener: Seat) -> None:
        self.opener = opener
        self.lead_attack(opener)
        self.give_cue()
        self.wait_for(opener)

    def lead_attack(self, seat: Seat) -> None:
        self.attacker, self.defender = seat, self.next_in(seat)
        self.limit = min(MOST_ATTACKS, len(self.hands[self.defender]))

    def attack(self, seat: Seat, card: Card) -> None:
        self.cancel_timer(WINDOW)
        self.put(card, self.hands[seat], self.attacks)
        self.give_cue()
        self.wait_for(self.defender)

    def transfer(self, seat: Seat, card: Card) -> None:
        self.lead_attack(seat)
        self.attack(seat, card)
        self.announce("durak.news.transfer", who=seat, whom=self.defender)

    def beat(self, card: Card, at: int) -> None:
        self.put(card, self.hands[self.defender], self.defences)
        self.covered = (*self.covered, at)
        if not self.unbeaten():
            self.ask_for_more()

    def ask_for_more(self) -> None:
        """Everyone with cards is asked, and for as long, so that the wait gives nothing away."""
        holders = [seat for seat in range(self.players) if self.hands[seat].cards]
        self.waiting = tuple([seat for seat in holders if seat != self.defender])
        if self.waiting and len(self.attacks) < self.limit:
            self.give_cue()
            self.set_timer(WINDOW, WINDOW_MS)
        else:
            self.beat_off()

    def beat_off(self) -> None:
        self.announce("durak.news.beaten", who=self.defender)
        self.idle_bouts = 0
        self.clear_table(self.discards)
        self.play_on(self.next_in(self.defender) if self.defender in self.out else self.defender)

    def pick_up(self) -> None:
        """Giving up ends the bout, so nothing more is piled on."""
        self.announce("durak.news.took", who=self.defender, n=len(self.attacks) + len(self.covered))
        self.idle_bouts += 1
        self.clear_table(self.hands[self.defender])
        self.play_on(self.next_in(self.defender))

    # Between bouts.

    def clear_table(self, target: Zone) -> None:
        """Then hands are refilled: the opener's first, clockwise, and the defender's last."""
        self.cancel_timer(WINDOW)
        self.wait_for_nobody()
        self.linger()
        self.sweep(self.attacks, target)
        self.sweep(self.defences, target)
        self.covered = ()
        for seat in self.seats_after(self.left_of(self.opener, -1)):
            if seat != self.defender:
                self.refill(seat)
        self.refill(self.defender)

    def refill(self, seat: Seat) -> None:
        hand = self.hands[seat]
        while len(hand) < HAND_SIZE and self.stock.cards:
            self.draw(self.stock, hand)
            self.idle_bouts = 0
        if not hand.cards and seat not in self.out:
            self.out = (*self.out, seat)
            self.announce("durak.news.out", who=seat)

    def play_on(self, opener: Seat) -> None:
        left = self.players - len(self.out)
        if left > 1 and self.idle_bouts < MAX_IDLE_BOUTS:
            self.begin_bout(opener)
        else:
            self.end_round(Entry(durak=opener if left == 1 else None))

    # Scoring.

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.players)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.sheet[-1].entry, self.players) if self.sheet else []

    def next_dealer(self) -> Seat:
        return scoring.next_dealer(self.sheet[-1].entry, self.dealer) if self.sheet else self.dealer
