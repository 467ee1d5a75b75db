"""How long the command line takes to answer, beside a Python that does nothing."""

import argparse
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


def milliseconds(words: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *words], stdout=subprocess.DEVNULL, check=True)
    return (time.perf_counter() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21)
    runs = parser.parse_args().runs
    # Interleaved, after one run that is not counted, as it may write the bytecode.
    rounds = [[milliseconds(words) for words in COMMANDS.values()] for _ in range(runs + 1)][1:]
    for name, times in zip(COMMANDS, zip(*rounds, strict=True), strict=True):
        print(f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
