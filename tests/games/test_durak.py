import pytest

import tapete
from tapete.engine.cards import HEARTS
from tapete.engine.errors import Refusal
from tapete.engine.hosting import Hosted
from tapete.engine.wording import Reader
from tapete.games.durak import scoring
from tapete.games.durak.layout import scene
from tapete.games.durak.rules import MAX_IDLE_BOUTS, WINDOW_MS
from tapete.games.durak.scoring import Entry
from tests.tables import (
    arranged,
    dealt_to,
    deck_starting,
    legal,
    play,
    points,
    refusal,
    seen,
    truth,
)

TRANSFER = {"transfer": True}


def bout(*hands, stock="", options=None, **variables):
    """Hearts are trumps, and seat 0 is about to attack."""
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)} | {"stock": stock}
    match = arranged(
        "durak", len(hands), zones, rest="discards", options=options, trump=HEARTS, **variables
    )
    match._game.begin_bout(0)
    return match


def roles(match):
    variables = match.view(None).variables
    return variables["attacker"], variables["defender"]


def hand(match, seat):
    return " ".join(truth(match)[f"hand:{seat}"])


def result(match, seat):
    return Reader("es", ["Ana", "Leo", "Eva"], seat).plain(scene(match.view(seat)).result)


def choice(match, seat):
    return str(tapete.bot("normal", seed=0).choose(match.view(seat)))


@pytest.mark.parametrize(
    ("players", "size", "stock"),
    [
        *[(2, "auto", 24), (3, "auto", 18), (4, "auto", 12), (5, "auto", 22), (6, "auto", 16)],
        *[(5, 36, 6), (2, 52, 40)],
    ],
)
def test_everyone_gets_six_and_sees_only_those_and_the_trump(players, size, stock):
    match = tapete.new("durak", players, seed=1, options={"deck_size": size})
    bottom = truth(match)["stock"][0]
    for seat in [None, *range(players)]:
        assert seen(match, seat, "stock") == bottom + " ?" * (stock - 1)
        assert match.view(seat).variables["trump"].letter == bottom[1]
        for other in range(players):
            assert seen(match, seat, f"hand:{other}").count("?") == (0 if other == seat else 6)


def test_six_players_cannot_use_the_short_deck():
    with pytest.raises(Refusal) as refused:
        tapete.new("durak", 6, options={"deck_size": 36})
    assert refused.value.reason.key == "durak.refusal.deck_too_small"


@pytest.mark.parametrize(("first", "second", "opener"), [("7s", "6s", 1), ("Qc", "Qd", 0)])
def test_the_lowest_trump_opens_with_any_card_or_else_the_dealers_left(first, second, opener):
    hands = [f"6c 7c 8c 9c Tc {first}", f"6d 7d 8d 9d Td {second}"]
    match = tapete.new("durak", 2, dealer=1, deck=deck_starting(dealt_to(hands), "durak", 2))
    assert truth(match)["stock"][0] == "As"
    assert match.waiting == (opener,)
    assert legal(match, opener) == {f"attack {card}" for card in hands[opener].split()}
    assert second not in str(match.view(0).history)


def test_an_attack_opens_with_exactly_one_card():
    match = bout("7c 7d", "8c", "9c")
    for seat, move in [(0, "attack 7c 7d"), (0, "done"), (1, "take"), (2, "attack 9c")]:
        assert refusal(match, seat, move) == "durak.refusal.opening"
    assert refusal(match, 0, "attack 8c") == "refusal.not_in_hand"


def test_a_card_is_beaten_by_a_higher_one_of_its_suit_or_by_a_trump():
    match = play(bout("9s 7c", "8s Ts 6h Ac"), "attack 9s")
    assert legal(match, 1) == {"beat Ts 1", "beat 6h 1", "take"}
    assert refusal(match, 1, "beat Ac 1") == "durak.refusal.too_low"
    assert refusal(match, 1, "beat 8s") == "durak.refusal.too_low"
    assert refusal(match, 1, "beat Ts 2") == "durak.refusal.which_attack"
    assert refusal(match, 1, "attack Ts") == "durak.refusal.defending"
    assert refusal(match, 0, "take") == "durak.refusal.not_defending"
    assert refusal(match, 0, "attack 7c") == "durak.refusal.wait_for_cover"


def test_a_trump_is_beaten_only_by_a_higher_trump():
    match = play(bout("9h", "As 6h Th"), "attack 9h")
    assert legal(match, 1) == {"beat Th 1", "take"}
    assert refusal(match, 1, "beat As 1") == "durak.refusal.higher_trump"
    assert refusal(match, 0, "done") == "durak.refusal.no_cards"


def test_anyone_but_the_defender_may_add_a_rank_from_either_side():
    match = play(bout("7c 7d 8d", "Jc Jh Ah", "Js 8s"), "attack 7c", "beat Jc 1")
    assert legal(match, 0) == {"attack 7d", "done"}
    assert legal(match, 2) == {"attack Js", "done"}
    assert refusal(match, 0, "attack 8d") == "durak.refusal.no_match"
    assert refusal(match, 1, "take") == "durak.refusal.all_covered"


def test_an_addition_stops_the_timer_and_clears_the_done_marks():
    match = play(bout("7c 7d", "Jc Qs Ah", "Js 8s"), "attack 7c", "beat Jc 1", "done")
    assert refusal(match, 0, "attack 7d") == "durak.refusal.already_done"
    cue = Hosted(match).cue
    play(match, "attack Js")
    assert Hosted(match).cue > cue
    assert not match.view(0).timers
    assert play(match, "beat Qs 2").waiting == (0, 2)


@pytest.mark.parametrize("ending", [["wait"], ["done", "wait"], ["done", "done"]])
def test_the_wait_for_additions_looks_and_lasts_the_same_whether_or_not_one_could_add(ending):
    def as_others_see_it(third_hand):
        match = play(bout("7c 9d", "Jc Qs", third_hand), "attack 7c", "beat Jc 1")
        assert match.waiting == (0, 2)
        could_add, pictures = len(match.moves(2)) > 1, []
        for move in [*ending, None]:
            for view in map(match.view, (None, 0, 1)):
                shown = view.to_dict(), scene(view), view.history, view.memory
                pictures.append((*shown, view.timers, view.now))
            if move:
                play(match, move)
        assert roles(match) == (1, 2)
        assert match.view(0).now == (WINDOW_MS if "wait" in ending else 0)
        return could_add, pictures

    able, unable = as_others_see_it("7s Jd"), as_others_see_it("8s Kd")
    assert (able[0], unable[0]) == (True, False)
    assert able[1] == unable[1]


def test_an_attack_is_no_longer_than_the_defenders_hand_was():
    match = bout("6c 6d 6s 6h", "7c 7d 7s", stock="8c 8d 8s 9c 9d 9s")
    play(match, "attack 6c", "beat 7c 1", "attack 6d", "beat 7d 2", "attack 6s", "beat 7s 3")
    assert seen(match, 0, "attacks") == ""
    assert roles(match) == (1, 0)


def test_an_attack_has_at_most_six_cards_and_its_discards_are_hidden():
    match = bout("6c 6d 6s 7s 8c 8d 8h", "7c 7d 8s 9s 9c 9d Ah")
    pairs = [("6c", "7c"), ("6d", "7d"), ("6s", "8s"), ("7s", "9s"), ("8c", "9c"), ("8d", "9d")]
    for number, (attack, defence) in enumerate(pairs, 1):
        play(match, f"attack {attack}", f"beat {defence} {number}")
    assert match.waiting == (1,)
    assert set(seen(match, 1, "discards").split()) == {"?"}


def test_picking_up_takes_both_sides_ends_the_bout_and_loses_the_turn():
    match = bout("7c 7d 7s", "Jc Ah", "9s")
    play(match, "attack 7c", "beat Jc 1", "attack 7d", "take")
    assert hand(match, 1) == "7c Jc 7d Ah"
    assert roles(match) == (2, 0)
    assert seen(match, 0, "hand:1") == "? ? ? ?"
    assert str(match.view(0).memory.certain("hand:1")) == "7c Jc 7d"


def test_the_opener_draws_first_and_the_trump_card_goes_last():
    match = bout("6c 6d Ac Ad As Ah", "7c 7d 7s 8h Kc Kd", "6s 7h Qc Qd Qs Qh", stock="9h/-1 9c 9d")
    play(match, "attack 6c", "beat 7c 1", "attack 6d", "beat 7d 2", "done", "attack 6s")
    play(match, "beat 7s 3", "done", "attack 7h", "beat 8h 4", "wait")
    assert [hand(match, s) for s in range(3)] == ["9c Ac 9d Ad Ah As", "Kc Kd", "Qc Qd 9h Qh Qs"]
    assert str(match.view(None).memory.certain("hand:2")) == "9h"


def test_a_transfer_needs_the_option_the_rank_and_a_big_enough_hand():
    def attacked(next_hand, options=TRANSFER):
        return play(bout("8c 9s", "8d Tc", next_hand, options=options), "attack 8c")

    assert refusal(attacked("6s 7s", {}), 1, "transfer 8d") == "durak.refusal.no_transfers"
    assert refusal(attacked("6s"), 1, "transfer 8d") == "durak.refusal.transfer_too_big"
    assert refusal(attacked("6s 7s"), 1, "transfer Tc") == "durak.refusal.transfer_rank"
    match = play(attacked("6s 7s"), "transfer 8d")
    assert roles(match) == (1, 2)
    assert match.view(0).variables["limit"] == 2


def test_a_trump_of_the_rank_may_beat_or_transfer_and_a_beat_names_its_target():
    match = play(bout("8c 9c 8s Ah", "8h 6d", options=TRANSFER), "attack 8c")
    assert legal(match, 1) == {"beat 8h 1", "transfer 8h", "take"}
    play(match, "transfer 8h")
    assert legal(match, 0) == {"beat 9c 1", "beat Ah 1", "beat Ah 2", "take"}
    play(match, "beat Ah 2")
    assert refusal(match, 0, "transfer 8s") == "durak.refusal.transfer_too_late"
    pairs = scene(match.view(0)).centre[0].pieces[1].spots
    assert [str(spot.over and spot.over.card) for spot in pairs] == ["None", "Ah"]


def test_transfers_chain_and_the_final_defender_draws_last():
    match = bout("8c 9c 9d 9s", "8d", "8s 6c", stock="6h/-1", options=TRANSFER)
    play(match, "attack 8c", "transfer 8d", "transfer 8s")
    play(match, "beat 9c 1", "beat 9d 2", "beat 9s 3")
    assert [hand(match, seat) for seat in range(3)] == ["", "6h", "6c"]
    assert roles(match) == (1, 2)


def test_an_empty_hand_is_not_asked_to_add_and_is_out_only_if_it_draws_nothing():
    match = play(bout("7c", "8c 9d", "9s", stock="6h/-1"), "attack 7c", "beat 8c 1")
    assert match.waiting == (2,)
    assert play(match, "done").view(0).variables["out"] == ()


def test_roles_skip_those_who_are_out():
    match = play(bout("7c 7d", "", "8c", "9s", out=(1,)), "attack 7c", "beat 8c 1")
    assert roles(match) == (3, 0)


def test_the_last_to_hold_cards_is_named_as_the_loser():
    match = play(bout("7c", "6d"), "attack 7c")
    assert not match.over
    play(match, "take")
    assert (match.winners, match.scores) == ([0], (1, 0))
    assert result(match, 0) == "Pierde Leo: es el durak"
    assert result(match, 1) == "Pierdes: eres el durak"
    assert play(bout("7c 7d", "8c"), "attack 7c", "beat 8c 1").winners == [1]


def test_a_last_card_beaten_by_a_last_card_is_a_draw():
    match = play(bout("7c", "8c"), "attack 7c", "beat 8c 1")
    assert match.winners == [0, 1]
    assert result(match, 0) == "Empate: nadie es el durak"


@pytest.mark.parametrize(("stock", "drawn"), [("", True), ("6h/-1", False)])
def test_a_hundred_bouts_with_no_discard_or_draw_are_a_draw(stock, drawn):
    match = bout("7c 7d", "6d", "6s", stock=stock, idle_bouts=MAX_IDLE_BOUTS - 1)
    play(match, "attack 7c", "take")
    assert match.over == drawn
    assert not drawn or result(match, 0) == "Empate: la partida no avanzaba"


def test_scoring_needs_no_cards():
    assert points(scoring.score(Entry(durak=2), 4), 4) == [1, 1, 0, 1]


def test_the_hand_is_sorted_with_trumps_last():
    [held] = scene(bout("6h As 7c Kh", "8c").view(0)).own
    assert [spot.word for spot in held.spots] == ["7c", "As", "6h", "Kh"]


def test_the_bot_opens_low_covers_cheaply_and_keeps_its_trumps():
    match = bout("6h 7c 7h Ad", "8h 9c Ac 6d", stock="Th/-1 Ts Td Tc Js Jd")
    assert choice(match, 0) == "attack 7c"
    assert choice(play(match, "attack 7c"), 1) == "beat 9c 1"
    assert choice(play(match, "beat 9c 1"), 0) == "done"


def test_the_bot_adds_its_last_card_even_if_it_is_a_trump():
    assert choice(play(bout("7c 7h", "9c Ac 6d"), "attack 7c", "beat 9c 1"), 0) == "attack 7h"


def test_the_bot_leads_the_card_that_cannot_be_beaten_before_its_last():
    match = bout("6c Ah", "7c")
    match._game.show_lack(match._game.hands[1], match._game.discards.cards)
    assert choice(match, 0) == "attack Ah"


def test_the_bot_transfers_and_shows_no_cover_in_a_lost_defence():
    match = play(bout("8c 9c 6s", "8d Tc", options=TRANSFER), "attack 8c")
    assert choice(match, 1) == "transfer 8d"
    assert choice(play(match, "transfer 8d"), 0) == "take"


def test_the_trump_card_stays_in_view_when_a_long_attack_takes_the_stocks_place():
    match = bout("6c 6d 6s 7s 8c", "7c 7d 8s 9s 9c Ac", stock="Ah/-1 Kh")
    for number, pair in enumerate([("6c", "7c"), ("6d", "7d"), ("6s", "8s"), ("7s", "9s")], 1):
        play(match, f"attack {pair[0]}", f"beat {pair[1]} {number}")
    assert str(scene(match.view(0)).centre[0].pieces[0].under.card) == "Ah"
    badge = scene(play(match, "attack 8c").view(0)).centre[0].pieces[0]
    assert Reader("es").plain(badge.text) == "Mazo · 2 · A♥"
