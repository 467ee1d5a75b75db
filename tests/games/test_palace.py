import pytest

import tapete
from tapete.engine.cards import Card
from tapete.engine.hosting import Hosted
from tapete.engine.wording import Reader
from tapete.games.palace import scoring
from tapete.games.palace.layout import scene
from tapete.games.palace.rules import MAX_TURNS, SLOTS, Phase
from tapete.games.palace.scoring import Entry
from tapete.layout import Mark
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

VOLUNTARY = {"voluntary_pickup": True}


def position(*seats, pile="", stock="", options=None, **variables):
    """Each seat is `hand | face up | blind`, and seat 0 is to play."""
    zones, laid, slots = {"pile": pile, "stock": stock}, [], []
    for seat, layers in enumerate(seats):
        hand, face_up, blind = [*layers.split("|"), "", ""][:3]
        zones |= {f"hand:{seat}": hand, f"face_up:{seat}": face_up, f"blind:{seat}": blind}
        laid.append(tuple(map(Card.parse, [*face_up.split(), "Ac", "Ac", "Ac"][:3])))
        slots.append(SLOTS[: len(blind.split())])
    variables |= {"phase": Phase.PLAYING, "waiting": (0,)}
    variables |= {"laid": tuple(laid), "blind_slots": tuple(slots)}
    return arranged("palace", len(seats), zones, rest="burnt", options=options, **variables)


def dealt(first, second, **options):
    """A deal for two with these hands. Seat 0 shows 7c 8c 9c, and seat 1, 7d 8d 9d."""
    top = dealt_to([f"Jc Qc Kc 7c 8c 9c {first}", f"Jd Qd Kd 7d 8d 9d {second}"])
    return tapete.new("palace", 2, dealer=1, deck=deck_starting(top, "palace"), options=options)


def held(match, zone):
    return " ".join(truth(match)[zone])


def result(match, seat):
    return Reader("es", ["Ana", "Leo", "Eva"], seat).plain(scene(match.view(seat)).result)


def choice(match, seat=0):
    return str(tapete.bot("normal", seed=0).choose(match.view(seat)))


@pytest.mark.parametrize(("players", "stock"), [(2, 34), (3, 25), (4, 16), (5, 7)])
def test_everyone_sees_face_up_cards_the_owner_a_hand_and_nobody_a_blind_card(players, stock):
    match = tapete.new("palace", players, seed=1)
    for seat in [None, *range(players)]:
        assert seen(match, seat, "stock").split() == ["?"] * stock
        for other in range(players):
            assert seen(match, seat, f"blind:{other}") == "? ? ?"
            assert match.view(seat).memory.known(f"blind:{other}") == [None] * 3
            assert seen(match, seat, f"face_up:{other}") == held(match, f"face_up:{other}")
            assert seen(match, seat, f"hand:{other}").count("?") == (0 if other == seat else 3)


def test_trading_is_simultaneous_and_unlimited_until_a_seat_is_ready():
    match = dealt("As Ah 4s", "Ts 5s 5h")
    cue = Hosted(match).cue
    for seat, move in [(1, "trade Ts 1"), (0, "trade As 2"), (0, "trade 8c 3"), (1, "ready")]:
        match.play(seat, move)
    assert Hosted(match).cue == cue, "one seat's trade must not make another's stale"
    assert str(match.view(1).variables["laid"][0]) == "(7c, As, 8c)"
    assert held(match, "hand:0") == "9c Ah 4s"
    assert str(match.view(1).memory.certain("hand:0")) == "9c"
    assert refusal(match, 1, "trade 5s 1") == "palace.refusal.already_ready"
    assert refusal(match, 0, "play 4s") == "palace.refusal.trade_first"
    assert refusal(match, 0, "trade 4s 4") == "palace.refusal.how_to_trade"
    assert refusal(play(match, "ready"), 0, "trade 4s 1") == "palace.refusal.trading_over"


@pytest.mark.parametrize(
    ("first", "second", "starter"),
    [
        ("3h As Ah", "3d Ks Kh", 1),
        ("2c 5s Ah", "4s Ks Kh", 1),
        ("Tc Qs Ah", "Js Ks Kh", 1),
        ("4s Qs Ah", "5c Ks Kh", 0),
        ("2s Ts Th", "2c 2d Tc", 0),
    ],
)
def test_the_lowest_ordinary_card_in_hand_starts_with_anything(first, second, starter):
    match = play(dealt(first, second), "ready", "ready")
    assert match.waiting == (starter,)
    assert {f"play {card}" for card in match.view(starter).hand} <= legal(match, starter)


def test_the_starter_is_found_after_the_trades():
    match = play(dealt("3c As Ah", "4s Ks Kh"), "trade 3c 1", "ready", "ready")
    assert match.waiting == (1,)


@pytest.mark.parametrize(
    ("votes", "starter"), [(["vote 1", "abstain"], 1), (["vote 1", "vote 0"], 0)]
)
def test_the_table_may_choose_who_starts(votes, starter):
    match = play(dealt("3c As Ah", "4s Ks Kh", first_player="chosen"), "ready", "ready")
    assert choice(match) == "abstain"
    assert refusal(match, 0, "play 3c") == "palace.refusal.vote_first"
    assert play(match, *votes).waiting == (starter,)


def test_with_nothing_that_fits_the_pile_is_picked_up_and_the_next_seat_opens():
    match = position("9c 9d 4s", "3c", pile="5c Jd", stock="Ks")
    assert legal(match, 0) == {"take"}
    assert refusal(match, 0, "play 9c") == "palace.refusal.too_low"
    play(match, "take")
    assert held(match, "hand:0") == "5c 9c 9d Jd 4s"
    assert legal(match, 1) == {"play 3c"}
    assert refusal(match, 1, "take") == "palace.refusal.empty_pile"
    assert "Ks" not in match.view(1).memory.possible("hand:0")


def test_whoever_can_play_must_unless_picking_up_is_voluntary():
    match = position("9c Td 4s", "3c", pile="Jd")
    assert legal(match, 0) == {"play Td"}
    assert refusal(match, 0, "take") == "palace.refusal.must_play"
    match = position("9c Td 4s", "3c", pile="Jd", options=VOLUNTARY)
    assert legal(match, 0) == {"play Td", "take"}
    assert "Td" in play(match, "take").view(1).memory.possible("hand:0")
    assert legal(match, 1) == {"play 3c"}


def test_an_ace_takes_only_an_ace_or_a_wild_card_and_a_two_takes_anything():
    match = position("Kc Ad 2s Ts", "3c", pile="Ah")
    assert legal(match, 0) == {"play Ad", "play 2s", "play Ts"}
    assert legal(play(match, "play 2s"), 1) == {"play 3c"}


def test_any_number_of_one_rank_may_follow_any_number():
    match = position("7c 7d 8c", "3c", pile="5c 5d 5h")
    assert legal(match, 0) == {"play 7c", "play 7d", "play 7c 7d", "play 8c"}
    assert refusal(match, 0, "play 7c 8c") == "palace.refusal.one_rank"
    assert refusal(match, 0, "play 9c") == "palace.refusal.not_yours"


@pytest.mark.parametrize(
    ("pile", "cards", "burnt"),
    [
        ("4c 6c 6d", "6h 6s", True),
        ("6c 6d 2c", "6h 6s", False),
        ("2c 2d", "2h 2s", True),
        ("Ac", "Th Ts", True),
    ],
)
def test_a_ten_or_four_running_burn_the_pile_and_earn_a_play_after_drawing(pile, cards, burnt):
    match = position(f"{cards} 9c", "3c", pile=pile, stock="Jc Qc Kc")
    play(match, f"play {cards}")
    assert held(match, "hand:0") == "9c Qc Kc"
    assert match.waiting == ((0,) if burnt else (1,))
    assert (held(match, "pile") == "") == burnt
    assert set(seen(match, 0, "burnt").split()) == {"?"}


def test_a_play_comes_from_one_layer_and_the_next_may_follow_a_burn():
    match = position("Qc | Qd Qh 5c | 3d 3h 3s", "3c")
    assert legal(match, 0) == {"play Qc"}
    assert refusal(match, 0, "play Qc Qd") == "palace.refusal.hand_first"
    assert refusal(match, 0, "flip 1") == "palace.refusal.hand_first"
    match = play(position("Tc | Qd Qh 5c | 3d 3h 3s", "3c"), "play Tc")
    assert legal(match, 0) == {"play Qd", "play Qh", "play Qd Qh", "play 5c"}
    assert refusal(match, 0, "flip 1") == "palace.refusal.face_up_first"


def test_face_up_cards_stay_when_none_fits_and_are_locked_by_the_pick_up():
    match = play(position("| 5c | 3d", "3c 4c", pile="Kc"), "take", "play 3c")
    assert held(match, "face_up:0") == "5c"
    assert legal(match, 0) == {"play Kc"}


def test_blind_cards_are_chosen_by_slot_and_keep_their_places():
    match = play(position("| | 4c Td 9c", "3c", pile="Kc"), "flip 2")
    assert legal(match, 0) == {"flip 1", "flip 3"}
    assert refusal(match, 0, "flip 2") == "palace.refusal.pick_a_blind_card"
    assert refusal(match, 0, "play 4c") == "palace.refusal.pick_a_blind_card"
    [palace] = scene(match.view(0)).own
    assert [(spot.word, spot.mark) for spot in palace.spots] == [
        ("1", Mark.NONE),
        ("", Mark.GAP),
        ("3", Mark.NONE),
    ]
    assert held(play(match, "flip 3"), "pile") == "9c"


def test_a_blind_card_that_fails_is_shown_to_all_and_joins_the_pile_in_the_hand():
    match = position("| | 4c", "3c", pile="5c 6c 7c 8c Kc")
    step = Hosted(match).record(lambda: play(match, "flip 1"), [None])
    shown, _ = step.frames[None]
    assert str(shown.view.zone("pile")[-1]) == "4c"
    assert shown.milliseconds > 0
    assert held(match, "hand:0") == "4c 5c 6c 7c 8c Kc"
    assert match.waiting == (1,)


@pytest.mark.parametrize(("last", "pile"), [("Tc", ""), ("2c", "Kc 2c")])
def test_a_player_may_go_out_on_a_wild_card(last, pile):
    match = play(position(f"| | {last}", "3c", "4c", pile="Kc"), "flip 1")
    assert (match.waiting, held(match, "pile")) == ((1,), pile)
    assert refusal(match, 0, "take") == "palace.refusal.out"


def test_the_order_of_exit_ranks_the_players_and_the_result_names_the_loser():
    match = play(position("5c", "6c 3c", "7c 8c"), "play 5c", "play 6c", "play 7c", "take")
    play(match, "play 8c")
    assert (match.winners, match.scores) == ([0], (2, 0, 1))
    assert [result(match, seat) for seat in range(3)] == [
        "¡Ganas tú! Pierde Leo",
        "Gana Ana y pierdes tú",
        "Gana Ana y pierde Leo",
    ]


def test_after_a_thousand_turns_the_most_cards_in_all_layers_lose():
    match = position("5c 6c", "7c | 8c | 9c", "Jc Qc", turns=MAX_TURNS - 1)
    assert play(match, "play 5c").scores == (2, 0, 1)
    assert result(match, 0) == "Límite de turnos: pierde Leo"


def test_scoring_needs_no_cards_and_ties_share_a_place():
    tied = Entry(went_out=(3,), cards_left=(9, 4, 9, 0))
    assert points(scoring.score(tied), 4) == [0, 2, 0, 3]
    assert (scoring.winners(tied), scoring.losers(tied)) == ([3], [0, 2])
    assert (scoring.winners(Entry((), (5, 5))), scoring.losers(Entry((), (5, 5)))) == ([0, 1], [])


def test_the_hand_is_sorted_with_the_wild_cards_last():
    cards = scene(position("2c Tc Ad 3s Jh", "4c").view(0)).own[-1]
    assert [spot.word for spot in cards.spots] == ["3s", "Jh", "Ad", "2c", "Tc"]


def test_the_bot_leaves_its_best_cards_face_up():
    match = dealt("Ts Ah 4s", "3c 5s 5h")
    while 0 in match.waiting:
        match.play(0, choice(match))
    assert held(match, "face_up:0") == "9c Ah Ts"


@pytest.mark.parametrize(
    ("seats", "pile", "move"),
    [
        (("5c 5d 2c Tc Ac", "3c 3d"), "4c", "play 5c 5d"),  # Low cards go, and wild ones stay.
        (("2c 2d 4d", "3c 3d"), "Kc", "play 2c"),
        (("2c 2d", "3c 3d"), "Kc", "play 2c 2d"),  # It goes out when it can.
        (("5c Kc", "| Qd | 3d"), "4c", "play Kc"),  # It stops a card that it can see.
        (("5c Kc", "| | 3d"), "4c", "play Kc"),
    ],
)
def test_the_bot_makes_the_obvious_play(seats, pile, move):
    assert choice(position(*seats, pile=pile, options=VOLUNTARY)) == move


def test_the_bot_keeps_a_second_ace_unless_it_burns_the_pile():
    assert choice(position("Ac Ad 4c", "3c", pile="Kc", stock="5c")) == "play Ac"
    assert choice(position("Ac Ad 4c", "3c", pile="Ah As", stock="5c")) == "play Ac Ad"


def test_with_a_huge_hand_at_a_full_table_tags_say_what_the_rivals_show():
    huge = " ".join(rank + suit for rank in "234567" for suit in "cdhs")
    panels = scene(position(huge, "| As Kh | 8c 8d", "| | 9c", "Jc").view(0)).panels
    assert not any(panel.piles for panel in panels)
    assert [p.tag and Reader("es").plain(p.tag) for p in panels] == ["K♥ A♠", "1 a ciegas", None]
