import random

import pytest

import tapete
from tapete.engine.cards import HEARTS, Card
from tapete.games.hearts import scoring
from tapete.games.hearts.rules import Phase
from tapete.games.hearts.scoring import Entry, Options
from tests.tables import arranged, dealt_to, legal, play, points, records, refusal, seen, truth

ALL_HEARTS_BUT_THE_ACE = "2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh"


def in_play(*hands, tricks_played=1, options=None, taken=None, **variables):
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)} | (taken or {})
    variables |= {"phase": Phase.PLAYING, "waiting": (0,), "tricks_played": tricks_played}
    return arranged("hearts", len(hands), zones, rest="taken:1", options=options, **variables)


def passing(offset, hands):
    """A deal in the round of a match whose pass goes `offset` seats to the left."""
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)}
    match = arranged("hearts", 4, zones, pass_direction=offset)
    if offset == 0:
        match._game.begin_play()
    return match


def test_the_highest_card_of_the_suit_led_takes_the_trick_and_its_points():
    match = play(in_play("5d 2c", "Ah 3c", "Qs 4c", "9d 5c"), "play 5d", "play Ah", "play Qs")
    play(match, "play 9d")
    assert match.waiting == (3,)
    assert truth(match)["taken:3"] == ["5d", "9d", "Ah", "Qs"]
    play(match, "play 5c", "play 2c", "play 3c", "play 4c")
    assert match.scores == (0, 12, 0, 14)


def test_no_penalty_card_on_the_first_trick_while_there_is_another():
    match = play(in_play("2c", "Qs 4h 9d", "3c", "4c", tricks_played=0), "play 2c")
    assert legal(match, 1) == {"play 9d"}
    assert refusal(match, 1, "play Qs") == "hearts.refusal.first_trick"


def test_a_hand_of_penalty_cards_may_play_any_on_the_first_trick_and_break_hearts():
    match = play(in_play("2c 3d", "Qs 4h", "3c 4d", "Ac 5h 5d", tricks_played=0), "play 2c")
    assert legal(match, 1) == {"play Qs", "play 4h"}
    play(match, "play 4h", "play 3c", "play Ac")
    assert "play 5h" in legal(match, 3)


def test_the_jack_of_diamonds_may_fall_on_the_first_trick():
    match = in_play("2c", "Jd 4h", "3c", "4c", tricks_played=0, options={"jack_of_diamonds": True})
    assert legal(play(match, "play 2c"), 1) == {"play Jd"}


def test_hearts_cannot_be_led_unbroken_unless_there_is_nothing_else():
    match = in_play("Qs 3h 8h", "2c", "3c", "4c")
    assert legal(match, 0) == {"play Qs"}
    assert refusal(match, 0, "play 3h") == "hearts.refusal.unbroken"
    assert legal(in_play("3h 8h", "2c", "3c", "4c"), 0) == {"play 3h", "play 8h"}


def test_the_queen_of_spades_does_not_break_hearts():
    match = in_play("Ad 3h 2c", "Qs 3c 4c", "2d 5c 6c", "3d 7c 8c")
    assert legal(play(match, "play Ad", "play Qs", "play 2d", "play 3d"), 0) == {"play 2c"}


def test_following_suit_is_explained_in_the_players_words():
    match = play(in_play("5c", "2c 9d", "3c", "4c"), "play 5c")
    with pytest.raises(tapete.IllegalMove, match="You have clubs: you must play one") as refused:
        match.play(1, "play 9d")
    assert refused.value.explain("es") == "Tienes tréboles: debes jugar uno."
    assert refusal(match, 1, "play As") == "refusal.not_in_hand"
    assert refusal(match, 2, "play 3c") == "refusal.not_your_turn"


@pytest.mark.parametrize(
    ("entry", "jack", "expected"),
    [
        (Entry((13, 0, 0, 0), 1, 0), False, [13, 13, 0, 0]),
        (Entry((13, 0, 0, 0), 0, 1), False, [0, 26, 26, 26]),
        (Entry((13, 0, 0, 0), 0, 1), True, [0, 16, 26, 26]),
        (Entry((13, 0, 0, 0), 0, 0, moon_subtracted=True), True, [-36, 0, 0, 0]),
        (Entry((3, 9, 1, 0), 0, 2), True, [16, 9, -9, 0]),
    ],
)
def test_scoring(entry, jack, expected):
    assert points(scoring.score(entry, Options(jack_of_diamonds=jack)), 4) == expected


def test_the_match_ends_at_the_target_with_a_single_lowest_or_after_100_hands():
    assert scoring.winners((99, 40, 41, 80), 9, Options()) == []
    assert scoring.winners((100, 40, 41, 80), 9, Options()) == [1]
    assert scoring.winners((100, 40, 40, 80), 9, Options()) == []
    assert scoring.winners((100, 40, 40, 80), 100, Options()) == [1, 2]
    assert scoring.winners((50, 40, 41, 45), 5, Options(target_score=50)) == [1]


@pytest.mark.parametrize(("choice", "scores"), [("add", (0, 26, 26)), ("subtract", (-26, 0, 0))])
def test_the_shooter_chooses_after_the_last_trick(choice, scores):
    taken = {"taken:0": f"{ALL_HEARTS_BUT_THE_ACE} Qs"}
    match = in_play("Ah", "2c", "3c", taken=taken, options={"moon_choice": True})
    play(match, "play Ah", "play 2c", "play 3c")
    assert legal(match, 0) == {"add", "subtract"}
    assert str(match._game.move_on_timeout(0)) == "add"
    assert play(match, choice).scores == scores


@pytest.mark.parametrize(
    ("players", "each", "left_out", "opener", "cycle"),
    [
        (3, 17, {"2d"}, "2c", [1, -1, 0, 1, -1]),
        (4, 13, set(), "2c", [1, -1, 2, 0, 1]),
        (5, 10, {"2d", "2c"}, "3c", [1, -1, 0, 1, -1]),
    ],
)
def test_the_deal_the_pass_and_the_opening_lead(players, each, left_out, opener, cycle):
    match = tapete.new("hearts", players, seed=1, options={"target_score": 1000})
    for number, offset in enumerate(cycle):
        hands = [truth(match)[f"hand:{seat}"] for seat in range(players)]
        assert {len(hand) for hand in hands} == {each}
        assert not left_out & {card for hand in hands for card in hand}
        for seat in range(players if offset else 0):
            match.play(seat, f"pass {' '.join(hands[seat][:3])}")
        for seat in range(players):
            assert set(hands[seat][:3]) <= set(truth(match)[f"hand:{(seat + offset) % players}"])
        assert legal(match, match.waiting[0]) == {f"play {opener}"}
        while match.rounds == number:
            play(match, match.moves(match.waiting[0])[0])


def test_a_pass_is_exactly_three_cards_made_once():
    match = tapete.new("hearts", 4, seed=1)
    hand = truth(match)["hand:0"]
    assert len(match.moves(0)) == 286
    assert refusal(match, 0, f"pass {hand[0]} {hand[1]}") == "refusal.pick_exactly"
    assert refusal(match, 0, f"pass {hand[0]} {hand[0]} {hand[1]}") == "refusal.not_in_hand"
    assert refusal(match, 0, f"play {hand[0]}") == "hearts.refusal.pass_first"
    match.play(0, match.moves(0)[0])
    assert refusal(match, 0, f"pass {' '.join(hand[-3:])}") == "hearts.refusal.already_passed"


def test_who_sees_what():
    match = tapete.new("hearts", 4, seed=1)
    passed = truth(match)["hand:0"][:3]
    match.play(0, f"pass {' '.join(passed)}")
    assert seen(match, 0, "passed:0").split() == passed
    for other in (1, 2, 3, None):
        view = match.view(other)
        assert seen(match, other, "passed:0") == "? ? ?"
        assert set(view.zones["hand:0"]) == {None}
        assert not any(card in f"{view.history} {view.to_dict()}" for card in passed)
    for seat in (1, 2, 3):
        match.play(seat, match.moves(seat)[0])
    assert match.view(1).to_dict()["variables"]["received"] == passed
    assert {*passed} <= {*map(str, match.view(0).memory.certain("hand:1"))}
    assert not any(card in f"{match.view(2).to_dict()}" for card in passed)
    for _ in range(4):
        play(match, match.moves(match.waiting[0])[0])
    winner = match.waiting[0]
    assert seen(match, winner, f"taken:{winner}") == "? ? ? ?"


def test_everyone_remembers_a_void():
    match = in_play("5h 2c", "9d 3c", "3h 4c", "4h 5c", hearts_broken=True)
    play(match, "play 5h", "play 9d")
    assert not match.view(2).memory.possible("hand:1").of(HEARTS)


def normal_plays(match):
    return str(tapete.bot("normal", seed=0).choose(match.view(match.waiting[0])))


def test_normal_ducks_the_queen_and_drops_it_when_it_can():
    match = in_play("5s 2c", "Qs 3c", "2s 4c", "As 9s")
    assert normal_plays(play(match, "play 5s", "play Qs", "play 2s")) == "play 9s"
    assert normal_plays(play(in_play("Ks 2c", "Qs 3s", "2s 4c", "4s 9s"), "play Ks")) == "play Qs"
    assert normal_plays(play(in_play("5d 2c", "Qs Ah", "2d 4c", "4d 9s"), "play 5d")) == "play Qs"


def test_normal_does_not_win_with_its_own_queen_or_lead_into_it():
    match = play(in_play("5s 2c", "2s 3c", "3s 4c", "Qs Ks"), "play 5s", "play 2s", "play 3s")
    assert normal_plays(match) == "play Ks"
    assert normal_plays(in_play("As 3d", "Qs 5d", "3s 6d", "4s 7d")) == "play 3d"
    assert normal_plays(in_play("Qs 9d", "2s 5d", "3s 6d", "4s 7d")) == "play 9d"


def test_recorded_hands_replay(outside_data):
    hands = records(outside_data / "hearts" / "xinxin-hands.jsonl")
    refused = 0
    for hand in hands:
        match = passing(hand["pass_offset"], hand["hands"])
        for seat, cards in enumerate(hand["passes"]):
            if cards:
                match.play(seat, f"pass {cards}")
        assert match.waiting == (hand["first_leader"],)
        for card in hand["plays"].split():
            if f"play {card}" not in match.moves(match.waiting[0]):
                assert not hand["legal_if_only_hearts_break"]
                assert refusal(match, match.waiting[0], f"play {card}") == "hearts.refusal.unbroken"
                refused += 1
                break
            play(match, f"play {card}")
        else:
            assert list(match.scores) == hand["points"]
    assert (len(hands), refused) == (25, 9)


def test_every_legal_move_and_score_agrees_with_openspiel(amount):
    pyspiel = pytest.importorskip("pyspiel")
    peer_game = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
    names = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    for seed in range(amount(100, 1000)):
        luck, peer, offset = random.Random(seed), peer_game.new_initial_state(), seed % 4
        deck = luck.sample(names, 52)
        for action in [offset, *map(names.index, deck)]:
            peer.apply_action(action)
        hands = [" ".join(deck[seat::4]) for seat in range(4)]
        match = passing(offset, hands)
        if offset == 1:
            match = tapete.new("hearts", 4, dealer=3, deck=dealt_to(hands))
        for seat in range(4 if offset else 0):
            move = luck.choice(match.moves(seat))
            match.play(seat, move)
            for card in move.cards:
                assert peer.current_player() == seat
                peer.apply_action(names.index(str(card)))
        while not peer.is_terminal():
            assert match.waiting == (peer.current_player(),)
            moves = match.moves(match.waiting[0])
            assert {move.card for move in moves} == {
                Card.parse(names[action]) for action in peer.legal_actions()
            }
            move = luck.choice(moves)
            play(match, move)
            peer.apply_action(names.index(str(move.card)))
        assert list(match.scores) == [26 - reward for reward in peer.returns()]
