"""The peak memory of the largest process of an arena run, by its number of matches. Unix only."""

import os
import subprocess
import sys

ARENA = "oh_hell --bots normal,easy --players 4 -o max_cards=2 --jobs 2 --json"


def peak_megabytes(matches: int) -> float:
    command = [sys.executable, "-m", "tapete", "arena", *ARENA.split(), "--matches", str(matches)]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        raise SystemExit("the arena failed")
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    for count in (1000, 10_000):
        print(f"{count} matches: {peak_megabytes(count):.1f} MB")
