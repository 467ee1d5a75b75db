"""Ways to sit at a terminal's table without a terminal."""

import tapete
from tapete.terminal.blocks import plain
from tapete.terminal.dialogue import Dialogue
from tapete.terminal.live import Live
from tapete.terminal.pen import Pen
from tapete.terminal.sitting import Sitting


def seated(game, players=None, seed=1, level="easy", **settings):
    return Sitting(tapete.new(game, players, seed=seed, **settings), level)


def advice(sitting):
    return tapete.bot("easy", seed=0).choose(sitting.view)


def run_to_a_choice(sitting):
    while not (sitting.view.moves or sitting.match.over):
        sitting.run(sitting.now + 60_000)
    sitting.moments.clear()


def turns(sitting, most):
    """Yields at each choice, and then plays on as a bot would."""
    for _ in range(most):
        run_to_a_choice(sitting)
        if sitting.match.over:
            return
        yield sitting
        move = advice(sitting)
        sitting.play(move) if move else sitting.run(sitting.now + 60_000)


def when(game, verb, players=None, **settings):
    """The first turn on which a verb is offered."""
    for seed in range(20):
        for sitting in turns(seated(game, players, seed, **settings), 60):
            if any(offer.verb.name == verb for offer in sitting.view.moves.alternatives()):
                return sitting
    raise AssertionError(f"{verb} was never offered")


class Typist:
    """Types at a copy of a table, and keeps the moves that came of it."""

    def __init__(self, sitting, language="en", in_real_time=False):
        self.sitting, self.moves = Sitting(sitting.match.copy(), "easy"), []
        self.dialogue = Dialogue(self.sitting, Pen(language), in_real_time=in_real_time)
        play = self.sitting.play
        self.sitting.play = lambda move: (play(move), self.moves.append(str(move)))

    def types(self, *lines):
        for line in lines:
            self.request = self.dialogue.hear(line, 80)
        return self

    @property
    def told(self):
        return plain(self.dialogue.message)

    @property
    def choices(self):
        return text_of(self.dialogue.choices(80))


def live(sitting, language="en", encoding="utf-8"):
    """On a screen of 80 by 24, past the introduction."""
    table = Live(sitting, Pen(language, encoding), 80, 23)
    table.enter("")
    return table


def tick_until(table, condition, step=25):
    """Returns the milliseconds that it took."""
    for passed in range(0, 600_000, step):
        if condition():
            return passed
        table.tick(step)
    raise AssertionError(text_of(table.draw()))


def text_of(block):
    return "\n".join(plain(row).rstrip() for row in block)
