import pytest

from tests.server.house import settle

pytestmark = pytest.mark.anyio


async def last_state(stream):
    return [data for name, data in await stream.events() if name == "state"][-1]


async def test_the_state_comes_at_once_and_after_each_move(house):
    marta, abuela = await house.start("hearts", 2, ["easy"])
    async with marta.stream() as hers, marta.spectator().stream() as anyones:
        assert hers.headers["content-type"].startswith("text/event-stream")
        assert hers.headers["x-accel-buffering"] == "no"
        assert await last_state(hers) == await marta.state()
        await abuela.move(await abuela.first_move())
        assert await last_state(hers) == await marta.state(since=2)
        watched = await last_state(anyones)
        assert (watched["seq"], watched["seat"], watched["view"]["hand"]) == (3, None, [])


async def test_a_step_keeps_what_was_drawn_and_lets_go_of_the_views(house):
    marta, abuela = await house.start("hearts", 2, ["easy"])
    async with marta.stream() as stream:
        await abuela.move(await abuela.first_move())
        sent = (await last_state(stream))["table"]["frames"]
    room = (await house.app.state.rooms.find(marta.code)).room
    assert room.recent.last.step.frames == {}
    assert (await marta.state(since=2))["table"]["frames"] == sent
    marta.headers["Accept-Language"] = "en"
    (present,) = (await marta.state(since=2))["table"]["frames"]
    assert (present["seq"], present["flights"]) == (3, [])
    assert present["scene"] != sent[-1]["scene"]


async def test_a_named_heartbeat_comes_after_ten_seconds_of_silence(house):
    (marta,) = await house.open_room()
    async with marta.stream() as stream:
        await stream.events()
        for _ in range(2):
            await house.clock.advance(9999)
            assert await stream.events() == []
            await house.clock.advance(1)
            assert await stream.events() == [("heartbeat", {})]


async def test_a_reopened_stream_shows_the_steps_that_were_missed(house):
    (marta,) = await house.start("klondike")
    for _ in range(3):
        await marta.move("draw")
    async with marta.stream("since=2") as stream:
        _, first = (await stream.events())[0]
    assert [frame["seq"] for frame in first["table"]["frames"]] == [3, 4]


@pytest.mark.parametrize(("last", "shown"), [("3", [4]), ("x", [2, 3, 4]), ("9" * 11, [2, 3, 4])])
async def test_a_standard_client_that_reconnects_goes_on_from_its_last_event(house, last, shown):
    (marta,) = await house.start("klondike")
    for _ in range(3):
        await marta.move("draw")
    marta.headers["Last-Event-ID"] = last
    async with marta.stream("since=1") as stream:
        _, first = (await stream.events())[0]
    assert [frame["seq"] for frame in first["table"]["frames"]] == shown


async def test_a_stalled_reader_holds_nobody_up_and_then_jumps_to_the_present(house):
    (marta,) = await house.start("klondike")
    async with marta.spectator().stream() as stream:
        await stream.events()
        stream.reading.clear()
        for _ in range(12):
            await marta.move("draw")
        stream.reading.set()
        states = [state for _, state in await stream.events()]
    assert len(states) == 2
    assert states[-1]["seq"] == states[-1]["table"]["frames"][-1]["seq"] == 13


async def test_others_are_told_when_someone_leaves_but_not_when_they_reload(house):
    marta, abuela = await house.open_room(2)
    async with marta.stream() as stream:
        async with abuela.stream():
            await house.clock.advance(60_000)
            await stream.events()
        await house.clock.advance(3000)
        assert await stream.events() == []
        await house.clock.advance(2000)
        players = (await last_state(stream))["lobby"]["players"]
    assert [player["present"] for player in players] == [True, False]


async def test_streams_end_when_the_server_stops(house):
    (marta,) = await house.open_room()
    async with marta.stream() as stream:
        house.rooms.end_streams()
        await settle()
        assert stream.task.done()
