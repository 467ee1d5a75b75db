"""A round of every game, by taps, on the smallest phone and at the fullest table."""

import pytest

import tapete
from tests.browser.playing import play_until
from tests.hosts import saved_room
from tests.phones import SMALL_PHONE

pytestmark = pytest.mark.browser

GAMES = list(tapete.games())
MOST_MOVES = 8  # A round of Cabo or of Cheat can take a hundred.
ONE_GAME_IN = 5  # The sample taps a few moves of so many games.
PLAYED_WHOLE_ELSEWHERE = ("casino", "ratscrew", "klondike")


def pytest_generate_tests(metafunc):
    rounds = [game for game in GAMES if game not in PLAYED_WHOLE_ELSEWHERE]
    metafunc.parametrize(
        "game", rounds if metafunc.config.getoption("--full") else GAMES[::ONE_GAME_IN]
    )


def test_a_round_is_played_by_taps(server, phone, amount, game):
    match = tapete.new(game, tapete.games()[game].players[-1], seed=1)
    code, [token] = saved_room(server.folder, match)
    marta = phone(server, SMALL_PHONE).sit(code, token)
    moves = []
    marta.page.on("request", lambda sent: sent.url.endswith("/moves") and moves.append(sent))

    def enough(view):
        return view["over"] or (moves and view["rounds"]) or len(moves) >= amount(3, MOST_MOVES)

    play_until([marta], server, enough)
    assert moves
