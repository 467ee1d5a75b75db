from functools import partial

import pytest

import tapete
from tapete.engine.cards import Cards
from tapete.engine.hosting import Hosted
from tapete.engine.sheet import Row
from tapete.games.president import scoring
from tapete.games.president.scoring import Entry, Options
from tests.tables import arranged, legal, play, points, refusal, seen, truth

GAME = "president"
CRUEL = {"fallen_president_becomes_poor": True}
FOURS = "4c 4d 4h 4s"


def table(*hands, options=None, **variables):
    """Seat 0 is to lead, and those with no cards have gone out."""
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)}
    out = tuple(seat for seat, hand in enumerate(hands) if not hand)
    variables |= {"waiting": (0,), "finished_seats": out}
    return arranged(GAME, len(hands), zones, rest="cleared", options=options, **variables)


def early(*hands):
    """As `table`, with no card played yet: one more seat holds all the others."""
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)}
    return arranged(GAME, len(hands) + 1, zones, rest=f"hand:{len(hands)}", waiting=(0,))


def exchanging(*hands):
    """The exchange, with seat 0 as President and the last seat Poor."""
    match = table(*hands, ranking=tuple(range(len(hands))))
    match._game.collect_tribute()
    return match


def why(match, seat, move):
    return refusal(match, seat, move).removeprefix(f"{GAME}.refusal.")


def scene(view):
    return tapete.games()[GAME].scene(view)


def choice(match, seat=0):
    return str(tapete.bot("normal", seed=1).choose(match.view(seat)))


# The deal.


@pytest.mark.parametrize(
    "sizes", [[18] * 3, [14, 14, 13, 13], [11] * 4 + [10], [9] * 6, [8] * 5 + [7] * 2]
)
def test_everything_is_dealt_and_the_three_of_clubs_leads_anything(sizes):
    match = tapete.new(GAME, len(sizes), seed=2, dealer=len(sizes) - 1)
    hands = [truth(match)[f"hand:{seat}"] for seat in range(len(sizes))]
    [leader] = match.waiting
    assert [len(hand) for hand in hands] == sizes
    assert "3c" in hands[leader]
    assert all(f"play {card}" in match.moves(leader) for card in hands[leader])


# Playing.


def test_a_lead_is_any_set_of_one_rank_and_never_a_pass():
    match = table("5c 5d 6c Jk Jk", "3c", "3d")
    singles = {"play 5c", "play 5d", "play 6c", "play Jk"}
    assert legal(match, 0) == singles | {"play 5c 5d", "play Jk Jk"}
    assert len(match.moves(0)) == 6
    assert why(match, 0, "pass") == "must_lead"
    assert why(match, 0, "play 5c 6c") == "mixed"
    assert why(match, 0, "play") == "no_cards"
    assert why(match, 0, "play 5c 5c") == "refusal.not_in_hand"
    assert why(match, 0, "give 5c") == "no_exchange"
    assert why(match, 1, "play 3c") == "refusal.not_your_turn"


def test_an_answer_is_as_many_cards_of_a_higher_rank():
    match = play(table("9c 9d 3c", "9h 9s Tc Td Kc Kd Kh 2c Jk Jk", "3d"), "play 9c 9d")
    kings = {"play Kc Kd", "play Kc Kh", "play Kd Kh"}
    assert legal(match, 1) == {"play Tc Td", "play Jk Jk", "pass"} | kings
    assert why(match, 1, "play 9h 9s") == "too_low"
    assert why(match, 1, "play Kc Kd Kh") == why(match, 1, "play 2c") == "count"
    assert why(match, 1, "play Kc Jk") == "joker_not_wild"
    assert why(play(table("5c 3c", "9h 9s", "3d"), "play 5c"), 1, "play 9h 9s") == "single"


def test_a_pass_is_not_final_and_a_play_starts_the_count_again():
    match = table("5c 3c", "9c 3d", "8c 3h", "3s")
    play(match, "play 5c", "pass", "play 8c", "pass", "pass")
    assert legal(match, 1) == {"play 9c", "pass"}
    play(match, "play 9c", "pass", "pass")
    assert truth(match)["pile"] == ["5c", "8c", "9c"]
    assert (play(match, "pass").waiting, truth(match)["pile"]) == ((1,), [])


def test_a_lone_two_has_its_lap_and_a_joker_closes_at_once():
    match = play(table("2c 3c", "2d Ac", "Jk 3h", "Jk 3s"), "play 2c")
    assert legal(match, 1) == {"pass"}
    play(match, "pass", "play Jk")
    assert (match.waiting, truth(match)["pile"]) == ((2,), [])


def test_two_jokers_beat_a_pair_of_twos_and_close():
    match = play(table("2c 2d 3c", "Jk Jk 3d", "3h"), "play 2c 2d", "play Jk Jk")
    assert (match.waiting, truth(match)["pile"]) == ((1,), [])


def test_without_closing_cards_a_joker_has_a_lap_and_can_be_bombed():
    match = table("Jk 3c", "Jk 3d", f"{FOURS} 3h", options={"closing_cards": False})
    assert legal(play(match, "play Jk"), 1) == {"pass"}
    assert legal(match, 2) == {f"play {FOURS}"}


def test_a_bomb_goes_on_any_open_pile_out_of_turn_and_takes_the_lead():
    match = table("Ac Ad 3c", "3d", "3h", f"{FOURS} 3s")
    assert why(match, 3, f"play {FOURS}") == "nothing_to_bomb"
    cue = Hosted(match).cue
    assert Hosted(play(match, "play Ac Ad")).cue > cue
    [button] = [action for action in scene(match.view(3)).actions if action.words]
    match.play(3, " ".join([button.verb, *button.words]))
    assert (match.waiting, truth(match)["pile"]) == ((3,), [])


def test_a_bomb_may_follow_your_own_pass_and_closes_when_led():
    match = play(table("Ac 3c", f"{FOURS} 3d", "3h"), "play Ac", "pass")
    assert legal(match, 1) == {f"play {FOURS}"}
    match = play(table(f"{FOURS} 3c", "5c 5d 5h 5s", "3h"), f"play {FOURS}")
    assert (match.waiting, legal(match, 1)) == ((0,), set())


def test_without_bombs_four_of_a_kind_is_an_ordinary_play():
    hands = (f"{FOURS} 6c", "5c 5d 5h 5s", "3c 3d 3h 3s")
    match = play(table(*hands, options={"bombs": False}), f"play {FOURS}")
    assert (legal(match, 1), legal(match, 2)) == ({"play 5c 5d 5h 5s", "pass"}, set())
    assert legal(play(table(*hands, options={"bombs": False}), "play 6c"), 1) == {"pass"}


def test_everyone_left_may_answer_the_play_that_someone_went_out_on():
    match = play(table("Kc", "3c", "3d", "3h"), "play Kc", "pass", "pass")
    assert (match.waiting, truth(match)["pile"]) == ((3,), ["Kc"])
    assert why(match, 0, "pass") == "already_out"
    assert (play(match, "pass").waiting, truth(match)["pile"]) == ((1,), [])


@pytest.mark.parametrize("last", ["Jk", FOURS])
def test_going_out_on_a_closing_play_leaves_the_lead_to_the_next_with_cards(last):
    assert play(table(last, "", "3d", "3h"), f"play {last}").waiting == (2,)


# Titles and scoring.


def test_the_round_stops_with_one_player_left_who_then_deals():
    match = play(table("5c", "3c", "6c", "7c"), "play 5c", "pass", "play 6c", "play 7c")
    view = match.view(None)
    assert (view.variables["ranking"], view.dealer) == ((0, 2, 3, 1), 1)
    assert (match.scores, match.waiting) == ((1, 0, 0, 0), (0, 2))


@pytest.mark.parametrize(
    "titles",
    [
        "president citizen poor",
        "president vice_president vice_poor poor",
        "president vice_president citizen citizen vice_poor poor",
    ],
)
def test_the_titles(titles):
    players = len(titles.split())
    assert " ".join(scoring.title_at(n, players).name.lower() for n in range(players)) == titles


@pytest.mark.parametrize(("options", "ranking"), [(CRUEL, (1, 2, 3, 0)), (None, (1, 0, 2, 3))])
def test_the_cruel_rule_sends_a_fallen_president_to_the_bottom(options, ranking):
    before = {"ranking": (0, 1, 2, 3), "sheet": (Row(Entry((0, 1, 2, 3)), (), (1, 0, 0, 0)),)}
    match = play(table("5c", "", "6c", "3c", options=options, **before), "play 5c")
    assert scene(match.view(None)).panels[0].token.facts["n"] == ranking.index(0) + 1
    view = play(match, "play 6c").view(None)
    assert view.variables["ranking"] == ranking
    assert tuple(item.seat for item in view.sheet[-1].items) == ranking


def test_a_president_who_is_first_again_keeps_the_title():
    assert scoring.ranking(Entry((0, 2, 1)), 0, Options(**CRUEL)) == (0, 2, 1)


def test_the_third_presidency_wins():
    assert scoring.winners((2, 2, 2), 6, (0, 1, 2), Options()) == []
    assert scoring.winners((2, 3, 2), 7, (1, 0, 2), Options()) == [1]


def test_fixed_rounds_score_the_players_beaten_and_the_last_round_breaks_a_tie():
    options = Options(match_end="fixed_rounds")
    assert points(scoring.score(Entry((2, 0, 3, 1)), None, options), 4) == [2, 0, 3, 1]
    assert scoring.winners((8, 8, 4, 4), 4, (3, 1, 0, 2), options) == []
    assert scoring.winners((9, 9, 6, 6), 5, (3, 1, 0, 2), options) == [1]


# The exchange.


def test_the_poor_give_their_best_and_get_any_cards_back():
    match = exchanging("3c 4c", "5c 6c", "7c", "Kc Ks 8c", "Jk 2c 2h Ac")
    hands = [" ".join(truth(match)[f"hand:{seat}"]) for seat in range(5)]
    assert hands == ["3c 4c 2h Jk", "5c 6c Ks", "7c", "8c Kc", "2c Ac"]
    assert why(match, 0, "play 3c") == "give_first"
    assert why(match, 0, "give 3c") == "refusal.pick_exactly"
    assert why(match, 2, "play 7c") == "exchange_under_way"
    match.play(1, "give Ks")
    match.play(0, "give 3c 4c")
    assert truth(match)["hand:4"] == ["2c", "3c", "4c", "Ac"]
    assert match.waiting == (0,)
    assert "play Jk" in legal(match, 0)


def test_three_players_make_one_trade_during_which_nobody_bombs():
    match = exchanging("3c", FOURS, "Jk Jk 5c")
    assert (match.waiting, legal(match, 1)) == ((0,), set())
    assert legal(match, 0) == {"give 3c Jk", "give Jk Jk"}


# Who sees what.


def test_only_the_two_parties_see_exchanged_cards():
    one = play(exchanging("3c 4c", "5c", "6c 7c", "Ac Ad 8c"), "give 3c 4c")
    other = play(exchanging("8c Ad", "5c", "6c 7c", "Ac 4c 3c"), "give 8c Ac")
    assert one.view(3).variables["given"] == Cards.parse("Ac Ad")
    assert one.view(3).variables["received"] == Cards.parse("3c 4c")
    for seat in (1, 2, None):
        assert seen(one, seat, "hand:0") == "? ?"
        assert one.view(seat).to_dict() == other.view(seat).to_dict()
        assert one.view(seat).history == other.view(seat).history
        assert one.view(seat).memory == other.view(seat).memory
        assert scene(one.view(seat)) == scene(other.view(seat))


@pytest.mark.parametrize("hand", ["Ac 3d 5d 6d", FOURS], ids=["could beat it", "could bomb it"])
def test_a_pass_looks_and_lasts_the_same_whether_or_not_there_was_a_play(hand):
    def as_others_see_it(held):
        zones = {"hand:0": "Kc 3c", "hand:1": held, "hand:2": "7c"}
        match = arranged(GAME, 3, zones, rest="cleared", waiting=(0,))
        hosted, pictures = Hosted(match), []
        for seat, move in enumerate(["play Kc", "pass", "pass"]):
            assert (match.waiting, hosted.timers) == ((seat,), ())
            step = hosted.record(partial(match.play, seat, move), [0, 2, None])
            for frame in [frame for frames in step.frames.values() for frame in frames]:
                view = frame.view
                shown = (view.to_dict(), view.memory, scene(view), frame.events)
                pictures.append((shown, frame.milliseconds, hosted.cue, hosted.now))
        return pictures

    assert as_others_see_it(hand) == as_others_see_it("3d 5d 6d 8d")


def test_the_table_shows_the_play_to_beat_who_passed_and_the_two_above_the_ace():
    match = play(table("5c 5d 3c", "3d", "Jk 2c Ac 3h"), "play 5c 5d", "pass")
    shown = scene(match.view(2))
    [pile] = shown.centre[0].pieces
    assert ([str(spot.card) for spot in pile.spots], pile.tag.facts) == (["5c", "5d"], {"who": 0})
    assert [panel.seat for panel in shown.panels if panel.tag] == [1]
    assert [spot.word for spot in shown.own[0].spots] == ["3h", "Ac", "2c", "Jk"]


# The bots.


def test_normal_leads_its_lowest_set_whole_and_answers_without_splitting_a_pair():
    assert choice(early("3c 3d 7c 9c 2c", "4c 5c 6c")) == "play 3c 3d"
    assert choice(play(early("5c 3c 4c 4d", "6c 6d 8c Tc 2c"), "play 5c"), 1) == "play 8c"


def test_normal_does_not_waste_a_joker_early():
    assert choice(play(early("Kc 3c 4c 4d", "3d 5c 6c 7c 9c Jk"), "play Kc"), 1) == "pass"


def test_normal_plays_its_sure_winners_first_to_go_out():
    assert choice(early("3c Jk", "4c 5c 6c")) == "play Jk"
    assert choice(play(early("5c 3c 4c", "6c Jk"), "play 5c"), 1) == "play Jk"


def test_normal_does_not_lead_a_low_single_to_a_rival_on_one_card():
    assert choice(table("3c 5c 9c 9d", "Kc", "")) == "play 9c 9d"
    assert choice(table("3c 5c 9c", "Kc", "")) == "play 9c"


def test_normal_bombs_to_go_out_and_otherwise_waits_for_a_good_target():
    assert choice(play(early("5c 6c 7c 8c", "3c", f"{FOURS} 3d"), "play 5c"), 2) == f"play {FOURS}"
    hands = ("5c 2c 6c 7c 8c", "3c", f"{FOURS} 3d 5d 6d")
    assert choice(play(early(*hands), "play 5c"), 2) == "None"
    assert choice(play(early(*hands), "play 2c"), 2) == f"play {FOURS}"


def test_normal_gives_back_low_cards_and_keeps_its_sets():
    assert choice(exchanging("3c 3d 3h 5c 7c Kc", "4c", "Ac Ad 6c")) == "give 5c 7c"
