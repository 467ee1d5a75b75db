"""Getting a seat back without its cookie."""

import pytest

import tapete
from tapete.server.access import devices
from tapete.server.limits import WRONG_PERSONAL_CODES
from tapete.server.live import people
from tests.server.house import Guest, refused, stay

pytestmark = pytest.mark.anyio


class Device(Guest):
    """A browser with no cookie, until a claim gives it one."""

    async def claim(self, person, **more):
        answer = await self.post("/claims", person=person, **more)
        if answer.is_success:
            cookies = [answer.headers["set-cookie"].partition(";")[0], self.headers.get("Cookie")]
            self.headers["Cookie"] = "; ".join(filter(None, cookies))
        return answer


@pytest.fixture
async def table(house):
    marta, abuela = await house.sit_at(tapete.new("gin_rummy", seed=1))
    return marta, abuela, Device(house, marta.code)


async def answer_claim(voucher, agrees):
    (claim,) = (await voucher.state())["claims"]
    return await voucher.do("PUT", f"/claims/{claim['id']}", agrees=agrees)


async def test_the_personal_code_adds_a_device_to_the_same_seat(table):
    marta, abuela, tablet = table
    before = await abuela.state()
    assert (await tablet.claim(1, code="314 159")).is_success
    for device in (tablet, abuela):
        state = await device.state()
        assert (state["seat"], state["view"]) == (1, before["view"])
        assert [each["name"] for each in state["lobby"]["players"]] == ["Marta", "Abuela"]
    assert refused(await marta.post("/claims", person=1, code="314159")) == (409, "already_in")


async def test_the_table_is_no_longer_asked_once_the_code_has_been_found(table):
    marta, abuela, tablet = table
    await tablet.claim(1)
    await Device(tablet.house, tablet.code).claim(1, code="314159")
    assert [(await each.state())["claims"] for each in (marta, abuela)] == [[], []]


async def test_a_code_is_sent_to_its_owner_alone(house, monkeypatch):
    codes = iter(["104729", "611953"])
    monkeypatch.setattr(people, "new_code", lambda: next(codes))
    marta, abuela = await house.open_room(2)
    assert (await abuela.state())["your_code"] == "611953"
    for other in (marta, marta.spectator()):
        assert "611953" not in (await other.ask("GET")).text


async def test_guessing_a_code_is_slow_and_locks_nobody_else_out(house, table):
    *_, tablet = table
    for guess in ["", "٣١٤١٥٩", *["000000"] * (WRONG_PERSONAL_CODES.burst - 2)]:
        assert refused(await tablet.claim(1, code=guess)) == (403, "wrong_code")
    assert refused(await tablet.claim(1, code="314159")) == (429, "too_many_guesses")
    assert (await Device(house, tablet.code).claim(0, code="314159")).is_success
    house.rooms.unload(house.rooms.live()[0])
    assert refused(await tablet.claim(1, code="314159")) == (429, "too_many_guesses")
    await house.clock.advance(60_000)
    assert (await tablet.claim(1, code="314159")).is_success


async def test_the_tables_word_moves_a_seat_to_a_new_device(table):
    marta, abuela, tablet = table
    await tablet.claim(1)
    waiting = await tablet.state()
    assert (waiting["claiming"], waiting["you"], waiting["claims"]) == (True, None, [])
    await answer_claim(marta, True)
    assert (await tablet.state())["seat"] == 1
    assert refused(await abuela.ask("GET")) == (401, "not_in_room")


async def test_a_refused_claim_opens_nothing(table):
    marta, abuela, tablet = table
    await tablet.claim(1)
    await answer_claim(marta, False)
    state = await tablet.state()
    assert (state["claiming"], state["you"], state["view"]["hand"]) == (False, None, [])
    assert (await abuela.state())["seat"] == 1


async def test_someone_who_is_at_the_table_answers_for_themselves(table):
    marta, abuela, tablet = table
    await stay([marta, abuela], 5)
    await tablet.claim(1)
    (claim,) = (await abuela.state())["claims"]
    assert (await marta.state())["claims"] == []
    vouching = await marta.ask("PUT", f"/claims/{claim['id']}", json={"agrees": True})
    assert refused(vouching) == (403, "cannot_vouch")
    await answer_claim(abuela, True)
    assert [(await each.state())["seat"] for each in (tablet, abuela)] == [1, 1]


async def test_a_stranger_with_the_link_cannot_vouch_for_their_own_second_device(table):
    marta, _, tablet = table
    stranger = await marta.invite("Leo")
    await tablet.claim(1)
    (claim,) = (await marta.state())["claims"]
    for voucher in (stranger, tablet):
        assert (await voucher.state())["claims"] == []
        vouching = await voucher.ask("PUT", f"/claims/{claim['id']}", json={"agrees": True})
        assert refused(vouching) == (403, "cannot_vouch")


async def test_on_a_new_address_the_host_gets_everyone_back_in(house, table):
    *_, tablet = table
    keys = devices.host_keys(house.app)
    laptop = Device(house, tablet.code)
    laptop.headers["Cookie"] = f"{devices.HOST_COOKIE}={keys.redeem(keys.issue())}"
    await tablet.claim(1)
    await answer_claim(laptop, True)
    await laptop.claim(0)
    assert [(await each.state())["seat"] for each in (laptop, tablet)] == [0, 1]


async def test_a_child_who_gets_a_phone_takes_their_seat_to_it(house):
    (marta,) = await house.open_room()
    await marta.do("POST", "/phone/players", name="Leo")
    await marta.do("PUT", "/phone/holder", person=1)
    own_phone = Device(house, marta.code)
    await own_phone.claim(1)
    state = await answer_claim(marta, True)
    assert (state["you"], state["phone"]) == (0, [0])
    assert (await own_phone.state())["phone"] == [1]
