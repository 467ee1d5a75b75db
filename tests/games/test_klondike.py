import random
import re

import pytest

import tapete
from tapete.engine.cards import DECK
from tapete.engine.hosting import Hosted
from tapete.engine.wording import Reader, catalogue
from tapete.games.klondike import board as thinking
from tapete.games.klondike.layout import scene
from tapete.games.klondike.scoring import Entry
from tapete.games.klondike.stuck import is_stuck
from tapete.layout import Style
from tests.tables import arranged, legal, play, records, refusal, seen, truth, walk

RANKS = "A23456789TJQK"
SEVEN_CARDS = "2c 3c 4c 5c 6c Kd 8c"  # Only the 4♣ fits on the 5♥.


def table(*columns, stock="", waste="", home="", draw=1, rest="column:7"):
    """A position. Columns are `hidden | face up`, the stock is top first, `home` has top cards.

    The cards not named lie face down at the bottom of `rest`.
    """
    zones = {"stock": " ".join(stock.split()[::-1]), "waste": waste}
    for number, column in enumerate(columns, 1):
        hidden, _, face_up = column.rpartition("|")
        zones[f"column:{number}"] = " ".join([hidden, *(f"{card}/-1" for card in face_up.split())])
    for rank, suit in home.split():
        ranks = RANKS[: RANKS.index(rank) + 1]
        zones[f"foundation:{suit}"] = " ".join(each + suit for each in ranks)
    return arranged("klondike", 1, zones, rest=rest, options={"draw_count": draw})


def few(*columns, **others):
    """Up to six columns, and a seventh that ends in the K♣ and hides the other cards."""
    return table(*columns, *[""] * (6 - len(columns)), "Kc", **others)


def blocked(*columns, **others):
    """These columns, and then ones that end in black cards, up to seven."""
    return table(*columns, *["Qs", "Qc", "Ts", "Tc", "Ks", "Kc"][len(columns) - 1 :], **others)


def nearly_won():
    return table("Ks Qh Js", "Kh Qs Jh", "Kc Qd", "Kd", waste="Qc", home="Jc Jd Th Ts")


def waste_tops(match):
    tops = []
    while "draw" in legal(match, 0):
        tops.append(truth(play(match, "draw"))["waste"][-1])
    return " ".join(tops)


def status(match):
    return scene(match.view(0)).status.key.removeprefix("klondike.status.")


def choice(match, level="normal"):
    return str(tapete.bot(level, seed=0).choose(match.view(0)))


def moves_of(match, level="normal", count=100):
    """A bot's moves up to the first card that it turns up."""
    made, hidden = [], seen_columns(match).count("?")
    while seen_columns(match).count("?") == hidden and not match.over and len(made) < count:
        made.append(choice(match, level))
        match.play(0, made[-1])
    return made


def seen_columns(match):
    return " / ".join(seen(match, 0, f"column:{number}") for number in range(1, 8))


# The rules.


def test_the_deal_goes_row_by_row_and_the_next_card_is_drawn_first():
    match = tapete.new("klondike", deck=str(DECK))
    assert truth(match)["column:3"] == ["4c", "Tc", "2d"]
    assert [seen(match, 0, f"column:{n}") for n in (1, 2, 3, 7)] == [
        "2c",
        "? 9c",
        "? ? 2d",
        "? ? ? ? ? ? 3h",
    ]
    assert len(truth(match)["stock"]) == 24
    assert seen(play(match, "draw"), 0, "waste") == "4h"


def test_columns_go_down_in_alternating_colours_and_only_a_king_fills_a_gap():
    match = few("6h", "7s", "7d", "8s", "Qs")
    assert {move for move in legal(match, 0) if "6h" in move} == {"move 6h 2"}
    assert refusal(match, 0, "move 6h 3") == "klondike.refusal.build"
    assert refusal(match, 0, "move 6h 4") == "klondike.refusal.build"
    assert refusal(match, 0, "move Qs 6") == "klondike.refusal.kings_only"
    assert "move Kc 6" in legal(match, 0)


def test_a_run_can_be_split_but_a_covered_card_cannot_go_home():
    match = few("9s 8h 7c", "9c", home="7h")
    assert refusal(match, 0, "move 8h f") == "klondike.refusal.covered"
    play(match, "move 8h 2")
    assert seen_columns(match).startswith("9s / 9c 8h 7c /")


def test_drawing_three_reaches_every_third_card_and_the_last_on_each_pass():
    match = few("5h", stock=SEVEN_CARDS, draw=3)
    assert waste_tops(match) == "4c Kd 8c"
    assert waste_tops(play(match, "recycle")) == "4c Kd 8c"


def test_playing_a_discard_uncovers_the_one_beneath_and_shifts_the_next_pass():
    match = play(few("5h", "4d", stock=SEVEN_CARDS, draw=3), "draw")
    assert "move 3c 2" not in legal(match, 0)
    play(match, "move 4c 1")
    assert "move 3c 2" in legal(match, 0)
    assert len(truth(match)["stock"]) == 4
    waste_tops(match)
    assert waste_tops(play(match, "recycle")) == "5c 8c"


def test_a_foundation_takes_the_next_card_of_its_suit_and_gives_back_its_top():
    match = few("5h", "5d", "6h", "5c", home="4h")
    assert {move for move in legal(match, 0) if move.endswith("f")} == {"move 5h f"}
    assert refusal(match, 0, "move 5d f") == "klondike.refusal.not_due"
    assert refusal(match, 0, "move 6h f") == "klondike.refusal.not_due"
    play(match, "move 4h 4")
    assert (seen(match, 0, "column:4"), seen(match, 0, "foundation:h")) == ("5c 4h", "Ah 2h 3h")


def test_an_uncovered_card_turns_up_but_goes_home_only_when_moved():
    match = play(few("2d As | 6h", "7s"), "move 6h 2")
    assert seen(match, 0, "column:1") == seen(match, None, "column:1") == "? As"
    assert seen(match, 0, "foundation:s") == ""


def test_an_ace_goes_on_a_two_and_its_foundation_is_offered_first():
    moves = [str(move) for move in few("2h", "As", stock="9d").moves(0)]
    assert moves[:2] == ["move As f", "move As 1"]
    assert moves[-2:] == ["draw", "resign"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("move Kh 4", "king_on_a_card"),
        ("move Kh 6", "gap_to_gap"),
        ("move Qs 4", "on_an_ace"),
        ("move Qs 1", "already_there"),
        ("move 2h f", "already_there"),
        ("move Ah 2", "top_only"),
        ("move 8d 3", "top_only"),
        ("move 7s 3", "out_of_sight"),
        ("move 5s 3", "out_of_sight"),
        ("move Jd 1", "out_of_sight"),
        ("move Jk 1", "out_of_sight"),
        ("move Kh Qs 6", "one_card"),
        ("move 3", "one_card"),
        ("move As", "name_a_place"),
        ("move 9c", "no_place"),
        ("move As 8", "not_a_place"),
        ("move As f f", "not_a_place"),
        ("recycle", "draw_first"),
        ("finish", "finish_too_soon"),
    ],
)
def test_each_refusal_names_its_rule(move, reason):
    match = few("Kh Qs", "2c", "9c", "As", stock="5s", waste="7s 4d 8d 6d", home="2h", draw=3)
    assert refusal(match, 0, move) == f"klondike.refusal.{reason}"


def test_a_refusal_says_which_cards_would_do():
    with pytest.raises(tapete.IllegalMove, match="7♠ takes the 6♦ or the 6♥"):
        few("6c", "7s").play(0, "move 6c 2")
    assert refusal(few("6c"), 0, "move six 2") == "refusal.not_a_card"


def test_an_empty_stock_is_recycled_by_hand_while_there_are_discards():
    assert refusal(few(waste="5s"), 0, "draw") == "klondike.refusal.recycle_first"
    for move in ("draw", "recycle"):
        assert refusal(few(), 0, move) == "klondike.refusal.nothing_to_draw"


def test_finishing_needs_every_card_face_up_in_the_columns_and_counts_each_as_a_move():
    match = nearly_won()
    assert "finish" not in legal(match, 0)
    assert "finish" not in legal(table("Kh | Ks", home="Kc Kd Qh Qs"), 0)
    play(match, "move Qc 4")
    assert status(match) == "finish"
    frames = Hosted(match).record(lambda: match.play(0, "finish"), [0]).frames[0]
    assert [scene(frame.view).centre[0].pieces[-1].title.facts["n"] for frame in frames] == [
        42,
        44,
        48,
        52,
    ]
    assert (match.winners, match.scores) == ([0], (52,))
    assert match.view(0).sheet[0].entry == Entry(won=True, cards_home=52, moves=11)


def test_resigning_loses_and_scores_the_cards_that_are_home():
    match = play(few("As", stock="9d", home="3h"), "draw", "wait", "move As f", "resign", "wait")
    assert (match.over, match.winners, match.scores) == (True, [], (4,))
    assert match.view(0).sheet[0].entry == Entry(won=False, cards_home=4, moves=2)
    assert match.view(0).now == 250
    assert Reader("es", ["Ana"], 0).plain(scene(match.view(0)).result) == (
        "Subiste 4 de las 52 cartas"
    )


# Who sees what.


@pytest.mark.parametrize(("draw", "shown"), [(1, "? 3c"), (3, "? ? ? 5c 6c Kd")])
def test_only_the_last_draw_is_in_view_but_all_are_remembered(draw, shown):
    match = play(few(stock=SEVEN_CARDS, draw=draw), "draw", "draw")
    assert seen(match, 0, "waste") == seen(match, None, "waste") == shown
    waste_tops(match)
    play(match, "recycle")
    assert seen(match, 0, "stock") == "? ? ? ? ? ? ?"
    assert " ".join(map(str, match.view(0).memory.known("stock")[::-1])) == SEVEN_CARDS


@pytest.mark.parametrize("seat", [0, None])
def test_face_down_cards_stay_secret_even_after_resigning(seat):
    match = tapete.new("klondike", seed=1)
    face_up = {truth(match)[f"column:{number}"][-1] for number in range(1, 8)}
    view = play(match, "resign").view(seat)
    told = f"{view.to_dict()} {view.history} {scene(view)}"
    assert set(re.findall(r"\b[2-9TJQKA][cdhs]\b", told)) == face_up


# Undo.


@pytest.mark.parametrize("draw", [1, 3])
def test_undo_retraces_a_whole_game_across_a_save(draw):
    match, views = tapete.new("klondike", seed=2, options={"draw_count": draw}), []
    while not match.over:
        views.append(match.view(0).to_dict())
        match.play(0, choice(match, "easy"))
    assert not match.view(0).assisted
    match = tapete.loads(match.dumps())
    for earlier in reversed(views):
        match.undo()
        assert match.view(0).to_dict() == earlier
    with pytest.raises(tapete.IllegalMove, match="no move to take back"):
        match.undo()


def test_undone_cards_are_hidden_again_but_remembered_and_the_game_is_assisted():
    match = play(few("2d As | 6h", "7s", stock="9d 4c"), "move 6h 2", "draw")
    match.undo()
    match.undo()
    for each in (match, tapete.loads(match.dumps())):
        view = each.view(0)
        assert (seen(each, 0, "column:1"), seen(each, 0, "stock")) == ("? ? 6h", "? ?")
        assert str(view.memory.known("column:1")) == "[None, As, 6h]"
        assert str(view.memory.known("stock")) == "[None, 9d]"
        assert truth(view.sample(5))["column:1"][1] == "As"
        assert view.assisted
        assert scene(view).subtitle.key == "klondike.subtitle_assisted"


def test_a_win_says_whether_it_was_assisted():
    match = play(nearly_won(), "move Qc f", "finish")
    assert scene(match.view(0)).result.key == "klondike.result.won"
    match.undo()
    assert (match.over, match.scores) == (False, (0,))
    assert scene(play(match, "finish").view(0)).result.key == "klondike.result.won_assisted"


# Solved deals.


def dealt_as(record):
    columns = [column.split() for column in record["tableau"]]
    rows = [column[row] for row in range(7) for column in columns[row:]]
    deck = " ".join([*rows, record["stock"]])
    return tapete.new("klondike", deck=deck, options={"draw_count": record["draw"]})


def replay(match, solution):
    for code in solution.split():
        if code.startswith("DR"):
            play(match, *["draw"] * int(code[2:]))
        elif code == "NEW":
            play(match, "recycle")
        elif not code.startswith("F"):
            source, target = code[:2].lower()
            pile = "column" if source.isdigit() else "foundation"
            cards = truth(match)["waste" if source == "w" else f"{pile}:{source}"]
            play(match, f"move {cards[-int(code[3:] or 1)]} {target if target.isdigit() else 'f'}")
        yield match


def test_solved_deals_replay_to_a_win_and_are_never_called_stuck(outside_data, amount):
    deals = records(outside_data / "klondike" / "solver-deals.jsonl")
    solved = [record for record in deals if record["solvable"]]
    assert len(solved) == 121
    for index, record in enumerate(solved):
        match = dealt_as(record)
        for _ in replay(match, record["moves"]):
            if index < amount(15, 121):
                assert not is_stuck(thinking.board_of(match.view(0)))
        assert (match.winners, match.scores) == ([0], (52,))


# The table.


def test_the_stock_is_tapped_cards_move_by_gesture_and_resigning_asks_first():
    shown = scene(play(tapete.new("klondike", seed=1, options={"draw_count": 3}), "draw").view(0))
    foundations, columns, (waste, stock) = (line.pieces for line in shown.centre)
    assert [pile.word for pile in (*foundations[:4], *columns)] == list("ffff1234567")
    assert len([spot for spot in waste.spots if spot.card]) == 3
    assert stock.tap == ("draw", "recycle")
    assert {action.verb: (action.style, bool(action.confirm)) for action in shown.actions} == {
        "move": (Style.GESTURE, False),
        "resign": (Style.PLAIN, True),
        "finish": (Style.PRIMARY, False),
    }


@pytest.mark.parametrize("language", ["es", "en"])
def test_status_lines_fit_a_phone(language):
    lines = [text for key, text in catalogue(language, "klondike").items() if ".status." in key]
    assert max(len(line.replace("**", "")) for line in lines) <= 38


def test_the_stuck_warning_waits_until_the_whole_stock_has_been_seen():
    match = blocked("8s", stock="5h 4d")
    assert status(play(match, "draw")) == "draw"
    assert status(play(match, "draw")) == "stuck"
    assert status(play(match, "recycle")) == "stuck"
    assert legal(match, 0) == {"draw", "resign"}


def test_a_card_that_would_fit_helps_only_if_drawing_can_reach_it():
    assert status(blocked("8s", waste="5h 7d 4d")) == "recycle"
    assert status(blocked("8s", waste="5h 7d 4d", draw=3)) == "stuck"


def test_shuffling_a_card_between_twins_is_no_way_forward_unless_it_frees_one():
    assert status(blocked("8s 7h", "8c")) == "stuck"
    assert status(blocked("8s 7h", "8c", home="7s")) == "move"


def test_taking_a_card_back_is_a_way_forward_only_if_something_can_go_on_it():
    assert status(blocked("8s", waste="6c", home="7h")) == "move_or_recycle"
    assert status(blocked("8s", waste="6d", home="7h")) == "stuck"


def test_a_search_that_is_cut_short_gives_no_warning():
    board = thinking.board_of(blocked("8s 7h", "8c").view(0))
    assert is_stuck(board)
    assert not is_stuck(board, boards_tried=0)


@pytest.mark.parametrize("draw", [1, 3])
def test_no_play_gets_anywhere_from_a_position_called_stuck(draw, amount):
    warned, luck = 0, random.Random(0)
    for seed in range(amount(6, 24)):
        match = tapete.new("klondike", seed=seed, options={"draw_count": draw})
        while not match.over and status(match) != "stuck":
            match.play(0, choice(match, "easy"))
        if match.over:
            continue
        warned += 1
        at_first = progress(match)
        for _ in range(150):
            if moves := match.moves(0)[:-1]:
                match.play(0, luck.choice(moves))
            assert all(now <= then for now, then in zip(progress(match), at_first, strict=True))
    assert warned


def progress(match):
    zones = truth(match)
    home = [len(zones[f"foundation:{suit}"]) for suit in "cdhs"]
    return [*home, -seen_columns(match).count("?"), -len(zones["stock"] + zones["waste"])]


@pytest.mark.parametrize("draw", [1, 3])
def test_thinking_ahead_finds_the_same_moves_as_the_rules(draw, amount):
    for seed in range(amount(12, 30)):
        for match in walk(tapete.new("klondike", seed=seed, options={"draw_count": draw}), seed):
            view = match.view(0)
            board = thinking.board_of(view)
            words = {at: str(at + 1) for at in range(7)} | {thinking.HOME: "f"}
            found = {
                f"move {step.card} {words[step.target]}"
                for step in thinking.steps(board)
                if step.source != thinking.TALON or step.at == board.drawn - 1
            }
            gaps = [word for word in "1234567" if not view.zone("column", word)]
            offered = {str(m) for m in view.moves if m.words and m.words[0] not in gaps[1:]}
            assert match.over or found == offered


# The bots.


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_send_aces_home_finish_and_resign_only_after_a_whole_pass(level):
    assert choice(blocked("2h", waste="As"), level) == "move As f"
    assert choice(play(nearly_won(), "move Qc 4"), level) == "finish"
    assert moves_of(blocked("8s 7h", "8c", stock="5h 4d"), level) == ["draw", "draw", "resign"]


def test_normal_digs_into_the_column_that_hides_most():
    assert choice(blocked("2c | 7h", "3c 4c 5c | 7d", "8s")) == "move 7d 3"


def test_normal_builds_from_the_stock_to_turn_up_a_card_and_skips_what_does_not_help():
    match = blocked("2c | 6s", "8s", waste="7d Jh")
    assert moves_of(match) == ["recycle", "draw", "move 7d 2", "move 6s 2"]


def test_normal_keeps_down_a_card_that_another_needs():
    assert choice(blocked("5h", "2c | 4s", home="4h")) == "move 4s 1"


def test_normal_takes_a_card_back_or_splits_a_run_to_turn_one_up():
    assert moves_of(blocked("2c | 6s", "8s", home="7h")) == ["move 7h 2", "move 6s 2"]
    assert moves_of(blocked("2c | 8s 7h", "8c", home="7s")) == ["move 7h 2", "move 8s f"]


def test_normal_clears_a_column_for_a_king_that_hides_cards():
    match = table("6h", "7s", "Qs", "Qc", "Ts", "Tc", "Kc")
    assert moves_of(match) == ["move 6h 2", "move Kc 1"]


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_never_return_to_a_position_without_having_learnt_something(level, draw, amount):
    for seed in range(amount(4, 16)):
        match, met = tapete.new("klondike", seed=seed, options={"draw_count": draw}), set()
        while not match.over:
            position = thinking.board_of(match.view(0))
            assert position not in met
            met.add(position)
            match.play(0, choice(match, level))
