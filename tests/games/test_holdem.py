import csv
import json
import random
import tomllib

import pytest

import tapete
from tapete.engine.cards import DECK, Cards
from tapete.engine.errors import Refusal
from tapete.engine.hosting import Hosted
from tapete.engine.sheet import Row
from tapete.engine.wording import Reader
from tapete.games.holdem import scoring
from tapete.games.holdem.betting import raise_range
from tapete.games.holdem.layout import scene
from tapete.games.holdem.scoring import Entry
from tapete.layout import Arrangement, Mark
from tests.tables import dealt_to, legal, play, points, refusal, seen

MINUTE_MS = 60_000
HOLES = ["As Ad", "Ks Kd", "Qs Qd", "Js Jd"]
DRY_BOARD = "2c 7h 9c 3h 4d"


def table(*stacks, holes=None, board=DRY_BOARD, **options):
    """The last seat has the button. By default, the lower the seat, the better its cards."""
    top = f"{dealt_to(holes or HOLES[: len(stacks)])} {board}"
    deck, options = f"{top} {DECK - Cards.parse(top)}", options | {"stacks": list(stacks)}
    return tapete.new(
        "holdem", len(stacks), seed=0, dealer=len(stacks) - 1, deck=deck, options=options
    )


def on_the_flop(*stacks, **how):
    """Everyone has paid 2, and has these stacks left."""
    match = table(*[stack + 2 for stack in stacks], **how)
    return play(match, *["call"] * (len(stacks) - 1), "check")


def awaited(match):
    return match.view(match.waiting[0])


def check_down(match):
    hand = match.rounds
    while match.rounds == hand:
        play(match, "check" if "check" in match.moves(match.waiting[0]) else "call")
    return match


# Betting.


def test_the_big_blind_speaks_last_before_the_flop_and_the_button_after_it():
    match = table(100, 100, 100, 100)
    assert awaited(match).variables["bets"] == (1, 2, 0, 0)
    turns = []
    for move in ["call", "call", "call", "check", "check", "check", "check", "check"]:
        turns.append(match.waiting[0])
        play(match, move)
    assert turns == [2, 3, 0, 1, 0, 1, 2, 3]
    assert seen(match, None, "board") == "2c 7h 9c 3h"
    assert match.scores == (100, 100, 100, 100)
    assert check_down(match).scores == (106, 98, 98, 98)
    assert awaited(match).dealer == 0


def test_of_two_the_button_posts_the_small_blind_and_speaks_first_and_then_last():
    match = table(100, 100)
    assert (awaited(match).variables["bets"], match.waiting) == ((2, 1), (1,))
    assert play(match, "call", "check").waiting == (0,)


@pytest.mark.parametrize(("rule", "least"), [("double", 12), ("standard", 10)])
def test_the_smallest_raise_after_one_to_six(rule, least):
    match = play(table(100, 100, 100, min_raise=rule), "raise 6")
    assert raise_range(awaited(match)) == range(least, 101)
    assert refusal(match, 0, f"raise {least - 1}") == "holdem.refusal.small_raise"


def test_a_short_all_in_does_not_reopen_the_betting():
    match = play(on_the_flop(100, 15, 100), "raise 10")
    assert legal(match, 1) == {"fold", "call", "raise 15"}
    assert refusal(match, 1, "raise 14") == "holdem.refusal.only_all_in"
    assert raise_range(awaited(play(match, "raise 15")))[0] == 30
    assert legal(play(match, "call"), 0) == {"fold", "call"}
    assert refusal(match, 0, "raise 40") == "holdem.refusal.not_reopened"


@pytest.mark.parametrize(("rule", "least"), [("double", 40), ("standard", 30)])
def test_short_all_ins_add_up_to_a_raise_if_a_rival_has_chips(rule, least):
    moves = ["raise 10", "raise 15", "raise 20"]
    match = play(on_the_flop(100, 15, 20, 100, min_raise=rule), *moves, "call")
    assert raise_range(awaited(match))[0] == least
    match = play(on_the_flop(100, 15, 20, min_raise=rule), *moves)
    assert legal(match, 0) == {"fold", "call"}
    assert refusal(match, 0, "raise 40") == "holdem.refusal.rivals_all_in"


@pytest.mark.parametrize(("all_in", "reopens"), [(1, False), (2, True)])
def test_whoever_checked_may_raise_only_a_bet_of_a_big_blind(all_in, reopens):
    match = play(on_the_flop(100, all_in, 100), "check", f"raise {all_in}", "call")
    assert bool(raise_range(awaited(match))) == reopens


def test_a_short_big_blind_does_not_lower_the_price():
    match = play(table(100, 1, 100), "call")
    assert awaited(match).variables["bets"] == (1, 1, 2)
    assert play(table(100, 1, 100), "fold").scores == (101, 0, 100)


def test_blinds_that_leave_nothing_to_bet_run_the_board_out():
    match = table(1, 100)
    assert (match.rounds, match.view(None).sheet[0].totals) == (1, (2, 99))


def test_each_refusal_names_its_cause():
    match = table(100, 100, 5, 30)
    assert refusal(match, 2, "check") == "holdem.refusal.bet_to_answer"
    assert refusal(match, 2, "raise 6") == "holdem.refusal.too_much"
    for move in ("raise", "raise 4.5", "raise -4", "raise 4 4"):
        assert refusal(match, 2, move) == "holdem.refusal.name_a_total"
    assert refusal(match, 0, "call") == "refusal.not_your_turn"
    play(match, "raise 5", "fold", "call", "call")
    assert refusal(match, 2, "check") == "holdem.refusal.all_in"
    assert refusal(match, 3, "check") == "holdem.refusal.folded"
    assert refusal(match, 0, "fold") == "holdem.refusal.free_to_check"
    assert refusal(match, 0, "call") == "holdem.refusal.nothing_to_call"
    assert refusal(match, 0, "raise 1") == "holdem.refusal.small_bet"
    assert refusal(play(match, "raise 95"), 1, "raise 95") == "holdem.refusal.too_few_to_raise"
    assert refusal(play(match, "fold"), 2, "call") == "holdem.refusal.out"


@pytest.mark.parametrize(
    ("options", "key"), [({"small_blind": 3}, "blinds"), ({"stacks": [9, 9]}, "stacks")]
)
def test_a_table_that_cannot_work_is_refused(options, key):
    with pytest.raises(Refusal) as refused:
        tapete.new("holdem", 3, options=options)
    assert refused.value.reason.key == f"holdem.refusal.{key}"


def test_a_silent_seat_checks_or_else_folds():
    assert str(table(100, 100)._game.move_on_timeout(1)) == "fold"
    assert str(on_the_flop(100, 100)._game.move_on_timeout(0)) == "check"


# Paying.


def test_side_pots_are_judged_apart_and_the_excess_goes_back():
    items = scoring.score(Entry(staked=(20, 50, 100, 10), places=(1, 2, 3, 0), button=3))
    gains = [(item.seat, item.points, item.label) for item in items if item.points > 0]
    assert gains == [
        (2, 50, "holdem.item.unmatched"),
        (0, 70, "holdem.item.main_pot"),
        (1, 60, "holdem.item.side_pot"),
    ]
    match = play(table(20, 50, 100, 100), "raise 10", "call", "raise 20", "raise 50")
    assert play(match, "raise 100", "fold").scores == (70, 60, 50, 90)


def test_a_tie_splits_the_pot_with_the_odd_chip_left_of_the_button():
    match = table(100, 100, 100, holes=["Kc Kd", "Ah Ad", "2c 3c"], board="5s 6d 7h 8c 9s")
    assert check_down(play(match, "raise 12", "fold", "call")).scores == (99, 101, 100)
    assert points(scoring.score(Entry((1, 12, 12), (0, 1, 1), button=1)), 3) == [-1, 0, 1]


@pytest.mark.parametrize(
    ("stacks", "moves", "button", "big_blind"),
    [
        ((100, 100, 2), ["call", "call"], 1, 0),
        ((100, 2, 100), ["fold", "call"], 0, 2),
        ((100, 100, 2, 100), ["call", "fold", "call"], 0, 3),
    ],
)
def test_the_button_and_blinds_skip_whoever_is_out(stacks, moves, button, big_blind):
    match = play(table(*stacks), *moves)
    view = awaited(match if match.rounds else check_down(match))
    assert (view.dealer, view.variables["big_blind_seat"]) == (button, big_blind)
    assert view.zone("hand", stacks.index(2)) == ()


def test_those_out_in_one_hand_rank_by_their_stacks():
    match = play(table(100, 30, 10, 30), "raise 10", "raise 30", "call", "call")
    assert (match.over, match.winners, match.scores) == (True, [0], (170, 0, 0, 0))
    sheet = match.view(None).sheet
    assert [scoring.finishing_place(seat, sheet) for seat in (1, 2, 3)] == [2, 4, 2]


def test_blinds_rise_between_hands_and_stop_at_three_and_six():
    match, blinds = table(100, 100, rising_blinds=True), []
    for _ in range(4):
        Hosted(match).spend(20 * MINUTE_MS)
        blinds.append(sorted(awaited(match).variables["bets"]))
        play(match, "fold")
    assert blinds == [[1, 2], [2, 4], [3, 6], [3, 6]]


def test_when_time_is_up_the_hand_is_finished_and_the_largest_stacks_win():
    match = table(100, 100, 101, time_limit_minutes=15)
    Hosted(match).spend(15 * MINUTE_MS)
    assert not match.over
    assert play(match, "fold", "fold").winners == [1, 2]


def test_the_thousandth_hand_is_the_last():
    match = table(100, 100)
    match._game.sheet = (Row(Entry((2, 2), (1, 1), 0), (), (100, 100)),) * 998
    assert not play(match, "fold").over
    assert play(match, "fold").winners == [0, 1]


# Who sees what.


def frames_of(match, move, viewer):
    return Hosted(match).record(lambda: play(match, move), [viewer]).frames[viewer]


def told(frames):
    return json.dumps([[f.view.to_dict(), [event.pack() for event in f.events]] for f in frames])


def test_hole_cards_are_seen_by_their_owner_alone():
    match = table(100, 100, 100)
    assert [seen(match, seat, "hand:0") for seat in (0, 1, None)] == ["Ad As", "? ?", "? ?"]
    assert seen(match, 0, "board") == ""


@pytest.mark.parametrize("viewer", [0, None])
def test_a_showdown_shows_live_hands_and_never_folded_ones(viewer):
    match = play(table(50, 50, 100), "fold", "raise 50")
    frames = frames_of(match, "call", viewer)[:-1]  # The last is of the next deal.
    assert "Ks" in told(frames)
    assert "Qs" not in told(frames)
    assert [len(frame.view.zone("board")) for frame in frames] == [0, 0, 3, 4, 5, 5, 5]
    recap = scene(match.view(viewer)).recap
    assert [" ".join(map(str, cards)) for cards in recap] == [
        "Ad As 9c 7h 4d",
        "Kd Ks 9c 7h 4d",
        "",
    ]


def test_a_lone_player_wins_unseen():
    match = play(table(100, 100), "raise 10")
    assert "Ks" not in told(frames_of(match, "fold", 0)[:-1])
    assert (match.scores, scene(match.view(0)).recap) == ((98, 102), ())


# The table.


def test_each_pot_lingers_with_the_cards_that_win_it():
    match = play(table(20, 50, 100), "raise 50", "call")
    paying = [frame for frame in frames_of(match, "call", 2) if frame.milliseconds >= 3000]
    assert [frame.view.variables["takers"] for frame in paying] == [(0,), (1,)]
    pots, [board] = (line.pieces for line in scene(paying[0].view).centre)
    assert [Reader("es").plain(pot.value) for pot in pots] == ["60", "60"]
    assert [str(spot.card) for spot in board.spots if spot.mark is Mark.LIT] == ["7h", "9c", "4d"]


def test_the_short_cuts_are_legal_raises_from_the_least_to_all_in():
    match = play(on_the_flop(100, 100, 100), "raise 4")
    assert [chip.word for chip in scene(awaited(match)).actions[-1].chips] == [
        *("8", "11", "18", "100")
    ]


def test_six_sit_in_a_ring_and_more_in_panels():
    tables = [scene(tapete.new("holdem", players, seed=0).view(0)) for players in (6, 7)]
    assert [each.arrangement for each in tables] == [Arrangement.RING, Arrangement.PANELS]


# The bots.


def choices(match):
    return {tapete.bot("normal", seed=seed).choose(awaited(match)).verb for seed in range(12)}


@pytest.mark.parametrize(
    ("hole", "verb"), [("Ah Ac", "call"), ("Ah Kh", "call"), ("8h 2d", "fold")]
)
def test_normal_answers_an_all_in_by_its_cards(hole, verb):
    assert choices(play(table(100, 100, holes=[hole, "Js Jd"]), "raise 100")) == {verb}


@pytest.mark.parametrize(
    ("hole", "board", "verb"),
    [
        ("Ac Kc", "2c 7c 9c 3h 4d", "call"),
        ("2c 3d", "Th Jh Qh Kh Ah", "call"),
        ("5d 6d", "Ac Kh 9c 3h Qd", "fold"),
        ("2c 3d", "Kh Kd 9c 9h Qs", "fold"),
    ],
)
def test_normal_reads_the_board_before_calling_off_its_stack(hole, board, verb):
    match = on_the_flop(100, 100, holes=[hole, "8s 8d"], board=board)
    assert choices(play(match, *["check"] * 5, "raise 100")) == {verb}


def test_normal_calls_down_a_rival_who_never_folds():
    for places, verb in [((1, 0), "fold"), ((0, 1), "call")]:
        match = table(100, 100, holes=["Kh Tc", "Js Jd"])
        match._game.sheet = (Row(Entry((2, 2), places, 0), (), (100, 100)),) * 12
        assert choices(play(match, "raise 100")) == {verb}


def test_normal_does_not_follow_a_crowd_all_in_with_middling_cards():
    match = table(100, 100, 100, 100, 100, holes=["Ks Kd", "9d 8h", "Qs Qd", "Ts Td", "As Ad"])
    while awaited(match).hand != Cards.parse("9d 8h"):
        play(match, "call" if match.view(None).variables["price"] > 2 else "raise 92")
    assert choices(match) == {"fold"}


def test_normal_goes_all_in_sooner_than_call_half_its_stack_and_fold_later():
    match = play(table(100, 100, holes=["Ah Qh", "Js Jd"]), "raise 50")
    assert str(tapete.bot("normal", seed=0).choose(awaited(match))) == "raise 100"


def test_normal_pays_a_small_price_for_a_draw_and_sometimes_bluffs():
    match = on_the_flop(100, 100, holes=["5c 6c", "8s 8d"], board="Ac Kc 9h 3h Qd")
    assert choices(match) == {"check", "raise"}
    assert choices(play(match, "check", "raise 2")) == {"call"}


# Against what others wrote.


def spaced(cards):
    return " ".join(cards[at : at + 2] for at in range(0, len(cards), 2))


def replayed(record, rule):
    actions = [action.split() for action in record["actions"]]
    small, big = record["blinds_or_straddles"][:2]
    match = table(
        *record["starting_stacks"],
        holes=[spaced(action[3]) for action in actions if action[1] == "dh"],
        board=spaced("".join(action[2] for action in actions if action[1] == "db")),
        small_blind=small,
        big_blind=big,
        min_raise=rule,
    )
    for who, verb, *rest in actions:
        if verb in ("f", "cc", "cbr"):
            seat = int(who[1:]) - 1
            stay = "check" if "check" in match.moves(seat) else "call"
            assert match.rounds == 0
            match.play(seat, {"f": "fold", "cc": stay, "cbr": f"raise {''.join(rest)}"}[verb])
    return match.view(None).sheet[0].totals


def test_real_hands_end_with_their_recorded_stacks(outside_data):
    folder = outside_data / "holdem-phh"
    records = tomllib.loads((folder / "hands.phhs").read_text("utf-8"))
    index = csv.DictReader((folder / "hands.index.csv").read_text("utf-8").splitlines())
    in_scope = [row for row in index if row["antes"] == "0"]
    assert len(in_scope) == 588
    for row in in_scope:
        record, rule = records[row["n"]], "double"
        if row["raise_below_double"] == "1":
            with pytest.raises(tapete.IllegalMove, match="at least"):
                replayed(record, rule)
            rule = "standard"
        stacks, recorded = replayed(record, rule), record["finishing_stacks"]
        # Some records split an odd chip in halves.
        assert list(stacks) == pytest.approx(recorded, abs=0.5), row["n"]
        assert sum(stacks) == sum(recorded)


def test_uneven_all_ins_pay_as_pokerkit_does(amount):
    pokerkit = pytest.importorskip("pokerkit")
    by_hand = {"HOLE_DEALING", "BOARD_DEALING", "CARD_BURNING"}
    automatic = tuple(each for each in pokerkit.Automation if each.name not in by_hand)
    unit = 2520  # Any pot then splits evenly: PokerKit gives every odd chip to one player.
    hands, with_side_pots = amount(40, 1000), 0
    for seed in range(hands):
        luck = random.Random(seed)
        stacks = [unit * luck.randint(3, 60) for _ in range(luck.randint(2, 9))]
        cards = [str(card) for card in luck.sample(DECK.listed(), 2 * len(stacks) + 5)]
        board, holes = cards[:5], [cards[at : at + 2] for at in range(5, len(cards), 2)]
        blinds = {"small_blind": unit, "big_blind": 2 * unit, "min_raise": "standard"}
        match = table(*stacks, holes=list(map(" ".join, holes)), board=" ".join(board), **blinds)
        peer = pokerkit.NoLimitTexasHoldem.create_state(
            automatic, True, 0, (unit, 2 * unit), 2 * unit, stacks, len(stacks)
        )
        for hole in holes:
            peer.deal_hole("".join(hole))
        while peer.status:
            if peer.can_burn_card("??"):
                peer.burn_card("??")
                peer.deal_board("".join(board.pop(0) for _ in range(peer.board_dealing_count)))
            else:
                move_in_both(match, peer, luck, unit)
        row = match.view(None).sheet[0]
        assert list(row.totals) == peer.stacks, seed
        with_side_pots += any("side_pot" in item.label for item in row.items)
    assert with_side_pots > hands / 2


def move_in_both(match, peer, luck, unit):
    if match.rounds:  # PokerKit may still ask the last seat with chips to check.
        assert peer.checking_or_calling_amount == 0
        peer.check_or_call()
        return
    assert match.waiting == (peer.actor_index,)
    view, whim = awaited(match), luck.random()
    span = raise_range(view)[::unit]
    total = span and luck.choice([span[0], span[-1], luck.choice(span)])
    if whim < 0.35 and total and peer.can_complete_bet_or_raise_to(total):
        play(match, f"raise {total}")
        peer.complete_bet_or_raise_to(total)
    elif whim > 0.8 and "fold" in view.moves:
        play(match, "fold")
        peer.fold()
    else:
        play(match, "check" if "check" in view.moves else "call")
        peer.check_or_call()
