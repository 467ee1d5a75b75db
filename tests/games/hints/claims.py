"""Checks a game's hints against a claim for each reason, and reads its log."""

from collections import Counter
from itertools import islice

import tapete
from tapete.engine.cards import Card
from tapete.engine.events import Announced, Played
from tapete.engine.hosting import Hosted
from tapete.engine.wording import LANGUAGES, Reader, catalogue
from tests.tables import truth, walk

NAMES = ["Ana", "Leo", "Eva", "Nico", "Sara", "Hugo", "Rita", "Juan"]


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


def advised(match, seat=0):
    advice = Advice(match, seat)
    return str(advice.move), advice.reason


def check_reasons(game, claims, tables, seeds, steps=200):
    """In seeded play at each `(players, options)`, every hint must pass its reason's claim."""
    prefix = f"{game}.hint."
    written = {key.removeprefix(prefix) for key in catalogue("en", game) if key.startswith(prefix)}
    assert written == set(claims)
    given = Counter()
    for seed in range(seeds):
        for index, (players, options) in enumerate(tables):
            dealt = tapete.new(game, players, seed=seed, options=options)
            for match in islice(walk(dealt, seed * len(tables) + index), steps):
                for seat in [seat for seat in range(players) if match.moves(seat)]:
                    advice = Advice(match, seat)
                    assert advice.move is None or advice.move in advice.view.moves
                    assert claims[advice.reason](advice), (advice.move, advice.text, truth(match))
                    assert all(Reader(each).plain(advice.text) for each in LANGUAGES)
                    given[advice.reason] += 1
    assert len(given) > len(claims) / 3, given
    return given


def log_of(match, seat):
    """The round's log in Spanish."""
    events = [each for each in match.view(seat).history if isinstance(each, Played | Announced)]
    lines = map(tapete.games()[match.game].told, events)
    return [Reader("es", NAMES, seat).plain(line) for line in lines if line]


def scene_of(match, seat):
    return tapete.games()[match.game].scene(match.view(seat))


def called_off(match):
    """End a match early, and return seat 0's scene. A rematch must find its dealer."""
    hosted = Hosted(match)
    hosted.call_off()
    assert hosted.dealer_of_a_rematch() in range(match.players)
    scenes = [scene_of(match, seat) for seat in [*range(match.players), None]]
    assert {scene.status.key for scene in scenes} == {"status.over"}
    assert not any(scene.silent for scene in scenes)
    return scenes[0]


def sorted_hand(match):
    return " ".join(spot.word for spot in scene_of(match, 0).own[-1].spots)


def seats_out(match, seat):
    return [panel.seat for panel in scene_of(match, seat).panels if panel.out]
