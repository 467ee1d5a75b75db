"""Runs the steps of scripts/test in order, and sums them up."""

import argparse
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from . import steps
from .console import plain_exits
from .core import is_set

STATIC_STEPS = ("ruff", "mypy", "imports", "biome", "tsc")


class Report:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.failed: list[str] = []
        self.skipped: list[str] = []

    def run(self, name: str, step: Callable[[], bool]) -> bool:
        print(f"\n== {name}", flush=True)
        start = time.monotonic()
        try:
            passed = step()
        except steps.Missing as missing:
            print(f"Cannot run: {missing}", flush=True)
            (self.failed if is_set("CI") else self.skipped).append(name)
            verdict = "FAILED, as CI may skip nothing" if is_set("CI") else "SKIPPED"
            self.lines.append(f"{name:<9} {verdict}: {missing}")
            return False
        if not passed:
            self.failed.append(name)
        verdict = "passed" if passed else "FAILED"
        self.lines.append(f"{name:<9} {verdict} in {time.monotonic() - start:.0f} s")
        return passed

    def summary(self) -> str:
        closing = f"Failed: {', '.join(self.failed)}." if self.failed else "All that ran passed."
        if self.skipped:
            closing += f" Skipped: {', '.join(self.skipped)}."
        return "\n".join(["\n== summary", *self.lines, closing])


def main() -> None:
    with plain_exits():
        sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    options, for_pytest = _parser().parse_known_args(arguments)
    chosen = options.only or [*STATIC_STEPS, "pytest", *(["compiled"] if options.full else [])]
    steps.DEV.ensure()
    report, arguments = Report(), [*(["--full"] if options.full else []), *for_pytest]
    if "pytest" in chosen or "compiled" in chosen:
        report.run("peers", steps.peers)
        arguments[:0] = [] if report.run("chromium", steps.chromium) else ["-m", "not browser"]
    with ThreadPoolExecutor(1) as beside:
        wheel = beside.submit(steps.wheel) if "compiled" in chosen else None
        evening = beside.submit(lambda: bool(wheel and wheel.result() and steps.evening(arguments)))
        for name in STATIC_STEPS:
            if name in chosen:
                report.run(name, getattr(steps, name))
        if wheel and "pytest" in chosen:
            report.run("pure", lambda: steps.pure(arguments))
        if wheel and report.run("wheel", wheel.result):
            report.run("compiled", lambda: steps.compiled(arguments))
            report.run("evening", evening.result)
        elif "pytest" in chosen:
            report.run("pytest", lambda: steps.pytest(arguments))
    print(report.summary())
    return 1 if report.failed else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scripts/test",
        description="Run the checks and the tests. Other arguments go to pytest.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--full", action="store_true", help="run the long suites, on the compiled build"
    )
    parser.add_argument(
        "--only",
        action="append",
        choices=[*STATIC_STEPS, "pytest", "compiled"],
        help="run just this step; it can be repeated",
    )
    return parser
