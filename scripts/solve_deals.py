"""Writes each solitaire's `solved.toml`, from which its winnable deals come.

Run it from the project's folder: python scripts/solve_deals.py [GAME...]

A shuffle is kept only if its solution replays through the rules. A new file changes the deal that
each seed gives, and the deal of the day.
"""

import sys
import textwrap
from pathlib import Path

import tapete
from tapete.mechanics.patience import solve_deal
from tapete.mechanics.solved_deals import numbered_shuffle
from tapete.mechanics.solving import WON

GAMES = Path(__file__).parent.parent / "src" / "tapete" / "games"
POSITIONS = 5_000
# By game: the option, and how many shuffles to try with each of its values.
SHUFFLES = {
    "klondike": ("draw_count", {1: 256, 3: 6144}),
    "pyramid": ("max_passes", {1: 4096, 2: 256, 3: 256}),
}


def is_won(game: str, options: dict[str, int], number: int) -> bool:
    deck = " ".join(card.name for card in numbered_shuffle(number))
    match = tapete.new(game, options=options, deck=deck)
    solution = solve_deal(match, POSITIONS)
    for move in solution.moves:
        match.play(0, move)
    if solution.verdict == WON and not match.winners:
        raise RuntimeError(f"the solution of {game} {options}, shuffle {number}, does not win")
    return solution.verdict == WON


def write_bank(game: str) -> None:
    option, shuffles = SHUFFLES[game]
    lines = ["# Written by scripts/solve_deals.py, and read by mechanics/solved_deals.py."]
    for value, count in shuffles.items():
        bits = sum(1 << at for at in range(count) if is_won(game, {option: value}, at))
        digits = textwrap.wrap(f"{bits:0{count // 4}x}", 64)
        summary = f"{bits.bit_count()} of {count} shuffles"
        lines += ["", f"# {summary}", f'{option}_{value} = """', *digits, '"""']
        print(f"{game}, {option} = {value}: {summary}", flush=True)
    (GAMES / game / "solved.toml").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    for name in sys.argv[1:] or SHUFFLES:
        write_bank(name)
