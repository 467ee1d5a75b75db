import random

import pytest

import tapete
from tapete.engine.cards import Card, Cards
from tapete.engine.hosting import Hosted
from tapete.engine.wording import Reader
from tapete.games.cribbage import scoring
from tapete.games.cribbage.counting import Kind, pegging, show, total
from tapete.games.cribbage.layout import scene
from tapete.games.cribbage.rules import Phase
from tapete.games.cribbage.scoring import Entry, Options, Show
from tapete.layout import Mark, Speech, Tally
from tests.tables import (
    arranged,
    dealt_to,
    deck_starting,
    legal,
    play,
    points,
    random_step,
    records,
    refusal,
    seen,
    truth,
)


def listed(text):
    return [Card.parse(name) for name in text.split()]


def shown(hand, starter, **how):
    return show(Cards.parse(hand), Card.parse(starter), **how)


def in_play(first, dealer, *, starter="2d", crib="", zones=None, options=None, **variables):
    """Seat 0 is to play, and seat 1 dealt."""
    zones = {"hand:0": first, "hand:1": dealer, "starter": starter, "crib": crib} | (zones or {})
    variables = {"phase": Phase.PLAYING, "waiting": (0,)} | variables
    return arranged("cribbage", 2, zones, options=options, **variables)


def dealt(first, dealer, starter, options=None):
    deck = deck_starting(f"{dealt_to([first, dealer])} {starter}", "cribbage")
    return tapete.new("cribbage", 2, dealer=1, deck=deck, options=options)


def lay(match, cards):
    return play(match, *(f"play {card}" for card in cards.split()))


def before_the_last_card(**variables):
    """The last card pegs 1. The hands are worth 21 and 4, and the crib 5."""
    zones = {"played:0": "5h 5s Tc Jd", "played:1": "2h 4h 8h"}
    return in_play(
        "", "Qh", starter="5d", crib="3c 4c Ks 9d", zones=zones, waiting=(1,), **variables
    )


# Counting.


@pytest.mark.parametrize(
    ("hand", "starter", "as_hand", "as_crib"),
    [
        ("5h 5s Tc Jd", "5d", 21, 21),
        ("5h 5s Tc Jh", "5d", 20, 20),
        ("5h 5s 5c Jd", "5d", 29, 29),
        ("4c 4d 5h 6s", "6c", 24, 24),
        ("2h 4h 8h Qh", "Ks", 4, 0),
        ("2h 4h 8h Qh", "Kh", 5, 5),
        ("2h 4h 8h Ks", "Qh", 0, 0),
        ("Qc Kd Ah 2s", "8c", 0, 0),
        ("2h 4h 8c Qh", "Jh", 0, 0),
    ],
)
def test_shows(hand, starter, as_hand, as_crib):
    assert total(shown(hand, starter)) == as_hand
    assert total(shown(hand, starter, crib=True)) == as_crib


def test_the_rulebooks_example_is_itemised_with_and_without_nobs():
    items = shown("5h 5s Tc Jd", "5d")
    fifteens = ["5d 5h 5s", "Tc 5d", "Tc 5h", "Tc 5s", "5d Jd", "Jd 5h", "Jd 5s"]
    assert {(each.kind, str(each.cards), each.points) for each in items[:7]} == {
        (Kind.FIFTEEN, cards, 2) for cards in fifteens
    }
    assert [(each.kind, str(each.cards), each.points) for each in items[7:]] == [
        (Kind.THREE_ALIKE, "5d 5h 5s", 6),
        (Kind.NOBS, "Jd", 1),
    ]
    assert shown("5h 5s Tc Jd", "5d", nobs=False) == items[:-1]


def test_each_run_of_a_double_double_run_names_its_own_cards():
    items = shown("4c 4d 5h 6s", "6c")
    runs = {each.cards for each in items if each.kind is Kind.RUN}
    assert runs == set(map(Cards.parse, ["4c 5h 6s", "4c 5h 6c", "4d 5h 6s", "4d 5h 6c"]))
    assert scoring.summary(items) == Show(fifteens=4, pairs=2, cards_in_runs=12)


@pytest.mark.parametrize(
    ("cards", "pegs"),
    [
        ("4c 6c 5c", [0, 0, 5]),
        ("5c 5d 5h 5s", [0, 2, 8, 12]),
        ("2c 4c 3c 5c 3d", [0, 0, 3, 4, 0]),
        ("6c 5c 6d 5d", [0, 0, 0, 0]),
        ("Tc Jc", [0, 0]),
        ("Kc 6c 7c 8c", [0, 0, 0, 5]),
        ("3c 2c 5c Ac 4c", [0, 0, 0, 0, 7]),
        ("Qc Kc Ac", [0, 0, 0]),
    ],
)
def test_pegging(cards, pegs):
    assert [total(pegging(listed(cards)[: n + 1])) for n in range(len(pegs))] == pegs


def test_outside_shows(outside_data):
    cases = records(outside_data / "cribbage" / "show.jsonl")
    assert len(cases) == 48
    for case in cases:
        assert total(shown(case["hand"], case["starter"], crib=case["crib"])) == case["score"], case


def test_outside_pegging(outside_data):
    cases = records(outside_data / "cribbage" / "pegging.jsonl")
    assert len(cases) == 25
    for case in cases:
        if case["kind"] == "last_play":
            made = pegging(listed(case["cards"]), last=case["last_card"])
            assert total(made) == case["score"], case
            continue
        turns = case["cards"].split()
        hands = [" ".join(card for card in turns[seat::2] if card != "GO") for seat in (0, 1)]
        match = in_play(*hands, starter="Kd", crib="9c 9d 9h 9s", **_shown_with(hands))
        lay(match, case["cards"].replace("GO", ""))
        assert list(match.view(0).sheet[0].entry.pegged) == case["scores"], case


def _shown_with(hands):
    """Cards already played, to make each hand up to four."""
    spare = [["8c", "8d", "Qc", "Qd"], ["8h", "8s", "Qh", "Qs"]]
    zones = {f"played:{s}": " ".join(spare[s][len(hands[s].split()) :]) for s in (0, 1)}
    return {"zones": zones}


# The crib and the starter.


def test_discards_are_simultaneous_and_secret_and_the_starter_comes_after_both():
    match = dealt("Ac 2c 3c 4c 5c 6c", "Ah 2h 3h 4h 5h 6h", "9s")
    assert match.waiting == (0, 1)
    assert len(match.moves(0)) == 15
    assert refusal(match, 0, "play Ac") == "cribbage.refusal.crib_first"
    assert refusal(match, 0, "crib Ac") == "refusal.pick_exactly"
    assert refusal(match, 0, "crib Ac Ah") == "refusal.not_in_hand"
    match.play(1, "crib 5h 6h")
    assert refusal(match, 1, "crib Ah 2h") == "cribbage.refusal.already_discarded"
    assert seen(match, 1, "starter") == ""
    match.play(0, "crib Ac 2c")
    assert match.waiting == (0,)
    assert refusal(match, 0, "crib 3c 4c") == "cribbage.refusal.crib_closed"
    for seat, own in ((0, "2c Ac"), (1, "5h 6h"), (None, "")):
        assert seen(match, seat, "crib") == "? ? ? ?"
        assert seen(match, seat, "starter") == "9s"
        assert str(match.view(seat).memory.certain("crib")) == own
    assert seen(match, 0, "hand:1") == "? ? ? ?"
    assert "5h" not in str(match.view(0).history) + str(match.view(None).history)


@pytest.mark.parametrize(("had", "over"), [(0, False), (119, True)])
def test_a_jack_as_starter_gives_the_dealer_two_at_once(had, over):
    match = dealt("Ac 2c 3c 4c 5c 6c", "Ah 2h 3h 4h 5h 6h", "Js")
    match._game.totals = (0, had)
    play(match, "crib Ac 2c", "crib Ah 2h")
    assert (match.scores, match.over) == ((0, had + 2), over)


# The play.


def test_scores_include_what_was_just_pegged():
    match = lay(in_play("4c 5c 9c", "6d 9d"), "4c 6d 5c")
    assert (match.scores, match.view(None).scores, match.rounds) == ((5, 0), (5, 0), 0)


def test_a_card_must_fit_and_a_card_that_fits_must_be_played():
    match = lay(in_play("Kc 5c 9c", "Qd 6d 7d"), "Kc Qd 5c")
    assert legal(match, 1) == {"play 6d"}
    assert refusal(match, 1, "play 7d") == "cribbage.refusal.too_high"
    assert refusal(match, 1, "go") == "cribbage.refusal.must_play"


def test_after_a_go_the_other_plays_on_alone_and_may_pair_their_own_cards():
    match = lay(in_play("Kc 3c 3h 9c", "Qd 9d"), "Kc Qd 3c")
    assert match.waiting == (0,)
    assert refusal(match, 1, "play 9d") == "cribbage.refusal.said_go"
    assert min(card.number for card in match.view(0).memory.possible("hand:1")) == 9
    lay(match, "3h")
    assert (match.scores, match.waiting, truth(match)["count"]) == ((3, 0), (1,), [])


def test_thirty_one_gives_two_and_no_pair_reaches_across_the_restart():
    match = lay(in_play("Kc 7c 8h 3c", "6d 8d 4d"), "Kc 6d 7c 8d")
    assert (match.scores, match.waiting) == ((0, 5), (0,))
    assert lay(match, "8h").scores == (0, 5)


def test_thirty_one_on_the_eighth_card_gives_two_in_all():
    match = in_play("Ac 3c 2h 9c", "6d 4d Ad 5d", starter="Kd", crib="Tc Td Th Ts")
    lay(match, "Ac 6d 3c 4d 2h Ad 9c 5d")
    assert match.view(0).sheet[0].entry.pegged == (3, 6)  # Runs of 3 and 4, and the 31.


def test_when_the_player_due_to_lead_has_no_cards_the_other_leads():
    match = lay(in_play("Kc 9c 8c", "Qd"), "Kc Qd 9c")
    assert (match.scores, match.waiting) == ((1, 0), (0,))


def test_pegging_out_ends_the_match_with_no_show():
    match = lay(in_play("Kc 9c", "5d 8d", totals=(60, 59), options={"target_score": 61}), "Kc 5d")
    assert (match.scores, match.winners) == ((60, 61), [1])
    assert seen(match, 1, "hand:0") == "?"


def test_a_sampled_rival_who_is_awaited_can_play():
    match = lay(in_play("Kc Jc 9c", "Qd Ad 9d"), "Kc Qd Jc")
    for seed in range(10):
        assert {move.card.number for move in match.view(0).sample(seed).moves(1)} == {1}


def test_a_world_that_awaits_someone_who_cannot_play_goes_on():
    match = in_play("9c", "8d", zones={"count": "Kc Qd 5h"}, played_by=(1, 0, 1))
    assert legal(match, 0) == {"go"}
    assert (play(match, "go").scores, match.waiting) == ((0, 1), (0,))


# The show.


@pytest.mark.parametrize(("nobs", "first"), [(True, 21), (False, 20)])
def test_both_hands_and_the_crib_are_counted_and_the_deal_alternates(nobs, first):
    match = lay(before_the_last_card(options={"nobs": nobs}), "Qh")
    view = match.view(0)
    assert match.scores == (first, 1 + 8 + 5)
    assert view.dealer == 0
    assert [(item.label, item.points) for item in view.sheet[0].items if item.seat == 1] == [
        ("cribbage.item.pegged", 1),
        ("cribbage.item.hand.fifteens", 4),
        ("cribbage.item.hand.flush", 4),
        ("cribbage.item.crib.fifteens", 2),
        ("cribbage.item.crib.runs", 3),
    ]
    assert list(scene(view).recap[1]) == listed("2h 4h 8h Qh 5d")


def test_the_non_dealer_counts_first_and_the_crib_then_stays_hidden():
    zones = {"played:0": "Ac Ad 8s Qs", "played:1": "5h 5s 5c"}
    match = in_play(
        "", "Jd", starter="9d", crib="2c 3c 4c 6c", zones=zones, waiting=(1,), totals=(119, 119)
    )
    lay(match, "Jd")
    assert (match.scores, match.winners) == ((121, 120), [0])
    assert seen(match, 1, "crib") == "? ? ? ?"


def test_the_show_is_counted_aloud_with_its_cards_lit():
    match = before_the_last_card()
    frames = Hosted(match).record(lambda: lay(match, "Qh"), [0]).frames[0]
    reader, heard, tallied = Reader("es", ["Ana", "Leo"], 0), [], []
    for frame in frames:
        *_, cards, below = (line.pieces[0] for line in scene(frame.view).centre)
        if isinstance(below, Speech):
            lit = " ".join(str(spot.card) for spot in cards.spots if spot.mark is Mark.LIT)
            heard.append((reader.plain(below.quote), lit))
        elif isinstance(below, Tally) and frame.milliseconds:
            tallied.append((*map(reader.plain, below.lines[-1]), frame.view.scores))
    assert [said for said, _ in heard[:2]] == ["Quince dos", "Quince cuatro"]
    assert heard[7:9] == [("Trío, veinte", "5h 5s 5d"), ("J del palo, veintiuno", "Jd")]
    assert tallied == [
        ("Tu mano", "21", (21, 1)),
        ("Mano de Leo", "8", (21, 9)),
        ("Crib de Leo", "5", (21, 14)),
    ]
    opened = [bool(frame.view.zone("open_crib")) for frame in frames if frame.milliseconds]
    assert opened == [False] * (len(opened) - 3) + [True] * 3


def test_a_typed_entry_stops_at_the_target():
    entry = Entry(1, False, (0, 0), (Show(pairs=1), Show(fifteens=4), Show(pairs=6)))
    assert points(scoring.score(entry, (119, 120), Options()), 2) == [2, 0]
    assert points(scoring.score(entry, (0, 0), Options()), 2) == [2, 20]


def test_the_sheet_agrees_with_the_pegs_and_only_one_player_gets_home(amount):
    for seed in range(amount(3, 40)):
        match, luck, pegs = tapete.new("cribbage", 2, seed=seed), random.Random(seed), []
        game = match._game
        game.on_linger = lambda ms, game=game, pegs=pegs: ms and pegs.append(game.scores())
        while not match.over:
            random_step(match, luck)
            assert match.scores == (pegs[-1] if pegs else (0, 0))
        assert min(match.scores) < 121 <= match.scores[match.winners[0]]


# The bots.


def chosen(match, seat=0):
    return str(tapete.bot("normal", seed=0).choose(match.view(seat)))


def test_the_bot_feeds_its_own_crib_and_starves_its_rivals():
    cards = "5c 5d 7h 8s 8c 9d"
    assert chosen(dealt("Ah 2h 3h 4h Kh Qh", cards, "Ks"), 1) == "crib 5c 5d"
    assert "5" not in chosen(dealt("5c Td Jh Qs Kc 2d", "Ah 2h 3h 4h Kh Qh", "Ks"))


def test_the_bot_keeps_a_flush():
    assert chosen(dealt("2h 4h 8h Qh 6c Ks", "Ac 2c 3c 4c 5c 7c", "Kd")) == "crib 6c Ks"


def test_the_bot_does_not_lead_a_five_or_make_twenty_one():
    assert chosen(in_play("5c 4d 9h 8s", "2c 3c 7c 8c")) != "play 5c"
    match = lay(in_play("7c 2c 3c", "4d 8d Kd Qd", waiting=(1,)), "Kd")
    assert chosen(lay(match, "3c"), 1) != "play 8d"


def test_the_bot_takes_its_points_and_pegs_out_whatever_the_reply():
    assert chosen(lay(in_play("Kc 2c 3c 4c", "5d 9d 8d Ad"), "Kc"), 1) == "play 5d"
    assert chosen(lay(in_play("7c 2c 3c", "7d Kd", totals=(120, 119)), "7c"), 1) == "play 7d"
