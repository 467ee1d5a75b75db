"""Saves a match in mid-play for each game that has no sample in the present format.

Run `python -m tests.samples.matches.add` from the repository's root. A sample is never rewritten:
it stands for the matches that people have saved, which every later version must open.
"""

import json
from pathlib import Path

import tapete
from tapete.engine.match import FORMAT
from tests.tables import walk

SAMPLES = Path(__file__).parent
PRESENT = SAMPLES / f"format-{FORMAT}"
STEPS = 25


def views_file(sample):
    return sample.parent / "views" / sample.name


def views_of(match):
    return [match.view(seat).to_dict() for seat in [*range(match.players), None]]


def in_mid_play(game):
    """Some way into the second round, so that there is a score, or else into the only one."""
    seed, steps, kept = 0, [0, 0], None
    for match in walk(tapete.new(game, seed=seed), seed, steps=2000):
        if match.over or match.rounds > 1:
            break
        steps[match.rounds] += 1
        if steps[match.rounds] <= STEPS:
            kept = match.copy()
    return kept


def main():
    for game in tapete.games():
        sample = PRESENT / f"{game}.json"
        if not sample.exists():
            match = in_mid_play(game)
            views = ",\n".join(map(json.dumps, views_of(match)))
            views_file(sample).parent.mkdir(parents=True, exist_ok=True)
            views_file(sample).write_text(f"[\n{views}\n]\n", "utf-8")
            sample.write_text(match.dumps() + "\n", "utf-8")
            print(f"Added {game}: {match!r}")


if __name__ == "__main__":
    main()
