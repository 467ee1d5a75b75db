import pytest

import tapete
from tapete.engine.cards import DECK, Cards
from tapete.engine.errors import Refusal
from tapete.engine.hosting import Hosted
from tapete.engine.wording import Reader
from tapete.games.flip7 import layout, scoring
from tapete.games.flip7.rules import Standing
from tapete.games.flip7.scoring import Options
from tests.tables import arranged, deck_starting, legal, play, refusal, seen, truth

ACTIVE, STAYED, FROZEN, BUST = Standing
QUEENS = {"queens_double": True}
NO_ACTIONS = {"action_mode": False}


def dealt(top, players=3):
    """The last seat deals, from these cards."""
    return tapete.new(
        "flip7", players, seed=0, dealer=players - 1, deck=deck_starting(top, "flip7")
    )


def position(*rows, coming="", rest="stock", options=None, **variables):
    """It is seat 0's turn. `coming` is the top of the stock, top card first."""
    zones = {f"row:{seat}": row for seat, row in enumerate(rows)}
    zones["stock"] = " ".join(reversed(coming.split()))
    start = {"standings": (ACTIVE,) * len(rows), "undealt": (), "forced": (), "latest": None}
    variables = start | {"turn": 0, "waiting": (0,)} | variables
    return arranged("flip7", len(rows), zones, rest=rest, options=options, **variables)


def rows(match):
    return [seen(match, None, f"row:{seat}") for seat in range(match.players)]


def standings(match):
    return match.view(None).variables["standings"]


def choice(match):
    return str(tapete.bot("normal", seed=0).choose(match.view(match.waiting[0])))


def pictures(match, move, seat):
    """The scenes that a move lingers on."""
    step = Hosted(match).record(lambda: play(match, move), [seat])
    return [layout.scene(frame.view) for frame in step.frames[seat] if frame.milliseconds]


def test_everyone_gets_a_card_and_turns_skip_those_who_are_out():
    match = dealt("2c 3c 4c 5c 4d 6c")
    assert rows(match) == ["2c", "3c", "4c"]
    play(match, "hit", "stay", "hit", "hit")
    assert (rows(match), match.waiting) == (["2c 5c 6c", "3c", ""], (0,))
    assert truth(match)["discards"] == ["4c", "4d"]
    assert refusal(match, 1, "hit") == "flip7.refusal.you_stayed"
    assert refusal(match, 2, "hit") == "flip7.refusal.you_bust"
    assert refusal(match, 0, "freeze 1") == "flip7.refusal.hit_or_stay"
    assert play(match, "stay").scores == (13, 3, 0)


@pytest.mark.parametrize(
    ("row", "last", "options", "scored"),
    [
        ("Ac 3c 5c 7c 9c Tc", "Jc", {}, 61),
        ("Ac 3c 5c 7c 9c Tc Qc", "Jc", QUEENS, 107),
        ("7c 8c 9c Tc Jc Qc", "Kc", NO_ACTIONS, 85),
        ("6c 7c 8c 9c Tc Jc", "Qc", {}, 78),
        ("5c 6c 7c 8c 9c Tc Qc", "Jc", QUEENS, 127),
    ],
)
def test_seven_numbers_end_the_round_for_everyone(row, last, options, scored):
    assert play(position(row, "2d", coming=last, options=options), "hit").scores == (scored, 2)


def test_queens_double_once_or_else_are_numbers():
    doubled = position("3c 5c Qc", "2d", coming="Qd", options=QUEENS)
    assert play(doubled, "hit", "stay", "stay").scores == (16, 2)
    assert play(position("3c 5c Qc", "2d", coming="Qd"), "hit", "stay").scores == (0, 2)


def test_doubling_queens_need_action_mode():
    with pytest.raises(Refusal, match="kings must be actions"):
        tapete.new("flip7", 4, options=QUEENS | NO_ACTIONS)


def test_a_joker_is_not_one_of_the_seven():
    assert play(position("Ac 2c 3c 4c 5c 6c", "2d", coming="Jk"), "hit").rounds == 0


def test_a_joker_is_spent_on_a_repeat_with_no_new_card():
    match = play(position("4c 9c Jk", "2d", coming="9d"), "hit")
    assert (rows(match)[0], truth(match)["discards"]) == ("4c 9c", ["9d", "Jk"])
    assert play(match, "stay", "stay").scores == (13, 2)


def test_a_spare_joker_goes_to_an_active_player_without_one():
    states = (ACTIVE, ACTIVE, STAYED, ACTIVE)
    match = play(position("Jk", "2d", "3d", "4d", coming="Jk", standings=states), "hit")
    assert legal(match, 0) == {"give 1", "give 3"}
    assert refusal(match, 0, "give 0") == "flip7.refusal.has_joker"
    assert refusal(match, 0, "give 2") == "flip7.refusal.not_active"
    assert refusal(match, 0, "stay") == "flip7.refusal.must_give"
    assert (rows(play(match, "give 3"))[3], match.waiting) == ("4d Jk", (1,))


def test_a_spare_joker_with_one_taker_or_none_asks_nobody():
    assert rows(play(position("Jk", "2d", coming="Jk"), "hit")) == ["Jk", "2d Jk"]
    match = play(position("Jk", "2d", coming="Jk", standings=(ACTIVE, STAYED)), "hit")
    assert (truth(match)["discards"], legal(match, 0)) == (["Jk"], {"hit", "stay"})


def test_a_black_king_freezes_whoever_is_chosen_joker_or_not():
    match = play(position("2c", "3c", "9c Jk", coming="Ks"), "hit")
    assert legal(match, 0) == {"freeze 0", "freeze 1", "freeze 2"}
    for wrong in ("hit", "force 1", "freeze 3", "freeze", "freeze 1 2"):
        assert refusal(match, 0, wrong) == "flip7.refusal.must_freeze"
    play(match, "freeze 2")
    assert refusal(match, 2, "hit") == "flip7.refusal.you_frozen"
    assert match.waiting == (1,)
    assert play(match, "stay", "stay").scores == (2, 3, 9)


def test_the_only_active_player_takes_their_own_king():
    assert play(position("2c", "3c", coming="Ks", standings=(ACTIVE, STAYED)), "hit").rounds == 1
    match = position("2c", "3c", coming="Kh 4c 5c 6c", standings=(ACTIVE, STAYED))
    assert rows(play(match, "hit"))[0] == "2c 4c 5c 6c"


def test_three_in_a_row_stop_at_a_bust():
    match = play(position("Ac", "3c", "5c", coming="Kh 8c 5d 2c"), "hit", "force 2")
    assert (standings(match)[2], truth(match)["stock"][-1], match.waiting) == (BUST, "2c", (1,))


def test_a_joker_among_the_three_works_at_once():
    match = play(position("Ac", "5c", coming="Kh Jk 5d 2c"), "hit", "force 1")
    assert rows(match)[1] == "5c 2c"


def test_three_in_a_row_stop_at_the_seventh_number():
    match = position("Ac", "2c 3c 4c 5c 6c 7c", coming="Kh 8c 8d 9d")
    assert play(match, "hit", "force 1").scores == (1, 50)
    assert rows(match) == ["9d", "8d"]


def test_a_king_among_the_three_is_resolved_before_the_rest():
    match = play(position("Ac", "2c", "3c", coming="Kh Kd 4c 5c 6c 7c 8c"), "hit", "force 1")
    assert (match.waiting, truth(match)["pending"]) == ((1,), ["Kh", "Kd"])
    assert rows(play(match, "force 2")) == ["Ac", "2c 7c 8c", "3c 4c 5c 6c"]
    assert (match.waiting, truth(match)["discards"]) == ((1,), ["Kd", "Kh"])


def test_freezing_oneself_cancels_the_rest_of_the_three():
    match = play(position("Ac", "2c", "3c", coming="Kh Ks 4c"), "hit", "force 1", "freeze 1")
    assert (rows(match)[1], match.waiting) == ("2c", (2,))


def test_a_king_pauses_the_deal_and_its_drawer_gets_no_other_card():
    match = play(dealt("Ks 2c 3c"), "freeze 1")
    assert rows(match) == ["", "", "2c"]
    assert refusal(match, 0, "stay") == "flip7.refusal.nothing_to_keep"
    assert play(match, "hit", "stay", "stay").scores == (3, 0, 2)


def test_forced_cards_in_the_deal_do_not_replace_the_opening_card():
    assert rows(play(dealt("Kh 2c 3c 4c 5c 6c"), "force 2")) == ["", "5c", "2c 3c 4c 6c"]


def test_the_stock_carries_over_and_the_deal_moves_left():
    match = play(dealt("2c Jk 4c 5c 6c 7c"), "stay", "stay", "stay")
    assert (rows(match), match.waiting) == (["7c", "5c", "6c"], (1,))
    assert len(match.view(0).memory.possible("stock")) == 48
    assert layout.scene(match.view(0)).recap[1] == tuple(Cards.parse("Jk"))


def test_the_discards_are_shuffled_without_the_king_in_play():
    match = play(position("Ac", "2c", coming="Kh", rest="discards"), "hit")
    step = Hosted(match).record(lambda: play(match, "force 1"), [None])
    view = step.frames[None][1].view
    assert len(view.zone("stock")) == 50
    assert "Kh" not in view.memory.possible("stock")


def test_everyone_stays_when_no_number_is_left():
    numbers = sorted((card for card in DECK if card.number < 13), key=lambda card: card.number)
    held = [[str(card) for card in numbers[seat::8]] for seat in range(8)]
    last = held[0].pop()
    match = play(position(*map(" ".join, held), coming=last), "hit")
    assert match.scores == (36,) * 4 + (42,) * 4


def test_the_highest_total_wins_at_the_end_of_the_round():
    match = position("7c 8c", "9c Tc Jc", "2c", "3c", totals=(190, 180, 0, 0))
    assert not play(match, "stay", "stay", "stay").over
    assert (play(match, "stay").scores, match.winners) == ((205, 210, 2, 3), [1])


def test_the_target_and_a_tie_at_the_top():
    assert [scoring.target(players, Options()) for players in (5, 6)] == [200, 150]
    assert scoring.winners((100, 0, 0, 0, 0, 0), Options(target_score=100)) == [0]
    assert scoring.winners((210, 210, 0), Options()) == []


def test_only_the_stock_is_hidden_and_only_the_top_discard_stays_in_view():
    match = play(dealt("2c 3c 4c 2d 9s"), "hit")
    for seat in (0, 1, None):
        view = match.view(seat)
        assert (seen(match, seat, "row:1"), seen(match, seat, "discards")) == ("3c", "? 2d")
        assert "9s" not in f"{view.to_dict()} {view.history}"
        assert not any(view.memory.known("stock"))


def test_a_bust_lingers_on_the_pair():
    [scene] = pictures(position("2c 5c 9c", "3c", coming="5d"), "hit", 1)
    [panel] = scene.panels
    assert [str(spot.card) for spot in panel.piles[0].spots if spot.mark == "lit"] == ["5c", "5d"]
    assert Reader("es", seat=1).plain(panel.tag) == "Se quemó"


def test_each_forced_card_lingers():
    match = play(position("Ac", "2c", coming="Kh 3c 4c 5c"), "hit")
    [action] = layout.scene(match.view(0)).actions
    reader = Reader("es", ["Ana", "Leo"], seat=0)
    assert [reader.plain(chip.label) for chip in action.chips] == ["Tú", "Leo"]
    scenes = pictures(match, "force 1", 1)
    assert [len(scene.own[0].spots) for scene in scenes] == [1, 2, 3, 4]
    assert reader.plain(scenes[-1].own[0].tag) == "Sumas 14 · llevas 4 de 7"


def test_the_bot_hits_while_the_odds_are_good():
    assert choice(position("2c 9c", "3c")) == "hit"
    assert choice(position("8c 9c Tc Jc Qc", "3c")) == "stay"
    assert choice(position("8c 9c Tc Jc Qc Jk", "3c")) == "hit"


def test_the_bot_counts_the_cards_that_it_has_seen():
    gone = [f"9{suit} T{suit} J{suit} Q{suit}" for suit in "dhs"]
    assert choice(position("9c Tc Jc Qc", "2d", "2h", "2s")) == "stay"
    assert choice(position("9c Tc Jc Qc", *gone)) == "hit"


def test_the_bot_banks_a_win_and_never_stays_into_a_loss():
    assert choice(position("2c 9c", "3c", totals=(195, 100))) == "stay"
    behind = position("8c 9c Tc Jc Qc", "9d", totals=(140, 195), standings=(ACTIVE, STAYED))
    assert choice(behind) == "hit"


def test_the_bot_follows_the_doubling_queens():
    assert choice(position("Qc Qd Qh 2c", "3c", options=QUEENS)) == "hit"


@pytest.mark.parametrize(
    ("held", "card", "totals", "aimed"),
    [
        (("5c", "2d", "8h 9h Th Jh"), "Ks", (0, 0, 0), "freeze 1"),
        (("5c", "9d", "8h 9h Th"), "Ks", (0, 195, 0), "freeze 2"),
        (("8c 9c Tc", "2d", "8h 9h Th Jh"), "Kh", (0, 0, 0), "force 2"),
        (("Jk", "2d", "3h"), "Kh", (0, 0, 0), "force 0"),
        (("Jk", "2d", "3h"), "Jk", (0, 150, 20), "give 2"),
    ],
)
def test_the_bot_aims_where_it_gains_most(held, card, totals, aimed):
    assert choice(play(position(*held, coming=card, totals=totals), "hit")) == aimed
