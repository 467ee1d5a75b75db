"""Whole matches invented from one seat's view."""

from __future__ import annotations

from typing import Final

from .cards import NO_CARDS
from .chance import FastChance, KeyedChance, key_from, secret_key
from .history import History, memory_by_sight
from .inputs import read_seed
from .match import Match
from .sampler import Sampler
from .view import View

_TRIES_FOR_A_PLAUSIBLE_WORLD: Final = 400


def sample_match(view: View, seed: object) -> Match:
    """The other seats remember nothing: they know only what they now see."""
    key = secret_key() if seed is None else key_from(f"world {read_seed(seed)}")
    game, sampler, chance = view.table_without_cards(), Sampler(view.memory), FastChance(key)
    for _ in range(_TRIES_FOR_A_PLAUSIBLE_WORLD):
        sampler.deal(game, chance)
        if game.plausible():
            break
    history = History(game, list(view.history))
    for seat in history.viewers():
        if seat == view.seat:
            history.recall(seat, view.memory.copy())
        else:
            history.recall(seat, memory_by_sight(game, seat, NO_CARDS))
    return Match(game, KeyedChance(key, view.rounds), history, [], view.assisted)
