import pytest

import tapete
from tapete.engine.cards import Card
from tapete.engine.hosting import Hosted
from tapete.engine.sheet import add_items
from tapete.engine.wording import Reader
from tapete.games.gin_rummy import layout, scoring
from tapete.games.gin_rummy.rules import Phase
from tapete.games.gin_rummy.scoring import Entry, Options
from tests.tables import arranged, dealt_to, deck_starting, legal, play, refusal, seen, truth

MELDS = "4h 5h 6h 9c 9d 9s Jc Qc Kc"
DEFENCE = "7h 8h 2s 3s 4s Td Jd Qd Ac"
SCATTERED = "2c 4c 6c 8c 2d 7d 8d Ah 3h Qh"


def dealt(first=f"{MELDS} 5d", second=f"{DEFENCE} 6d", then="Ks Kh 2h", **options):
    """Seat 1 deals. `then` is the upcard and the top of the stock."""
    deck = deck_starting(f"{dealt_to([first, second])} {then}", "gin_rummy")
    return tapete.new("gin_rummy", 2, seed=0, dealer=1, deck=deck, options=options)


def position(hand, rival=SCATTERED, phase=Phase.DISCARDING, options=None, **zones):
    """Seat 0 is to move. The cards not named go under the discards if the stock is given."""
    zones |= {"hand:0": hand, "hand:1": rival}
    rest = "discards" if "stock" in zones else "stock"
    return arranged("gin_rummy", 2, zones, rest=rest, options=options, phase=phase, waiting=(0,))


def result(entries, **options):
    """The totals and the winners after these hands."""
    totals, rules = (0, 0), Options(**options)
    for at, entry in enumerate(entries):
        assert not scoring.winners(entries[:at], totals, rules)
        totals = add_items(totals, scoring.score(entry, entries[:at], rules))
    return totals, scoring.winners(entries, totals, rules)


def won(seat, points):
    return Entry(seat, 1, 1 + points)


def choice(match):
    return str(tapete.bot("normal", seed=0).choose(match.view(match.waiting[0])))


def test_the_upcard_is_offered_to_each_and_then_the_stock_must_be_drawn():
    match = dealt()
    assert len(truth(match)["stock"]) == 31
    assert legal(match, 0) == {"take", "pass"}
    assert refusal(match, 0, "draw") == "gin_rummy.refusal.take_or_pass"
    assert refusal(match, 1, "take") == "refusal.not_your_turn"
    assert legal(play(match, "pass"), 1) == {"take", "pass"}
    assert legal(play(match, "pass"), 0) == {"draw"}
    assert refusal(match, 0, "take") == "gin_rummy.refusal.both_passed"
    assert legal(play(match, "draw", "discard Kh"), 1) == {"draw", "take"}


def test_taking_the_upcard_is_a_whole_turn():
    match = play(dealt(), "pass", "take", "discard Ac")
    assert legal(match, 0) == {"draw", "take"}


def test_each_step_of_a_turn_has_its_refusals():
    match = play(dealt(), "take", "discard 9c")
    assert refusal(match, 1, "discard Ac") == "gin_rummy.refusal.draw_first"
    assert refusal(match, 1, "pass") == "gin_rummy.refusal.no_passing"
    play(match, "draw")
    assert refusal(match, 1, "take") == "gin_rummy.refusal.already_drawn"
    assert refusal(match, 1, "discard 4h") == "refusal.not_in_hand"
    assert refusal(match, 1, "knock") == "refusal.pick_exactly"
    assert refusal(match, 1, "knock Kh") == "gin_rummy.refusal.too_much_deadwood"


def test_a_card_just_taken_stays_for_the_turn_even_to_knock():
    match = play(dealt(), "take")
    assert refusal(match, 0, "discard Ks") == "gin_rummy.refusal.just_taken"
    assert refusal(match, 0, "knock Ks") == "gin_rummy.refusal.just_taken"
    assert "discard Ks" in legal(play(match, "discard 5d", "draw", "discard Kh", "draw"), 0)


def test_a_knock_needs_ten_or_less_in_the_cards_kept():
    assert "knock Ks" in legal(position("4h 5h 6h 7h 9c 9d 9s 9h 5d 5c Ks"), 0)
    assert not position("4h 5h 6h 7h 9c 9d 9s 9h 6d 5c Ks").moves(0).alternatives()[1:]


@pytest.mark.parametrize(
    ("kept", "held", "options", "scores"),
    [
        ("5d", "6d", {}, (2, 0)),
        ("5d", "4d", {}, (0, 25)),
        ("5d", "2d", {"undercut_bonus": 10}, (0, 12)),
        ("Tc", "6d", {}, (47, 0)),
        ("Tc", "6d", {"gin_bonus": 20}, (42, 0)),
    ],
)
def test_a_knock_an_undercut_and_gin(kept, held, options, scores):
    match = dealt(f"{MELDS} {kept}", f"{DEFENCE} {held}", **options)
    play(match, "pass", "pass", "draw", "knock Kh")
    assert match.scores == scores
    assert match.view(None).dealer == 0


def test_gin_cannot_be_undercut():
    assert result([Entry(0, 0, 0)]) == ((25, 0), [])


def test_the_third_last_card_may_be_knocked_with_and_a_discard_voids_the_hand():
    match = play(position(f"{MELDS} 5d", phase=Phase.DRAWING, stock="2s 3s Ks"), "draw")
    assert play(match.copy(), "knock Ks").scores[0] > 0
    play(match, "discard Ks")
    assert (match.rounds, match.scores, match.view(0).dealer) == (1, (0, 0), 1)
    assert layout.scene(match.view(0)).recap == []


@pytest.mark.parametrize(("draws_at", "turns"), [(None, 50), (30, 81)])
def test_fifty_takes_running_void_the_hand(draws_at, turns):
    match = dealt()
    for turn in range(turns):
        assert match.rounds == 0
        play(match, "draw" if turn == draws_at else "take")
        play(match, match.moves(match.waiting[0])[0])
    assert (match.rounds, match.scores) == (1, (0, 0))


def test_the_final_bonuses():
    wins = [won(0, 26)] * 4
    assert result([won(1, 30), won(1, 7), *wins]) == ((304, 87), [0])
    assert result([Entry(), *wins]) == ((608, 0), [0])


def test_an_undercut_is_a_hand_won_by_the_defender():
    assert result([Entry(0, 5, 5), won(0, 60)], target_score=50) == ((185, 50), [0])


def test_whoever_reaches_the_target_wins_even_with_the_lower_final_total():
    assert result([*[won(1, 9)] * 10, won(0, 50), won(0, 50)]) == ((250, 340), [0])


def test_after_two_hundred_hands_there_are_boxes_but_no_other_bonus():
    assert result([won(1, 9), *[Entry()] * 199]) == ((0, 34), [1])
    assert result([Entry()] * 200) == ((0, 0), [0, 1])


def test_who_sees_what():
    match = play(dealt(), "pass", "pass", "draw")
    assert match.view(0).variables["drawn"] is Card.parse("Kh")
    for other in (1, None):
        assert set(seen(match, other, "hand:0").split()) == {"?"}
        assert "Kh" not in f"{match.view(other).to_dict()} {match.view(other).history}"
    play(match, "discard Kh")
    assert seen(match, 1, "discards") == "? Kh"
    assert "Kh" in play(match, "take").view(0).memory.certain("hand:1")


def test_a_knock_shows_both_hands_melded_but_not_its_discard():
    match = play(dealt(), "pass", "pass", "draw")
    step = Hosted(match).record(lambda: match.play(0, "knock Kh"), [1, None])
    for frames in step.frames.values():
        assert frames[0].milliseconds >= 4000
        assert "Kh" not in f"{frames[0].view.to_dict()} {frames[0].events}"
    scene = layout.scene(step.frames[1][0].view)
    [theirs], (badge, own) = scene.centre[0].pieces, scene.own
    assert [str(spot.card) for spot in theirs.spots if spot.mark] == ["7h", "8h"]
    assert len({spot.group for spot in theirs.spots if spot.card.suit.letter == "h"}) == 1
    assert [str(spot.card) for spot in own.spots if not spot.group] == ["Ac", "6d"]
    assert Reader("es", seat=1).plain(badge.text) == "Añades 7♥ 8♥ y te quedas en 7"
    recap = layout.scene(match.view(1)).recap
    assert [set(map(str, hand)) for hand in recap] == [
        {*MELDS.split(), "5d"},
        {*DEFENCE.split(), "6d"},
    ]


def test_the_hand_is_grouped_in_melds_with_the_new_card_lit():
    badge, hand = layout.scene(play(dealt(), "pass", "pass", "draw").view(0)).own
    assert [spot.group for spot in hand.spots] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 0, 0]
    assert [spot.word for spot in hand.spots if spot.mark] == ["Kh"]
    assert badge.text.facts["n"] == 5


def test_the_bot_takes_an_upcard_only_to_meld_or_to_knock():
    hand = "4h 5h 9c 9d 9s Jc Qc Kd Ks 5d"
    assert choice(position(hand, phase=Phase.DRAWING, discards="6h")) == "take"
    assert choice(position(hand, phase=Phase.DRAWING, discards="8s")) == "draw"
    nearly = "4h 5h 6h 7h 9c 9d 9s 9h 3s Ks"
    assert choice(position(nearly, phase=Phase.DRAWING, discards="As")) == "take"


def test_the_bot_goes_gin_and_knocks_with_its_best_discard():
    assert choice(position(f"{MELDS} Tc As")) == "knock As"
    assert choice(position(f"{MELDS} As 8s")) == "knock 8s"


def test_the_bot_avoids_a_late_high_knock_unless_an_undercut_has_no_bonus():
    late = {"hand": f"{MELDS} Ts Kh", "stock": "2s 3s 4s 5s"}
    assert choice(position(**late)).startswith("discard")
    assert choice(position(**late, options={"undercut_bonus": 0})).startswith("knock")


def test_the_bot_keeps_its_melds_and_live_pairs():
    assert choice(position("4h 5h 6h 9c 9d 9s Jc Jd Ks 2s Ad")) == "discard Ks"


def test_the_bot_does_not_feed_what_its_rival_is_seen_to_collect():
    for taken, safe in [("Kd", "Qs"), ("Qd", "Kc")]:
        match = dealt("4h 5h 6h 9c 9d 9s Kc Qs 2s 5d", SCATTERED, f"{taken} Ad")
        assert choice(play(match, "pass", "take", "discard 8c", "draw")) == f"discard {safe}"
