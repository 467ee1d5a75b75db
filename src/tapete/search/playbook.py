"""What the search needs to know about one game."""

from __future__ import annotations

from typing import Final, Generic, TypeVar

from ..engine.game import AnyGame
from ..engine.moves import Move
from ..engine.zones import Seat

GameT = TypeVar("GameT", bound=AnyGame)

_LONGEST_PLAYOUT: Final = 400


class Playbook(Generic[GameT]):
    """How to play a game quickly inside invented worlds, and how to judge the result.

    It is only ever handed worlds that were dealt from one seat's view.
    """

    def __init__(self) -> None:
        self.deals_per_world = 1  # Of so many deals, one is kept, by its `likelihood`.

    # What a game writes. Left alone, they play at random for points.

    def move(self, game: GameT, seat: Seat) -> Move:
        """A quick move for an awaited seat. Its luck comes from `game.chance`.

        It should use only what that seat could see, or the search will expect clairvoyant rivals.
        """
        offer = game.offers(seat)
        return offer.at(game.chance.below(len(offer)))

    def worth(self, game: GameT, seat: Seat) -> float:
        """How well `seat` stands when a playout stops. More is better."""
        lead = game.totals[seat] - sum(total for total in game.totals) / game.players
        return -lead if game.lowest_wins else lead

    def arrange(self, game: GameT) -> None:
        """Move hidden cards in a fresh deal until they fit the others' play, where few deals do."""

    def likelihood(self, game: GameT) -> float:
        """How well a world fits the others' bids, passes and plays. Keep it above zero."""
        return 1.0

    def outcome(self, game: GameT, seat: Seat) -> float:
        """What a position is worth to `seat`. It may change the game.

        A game with a quicker model of its own plays the position out in that instead.
        """
        for _ in range(_LONGEST_PLAYOUT):
            if not game.in_round:
                break
            if game.waiting:
                mover = game.waiting[0]
                game.apply(mover, self.move(game, mover))
            else:
                _fire_timer(game)
        return self.worth(game, seat)


def _fire_timer(game: AnyGame) -> None:
    """End the wait of a game that is blocked on nobody. Match clocks stand still in a search."""
    for timer in game.timers:
        if not timer.clock:
            game.cancel_timer(timer.name)
            game.on_timer(timer.name)
            return
    raise RuntimeError(f"{game.id} waits for neither a seat nor a timer")
