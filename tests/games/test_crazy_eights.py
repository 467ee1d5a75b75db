import pytest

import tapete
from tapete.engine.cards import CLUBS, SPADES, Card, Cards
from tapete.engine.events import Announced
from tapete.engine.hosting import Hosted
from tapete.games.crazy_eights import scoring
from tapete.games.crazy_eights.rules import HOLD_MS, MAX_TURNS
from tapete.games.crazy_eights.scoring import Entry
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

GAME = "crazy_eights"
UNO = {"uno_mode": True}
SOFT = {"draw_one_and_pass": True}
FIVES = ("2c 3c 4c 5c 6c", "2d 3d 4d 5d 6d", "2h 3h 4h 5h 6h")


def table(discards, *hands, stock="", rest="stock", options=None, **variables):
    """Seat 0 is to play. `stock` is written top card first."""
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)}
    zones |= {"discards": discards, "stock": " ".join(reversed(stock.split()))}
    variables = {"suit": Card.parse(discards.split()[-1]).suit} | variables
    return arranged(GAME, len(hands), zones, rest=rest, options=options, **variables)


def naming(card):
    return {f"play {card} {suit}" for suit in "cdhs"}


def held(match):
    return [len(truth(match)[f"hand:{seat}"]) for seat in range(match.players)]


def why(match, seat, move):
    return refusal(match, seat, move).removeprefix(f"{GAME}.refusal.")


def scene(match, seat):
    return tapete.games()[GAME].scene(match.view(seat))


def choice(match, seat=0):
    return str(tapete.bot("normal", seed=1).choose(match.view(seat)))


# The deal.


@pytest.mark.parametrize(("players", "each", "stock"), [(2, 7, 37), (3, 5, 36), (8, 5, 11)])
def test_the_deal(players, each, stock):
    match = tapete.new(GAME, players, seed=1, dealer=0)
    assert held(match) == [each] * players
    assert len(truth(match)["stock"]) == stock
    assert match.waiting == (1,)


def test_wild_starters_are_buried_at_any_depth():
    deck = deck_starting(f"{dealt_to(FIVES)} 8s Jk 9s", GAME, 3, UNO)
    depths = set()
    for seed in range(30):
        cards = truth(tapete.new(GAME, 3, seed=seed, dealer=2, deck=deck, options=UNO))
        assert cards["discards"] == ["9s"]
        depths.add(cards["stock"].index("8s"))
    assert len(depths) > 10


@pytest.mark.parametrize("starter", ["2s", "Js", "As"])
def test_a_starter_has_no_effect(starter):
    deck = deck_starting(f"{dealt_to(FIVES)} {starter} Kd", GAME, 3, UNO)
    match = play(tapete.new(GAME, 3, dealer=2, deck=deck, options=UNO), "draw")
    assert (match.waiting, held(match)) == ((0,), [6, 5, 5])
    assert match.view(0).variables["direction"] == 1


# Playing and drawing.


def test_a_play_matches_the_suit_or_the_rank_or_is_an_eight():
    match = table("5d", "5s 9d 8c Kh", "2c")
    assert legal(match, 0) == {"play 5s", "play 9d", "draw"} | naming("8c")
    assert why(match, 0, "play Kh") == "no_match"
    assert why(match, 0, "play 8c") == why(match, 0, "play 8c x") == "name_one"
    assert why(match, 0, "play 9d c") == "not_wild"
    assert why(match, 0, "play 4d") == "refusal.not_in_hand"
    assert why(match, 0, "pass") == "no_passing"
    assert why(match, 1, "draw") == "refusal.not_your_turn"
    assert why(match, 0, "last") == why(match, 1, "catch") == "no_calls"


def test_an_eight_sets_the_suit_until_the_next_play():
    match = play(table("5d", "8h 4s 4c", "3c 8d 3h"), "play 8h c")
    assert legal(match, 1) == {"play 3c", "draw"} | naming("8d")
    assert why(match, 1, "play 3h") == "named_suit"
    plate = scene(match, None).centre[0].pieces[-1]
    assert (plate.lit, plate.value.facts["suit"]) == (True, CLUBS)
    assert not scene(play(match, "play 3c"), None).centre[0].pieces[-1].lit


def test_a_named_suit_survives_drawing_and_recycling():
    match = table("4d 8h", "3h 3c", "2c", rest="hand:1", suit=CLUBS)
    play(match, "draw")
    assert truth(match)["discards"] == ["8h"]
    assert legal(match, 0) == {"play 3c"}


def test_drawing_goes_on_until_a_new_card_fits_and_then_any_legal_card_is_played():
    match = play(table("5d", "9d Kh", "2c", stock="3c 4s 7d"), "draw")
    assert legal(match, 0) == {"draw"}
    assert why(match, 0, "play 9d") == "keep_drawing"
    play(match, "draw", "draw")
    assert legal(match, 0) == {"play 7d", "play 9d"}
    assert why(match, 0, "draw") == "found_one"
    assert why(match, 0, "pass") == "no_passing"


def test_a_soft_draw_ends_the_turn_even_if_the_card_fits():
    match = play(table("5d", "Kh", "2c", stock="9d", options=SOFT), "draw")
    assert (match.waiting, truth(match)["hand:0"]) == ((1,), ["9d", "Kh"])
    assert "draw" in legal(play(match, "draw"), 0)


@pytest.mark.parametrize("options", [None, SOFT])
def test_with_nothing_to_draw_you_play_if_you_can_and_otherwise_pass(options):
    match = table("5d", "Kh", "9d 2c", "", rest="hand:2", options=options)
    assert legal(match, 0) == {"pass"}
    assert why(match, 0, "draw") == "nothing_to_draw"
    assert legal(play(match, "pass"), 1) == {"play 9d"}


def test_without_uno_mode_no_card_has_an_effect_and_nothing_holds_play():
    match = play(table("5d", "2d 3c", "Jd 4c", "Ad 5c"), "play 2d", "play Jd", "play Ad")
    assert (match.waiting, held(match)) == ((0,), [1, 1, 1])
    assert legal(match, 1) == set()


# Scoring.


def test_going_out_collects_the_other_hands_which_are_then_shown():
    match = table("5d", "8h", "8s Kd Ah 7c", "Td Jh 2s")
    assert legal(match, 0) == {"play 8h", "draw"}
    assert play(match, "play 8h").scores == (90, 0, 0)
    assert match.view(0).sheet[0].entry == Entry((0, 68, 22))
    shown = [Cards.collect(cards) for cards in scene(match, None).recap]
    assert shown == [Cards.parse(""), Cards.parse("8s Kd Ah 7c"), Cards.parse("Td Jh 2s")]


@pytest.mark.parametrize(("players", "target"), [(2, 100), (3, 150), (4, 150), (5, 200), (8, 200)])
def test_the_target_depends_on_the_players(players, target):
    others = (0,) * (players - 1)
    assert scoring.winners((target - 1, *others)) == []
    assert scoring.winners((target, *others)) == [0]


def test_an_endless_round_goes_to_the_cheapest_hand_and_a_tie_scores_nothing():
    match = table("5d", "9d Kh", "2c 3c", "8s", turns_played=MAX_TURNS - 1)
    assert play(match, "play 9d").scores == (0, 60, 0)
    assert points(scoring.score(Entry((5, 5, 50))), 3) == [0, 0, 0]


# UNO mode.


def test_twos_add_up_and_whoever_takes_them_loses_the_turn():
    match = table("5h", "2h 3c 4c", "2s 5c 6c", "8c Jk", "9s 7c", stock="2d", options=UNO)
    play(match, "play 2h", "play 2s")
    assert legal(match, 2) == {"draw"}
    assert why(match, 2, "play 8c d") == why(match, 2, "play Jk d") == "debt"
    play(match, "draw")
    assert (match.waiting, held(match)) == ((3,), [2, 2, 6, 2])
    assert "play 9s" in legal(match, 3)


def test_a_joker_names_a_suit_and_its_victim_draws_four_and_cannot_answer():
    match = table("5h", "Jk 3c 4c", "Jk 2s", "9s 7c 6h", options=UNO)
    assert legal(match, 0) == naming("Jk") | {"draw"}
    play(match, "play Jk s")
    assert (match.waiting, held(match)) == ((2,), [2, 6, 3])
    assert legal(match, 2) == {"play 9s", "draw"}


def test_two_jokers_make_one_move_and_count_twice():
    assert len(table("5h", "Jk Jk 4c", "2s", options=UNO).moves(0)) == 5
    assert play(table("5h", "4h", "Jk Jk", "2s", options=UNO), "play 4h").scores[0] == 102


@pytest.mark.parametrize(
    ("players", "card", "then"), [(4, "Jh", 2), (4, "Ah", 3), (2, "Jh", 0), (2, "Ah", 1)]
)
def test_a_jack_skips_and_an_ace_reverses(players, card, then):
    match = table("5h", f"{card} 3c 4c", *["5c", "6c", "7c"][: players - 1], options=UNO)
    assert play(match, f"play {card}").waiting == (then,)


def test_the_direction_lasts_for_the_round():
    match = play(table("5h", "Ah 3c 4c", "5c", "6h", "Jh 7c 9c", options=UNO), "play Ah", "play Jh")
    assert match.waiting == (1,)
    match = play(table("5h", "4h", "5c", "6c", options=UNO, direction=-1), "play 4h")
    assert match.view(0).variables["direction"] == 1


def test_going_out_on_a_joker_or_a_two_makes_the_victim_draw_first():
    match = table("5h", "Jk", "Ac", stock="8s Kd 7c 2d", options=UNO)
    assert play(match, "play Jk").scores == (70, 0)
    match = table("2h", "2s", "2c", stock="3c 4c 5c 6c", options=UNO, debt=2)
    assert play(match, "play 2s").scores == (20, 0)


def test_a_penalty_beyond_the_supply_is_forgiven():
    match = table("5h 2h", "3c", "9h", "", rest="hand:2", options=UNO, debt=6)
    play(match, "draw")
    assert (truth(match)["hand:0"], match.view(0).variables["debt"]) == (["3c", "5h"], 0)


def down_to_one(*first):
    match = table("5h", "4h 3c", "9h 7c 6c", "Kh Qc Jc", stock="3d 4d", options=UNO)
    return play(match, *first, "play 4h")


@pytest.mark.parametrize("call", ["ahead", "last", "catch", "none"])
def test_the_hold_lasts_the_same_whatever_is_called(call):
    match = down_to_one("last") if call == "ahead" else down_to_one()
    if call in ("last", "catch"):
        match.play(int(call == "catch"), call)
    assert why(match, 1, "play 9h") == "hold"
    assert play(match, "wait").waiting == (1,)
    assert match.view(0).now == HOLD_MS


def test_being_caught_costs_two_cards_once():
    match = down_to_one()
    assert [legal(match, seat) for seat in range(3)] == [{"last"}, {"catch"}, {"catch"}]
    assert all(match.moves(seat).races for seat in range(3))
    match.play(2, "catch")
    assert why(match, 1, "catch") == "nobody_to_catch"
    assert why(match, 0, "last") == "not_last"
    assert held(match) == [3, 3, 3]


def test_a_call_before_or_after_the_play_is_safe():
    late = down_to_one()
    late.play(0, "last")
    for match in (late, down_to_one("last")):
        assert why(match, 1, "catch") == "nobody_to_catch"
        assert why(match, 0, "last") == "already_called"


def test_a_catch_is_good_until_the_next_turn_action():
    match = play(down_to_one(), "wait")
    assert "catch" in legal(match, 1) & legal(match, 2)
    assert why(play(match, "draw"), 2, "catch") == "nobody_to_catch"


def test_a_call_lapses_when_the_hand_grows():
    match = table("5h", "4h 3c", "9h 7c", stock="6h", options=UNO)
    assert play(match, "last", "draw").view(1).variables["called"] == ()


def test_the_race_starts_at_the_play():
    match = table("5h", "4h 3c", "9h 7c", options=UNO)
    cue = Hosted(match).cue
    assert not match.moves(0).races
    assert Hosted(play(match, "play 4h")).cue == cue + 1


# Who sees what.


def test_others_learn_neither_a_drawn_card_nor_whether_it_fits():
    fits, misses = (table("5d", "Kh", "2c", stock=top) for top in ("9d 9s", "9s 9d"))
    assert seen(play(fits, "draw"), 0, "hand:0") == "9d Kh"
    play(misses, "draw")
    for seat in (1, None):
        assert seen(fits, seat, "hand:0") == "? ?"
        assert fits.view(seat).to_dict() == misses.view(seat).to_dict()
        assert fits.view(seat).history == misses.view(seat).history
        assert scene(fits, seat) == scene(misses, seat)


def test_penalty_cards_are_counted_aloud_but_seen_by_their_victim_alone():
    match = table("5h", "Jk 3c 4c", "2s", "9s", stock="3d 4d 5d 6d", options=UNO)
    play(match, "play Jk s")
    assert match.view(1).variables["drawn"] == Cards.parse("3d 4d 5d 6d")
    for seat in (0, 2, None):
        view = match.view(seat)
        assert "3d" not in f"{view.to_dict()} {view.history}"
        assert Announced(f"{GAME}.news.drew", {"who": 1, "n": 4}) in view.history


# The bots.


def test_normal_keeps_an_eight_and_names_its_long_suit():
    assert choice(table("5d", "8h 9d 3c", "2c 4c 6c")) == "play 9d"
    assert choice(table("5d", "8h 3s 4s Kc", "2c 4c 6c")) == "play 8h s"
    assert choice(table("5d", "8h 9d", "2c")) == "play 9d"


def test_normal_keeps_as_many_ranks_in_hand_as_it_can():
    assert choice(table("5d", "Kd 4d 4s", "2c 4c 6c")) == "play 4d"


def test_normal_sheds_an_eight_before_a_rival_goes_out():
    assert choice(table("5d", "8h 9d 3c 4c", "2c")) == "play 8h c"


def test_normal_names_the_suit_that_a_dangerous_rival_drew_on():
    match = table("5d", "5s 8h 3c 4c 6h", "2c", stock="9h", options=SOFT)
    assert choice(play(match, "play 5s", "draw")) == f"play 8h {SPADES.letter}"


@pytest.mark.parametrize("attack", ["2d", "Jd", "Ad"])
def test_normal_stops_the_next_player_from_going_out(attack):
    match = table("5d", f"{attack} Kd 9d", "3c", "4c 5c 6c", options=UNO)
    assert choice(match) == f"play {attack}"


@pytest.mark.parametrize("gift", ["Jd", "Ad"])
def test_normal_does_not_hand_the_turn_to_a_rival_on_one_card(gift):
    assert choice(table("5d", f"{gift} 3d 9c", "4c 5c 6c", "3c", options=UNO)) == "play 3d"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_usually_call_sometimes_catch_and_leave_a_person_time(level):
    bots = [tapete.bot(level, seed=seed) for seed in range(60)]
    ahead, exposed = table("5h", "4h 3c", "9h", options=UNO).view(0), down_to_one().view(1)
    assert 25 < sum(str(bot.choose(ahead)) == "last" for bot in bots) < 60
    assert 10 < sum(str(bot.choose(exposed)) == "catch" for bot in bots) < 60
    assert min(bot.delay(exposed) for bot in bots) > 1200
