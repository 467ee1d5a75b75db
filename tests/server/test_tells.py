"""Neither the table nor its timing tells whether a bot that declined could have played."""

import pytest

from tests.games.test_durak import bout
from tests.games.test_president import early
from tests.tables import play

pytestmark = pytest.mark.anyio


def durak(hand):
    return play(bout("7c 9d", "Jc Qs", hand, stock="6d 6s 8d"), "attack 7c", "beat Jc 1"), "done"


def president(hand):
    return early("7c 3c 4c 5c", "3h 4h 5h 6h", hand), "play 7c"


@pytest.mark.parametrize(
    ("position", "able", "unable"),
    [(durak, "7h Kd", "8h Kd"), (president, "3d 4d 5d 2d", "3d 4d 5d 6d")],
)
async def test_a_bot_declines_at_the_same_moment_whether_or_not_it_could_play(
    house, position, able, unable
):
    async def watched(hand, code):
        match, move = position(hand)
        marta, leo = await house.sit_at(match, 2, code)
        await marta.move(move)
        if 1 in (await leo.view())["waiting"]:
            await leo.move("pass")
        could_play = len((await house.saved_match(code)).moves(2)) > 1
        timeline = []
        while not timeline or 2 in timeline[-1][0]["waiting"]:
            assert len(timeline) < 100
            state = await leo.state()
            timeline.append((state["view"], state["table"]["frames"]))
            await house.clock.advance(50)
        return could_play, timeline

    with_a_play, without = await watched(able, "LUNA"), await watched(unable, "MESA")
    assert (with_a_play[0], without[0]) == (True, False)
    assert len(without[1]) > 1
    assert with_a_play[1] == without[1]
