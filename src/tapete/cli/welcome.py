"""What the terminal shows once the table is open."""

from __future__ import annotations

from pathlib import Path

from rich.console import Console

from ..engine.text import Text
from ..engine.wording import Reader

_HALF_BLOCKS = " ▄▀█"
_QUIET_ZONE = 2


def print_welcome(reader: Reader, here: str, for_guests: str | None, folder: Path | None) -> None:
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    console.print(f"\n{reader.plain(Text('cli.serve.open'))}\n", style="bold")
    for line in qr_lines(for_guests or here, console.encoding.startswith("utf")):
        console.print("  ", end="")
        console.print(line, style="bright_white on black")
    lines = [
        Text("cli.serve.scan", url=for_guests) if for_guests else Text("cli.serve.only_here"),
        Text("cli.serve.here", url=here),
        *([Text("cli.serve.folder", folder=str(folder))] if folder else []),
        Text("cli.serve.stop"),
    ]
    console.print("", *map(reader.plain, lines), sep="\n")


def qr_lines(url: str, unicode: bool) -> list[str]:
    """The light modules are the ones drawn, as a terminal is usually dark."""
    import segno  # Slow to import, and only needed here.

    rows = [
        [not dark for dark in row] for row in segno.make_qr(url).matrix_iter(border=_QUIET_ZONE)
    ]
    if not unicode:
        return ["".join("##" if light else "  " for light in row) for row in rows]
    rows.append([False] * len(rows))
    return [
        "".join(_HALF_BLOCKS[2 * up + down] for up, down in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
