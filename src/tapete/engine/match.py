"""The public face of a game: it checks every move, keeps the time and deals each round."""

from __future__ import annotations

import json
import zlib
from typing import Any, Final, SupportsIndex, final, overload

from .cards import NO_CARDS, Card, Cards
from .chance import KeyedChance
from .errors import IllegalMove, Refusal
from .events import Played, Undone
from .game import AnyGame
from .history import History, memory_by_sight
from .inputs import as_int
from .moves import Move, OthersSee
from .offers import NOTHING, Offer
from .options import values_of
from .position import changed_since, pack_position, unpack_position
from .refusals import refuse
from .text import Text
from .view import View, look
from .zones import Seat

FORMAT: Final = 1
TICK_MS: Final = 250
_NO_SEAT: Final = -1


@final
class Match:
    """One game played to its end, over as many rounds as it takes.

    Get one from `tapete.new`, `tapete.loads` or `View.sample`. Seats count from 0, clockwise.
    It holds every card, so give a bot only `view(seat)`. A notebook draws what a spectator sees.

    >>> import tapete
    >>> match = tapete.new("euchre", seed=1)
    >>> while not match.over:
    ...     seat = match.waiting[0]
    ...     match.play(seat, match.moves(seat)[-1])
    >>> len(match.winners)
    2
    """

    def __init__(
        self,
        game: AnyGame,
        chance: KeyedChance,
        history: History,
        undoable: list[dict[str, Any]],
        assisted: bool,
    ) -> None:
        self._game: Final = game
        self._chance = chance
        self._history: Final = history
        self._undoable: Final = undoable
        self._assisted = assisted
        self._unshuffled: Final = game.deck.listed()
        # Most moves come straight from `moves`, so `play` need not work that offer out again.
        self._offer = NOTHING
        self._offered_to: Seat = _NO_SEAT
        game.chance = chance

    @property
    def game(self) -> str:
        """The game's id, such as "gin_rummy"."""
        return self._game.id

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._game.players

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats that play is blocked on, ascending. Others may have moves out of turn.

        It is empty once the match is over, and while only a timer runs: then call `wait`.
        """
        return self._game.waiting

    @property
    def rounds(self) -> int:
        """The number of finished rounds."""
        return len(self._game.sheet)

    @property
    def scores(self) -> tuple[int, ...]:
        """The running totals by seat. Partners show the same one. In some games, low is good."""
        return self._game.scores()

    @property
    def over(self) -> bool:
        """Whether the match has ended."""
        return not self._game.in_round

    @property
    def winners(self) -> list[Seat]:
        """The seats that won. It is empty until the match is over, and if everyone lost."""
        return self._game.result() if self.over else []

    def view(self, seat: SupportsIndex | None) -> View:
        """A snapshot of what `seat` may know. `None` is a spectator."""
        viewer = None if seat is None else self._seat(seat)
        return look(self._game, viewer, self._history.witness(viewer), self._assisted)

    def moves(self, seat: SupportsIndex) -> Offer:
        """The moves that `seat` may make now, as a lazy list: `len`, index, iterate, `in`."""
        mover = self._seat(seat)
        self._offer = self._game.moves(mover)
        self._offered_to = mover
        return self._offer

    @overload
    def play(self, seat: SupportsIndex, move: Move) -> None: ...

    @overload
    def play(self, seat: SupportsIndex, move: str) -> None: ...

    # Compiled, `Move | str` would turn anything else away with a `TypeError`, and no reason.
    def play(self, seat: SupportsIndex, move: object) -> None:
        """Make a move, given as a `Move` or in notation. The next round is dealt by itself.

        A move that the rules refuse raises `IllegalMove`, with the reason, and changes nothing.

        >>> import tapete
        >>> match = tapete.new("euchre", seed=1, dealer=3)
        >>> match.play(0, "pass")
        >>> match.waiting
        (1,)
        """
        game, mover = self._game, self._seat(seat)
        made = Move.read(move)
        offer = self._offer if self._offered_to == mover else game.moves(mover)
        verb = offer.verb_of(made)
        if verb is None:
            raise refuse(game, mover, made)
        self._forget_offer()
        before = pack_position(game) if game.players == 1 else None
        self._history.trim()
        self._history.log.append(Played(mover, made, verb.others_see))
        if verb.others_see is not OthersSee.NOTHING:
            game.stirred_at = game.now
            game.moves_seen += 1
        game.apply(mover, made)
        if before is not None:
            self._undoable.append(changed_since(before, pack_position(game)))
        self._deal_on()

    def wait(self) -> None:
        """Run virtual time to the next timer, or on by 250 ms if none is set.

        It never jumps to a match clock, such as Ratscrew's time limit or Hold'em's blinds.
        """
        dues = [timer.due for timer in self._game.timers if not timer.clock]
        self._run_until(dues[0] if dues else self._game.now + TICK_MS)

    def undo(self) -> None:
        """Take back a move at a table of one. The player remembers the cards that it showed.

        With more seats, or with no move to take back, it raises `IllegalMove`.
        """
        game = self._game
        if game.players > 1 or not self._undoable:
            key = "refusal.undo_at_shared_table" if game.players > 1 else "refusal.nothing_to_undo"
            raise IllegalMove(Text(key))
        if game.called_off:
            raise IllegalMove(Text("refusal.match_over"))
        self._forget_offer()
        self._history.log.append(Undone())
        self._rewind(1)

    def copy(self) -> Match:
        """An independent match with the same cards, memories and future shuffles."""
        game, chance = self._game.blank(), self._chance
        game.restore(self._game)
        same_chance = KeyedChance(chance.key, chance.stream, chance.used)
        history = self._history.copy_for(game)
        return Match(game, same_chance, history, self._undoable.copy(), self._assisted)

    def dumps(self) -> str:
        """Versioned JSON for `tapete.loads`. It holds every secret, future shuffles included."""
        data = self._pack()
        return json.dumps({**data, "checksum": checksum(data)}, separators=(",", ":"))

    def __dir__(self) -> list[str]:
        facts = ["game", "players", "waiting", "rounds", "scores", "over", "winners"]
        return [*facts, "view", "moves", "play", "wait", "undo", "copy", "dumps"]

    def __deepcopy__(self, memo: object) -> Match:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        from .saves import unpack_match  # It builds matches, so this would be a cycle.

        return unpack_match, (type(self._game), self._game.options, self._pack())

    def __repr__(self) -> str:
        if self.over:
            stage = f"over, winners {self.winners}"
        else:
            stage = f"round {self.rounds + 1}, waiting for {list(self.waiting) or 'a timer'}"
        return f"<Match of {self.game}, {stage}, scores {list(self.scores)}>"

    def _repr_html_(self) -> str:
        return self.view(None)._repr_html_()

    def _seat(self, seat: object) -> Seat:
        if type(seat) is int:
            number: Seat = seat
            if 0 <= number < self._game.players:
                return number
        return _unusual_seat(seat, self._game.players)

    def _forget_offer(self) -> None:
        self._offer, self._offered_to = NOTHING, _NO_SEAT

    def _rewind(self, moves: int) -> None:
        game = self._game
        placed = {seat: self._cards_placed_by(seat) for seat in self._history.viewers()}
        for _ in range(moves):
            unpack_position(game, self._undoable.pop())
        for seat, cards in placed.items():
            self._history.witness(seat).memory = memory_by_sight(game, seat, cards)
        self._assisted = True

    def _deal_on(self) -> None:
        game = self._game
        while not game.in_round:
            if game.finished():
                game.timers = ()
                return
            game.linger(0)
            game.dealer = game.next_dealer()
            game.chance = self._chance = KeyedChance(self._chance.key, len(game.sheet))
            if game.keeps_cards:
                self._history.forget_events(len(self._history.log))
                game.open_round()
            else:
                self._history.clear()
                game.start_round(self._shuffled())

    def _shuffled(self) -> list[Card]:
        cards = self._unshuffled.copy()
        self._chance.shuffle(cards)
        return cards

    def _run_until(self, time: int) -> None:
        game = self._game
        while game.timers and game.timers[0].due <= time:
            timer = game.timers[0]
            game.timers, game.now = game.timers[1:], max(game.now, timer.due)
            self._forget_offer()
            game.stirred_at = game.now
            game.on_timer(timer.name)
            self._deal_on()
        if game.in_round:
            game.now = max(game.now, time)

    def _spend(self, milliseconds: int) -> None:
        """Let time pass for the match clocks, while the other timers keep what they had left."""
        game = self._game
        for timer in game.timers:
            if not timer.clock:
                game.set_timer(timer.name, timer.due - game.now + milliseconds)
        game.stirred_at += milliseconds
        self._run_until(game.now + milliseconds)

    def _cards_placed_by(self, seat: Seat | None) -> Cards:
        memory, placed = self._history.witness(seat).memory, NO_CARDS
        for zone in self._game.zones:
            known = memory.known(zone.name) if zone.ordered else memory.certain(zone.name).listed()
            placed = placed + Cards.collect([card for card in known if card is not None])
        return placed

    def _pack(self) -> dict[str, Any]:
        game, log = self._game, self._history.log
        return self._pack_with(pack_position(game), [event.pack() for event in log])

    def _pack_with(self, position: dict[str, Any], events: list[Any]) -> dict[str, Any]:
        game, history, chance = self._game, self._history, self._chance
        return {
            "tapete": "match",
            "format": FORMAT,
            "game": game.id,
            "players": game.players,
            "options": values_of(game.options),
            "chance": {"key": chance.key.hex(), "stream": chance.stream, "used": chance.used},
            "position": position,
            "history": events,
            "memories": [history.witness(seat).memory.pack() for seat in history.viewers()],
            "undoable": self._undoable.copy(),
            "assisted": self._assisted,
        }


def deal_match(game: AnyGame, key: bytes, dealer: Seat | None, deck: str | None) -> Match:
    """`deck`, top card first, replaces the first shuffle."""
    match = Match(game, KeyedChance(key, 0), History(game, []), [], False)
    game.dealer = KeyedChance(key, -1).below(game.players) if dealer is None else dealer
    chosen = game.first_deck(match._chance) if deck is None else _stacked(deck, game.deck)
    game.start_round(match._shuffled() if chosen is None else chosen)
    match._deal_on()
    return match


def _stacked(text: str, deck: Cards) -> list[Card]:
    for name in text.split():
        if Card.named(name) is None:
            raise Refusal(Text("refusal.not_a_card", word=name))
    cards = [Card.parse(name) for name in text.split()]
    given = Cards.collect(cards)
    if given - deck:
        raise Refusal(Text("refusal.deck_has_extra", cards=given - deck))
    if deck - given:
        raise Refusal(Text("refusal.deck_lacks", cards=deck - given))
    return cards


def _unusual_seat(seat: object, players: int) -> Seat:
    """One of NumPy's integers, or else a mistake."""
    number = as_int(seat)
    if type(number) is not int or not 0 <= number < players:
        raise IllegalMove(Text("refusal.no_such_seat", seat=repr(number)[:60], last=players - 1))
    return number


def checksum(data: dict[str, Any]) -> str:
    """It tells an accident from a save, however the JSON is laid out. It is no signature."""
    return f"{zlib.crc32(json.dumps(data, sort_keys=True).encode()):08x}"
