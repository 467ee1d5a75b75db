import random

import pytest

import tapete
from tapete.engine.cards import CLUBS, HEARTS, Card
from tapete.games.euchre import scoring
from tapete.games.euchre.rules import Phase
from tapete.games.euchre.scoring import Entry
from tests.tables import dealt_to, deck_starting, legal, play, points, refusal, seen, truth
from tests.tricks import normal_move, on_lead, peer_moves, played

HANDS = ["9c Tc Jc Qc Kc", "9d Td Jd Qd Kd", "9h Th Jh Qh Kh", "As Ts Js Qs Ks"]
FOUR_PASSES = ["pass"] * 4


def in_play(*hands, maker=0, **variables):
    """Hearts are trumps."""
    variables |= {"trumps": HEARTS, "maker": maker, "upcard": Card.parse("9s")}
    return on_lead("euchre", Phase.PLAYING, hands, **variables)


def dealt(hands=HANDS, upcard="9s", **options):
    """Seat 3 deals."""
    deck = deck_starting(f"{dealt_to(hands)} {upcard}", "euchre")
    return tapete.new("euchre", dealer=3, deck=deck, options=options)


@pytest.mark.parametrize(
    ("tricks", "alone", "makers", "defenders"),
    [
        (3, False, 1, 0),
        (4, False, 1, 0),
        (5, False, 2, 0),
        (0, False, 0, 2),
        (4, True, 1, 0),
        (5, True, 4, 0),
        (2, True, 0, 2),
    ],
)
def test_scoring(tricks, alone, makers, defenders):
    assert points(scoring.score(Entry(3, tricks, alone)), 4) == [defenders, makers] * 2


def test_the_match_ends_at_ten_or_after_200_deals():
    assert scoring.winners((9, 9, 9, 9), 30) == []
    assert scoring.winners((9, 11, 9, 11), 30) == [1, 3]
    assert scoring.winners((3, 2, 3, 2), 200) == [0, 2]


@pytest.mark.parametrize(
    ("trick", "winner"),
    [("Ah Jd Kh 9h", 1), ("Jd Ad Jh Ah", 2), ("Ad Jd 9h Kd", 1), ("Qs Js Ts Ac", 0)],
)
def test_who_takes_the_trick(trick, winner):
    match = played(in_play(*trick.split()), trick)
    assert match.view(0).variables["last_winner"] == winner


@pytest.mark.parametrize(
    ("lead", "hand", "allowed", "refused", "reason"),
    [
        ("Ad", "Jd 9d Kc", "9d", "Jd", "euchre.refusal.bower_is_a_trump"),
        ("Ad", "Jd 9d Kc", "9d", "Kc", "refusal.follow_suit"),
        ("Ad", "Jd Kc", "Jd Kc", "As", "refusal.not_in_hand"),
        ("9h", "Jd Ad", "Jd", "Ad", "euchre.refusal.bower_must_follow"),
        ("Jd", "9h Ad", "9h", "Ad", "refusal.follow_suit"),
    ],
)
def test_the_left_bower_is_a_trump_when_following(lead, hand, allowed, refused, reason):
    match = played(in_play(lead, hand, "9c", "Tc"), lead)
    assert legal(match, 1) == {f"play {card}" for card in allowed.split()}
    assert refusal(match, 1, f"play {refused}") == reason


def test_a_void_says_nothing_of_the_left_bower():
    match = played(in_play("Ad 9c", "Jd Kc", "9d Tc", "Td Qc"), "Ad Kc")
    assert [str(c) for c in match.view(2).memory.possible("hand:1") if c.suit.letter == "d"] == [
        "Jd"
    ]


def test_an_order_gives_the_dealer_the_upcard_and_any_discard():
    match = dealt()
    assert legal(match, 0) == {"pass", "order", "order alone"}
    assert refusal(match, 0, "call h") == "euchre.refusal.only_the_upcard"
    assert refusal(match, 0, "play 9c") == "euchre.refusal.trumps_first"
    play(match, "pass", "order")
    assert legal(match, 3) == {f"discard {card}" for card in [*HANDS[3].split(), "9s"]}
    assert refusal(match, 3, "play As") == "euchre.refusal.discard_first"
    assert refusal(match, 3, "discard 9c") == "refusal.not_in_hand"
    assert play(match, "discard 9s").waiting == (0,)


def test_the_second_lap_names_another_suit_with_no_pick_up():
    match = play(dealt(), *FOUR_PASSES)
    calls = {f"call {suit}{alone}" for suit in "cdh" for alone in ("", " alone")}
    assert legal(match, 0) == {"pass", *calls}
    assert refusal(match, 0, "call s") == refusal(match, 0, "order") == "euchre.refusal.turned_down"
    play(match, "pass", "call c")
    assert match.view(0).variables["trumps"] is CLUBS
    assert len(truth(match)["stock"]) == 4
    assert legal(played(match, "9c 9d 9h"), 3) == {"play Js"}


def test_eight_passes_move_the_deal_on_unless_the_dealer_is_stuck():
    match = play(dealt(), *FOUR_PASSES * 2)
    assert (match.rounds, match.scores, match.view(0).dealer) == (1, (0, 0, 0, 0), 0)
    stuck = play(dealt(stick_the_dealer=True), *["pass"] * 7)
    assert refusal(stuck, 3, "pass") == "euchre.refusal.stuck"


@pytest.mark.parametrize(
    ("moves", "turns"),
    [
        (["order alone", "discard Ts"], (1, 3, 0)),
        (["pass", "order alone"], (2, 0, 1)),
        (["pass", "pass", "order alone", "discard Ts"], (3, 1, 2)),
        (["pass", "pass", "pass", "order alone", "discard Ts"], (0, 2, 3)),
    ],
)
def test_the_loners_left_leads_and_the_partner_sits_out(moves, turns):
    match = play(dealt(), *moves)
    [idle] = {0, 1, 2, 3} - set(turns)
    assert match.view(0).variables["turns"] == turns
    assert refusal(match, idle, "pass") == "euchre.refusal.sitting_out"
    for _ in range(15):
        assert idle not in match.waiting
        assert seen(match, turns[0], f"hand:{idle}") == "? ? ? ? ?"
        play(match, match.moves(match.waiting[0])[0])
    assert match.view(0).sheet[0].entry.alone


def test_who_sees_what():
    assert seen(dealt(), None, "stock") == "? ? ? 9s"
    assert seen(play(dealt(), *FOUR_PASSES), 0, "stock") == "? ? ? ?"
    match = play(dealt(), "order", "discard Ts")
    for other in (0, 1, 2, None):
        view = match.view(other)
        assert "Ts" not in f"{view.history} {view.to_dict()}"
        places = {zone for zone in view.zones if "9s" in view.memory.possible(zone)}
        assert places == {"hand:3", "discard"}
    assert "Ts" in match.view(3).memory.certain("discard")


def test_the_left_bower_is_sorted_with_the_trumps():
    match = in_play("Jd Ad 9h Jh As", "9c", "Tc", "Qc")
    spots = tapete.games()["euchre"].scene(match.view(0)).own[-1].spots
    assert [(spot.word, spot.group) for spot in spots] == [
        ("Ad", 0),
        ("As", 0),
        ("9h", 1),
        ("Jd", 1),
        ("Jh", 1),
    ]


def first_to_speak(hand, upcard):
    rest = deck_starting(f"{hand} {upcard}", "euchre").split()[6:]
    return dealt([hand, *(" ".join(rest[at : at + 5]) for at in (0, 5, 10))], upcard)


def test_normal_passes_orders_or_goes_alone_by_its_hand():
    assert normal_move(first_to_speak("9c Td Qh Ks 9s", "Th")) == "pass"
    assert normal_move(first_to_speak("Jh Ah Kh 9c As", "Th")) == "order"
    assert normal_move(first_to_speak("Jh Jd Ah Kh As", "Th")) == "order alone"


def test_normal_discards_to_make_a_void_and_keeps_its_ace():
    match = dealt(["9c Tc Jc Qc Kc", "Ad Td Jd Qd Kd", "As Th Jh Qh Kh", "Js Ks Ah 9h Ac"], "9s")
    assert normal_move(play(match, "order")) == "discard 9h"
    match = dealt(["9c Tc Jc Qc Kc", "Ad Td Jd 9d Kd", "As Th Jh Qh Kh", "Js Ks Ah 9h Qd"], "9s")
    assert normal_move(play(match, "order")) == "discard Qd"


CARDS = [rank + suit for rank in "9TJQKA" for suit in "cdhs"]
PEER_PASS, PEER_ALONE, PEER_PARTNER = 24, 29, 30
PEER_SUITS = {"c": 25, "d": 26, "h": 27, "s": 28}


def choose_trumps_with(peer, match, upcard, luck):
    """OpenSpiel asks about going alone apart, after the discard."""
    for turn in range(8):
        seat, theirs = peer.current_player(), peer.legal_actions()
        makes = {
            "order" if turn < 4 else f"call {suit}": action
            for suit, action in PEER_SUITS.items()
            if action in theirs
        }
        assert match.waiting == (seat,)
        assert PEER_PASS in theirs
        assert legal(match, seat) == {"pass", *makes, *(f"{make} alone" for make in makes)}
        if luck.random() < 0.7:
            match.play(seat, "pass")
            peer.apply_action(PEER_PASS)
            continue
        make, alone = luck.choice(list(makes)), luck.random() < 0.3
        match.play(seat, f"{make} alone" if alone else make)
        peer.apply_action(makes[make])
        if turn < 4:
            discards = peer_moves(peer, [f"discard {card}" for card in CARDS])
            discard = luck.choice(list(discards))
            peer.apply_action(discards[discard])
            if not (alone and turn == 1):  # Or else the dealer sits out.
                assert legal(match, match.waiting[0]) == {*discards, f"discard {upcard}"}
                play(match, discard)
        peer.apply_action(PEER_ALONE if alone else PEER_PARTNER)
        if alone:  # Its lead follows the dealer, where ours follows the loner.
            match._game.lead(peer.current_player())
        return


def test_every_legal_move_and_score_agrees_with_openspiel(amount):
    peer_game = pytest.importorskip("pyspiel").load_game("euchre", {"stick_the_dealer": False})
    names = [f"play {card}" for card in CARDS]
    for seed in range(amount(100, 1000)):
        luck, peer, dealer = random.Random(seed), peer_game.new_initial_state(), seed % 4
        deck = luck.sample(CARDS, 24)
        from_the_dealer = [deck[at - at % 4 + (at - 1) % 4] for at in range(20)]
        for action in [dealer, *map(CARDS.index, [*from_the_dealer, deck[20]])]:
            peer.apply_action(action)
        match = tapete.new("euchre", dealer=dealer, deck=" ".join(deck))
        choose_trumps_with(peer, match, deck[20], luck)
        while not peer.is_terminal():
            seat, theirs = peer.current_player(), peer_moves(peer, names)
            assert match.waiting == (seat,)
            assert legal(match, seat) == set(theirs)
            move = luck.choice(list(theirs))
            match.play(seat, move)
            peer.apply_action(theirs[move])
        assert match.rounds == 1
        margins = [match.scores[seat] - match.scores[seat - 1] for seat in range(4)]
        assert margins == peer.returns()
