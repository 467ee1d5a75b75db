"""The play of a hand in the games that have trumps and count the tricks of each seat."""

from __future__ import annotations

from typing import Final

from ..engine.cards import JOKER, Card, Cards
from ..engine.game import EntryT, Game, OptionsT
from ..engine.moves import Move, Verb
from ..engine.text import Text
from ..engine.values import with_value
from ..engine.zones import Seat, SeenBy
from .tricks import Obligation
from .trumps import Ranking

PLAY: Final = Verb("play")
TRICK_VARIABLES: Final = ("turns", "tricks_won", "last_trick", "last_turns", "last_winner")

_JOKERS: Final = Cards.parse("Jk Jk")


class TrickGame(Game[OptionsT, EntryT]):
    """A subclass deals, settles trumps and bids, and calls `lead`. It lists `TRICK_VARIABLES`."""

    def __init__(self, players: int, options: OptionsT, deck: Cards) -> None:
        super().__init__(players, options, deck)
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER)
        self.taken: Final = self.zone_per_seat("taken", SeenBy.NOBODY)
        self.trick: Final = self.zone("trick", SeenBy.EVERYONE, ordered=True)
        self.turns: tuple[Seat, ...] = ()  # Who plays to this trick, from its leader on.
        self.tricks_won: tuple[int, ...] = (0,) * players
        self.last_trick: tuple[Card, ...] = ()
        self.last_turns: tuple[Seat, ...] = ()
        self.last_winner: Seat = 0

    # What a game writes.

    def ranking(self) -> Ranking:
        raise NotImplementedError

    def entry(self) -> EntryT:
        """The facts of the hand, once its last trick is taken."""
        raise NotImplementedError

    def obligation(self) -> Obligation:
        """What the next card must be, if the hand allows it."""
        return self.ranking().duty_to_follow(self.trick.order)

    def turns_from(self, leader: Seat) -> tuple[Seat, ...]:
        """Who plays to a trick, in order."""
        return self.seats_from(leader)

    # What a game calls.

    def clear_tricks(self) -> None:
        self.turns = ()
        self.tricks_won = (0,) * self.players

    def lead(self, leader: Seat) -> None:
        self.turns = self.turns_from(leader)
        self.wait_for(self.turns[0])

    def playable(self, seat: Seat) -> Cards:
        """A joker is always allowed, and never forced."""
        hand = self.hands[seat].cards
        if hand.has(JOKER):
            return self.obligation().playable(hand - _JOKERS) | JOKER.alone
        return self.obligation().playable(hand)

    def objection_to_card(self, seat: Seat, move: Move) -> Text | None:
        """Why the seat that is to play cannot make a move."""
        hand = self.hands[seat].cards
        if not move.uses(PLAY):
            return Text("trick.refusal.play_now")
        if not move.cards <= hand:
            return Text("refusal.not_in_hand")
        return self.obligation().reason_binding(hand) if move.size == 1 else None

    def play_card(self, seat: Seat, card: Card) -> None:
        hand, played = self.hands[seat], len(self.trick.order) + 1
        if self.watched and card is not JOKER and (lacks := self.obligation().ruled_out_by(card)):
            self.show_lack(hand, lacks & self.deck)
        self.put(card, hand, self.trick)
        if played < len(self.turns):
            self.wait_for(self.turns[played])
        else:
            self._finish_trick()

    def _finish_trick(self) -> None:
        winner = self.turns[self.ranking().winning_position(self.trick.order)]
        self.announce_of(winner, "trick.taken")
        self.linger()
        self.last_trick, self.last_turns = tuple(self.trick.order), self.turns
        self.last_winner = winner
        self.sweep(self.trick, self.taken[winner])
        self.tricks_won = with_value(self.tricks_won, winner, self.tricks_won[winner] + 1)
        if self.hands[winner].cards:
            self.lead(winner)
        else:
            self.end_round(self.entry())
