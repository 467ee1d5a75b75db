import pytest

import tapete
from tapete.engine.cards import DECK, Cards
from tapete.engine.errors import Refusal
from tapete.engine.hosting import Hosted
from tapete.engine.wording import Reader
from tapete.games.cheat import claims
from tapete.games.cheat.rules import MAX_PLAYS
from tapete.layout import Mark, Style
from tests.tables import arranged, deck_starting, legal, play, refusal, seen, truth

FIVE_ON_THE_PILE = "2h 3h 4h 5h 6h"
FREE, JOKERS = {"free_rank": True}, {"jokers_wild": True}
FOURS, TWO_DECKS = {"discard_four_of_a_kind": True}, {"two_decks": True}
scene = tapete.games()["cheat"].scene


def due(rank, *hands, pile="", options=None, **variables):
    """Seat 0 is to lay `rank`. The last seat holds all the other cards."""
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)} | {"pile": pile}
    last = (rank - 2) % 13 + 1
    state = {"waiting": (0,), "turn": 0, "claim": last, "claim_size": 1, "plays": 1} | variables
    rest = f"hand:{len(hands)}"
    return arranged("cheat", len(hands) + 1, zones, rest=rest, options=options, **state)


def sizes(match):
    return [len(match.view(None).zone("hand", seat)) for seat in range(match.players)]


def claim_of_next_play(match):
    match = match.copy()
    match.play(match.waiting[0], match.moves(match.waiting[0])[0])
    return match.view(None).variables["claim"]


def choices(match, seat, level="normal"):
    return {str(tapete.bot(level, seed=seed).choose(match.view(seat))) for seed in range(20)}


def test_everything_is_dealt_unevenly_if_need_be():
    assert sizes(tapete.new("cheat", 5, dealer=4)) == [11, 11, 10, 10, 10]
    assert sum(sizes(tapete.new("cheat", 6, options=TWO_DECKS | JOKERS))) == 108


def test_the_ace_of_spades_opens_with_aces_and_need_not_be_played():
    match = tapete.new("cheat", 4, dealer=3, deck=deck_starting("2c 3c As", "cheat"))
    assert match.waiting == (2,)
    assert "As" in match.view(0).memory.certain("hand:2")
    assert claim_of_next_play(match) == 1
    assert sum("As" in move.cards for move in match.moves(2)) < len(match.moves(2))
    assert refusal(match, 0, "challenge") == "cheat.refusal.no_play_yet"


def test_with_two_decks_the_first_ace_of_spades_from_the_dealers_left_opens():
    deck = deck_starting("2c 3c 4c As 5c 6c 7c As", "cheat", 6, TWO_DECKS)
    assert tapete.new("cheat", 6, dealer=5, deck=deck, options=TWO_DECKS).waiting == (1,)


def test_two_decks_need_six_players():
    with pytest.raises(Refusal, match="at least 6 players"):
        tapete.new("cheat", 5, options=TWO_DECKS)


def test_a_liar_takes_the_pile_and_the_next_seat_claims_the_next_rank():
    match = play(due(7, "7c 7d 9s", "8c", "2c", pile=FIVE_ON_THE_PILE), "play 7c 7d 9s")
    match.play(2, "challenge")
    assert sizes(match)[:3] == [8, 1, 1]
    assert (match.waiting, claim_of_next_play(match)) == ((1,), 8)


@pytest.mark.parametrize("cards", ["7c 7d Jk", "7c Jk Jk"])
def test_jokers_are_true_so_the_challenger_takes_the_pile(cards):
    match = due(7, f"{cards} 9s", "8c", "2c", pile=FIVE_ON_THE_PILE, options=JOKERS)
    play(match, f"play {cards}").play(2, "challenge")
    assert sizes(match)[:3] == [1, 1, 9]
    assert (match.waiting, claim_of_next_play(match)) == ((1,), 8)
    assert claims.is_true(Cards.parse("Jk Jk"), 7)


def test_aces_follow_kings():
    assert claim_of_next_play(play(due(13, "2c 3c", "4c"), "play 2c", "wait")) == 1


def test_a_free_claim_is_the_last_rank_or_a_neighbour_even_after_a_proven_lie():
    match = due(1, "5c 6c", "7c", options=FREE)
    assert {move.words for move in match.moves(0)} == {("q",), ("k",), ("a",)}
    assert refusal(match, 0, "play 5c 2") == refusal(match, 0, "play 5c") == "cheat.refusal.claim"
    play(match, "play 5c Q", "challenge")
    assert legal(match, 1) == {"play 7c j", "play 7c q", "play 7c k"}


def test_the_first_free_claim_is_aces():
    match = tapete.new("cheat", 10, seed=1, options=FREE)
    assert {move.words for move in match.moves(match.waiting[0])} == {("a",)}


@pytest.mark.parametrize(
    ("options", "most"), [({}, 4), (JOKERS, 6), (TWO_DECKS, 8), (TWO_DECKS | JOKERS, 12)]
)
def test_a_play_is_at_least_one_card_and_at_most_what_could_be_true(options, most):
    clubs = [str(card) for card in DECK][:13]
    match = due(7, " ".join(clubs), "2d", "3d", "4d", "5d", options=options)
    assert " ".join(["play", *clubs[:most]]) in match.moves(0)
    assert refusal(match, 0, " ".join(["play", *clubs[: most + 1]])) == "cheat.refusal.too_many"
    assert refusal(match, 0, "play") == refusal(match, 0, "pass") == "cheat.refusal.no_passing"
    assert refusal(match, 0, "play 2d") == "refusal.not_in_hand"


def test_the_window_closes_when_all_have_accepted():
    match = play(due(7, "2c 3c", "4c", "5c"), "play 2c")
    assert match.waiting == (1, 2, 3)
    assert refusal(match, 0, "challenge") == "cheat.refusal.own_play"
    assert refusal(match, 1, "play 4c") == "cheat.refusal.window_open"
    play(match, "accept")
    assert refusal(match, 1, "challenge") == "cheat.refusal.accepted"
    play(match, "accept", "accept")
    assert (match.waiting, match.view(0).now, match.view(0).timers) == ((1,), 0, ())
    assert refusal(match, 2, "challenge") == "cheat.refusal.too_late"


@pytest.mark.parametrize("card", ["7c", "2c"])
def test_the_window_lasts_four_seconds_whatever_was_laid(card):
    match = play(due(7, "2c 7c", "4c"), f"play {card}", "accept", "wait")
    assert (match.waiting, match.view(0).now, truth(match)["pile"]) == ((1,), 4000, [card])


def test_a_challenge_races_and_answers_one_play_however_many_accept():
    match = due(7, "2c 3c", "4c", "5c")
    cues = [Hosted(match).cue]
    for move in ["play 2c", "accept"]:
        cues.append(Hosted(play(match, move)).cue)
    assert Hosted(match).check(2, tapete.Move.parse("challenge")).race
    assert cues[0] < cues[1] == cues[2] < Hosted(play(match, "challenge")).cue
    assert refusal(match, 3, "challenge") == "cheat.refusal.too_late"


def test_a_false_last_card_wins_only_if_nobody_challenges_in_ten_seconds():
    match = play(due(7, "2c", "4c", pile="3c"), "play 2c")
    assert not match.over
    caught = play(match.copy(), "challenge")
    assert (caught.over, sizes(caught)[0]) == (False, 2)
    match.wait()
    assert (match.winners, match.scores, match.view(0).now) == ([0], (0, 1, 49), 10_000)


def test_after_a_thousand_plays_the_fewest_cards_win():
    match = play(due(7, "2c 3c 4c", "5c 6c", plays=MAX_PLAYS - 1), "play 2c")
    assert not match.over
    assert play(match, "wait").winners == [0, 1]
    assert scene(match.view(0)).result.key == "cheat.stopped"


# Four of a kind.


def with_fours(rank, *hands, pile="", options=FOURS, **variables):
    """As `due`, but the cards that are not named are out of the way."""
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)} | {"pile": pile}
    state = {"waiting": (0,), "turn": 0, "claim": rank - 1, "claim_size": 1} | variables
    return arranged("cheat", len(hands), zones, options=options, **state)


def test_four_of_a_kind_goes_on_a_pick_up_and_sixes_then_follow_fours():
    match = with_fours(4, "5c 5d 9c 9d", "2c", "3c", pile="5h 5s")
    play(match, "play 9c", "challenge")
    assert seen(match, None, "discards") == "5c 5d 5h 5s"
    assert claim_of_next_play(match) == 6


def test_a_free_claim_skips_a_rank_that_has_left():
    match = with_fours(5, "5c 5d 9c", "2c", "3c", pile="5h 5s", options=FOURS | FREE)
    play(match, "play 9c 5", "challenge")
    assert legal(match, 1) == {"play 2c 4", "play 2c 6"}


def test_aces_that_leave_at_the_deal_still_fix_the_opener_who_claims_twos():
    deck = deck_starting("2c As 3c 4c Ac 5c 6c Ad 7c 8c Ah", "cheat", 3)
    match = tapete.new("cheat", 3, dealer=2, deck=deck, options=FOURS)
    assert Cards.parse("Ac Ad Ah As") <= match.view(0).visible("discards")
    assert (match.waiting, claim_of_next_play(match)) == ((1,), 2)


def test_jokers_never_complete_a_four():
    match = with_fours(4, "5c 5d 5h Jk Jk 9c", "2c", "3c", options=FOURS | JOKERS)
    assert sizes(play(match, "play 9c", "challenge"))[0] == 6


@pytest.mark.parametrize(
    ("pile", "gone", "then"), [("5h 5s 5c", 4, 5), ("5h 5s 5c 5d 5h 5s", 8, 6)]
)
def test_with_two_decks_any_four_go_and_the_rank_leaves_with_the_eighth(pile, gone, then):
    hands = ["5c 5d 9c", "2c", "3c", "4c", "6c", "7c"]
    match = play(
        with_fours(4, *hands, pile=pile, options=FOURS | TWO_DECKS), "play 9c", "challenge"
    )
    assert (len(truth(match)["discards"]), claim_of_next_play(match)) == (gone, then)


@pytest.mark.parametrize(("hand", "winner"), [("7c 2c", 1), ("7c", 0)])
def test_discarding_a_whole_hand_wins_unless_a_true_final_play_came_first(hand, winner):
    match = play(with_fours(7, hand, "7d 7h 7s", "3c"), "play 7c", "challenge")
    assert match.winners == [winner]


def test_nobody_holds_four_of_a_kind_in_a_sampled_world():
    view = tapete.new("cheat", 3, seed=1, options=FOURS).view(None)
    for seed in range(20):
        world = truth(view.sample(seed))
        for seat in range(3):
            ranks = [card[0] for card in world[f"hand:{seat}"]]
            assert max(map(ranks.count, ranks)) < 4


# Who sees what.


def told(match, seat):
    view = match.view(seat)
    return view.to_dict(), view.history, view.memory, scene(view), len(view.moves)


def test_a_lie_and_the_truth_look_the_same_to_everyone_else():
    honest, lying = (play(due(7, "7c 2c", "4c"), f"play {card}") for card in ["7c", "2c"])
    for step in ["accept", "wait", "play 4c"]:
        assert all(told(honest, seat) == told(lying, seat) for seat in [1, 2, None])
        play(honest, step), play(lying, step)
    assert seen(honest, 0, "pile") == "?"


def test_challenged_cards_are_public_and_the_rest_of_the_pile_is_only_its_takers():
    match = play(due(7, "7c 9s 2c", "4c", pile="3h"), "play 7c 9s")
    verdict = Hosted(match).record(lambda: match.play(1, "challenge"), [None]).frames[None][0]
    assert verdict.view.visible("exposed") == Cards.parse("7c 9s")
    assert verdict.view.zone("pile") == (None,)
    shown = scene(verdict.view).centre[1].pieces[1].spots
    assert [spot.mark for spot in shown] == [Mark.NONE, Mark.DIM]
    assert seen(match, 0, "hand:0") == "2c 7c 3h 9s"
    assert seen(match, 1, "hand:0") == "? ? ? ?"
    assert match.view(1).memory.certain("hand:0") == Cards.parse("7c 9s")
    assert "3h" not in repr(match.view(1).history)


def test_copies_make_one_move():
    match = due(7, "7c 7c 9s", "2c", "3c", "4c", "5c", options=TWO_DECKS)
    plays = ["7c", "9s", "7c 7c", "7c 9s", "7c 7c 9s"]
    assert sorted(map(str, match.moves(0))) == sorted(f"play {cards}" for cards in plays)
    assert refusal(match, 0, "play 9s 9s") == "refusal.not_in_hand"


def test_nobody_can_tell_whether_a_card_shown_again_is_the_same_copy():
    """Seat 0 is caught with a 9♠. Whether it holds the other one too never shows."""
    matches = []
    for mine, theirs in [("9s", "2d"), ("2d", "9s")]:
        hands = [f"As 9s {mine}", f"3d 4d {theirs}", "5d 6d", "7d 8d", "Td Jd"]
        match = play(due(1, *hands, options=TWO_DECKS), "play 9s", "challenge")
        for cards in ["3d", "5d", "7d", "Td", "2c", "9s"]:
            play(match, f"play {cards}", "challenge" if cards == "9s" else "wait")
        matches.append(match)
    assert all(told(matches[0], seat) == told(matches[1], seat) for seat in [2, 3, 4, None])
    assert matches[0].view(None).memory.certain("hand:0").count(Cards.parse("9s")[0]) == 1


# The table.


def test_the_table_says_the_claim_and_which_rank_will_be_yours():
    match = play(due(12, "Qc Qd 2c", "Kc 3c Ac", "4c"), "play Qc Qd")
    table, read = scene(match.view(2)), Reader("es", "ABCD", 2).plain
    assert read(table.centre[0].pieces[0].quote) == "Dos reinas"
    assert read(table.centre[2].pieces[0].text) == "Siguen reyes · luego tú, ases"
    assert [(each.style, each.timer) for each in table.actions][1] == (Style.CALL, "window")
    table = scene(play(match, "wait").view(1))
    assert read(table.centre[2].pieces[0].text) == "Ahora reyes · luego tú, cuatros"
    assert [spot.word for spot in table.own[0].spots] == ["Ac", "3c", "Kc"]


# The bots.


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_challenge_a_final_play_and_one_that_their_own_hand_disproves(level):
    assert choices(play(due(7, "7c", "2c"), "play 7c"), 1, level) == {"challenge"}
    match = play(due(7, "7c 2c 3c", "7d 7h 7s", pile=FIVE_ON_THE_PILE), "play 7c 2c")
    assert choices(match, 1, level) == {"challenge"}


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_go_out_when_their_whole_hand_is_true(level):
    assert choices(due(7, "7c 7d Jk", "2c", options=JOKERS), 0, level) == {"play 7c 7d Jk"}
    assert choices(due(7, "5c 5d", "2c", options=FREE), 0, level) == {"play 5c 5d 5"}


def test_normal_lies_with_the_card_that_it_needs_last_and_keeps_one_to_go_out_with():
    assert choices(due(7, "Jc 3c", "2c", "4c"), 0) == {"play 3c"}
    assert choices(due(7, "7c 3c", "2c", "4c"), 0) == {"play 7c"}


def test_normal_sometimes_pads_a_true_card_but_not_onto_a_big_pile():
    hand = "7c Qc Qd 4c 4d"
    assert choices(due(7, hand, "2c", "3c"), 0) == {"play 7c", "play 7c Qc"}
    assert choices(due(7, hand, "2c", "3c", pile=f"{FIVE_ON_THE_PILE} 8h 9h"), 0) == {"play 7c"}


def test_normal_pads_a_play_if_that_leaves_only_true_cards_for_its_next_turn():
    assert choices(due(7, "7c Jc 3c", "2c", "4c"), 0) == {"play 3c 7c"}


def test_normal_remembers_the_cards_that_it_saw_picked_up():
    match = play(due(7, "9c 9d 2c", "3c 4c", "5c 6c 8c 8d", "9h Tc"), "play 9c 9d", "challenge")
    play(match, "play 3c", "wait", "play 5c 6c")
    assert choices(match, 3) == {"challenge"}


def test_normal_does_not_challenge_what_it_knows_the_player_held():
    match = due(7, "Tc Td 2c 3d 4d", "3c 4c", pile="")
    play(match, "play Tc Td", "challenge", "play 3c", "wait", "play 5c", "wait", "play Tc Td")
    assert choices(match, 1) == {"accept"}


def test_a_bot_does_not_change_its_mind_when_another_accepts():
    for seed in range(15):
        match = tapete.new("cheat", 6, seed=seed)
        match.play(match.waiting[0], match.moves(match.waiting[0])[0])
        seat, bot = match.waiting[-1], tapete.bot("normal", seed=seed)
        first = bot.choose(match.view(seat))
        assert bot.choose(play(match, "accept", "accept").view(seat)) == first


def test_normal_believes_a_pair_unless_that_player_was_caught_padding():
    def answers(first, second):
        match = due(7, f"{first} {second}", "Jc Qc Qd Kc Kd Ac Ad", "9c 9d 9h 9s 8s")
        play(match, f"play {first}", "wait" if first == "7c 7d" else "challenge", "play Qc", "wait")
        play(match, "play 9c", "wait", "play Ts", "wait", "play 2c 3c")
        return choices(match, 1)

    assert answers("7c 7d", "2c 3c 4c 5c 6c 6d 6h") == {"accept"}
    assert answers("4c 5c", "2c 3c 6c 6d 6h") == {"challenge"}
