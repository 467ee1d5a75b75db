import random

import pytest

import tapete
from tapete.engine.cards import DIAMONDS, HEARTS, NO_SUIT, SPADES
from tapete.engine.errors import Refusal
from tapete.engine.wording import Reader
from tapete.games.oh_hell import scoring
from tapete.games.oh_hell.rules import Phase
from tapete.games.oh_hell.scoring import Entry, Options
from tapete.layout import Arrangement, Mark
from tests.tables import dealt_to, deck_starting, legal, play, points, refusal, seen, truth
from tests.tricks import normal_move, on_lead, peer_moves, played


def in_play(*hands, trumps=SPADES, bids=(1, 1, 1, 1), **variables):
    size = len(hands[0].split())
    variables |= {"trumps": trumps, "bids": bids, "hand_size": size}
    return on_lead("oh_hell", Phase.PLAYING, hands, **variables)


def one_hand(cards, players=4, top="", **options):
    options |= {"min_cards": cards, "max_cards": cards}
    deck = deck_starting(top, "oh_hell", players, options) if top else None
    return tapete.new("oh_hell", players, seed=1, dealer=players - 1, options=options, deck=deck)


def bids(*numbers):
    return {f"bid {n}" for n in numbers}


def test_scoring():
    entry = Entry(bids=(3, 0, 1, 2), tricks=(3, 0, 3, 1))
    assert points(scoring.score(entry, Options()), 4) == [13, 10, -20, -10]
    assert points(scoring.score(entry, Options(soft_scoring=True)), 4) == [13, 10, 0, 0]


@pytest.mark.parametrize(
    ("players", "peak", "left", "hands"),
    [(3, 10, 24, 19), (4, 10, 14, 19), (5, 10, 4, 19), (6, 9, 0, 17), (7, 7, 5, 13)],
)
def test_hands_climb_to_a_peak_and_come_back(players, peak, left, hands):
    match, deals = tapete.new("oh_hell", players, seed=1, dealer=0), []
    while not match.over:
        if len(deals) == match.rounds:
            assert match.waiting == ((len(deals) + 1) % players,)
            deals.append((len(truth(match)["hand:0"]), len(truth(match)["stock"])))
        play(match, match.moves(match.waiting[0])[0])
    assert [size for size, _ in deals] == [*range(1, peak), *range(peak, 0, -1)]
    assert (len(deals), deals[peak - 1][1]) == (hands, left)


def test_the_schedule_can_be_changed_within_what_the_deck_allows():
    assert scoring.schedule(4, Options(min_cards=3, max_cards=5)) == [3, 4, 5, 4, 3]
    assert max(scoring.schedule(6, Options(wizards=False))) == 8
    assert max(scoring.schedule(3, Options(max_cards=18))) == 18
    for players, options, reason in [
        (3, {"max_cards": 18, "wizards": False}, "too_many_cards"),
        (7, {"max_cards": 8}, "too_many_cards"),
        (7, {"min_cards": 8}, "start_above_peak"),
    ]:
        with pytest.raises(Refusal) as refused:
            tapete.new("oh_hell", players, options=options)
        assert refused.value.reason.key == f"oh_hell.refusal.{reason}"


def test_the_highest_totals_share_the_win_after_the_last_hand():
    assert scoring.winners((-5, -5, -30), 18, scoring.schedule(3, Options())) == []
    assert scoring.winners((-5, -5, -30), 19, scoring.schedule(3, Options())) == [0, 1]


def test_the_next_card_is_trumps_unless_it_is_a_wizard_or_there_is_none():
    assert one_hand(1, top="2c 3c 4c 5c 9h").view(0).variables["trumps"] is HEARTS
    assert one_hand(1, top="2c 3c 4c 5c Jk").view(0).variables["trumps"] is NO_SUIT
    assert one_hand(9, players=6).view(0).variables["trumps"] is NO_SUIT


@pytest.mark.parametrize(
    ("cards", "earlier", "allowed"),
    [
        (5, (2, 1, 0), (0, 1, 3, 4, 5)),
        (5, (3, 2, 1), range(6)),
        (1, (0, 0, 0), (0,)),
        (1, (0, 1, 0), (1,)),
    ],
)
def test_the_dealer_may_not_make_the_bids_add_up(cards, earlier, allowed):
    moves = [f"bid {n}" for n in earlier]
    assert legal(play(one_hand(cards), *moves), 3) == bids(*allowed)
    assert legal(play(one_hand(cards, dealer_hook=False), *moves), 3) == bids(*range(cards + 1))


def test_a_barred_bid_is_shown_and_explained():
    match = play(one_hand(5), "bid 2", "bid 1", "bid 0")
    scene = tapete.games()["oh_hell"].scene(match.view(3))
    assert [chip.word for chip in scene.actions[0].chips] == list("012345")
    assert Reader("es").plain(scene.status) == "Te toca: apuesta, pero no 2"
    assert refusal(match, 3, "bid 2") == "oh_hell.refusal.hook"
    assert refusal(match, 3, "bid 6") == "oh_hell.refusal.bid_range"
    assert refusal(match, 3, "play 2c") == "trick.refusal.bid_first"
    assert refusal(match, 0, "bid 1") == "refusal.not_your_turn"


@pytest.mark.parametrize(
    ("trumps", "trick", "winner"),
    [
        (SPADES, "Kh As Jk Jk", 2),
        (HEARTS, "9d Ac Td 3d", 2),
        (HEARTS, "9d Ad 2h 3d", 2),
        (NO_SUIT, "9d As Ah 3d", 0),
        (HEARTS, "Jk 4d Ad Jk", 0),
    ],
)
def test_who_takes_the_trick(trumps, trick, winner):
    match = played(in_play(*trick.split(), trumps=trumps), trick)
    assert match.view(0).sheet[0].entry.tricks[winner] == 1


def test_after_a_wizard_the_first_ordinary_card_sets_the_suit():
    match = played(in_play("Jk 2c 3c", "4d 4c 5c", "9d As Jk", "6c 7c 8c"), "Jk")
    assert legal(match, 1) == {"play 4d", "play 4c", "play 5c"}
    assert legal(played(match, "4d"), 2) == {"play 9d", "play Jk"}
    assert refusal(match, 2, "play As") == "refusal.follow_suit"
    match = played(in_play("Jk 2c", "Jk 4c", "9d 5c", "2d 7c"), "Jk Jk")
    assert legal(match, 2) == {"play 9d", "play 5c"}
    assert legal(played(match, "9d"), 3) == {"play 2d"}


def test_a_wizard_is_never_forced_and_two_are_one_move():
    match = played(in_play("4d 2c 3c", "Jk Jk 5c", "9d As 4c", "6c 7c 8c"), "4d")
    assert [str(move) for move in match.moves(1)] == ["play 5c", "play Jk"]


def test_a_wizard_shows_no_void():
    match = played(in_play("4d 2c", "Jk 5d", "As 4c", "6c 7c"), "4d Jk As")
    memory = match.view(3).memory
    assert memory.possible("hand:1").of(DIAMONDS)
    assert not memory.possible("hand:2").of(DIAMONDS)
    assert "Jk" in memory.possible("hand:2")


def test_who_sees_what():
    match = one_hand(1, top="2c 3c 4c 5c 9h")
    assert seen(match, 0, "hand:0") == "2c"
    for other in (1, 2, 3, None):
        view = match.view(other)
        assert seen(match, other, "stock") == "? " * 49 + "9h"
        assert "2c" not in f"{view.history} {view.to_dict()}"


def test_seven_play_their_trick_in_a_row_under_their_names():
    match = play(one_hand(1, players=7, top="2c 9c 4c 5c 6c 7c 8c 9h"), *["bid 0"] * 7)
    scene = tapete.games()["oh_hell"].scene(played(match, "2c 9c 4c").view(0))
    spots, read = scene.centre[0].pieces[0].spots, Reader("es", "ABCDEFG", 0).plain
    assert scene.arrangement is Arrangement.PANELS
    assert [read(spot.caption) for spot in spots] == ["Tú", "B", "C"]
    assert [spot.mark for spot in spots] == [Mark.NONE, Mark.LIT, Mark.NONE]


def test_normal_bids_what_its_hand_is_worth():
    def opening_bid(hand):
        rest = ["3c 4c 5c", "6c 7c 8c", "9c Tc Jc"]
        return normal_move(one_hand(3, top=f"{dealt_to([hand, *rest])} 9h"))

    assert opening_bid("Jk Ah Kh") == "bid 3"
    assert opening_bid("Jk 2d 3s") == "bid 1"
    assert opening_bid("2c 4d 3s") == "bid 0"


def test_normal_takes_a_trick_only_while_it_needs_one():
    def last_to_play(hand, bid, **more):
        match = in_play("9d 2c", "3d 3c", "4d 4c", hand, bids=(1, 1, 1, bid), **more)
        return normal_move(played(match, "9d 3d 4d"))

    assert last_to_play("Td 2d", 1) == "play Td"
    assert last_to_play("Td 2d", 0) == "play 2d"
    assert last_to_play("Jk Td", 2) == "play Td"
    gone_over = {"tricks_won": (0, 0, 0, 1)}
    assert last_to_play("Td 2d", 0, **gone_over) == "play 2d"
    assert last_to_play("Td 2d", 0, **gone_over, options={"soft_scoring": True}) == "play Td"


def test_normal_throws_a_wizard_under_another_only_to_be_rid_of_it():
    def after_a_wizard(bid):
        match = in_play("Jk 2c", "Jk 3c", "4d 4c", "5d 5c", bids=(1, bid, 1, 1))
        return normal_move(played(match, "Jk"))

    assert after_a_wizard(1) == "play 3c"
    assert after_a_wizard(0) == "play Jk"


def test_every_legal_move_and_score_agrees_with_openspiel(amount):
    """It gives a point for each trick of a miss, so its tricks are scored here by our rule."""
    pyspiel = pytest.importorskip("pyspiel")
    peer_games = {n: pyspiel.load_game("oh_hell", {"players": n}) for n in range(3, 8)}
    cards = [rank + suit for rank in "23456789TJQKA" for suit in "cdsh"]
    names = [*(f"play {card}" for card in cards), *(f"bid {n}" for n in range(18))]
    for seed in range(amount(100, 1000)):
        luck, players = random.Random(seed), 3 + seed % 5
        peer, deck = peer_games[players].new_initial_state(), luck.sample(cards, 52)
        size = luck.randint(1, 51 // players)
        for action in [size, players - 1, *map(cards.index, deck[: size * players + 1])]:
            peer.apply_action(action)
        match = one_hand(size, players, " ".join(deck), wizards=False)
        while not peer.is_terminal():
            seat, theirs = peer.current_player(), peer_moves(peer, names)
            assert match.waiting == (seat,)
            assert legal(match, seat) == set(theirs)
            move = luck.choice(list(theirs)[: luck.choice([4, 20])])
            match.play(seat, move)
            peer.apply_action(theirs[move])
        entry = match.view(None).sheet[0].entry
        for bid, tricks, ours, theirs in zip(*entry, match.scores, peer.returns(), strict=True):
            assert theirs == (ours if bid == tricks else tricks)
            assert bid == tricks or ours == -10 * abs(bid - theirs)
