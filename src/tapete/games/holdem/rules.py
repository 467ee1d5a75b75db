"""The rules of no-limit Texas Hold'em: two cards of your own, five shared, four rounds of bets."""

from __future__ import annotations

from typing import ClassVar, Final, final

from ...engine.cards import DECK, Card
from ...engine.errors import Refusal
from ...engine.game import Game
from ...engine.moves import Move, Verb
from ...engine.offers import Amount, Offer, whole_number
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import with_value
from ...engine.zones import Seat, SeenBy
from ...mechanics.poker import best_hand
from ...mechanics.pots import unmatched
from . import scoring
from .scoring import NOT_IN, Entry, Options

FOLD: Final = Verb("fold")
CHECK: Final = Verb("check")
CALL: Final = Verb("call")
RAISE: Final = Verb("raise")

HOLE_CARDS: Final = 2
FLOP: Final = 3
FULL_BOARD: Final = 5
NOT_YET: Final = -1

BLINDS_RISE: Final = "blinds_rise"
TIME_LIMIT: Final = "time_limit"
MINUTE_MS: Final = 60_000
LEVEL_MS: Final = 20 * MINUTE_MS
TOP_LEVEL: Final = 3
GLANCE_MS: Final = 800
SHOWDOWN_MS: Final = 3000


@final
class Holdem(Game[Options, Entry]):
    """The dealer is the button. Totals are the stacks after the last finished hand."""

    id: ClassVar = "holdem"
    public: ClassVar = (
        *("hand_number", "level", "time_is_up", "small_blind", "big_blind", "big_blind_seat"),
        *("live", "chips", "staked", "bets", "said", "price", "full_raise", "answered"),
        *("takers", "won", "last_shown"),
    )
    records: ClassVar = (Entry,)
    seals_hands: ClassVar = True

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK)
        if options.small_blind > options.big_blind:
            raise Refusal(Text("holdem.refusal.blinds", n=options.big_blind))
        self.totals = scoring.starting_stacks(players, options)
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER)
        self.shown: Final = self.zone_per_seat("shown", SeenBy.EVERYONE)
        self.board: Final = self.zone("board", SeenBy.EVERYONE, ordered=True)
        self.hand_number = 0
        self.level = 1  # What the blinds of the next hand are multiplied by.
        self.time_is_up = False
        self.small_blind = options.small_blind
        self.big_blind = options.big_blind
        self.big_blind_seat: Seat = 0
        self.live: tuple[Seat, ...] = ()  # Dealt in and not folded, from the left of the button.
        self.chips: tuple[int, ...] = self.totals  # Not yet staked.
        self.staked: tuple[int, ...] = (0,) * players  # In the whole hand.
        self.bets: tuple[int, ...] = (0,) * players  # In this round of betting.
        self.said: tuple[str, ...] = ("",) * players
        self.price = 0  # The total that a call comes to.
        self.full_raise = 0  # The size of the last one.
        self.answered: tuple[int, ...] = (NOT_YET,) * players  # The price after each last acted.
        self.takers: tuple[Seat, ...] = ()  # Of the pot that is being paid.
        self.won: tuple[int, ...] = (0,) * players
        self.last_shown: tuple[tuple[Card, ...], ...] = ()

    def deal(self) -> None:
        """The two seats after the button post the blinds. Of two, the button posts the small."""
        if not self.sheet:
            self.start_clocks()
        self.hand_number = len(self.sheet) + 1
        self.set_blinds()
        self.live = tuple(self.with_chips_after(self.dealer))
        self.chips, self.takers = self.totals, ()
        self.staked = self.won = (0,) * self.players
        for seat in self.live * HOLE_CARDS:
            self.draw(self.stock, self.hands[seat])
        self.open_betting()
        small = self.dealer if len(self.live) == 2 else self.live[0]
        self.big_blind_seat = self.with_chips_after(small)[0]
        self.bet(small, self.small_blind, "blind")
        self.bet(self.big_blind_seat, self.big_blind, "blind")
        self.price = self.big_blind
        self.pass_turn(self.big_blind_seat)

    def with_chips_after(self, seat: Seat) -> list[Seat]:
        return [other for other in self.seats_after(seat) if self.totals[other]]

    def next_dealer(self) -> Seat:
        """On dropping to two, nobody posts the big blind twice running."""
        seats = self.with_chips_after(self.dealer)
        return seats[1] if len(seats) == 2 and seats[1] == self.big_blind_seat else seats[0]

    # The clocks, which take effect only between hands.

    def start_clocks(self) -> None:
        if self.options.rising_blinds:
            self.set_timer(BLINDS_RISE, LEVEL_MS, clock=True)
        if self.options.time_limit_minutes:
            self.set_timer(TIME_LIMIT, self.options.time_limit_minutes * MINUTE_MS, clock=True)

    def on_timer(self, name: str) -> None:
        if name == TIME_LIMIT:
            self.time_is_up = True
            self.announce("holdem.news.last_hand")
            return
        self.level += 1
        if self.level < TOP_LEVEL:
            self.set_timer(BLINDS_RISE, LEVEL_MS, clock=True)

    def set_blinds(self) -> None:
        small, big = self.options.small_blind * self.level, self.options.big_blind * self.level
        if big != self.big_blind:
            self.announce("holdem.news.blinds_rise", small=small, big=big)
        self.small_blind, self.big_blind = small, big

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        """An all-in is a legal raise even when it falls short of the smallest."""
        offer = Offer(FOLD) | Offer(CALL) if self.bets[seat] < self.price else Offer(CHECK)
        if self.bar_to_raising(seat) is not None:
            return offer
        most = self.bets[seat] + self.chips[seat]
        return offer | Offer(RAISE, then=(Amount(min(self.raise_over(self.price), most), most),))

    def raise_over(self, total: int) -> int:
        """The smallest total that is a full raise over this one."""
        if self.options.min_raise == "standard":
            return total + self.full_raise
        return max(2 * total, self.big_blind)

    def bar_to_raising(self, seat: Seat) -> Text | None:
        if self.bets[seat] + self.chips[seat] <= self.price:
            return Text("holdem.refusal.too_few_to_raise")
        if len(self.able_to_bet()) == 1:
            return Text("holdem.refusal.rivals_all_in")
        if self.answered[seat] != NOT_YET and self.price < self.raise_over(self.answered[seat]):
            return Text("holdem.refusal.not_reopened")
        return None

    def able_to_bet(self) -> list[Seat]:
        return [seat for seat in self.live if self.chips[seat]]

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if seat not in self.live:
            return Text("holdem.refusal.folded" if self.totals[seat] else "holdem.refusal.out")
        if seat not in self.waiting:
            return None if self.chips[seat] else Text("holdem.refusal.all_in")
        owed = min(self.price - self.bets[seat], self.chips[seat])
        if move.uses(CHECK) and owed:
            return Text("holdem.refusal.bet_to_answer", n=owed)
        if move.uses(FOLD) and not owed:
            return Text("holdem.refusal.free_to_check")
        if move.uses(CALL) and not owed:
            return Text("holdem.refusal.nothing_to_call")
        if not move.uses(RAISE) or move.cards:
            return None
        return self.bar_to_raising(seat) or self.objection_to_amount(seat, move.words)

    def objection_to_amount(self, seat: Seat, words: tuple[str, ...]) -> Text:
        most = self.bets[seat] + self.chips[seat]
        least = min(self.raise_over(self.price), most)
        total = whole_number(words[0]) if len(words) == 1 else None
        if total is None:
            return Text("holdem.refusal.name_a_total", n=least)
        if total > most:
            return Text("holdem.refusal.too_much", n=most)
        if least == most:
            return Text("holdem.refusal.only_all_in", n=most)
        key = "holdem.refusal.small_raise" if self.price else "holdem.refusal.small_bet"
        return Text(key, n=least)

    def move_on_timeout(self, seat: Seat) -> Move | None:
        return FOLD.bare if self.bets[seat] < self.price else CHECK.bare

    # Betting.

    def open_betting(self) -> None:
        self.bets, self.said = (0,) * self.players, ("",) * self.players
        self.answered = (NOT_YET,) * self.players
        self.price, self.full_raise = 0, self.big_blind

    def apply(self, seat: Seat, move: Move) -> None:
        """Folded cards stay with their owner, and nobody else ever sees them."""
        if move.uses(FOLD):
            self.live = tuple([other for other in self.live if other != seat])
            self.said = with_value(self.said, seat, move.verb)
        elif move.uses(RAISE):
            total = int(move.words[0])
            self.bet(seat, total, move.verb if self.price else "bet")
            self.price, self.full_raise = total, max(self.full_raise, total - self.price)
        else:
            self.bet(seat, self.price, move.verb)
        self.answered = with_value(self.answered, seat, self.price)
        said = self.said[seat] if self.chips[seat] else "all_in"
        self.announce(f"holdem.news.{said}", who=seat, n=self.bets[seat])
        self.pass_turn(seat)

    def bet(self, seat: Seat, total: int, said: str) -> None:
        """Bring a seat's bet to `total`, or as near as its chips allow."""
        self.stake(seat, min(total - self.bets[seat], self.chips[seat]))
        self.said = with_value(self.said, seat, said)

    def stake(self, seat: Seat, chips: int) -> None:
        self.chips = with_value(self.chips, seat, self.chips[seat] - chips)
        self.bets = with_value(self.bets, seat, self.bets[seat] + chips)
        self.staked = with_value(self.staked, seat, self.staked[seat] + chips)

    def pass_turn(self, after: Seat) -> None:
        """Everyone with chips answers the last bet, unless nobody is left to bet against."""
        able = self.able_to_bet()
        unopposed = len(self.live) == 1 or (len(able) == 1 and self.bets[able[0]] == max(self.bets))
        for seat in self.seats_after(after):
            if seat in able and self.answered[seat] < self.price and not unopposed:
                self.wait_for(seat)
                return
        self.close_betting()

    def close_betting(self) -> None:
        self.wait_for_nobody()
        self.linger(GLANCE_MS)
        for seat, excess in enumerate(unmatched(self.staked)):
            if excess:
                self.stake(seat, -excess)
        self.open_betting()
        if len(self.live) == 1:
            self.last_shown = ()
            self.pay(with_value((NOT_IN,) * self.players, self.live[0], 1))
        elif len(self.able_to_bet()) > 1 and len(self.board) < FULL_BOARD:
            self.turn_up_next()
            self.pass_turn(self.dealer)
        else:
            self.show_down()

    def turn_up_next(self) -> None:
        """The flop, the turn or the river. No card is burnt."""
        cards = [self.draw(self.stock, self.board) for _ in range(1 if self.board.cards else FLOP)]
        street = ["flop", "turn", "river"][len(self.board) - FLOP]
        self.announce(f"holdem.news.{street}", cards=tuple(cards))

    # Paying.

    def show_down(self) -> None:
        """Every live hand is shown, and then whatever the board still lacks."""
        for seat in self.live:
            self.sweep(self.hands[seat], self.shown[seat])
        self.announce("holdem.news.showdown")
        self.linger()
        while len(self.board) < FULL_BOARD:
            self.turn_up_next()
            self.linger()
        hands = {seat: best_hand(self.shown[seat].cards + self.board.cards) for seat in self.live}
        best_first = sorted([hand.strength for hand in hands.values()], reverse=True)
        places = [NOT_IN] * self.players
        for seat, hand in hands.items():
            places[seat] = best_first.index(hand.strength) + 1
        self.last_shown = tuple([hands[s].cards if s in hands else () for s in range(self.players)])
        self.pay(tuple(places))

    def pay(self, places: tuple[int, ...]) -> None:
        entry = Entry(self.staked, places, self.dealer)
        for index, award in enumerate(scoring.awards(entry)):
            self.takers = award.takers
            for turn, seat in enumerate(award.takers):
                self.won = with_value(self.won, seat, self.won[seat] + award.chips[turn])
            if len(award.takers) > 1:
                self.announce("holdem.news.split", who=award.takers, n=sum(award.chips))
            else:
                key = "holdem.news.side_pot" if index else "holdem.news.pot"
                self.announce(key, who=award.takers[0], n=award.chips[0])
            if len(self.live) > 1:
                self.linger(SHOWDOWN_MS)
            else:
                self.linger()
        self.end_round(entry)
        for seat in self.live:
            if not self.totals[seat]:
                self.announce("holdem.news.out", who=seat)

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, len(self.sheet), self.time_is_up)
