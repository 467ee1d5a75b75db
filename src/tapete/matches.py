"""Starts matches: new ones, and saved ones."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, SupportsIndex

from .engine.chance import key_from, secret_key
from .engine.errors import Refusal
from .engine.inputs import as_int, read_seed, wrong_type
from .engine.match import Match, deal_match
from .engine.saves import damaged, read_save, unpack_match
from .engine.text import Text
from .games.catalogue import find


def new(
    game: str,
    players: SupportsIndex | None = None,
    *,
    seed: SupportsIndex | str | None = None,
    options: Mapping[str, object] | None = None,
    dealer: SupportsIndex | None = None,
    deck: str | None = None,
) -> Match:
    """Deal a match. Whatever cannot work raises `ValueError`, with the reason, or `TypeError`.

    game     an id from `tapete.games()`, or a title in Spanish or English
    players  the number of seats; by default, the game's usual one
    seed     fixes every shuffle; without one, they come from a secret 256-bit key
    options  house rules by name, such as `{"target_score": 50}`
    dealer   the seat that deals the first round; by default, one at random
    deck     the whole deck as text, top card first, in place of the first round's shuffle

    >>> new("hearts", players=4, seed=7).waiting
    (0, 1, 2, 3)
    """
    listing = find(game)
    seats = listing.usual_players if players is None else as_int(players)
    listing.check_players(seats)
    button = as_int(dealer)
    if button is not None and (type(button) is not int or not 0 <= button < seats):
        raise Refusal(Text("refusal.no_such_seat", seat=repr(button), last=seats - 1))
    if deck is not None and not isinstance(deck, str):
        raise wrong_type("deck", "text such as '2c Td Qs'", deck)
    key = secret_key() if seed is None else key_from(read_seed(seed))
    rules: Any = listing.rules
    table = rules(seats, listing.read_options({} if options is None else options))
    return deal_match(table, key, button, deck)


def loads(text: str | bytes) -> Match:
    """The match that `match.dumps()` saved. A damaged save raises `ValueError`, with the cause.

    >>> loads(new("hearts", players=3, seed=7).dumps())
    <Match of hearts, round 1, waiting for [0, 1, 2], scores [0, 0, 0]>
    """
    return from_data(read_save(text))


def from_data(data: dict[str, Any]) -> Match:
    for name, kind in (("game", str), ("players", int), ("options", dict)):
        if not isinstance(data.get(name), kind):
            raise damaged(f"{name!r} is missing")
    listing = find(data["game"])
    listing.check_players(data["players"])
    return unpack_match(listing.rules, listing.read_options(data["options"]), data)
