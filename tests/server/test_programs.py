"""What a program that joined through `tapete.connect` is told."""

import pytest

import tapete
from tests.server.house import Guest, begun

pytestmark = pytest.mark.anyio


def in_mid_play(game):
    match, bot = tapete.new(game, seed=3), tapete.bot("easy", seed=3)
    for _ in range(14):
        moves = [(seat, bot.choose(match.view(seat))) for seat in match.waiting]
        if made := [each for each in moves if each[1] is not None]:
            match.play(*made[0])
        else:
            match.wait()
    assert not match.over
    return match


async def told_to_a_program(house, match, code):
    guest, *_ = await house.sit_at(match, code=code)
    (await house.rooms.find(code)).room.record.people[0].program = True
    return (await guest.do("GET", "/turn"))["world"]


@pytest.mark.parametrize("game", tapete.games())
async def test_it_gets_its_whole_view_and_nothing_that_depends_on_hidden_cards(house, game):
    match = in_mid_play(game)
    real, world = match.view(0), await told_to_a_program(house, match, "LUNA")
    given = tapete.loads(world).view(0)
    assert given.to_dict() == real.to_dict()
    assert (given.history, given.memory.pack()) == (real.history, real.memory.pack())
    assert await told_to_a_program(house, real.sample("other cards"), "SOLA") == world


async def test_a_person_cannot_ask_for_a_perfect_memory(house):
    person, *_ = await house.sit_at(in_mid_play("cabo"))
    refused = await person.ask("GET", "/turn")
    assert (refused.status_code, refused.json()["key"]) == (403, "room.refusal.not_a_program")
    assert (await person.spectator().ask("GET", "/turn")).status_code == 401


async def test_the_table_is_told_and_it_waits_for_the_deal(house):
    (marta,) = await house.open_room()
    joined = await marta.spectator().do("POST", "/programs", name="Robo")
    robo = Guest(house, marta.code, joined["token"])
    assert [each["program"] for each in (await marta.state())["lobby"]["players"]] == [False, True]

    asking = await begun(robo.do("GET", "/turn"))
    await house.clock.advance(10_000)
    assert await asking == {"news": False}

    asking = await begun(robo.do("GET", "/turn"))
    dealt = await marta.do("POST", "/match", game="gin_rummy")
    assert [each["program"] for each in dealt["table"]["players"]] == [False, True]
    assert (await asking)["seat"] == 1


async def test_a_locked_room_keeps_programs_out(house):
    (marta,) = await house.open_room()
    await marta.do("PATCH", "/setup", locked=True)
    assert (await marta.spectator().post("/programs", name="Robo")).status_code == 403
