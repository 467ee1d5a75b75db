import pytest

import tapete
from tests.games.scribe import FOLDER, replayed


@pytest.mark.parametrize("game", tapete.games())
def test_the_written_round_plays_out_the_same(game):
    written = (FOLDER / f"{game}.txt").read_text("utf-8")
    assert replayed(game, written) == written
