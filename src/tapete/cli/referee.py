"""`tapete referee`: counts real cards. The games load only once a question is asked."""

from __future__ import annotations

import shutil
import textwrap
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Annotated

import typer
from typer.core import TyperGroup
from typer.main import get_group

import tapete

from ..engine.errors import Refusal
from ..forms.referee import TrickReferee
from ..games.catalogue import find, listings
from ..games.listing import Listing
from .house_rules import options_in
from .speech import JsonOption, Language, LanguageOption, fail, print_json, reader_for, say

if TYPE_CHECKING:
    from ..referee.results import Result

_COMMAND_OF = {"gin_rummy": "gin", "holdem": "poker"}


class _ByAnyName(TyperGroup):
    """A game is also named by its id or by either title. Those with a referee join when needed."""

    def get_command(self, ctx, cmd_name):  # type: ignore[no-untyped-def]  # Typer hides its types.
        if cmd_name not in self.commands:
            try:
                listing = find(cmd_name)
            except Refusal:
                self._admit(listings().values())  # So that the nearest is suggested.
                return None
            self._admit([listing])
            cmd_name = _COMMAND_OF.get(listing.id, listing.id)
        return super().get_command(ctx, cmd_name)

    def list_commands(self, ctx):  # type: ignore[no-untyped-def]
        self._admit(listings().values())
        return super().list_commands(ctx)

    def _admit(self, games: Iterable[Listing]) -> None:
        added = typer.Typer(add_completion=False)
        for game in games:
            if game.referee is not None:
                command = _trick if issubclass(game.referee, TrickReferee) else _sum
                about = say(game.text("referee_tagline").key)
                added.command(game.id, help=about)(command(game.id))
        self.commands.update(get_group(added).commands)


app = typer.Typer(cls=_ByAnyName, help=say("referee.help.referee"), no_args_is_help=True)

CardsArgument = Annotated[
    list[str], typer.Argument(help=say("referee.help.cards"), metavar="CARDS")
]
HouseRules = Annotated[
    list[str] | None, typer.Option("--option", "-o", help=say("referee.help.option"))
]


@app.command(help=say("cribbage.referee_tagline"))
def cribbage(
    cards: CardsArgument,
    starter: Annotated[str, typer.Option(help=say("referee.advice.starter"), metavar="CARD")],
    crib: Annotated[bool, typer.Option("--crib", help=say("referee.extra.crib"))] = False,
    rules: HouseRules = None,
    as_json: JsonOption = False,
    language: LanguageOption = None,
) -> None:
    def ask() -> Result:
        return tapete.referee.cribbage(" ".join(cards), starter, crib, options=options_in(rules))

    _answer(ask, as_json, language)


@app.command(help=say("gin_rummy.referee_tagline"))
def gin(
    cards: CardsArgument,
    defender: Annotated[
        str | None, typer.Option(help=say("referee.help.defender"), metavar="CARDS")
    ] = None,
    rules: HouseRules = None,
    as_json: JsonOption = False,
    language: LanguageOption = None,
) -> None:
    def ask() -> Result:
        hand, options = " ".join(cards), options_in(rules)
        if defender is not None:
            return tapete.referee.knock(hand, defender, options=options)
        find("gin_rummy").read_options(options)
        return tapete.referee.gin(hand)

    _answer(ask, as_json, language)


@app.command(help=say("holdem.referee_tagline"))
def poker(
    hands: Annotated[list[str], typer.Argument(help=say("referee.help.hands"), metavar="HAND...")],
    board: Annotated[str, typer.Option(help=say("referee.advice.board"), metavar="CARDS")] = "",
    as_json: JsonOption = False,
    language: LanguageOption = None,
) -> None:
    _answer(lambda: tapete.referee.showdown(hands, board), as_json, language)


def _trick(game: str) -> Callable[..., None]:
    def trick(
        cards: CardsArgument,
        trumps: Annotated[
            str | None, typer.Option(help=say("referee.help.trumps"), metavar="SUIT")
        ] = None,
        rules: HouseRules = None,
        as_json: JsonOption = False,
        language: LanguageOption = None,
    ) -> None:
        def ask() -> Result:
            return tapete.referee.trick(game, " ".join(cards), trumps, options=options_in(rules))

        _answer(ask, as_json, language)

    return trick


def _sum(game: str) -> Callable[..., None]:
    def count(
        cards: CardsArgument,
        rules: HouseRules = None,
        as_json: JsonOption = False,
        language: LanguageOption = None,
    ) -> None:
        def ask() -> Result:
            return tapete.referee.count(game, " ".join(cards), options=options_in(rules))

        _answer(ask, as_json, language)

    return count


def _answer(ask: Callable[[], Result], as_json: bool, language: Language | None) -> None:
    reader = reader_for(language)
    try:
        result = ask()
    except Refusal as error:
        fail(reader, error.reason, 2)
    if as_json:
        print_json(result.to_dict(reader.language))
        return
    width = shutil.get_terminal_size().columns
    for line in result.explain(reader.language).splitlines():
        print(textwrap.fill(line, width, subsequent_indent="  "))
