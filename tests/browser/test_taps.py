"""What one tap and two do: select, commit or deselect, and never make two moves."""

import pytest

import tapete
from tests.browser.playing import stored_match
from tests.hosts import saved_room
from tests.tables import dealt_to, deck_starting, legal, play, truth, walk

pytestmark = pytest.mark.browser

# Both halves are stamped at once, and the second lands only when the first has been answered.
DOUBLE_TAP = """async (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const at = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 };
  const [first, second] = [new MouseEvent("click", at), new MouseEvent("click", at)];
  const table = () => document.querySelector(".table");
  const { seq } = table().dataset;
  const answered = () => table().dataset.seq !== seq && table().ariaBusy === "false";
  element.dispatchEvent(first);
  while (!answered() && !document.querySelector("dialog[open]"))
    await new Promise(requestAnimationFrame);
  (document.querySelector("dialog[open] .primary") ?? document.elementFromPoint(first.x, first.y))
    .dispatchEvent(second);
}"""


@pytest.fixture
def seated(server, phone):
    """The phone of a seat, by default the awaited one. It notes each move that it sends."""

    def sit(match, seat=None):
        code, tokens = saved_room(server.folder, match, people=match.players)
        player = phone(server).sit(code, tokens[match.waiting[0] if seat is None else seat])
        player.settled_state()
        player.sent = []
        player.page.on("request", lambda request: note(player, request))
        return player

    return sit


def note(player, request):
    if request.url.endswith("/moves"):
        player.sent.append(request.post_data_json["move"])


def sent_by(player):
    player.settled_state()
    return player.sent


def caught(player, held):
    """The request that a route is holding back, once it has been made."""
    for _ in range(1000):
        if held:
            break
        player.page.wait_for_timeout(20)
    return held[0]


def selected(player):
    cards = player.page.locator(".table .card[aria-pressed=true]").all()
    return {card.get_attribute("data-card") for card in cards}


def where_it_repeats(game, move):
    """A match in which the awaited seat can make a move three times running."""
    for seed in range(200):
        for match in walk(tapete.new(game, 2, seed=seed), seed, steps=40):
            trial, seat = match.copy(), match.waiting[:1]
            for _ in range(3):
                if not seat or trial.waiting != seat or move not in legal(trial, *seat):
                    break
                trial.play(*seat, move)
            else:
                if trial.rounds == 0:
                    return match
    raise AssertionError(f"no deal repeats {move}")


def control_of(player, verb):
    button = player.page.locator(f'[data-verb="{verb}"]')
    return button if button.count() else player.page.locator("[data-zone=stock] .card").last


REPEATABLE = [("crazy_eights", "draw"), ("flip7", "hit")]


@pytest.mark.parametrize(("game", "verb"), REPEATABLE)
def test_a_double_tap_makes_one_move_and_a_later_tap_another(seated, game, verb):
    marta = seated(where_it_repeats(game, verb))
    control_of(marta, verb).evaluate(DOUBLE_TAP)
    assert sent_by(marta) == [verb]
    marta.page.wait_for_timeout(320)
    marta.make(verb)
    assert sent_by(marta) == [verb, verb]


@pytest.mark.parametrize(("game", "verb"), REPEATABLE)
def test_a_double_tap_on_a_slow_network_and_its_resent_request_make_one_move(
    seated, server, game, verb, only_in_full
):
    match = where_it_repeats(game, verb)
    marta, held = seated(match), []
    marta.page.route("**/moves", lambda route: held.append(route), times=1)
    box = control_of(marta, verb).bounding_box()
    for _ in range(2):
        marta.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    request = caught(marta, held).request
    with server.client() as client:
        cookie = {"cookie": request.all_headers()["cookie"]}
        path = request.url.removeprefix(marta.origin)
        assert client.post(path, json=request.post_data_json, headers=cookie).is_success
    with marta.page.expect_response("**/moves"):
        held[0].abort()
    stored = stored_match(server, marta.settled_state()["code"])[1]
    assert stored.view(0).moves_seen == match.view(0).moves_seen + 1


def test_a_double_tap_does_not_answer_the_question_that_it_opens(seated):
    marta = seated(tapete.new("klondike", seed=1))
    control_of(marta, "resign").evaluate(DOUBLE_TAP)
    assert (marta.sheet(), sent_by(marta)) == ("confirm", [])


def leading():
    match = tapete.new("oh_hell", 3, seed=1)
    while not (cards := [m.split()[1] for m in legal(match, match.waiting[0]) if "play" in m]):
        match.play(match.waiting[0], match.moves(match.waiting[0])[0])
    return match, min(cards)


def test_a_tap_only_selects_and_the_button_that_names_the_card_commits(seated):
    match, card = leading()
    marta = seated(match)
    button = marta.page.locator("[data-verb=play]")
    assert button.is_disabled()
    marta.press(marta.card(card))
    assert (selected(marta), sent_by(marta)) == ({card}, [])
    named = button.get_by_role("img").get_attribute("aria-label")
    assert named in marta.card(card).get_attribute("aria-label")
    marta.press(button)
    assert sent_by(marta) == [f"play {card}"]


def test_a_second_tap_on_the_selected_card_commits(seated):
    match, card = leading()
    marta = seated(match)
    for _ in range(2):
        marta.press(marta.card(card))
    assert sent_by(marta) == [f"play {card}"]


def test_a_second_tap_deselects_where_several_cards_are_picked(seated):
    match = tapete.new("hearts", 4, seed=1)
    marta, (one, other) = seated(match, 0), truth(match)["hand:0"][:2]
    for card, left in [(one, {one}), (one, set()), (one, {one}), (other, {one, other})]:
        marta.press(marta.card(card))
        assert selected(marta) == left
    marta.press(marta.card(one))
    assert (selected(marta), sent_by(marta)) == ({other}, [])


def test_a_reaction_takes_one_tap(seated):
    deck = " ".join(reversed(deck_starting(dealt_to(["7c", "7d"]), "ratscrew").split()))
    match = play(tapete.new("ratscrew", 2, dealer=1, deck=deck), "flip", "wait", "flip")
    marta = seated(match, 0)
    marta.press(control_of(marta, "slap"))
    assert sent_by(marta) == ["slap"]


def test_a_hint_selects_a_whole_gesture_but_only_a_tap_makes_it(seated):
    top = " ".join(f"{rank}{suit}" for suit in "cdh" for rank in "2345TQA")
    match = tapete.new("pyramid", deck=deck_starting(f"{top} 6c 7d 2s 3s 4s 5s Qs", "pyramid"))
    marta = seated(match)
    marta.press_button("Pista")
    marta.page.wait_for_selector(".advice")
    assert (selected(marta), sent_by(marta)) == ({"6c", "7d"}, [])
    marta.press(marta.card("7d"))
    assert [sorted(move.split()) for move in sent_by(marta)] == [["6c", "7d", "remove"]]
