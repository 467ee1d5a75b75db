"""How often `normal` beats the levels below it, over whole matches at each game's usual table.

One seat plays the better level against the weaker in all the others. Each deal is played with
that seat in every position, and a shared win is split, so that an even share is one over the seats.
 Where there are no rivals, it reports each level's wins and score.
"""

import argparse
import math
import statistics

import tapete

FIRST_SEED = 50_000  # No bot was tuned on these deals.
STEPS = (("normal", "random"), ("normal", "easy"))


def played(game: str, levels: list[str], seed: int) -> tapete.Match:
    match = tapete.new(game, len(levels), seed=FIRST_SEED + seed)
    tapete.run(
        match, [tapete.bot(level, seed=f"{seed} {seat}") for seat, level in enumerate(levels)]
    )
    return match


def percent(outcomes: list[float]) -> str:
    margin = 1.96 * statistics.pstdev(outcomes) / math.sqrt(len(outcomes))
    return f"{statistics.mean(outcomes):.0%} ±{margin * 100:.0f}"


def against(game: str, players: int, better: str, weaker: str, matches: int) -> str:
    wins = []
    for number in range(matches):
        seat = number % players
        levels = [better if each == seat else weaker for each in range(players)]
        winners = played(game, levels, number // players).winners
        wins.append(1 / len(winners) if seat in winners else 0)
    return percent(wins)


def alone(game: str, players: int, level: str, matches: int) -> str:
    ended = [played(game, [level] * players, seed) for seed in range(matches)]
    score = statistics.mean(match.scores[0] for match in ended)
    return f"{level} {percent([float(bool(match.winners)) for match in ended])}, score {score:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(tapete.games()))
    parser.add_argument("--matches", type=int, default=60)
    asked = parser.parse_args()
    for game in asked.games:
        players = tapete.games()[game].usual_players
        if players == 1 or tapete.games()[game].cooperative:
            cells = [alone(game, players, level, asked.matches) for level in ("normal", "random")]
        else:
            cells = [f"{1 / players:.0%}"]
            cells += [against(game, players, *step, asked.matches) for step in STEPS]
        print(f"| `{game}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
