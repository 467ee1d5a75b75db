"""How long each game takes, for each number of people. `--write` saves it for the catalogue.

Bots play whole matches under the usual rules, and each step is charged the time that it would
take at a table. Easy bots stand in for the people, as normal ones hold out longer than a family
does. Where the people are too few for a game, normal bots make up its usual table. The figure is
the median. A cooperative game ends early when it is lost, so it gets the longest of normal bots.

The pace is a model, and was not fitted to records of people playing:

- A decision takes 1.5 s, and 0.8 s more for each doubling of the legal moves, up to 64 of them.
- People who decide at once, as in passing cards, wait only for the slowest.
- A race takes the reaction of its winner, and a bot takes the pause that the server gives it.
- Timers, and the pictures that the rules linger on, take their own time.
- Each round takes 15 s more, for looking at the new hand and reading the scores.
"""

import argparse
import math
import statistics
from functools import partial
from pathlib import Path

import tapete
from tapete.bots.manners import BOT_PAUSE_MS
from tapete.bots.running import MAX_STEPS, Intention, first_intention, timer_comes_first
from tapete.engine.hosting import Hosted
from tapete.games.durations import FILE, simulated
from tapete.games.listing import Listing

FORCED_MOVE_MS = 1500
PER_DOUBLING_MS = 800
MOST_MOVES_WEIGHED = 64
PER_ROUND_MS = 15_000
HEADER = """\
# Minutes of a match for 1, 2, 3... people, with bots where they are too few.
# Written by `python benchmarks/durations.py --write`, which states the pace.
"""


def thinking_ms(match: tapete.Match, intention: Intention, people: int) -> int:
    if intention.reaction_ms is not None:
        return int(intention.reaction_ms)
    ways = min(len(match.moves(intention.seat)), MOST_MOVES_WEIGHED)
    person = FORCED_MOVE_MS + PER_DOUBLING_MS * math.log2(ways)
    # The slowest of n takes 1 + 1/2 + ... + 1/n times as long as one, if times are exponential.
    return int((person if intention.seat < people else BOT_PAUSE_MS) / max(1, len(match.waiting)))


def minutes_of_a_match(listing: Listing, people: int, seed: int) -> float:
    seats = people if people in listing.players else listing.usual_players
    match = tapete.new(listing.id, seats, seed=seed)
    levels = ["normal" if listing.cooperative else "easy"] * people + ["normal"] * (seats - people)
    bots = [tapete.bot(level, seed=f"{seed} {seat}") for seat, level in enumerate(levels)]
    hosted, elapsed, since_last_move = Hosted(match), 0, 0
    for _ in range(MAX_STEPS):
        if match.over:
            return (elapsed + match.rounds * PER_ROUND_MS) / 60_000
        intention = first_intention(hosted, bots)
        if intention is None or timer_comes_first(hosted, intention, since_last_move):
            before = hosted.now
            lingered = hosted.record(match.wait, []).lingers_for
            waited = max(0, hosted.now - before)
            since_last_move += waited
            elapsed += waited + lingered
            continue
        taken = thinking_ms(match, intention, people)
        if intention.reaction_ms is not None:  # A reaction runs from the last move.
            taken = max(0, taken - since_last_move)
        taken += hosted.record(partial(match.play, intention.seat, intention.move), []).lingers_for
        hosted.spend(taken)
        elapsed, since_last_move = elapsed + taken, 0
    raise RuntimeError(f"{match!r} did not end")


def typical_minutes(listing: Listing, people: int, matches: int) -> int:
    times = [minutes_of_a_match(listing, people, seed) for seed in range(matches)]
    return math.ceil(max(times) if listing.cooperative else statistics.median(times))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="by default, all")
    parser.add_argument("--matches", type=int, default=11, help="for each game and number")
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    listings, found = tapete.games(), dict(simulated())
    for game in arguments.games or listings:
        counts = range(1, listings[game].players[-1] + 1)
        found[game] = [typical_minutes(listings[game], n, arguments.matches) for n in counts]
        print(game, found[game], flush=True)
    if arguments.write:
        lines = [f"{game} = {found[game]}\n" for game in listings if game in found]
        Path(str(FILE)).write_text(HEADER + "".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
