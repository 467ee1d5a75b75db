"""Runs tests/screenshots.py with the development tools."""

import sys

from .console import plain_exits
from .processes import run_shown, variables
from .project import ROOT, SRC
from .steps import DEV


def main() -> None:
    with plain_exits():
        DEV.ensure()
        pictured = run_shown(
            [DEV.python, "-m", "tests.screenshots", *sys.argv[1:]], variables(SRC), ROOT
        )
        sys.exit(0 if pictured else 1)
