import re

import pytest

import tapete
from tapete.engine.wording import catalogue


@pytest.mark.parametrize("game", tapete.games())
def test_a_table_never_tells_a_keyboard_to_tap(game):
    texts = catalogue("en", game).items()
    shown = {key: text for key, text in texts if key.split(".")[1] not in ("term", "sheet")}
    assert shown
    assert [key for key, text in shown.items() if re.search(r"(?i)\b(tap|drag)\b", text)] == []
