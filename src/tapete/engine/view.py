"""What one seat may know. A view is built by adding that, and holds no path to anything else."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, SupportsIndex, final

from .cards import NO_CARDS, Card, Cards
from .events import AnyEvent
from .game import ENGINE_VARIABLES, AnyGame, Timer
from .history import Witness
from .memory import Memory
from .offers import NOTHING, Offer
from .options import values_of
from .sheet import Row
from .values import plain
from .zones import Audience, Seat, includes, zone_id

if TYPE_CHECKING:
    from .match import Match


@final
class View:
    """What one seat may know: a snapshot, which later moves do not change. Bots play from it.

    seat       whose it is; `None` for a spectator
    moves      its legal moves
    zones      cards by place, such as "trick" or "hand:2": bottom first, with `None` if hidden
    variables  the game's facts by name, such as "phase" or "bids", with this seat's private ones
    history    this round's events as the seat saw them, old peeks included
    dealer     the seat that dealt this round
    now, idle  milliseconds of virtual time: in all, and since the last move or timer
    game, players, waiting, rounds, scores, over, winners: as in the match

    >>> import tapete
    >>> view = tapete.new("oh_hell", players=3, seed=1, dealer=2).view(0)
    >>> view.variables["phase"], view.variables["bids"], view.zones["hand:1"], view.moves
    ('bidding', (None, None, None), (None,), <2 moves: bid 0, bid 1>)

    `hand`, `options`, `sample` and `to_dict` are public too. Any other attribute is internal.
    `docs/games.md` lists each game's zones and variables, and a notebook draws them.
    """

    def __init__(self, known: dict[str, Any]) -> None:
        self._known: Final = known
        engine = known["engine"]
        self.game: Final[str] = known["rules"].id
        self.players: Final[int] = known["players"]
        self.seat: Final[Seat | None] = known["seat"]
        self.zones: Final[dict[str, tuple[Card | None, ...]]] = known["zones"]
        self.variables: Final[dict[str, Any]] = known["variables"]
        self.moves: Final[Offer] = known["moves"]
        self.history: Final[tuple[AnyEvent, ...]] = known["history"]
        self.memory: Final[Memory] = known["memory"]
        self.winners: Final[list[Seat]] = known["winners"]
        self.assisted: Final[bool] = known["assisted"]
        self.over: Final[bool] = known["over"]
        self.called_off: Final[bool] = engine["called_off"]
        self.dealer: Final[Seat] = engine["dealer"]
        self.waiting: Final[tuple[Seat, ...]] = engine["waiting"]
        self.sheet: Final[tuple[Row, ...]] = engine["sheet"]
        self.rounds: Final = len(self.sheet)
        self.scores: Final[tuple[int, ...]] = known["scores"]
        self.timers: Final[tuple[Timer, ...]] = engine["timers"]
        self.now: Final[int] = engine["now"]
        self.moves_seen: Final[int] = engine["moves_seen"]
        self.idle: Final[int] = self.now - engine["stirred_at"]  # Since the last move or timer.

    @property
    def options(self) -> dict[str, Any]:
        """The value of every option of the game, by name."""
        return values_of(self._known["options"])

    @property
    def hand(self) -> Cards:
        """The cards that this seat holds and can see. Some games have no hands."""
        return self.visible("hand", self.seat) if self.seat is not None else NO_CARDS

    def zone(self, name: str, index: object = None) -> tuple[Card | None, ...]:
        return self.zones[zone_id(name, index)]

    def visible(self, name: str, index: object = None) -> Cards:
        """The cards of a zone that are in view."""
        cards = self.zones.get(zone_id(name, index), ())
        return Cards.collect([card for card in cards if card is not None])

    def shown_to(self, zone: str, at: int) -> list[Seat]:
        """The seats that a face-down card is being shown to. Everyone knows who they are."""
        shown: list[Audience] = self._known["shown"].get(zone, [])
        return [seat for seat in range(self.players) if shown and includes(shown[at], seat)]

    def to_dict(self) -> dict[str, Any]:
        """What is visible now, as JSON data. It has no history, and no clock reading."""
        return {
            "game": self.game,
            "players": self.players,
            "options": self.options,
            "seat": self.seat,
            "dealer": self.dealer,
            "waiting": list(self.waiting),
            "hand": plain(self.hand),
            "zones": {name: plain(cards) for name, cards in self.zones.items()},
            "variables": {name: plain(value) for name, value in self.variables.items()},
            "offers": self.moves.to_list(),
            "rounds": self.rounds,
            "scores": list(self.scores),
            "over": self.over,
            "winners": list(self.winners),
        }

    def sample(self, seed: SupportsIndex | str | None = None) -> Match:
        """A match to try moves in, where the cards that this seat cannot place are dealt anew.

        It gives this seat the same view and memory. The same `seed` gives the same match.

        >>> import tapete
        >>> view = tapete.new("hearts", seed=1).view(0)
        >>> view.sample(5).view(0).to_dict() == view.to_dict()
        True
        """
        from .worlds import sample_match  # A match makes views, so this would be a cycle.

        return sample_match(self, seed)

    def table_without_cards(self) -> AnyGame:
        """A game with the variables known here. Others' private ones are at their defaults."""
        game: AnyGame = self._known["rules"](self.players, self._known["options"])
        for name, value in {**self._known["engine"], **self.variables}.items():
            if name in game.private:
                blanks = enumerate(getattr(game, name))
                value = tuple([value if seat == self.seat else blank for seat, blank in blanks])
            setattr(game, name, value)
        for zone in game.zones:
            if zone.face_down:
                zone.shown = list(self._known["shown"][zone.name])
        return game

    def __dir__(self) -> list[str]:
        as_in_the_match = ["game", "players", "waiting", "rounds", "scores", "over", "winners"]
        of_the_table = ["options", "dealer", "zones", "variables", "history", "now", "idle"]
        return [*as_in_the_match, *of_the_table, "seat", "hand", "moves", "sample", "to_dict"]

    def __reduce__(self) -> tuple[object, ...]:
        return View, (self._known,)

    def __repr__(self) -> str:
        whose = "a spectator" if self.seat is None else f"seat {self.seat}"
        stage = "over" if self.over else f"round {self.rounds + 1}"
        holding = f", holding {self.hand}" if self.hand else ""
        return f"<View of {self.game} for {whose}, {stage}{holding}>"

    def _repr_html_(self) -> str:
        from .notebook import draw  # It reads views, so this would be a cycle.

        return draw(self)


def by_sight(view: View) -> View:
    """The same view with no past: no history, and a memory of only what is visible now."""
    memory = view.memory.blank({name: len(cards) for name, cards in view.zones.items()})
    memory.look_at(view.zones)
    return View({**view._known, "history": (), "memory": memory})


def look(
    game: AnyGame, seat: Seat | None, witness: Witness, assisted: bool, in_mid_move: bool = False
) -> View:
    variables = {name: getattr(game, name) for name in game.public}
    if seat is not None:
        variables.update({name: getattr(game, name)[seat] for name in game.private})
    over = not (game.in_round or in_mid_move)
    known = {
        "rules": type(game),
        "players": game.players,
        "options": game.options,
        "seat": seat,
        "zones": {zone.name: zone.seen_by(seat) for zone in game.zones},
        "shown": {zone.name: zone.shown.copy() for zone in game.zones if zone.face_down},
        "variables": variables,
        "engine": {name: getattr(game, name) for name in ENGINE_VARIABLES},
        "moves": NOTHING if seat is None or in_mid_move else game.moves(seat),
        "history": tuple(witness.events),
        "memory": witness.memory.copy(),
        "scores": game.scores(),
        "over": over,
        "winners": game.result() if over else [],
        "assisted": assisted,
    }
    return View(known)
