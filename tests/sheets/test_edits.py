"""What can be done to a sheet, whatever its game."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapete.engine.errors import Refusal
from tapete.sheets.edits import new_sheet
from tapete.sheets.journal import STEPS_KEPT, changed
from tapete.sheets.model import MOST_FACTS
from tests.sheets.pencil import Pencil, change, of_each

MADE = of_each(bid=[3, 3, 3, 3], tricks=[4, 3, 3, 3])  # 61 to 60


def why(action, *arguments, **details):
    with pytest.raises(Refusal) as refused:
        action(*arguments, **details)
    return refused.value.reason.key.rpartition(".")[2]


def golf(*sums):
    return of_each(sum=sums)


def test_a_blank_is_not_a_zero_but_the_last_count_follows_from_the_others():
    pencil = Pencil("spades").write(of_each(bid=[3, None, 3, 3], tricks=[4, 3, 3]))
    assert pencil.fold.draft.blank == [("bid", 1)]
    assert why(pencil.do, "save", row="1") == "blank"
    pencil.round({"bid.1": 0})
    assert pencil.sheet.rows[0].facts["tricks.3"] == 3
    assert pencil.totals[:2] == [61, -100 + 30 + 3]


def test_once_a_count_is_used_up_the_rest_are_zero():
    pencil = Pencil("spades").round(of_each(bid=[7, 1, 6, 1], tricks=[7, None, 6]))
    assert pencil.totals[:2] == [130, -20]


@pytest.mark.parametrize("fact", [-1, True, "three", [3]])
def test_an_answer_of_the_wrong_kind_is_a_blank(fact):
    assert Pencil("spades").write(MADE | {"bid.0": fact}).fold.draft.blank == [("bid", 0)]


def test_an_impossible_round_is_flagged_and_still_counts():
    pencil = Pencil("spades").round(MADE | {"tricks.0": 5})
    assert [flaw.facts for flaw in pencil.fold.lines[0].reading.flaws] == [{"n": 14, "total": 13}]
    assert pencil.totals[:2] == [62, 60]


def test_a_correction_can_end_the_match_earlier_and_later_rounds_then_wait():
    pencil = Pencil("spades", target_score=200).round(MADE).round(MADE).round(MADE)
    pencil.write(of_each(bid=[0, 3, 7, 3], tricks=[0, 3, 7, 3]), row="1")
    fold = pencil.fold
    assert (fold.winners, pencil.totals[:2], fold.draft) == ([0, 2], [231, 120], None)
    assert fold.lines[2].ignored.key == "sheet.ignored.after_the_end"
    assert pencil.do("options", options={"target_score": 500}).totals[:2] == [292, 180]


def test_an_adjustment_goes_to_both_partners_and_can_decide_the_match():
    pencil = Pencil("spades", target_score=61).round(MADE)
    assert pencil.fold.winners == [0, 2]
    pencil.do("adjust", player=2, points=-10, note=" Miró  las cartas")
    assert (pencil.totals, pencil.fold.winners) == ([51, 60, 51, 60], [])
    row = pencil.sheet.rows[-1]
    assert row.note == "Miró las cartas"
    assert pencil.do("adjust", row=row.id, player=1, points=5).fold.winners == [1, 3]


def test_the_deal_moves_left_from_whoever_the_table_says_dealt():
    pencil = Pencil("spades").round(MADE)
    assert pencil.fold.draft.scorer.dealer == 1
    assert pencil.round(MADE | {"dealer": 3}).fold.draft.scorer.dealer == 0


def test_another_match_starts_the_totals_again_and_keeps_the_rows():
    pencil = Pencil("spades", target_score=61).round(MADE).do("again").do("again")
    fold = pencil.fold
    assert (pencil.totals, fold.over, fold.this_match) == ([0] * 4, False, [])
    assert [line.winners for line in fold.lines] == [[], [0, 2]]


def test_people_join_and_leave_where_the_game_allows():
    assert why(Pencil("spades").do, "leave", player=0) == "closed_table"
    pencil = Pencil("golf", 2).round(golf(5, 9))
    assert why(pencil.do, "leave", player=0) == "players"
    pencil.do("join", name="Sol", after=0, points=9)
    assert pencil.fold.seated == [0, 2, 1]
    pencil.round(golf(1, 2, 3)).do("leave", player=0).round(golf(None, 10, 20))
    assert pencil.fold.totals == {0: 6, 1: 21, 2: 32}
    assert pencil.do("options", options={"holes": 3}).fold.winners == [1]
    pencil.do("options", options={"holes": 9}).do("join", name="marta", after=1)
    assert (pencil.fold.seated, pencil.fold.totals[0]) == ([0, 2, 1], 6)


def test_a_hand_that_is_being_tapped_is_not_upset_by_a_rebuy_or_by_answers_typed_before():
    pencil = Pencil("holdem", 3)
    typed = {pencil.fold.draft.key(pencil.fold.draft.blank[0]): 7}
    pencil.write(typed).do("tap", row="1", word=pencil.fold.draft.aid.keys[0].keys[0].word, after=0)
    assert pencil.sheet.draft.facts == {}
    assert why(pencil.do, "adjust", player=0, points=100) == "in_mid_round"


def test_a_winner_who_goes_home_has_still_won():
    pencil = Pencil("golf", 3, holes=1).round(golf(1, 2, 3)).do("leave", player=0)
    assert pencil.fold.winners == [0]


def test_removing_a_departure_flags_the_rounds_that_now_lack_that_player():
    pencil = Pencil("golf", 3).do("leave", player=0).round(golf(None, 1, 2))
    pencil.do("remove", row=pencil.sheet.rows[0].id)
    assert pencil.fold.lines[0].ignored.key == "sheet.ignored.blank"
    assert pencil.write(golf(4), row="1").totals == [4, 1, 2]


def test_two_people_who_write_at_once_lose_nothing():
    pencil = Pencil("spades")
    pencil.do("write", row="1", facts=of_each(bid=[3, 3], tricks=[4, 3, 3]))
    pencil.do("write", row="1", facts=of_each(bid=[3, 2, 3, 3]))
    pencil.do("save", row="1").do("save", row="1")
    (row,) = pencil.sheet.rows
    assert (row.facts, row.disputed) == (MADE | {"bid.1": 2}, {"bid.1": 3})
    assert pencil.write({}, row="1").sheet.rows[0].disputed == {}


def test_a_change_that_is_sent_twice_is_made_once():
    pencil, penalty = Pencil("spades"), change("adjust", player=0, points=-5)
    once = changed(pencil.journal, penalty, 0)
    assert changed(once, penalty, 0) is once
    once.edit_ids = []
    assert changed(once, penalty, 0).sheet == once.sheet


def test_edits_cannot_add_up_to_a_sheet_that_could_not_be_read_back():
    junk = {f"junk{at}": 1 for at in range(MOST_FACTS - 7)}
    pencil = Pencil("spades").write(junk | of_each(bid=[3, 3, 3, 3], tricks=[4, 3, 3]))
    assert why(pencil.do, "save", row="1") == "full"


def test_two_people_who_press_undo_take_back_one_thing():
    pencil = Pencil("spades").round(MADE)
    seen = pencil.journal.done[-1].id
    pencil.do("undo", step=seen)
    assert why(pencil.do, "undo", step=seen) == "stale"
    assert pencil.sheet.draft.facts == MADE


def test_the_clock_runs_pauses_and_is_not_undone():
    pencil = Pencil("spades").round(MADE).do("time", action="start")
    pencil.now_ms = 5000
    pencil.do("time", action="pause").undo()
    pencil.now_ms = 9000
    assert pencil.fold.elapsed_ms == 5000


@pytest.mark.parametrize(
    ("game", "names", "options", "key"),
    [
        ("klondike", ["Ana"], {}, "no_sheet"),
        ("spades", ["Ana", "Leo"], {}, "players"),
        ("golf", ["Ana", "ANA"], {}, "name_taken"),
        ("golf", ["Ana", "\u202e"], {}, "odd_name"),
        ("oh_hell", list("ABCDEFG"), {"max_cards": 18}, "too_many_cards"),
    ],
)
def test_a_sheet_that_cannot_work_is_refused_with_the_cause(game, names, options, key):
    assert why(new_sheet, game, names, options) == key


players, rows = st.integers(0, 4), st.sampled_from("1234")
EDITS = st.one_of(
    st.builds(lambda sums: ("round", golf(*sums)), st.lists(st.integers(-9, 30), min_size=6)),
    st.builds(lambda row, n: ("write", {"row": row, "facts": {"sum.1": n}}), rows, players),
    st.builds(lambda row: ("remove", {"row": row}), rows),
    st.builds(lambda player: ("adjust", {"player": player, "points": 7}), players),
    st.builds(lambda name: ("join", {"name": name, "after": 0}), st.sampled_from(["Sol", "Leo"])),
    st.builds(lambda player: ("leave", {"player": player}), players),
    st.builds(lambda holes: ("options", {"options": {"holes": holes}}), st.integers(1, 4)),
    st.just(("again", {})),
)


@given(st.lists(EDITS, max_size=STEPS_KEPT // 3))
def test_any_changes_can_be_undone_and_redone_one_by_one(edits):
    pencil = Pencil("golf", 3)
    sheets = {0: pencil.sheet}
    for does, details in edits:
        row = pencil.sheet.draft.id
        steps = [("write", {"row": row, "facts": details}), ("save", {"row": row})]
        for step, given_details in steps if does == "round" else [(does, details)]:
            with suppress(Refusal):
                pencil.do(step, **given_details)
            assert sheets.setdefault(len(pencil.journal.done), pencil.sheet) == pencil.sheet
    for depth in reversed(range(len(sheets) - 1)):
        assert pencil.undo().sheet == sheets[depth]
    for depth in range(1, len(sheets)):
        assert pencil.redo().sheet == sheets[depth]
