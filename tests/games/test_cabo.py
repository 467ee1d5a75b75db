import pytest

import tapete
from tapete.engine.cards import Cards
from tapete.engine.events import Announced
from tapete.engine.hosting import Hosted
from tapete.engine.wording import Reader
from tapete.games.cabo import scoring
from tapete.games.cabo.faces import value
from tapete.games.cabo.layout import scene
from tapete.games.cabo.rules import MAX_LAPS, Phase
from tapete.games.cabo.scoring import Entry, Options
from tapete.layout import Mark, Style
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
    walk,
)

ROWS = ("6c 6h 9d Ks", "Ac 2c 3c 4c", "5d 5h Td Jd")
VIEWERS = (0, 1, 2, None)


def table(*rows, stock="2d", discards="8s", **rest):
    """Seat 0 is to start a turn. The top of a pile is its last card."""
    rows = rows or ROWS
    zones = {f"row:{seat}": row for seat, row in enumerate(rows)}
    zones |= {"stock": stock, "discards": discards}
    return arranged("cabo", len(rows), zones, **{"phase": Phase.STARTING, "waiting": (0,), **rest})


def fresh():
    deck = deck_starting(f"{dealt_to(ROWS)} 8s 2d", "cabo", 3)
    return tapete.new("cabo", 3, dealer=2, deck=deck)


def row(match, seat):
    return " ".join(truth(match)[f"row:{seat}"])


def views_of(match, zone):
    return [seen(match, viewer, zone) for viewer in VIEWERS]


def lit(view):
    drawn = scene(view)
    piles = [*drawn.own, *(pile for panel in drawn.panels for pile in panel.piles)]
    return {(pile.zone, spot.at) for pile in piles for spot in pile.spots if spot.mark is Mark.LIT}


def frames(match, move, viewer):
    return Hosted(match).record(lambda: play(match, move), [viewer]).frames[viewer]


def totals_after(totals, sums, **options):
    items = scoring.score(Entry(sums), totals, Options(**options))
    return [total + gained for total, gained in zip(totals, points(items, 2), strict=True)]


# Scoring.


def test_card_values():
    assert sum(map(value, Cards.parse("Kh Jk Ac Qd"))) == 12
    assert sum(map(value, Cards.parse("Ks Kd Jc 2h"))) == 25


@pytest.mark.parametrize(
    ("sums", "caller", "scored"),
    [
        ((5, 4, 9), 0, [15, 0, 9]),
        ((4, 4, 9), 0, [0, 0, 9]),
        ((0, -2, 7), 0, [10, 0, 7]),
        ((5, 4, 9), None, [5, 0, 9]),
    ],
)
def test_the_lowest_scores_nothing_and_a_wrong_call_costs_ten(sums, caller, scored):
    assert points(scoring.score(Entry(sums, caller), (0, 0, 0), Options()), 3) == scored


def test_a_total_that_lands_on_50_or_100_is_halved_once():
    assert totals_after((42, 0), (8, 1)) == [25, 0]
    assert totals_after((88, 0), (12, 1)) == [50, 0]
    assert totals_after((50, 0), (1, 8)) == [50, 8]
    assert totals_after((88, 0), (12, 1), halve_on_exact=False) == [100, 0]


def test_the_match_ends_past_100_or_after_100_rounds_and_a_tie_is_shared():
    assert totals_after((95, 0), (6, 1)) == [101, 0]
    assert scoring.winners((100, 30, 40), 5) == []
    assert scoring.winners((101, 30, 30), 5) == [1, 2]
    assert scoring.winners((60, 30, 40), 100) == [1]


def test_halving_comes_before_the_end_is_tested():
    match = play(table("Ac", "Qs", totals=(0, 88)), "cabo", "draw", "discard")
    assert (match.scores, match.over) == ((0, 50), False)


# The first look.


def test_everyone_looks_at_two_cards_at_once_and_sees_them_until_done():
    match = fresh()
    assert (match.waiting, seen(match, None, "discards")) == ((0, 1, 2), "8s")
    match.play(1, "look 4 1")
    assert views_of(match, "row:1") == ["? ? ? ?", "Ac ? ? 4c", "? ? ? ?", "? ? ? ?"]
    assert lit(match.view(0)) == {("row:1", 0), ("row:1", 3)}
    match.play(0, "look 1 2")
    match.play(0, "done")
    match.wait()
    assert seen(match, 1, "row:1") == "Ac ? ? 4c"
    match.play(1, "done")
    assert seen(match, 1, "row:1") == "? ? ? ?"
    assert str(match.view(1).memory.known("row:1")) == "[Ac, None, None, 4c]"
    assert match.view(0).memory.known("row:1") == [None] * 4
    assert legal(play(match, "look 2 3", "done"), 0) == {"draw", "take", "cabo"}


def test_refusals_during_the_first_look():
    match = fresh()
    assert refusal(match, 0, "draw") == "cabo.refusal.look_first"
    assert refusal(match, 0, "look 1 2 3") == "cabo.refusal.look_at_two"
    assert refusal(match, 0, "look 1 1") == "cabo.refusal.named_twice"
    assert refusal(match, 0, "look 1 1.2") == "cabo.refusal.own_slots"
    play(match, "look 1 2")
    assert refusal(match, 0, "look 3 4") == "cabo.refusal.look_once"
    assert refusal(match, 0, "draw") == "cabo.refusal.still_looking"
    assert refusal(play(match, "done"), 0, "draw") == "cabo.refusal.others_looking"


# Replacing.


def test_only_its_drawer_sees_a_card_from_the_stock_and_nobody_once_it_is_placed():
    match = play(table(), "draw")
    assert views_of(match, "hand:0") == ["2d", "?", "?", "?"]
    play(match, "replace 4")
    assert row(match, 0) == "6c 6h 9d 2d"
    assert views_of(match, "row:0") == ["? ? ? ?"] * 4
    assert views_of(match, "discards") == ["? Ks"] * 4
    assert match.view(1).memory.known("row:0") == [None] * 4
    assert lit(match.view(1)) == {("row:0", 3)}
    assert lit(play(match, "draw").view(1)) == set()


def test_a_discard_is_taken_in_sight_of_all_and_must_go_face_down_into_the_row():
    match = play(table(), "take")
    assert views_of(match, "hand:0") == ["8s"] * 4
    assert refusal(match, 0, "discard") == "cabo.refusal.must_replace"
    assert refusal(match, 0, "power") == "cabo.refusal.must_replace"
    assert views_of(play(match, "replace 3"), "row:0") == ["? ? ? ?"] * 4


def test_a_replaced_card_gives_no_power():
    match = play(table(stock="3d"), "draw", "replace 3")
    assert (match.waiting, legal(match, 0)) == ((1,), set())


@pytest.mark.parametrize(
    ("before", "named", "after", "discarded", "new_at"),
    [
        ("6c 6h 9d Ks", "1 2", "2d 9d Ks", "6c 6h", 0),
        ("6c 9d 6h Ks", "3 1", "9d 2d Ks", "6h 6c", 1),
        ("Kh 9d Jk Ks", "1 4", "2d 9d Jk", "Kh Ks", 0),
        ("Jk 9d Jk Ks", "1 3", "2d 9d Ks", "Jk Jk", 0),
        ("6c 6d 6h 6s", "3 1 4 2", "2d", "6h 6c 6s 6d", 0),
    ],
)
def test_cards_of_one_rank_go_out_together(before, named, after, discarded, new_at):
    match = play(table(before, "Ac"), "draw", f"replace {named}")
    assert row(match, 0) == after
    assert truth(match)["discards"] == ["8s", *discarded.split()]
    assert lit(match.view(1)) == {("row:0", new_at)}


@pytest.mark.parametrize(
    ("named", "shown"), [("1 3", "6c ? 9d ?"), ("1 2 3 4", "6c 6h 9d Ks")], ids=["two", "four"]
)
def test_a_failed_match_is_shown_until_a_timer_ends_and_costs_one_unseen_card(named, shown):
    match = play(table(stock="Qh 2d"), "draw", f"replace {named}")
    assert (match.waiting, views_of(match, "row:0")) == ((), [shown] * 4)
    assert refusal(match, 1, "draw") == "cabo.refusal.exposed"
    match.wait()
    assert (row(match, 0), truth(match)["discards"][-1]) == ("6c 6h 9d Ks Qh", "2d")
    assert (match.waiting, views_of(match, "row:0")) == ((1,), ["? ? ? ? ?"] * 4)
    assert match.view(0).memory.known("row:0")[4] is None
    news = [event for event in match.view(1).history if isinstance(event, Announced)]
    assert [event.facts for event in news] == [{"who": 0}]


def test_refusals_during_a_turn():
    match = table("6c 6h 9d Ks 4d", "Ac")
    assert refusal(match, 0, "replace 1") == "cabo.refusal.draw_first"
    assert refusal(match, 1, "draw") == "refusal.not_your_turn"
    play(match, "draw")
    assert refusal(match, 0, "take") == "cabo.refusal.already_drawn"
    assert refusal(match, 0, "cabo") == "cabo.refusal.too_late_to_call"
    assert refusal(match, 0, "power") == "cabo.refusal.no_power"
    assert refusal(match, 0, "spy 1.1") == "cabo.refusal.replace_or_discard"
    assert refusal(match, 0, "replace 1 2 3 4 5") == "cabo.refusal.too_many"
    assert refusal(match, 0, "replace 2 2") == "cabo.refusal.named_twice"
    for attempt in ("replace", "replace 6", "replace 0", "replace 6c", "replace Ah", "replace ²"):
        assert refusal(match, 0, attempt) == "cabo.refusal.own_slots"


# Powers.


@pytest.mark.parametrize(
    ("cards", "verb"), [("7h 8h", "peek"), ("9h Th Kc Kh", "spy"), ("Jh Qh", "trade")]
)
def test_each_card_has_its_power_which_may_be_declined(cards, verb):
    for card in cards.split():
        match = play(table(stock=card), "draw", "power")
        assert {move.verb for move in match.moves(0)} == {verb, "done"}
        assert refusal(match, 0, "replace 1") == f"cabo.refusal.only_{verb}"
        assert refusal(match, 0, f"{verb} 0.9") == f"cabo.refusal.only_{verb}"
        assert play(match, "done").waiting == (1,)


def test_red_kings_can_be_left_without_a_power():
    options = {"red_king_has_power": False}
    match = play(table(stock="Kh", options=options), "draw")
    assert refusal(match, 0, "power") == "cabo.refusal.red_king"
    assert "power" in legal(play(table(stock="Kc", options=options), "draw"), 0)


@pytest.mark.parametrize(
    ("card", "move", "zone", "sight"),
    [("7h", "peek 3", "row:0", "? ? 9d ?"), ("9h", "spy 1.3", "row:1", "? ? 3c ?")],
)
def test_a_look_is_private_and_lasts_until_done_but_its_place_is_public(card, move, zone, sight):
    match = play(table(stock=card), "draw", "power", move, "wait")
    assert views_of(match, zone) == [sight, "? ? ? ?", "? ? ? ?", "? ? ? ?"]
    assert all(lit(match.view(viewer)) == {(zone, 2)} for viewer in VIEWERS)
    assert match.view(1).memory.known(zone) == [None] * 4
    assert legal(match, 0) == {"done"}
    assert refusal(match, 0, move) == "cabo.refusal.still_looking"
    assert views_of(play(match, "done"), zone) == ["? ? ? ?"] * 4


def test_a_trade_shows_both_places_and_neither_card():
    match = play(table(stock="Qh"), "draw", "power")
    picture = frames(match, "trade 4 1.1", 1)[0]
    assert (row(match, 0), row(match, 1)) == ("6c 6h 9d Ac", "Ks 2c 3c 4c")
    assert picture.milliseconds > 0
    assert lit(picture.view) == {("row:0", 3), ("row:1", 0)}
    news = Reader("es", ["Ana", "Leo"], 1).plain(picture.events[-1].text)
    assert news == "Ana cambia su n.º 4 por tu n.º 1"
    for viewer in VIEWERS:
        memory = match.view(viewer).memory
        assert memory.known("row:0") == memory.known("row:1") == [None] * 4


def test_a_king_may_trade_only_for_the_card_it_showed():
    match = play(table(stock="Kc"), "draw", "power", "spy 1.1")
    assert legal(match, 0) == {"done", *(f"trade {n} 1.1" for n in "1234")}
    assert refusal(match, 0, "trade 4 1.2") == "cabo.refusal.trade_what_you_saw"
    assert row(play(match.copy(), "done"), 1) == ROWS[1]
    play(match, "trade 4 1.1")
    assert (row(match, 0), views_of(match, "row:0")) == ("6c 6h 9d Ac", ["? ? ? ?"] * 4)
    assert str(match.view(0).memory.known("row:0")[3]) == "Ac"
    assert match.view(1).memory.known("row:0")[3] is None


# The end of a round.


def test_a_call_locks_the_row_and_gives_the_others_one_turn_each():
    match = play(table(stock="2d 9h"), "cabo")
    assert refusal(match, 1, "cabo") == "cabo.refusal.already_called"
    assert refusal(match, 0, "draw") == "cabo.refusal.you_called"
    play(match, "draw", "power")
    assert legal(match, 1) == {"done", *(f"spy 2.{n}" for n in "1234")}
    assert refusal(match, 1, "spy 0.1") == "cabo.refusal.locked"
    play(match, "done", "draw")
    pictures = frames(match, "replace 4", None)
    assert str(pictures[0].view.zone("row", 2)) == "(5d, 5h, Td, 2d)"
    assert [panel.tag.facts["n"] for panel in scene(pictures[0].view).panels] == [34, 10, 22]
    assert (match.scores, match.waiting) == ((44, 0, 22), (0, 1, 2))
    recap = [" ".join(map(str, cards)) for cards in scene(match.view(1)).recap]
    assert recap == [*ROWS[:2], "5d 5h Td 2d"]


def test_a_power_with_no_target_is_lost():
    match = play(table("Ac", "2c", stock="Qh"), "cabo", "draw")
    assert refusal(match, 1, "power") == "cabo.refusal.no_target"


def test_an_empty_stock_is_refilled_from_under_the_top_discard():
    match = play(table(stock="", rest="discards"), "draw")
    assert truth(match)["discards"] == ["8s"]
    assert len(truth(match)["stock"]) == 54 - 12 - 2


@pytest.mark.parametrize("moves", [["draw"], ["take", "replace 1 2", "wait"]], ids=" ".join)
def test_with_no_card_to_draw_the_round_is_scored_with_no_caller(moves):
    match = play(table("Ac 2c", "3c", stock="", rest="row:1", caller=1), *moves)
    assert match.view(0).sheet[0].entry == Entry((3, 336 - 3 - 8), None)


def test_a_round_in_which_nobody_calls_ends_after_fifty_laps():
    match = table("Ac", "2c")
    for _ in range(2 * MAX_LAPS):
        assert match.rounds == 0
        play(match, "draw", "discard")
    assert (match.rounds, match.scores) == (1, (0, 2))


def test_a_call_in_the_last_lap_still_gives_the_others_their_turn():
    match = play(table(turns_played=3 * MAX_LAPS - 1), "cabo")
    assert (match.rounds, match.waiting) == (0, (1,))


def test_the_table_offers_one_primary_button_at_a_time():
    for match in walk(tapete.new("cabo", 3, seed=5), 5, steps=300):
        for seat in range(3):
            view = match.view(seat)
            offered = {offer.verb.name for offer in view.moves.alternatives()}
            buttons = [a for a in scene(view).actions if a.always or a.verb in offered]
            assert [button.style for button in buttons].count(Style.PRIMARY) == 1


# The bots.


def knowing(match, *seats):
    """Seat 0 has seen all the cards in the rows of `seats`."""
    game = match._game
    for seat in seats:
        for at in range(len(game.rows[seat])):
            game.show(game.rows[seat], at, to=0)
        game.hide(game.rows[seat])
    return match


def normal_turn(match):
    moves = []
    while match.waiting == (0,):
        moves.append(str(tapete.bot("normal", seed=0).choose(match.view(0))))
        play(match, moves[-1])
    return moves


def test_normal_takes_a_red_king_for_its_worst_card():
    match = knowing(table("3d Qh 2h 5s", ROWS[1], discards="Kh"), 0)
    assert normal_turn(match) == ["take", "replace 2"]


def test_normal_sheds_a_pair_but_keeps_a_red_king():
    assert normal_turn(knowing(table("9c 9h Td Ks", ROWS[1], discards="Qs"), 0))[1] == "replace 1 2"
    match = knowing(table("Kh 9h Td Ks", ROWS[1], discards="Qs"), 0)
    assert normal_turn(match) == ["draw", "replace 4"]


def test_normal_calls_with_a_low_row_unless_it_knows_of_a_lower():
    assert normal_turn(knowing(table("Ad 2h Jk", "Kh Kd Ah Jk"), 0)) == ["cabo"]
    assert normal_turn(knowing(table("Ad 2h Jk", "Kh Kd Ah Jk"), 0, 1))[0] == "draw"


def test_normal_trades_its_worst_card_for_a_good_one_but_not_the_other_way():
    match = knowing(table("3d Ks 2h", "9c Jk 7c", stock="Qh", discards="Js"), 0, 1)
    assert normal_turn(match) == ["draw", "power", "trade 2 1.2"]
    match = knowing(table("3d 4d 2h", "Ac", "9c 7c", stock="Qh", caller=1), 0, 1, 2)
    assert normal_turn(match) == ["draw", "discard"]


def test_normal_leaves_a_bad_card_that_its_king_showed():
    match = knowing(table("7d 8d 6h 5h", "Qc", stock="Kc", discards="Js"), 0)
    assert normal_turn(match) == ["draw", "power", "spy 1.1", "done"]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_calls_on_a_low_row_only_while_it_remembers_it(level):
    match = knowing(table("Ad Ah Kh Jk", "9c 9d Tc Td", turns_played=2), 0)
    assert str(tapete.bot(level, seed=0).choose(match.view(0))) == "cabo"
    play(match, *["draw", "discard"] * 16)
    assert str(tapete.bot(level, seed=0).choose(match.view(0))) != "cabo"


def test_normal_peeks_at_a_card_that_it_does_not_know():
    match = play(table(stock="8h", discards="Js"), "draw")
    assert normal_turn(match) == ["power", "peek 1", "done"]
