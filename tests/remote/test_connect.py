"""`tapete.connect`, at a real server."""

import socket

import pytest

import tapete


class Watched:
    """A built-in bot, and something that happens at one of its turns."""

    def __init__(self, at=0, then=lambda: None):
        self.bot, self.at, self.then, self.turns = tapete.bot("normal", seed=1), at, then, 0

    def choose(self, view):
        self.turns += 1
        if self.turns == self.at:
            self.then()
        return self.bot.choose(view)

    def delay(self, view):
        return 1


@pytest.mark.parametrize(
    ("game", "bots", "options"),
    [("golf", ["easy"], {"holes": 1}), ("cheat", ["easy"] * 2, {}), ("pyramid", [], {})],
)
def test_it_plays_a_match_to_its_end(room, game, bots, options):
    table = tapete.connect(room.link.lower(), "Robo")
    room.deal(game, bots, **options)
    last = table.play(Watched())
    seen = room.do("GET")["view"]
    assert last.over and seen["over"]
    assert (list(last.scores), last.winners) == (seen["scores"], seen["winners"])


def test_a_bot_that_holds_back_is_asked_again_as_time_passes(room):
    class Patient:
        def __init__(self):
            self.times = []

        def choose(self, view):
            if view.moves[0].verb != "play":
                return view.moves[0]
            self.times.append(view.now)
            if len(self.times) == 3:
                room.do("DELETE", "/match")
            return None

    table, bot = tapete.connect(room.link, "Robo"), Patient()
    other = tapete.connect(room.link, "Still")
    room.deal("the_mind")
    state = other._line.ask("GET", "")
    other._line.ask("POST", "/moves", {"id": 1, "seq": state["seq"], "move": "ready"})
    assert not table.play(bot).over
    assert bot.times == sorted(set(bot.times)) and len(bot.times) == 3


def test_it_outlasts_a_restart_and_plays_the_next_match_too(room, server):
    table = tapete.connect(room.link, "Robo")
    room.deal("golf", ["easy"], holes=1)
    assert table.play(Watched(3, lambda: (server.kill(), server.start()))).over
    room.deal("pyramid")
    assert table.play(Watched()).game == "pyramid"


def test_an_illegal_move_gives_the_rules_reason_and_the_seat_is_kept(room):
    class Wrong:
        def choose(self, view):
            return "flip 9"

    table = tapete.connect(room.link, "Robo")
    room.deal("golf", ["easy"], holes=1)
    with pytest.raises(tapete.IllegalMove):
        table.play(Wrong())
    with pytest.raises(TypeError, match="choose"):
        table.play(Wrong)
    assert table.play(Watched()).over


def test_leaving_frees_the_name(room):
    table = tapete.connect(room.link, "Robo")
    with pytest.raises(ValueError, match="already called robo"):
        tapete.connect(room.link, "robo")
    assert room.names() == ["Robo"]
    table.leave()
    assert room.names() == []
    with pytest.raises(ValueError, match="The table refused"):
        table.play(Watched())


@pytest.mark.parametrize(
    "link", ["", "LUNA", "ftp://127.0.0.1/r/LUNA", "http://127.0.0.1:x/r/LUNA", "http:///r/LUNA"]
)
def test_what_is_no_link_is_refused(link):
    with pytest.raises(ValueError, match="not a room's link"):
        tapete.connect(link, "Robo")


def test_a_missing_room_and_a_silent_server_are_told_apart(server):
    with pytest.raises(ValueError, match="The table refused"):
        tapete.connect(f"http://127.0.0.1:{server.port}/r/ZZZZ", "Robo")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(ConnectionError, match="does not answer"):
            tapete.connect(f"http://127.0.0.1:{closed.getsockname()[1]}/r/LUNA", "Robo")
