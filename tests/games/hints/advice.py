"""Checks a game's hints against a claim for each reason, and reads its log and its scene."""

import random
from itertools import islice

import tapete
from tapete.engine.cards import Card
from tapete.engine.events import Announced, Played
from tapete.engine.hosting import Hosted
from tapete.engine.wording import LANGUAGES, Reader, catalogue
from tests.tables import random_step, truth, walk

NAMES = ["Ana", "Leo", "Eva", "Nico", "Sara", "Hugo", "Rita", "Juan", "Luz"]
LONGEST_REASON = 90


class Advice:
    """A hint, with the position that it is about, hidden cards included."""

    def __init__(self, match, seat):
        self.match, self.seat, self.view = match, seat, match.view(seat)
        self.move, self.text = tapete.games()[match.game].suggest(self.view)
        self.reason, self.facts = self.text.key.rpartition(".")[2], self.text.facts
        self.known, self.options = self.view.variables, self.view.options
        self.hand = list(self.view.hand)
        self.verb = self.move.verb if self.move else None
        self.cards = list(self.move.cards) if self.move else []
        self.rest = list(self.view.hand - self.move.cards) if self.move else self.hand

    def zone(self, name, index=None):
        cards = truth(self.match)[name if index is None else f"{name}:{index}"]
        return [Card.parse(card) for card in cards]

    def offered(self, verb, seat=None):
        moves = self.match.moves(self.seat if seat is None else seat)
        return [move for move in moves if move.verb == verb]

    def after(self):
        """A copy of the match, with the hint followed."""
        match = self.match.copy()
        match.play(self.seat, self.move)
        return match


def hinted(match, seat=None):
    """The move in notation, and the last word of its reason's key."""
    advice = Advice(match, match.waiting[0] if seat is None else seat)
    return advice.move and str(advice.move), advice.reason


def _hints_in(match):
    return [Advice(match, seat) for seat in range(match.players) if match.moves(seat)]


def in_random_play(game, tables, seeds, steps=200):
    """Each hint of seeded random play, at each `(players, options)`."""
    for seed in range(seeds):
        for index, (players, options) in enumerate(tables):
            dealt = tapete.new(game, players, seed=seed, options=options)
            for match in islice(walk(dealt, seed * len(tables) + index), steps):
                yield from _hints_in(match)


def advised(game, players, seeds, steps, options=None):
    """Each hint of seeded play in which most hints are followed."""
    for seed in seeds:
        match, luck = tapete.new(game, players, seed=seed, options=options), random.Random(seed)
        for _ in range(steps):
            if match.over:
                break
            given = _hints_in(match)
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
        name = advice.reason
        assert advice.move is None or advice.move in advice.view.moves
        assert claims[name](advice), (advice.move, advice.text, truth(advice.match))
        for language in LANGUAGES:
            assert 0 < len(Reader(language, NAMES).plain(advice.text)) <= LONGEST_REASON
        met.add(name)
    assert len(met) > len(claims) / 3


def log(match, seat):
    """The round's log in Spanish."""
    events = [each for each in match.view(seat).history if isinstance(each, Played | Announced)]
    lines = map(tapete.games()[match.game].told, events)
    return [Reader("es", NAMES, seat).plain(line) for line in lines if line]


def scene_of(match, seat):
    return tapete.games()[match.game].scene(match.view(seat))


def called_off(match):
    """End a match early, and return it. A rematch must find its dealer."""
    hosted = Hosted(match)
    hosted.call_off()
    assert hosted.dealer_of_a_rematch() in range(match.players)
    scenes = [scene_of(match, seat) for seat in [*range(match.players), None]]
    assert {scene.status.key for scene in scenes} == {"status.over"}
    assert not any(scene.silent for scene in scenes)
    return match


def sorted_hand(match):
    return " ".join(spot.word for spot in scene_of(match, 0).own[-1].spots)


def seats_out(match, seat):
    return [panel.seat for panel in scene_of(match, seat).panels if panel.out]
