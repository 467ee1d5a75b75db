import tapete
from tapete.games import durations


def test_every_game_has_a_duration_for_every_number_of_people():
    """If this fails, run `python benchmarks/durations.py GAME --write`."""
    wanted = {game.id: game.players[-1] for game in tapete.games().values()}
    assert {game: len(minutes) for game, minutes in durations.simulated().items()} == wanted


def test_durations_are_as_round_as_one_would_say_them(monkeypatch):
    monkeypatch.setattr(durations, "simulated", lambda: {"snap": [1, 12, 13, 57, 68, 87, 1158]})
    assert durations.minutes_of("snap") == [5, 10, 15, 55, 60, 90, 1170]
    assert durations.minutes_of("not simulated yet") == []
