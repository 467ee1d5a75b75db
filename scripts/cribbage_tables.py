"""Writes Cribbage's `tables.toml`, by self-play from a fixed seed.

A crib depends on what the rival throws, and that on what cribs are worth, so the two are found in
turn until they settle. Only how often each pair is thrown is sampled: the rest of a crib's mean is
exact, in mixed suits and without his nobs.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

from tapete.engine.cards import DECK, Card, Cards, Rank
from tapete.games.cribbage.counting import show, total
from tapete.games.cribbage.model import Pegger, peg_out, usual_throw
from tapete.games.cribbage.ranks import COPIES, KING, copies, hand_of, numbers_in, one, points
from tapete.games.cribbage.rules import CARDS_DEALT
from tapete.games.cribbage.scoring import STARTER_JACK_POINTS, Options
from tapete.games.cribbage.tables import STAGES, gains_from

Table = list[list[float]]

TARGET = Path(__file__).parents[1] / "src/tapete/games/cribbage/tables.toml"
NUMBERS = range(1, KING + 1)
ROUNDS = 4
CARDS = DECK.listed()


def throws_made(gains: Table, deals: int, luck: random.Random) -> Counter[int]:
    numbers = [card.number for card in CARDS]
    return Counter(usual_throw(luck.sample(numbers, CARDS_DEALT), gains) for _ in range(deals))


def left_of(number: int, seen: int) -> int:
    return COPIES - copies(seen, number)


def mean_crib(thrown: int, rival_throws: Counter[int]) -> float:
    summed = weights = 0.0
    for theirs, times in rival_throws.items():
        weight, crib = float(times), thrown
        for number in numbers_in(theirs):  # Our cards make theirs of the same rank rarer.
            weight *= left_of(number, crib) / left_of(number, crib - thrown)
            crib += one(number)
        for starter in NUMBERS:
            if weight and (left := left_of(starter, crib)):
                summed += weight * left * points(crib + one(starter))
                weights += weight * left
    return summed / weights


def mean_cribs(rival_throws: Counter[int]) -> Table:
    return [[mean_crib(one(a) + one(b), rival_throws) for b in NUMBERS] for a in NUMBERS]


def split(six: list[Card], gains: Table) -> tuple[Cards, Cards]:
    """The cards kept, and those thrown."""
    kept = six.copy()
    for number in numbers_in(usual_throw([card.number for card in six], gains)):
        kept.remove(next(card for card in kept if card.number == number))
    return Cards.collect(kept), Cards.collect(six) - Cards.collect(kept)


def stage_scores(dealer_gains: Table, pone_gains: Table, luck: random.Random) -> list[int]:
    """What one deal scores in each of `STAGES`."""
    starter, *dealt = luck.sample(CARDS, 2 * CARDS_DEALT + 1)
    dealer_hand, dealer_throw = split(dealt[:CARDS_DEALT], dealer_gains)
    pone_hand, pone_throw = split(dealt[CARDS_DEALT:], pone_gains)
    far = Options().target_score
    dealer, pone = (Pegger(hand_of(hand.listed()), far) for hand in (dealer_hand, pone_hand))
    peg_out(pone, dealer)
    return [
        far - dealer.needs + STARTER_JACK_POINTS * (starter.rank is Rank.JACK),
        far - pone.needs,
        total(show(pone_hand, starter)),
        total(show(dealer_hand, starter)),
        total(show(dealer_throw | pone_throw, starter, crib=True)),
    ]


def written(own: Table, rival: Table, scores: list[list[int]]) -> str:
    lines = [
        "# Made by scripts/cribbage_tables.py.",
        "",
        "# By the two cards thrown, from ace to king.",
    ]
    lines.append("[cribs]")
    for name, table in {"own": own, "rival": rival}.items():
        rows = [f"    [{', '.join(f'{mean:.2f}' for mean in row)}]," for row in table]
        lines += [f"{name} = [", *rows, "]"]
    lines += ["", "# How many deals scored 0, 1, 2... at each stage.", "[scores]"]
    for name, made in zip(STAGES, zip(*scores, strict=True), strict=True):
        counts = Counter(made)
        lines.append(f"{name} = {[counts[each] for each in range(max(made) + 1)]}")
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000, help="for each round and player")
    deals, luck = parser.parse_args().deals, random.Random(0)
    own = rival = [[0.0] * KING] * KING
    for _ in range(ROUNDS):
        own = mean_cribs(throws_made(gains_from(rival, False), deals, luck))
        rival = mean_cribs(throws_made(gains_from(own, True), deals, luck))
    gains = gains_from(own, True), gains_from(rival, False)
    TARGET.write_text(written(own, rival, [stage_scores(*gains, luck) for _ in range(deals)]))


if __name__ == "__main__":
    main()
