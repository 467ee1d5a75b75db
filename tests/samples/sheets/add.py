"""Exports a sheet for each game that has no sample in the present format.

Run `python -m tests.samples.sheets.add` from the repository's root. A sample is never rewritten:
it stands for the sheets that people have exported, which every later version must open.
"""

import json
from pathlib import Path

import tapete
from tapete.sheets.exporting import exported
from tapete.sheets.fold import Fold
from tapete.sheets.model import FORMAT
from tests.sheets.scribbles import an_evening

SAMPLES = Path(__file__).parent
PRESENT = SAMPLES / f"format-{FORMAT}"


def totals_file(sample):
    return sample.parent / "totals" / sample.name


def totals_of(sheet):
    """After each row, by name."""
    return [
        {sheet.name_of(player): total for player, total in line.totals.items()}
        for line in Fold(sheet).lines
    ]


def main():
    for game, listing in tapete.games().items():
        sample = PRESENT / f"{game}.json"
        if listing.scorer and not sample.exists():
            pencil = an_evening(listing)
            totals = ",\n".join(map(json.dumps, totals_of(pencil.sheet)))
            totals_file(sample).parent.mkdir(parents=True, exist_ok=True)
            totals_file(sample).write_text(f"[\n{totals}\n]\n", "utf-8")
            sample.write_bytes(exported(pencil.sheet, pencil.now_ms))
            print(f"Added {game}")


if __name__ == "__main__":
    main()
