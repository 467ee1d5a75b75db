"""What can be read beside the table: the introduction, the help and the log."""

from __future__ import annotations

from ..engine.text import Text
from ..games.listing import Listing
from .blocks import BOLD, KEY, Block, hanging, padded, widest, wrapped
from .commands import Command, names_of
from .pen import Pen
from .sitting import Sitting


def introduction(pen: Pen, listing: Listing, columns: int) -> Block:
    lines = list(listing.intro().values())
    lines += [Text("terminal.intro.space")] if listing.races else []
    block = [pen.text(listing.text("title"), BOLD)]
    for line in (*lines, Text("terminal.intro.typing")):
        block += [[], *wrapped(pen.text(line), columns)]
    return block


def on_resuming(pen: Pen, sitting: Sitting, columns: int) -> Block | None:
    """Where time counts, it must not start before the player is ready."""
    if not (sitting.listing.races or any(not timer.clock for timer in sitting.view.timers)):
        return None
    title = pen.text(sitting.listing.text("title"), BOLD)
    return [title, [], *wrapped(pen.text(Text("terminal.intro.resumed")), columns)]


def help_page(pen: Pen, sitting: Sitting, columns: int, in_real_time: bool) -> Block:
    examples = {offer.verb.name: offer.at(0) for offer in sitting.view.moves.alternatives()}
    lines = [Text("terminal.help.moves"), Text("terminal.help.cards"), Text("terminal.help.marks")]
    if examples:
        lines.append(Text("terminal.help.notation", moves=", ".join(map(str, examples.values()))))
    lines.append(Text("terminal.help.keys" if in_real_time else "terminal.help.time"))
    block = [row for line in lines for row in wrapped(pen.text(line), columns)]
    commands = [
        command
        for command in Command
        if command is not (Command.WAIT if in_real_time else Command.SKIP)
        if command not in (Command.UNDO, Command.FINISH) or sitting.match.players == 1
    ]
    names = [pen.words(names_of(command, pen.reader)[0], KEY) for command in commands]
    block.append([])
    for command, name in zip(commands, names, strict=True):
        about = pen.text(Text(f"terminal.command.{command}.about"))
        block += hanging(
            padded(name, widest(names) + 1), wrapped(about, columns - widest(names) - 2)
        )
    return block


def log_page(pen: Pen, sitting: Sitting, columns: int) -> Block:
    lines = sitting.log or [Text("terminal.empty_log")]
    return [row for line in lines for row in wrapped(pen.text(line), columns)]
