"""How the table answers a finger, whatever the game."""

import pytest

import tapete
from tapete.games.hearts.rules import Phase
from tests.browser.playing import stored_match
from tests.phones import DESKTOP, SMALL_PHONE
from tests.tables import arranged, dealt_to, deck_starting, play, truth

pytestmark = pytest.mark.browser


def last_tricks(*hands):
    """Hearts, with seat 0 to answer the 5♣ that seat 1 led and seat 2 followed."""
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)}
    variables = {"phase": Phase.PLAYING, "waiting": (1,), "leader": 1, "tricks_played": 15}
    return play(arranged("hearts", 3, zones, rest="taken:2", **variables), "play 5c", "play 6c")


def test_a_tap_selects_a_second_commits_and_a_barred_card_is_explained(seated):
    [marta] = seated(last_tricks("Kc 3c 9d", "5c 4d 4s", "6c 5d 5s"))
    marta.press(marta.card("9d"))
    marta.sees("Tienes tréboles: debes jugar uno.")
    marta.press(marta.card("3c"))
    marta.press(marta.card("Kc"))
    assert marta.page.locator("[aria-pressed=true]").get_attribute("data-card") == "Kc"
    assert marta.page.get_by_role("button", name="Jugar la K de tréboles").is_enabled()
    with marta.page.expect_response("**/moves") as answer:
        marta.press(marta.card("Kc"))
    assert answer.value.json()["view"]["hand"] == ["3c", "9d"]


def test_others_moves_keep_a_selection_and_the_focus(seated):
    match = tapete.new("hearts", 3, seed=1)
    marta, leo = seated(match, 2, size=DESKTOP)
    card = truth(match)["hand:0"][0]
    marta.card(card).focus()
    marta.page.keyboard.press("Enter")
    leo.make(str(match.moves(1)[0]))
    marta.settled_state()
    assert marta.card(card).get_attribute("aria-pressed") == "true"
    assert marta.page.evaluate("document.activeElement.dataset.card") == card


def test_cards_fly_and_a_finished_trick_stays_before_it_is_swept(own_server, seated):
    match = last_tricks("Kc 3c 9d", "5c 4d 4s", "6c 5d 5s")
    [marta] = seated(match, on=own_server(speed=1), motion=True)
    marta.page.evaluate("""() => {
      window.flown = [];
      new MutationObserver((changes) => {
        for (const node of changes.flatMap((change) => [...change.addedNodes]))
          if (node.matches(".flying"))
            flown.push([node.firstChild.dataset.card, performance.now()]);
      }).observe(document.body, { childList: true });
    }""")
    marta.make("play Kc")
    marta.page.wait_for_function("() => flown.length === 4")
    played, *swept = marta.page.evaluate("flown")
    assert played[0] == "Kc"
    assert {card for card, _ in swept} == {"5c", "6c", "Kc"}
    assert swept[0][1] - played[1] > 1400
    marta.press_button("Última baza")
    assert marta.page.locator("dialog .won .card").get_attribute("data-card") == "Kc"


def test_scores_are_itemised_and_stay_until_each_person_dismisses_them(seated):
    marta, leo = seated(last_tricks("Qs", "5c", "6c"), 2, size=SMALL_PHONE)
    marta.make("play Qs")
    row = leo.page.locator("[data-sheet=round] li", has_text="Marta")
    assert "Luna de un rival" in row.inner_text()
    assert "+26" in row.inner_text()
    marta.press_button("Continuar")
    marta.sees("Mano 2 · el pase")
    leo.page.reload()
    leo.settled_state()
    assert (marta.sheet(), leo.sheet()) == (None, "round")


def test_a_double_tap_makes_one_move_where_repeating_is_legal(seated):
    [marta] = seated(tapete.new("klondike", seed=1), size=DESKTOP)
    marta.page.evaluate("""async () => {
      const stock = () => document.querySelector("[data-zone=stock] .card:last-child");
      const first = new MouseEvent("click", { bubbles: true });
      const second = new MouseEvent("click", { bubbles: true });
      stock().dispatchEvent(first);
      while (!document.querySelector("[data-zone=waste] .card"))
        await new Promise(requestAnimationFrame);
      await new Promise((resume) => setTimeout(resume, 50));
      stock().dispatchEvent(second);
    }""")
    assert len(marta.settled_state()["view"]["zones"]["waste"]) == 1
    marta.make("draw")
    assert len(marta.settled_state()["view"]["zones"]["waste"]) == 2
    marta.press_button("Deshacer")
    marta.sees("Mazo · 23")


def test_a_move_whose_answer_is_lost_is_sent_again_and_made_once(server, seated):
    [marta] = seated(tapete.new("klondike", seed=1))
    sent = []

    def lose_the_first_answer(route):
        sent.append(route.request.post_data_json)
        if len(sent) > 1:
            return route.continue_()
        with server.client() as client:
            path = route.request.url.removeprefix(marta.origin)
            cookie = {"cookie": route.request.all_headers()["cookie"]}
            assert client.post(path, json=sent[0], headers=cookie).is_success
        route.abort()

    marta.page.route("**/moves", lose_the_first_answer)
    marta.make("draw")
    assert sent[0] == sent[1]
    assert len(marta.settled_state()["view"]["zones"]["waste"]) == 1


def test_play_goes_on_with_the_event_stream_blocked(seated):
    marta, leo = seated(last_tricks("Kc 3c 9d", "5c 4d 4s", "6c 5d 5s"), 2)
    leo.page.route("**/events*", lambda route: None)
    leo.page.reload()
    leo.settled_state()
    marta.make("play Kc")
    marta.make("play 9d")
    leo.sees("juega un diamante")
    leo.page.unroute_all(behavior="ignoreErrors")


def test_a_peek_reaches_its_owner_alone_and_outlasts_a_reload(server, seated):
    match = tapete.new("cabo", 2, seed=1)
    marta, leo = seated(match, 2)
    marta.make("look 1 3")
    marta.page.reload()
    marta.settled_state()
    row = truth(match)["row:0"]
    shown = [marta.card(slot).get_attribute("data-card") for slot in "1234"]
    assert shown == [row[0], "back", row[2], "back"]
    leo.settled_state()
    assert leo.page.locator(".rival .lit").count() == 2
    assert leo.page.locator(".rival .card:not([data-card=back])").count() == 0
    marta.make("done")
    marta.settled_state()
    assert marta.page.locator(".own .card:not([data-card=back])").count() == 0


def test_a_slap_takes_one_tap_and_reports_the_reaction(server, seated):
    top = dealt_to(["7c", "7d"])
    deck = " ".join(reversed(deck_starting(top, "ratscrew").split()))
    match = play(tapete.new("ratscrew", 2, dealer=1, deck=deck), "flip", "wait")
    marta, leo = seated(match, 2)
    leo.make("flip")
    answer = marta.make("slap")
    assert answer.request.post_data_json["reaction_ms"] > 0
    assert len(truth(stored_match(server, answer.json()["code"])[1])["stack:0"]) == 27
