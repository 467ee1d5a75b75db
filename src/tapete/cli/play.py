"""`tapete play GAME`: a match against bots, in the terminal."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from ..bots.levels import LEVELS
from ..engine.errors import Refusal
from ..engine.match import Match
from ..engine.text import Text
from ..engine.wording import LANGUAGES, Reader
from ..games.catalogue import find
from ..matches import new
from ..terminal import saves
from .completion import game_names, house_rules, levels
from .house_rules import options_in
from .speech import INTERRUPTED, LanguageOption, fail, printable, reader_for, say
from .storage import DataOption, data_folder

_ENDINGS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    if hasattr(signal, name)
]


def _option(name: str, *flags: str, **settings: Any) -> Any:
    return typer.Option(f"--{name}", *flags, help=say(f"cli.help.{name}"), **settings)


def play(
    game: Annotated[
        list[str] | None, typer.Argument(help=say("cli.help.game"), autocompletion=game_names)
    ] = None,
    players: Annotated[int | None, _option("players")] = None,
    level: Annotated[str, _option("level", metavar="LEVEL", autocompletion=levels)] = "normal",
    option: Annotated[
        list[str] | None, _option("option", "-o", metavar="SETTING", autocompletion=house_rules)
    ] = None,
    seed: Annotated[str | None, _option("seed")] = None,
    resume: Annotated[Path | None, _option("resume", metavar="FILE")] = None,
    data: DataOption = None,
    language: LanguageOption = None,
) -> None:
    from ..terminal.playing import play_out
    from ..terminal.sitting import Sitting

    reader, name = reader_for(language), " ".join(game or ())
    try:
        level = _level_named(level, reader)
        if resume is None:
            match = _dealt(name, players, option, seed)
        elif option or (players, seed) != (None, None):
            raise Refusal(Text("cli.play.already_dealt"))
        else:
            match = _resumed(resume.expanduser(), name)
    except Refusal as refusal:
        fail(reader, refusal.reason, 2)
    sitting, as_found = Sitting(match, level, resumed=resume is not None), match.dumps()
    with _signals_restored():
        try:
            _on_signals(_interrupt)
            play_out(sitting, reader.language)
        except KeyboardInterrupt:
            raise typer.Exit(INTERRUPTED) from None
        except Refusal as refusal:
            fail(reader, refusal.reason, 1)
        finally:
            _on_signals(signal.SIG_IGN)
            if not sitting.match.over:
                same = resume if sitting.match.dumps() == as_found else None
                file = same or _save(sitting.match, data, reader)
                more = ["--level", level] * (level != "normal")
                more += ["--lang", language.value] if language else []
                more += ["--data", str(data)] if data and "TAPETE_DATA" not in os.environ else []
                _say_how_to_resume([match.game, "--resume", str(file.absolute()), *more], reader)


def _level_named(typed: str, reader: Reader) -> str:
    from ..terminal.vocabulary import words_of

    for level in LEVELS:
        names = [Reader(each).plain(Text(f"page.level.{level}")) for each in LANGUAGES]
        if words_of(typed)[-1:] in [words_of(name)[-1:] for name in (level, *names)]:
            return level
    own = [reader.plain(Text(f"page.level.{level}")).lower() for level in LEVELS]
    known = ", ".join(dict.fromkeys([*own, *LEVELS]))
    raise Refusal(Text("refusal.unknown_level", name=typed[:60], known=known))


def _dealt(game: str, players: int | None, option: list[str] | None, seed: str | None) -> Match:
    if not game:
        raise Refusal(Text("cli.play.no_game"))
    number = int(seed) if seed and re.fullmatch(r"-?[0-9]{1,100}", seed) else seed
    return new(game, players, seed=number, options=options_in(option))


def _resumed(file: Path, game: str) -> Match:
    match = saves.load(file)
    if game and find(game).id != match.game:
        saved, named = (find(each).text("title") for each in (match.game, game))
        raise Refusal(Text("cli.play.other_game", saved=saved, named=named))
    return match


def _save(match: Match, data: Path | None, reader: Reader) -> Path:
    """The current folder will do, sooner than lose the match."""
    for folder in (data_folder(data) / "saves", Path()):
        try:
            return saves.save(match, folder)
        except OSError as error:
            cause = error.strerror or str(error)
            _tell(printable(reader, Text("cli.play.not_saved", place=str(folder), cause=cause)))
    raise typer.Exit(1)


def _say_how_to_resume(words: list[str], reader: Reader) -> None:
    quote = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    command = quote([*_program(), "play", *words])
    _tell(f"\n{printable(reader, Text('cli.play.saved'))}\n  {command}")


def _program() -> list[str]:
    """This program, as the user's shell can find it."""
    started = Path(sys.argv[0])
    if started.name == "__main__.py":
        return [sys.executable, "-m", "tapete"]
    found = shutil.which("tapete")
    on_the_path = found and Path(found).resolve().parent == started.resolve().parent
    return ["tapete" if on_the_path or not started.is_file() else str(started.absolute())]


def _tell(words: str) -> None:
    """Where the player is looking, unless nobody reads there any more."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            print(words, file=stream, flush=True)
            return


def _interrupt(*_: object) -> None:
    _on_signals(signal.SIG_IGN)  # A second one must not get in the way of saving.
    raise KeyboardInterrupt


def _on_signals(handler: Any) -> None:
    for number in _ENDINGS:
        signal.signal(number, handler)


@contextmanager
def _signals_restored() -> Iterator[None]:
    before = {number: signal.getsignal(number) for number in _ENDINGS}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
