"""How the pyramid is laid out, and what its pairs add up to."""

from typing import Final

TOTAL: Final = 13
ROWS: Final = 7
# Places are counted row by row from the apex. Two of the next row lie on each.
ROW_OF: Final = [row for row in range(ROWS) for _ in range(row + 1)]
COVERS: Final[list[list[int]]] = [
    [place + row + 1, place + row + 2] if row < ROWS - 1 else [] for place, row in enumerate(ROW_OF)
]
