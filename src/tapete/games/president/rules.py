"""The rules of President: beat the last play or pass, and be first to run out of cards."""

from __future__ import annotations

from enum import auto
from typing import ClassVar, Final, final

from ...engine.cards import DECK_WITH_JOKERS, JOKER, NO_CARDS, Card, Cards, Rank
from ...engine.game import Game
from ...engine.moves import Move, OthersSee, Verb
from ...engine.offers import NOTHING, Offer, any_of, each_of
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import Word, with_value
from ...engine.zones import Seat, SeenBy, holder
from . import scoring
from .order import best, sets_in, strength
from .scoring import Entry, Options

PLAY: Final = Verb("play")
PASS: Final = Verb("pass")
GIVE: Final = Verb("give", others_see=OthersSee.VERB)

THREE_OF_CLUBS: Final = Card.parse("3c")
BOMB_SIZE: Final = 4
CLEARING_LINGER_MS: Final = 1100


class Phase(Word):
    EXCHANGING = auto()
    PLAYING = auto()


def trade_of(seat: Seat, ranking: tuple[Seat, ...]) -> tuple[Seat, int]:
    """Whom a seat exchanges with, and how many cards. A citizen exchanges none."""
    place = ranking.index(seat)
    from_an_end = min(place, len(ranking) - 1 - place)
    count = 2 if from_an_end == 0 else 1 if from_an_end == 1 and len(ranking) > 3 else 0
    return ranking[-1 - place], count


@final
class President(Game[Options, Entry]):
    """President for three to eight. Nobody is passed for, since that would tell what they hold."""

    id: ClassVar = "president"
    public: ClassVar = ("phase", "ranking", "finished_seats", "last_player", "last_play", "passed")
    private: ClassVar = ("given", "received")
    records: ClassVar = (Phase, Entry)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK_WITH_JOKERS)
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER)
        self.pile: Final = self.zone("pile", SeenBy.EVERYONE, ordered=True)
        self.cleared: Final = self.zone("cleared", SeenBy.NOBODY)
        self.phase = Phase.PLAYING
        self.ranking: tuple[Seat, ...] = ()  # From President to Poor, after the last round.
        self.finished_seats: tuple[Seat, ...] = ()  # In the order that they went out.
        self.last_player: Seat = 0
        self.last_play = NO_CARDS  # The play to beat.
        self.passed: tuple[Seat, ...] = ()  # Since that play.
        self.given: tuple[Cards, ...] = (NO_CARDS,) * players
        self.received: tuple[Cards, ...] = (NO_CARDS,) * players

    def deal(self) -> None:
        self.deal_out(self.hands)
        self.finished_seats, self.last_play, self.passed = (), NO_CARDS, ()
        self.given = self.received = (NO_CARDS,) * self.players
        if self.ranking:
            self.collect_tribute()
            return
        leader = holder(THREE_OF_CLUBS, self.hands)
        for seat, hand in enumerate(self.hands):
            if seat != leader:
                self.show_lack(hand, THREE_OF_CLUBS.alone)
        self.announce("president.news.opens", who=leader)
        self.wait_for(leader)

    def next_dealer(self) -> Seat:
        return scoring.next_dealer(self.ranking) if self.ranking else self.dealer

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        hand = self.hands[seat].cards
        if self.phase is Phase.EXCHANGING:
            return Offer(GIVE, pick=len(self.received[seat]), among=hand)
        if not self.last_play:
            sets = sets_in(hand)
            return any_of([Offer(PLAY, n + 1, cards) for cards in sets for n in range(len(cards))])
        size, higher = len(self.last_play), sets_in(hand, above=self.pile.top)
        plays = any_of([Offer(PLAY, size, cards) for cards in higher if len(cards) >= size])
        return plays | self.offers_out_of_turn(seat) | Offer(PASS)

    def offers_out_of_turn(self, seat: Seat) -> Offer:
        """A bomb goes on any open pile."""
        if not self.options.bombs or not self.last_play:
            return NOTHING
        sets = sets_in(self.hands[seat].cards)
        return each_of(PLAY, [cards for cards in sets if len(cards) == BOMB_SIZE])

    def objection(self, seat: Seat, move: Move) -> Text | None:
        if seat in self.finished_seats:
            return Text("president.refusal.already_out")
        if not move.cards <= self.hands[seat].cards:
            return Text("refusal.not_in_hand")
        if self.phase is Phase.EXCHANGING:
            if seat not in self.waiting:
                return Text("president.refusal.exchange_under_way")
            owed = len(self.received[seat])
            return None if move.uses(GIVE) else Text("president.refusal.give_first", n=owed)
        if move.uses(GIVE):
            return Text("president.refusal.no_exchange")
        if seat not in self.waiting:
            bomb = self.options.bombs and move.size == BOMB_SIZE and len(sets_in(move.cards)) == 1
            return Text("president.refusal.nothing_to_bomb") if bomb and move.uses(PLAY) else None
        if move.uses(PASS) and not self.last_play:
            return Text("president.refusal.must_lead")
        return self.objection_to_play(move.cards) if move.uses(PLAY) else None

    def objection_to_play(self, cards: Cards) -> Text:
        if not cards:
            return Text("president.refusal.no_cards")
        if len(sets_in(cards)) > 1:
            wild = JOKER in cards
            return Text("president.refusal.joker_not_wild" if wild else "president.refusal.mixed")
        if strength(cards.lowest()) <= strength(self.pile.top):
            return self.objection_to_rank(self.pile.top)
        size = len(self.last_play)
        return Text("president.refusal.single" if size == 1 else "president.refusal.count", n=size)

    def objection_to_rank(self, top: Card) -> Text:
        if top is JOKER:
            return Text("president.refusal.joker_is_top")
        if top.rank is Rank.TWO:
            return Text("president.refusal.two_is_high")
        return Text("president.refusal.too_low", card=top)

    def move_on_timeout(self, seat: Seat) -> Move | None:
        return PASS.bare if self.last_play and seat in self.waiting else None

    def apply(self, seat: Seat, move: Move) -> None:
        if move.uses(PLAY):
            self.play_cards(seat, move.cards)
        elif move.uses(PASS):
            self.passed = (*self.passed, seat)
            self.call_on_next(seat)
        else:
            self.give_back(seat, move.cards)

    # The exchange.

    def collect_tribute(self) -> None:
        """The poor have no choice, and the rich see what they got before they give any back."""
        self.phase = Phase.EXCHANGING
        self.waiting = tuple(sorted(self.ranking[: 2 if self.players > 3 else 1]))
        for rich in self.waiting:
            poor, count = trade_of(rich, self.ranking)
            self.hand_over(best(self.hands[poor].cards, count), poor, rich)

    def give_back(self, seat: Seat, cards: Cards) -> None:
        self.hand_over(cards, seat, trade_of(seat, self.ranking)[0])
        self.stop_waiting_for(seat)
        if not self.waiting:
            self.phase = Phase.PLAYING
            self.wait_for(self.ranking[0])

    def hand_over(self, cards: Cards, giver: Seat, receiver: Seat) -> None:
        self.give(cards, self.hands[giver], self.hands[receiver])
        self.given = with_value(self.given, giver, cards)
        self.received = with_value(self.received, receiver, cards)

    # Playing.

    def play_cards(self, seat: Seat, cards: Cards) -> None:
        """A lone 2 needs no rule of its own: only a joker or a bomb can follow it."""
        self.give(cards, self.hands[seat], self.pile)
        self.last_player, self.last_play, self.passed = seat, cards, ()
        self.give_cue()
        if not self.hands[seat].cards:
            self.finished_seats = (*self.finished_seats, seat)
            self.announce("president.news.out", who=seat, n=len(self.finished_seats))
        if len(self.finished_seats) == self.players - 1:
            self.finish_round()
        elif self.options.bombs and len(cards) == BOMB_SIZE:
            self.clear_pile("president.news.bomb")
        elif self.options.closing_cards and JOKER in cards:
            self.clear_pile("president.news.closed")
        else:
            self.call_on_next(seat)

    def call_on_next(self, seat: Seat) -> None:
        """The pile stays open until everyone else with cards has passed on its last play."""
        up_next = self.next_with_cards(seat)
        if up_next == self.last_player or up_next in self.passed:
            self.clear_pile("president.news.unbeaten")
        else:
            self.wait_for(up_next)

    def next_with_cards(self, seat: Seat) -> Seat:
        other = self.left_of(seat)
        while not self.hands[other].cards:
            other = self.left_of(other)
        return other

    def clear_pile(self, news: str) -> None:
        winner = self.last_player
        self.wait_for_nobody()
        self.announce(news, who=winner)
        self.linger(CLEARING_LINGER_MS)
        self.sweep(self.pile, self.cleared)
        self.last_play, self.passed = NO_CARDS, ()
        self.give_cue()
        self.wait_for(winner if self.hands[winner].cards else self.next_with_cards(winner))

    # Scoring.

    def finish_round(self) -> None:
        self.wait_for_nobody()
        entry = Entry((*self.finished_seats, self.next_with_cards(self.last_player)))
        self.ranking = scoring.ranking(entry, self.president(), self.options)
        self.announce("president.news.poor", who=self.ranking[-1])
        self.linger()
        self.end_round(entry)

    def president(self) -> Seat | None:
        """It is read from the sheet, so that entries alone are enough to score."""
        if not self.sheet:
            return None
        entry: Entry = self.sheet[-1].entry
        return entry.exit_order[0]

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.president(), self.options)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, len(self.sheet), self.ranking, self.options)
