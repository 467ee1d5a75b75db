"""Bad Wi-Fi, lost cookies and people who step away."""

import pytest

import tapete
from tests.browser.playing import is_over, play_until, stored_match
from tests.hosts import saved_room
from tests.phones import DESKTOP, SMALL_PHONE

pytestmark = pytest.mark.browser


def gin():
    """Seat 1 is first to move."""
    return tapete.new("gin_rummy", seed=1, dealer=0)


@pytest.mark.parametrize("asleep", [True, False])
def test_when_traffic_resumes_the_table_catches_up_with_no_tap(server, phone, wifi, asleep):
    code, tokens = saved_room(server.folder, gin(), 2)
    relay = wifi(server)
    marta, abuela = phone(relay).sit(code, tokens[0]), phone(server).sit(code, tokens[1])
    marta.set_asleep(asleep)
    relay.stall()
    seq = abuela.make("pass").json()["seq"]
    if not asleep:
        marta.sees("Reconectando…")
    assert int(marta.page.locator(".table").get_attribute("data-seq")) < seq
    relay.resume()
    if asleep:
        marta.set_asleep(False)
    marta.page.wait_for_selector(".status.yours:not(.problem)")


def test_a_move_that_gets_no_answer_says_so_and_is_then_made_once(server, phone, wifi):
    code, [token] = saved_room(server.folder, tapete.new("klondike", seed=1))
    relay = wifi(server)
    marta = phone(relay).sit(code, token)
    marta.settled_state()
    relay.stall()
    marta.press(marta.page.locator("[data-zone=stock] .card").last)
    marta.sees("Reconectando…")
    relay.resume()
    marta.page.wait_for_selector(".status:not(.problem)")
    assert len(marta.settled_state()["view"]["zones"]["waste"]) == 1


def test_a_whole_match_is_played_with_the_event_stream_blocked(server, phone, only_in_full):
    match = tapete.new("hearts", 3, seed=1, options={"target_score": 1})
    code, [token] = saved_room(server.folder, match)
    marta = phone(server)
    marta.page.route("**/events*", lambda route: None)
    play_until([marta.sit(code, token)], server, is_over)
    marta.page.wait_for_selector("[data-sheet=end]")
    marta.page.unroute_all(behavior="ignoreErrors")


def test_a_second_tab_is_the_same_seat(seated):
    _, abuela = seated(gin(), 2, size=DESKTOP)
    first, abuela.page = abuela.page, abuela.context.new_page()
    abuela.page.goto(first.url)
    abuela.make("take")
    first.wait_for_function("() => document.querySelectorAll('.hand .card').length === 11")


def test_with_cookies_wiped_the_table_lets_you_back_in_and_no_duplicate_appears(seated):
    marta, abuela = seated(gin(), 2, size=SMALL_PHONE)
    hand = abuela.hand()
    abuela.context.clear_cookies()
    abuela.page.reload()
    abuela.give_name("abuela")
    assert not abuela.hand()
    abuela.press_button("Pedir que me dejen entrar")
    marta.sees("¿Es Abuela?")
    marta.press_button("Sí, es Abuela")
    abuela.page.wait_for_selector(".hand")
    assert abuela.hand() == hand
    assert abuela.make("pass").ok
    assert [each["name"] for each in marta.state()["lobby"]["players"]] == ["Marta", "Abuela"]


def test_the_personal_code_opens_the_seat_on_another_device(server, seated, phone):
    [marta], tablet = seated(gin()), phone(server, DESKTOP, "en")
    marta.menu("Tu nombre y tu asiento")
    code = marta.page.locator(".personal-code b").inner_text()
    tablet.page.goto(marta.page.url)
    tablet.press_button("I am Marta")
    for typed in ("0", code):
        tablet.page.get_by_label("personal code").fill(typed)
        tablet.page.keyboard.press("Enter")
        if typed != code:
            tablet.sees("That is not Marta\N{RIGHT SINGLE QUOTATION MARK}s personal code.")
    tablet.page.wait_for_selector(".hand")
    assert tablet.hand() == marta.hand()


def test_an_absent_seat_goes_to_a_bot_and_comes_back_in_one_tap(server, phone):
    code, tokens = saved_room(server.folder, gin(), 2)
    marta = phone(server, SMALL_PHONE).sit(code, tokens[0])
    marta.sees("Abuela: sin conexión")
    marta.press_button("Que un bot juegue por Abuela")
    marta.page.wait_for_selector(".status.yours")
    abuela = phone(server).sit(code, tokens[1])
    abuela.sees("Un bot está jugando por ti")
    abuela.press_button("Recuperar mi asiento")
    marta.sees("Volvió Abuela")
    play_until([marta], server, lambda view: view["waiting"] == [1])
    abuela.page.wait_for_selector(".status.yours")
    assert stored_match(server, code)[1].waiting == (1,)
