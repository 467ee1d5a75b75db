"""Spades as `hard` imagines it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...engine.moves import Move
from ...mechanics.bits import count
from ...mechanics.partners import SIDES
from ...search.tricks.card_bits import SPADE_BITS, cap, clamp, flag, highest, lowest, suit_of
from ...search.tricks.instinct import Instinct
from ...search.tricks.model import PLAYING, Player
from ...search.tricks.trumps import OWN_TOPIC, QuickTrumps
from . import scoring
from .rules import BID, NIL, Spades
from .scoring import NIL_BID, TRICKS

_NIL: Final = 1 << NIL_BID
_BAG_DEBT: Final = 8.0  # The share of a penalty to come that each bag stands for.
_POINTS_A_HAND: Final = 60.0

# What the mover plays for, while a Nil stands. Otherwise it is which contracts are still open.
_OWN_NIL: Final = 4
_COVER: Final = 5
_COVERED: Final = 6
_RIVAL_NIL_AHEAD: Final = 7
_RIVAL_NIL_TO_PLAY: Final = 8


@final
class QuickSpades(QuickTrumps):
    def __init__(self, game: Spades, seat: int, instinct: Instinct) -> None:
        super().__init__(game, seat, instinct)
        self.stake, self.swing, self.nuance = 500.0, 50.0, 1.0
        entries = [row.entry for row in game.sheet]
        self._bags: Final = [scoring.bags_carried(entries, side) for side in SIDES]
        self._blind: Final = [at in game.blind for at in range(game.players)]
        self._target: Final = float(game.options.target_score)
        self._tricks = 0.0
        self.trumps = SPADE_BITS
        self.pair_up()
        for at, bid in enumerate(game.bids):
            if bid is not None:
                self.players[at].bid = bid
                self.calls += 1
        self.take_up_tricks(game, TRICKS)

    def option_of(self, move: Move) -> i64:
        if move.uses(BID):
            return 1 << int(move.words[0])
        return _NIL if move.uses(NIL) else self.bits(move.cards)

    def options_before_play(self) -> i64:
        bids = self.bids_near(self.rough_tricks())
        return bids & ~_NIL if self.mover.partner.bid == NIL_BID else bids | _NIL

    def act_before_play(self, option: i64) -> None:
        self.mover.bid = count(option - 1)
        if self.mover is self.dealer:
            self.lead(self.dealer.left)
        else:
            self._ask(self.mover.left)

    def reopen(self) -> None:
        super().reopen()
        self._ask(self.mover)

    def _ask(self, player: Player) -> None:
        self.mover = player
        if self._blind[player.seat]:
            self.act(_NIL)

    def playable(self) -> i64:
        hand = self.mover.hand
        if self.trick or SPADE_BITS & ~self.unplayed:
            return hand & self.led or hand
        return hand & ~SPADE_BITS or hand

    def size_up(self) -> None:
        super().size_up()
        if self.stage != PLAYING:
            self._tricks = self.rough_tricks()

    def take_aim(self) -> None:
        me = self.mover
        ours, theirs = self._still_needs(me), self._still_needs(me.left)
        contracts = 2 * flag(ours > 0) + flag(theirs > 0)
        aim, player = contracts, me
        if _stands_nil(self.ahead) and self.trick:
            aim = _COVER if self.ahead is me.partner else _RIVAL_NIL_AHEAD
        elif _stands_nil(me.partner):
            aim = _COVER if self.later >= 2 else _COVERED
        else:
            for _ in range(self.later):
                player = player.left
                if _stands_nil(player):
                    aim = _RIVAL_NIL_TO_PLAY
        self.aim = _OWN_NIL if _stands_nil(me) else aim
        spare = clamp(self.tricks_left - ours - theirs, -1, 4) + 1
        nils = clamp(self.aim - 3, 0, 4)
        self.prospects = (nils * 4 + contracts) * 6 + spare
        sure = count(me.hand & SPADE_BITS & -highest(self.unseen & SPADE_BITS | 1))
        self.company = (nils * 5 + clamp(ours - sure, -1, 3) + 1) * 2 + flag(me.won < me.bid)

    def _still_needs(self, player: Player) -> i64:
        """The tricks that its side lacks, unless they are out of reach."""
        needs = _shortfall(player) + _shortfall(player.partner)
        return needs if 0 < needs <= self.tricks_left else 0

    def describe(self, option: i64) -> None:
        partners = self.mover.partner.bid
        if self.stage == PLAYING:
            self.describe_card(option)
        elif option != _NIL:
            self.describe_bid(count(option - 1), self._tricks, 0, cap(partners, 1))
        else:
            hand = rest = self.mover.hand
            self.instinct.consider(OWN_TOPIC)
            self.instinct.note(cap(partners, 6), 0, 0, 0, 0)
            self.instinct.note(-1, int(2 * self._tricks), 0, 0, 0)
            while rest:
                card = lowest(rest)
                rest ^= card
                lower = suit_of(card) & (card - 1)
                guards, trump = cap(count(hand & lower), 4), flag(card & SPADE_BITS != 0)
                self.instinct.note_again(trump, count(lower), guards, 0, 0)

    def settle(self) -> float:
        first, second = self.players[0], self.players[1]
        first_bags, second_bags = self._score(first), self._score(second)
        to_go = self._target - max(first.total + first.gain, second.total + second.gain)
        if to_go > 0:
            first.gain -= _BAG_DEBT * float(first_bags)
            second.gain -= _BAG_DEBT * float(second_bags)
        first.partner.gain, second.partner.gain = first.gain, second.gain
        return 0.5 + to_go / _POINTS_A_HAND if to_go > 0 else 0.0

    def _score(self, player: Player) -> i64:
        """Set its gain to its side's points, and return the bags that they carry on."""
        partner = player.partner
        contract, short = player.bid + partner.bid, _shortfall(player) + _shortfall(partner)
        bags = clamp(-short, 0, TRICKS)
        points = scoring.TRICK_POINTS * (-contract if short > 0 else contract)
        for each in (player, partner):
            if each.bid == NIL_BID:
                stake = scoring.BLIND_NIL_POINTS if self._blind[each.seat] else scoring.NIL_POINTS
                points += -stake if each.won else stake
                bags += each.won
        carried = bags + self._bags[player.seat]
        player.gain = float(points + bags + carried // scoring.BAG_LIMIT * scoring.BAG_PENALTY)
        return carried % scoring.BAG_LIMIT


def _stands_nil(player: Player) -> bool:
    return player.bid == NIL_BID and player.won == 0


def _shortfall(player: Player) -> i64:
    """The tricks of a failed Nil never help the partner."""
    return 0 if player.bid == NIL_BID else player.bid - player.won
