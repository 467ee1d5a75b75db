"""Ranks all 2,598,960 five-card poker hands, and compares each category's count with the published.

The counts are read from `distributions/poker.csv` in the folder that TAPETE_TEST_DATA names.
"""

import csv
import os
import sys
import time
from collections import Counter
from itertools import combinations
from pathlib import Path

from tapete.engine.cards import DECK, Cards
from tapete.mechanics.poker import HAND_SIZE, Category, best_hand

DIFFERENT_HANDS = 7462  # Once suits are set aside.


def published(folder: Path) -> dict[Category, int]:
    with (folder / "distributions" / "poker.csv").open(encoding="utf-8") as file:
        return {
            Category[row["category"].removesuffix("_not_royal").upper()]: int(row["five_cards"])
            for row in csv.DictReader(file)
        }


def main() -> None:
    if not os.environ.get("TAPETE_TEST_DATA"):
        sys.exit("Set TAPETE_TEST_DATA to the folder of outside records.")
    expected = published(Path(os.environ["TAPETE_TEST_DATA"]))
    began = time.process_time()
    hands = Counter(best_hand(Cards.collect(list(five))) for five in combinations(DECK, HAND_SIZE))
    seconds = time.process_time() - began
    counted: Counter[Category] = Counter()
    for hand, count in hands.items():
        counted[hand.category] += count
    print("| Hand | Counted | Published |\n|---|---|---|")
    for category in reversed(Category):
        print(f"| {category.name.lower()} | {counted[category]:,} | {expected[category]:,} |")
    print(f"| different hands | {len(hands):,} | {DIFFERENT_HANDS:,} |")
    print(f"\n{hands.total():,} hands in {seconds:.0f} s of CPU.")
    if dict(counted) != expected or len(hands) != DIFFERENT_HANDS:
        sys.exit("The counts differ.")


if __name__ == "__main__":
    main()
