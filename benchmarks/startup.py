"""How long the command line takes to answer, beside a Python that does nothing."""

import argparse
import os
import statistics
import subprocess
import sys
import time

TAPETE = ["-m", "tapete"]
COMMANDS = {
    "python -c pass": ["-c", "pass"],
    "tapete --help": [*TAPETE, "--help"],
    "tapete play --help": [*TAPETE, "play", "--help"],
}


def milliseconds(words: list[str]) -> tuple[float, float]:
    """By the clock, and of CPU time. Windows does not report the second."""
    start, used = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run([sys.executable, *words], stdout=subprocess.DEVNULL, check=True)
    return (time.perf_counter() - start) * 1000, (sum(os.times()[2:4]) - used) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21)
    runs = parser.parse_args().runs
    # Interleaved, after one run that is not counted, as it may write the bytecode.
    rounds = [[milliseconds(words) for words in COMMANDS.values()] for _ in range(runs + 1)][1:]
    for name, times in zip(COMMANDS, zip(*rounds, strict=True), strict=True):
        clock, cpu = (statistics.median(each) for each in zip(*times, strict=True))
        print(f"{name}: {clock:.0f} ms, {cpu:.0f} ms of CPU")


if __name__ == "__main__":
    main()
