"""A round of each game, written out as it was played.

`python -m tests.games.scribe [GAME...]` has normal bots play new ones. The tests replay the
moves that are written, so a transcript changes when the rules or their wording do, not the bots.
"""

import re
import sys
from pathlib import Path

import tapete
from tapete.engine.events import Announced, Gathered, Moved, Shown
from tapete.engine.hosting import Hosted
from tapete.engine.text import Text
from tapete.engine.wording import Reader
from tests.tables import truth

FOLDER = Path(__file__).parent / "transcripts"
NAMES = ["Ana", "Beto", "Carla", "Dani", "Eva", "Fede"]
READER = Reader("en", NAMES)
SEED = 7
MOST_MOVES = 150
MOVE_LINE = re.compile(rf"^({'|'.join(NAMES)}): (.+)$|^\((\d+) ms pass\)$", re.MULTILINE)


class Scribe:
    def __init__(self, game):
        self.match = tapete.new(game, seed=SEED)
        self.hosted, self.moves = Hosted(self.match), 0
        listing, dealer = tapete.games()[game], NAMES[self.match.view(None).dealer]
        self.lines = [f"{listing.titles['en']}, seed {SEED}. {dealer} deals.", ""]
        zones = truth(self.match).items()
        self.lines += [f"    {named(zone):<18} {' '.join(cards)}" for zone, cards in zones if cards]
        self.lines.append("")

    @property
    def done(self):
        return self.match.rounds or self.moves >= MOST_MOVES

    def play(self, seat, move):
        self.moves += 1
        self.lines.append(f"{NAMES[seat]}: {move}")
        self._tell(lambda: self.match.play(seat, move), tapete.Move.parse(move).cards)

    def pass_time(self, milliseconds):
        self.lines.append(f"({milliseconds} ms pass)")
        self._tell(lambda: self.hosted.run_until(self.hosted.now + milliseconds), ())

    def _tell(self, action, named_in_the_move):
        for event in self.hosted.record(action, []).events:
            if isinstance(event, Gathered):
                break
            if isinstance(event, Announced):
                self.lines.append(f"    {READER.plain(event.text)}")
            elif isinstance(event, Shown):
                self.lines.append(f"    [{event.cards} shown in {named(event.zone)}]")
            elif isinstance(event, Moved) and not all(c in named_in_the_move for c in event.cards):
                route = f" from {named(event.source)} to {named(event.target)}]"
                if self.lines[-1].endswith(route):
                    self.lines[-1] = f"{self.lines[-1].removesuffix(route)} {event.cards}{route}"
                else:
                    self.lines.append(f"    [{event.cards}{route}")

    def text(self):
        sheet = self.match.view(None).sheet
        scores = [
            f"{NAMES[item.seat]} scores {item.points}. {READER.plain(Text(item.label, n=item.n))}"
            for item in (sheet[0].items if sheet else ())
        ]
        return "\n".join([*self.lines, "", *(scores or ["No points yet."]), ""])


def named(zone):
    name, _, index = zone.partition(":")
    return f"{name} {index}".strip()


def replayed(game, text):
    scribe = Scribe(game)
    for name, move, milliseconds in MOVE_LINE.findall(text):
        if name:
            scribe.play(NAMES.index(name), move)
        else:
            scribe.pass_time(int(milliseconds))
    return scribe.text()


def played_by_bots(game):
    scribe = Scribe(game)
    match, idle = scribe.match, 0
    while not scribe.done:
        future = match.copy()
        Hosted(future).run_until(scribe.hosted.now + idle)
        seats = sorted(range(match.players), key=lambda seat: seat in future.waiting)
        choices = ((s, tapete.bot("normal", seed=s).choose(future.view(s))) for s in seats)
        seat, move = next(((s, move) for s, move in choices if move), (0, None))
        if move is None and not future.rounds:
            future.wait()
            idle = Hosted(future).now - scribe.hosted.now
            continue
        if idle:
            scribe.pass_time(idle)
            idle = 0
        if not scribe.done:
            scribe.play(seat, str(move))
    return scribe.text()


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for each in sys.argv[1:] or tapete.games():
        (FOLDER / f"{each}.txt").write_text(played_by_bots(each), "utf-8")
