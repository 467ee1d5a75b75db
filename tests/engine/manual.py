"""Reads the tables and examples of the pages under docs/."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def sections(page):
    """The text under each second-level heading."""
    _, *parts = re.split(r"(?m)^## (.*)$", (DOCS / page).read_text("utf-8"))
    return dict(zip(parts[::2], parts[1::2], strict=True))


def rows(text, heading):
    """The cells of every table whose first column has this heading."""
    tables = re.findall(rf"(?m)^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", text)
    lines = "".join(tables).splitlines()
    return [[cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in lines]


def quoted(cell):
    return re.findall(r"`([^`]+)`", cell)


def examples(page):
    return re.findall(r"(?s)```python\n(.*?)```", (DOCS / page).read_text("utf-8"))
