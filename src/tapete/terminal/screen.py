"""Puts a live table on a terminal's spare screen, which has no scrollback to keep a peek."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput

from .blocks import BOLD, NARROWEST, WIDEST
from .live import TICK_MS, Live
from .pen import Pen
from .sitting import Sitting


class Screen:
    def __init__(self, sitting: Sitting, pen: Pen) -> None:
        self._line = Buffer(multiline=False)
        self._line.on_text_changed += lambda line: self._live.note_typing(line.text)
        prompt = BufferControl(self._line, input_processors=[BeforeInput("> ", BOLD)])
        table = Window(FormattedTextControl(self._picture))
        self._app: Application[None] = Application(
            Layout(HSplit([table, Window(prompt, height=1)]), focused_element=prompt),
            key_bindings=self._keys(),
            full_screen=True,
        )
        self._app.ttimeoutlen = 0.05  # How long Esc waits to see whether it starts an arrow key.
        self._live = Live(sitting, pen, *self._size())

    def run(self) -> None:
        """Returns when the player leaves. Ctrl-C raises `KeyboardInterrupt`."""

        def start() -> None:
            # A fault ends the program, where prompt_toolkit would report it and go on.
            asyncio.get_running_loop().set_exception_handler(
                lambda _, fault: self._leave(fault.get("exception"))
            )
            self._app.create_background_task(self._keep_time())

        with suppress(EOFError):
            self._app.run(pre_run=start, set_exception_handler=False)

    def _size(self) -> tuple[int, int]:
        size = self._app.output.get_size()
        return max(NARROWEST, min(size.columns, WIDEST)), max(2, size.rows - 1)

    def _picture(self) -> StyleAndTextTuples:
        self._live.columns, self._live.rows = self._size()
        spans = [span for row in self._live.draw() for span in (("", "\n"), *row)]
        return [*spans[1:]]

    async def _keep_time(self) -> None:
        last = time.monotonic()
        while True:
            await asyncio.sleep(TICK_MS / 1000)
            passed = int((time.monotonic() - last) * 1000)
            last += passed / 1000
            if self._live.tick(passed):
                self._app.invalidate()

    def _leave(self, fault: BaseException | None = None) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit(exception=fault) if fault else self._app.exit()

    def _keys(self) -> KeyBindings:
        keys, blank = KeyBindings(), Condition(lambda: not self._line.text)

        def bind(name: str, action: Callable[[], object], only_blank: bool = False) -> None:
            def handle(event: KeyPressEvent) -> None:
                action()

            keys.add(name, filter=blank if only_blank else True, eager=True)(handle)

        bind("enter", self._enter)
        bind("escape", self._escape)
        bind(" ", lambda: self._live.space(), only_blank=True)
        bind("c-d", self._leave, only_blank=True)
        bind("c-c", lambda: self._leave(KeyboardInterrupt()))
        bind("<sigint>", lambda: self._leave(KeyboardInterrupt()))
        bind("c-z", lambda: self._app.suspend_to_background())
        bind("up", lambda: self._scroll(-1))
        bind("down", lambda: self._scroll(1))
        bind("pageup", lambda: self._scroll(1 - self._live.rows))
        bind("pagedown", lambda: self._scroll(self._live.rows - 1))
        return keys

    def _enter(self) -> None:
        if self._live.enter(self._line.text):
            self._clear_the_line()
        if self._live.finished:
            self._leave()

    def _escape(self) -> None:
        self._clear_the_line()
        self._live.escape()

    def _clear_the_line(self) -> None:
        self._line.reset()
        self._live.note_typing("")

    def _scroll(self, rows: int) -> None:
        self._live.scroll(rows if self._live.shows_a_page else -rows)
