"""The table's pace, its turn timer, skipping ahead, ending early, and what is said."""

import pytest

import tapete
from tapete.bots.manners import BOT_PAUSE_MS
from tapete.server.live.pacing import STRETCH
from tapete.server.live.remarks import BETWEEN_PHRASES_MS, HEARD_FOR_MS
from tests.server.house import House, refused, stay
from tests.tables import play, walk

pytestmark = pytest.mark.anyio


def at(game, players, wanted, **options):
    match = tapete.new(game, players, seed=1, options=options)
    return next(each for each in walk(match, 1) if wanted(each))


def said(state):
    def flat(words):
        return "".join(each if isinstance(each, str) else flat(each["strong"]) for each in words)

    return [flat(remark["text"]) for remark in state["remarks"]]


@pytest.mark.parametrize("pace", STRETCH)
async def test_bots_keep_to_the_tables_pace(house, pace):
    (marta,) = await house.sit_at(tapete.new("oh_hell", 3, seed=1, dealer=2), 1)
    await marta.do("PATCH", "/setup", pace=pace)
    await marta.move("bid 0")
    await house.clock.advance(int(BOT_PAUSE_MS * STRETCH[pace].pauses) - 1)
    assert (await marta.view())["waiting"] == [1]
    await house.clock.advance(1)
    assert (await marta.view())["waiting"] == [2]


async def test_turns_are_not_timed_until_the_table_asks(house):
    guests = await house.sit_at(tapete.new("oh_hell", 3, seed=1, dealer=2))
    await stay(guests, 300)
    assert await guests[0].seq() == 0
    state = await guests[1].do("PATCH", "/setup", turn_seconds=15)
    assert state["table"]["clocks"]["left"] == {"turn:0": 15_000}


async def test_the_timer_makes_the_move_that_the_rules_name(house):
    marta, *others = guests = await house.sit_at(tapete.new("holdem", 3, seed=1, dealer=0))
    await marta.do("PATCH", "/setup", turn_seconds=15)
    await stay(guests, 10)
    state = await others[0].state()
    assert (state["view"]["waiting"], state["table"]["clocks"]["left"]["turn:0"]) == ([0], 5000)
    await stay(guests, 5)
    assert "fold" in str((await house.saved_match(marta.code)).view(None).history)
    assert said(await marta.state()) == ["Se te acabó el tiempo: la mesa jugó por ti"]
    assert (await marta.state())["table"]["clocks"]["left"]["turn:1"] == 15_000


async def test_the_rest_of_a_turn_that_timed_out_is_not_waited_for_afresh(house):
    match = tapete.new("gin_rummy", seed=1, dealer=0)
    guests = await house.sit_at(play(match, "pass", "pass"))
    await guests[0].do("PATCH", "/setup", turn_seconds=15)
    await stay(guests, 20)
    assert (await guests[0].view())["waiting"] == [0]


@pytest.mark.parametrize("pace", STRETCH)
async def test_a_slow_pace_lengthens_reaction_windows_but_not_the_match_clock(house, pace):
    async def timers_after_a_move(game, pace, code):
        match = tapete.new(game, 3, seed=1)
        guest = (await house.sit_at(match, code=code))[match.waiting[0]]
        await guest.do("PATCH", "/setup", pace=pace)
        return (await guest.move(await guest.first_move()))["table"]["clocks"]["left"]

    (usual,) = (await timers_after_a_move("cheat", "normal", "MESA")).values()
    (window,) = (await timers_after_a_move("cheat", pace, "LUNA")).values()
    assert window == usual * STRETCH[pace].lingering
    assert max((await timers_after_a_move("ratscrew", pace, "PINO")).values()) == 15 * 60_000


async def test_seats_that_choose_together_share_one_deadline(house):
    marta, *_ = guests = await house.sit_at(tapete.new("hearts", 3, seed=1))
    await marta.do("PATCH", "/setup", turn_seconds=15)
    await stay(guests, 10)
    await marta.move(await marta.first_move())
    await stay(guests, 5)
    assert (await marta.view())["variables"]["phase"] == "playing"


@pytest.mark.parametrize("game", tapete.games())
async def test_a_timed_table_of_silent_people_plays_on_unless_the_rules_have_no_timer(house, game):
    players = tapete.games()[game].usual_players
    match = at(
        game, players, lambda match: match.waiting and match.view(None).moves_seen >= players
    )
    guests = await house.sit_at(match)
    silent = (await guests[0].do("PATCH", "/setup", turn_seconds=15))["table"]["frames"][-1]
    await stay(guests, 35)
    moved = (await house.saved_match(guests[0].code)).view(None).moves_seen > match.view(
        None
    ).moves_seen
    assert moved == (players > 1 and not silent["scene"]["silent"])


async def test_a_match_ended_early_goes_to_whoever_leads_and_stays_ended(house):
    match = at("hearts", 4, lambda match: match.rounds == 1 and match.view(None).zone("trick"))
    marta, *_ = await house.sit_at(match)
    lowest = [seat for seat, score in enumerate(match.scores) if score == min(match.scores)]
    await marta.do("POST", "/ending")
    async with House(house.store) as restarted:
        state = await marta.at(restarted).state()
    view = state["view"]
    assert (view["over"], view["winners"], view["scores"]) == (True, lowest, list(match.scores))
    assert sum(each["wins"] for each in state["lobby"]["tally"]) == len(lowest)
    assert refused(await marta.post("/ending")) == (409, "match_over")


async def test_skipping_stops_as_soon_as_a_person_is_dealt_in_again(house):
    (marta,) = await house.sit_at(tapete.new("holdem", 6, seed=1, dealer=3), 1)
    await marta.pulse()
    assert refused(await marta.post("/skipping")) == (409, "people_still_in")
    assert (await marta.move("fold"))["table"]["only_bots_left"]
    await marta.do("POST", "/skipping")
    await house.clock.advance(1)
    state = await marta.state()
    assert (state["view"]["rounds"], state["table"]["skipping"]) == (1, False)
    assert state["table"]["scores"]["unread"]
    assert {frame["seq"] for frame in (await marta.state(since=0))["table"]["frames"]} == {
        state["seq"]
    }


@pytest.mark.parametrize("game", ["durak", "cheat"])
async def test_skipping_runs_timers_and_races_to_the_end_at_once(house, game):
    (marta,) = await house.sit_at(tapete.new(game, 3, seed=2), 1)
    await marta.do("PUT", "/seats/0/bot")
    await marta.do("POST", "/skipping")
    await house.clock.advance(1)
    assert (await marta.view())["over"]


async def test_someone_who_is_out_of_the_match_holds_up_no_scores(house):
    def marta_is_out(match):
        return match.scores[0] == 0 and not match.over

    matches = (walk(tapete.new("holdem", 6, seed=seed), seed) for seed in range(20))
    match = next(each for played in matches for each in played if marta_is_out(each))
    (marta,) = await house.sit_at(match, 1)
    await stay([marta], 90)
    view = await marta.view()
    assert view["over"] or view["rounds"] > match.rounds + 1


async def test_a_phrase_reaches_everyone_in_their_language_and_then_is_gone(house):
    marta, abuela = await house.start("casino", 2)
    await house.clock.advance(HEARD_FOR_MS)
    async with abuela.stream("lang=en") as stream:
        await marta.do("POST", "/phrases", phrase="well_played")
        assert said((await stream.events())[-1][1]) == ["Marta: Well played!"]
    assert refused(await marta.post("/phrases", phrase="oops")) == (429, "too_chatty")
    await house.clock.advance(BETWEEN_PHRASES_MS)
    assert refused(await marta.post("/phrases", phrase="tengo el as")) == (404, "bad_field")
    await house.clock.advance(HEARD_FOR_MS)
    assert said(await abuela.state()) == []


async def test_phrases_are_off_during_a_level_of_the_mind(house):
    marta, abuela = await house.start("the_mind", 2)
    await abuela.do("POST", "/phrases", phrase="ready")
    for guest in (marta, abuela):
        await guest.move("ready")
    await stay([marta, abuela], 5)
    assert refused(await marta.post("/phrases", phrase="oops")) == (409, "silence")
