"""Counts all 12,994,800 Cribbage shows, and compares how often each score occurs with a table.

The table is `distributions/cribbage.csv` in the folder that TAPETE_TEST_DATA names. Its column for
hands is the published one; its column for cribs comes from a separate enumeration.

Shows with the same ranks differ only in whether the hand is of one suit, whether the starter
shares it, and whether the hand has the starter's jack. One show of each such group is counted.
"""

import argparse
import csv
import os
import time
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from tapete.engine.cards import DECK, Card, Cards, Rank, Suit
from tapete.games.cribbage.counting import show, total


def groups_of_hands() -> Iterator[tuple[Cards, int]]:
    """A hand, and how many are like it. Renaming the suits turns one's starters into another's."""
    examples: dict[object, tuple[Card, ...]] = {}
    sizes: Counter[object] = Counter()
    for hand in combinations(sorted(DECK, key=lambda card: card.rank), 4):
        jack_suits = {card.suit for card in hand if card.rank is Rank.JACK}
        with_a_jack = tuple(sorted(card.rank for card in hand if card.suit in jack_suits))
        flush = len({card.suit for card in hand}) == 1
        likeness = (tuple(card.rank for card in hand), flush, with_a_jack)
        examples.setdefault(likeness, hand)
        sizes[likeness] += 1
    for each, example in examples.items():
        yield Cards.collect(list(example)), sizes[each]


def groups_of_starters(hand: Cards) -> Iterator[tuple[Card, int]]:
    suits: set[Suit] = {card.suit for card in hand}
    special = suits if len(suits) == 1 else {card.suit for card in hand if card.rank is Rank.JACK}
    groups: dict[tuple[Rank, bool], list[Card]] = {}
    for starter in DECK - hand:
        groups.setdefault((starter.rank, starter.suit in special), []).append(starter)
    for alike in groups.values():
        yield alike[0], len(alike)


def frequencies() -> dict[str, Counter[int]]:
    found: dict[str, Counter[int]] = {"as_hand": Counter(), "as_crib": Counter()}
    for hand, hands in groups_of_hands():
        for starter, starters in groups_of_starters(hand):
            found["as_hand"][total(show(hand, starter))] += hands * starters
            found["as_crib"][total(show(hand, starter, crib=True))] += hands * starters
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.parse_args()
    table = Path(os.environ.get("TAPETE_TEST_DATA", ""), "distributions", "cribbage.csv")
    if not table.is_file():
        parser.error(f"there is no {table}: set TAPETE_TEST_DATA to the folder of outside records")
    rows = list(csv.DictReader(table.read_text("utf-8").splitlines()))
    started, agreed = time.process_time(), True
    for column, found in frequencies().items():
        expected = Counter({int(row["score"]): int(row[column]) for row in rows})
        wrong = sorted(score for score in {*found, *expected} if found[score] != expected[score])
        print(f"{column}: {found.total():,} shows, {len(wrong)} scores differ")
        for score in wrong:
            print(f"  {score} points: {found[score]:,}, against {expected[score]:,}")
        agreed = agreed and not wrong
    print(f"{time.process_time() - started:.1f} s of CPU")
    raise SystemExit(0 if agreed else 1)


if __name__ == "__main__":
    main()
