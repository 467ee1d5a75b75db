"""What the terminal shows once the table is open."""

from __future__ import annotations

import asyncio
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console

from ..engine.text import Text
from ..engine.wording import Reader

if TYPE_CHECKING:
    from ..server.access.addresses import Whereabouts
    from ..server.access.devices import HostKeys

LOOK_AGAIN_SECONDS = 5

_HALF_BLOCKS = " ▄▀█"
_QUIET_ZONE = 2


class Welcome:
    def __init__(
        self,
        reader: Reader,
        whereabouts: Whereabouts,
        keys: HostKeys,
        folder: Path | None,
        at_a_desktop: bool,
    ) -> None:
        self._reader = reader
        self._whereabouts = whereabouts
        self._keys = keys
        self._folder = folder
        self._at_a_desktop = at_a_desktop
        self._key = keys.issue(self._replace_key)
        self._for_guests = whereabouts.for_guests()

    def show(self) -> None:
        here, guests = self._whereabouts.for_the_host(), self._for_guests
        console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        console.print(f"\n{self._reader.plain(Text('cli.serve.open'))}\n", style="bold")
        for line in qr_lines(guests or here, console.encoding.startswith("utf")):
            console.print("  ", end="")
            console.print(line, style="bright_white on black")
        lines = [
            Text("cli.serve.scan", url=guests) if guests else Text("cli.serve.only_here"),
            Text("cli.serve.here", url=here),
            Text("cli.serve.host_link", url=self._host_link()),
            *([Text("cli.serve.folder", folder=str(self._folder))] if self._folder else []),
            Text("cli.serve.stop"),
        ]
        console.print("", *map(self._reader.plain, lines), sep="\n")

    async def follow_the_address(self) -> None:
        """Draw the QR code again whenever this machine moves to another network."""
        while sys.stdout.isatty():
            await asyncio.sleep(LOOK_AGAIN_SECONDS)
            present = await asyncio.to_thread(self._whereabouts.for_guests)
            if present != self._for_guests:
                self._for_guests = present
                with suppress(OSError):
                    self.show()

    def _host_link(self) -> str:
        """Over SSH, the user's own `localhost` is another machine."""
        here = self._whereabouts.for_the_host()
        local = self._at_a_desktop and not self._whereabouts.public_url
        return f"{here if local else self._for_guests or here}/host#key={self._key}"

    def _replace_key(self) -> None:
        """The terminal always has one good link, for another browser or after wiping cookies."""
        self._key = self._keys.issue(self._replace_key)
        with suppress(OSError):  # Nobody may be reading any more.
            line = Text("cli.serve.next_host_link", url=self._host_link())
            print(self._reader.plain(line), flush=True)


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
