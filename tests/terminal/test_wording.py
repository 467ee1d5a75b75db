import re

import pytest

import tapete
from tapete.engine.wording import catalogue


@pytest.mark.parametrize("game", tapete.games())
def test_a_table_never_tells_a_keyboard_to_tap(game):
    shown = {key: text for key, text in catalogue("en", game).items() if ".term." not in key}
    assert shown
    assert [key for key, text in shown.items() if re.search(r"(?i)\b(tap|drag)\b", text)] == []
