"""A game's entry in the catalogue."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any, NamedTuple, TypeAlias

from ..engine import options as house_rules
from ..engine.chance import FastChance
from ..engine.errors import Refusal
from ..engine.events import Announced, Event, Played, Undone
from ..engine.game import AnyGame
from ..engine.moves import Move
from ..engine.text import Text
from ..engine.view import View, by_sight
from ..engine.wording import LANGUAGES, Reader
from ..forms import Scorer
from ..forms.referee import AnyReferee
from ..layout import Scene
from ..layout.guide import Term, as_played, terms_of

# How a rules page pictures a card, a suit or the back of a card.
PICTURED = re.compile(r"\[([2-9TJQKA]?[cdhs]|Jk|back)\]")

# A way to play. It returns `None` to hold back, which it may only do out of turn.
Policy: TypeAlias = Callable[[View, FastChance], Move | None]
# The same, given an effort: at 1.0 it may take about a second when compiled.
Thinker: TypeAlias = Callable[[View, FastChance, float], Move | None]


class Hint(NamedTuple):
    """A move to suggest, or `None` for holding back, and a short reason that is true."""

    move: Move | None
    reason: Text


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Listing:
    """One of `tapete.games()`.

    Programs may rely on `id`, `titles`, `players`, `usual_players` and `options`. The rest is how
    a game joins Tapete, and may change.

    >>> import tapete
    >>> tapete.games()["hearts"]
    <Listing of hearts: 3 to 5 players; options target_score, jack_of_diamonds, moon_choice>
    """

    players: range
    """The numbers of players that it can be dealt for."""
    usual_players: int
    """How many `tapete.new` seats, unless it is told."""

    rules: type[AnyGame]
    settings: type  # The dataclass of its options.
    scene: Callable[[View], Scene]
    policies: Mapping[str, Policy]  # Of `easy` and `normal`.
    hard: Thinker
    reaction_ms: Mapping[str, range] = field(default_factory=dict)  # In its races.
    hint: Callable[[View], Hint]  # Ask through `suggest`.
    # Its own lines for the log, where `plain_line` is not enough. `None` leaves the event out.
    log_line: Callable[[Played | Announced], Text | None] | None = None
    scorer: type[Scorer[Any, Any]] | None = None  # With a real deck.
    referee: type[AnyReferee] | None = None  # Of its tricks, or of its sums.
    cooperative: bool = False
    races: bool = False  # If so, no two players can share a phone.
    tests_memory: bool = False  # If so, hints go by sight alone.
    chapter: int  # Its place in the rulebook.
    cover: str  # Three cards for its tile, with `back` for one face down.
    tint: str  # The colour of its tile, as the stylesheet names it.
    other_names: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        """Its name in `tapete.new`, in saves and on the command line."""
        return self.rules.id

    @property
    def titles(self) -> dict[str, str]:
        """What people call it, by language: `"es"` and `"en"`."""
        return {each: Reader(each).plain(self.text("title")) for each in LANGUAGES}

    @property
    def options(self) -> dict[str, house_rules.Option]:
        """Its house rules by name, each with its `default`, its usual `choices` and its `limits`.

        >>> import tapete
        >>> target = tapete.games()["hearts"].options["target_score"]
        >>> target.default, target.choices, target.limits
        (100, (25, 50, 100, 150), (1, 1000))
        """
        return house_rules.describe(self.settings)

    def __repr__(self) -> str:
        options = f"options {', '.join(self.options)}" if self.options else "no options"
        return f"<Listing of {self.id}: {Reader('en').plain(self.players_text())}; {options}>"

    def text(self, name: str, /, **facts: object) -> Text:
        return Text(f"{self.id}.{name}", **facts)

    def option_label(self, name: str) -> Text:
        return self.text(f"option.{name}")

    def option_value(self, name: str, value: object) -> Text:
        """A number reads as the text `<option>_value`, unless it has a text of its own."""
        if isinstance(value, bool):
            return Text("option.on" if value else "option.off")
        if isinstance(value, list):
            return Text("pile.number", n=" / ".join(map(str, value)))
        own = self.text(f"option.{name}_{value}")
        return own if Reader("en").knows(own) else self.text(f"option.{name}_value", n=value)

    def players_text(self) -> Text:
        fewest, most = self.players[0], self.players[-1]
        if fewest == most:
            return Text("catalogue.players", n=most)
        return Text("catalogue.players_range", fewest=fewest, most=most)

    def rules_page(self, language: str, options: Mapping[str, object] | None = None) -> str:
        """The rules in Markdown, with cards written as `[Qs]`. Given `options`, a table's own."""
        page = (files("tapete") / "games" / self.id / f"rules.{language}.md").read_text("utf-8")
        return as_played(page, {name: each.default for name, each in self.options.items()}, options)

    def intro(self) -> dict[str, Text]:
        """The three lines that a first deal shows."""
        return {line: Text(f"{self.id}.intro.{line}") for line in ("aim", "turn", "end")}

    def terms(self, language: str) -> list[Term]:
        return terms_of(self.id, language, self.rules_page(language))

    def suggest(self, view: View) -> Hint:
        """The hint for a seat that has moves. It never remembers for them, if that is the game."""
        return self.hint(by_sight(view) if self.tests_memory else view)

    def log_of(self, seen: Iterable[Event]) -> list[Text]:
        return [line for line in map(self.told, seen) if line is not None]

    def told(self, event: Event) -> Text | None:
        """The line of the log for an event, as one seat saw it."""
        if isinstance(event, Undone):
            return Text("following.undone")
        if not isinstance(event, Played | Announced):
            return None
        line = self.log_line(event) if self.log_line else plain_line(self.id, event)
        return line if line is not None and Reader("en").knows(line) else None

    def check_players(self, players: object) -> None:
        if type(players) is not int or players not in self.players:
            facts = {"game": self.text("title"), "players": self.players_text(), "n": repr(players)}
            raise Refusal(Text("refusal.players", **facts))

    def check_table(self, players: int, options: object) -> None:
        """Refuse a number of players that cannot work, with these options or at all."""
        self.check_players(players)
        rules: Any = self.rules
        rules(players, options)

    def read_options(self, given: Mapping[str, object]) -> Any:
        return house_rules.read(self.settings, given)


def plain_line(game: str, event: Played | Announced) -> Text:
    """An announcement as it was made, or a move as the game's text `log.<verb>`, if it has one."""
    if isinstance(event, Announced):
        return event.text
    move = event.move
    facts = {"who": event.seat, "cards": move.cards, "n": len(move.cards)}
    return Text(f"{game}.log.{move.verb}", words=" ".join(move.words), **facts)
