"""Worlds that a seat may be in, drawn from its memory and weighted by what play has revealed."""

from __future__ import annotations

from typing import Any, Final, final

from ..engine.chance import FastChance
from ..engine.game import AnyGame
from ..engine.sampler import Sampler
from ..engine.view import View
from .playbook import Playbook

_TRIES_FOR_A_PLAUSIBLE_DEAL: Final = 30


@final
class Worlds:
    def __init__(self, view: View, playbook: Playbook[Any], luck: FastChance) -> None:
        self._playbook: Final = playbook
        self._luck: Final = luck
        self._sampler: Final = Sampler(view.memory)
        self._world = view.table_without_cards()
        self._spare = view.table_without_cards()
        self._table: Final = view.table_without_cards()
        self._future: Final = FastChance(0)
        self._future_seed = 0
        self._table.chance = self._future

    def draw(self) -> AnyGame:
        """Go on to another world. Look at it, but play only on a `copy`."""
        self._deal(self._world)
        if self._playbook.deals_per_world > 1:
            total = self._playbook.likelihood(self._world)
            for _ in range(self._playbook.deals_per_world - 1):
                self._deal(self._spare)
                likelihood = self._playbook.likelihood(self._spare)
                total += likelihood
                if self._luck.fraction() * total < likelihood:
                    self._world, self._spare = self._spare, self._world
        self._future_seed = self._luck.below(0x40000000)
        return self._world

    def copy(self) -> AnyGame:
        """The present world, to play on. Each copy has the same luck, and replaces the last."""
        self._table.restore(self._world)
        self._future.restart(self._future_seed)
        return self._table

    def _deal(self, game: AnyGame) -> None:
        for _ in range(_TRIES_FOR_A_PLAUSIBLE_DEAL):
            self._sampler.deal(game, self._luck)
            if game.plausible():
                break
        self._playbook.arrange(game)
