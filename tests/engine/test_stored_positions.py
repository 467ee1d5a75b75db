"""The changes that a step stores are enough to stand the table up again."""

import json

import pytest

import tapete
from tapete.engine.hosting import Hosted
from tapete.engine.position import apply_changes, pack_position
from tests.recordings import played


@pytest.mark.parametrize("game", tapete.games())
def test_the_changes_rebuild_every_position_and_every_lingering_picture(game, amount):
    match = tapete.new(game, seed=3)
    table = match._game.blank()
    for step, position in played(match, most=amount(80, 600), viewers=[None]):
        pictures = json.loads(json.dumps(step.positions))
        for picture, frame in zip(pictures, step.frames[None], strict=True):
            number, _, milliseconds, changes = picture
            apply_changes(table, changes)
            assert {zone.name: zone.seen_by(None) for zone in table.zones} == frame.view.zones
            assert (number, milliseconds) == (frame.round, frame.milliseconds)
        assert sum(count for _, count, _, _ in pictures) == len(step.events)
        assert pack_position(table) == position


def test_a_move_stores_only_what_it_changed_and_each_row_of_the_sheet_once():
    taken = played(tapete.new("hearts", 4, seed=1), most=200, call_off=False)
    changes = [picture[3] for step, _ in taken for picture in step.positions]
    assert set(changes[1]["zones"]) in [{f"hand:{seat}", f"passed:{seat}"} for seat in range(4)]
    sheets = [each["sheet"] for each in changes if "sheet" in each]
    assert [(kept, len(rows)) for kept, rows in sheets] == [(0, 0), (0, 1), (1, 1), (2, 1)]


def test_the_first_step_after_a_restart_stores_the_whole_position():
    match = tapete.new("hearts", 4, seed=1)
    played(match, most=70, call_off=False)
    hosted, table = Hosted(match), match._game.blank()
    [picture] = hosted.record(hosted.call_off, []).positions
    apply_changes(table, picture[3])
    assert table.sheet
    assert pack_position(table) == pack_position(match._game)
