import random

import pytest

import tapete
from tapete.engine.cards import HEARTS, SPADES
from tapete.engine.sheet import Row
from tapete.engine.wording import Reader
from tapete.games.spades import scoring
from tapete.games.spades.rules import Phase
from tapete.games.spades.scoring import Entry, Options
from tests.tables import arranged, legal, play, points, refusal, seen, truth, walk
from tests.tricks import normal_move, on_lead, peer_moves, played

NIL_HAND = "2c 4c 6c 9c 3d 5d 8d 2h 3h 7h Jh 2s 5s"


def in_play(*hands, bids=(3, 3, 3, 3), **variables):
    return on_lead("spades", Phase.PLAYING, hands, bids=bids, **variables)


def new(**options):
    return tapete.new("spades", seed=1, dealer=3, options=options)


def with_bags(count):
    """An earlier hand that left the side of seat 0 with so many bags."""
    return Entry((1, 1, 1, 1), (1 + count, 11 - count, 1, 0))


@pytest.mark.parametrize(
    ("bids", "tricks", "blind", "bags_in", "scored", "bags_out"),
    [
        ((4, 3), (2, 7), (), 0, 72, 2),
        ((4, 3), (4, 2), (), 0, -70, 0),
        ((3, 2), (4, 4), (), 8, -47, 1),
        ((0, 4), (0, 5), (), 0, 141, 1),
        ((0, 4), (2, 3), (), 0, -138, 2),
        ((0, 4), (1, 4), (0,), 0, -159, 1),
        ((0, 4), (0, 4), (0,), 0, 240, 0),
        ((1, 1), (6, 7), (), 9, -169, 0),
        ((0, 0), (0, 2), (), 0, 2, 2),
        ((13, 1), (13, 0), (), 3, -140, 3),
    ],
)
def test_scoring(bids, tricks, blind, bags_in, scored, bags_out):
    entry = Entry((bids[0], 1, bids[1], 1), (tricks[0], 13 - sum(tricks), tricks[1], 0), blind)
    totals = points(scoring.score(entry, [bags_in, 0]), 4)
    assert totals[0] == totals[2] == scored
    assert totals[1] == totals[3]
    assert scoring.bags_carried([with_bags(bags_in), entry], (0, 2)) == bags_out


def test_bags_carry_over_even_below_zero():
    earlier = Row(with_bags(9), (), (-71, 0, -71, 0))
    match = in_play(
        "Ac", "2c", "3c", "4c", tricks_won=(3, 3, 3, 3), sheet=(earlier,), totals=earlier.totals
    )
    assert played(match, "Ac 2c 3c 4c").scores == (-110, 60, -110, 60)


def test_the_bags_in_a_total_are_those_that_the_sheet_counts():
    match = tapete.new("spades", seed=1)
    for _ in walk(match, 1, steps=1500):
        entries = [row.entry for row in match._game.sheet]
        for side in [(0, 2), (1, 3)]:
            assert scoring.bags_in(match.scores[side[0]]) == scoring.bags_carried(entries, side)
    assert match.rounds > 10


def test_the_higher_side_wins_at_the_target_or_after_100_hands():
    assert scoring.winners((499, 20, 499, 20), 9, Options()) == []
    assert scoring.winners((500, 520, 500, 520), 9, Options()) == [1, 3]
    assert scoring.winners((510, 510, 510, 510), 9, Options()) == []
    assert scoring.winners((300, 20, 300, 20), 5, Options(target_score=300)) == [0, 2]
    assert scoring.winners((-900, -950, -900, -950), 100, Options()) == [0, 2]


def test_the_best_spade_takes_the_trick_and_its_winner_leads():
    match = played(in_play("Ah 2c", "2s 3c", "Kh 4c", "5s 5c"), "Ah 2s Kh 5s")
    assert match.waiting == (3,)
    assert match.view(0).variables["tricks_won"] == (0, 0, 0, 1)


def test_suit_must_be_followed_but_trumping_is_free():
    match = played(in_play("Ah 2c", "2s 3c", "Kh 4s", "5s 5c"), "Ah")
    assert legal(match, 1) == {"play 2s", "play 3c"}
    assert refusal(match, 1, "play As") == "refusal.not_in_hand"
    assert refusal(match, 1, "bid 3") == "trick.refusal.play_now"
    assert refusal(played(match, "3c"), 2, "play 4s") == "refusal.follow_suit"
    assert not match.view(0).memory.possible("hand:1").of(HEARTS)


def test_spades_are_led_only_once_broken_or_for_want_of_anything_else():
    assert refusal(in_play("As 2c", "2s 3c", "3s 4c", "4s 5c"), 0, "play As") == (
        "spades.refusal.unbroken"
    )
    forced = played(in_play("2s 3s 6s", "As Ks 3c", "4c 6c 7c", "4s 5c 8c"), "2s As 4c 4s")
    assert legal(forced, 1) == {"play Ks", "play 3c"}
    assert forced.view(1).memory.possible("hand:0") <= SPADES.cards


def test_one_lap_of_bids_from_the_dealers_left_who_then_leads():
    match = new(blind_nil=False)
    assert legal(match, 0) == {"nil", *(f"bid {n}" for n in range(1, 14))}
    assert refusal(match, 0, "bid 0") == refusal(match, 0, "bid 14") == "spades.refusal.bid_range"
    assert refusal(match, 0, "blind_nil") == "spades.refusal.no_blind_nil"
    assert refusal(match, 0, f"play {match.view(0).hand[0]}") == "trick.refusal.bid_first"
    assert refusal(match, 1, "bid 3") == "refusal.not_your_turn"
    play(match, "bid 13", "nil", "bid 13", "nil")
    assert match.view(None).variables["bids"] == (13, 0, 13, 0)
    assert match.waiting == (0,)


def test_a_hand_is_withheld_until_its_owner_decides():
    match = new()
    cards = truth(match)["dealt:1"]
    assert match.waiting == (0, 1, 2, 3)
    assert not match.view(1).hand
    assert len(match.view(1).memory.possible("dealt:1")) == 52
    assert refusal(match, 1, "bid 3") == "spades.refusal.look_first"
    match.play(1, "look")
    assert seen(match, 1, "hand:1").split() == cards
    for other in (0, 2, 3, None):
        view = match.view(other)
        assert not any(card in f"{view.history} {view.to_dict()}" for card in cards)
    assert refusal(match, 1, "blind_nil") == "spades.refusal.others_deciding"
    assert refusal(play(match, "look", "look", "look"), 0, "blind_nil") == (
        "spades.refusal.already_looked"
    )


def test_blind_nil_is_a_secret_until_its_turn_to_bid():
    blind = play(new(), "look", "look", "blind_nil", "look", "bid 3")
    sighted = play(new(), "look", "look", "look", "look", "bid 3")
    scene = tapete.games()["spades"].scene
    for other in (0, 1, 3, None):
        assert blind.view(other).to_dict() == sighted.view(other).to_dict()
        assert blind.view(other).history == sighted.view(other).history
        assert scene(blind.view(other)) == scene(sighted.view(other))
    assert len(blind.view(2).hand) == 13
    assert play(blind, "bid 4").waiting == (3,)
    assert blind.view(None).variables["bids"] == (3, 4, 0, None)
    assert blind.view(None).variables["blind"] == (2,)


def test_four_blind_nils_go_straight_to_play():
    match = play(new(), *["blind_nil"] * 4)
    assert match.view(0).variables["phase"] is Phase.PLAYING
    assert match.waiting == (0,)


def test_the_table_shows_tricks_against_bids_and_the_bags():
    earlier = Row(with_bags(4), (), (0,) * 4)
    match = in_play(
        "Ac", "2c", "3c", "4c", bids=(5, 4, 0, 3), tricks_won=(3, 5, 1, 3), sheet=(earlier,)
    )
    scene, read = tapete.games()["spades"].scene(match.view(0)), Reader("es", seat=0).plain
    assert [read(p.tag) for p in scene.panels] == ["3 de 5", "5 de 4", "Nil fallido", "3 de 3"]
    assert [(read(each.label), read(each.value)) for each in scene.own[:2]] == [
        ("Nosotros · 4 bolsas", "3 de 5 + Nil"),
        ("Rivales · 5 bolsas", "8 de 7"),
    ]
    assert [panel.seat for panel in scene.panels if panel.token] == [3]


def normal_bids(hand, bids=(None,) * 4):
    zones = {"hand:0": hand}
    return normal_move(arranged("spades", 4, zones, phase=Phase.BIDDING, waiting=(0,), bids=bids))


def test_normal_bids_its_hand_and_no_nil_after_its_partners():
    assert normal_bids("Ac Kc 4c Ad 5d 8d 2h 3h 7h As Ks 5s 2s") == "bid 5"
    assert normal_bids(NIL_HAND) == "nil"
    assert normal_bids(NIL_HAND.replace("5s", "As")) == "bid 1"
    assert normal_bids(NIL_HAND, (None, None, 0, 4)) == "bid 1"


def test_normal_goes_blind_only_when_the_match_is_all_but_lost():
    def choices(ours, theirs):
        match = new()
        match._game.totals = (ours, theirs, ours, theirs)
        return [str(tapete.bot(seed=0).choose(match.view(seat))) for seat in (0, 2)]

    assert choices(0, 0) == choices(400, 460) == ["look", "look"]
    assert choices(200, 460) == ["blind_nil", "look"]


def test_normal_keeps_its_nil_and_leaves_a_rivals_nil_with_the_trick():
    match = in_play("Th 2c 5c", "Kh 9h 2h", "4h 4c 6c", "Jh 3h 7c", bids=(3, 0, 3, 3))
    assert normal_move(played(match, "Th")) == "play 9h"
    match = in_play("5h 2c", "2h 3c", "9h 4c", "Ah 3h", bids=(3, 3, 0, 3))
    assert normal_move(played(match, "5h 2h 9h")) == "play 3h"


def test_every_legal_move_and_score_agrees_with_openspiel(amount):
    """It caps a side's bids at 13, never frees spades to be led, and pools a failed Nil."""
    peer_game = pytest.importorskip("pyspiel").load_game("spades")
    cards = [rank + suit for suit in "cdhs" for rank in "23456789TJQKA"]
    names = [*(f"play {card}" for card in cards), "nil", *(f"bid {n}" for n in range(1, 14))]
    hands, scores_compared = amount(60, 1000), 0
    for seed in range(hands):
        luck, peer = random.Random(seed), peer_game.new_initial_state()
        deck = luck.sample(cards, 52)
        for card in deck:
            peer.apply_action(cards.index(card))
        match = tapete.new("spades", dealer=3, deck=" ".join(deck), options={"blind_nil": False})
        bids, plays = [], []
        while not peer.is_terminal():
            seat, theirs = peer.current_player(), peer_moves(peer, names)
            assert match.waiting == (seat,)
            expected = set(theirs)
            if len(bids) < 4:
                partners = bids[seat - 2] if seat >= 2 else 0
                expected |= {f"bid {n}" for n in range(14 - partners, 14)}
                move = luck.choice(list(theirs)[: luck.choice([5, 5, 14])])
                bids.append(theirs[move] - 52)
            else:
                if len(plays) % 4 == 0 and any(each.endswith("s") for each in plays):
                    expected |= {f"play {c}" for c in deck[seat::4] if c[1] == "s"} - set(plays)
                move = luck.choice(list(theirs))
                plays.append(move)
            assert legal(match, seat) == expected
            match.play(seat, move)
            peer.apply_action(theirs[move])
        tricks = match.view(None).sheet[0].entry.tricks
        for side in (0, 1):
            if not any(tricks[seat] and not bids[seat] for seat in (side, side + 2)):
                assert match.scores[side] == peer.returns()[side]
                scores_compared += 1
    assert scores_compared > hands
