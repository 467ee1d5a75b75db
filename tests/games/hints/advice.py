"""Helpers for checking that what a hint says is true."""

import random
from typing import NamedTuple

import tapete
from tapete.engine.events import Announced, Played
from tapete.engine.hosting import Hosted
from tapete.engine.wording import Reader, catalogue
from tests.tables import random_step

NAMES = ["Ana", "Leo", "Inés", "Hugo", "Eva", "Iván", "Sara", "Raúl", "Luz"]
LONGEST_REASON = 90


class Advice(NamedTuple):
    match: object
    view: object
    move: object
    reason: object

    def fact(self, name):
        return self.reason.facts[name]

    def after(self):
        """A copy of the match in which the hint was followed."""
        match = self.match.copy()
        match.play(self.view.seat, self.move)
        return match


def advice_for(match, seat):
    view = match.view(seat)
    return Advice(match, view, *tapete.games()[view.game].suggest(view))


def hinted(match, seat=None):
    """The move in notation, and the last word of its reason's key."""
    advice = advice_for(match, match.waiting[0] if seat is None else seat)
    return advice.move and str(advice.move), advice.reason.key.rpartition(".")[2]


def advised(game, players, seeds, steps, options=None):
    """Each hint of seeded play in which most hints are followed."""
    for seed in seeds:
        match, luck = tapete.new(game, players, seed=seed, options=options), random.Random(seed)
        for _ in range(steps):
            if match.over:
                break
            given = [advice_for(match, seat) for seat in range(match.players) if match.moves(seat)]
            yield from given
            made = [advice for advice in given if advice.move is not None]
            if made and luck.random() < 0.9:
                advice = luck.choice(made)
                match.play(advice.view.seat, advice.move)
            else:
                random_step(match, luck)


def check_claims(game, claims, advices):
    """`claims` has, for every reason of the game, a test of what it says."""
    prefix = f"{game}.hint."
    written = {key.removeprefix(prefix) for key in catalogue("es", game) if key.startswith(prefix)}
    assert {name.removesuffix("_you") for name in written} == claims.keys()
    met = set()
    for advice in advices:
        name = advice.reason.key.removeprefix(prefix)
        assert advice.move is None or advice.move in advice.view.moves
        assert claims[name](advice), (advice.move, advice.reason, advice.view.to_dict())
        for language in ("es", "en"):
            assert len(Reader(language, NAMES).plain(advice.reason)) <= LONGEST_REASON
        met.add(name)
    assert len(met) > len(claims) / 3


def log(match, seat):
    view = match.view(seat)
    told = tapete.games()[view.game].told
    lines = [told(event) for event in view.history if isinstance(event, Played | Announced)]
    return [Reader("es", NAMES, seat).plain(line) for line in lines if line]


def scene_of(match, seat):
    view = match.view(seat)
    return tapete.games()[view.game].scene(view)


def called_off(match):
    Hosted(match).call_off()
    return match
