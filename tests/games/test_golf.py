import pytest

import tapete
from tapete.engine.cards import Card
from tapete.games.golf import scoring
from tapete.games.golf.grid import points_in_view
from tapete.games.golf.layout import scene
from tapete.games.golf.rules import MAX_LAPS, Phase
from tapete.games.golf.scoring import Entry, Options
from tests.tables import arranged, legal, play, points, refusal, seen, truth

# A card in brackets is face down. Each grid is its top row and then its bottom row.
OTHERS = ["9c 8c (3c) (4c) (5c) (6c)", "9d 8d (3d) (4d) (5d) (6d)", "9s 8s (3s) (4s) (5s) (6s)"]
NEARLY_CLOSED = "7h Kh 2h 7s 5h (Ah)"


def laid(grid):
    return " ".join(card[1:-1] if "(" in card else f"{card}/-1" for card in grid.split())


def in_play(*grids, stock="Qh", discards="Jh", rest="stock", options=None, **variables):
    """Seat 0 is to draw. The last card of `stock` is its top."""
    zones = {f"grid:{seat}": laid(grid) for seat, grid in enumerate(grids)}
    zones |= {"stock": stock, "discards": discards}
    variables = {"phase": Phase.STARTING, "waiting": (0,), "turn": 0} | variables
    return arranged("golf", len(grids), zones, rest=rest, options=options, **variables)


@pytest.mark.parametrize(
    ("grid", "options", "worth"),
    [
        ("7c Kc 2c 7d 5d Ad", {}, 4),
        ("Jc Tc Qc Qd Jd Td", {}, 60),
        ("2c Jk 9c 2d Jk 3d", {}, 12),
        ("2c 2d Kc Jk Jk Kd", {}, -8),
        ("5c 5d 5h Ac 3c 4c", {}, 23),
        ("5c 5d Kc 5h 5s Ad", {}, 1),
        ("2c 2d Kc Jk Jk Kd", {"joker_value": -5, "two_value": 2}, -6),
    ],
)
def test_what_a_grid_is_worth(grid, options, worth):
    assert points_in_view([Card.parse(name) for name in grid.split()], Options(**options)) == worth


@pytest.mark.parametrize(
    ("sums", "closer", "penalty", "recorded"),
    [
        ((8, 8), 0, True, [18, 8]),
        ((7, 8), 0, True, [7, 8]),
        ((-3, 9), 1, True, [-3, 19]),
        ((8, 8), None, True, [8, 8]),
        ((9, 8), 0, False, [9, 8]),
    ],
)
def test_the_closer_must_be_strictly_lowest(sums, closer, penalty, recorded):
    items = scoring.score(Entry(sums, closer), Options(closer_penalty=penalty))
    assert points(items, 2) == recorded


def test_the_lowest_total_wins_after_the_last_hole_and_a_tie_is_shared():
    assert scoring.winners((5, -2, -2), 8, Options()) == []
    assert scoring.winners((5, -2, -2), 9, Options()) == [1, 2]
    assert scoring.winners((5, 6), 3, Options(holes=3)) == [0]


@pytest.mark.parametrize(("jokers", "left"), [(True, 17), (False, 15)])
def test_six_players_leave_a_stock(jokers, left):
    zones = truth(tapete.new("golf", 6, seed=1, options={"use_jokers": jokers}))
    assert (len(zones["stock"]), len(zones["discards"])) == (left, 1)
    assert sum(cards.count("Jk") for cards in zones.values()) == 2 * jokers


def test_the_opening_flips_are_secret_until_everyone_has_chosen():
    match = tapete.new("golf", 3, seed=1, dealer=1)
    other = match.copy()
    assert len(match.moves(0)) == 15
    assert refusal(match, 0, "draw") == "golf.refusal.open_first"
    assert refusal(match, 0, "open 2 2") == refusal(match, 0, "open 2") == "golf.refusal.open_two"
    assert refusal(match, 0, "open 1 7") == "golf.refusal.no_such_place"
    match.play(0, "open 3 6")
    other.play(0, "open 1 5")
    assert refusal(match, 0, "open 1 2") == "golf.refusal.others_opening"
    assert seen(match, 0, "grid:0") == "? ? ? ? ? ?"
    for seat in (1, 2, None):
        one, two = match.view(seat), other.view(seat)
        assert (one.to_dict(), one.history, scene(one)) == (two.to_dict(), two.history, scene(two))
    play(match, "open 1 2", "open 4 5")
    cards = truth(match)["grid:0"]
    for seat in (0, 1, None):
        assert seen(match, seat, "grid:0") == f"? ? {cards[2]} ? ? {cards[5]}"
    assert match.waiting == (2,)
    assert refusal(match, 2, "open 1 2") == "golf.refusal.open_once"


def test_a_card_from_the_stock_is_private_until_it_is_placed():
    match = in_play(*OTHERS[:2])
    assert refusal(match, 0, "flip 3") == "golf.refusal.draw_first"
    play(match, "draw")
    assert [seen(match, seat, "hand:0") for seat in (0, 1, None)] == ["Qh", "?", "?"]
    assert "Qh" not in str(match.view(1).history)
    assert refusal(match, 0, "take") == "golf.refusal.already_drawn"
    assert refusal(match, 0, "replace 1 2") == "golf.refusal.one_place"
    assert refusal(match, 0, "replace 9c") == "golf.refusal.no_such_place"
    play(match, "replace 5")
    assert seen(match, 1, "grid:0") == seen(match, 0, "grid:0") == "9c 8c ? ? Qh ?"
    assert seen(match, 1, "discards") == "? 5c"


def test_the_discard_is_taken_in_the_open_and_must_enter_the_grid():
    match = play(in_play(*OTHERS[:2]), "take")
    assert seen(match, None, "hand:0") == "Jh"
    assert legal(match, 0) == {f"replace {n}" for n in range(1, 7)}
    assert refusal(match, 0, "discard") == "golf.refusal.must_replace"
    assert refusal(match, 0, "flip 3") == "golf.refusal.must_replace"
    assert seen(play(match, "replace 1"), 1, "grid:0") == "Jh 8c ? ? ? ?"


@pytest.mark.parametrize(
    ("move", "grid"), [("discard", "9c 8c ? ? ? ?"), ("flip 4", "9c 8c ? 4c ? ?")]
)
def test_after_discarding_a_flip_is_optional(move, grid):
    match = play(in_play(*OTHERS[:2]), "draw")
    assert refusal(match, 0, "flip 1") == "golf.refusal.face_up"
    play(match, move)
    assert (seen(match, 1, "grid:0"), seen(match, 1, "discards")) == (grid, "? Qh")
    assert match.waiting == (1,)


@pytest.mark.parametrize(("closing", "worth"), [("flip 6", 4), ("replace 6", 13)])
def test_after_a_close_everyone_else_has_one_turn(closing, worth):
    match = in_play(OTHERS[0], NEARLY_CLOSED, *OTHERS[1:], waiting=(1,), turn=1)
    play(match, "draw", closing)
    assert refusal(match, 1, "draw") == "golf.refusal.you_closed"
    for seat in (2, 3, 0):
        assert (match.waiting, match.rounds) == ((seat,), 0)
        play(match, "draw", "discard")
    assert match.scores == (35, worth, 35, 35)
    assert " ".join(map(str, scene(match.view(0)).recap[0])) == "9c 4c 8c 5c 3c 6c"


def test_only_the_first_closer_counts():
    match = in_play(NEARLY_CLOSED, "9c 8c 3c 4c 5c (6c)", options={"closer_penalty": True})
    play(match, "draw", "flip 6", "draw", "flip 6")
    assert (match.rounds, match.scores) == (1, (4, 35))


def test_an_empty_stock_is_made_again_from_all_but_the_top_discard():
    match = play(in_play(*OTHERS[:2], stock="", rest="discards"), "draw")
    assert truth(match)["discards"] == ["Jh"]
    assert len(truth(match)["stock"]) == 54 - 12 - 2


def test_a_hole_that_nobody_closes_is_scored_after_fifty_laps():
    match = in_play(*OTHERS[:2], options={"closer_penalty": True})
    play(match, *["draw", "discard"] * (2 * MAX_LAPS - 1))
    assert match.rounds == 0
    play(match, "draw", "discard")
    assert match.view(0).sheet[0].entry == Entry((35, 35), None)
    assert match.scores == (35, 35)


def test_your_grid_is_numbered_in_place():
    [grid] = scene(in_play(NEARLY_CLOSED, OTHERS[0]).view(0)).own
    assert [f"{spot.word}:{spot.card}" for spot in grid.spots] == [
        *("1:7h", "2:Kh", "3:2h", "4:7s", "5:5h", "6:None")
    ]


# The bots.


def turn(match):
    moves, bot = [], tapete.bot("normal", seed=0)
    for _ in range(2):
        moves.append(str(bot.choose(match.view(0))))
        match.play(0, moves[-1])
    return moves


def test_the_bot_takes_a_high_card_that_cancels_a_column():
    assert turn(in_play("Js 3h (7h) (7s) (Ah) (Kh)", OTHERS[0])) == ["take", "replace 4"]


def test_the_bot_breaks_no_pair_and_pairs_no_twos():
    match = in_play("Qs 2h 6h Qd (7s) (Ah)", OTHERS[0], discards="2s")
    assert turn(match) in (["take", "replace 3"], ["take", "replace 6"])


def test_the_bot_plays_to_the_value_of_a_joker():
    grid = "5h 3h (7h) (7s) (Ah) (Kh)"
    assert turn(in_play(grid, OTHERS[0], discards="Jk"))[0] == "take"
    assert turn(in_play(grid, OTHERS[0], discards="Jk", options={"joker_value": 10}))[0] == "draw"


def test_the_bot_closes_when_well_ahead_but_not_into_the_penalty():
    assert turn(in_play(NEARLY_CLOSED, OTHERS[0])) == ["draw", "flip 6"]
    match = in_play(NEARLY_CLOSED, "2c 2d Kc Jk Jk (Kd)", options={"closer_penalty": True})
    assert turn(match) == ["draw", "discard"]
