"""Each game's own score sheet: what it says comes next, what it flags, and corrections."""

import pytest

from tapete.engine.wording import LANGUAGES, Reader
from tapete.forms import NOBODY
from tapete.games.golf.scoring import Options as GolfOptions
from tapete.games.golf.sheet import possible_sums
from tests.sheets.pencil import Pencil, of_each

READER = Reader("en", "ABCDEFGH")


def coming(pencil):
    return [READER.plain(line) for line in pencil.fold.scorer().coming()]


def notes(pencil):
    scorer = pencil.fold.scorer()
    return [READER.plain(scorer.note(side)) for side in scorer.sides()]


def distance(pencil):
    return READER.plain(pencil.fold.scorer().distance().text)


def asked(pencil):
    return [question.name for question in pencil.fold.draft.questions]


def knock(knocker, deadwood, rivals):
    return {"knocker": knocker, "knocked_with": deadwood, "defended_with": rivals}


def casino(aces, sweeps=(), spades=0):
    cards = {"most_cards": NOBODY, "most_spades": spades, "ten": 0, "two": 1}
    return of_each(aces=aces, sweeps=sweeps) | cards


def sums(*held, **others):
    return of_each(sum=held) | others


# Corrections.


def test_correcting_round_two_in_round_seven_recounts_the_bags_and_can_be_undone():
    pencil = Pencil("spades", target_score=1000)
    for _ in range(6):
        pencil.round(of_each(bid=[2, 3, 3, 3], tricks=[4, 3, 3, 3]))
    pencil.write({"bid.0": 5})
    # Six contracts of 50, twelve bags, and 100 off for the first ten.
    assert (pencil.totals, notes(pencil)) == ([212, 360, 212, 360], ["2 bags", "0 bags"])
    pencil.write({"bid.0": 4}, row="2")
    assert (pencil.totals, notes(pencil)) == ([230, 360, 230, 360], ["0 bags", "0 bags"])
    pencil.write({"bid.0": 4}, row="3")
    assert (pencil.totals, notes(pencil)) == ([348, 360, 348, 360], ["8 bags", "0 bags"])
    assert pencil.undo().undo().totals == [212, 360, 212, 360]
    assert pencil.sheet.draft.facts == {"bid.0": 5}


def test_correcting_round_two_moves_cabos_halvings_and_its_winner_and_can_be_undone():
    pencil = Pencil("cabo", 2)
    for held in (20, 20, 10, 25, 25, 20):
        pencil.round(sums(held, 3, caller=1))
    assert [line.totals[0] for line in pencil.fold.lines] == [20, 40, 25, 25, 25, 45]
    pencil.write({"sum.0": 21}, row="2")
    fold = pencil.fold
    assert [line.totals[0] for line in fold.lines] == [20, 41, 51, 76, 101, 101]
    assert (fold.winners, fold.lines[5].ignored.key) == ([1], "sheet.ignored.after_the_end")
    assert (pencil.undo().totals, pencil.fold.over) == ([45, 0], False)


def test_correcting_gin_takes_back_the_bonuses_of_the_end():
    pencil = Pencil("gin_rummy", 2)
    for _ in range(4):
        pencil.round(knock(0, 4, 30))
    assert (pencil.totals, pencil.fold.winners) == ([608, 0], [0])
    pencil.write({"defended_with": 4}, row="2")
    assert (pencil.totals, pencil.fold.over) == ([78, 25], False)
    assert notes(pencil) == ["3 hands won", "1 hand won"]


# Impossible rounds, each beside the nearest one that is possible.


@pytest.mark.parametrize(
    ("game", "players", "options", "possible", "change", "cause"),
    [
        (
            "spades",
            4,
            {},
            of_each(bid=[13, 1, 1, 1], tricks=[13, 0, 0, 0]),
            {"bid.0": 14},
            "A cannot bid more than 13",
        ),
        (
            "spades",
            4,
            {},
            of_each(bid=[3] * 4, tricks=[4, 3, 3, 3]),
            {"tricks.0": 3},
            "add up to 12",
        ),
        (
            "oh_hell",
            3,
            {},
            of_each(bid=[1, 1, 0], tricks=[1, 0, 0]),
            {"bid.0": 0},
            "A deals and may not bid 0",
        ),
        (
            "oh_hell",
            3,
            {"dealer_hook": False},
            of_each(bid=[0, 1, 0], tricks=[1, 0, 0]),
            {"bid.1": 2},
            "B cannot bid more than 1 trick.",
        ),
        (
            "oh_hell",
            3,
            {},
            of_each(bid=[0, 0, 0], tricks=[1, 0, 0]),
            {"tricks.1": 1},
            "add up to 2",
        ),
        (
            "hearts",
            4,
            {},
            of_each(hearts=[4, 4, 4, 1]) | {"queen": 0},
            {"hearts.3": 0},
            "add up to 12, and must be 13",
        ),
        (
            "hearts",
            3,
            {"moon_choice": True},
            {"hearts.0": 13, "queen": 0, "subtracts": True},
            {"queen": 1},
            "Nobody shot the moon",
        ),
        ("gin_rummy", 2, {}, knock(1, 10, 0), {"knocked_with": 11}, "B cannot knock with 11"),
        ("gin_rummy", 2, {}, knock(1, 0, 98), {"defended_with": 99}, "more than 98"),
        ("crazy_eights", 2, {}, of_each(held=[[], ["A"]]), {"held.0": ["K"]}, "Everyone has cards"),
        ("crazy_eights", 2, {}, of_each(held=[[], ["A"]]), {"held.1": []}, "A and B have no cards"),
        (
            "crazy_eights",
            3,
            {},
            of_each(held=[[], ["8"] * 3, ["8"]]),
            {"held.2": ["8", "8"]},
            "“8” appears 5 times",
        ),
        (
            "crazy_eights",
            2,
            {"uno_mode": True},
            of_each(held=[[], ["Jk"] * 2]),
            {"held.1": ["Jk"] * 3},
            "only 2",
        ),
        ("crazy_eights", 2, {}, sums(0, 507, by_sum=True), {"sum.1": 508}, "worth 508"),
        ("golf", 2, {}, sums(-10, 60), {"sum.0": -11}, "A's cards cannot add up to -11"),
        ("golf", 2, {}, sums(-10, 60), {"sum.1": 61}, "between -10 and 60"),
        ("cabo", 2, {}, sums(-1, -1, caller=0), {"sum.0": -2}, "cannot go below -2"),
        ("cabo", 4, {}, sums(-2, 0, 0, 1, caller=0), {"sum.3": 0}, "there are only 4"),
        ("cabo", 2, {}, sums(30, 40, caller=0), {"sum.1": 400}, "no more than 338"),
        ("euchre", 4, {}, {"maker": 1, "tricks": 5}, {"tricks": 6}, "only 5 tricks"),
        ("casino", 2, {}, casino([1, 3]), {"aces.1": 2}, "aces add up to 3"),
        ("casino", 2, {}, casino([1, 3]), {"most_spades": NOBODY}, "cannot tie for spades"),
        ("casino", 3, {}, casino([1, 3], [24], NOBODY), {"sweeps.1": 1}, "no more than 24"),
        ("flip7", 2, {}, sums(57, 0), {"sum.0": 58}, "A cannot have 58 without making seven"),
        ("flip7", 2, {}, sums(28, 0, seven=0), {"sum.0": 27}, "between 28 and 63"),
        (
            "flip7",
            2,
            {"action_mode": False},
            sums(70, 0, seven=0),
            {"sum.0": 71},
            "between 28 and 70",
        ),
        (
            "flip7",
            5,
            {"queens_double": True},
            sums(*[5] * 5, doubled=[0, 1, 2, 3]),
            {"doubled": [0, 1, 2, 3, 4]},
            "only 4 queens",
        ),
        ("flip7", 8, {}, sums(*[39] * 8), {"sum.0": 40}, "adds up to 312"),
        ("palace", 3, {}, {"winner": 0, "loser": 1}, {"loser": 0}, "A cannot both"),
    ],
)
def test_an_impossible_round_is_flagged_with_its_cause_and_still_counts(
    game, players, options, possible, change, cause
):
    pencil = Pencil(game, players, **options).write(possible)
    assert (pencil.fold.draft.blank, pencil.fold.draft.flaws) == ([], [])
    line = pencil.round(change).fold.lines[0]
    [flaw] = line.reading.flaws
    assert cause in READER.plain(flaw).replace("\N{MINUS SIGN}", "-")
    assert len({Reader(language, "ABCDEFGH").plain(flaw) for language in LANGUAGES}) == 2
    assert line.ignored is None


def test_a_blank_is_not_a_bid_of_nothing():
    pencil = Pencil("spades").write(of_each(bid=[None, 3, 3, 3], tricks=[0, 4, 5, 4]))
    assert pencil.fold.draft.blank == [("bid", 0)]
    assert pencil.round({"bid.0": 0}).totals == [132, 62, 132, 62]


@pytest.mark.parametrize(
    ("options", "least"),
    [
        ({}, -10),
        ({"joker_value": -5}, -16),
        ({"use_jokers": False}, -6),
        ({"use_jokers": False, "two_value": 2}, 0),
    ],
)
def test_the_lowest_golf_grid_follows_the_options(options, least):
    assert possible_sums(GolfOptions(**options)) == range(least, 61)


# What comes next.


def test_oh_hell_bars_the_dealers_bid_as_soon_as_the_others_have_bid():
    pencil = Pencil("oh_hell", min_cards=5).write(of_each(bid=[None, 2, 1]))
    assert coming(pencil) == ["5 cards each"]
    assert pencil.fold.draft.questions[0].barred == {}
    assert pencil.write({"bid.3": 0}).fold.draft.questions[0].barred == {0: 2}
    assert pencil.write({"bid.3": 3}).fold.draft.questions[0].barred == {}
    assert distance(pencil) == "11 of 11 hands to go"


def test_oh_hell_says_when_no_card_is_left_for_trumps():
    assert coming(Pencil("oh_hell", 6, min_cards=9)) == ["9 cards each, no trumps"]


@pytest.mark.parametrize(
    ("players", "passes"),
    [(4, ["left", "right", "across", "hand", "left"]), (3, ["left", "right", "hand", "left"])],
)
def test_hearts_says_which_way_to_pass(players, passes):
    pencil = Pencil("hearts", players)
    for way in passes:
        assert coming(pencil)[0].endswith(way)
        pencil.round({"hearts.0": 13, "queen": 1})


def test_hearts_changes_the_deck_when_somebody_joins():
    pencil = Pencil("hearts").do("join", name="Eva", after=3)
    assert coming(pencil)[1] == "Without 2♣ 2♦: 10 cards each, and the 3♣ leads"


def test_hearts_asks_about_the_moon_only_when_there_may_be_one():
    pencil = Pencil("hearts", moon_choice=True).write(of_each(hearts=[0, 0, 1]))
    assert asked(pencil) == ["hearts", "queen"]
    pencil.round({"hearts.2": 0, "queen": 3, "subtracts": True})
    assert pencil.totals == [0, 0, 0, -26]


def test_hearts_plays_on_after_a_tie_for_the_lead():
    pencil = Pencil("hearts", target_score=25).round(of_each(hearts=[12, 1]) | {"queen": 0})
    assert distance(pencil) == "Tied for the lead: one more hand"


def test_president_names_the_exchange_after_the_cruel_rule():
    pencil = Pencil("president", fallen_president_becomes_poor=True)
    pencil.round({"order": [0, 1, 2]}).round({"order": [1, 0, 2]})
    assert notes(pencil) == ["Poor", "President", "Vice-president", "Vice-poor"]
    assert coming(pencil) == [
        "A gives their best 2 cards to B, who gives 2 back",
        "D gives their best card to C, who gives one back",
        "B leads",
    ]
    assert pencil.fold.scorer().dealer == 0
    assert coming(pencil.do("leave", player=1))[0].endswith("holds the 3♣ leads")


def test_the_target_of_crazy_eights_follows_the_table():
    pencil = Pencil("crazy_eights", 2).round(of_each(held=[[], ["8", "K", "A", "7"]]))
    assert (pencil.totals, distance(pencil)[:6]) == ([68, 0], "To 100")
    assert distance(pencil.do("join", name="Eva", after=1))[:6] == "To 150"
    assert coming(pencil)[0].startswith("5 cards each")


def test_a_one_deal_game_tallies_wins_and_losses_and_the_loser_deals():
    pencil = Pencil("palace").round({"winner": 1, "loser": 3}).round({"winner": 1, "loser": 2})
    assert (pencil.totals, pencil.fold.losses) == ([0, 2, 0, 0], {2: 1, 3: 1})
    assert pencil.fold.scorer().dealer == 2


def test_partners_win_trio_together():
    assert Pencil("trio", 6, teams=True).round({"winner": 4}).totals == [0, 1, 0, 0, 1, 0]
