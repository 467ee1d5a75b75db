import pytest

import tapete
from tapete.engine.cards import Cards
from tapete.engine.errors import Refusal
from tapete.engine.events import Announced
from tapete.engine.hosting import Hosted
from tapete.games.trio import scoring
from tapete.games.trio.scoring import Entry, Options
from tapete.layout import Mark
from tests.tables import arranged, legal, play, refusal, seen, truth

scene = tapete.games()["trio"].scene


def table(*hands, centre="", options=None, **variables):
    """Seat 0 is to start a turn. The last seat holds all the other cards."""
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)}
    zones |= {f"centre:{number}": card for number, card in enumerate(centre.split(), 1)}
    players, rest = len(hands) + 1, f"hand:{len(hands)}"
    return arranged("trio", players, zones, rest=rest, options=options, **variables)


def reveal(match, places):
    """`wait` ends a failed turn."""
    return play(match, *(word if word == "wait" else f"reveal {word}" for word in places.split()))


def won(match):
    return match.view(None).variables["won"]


def choices(match, level="normal"):
    view = match.view(match.waiting[0])
    return {tapete.bot(level, seed=seed).choose(view).words[0] for seed in range(12)}


@pytest.mark.parametrize(
    ("players", "hand", "centre"), [(3, 9, 9), (4, 7, 8), (5, 6, 6), (6, 5, 6)]
)
def test_three_of_each_value_are_dealt_with_no_suits(players, hand, centre):
    match = tapete.new("trio", players, dealer=0)
    zones = truth(match)
    assert [len(zones[f"hand:{seat}"]) for seat in range(players)] == [hand] * players
    assert [len(cards) for name, cards in zones.items() if "centre" in name] == [1] * centre
    assert sorted(card for cards in zones.values() for card in cards) == sorted("A23456789TJQ" * 3)
    assert (match.waiting, len(match.moves(1))) == ((1,), 2 * players + centre)


def test_asking_again_gives_the_next_card_and_a_miss_changes_nothing():
    match = table("3", "2 2 5 9")
    before = truth(match)
    reveal(match, "low.1 low.1 low.1")
    assert (seen(match, None, "shown:1"), match.waiting) == ("2 2 5", ())
    assert refusal(match, 1, "reveal low.1") == "trio.refusal.still_showing"
    match.wait()
    assert (truth(match), match.waiting, match.view(0).now) == (before, (1,), 3000)


def test_the_ace_is_the_lowest_card_and_the_queen_the_highest():
    assert seen(reveal(table("3", "A 2 J Q"), "low.1 high.1"), 0, "shown:1") == "A Q"


@pytest.mark.parametrize("end", ["low.0", "high.0"])
def test_a_trio_in_the_middle_of_a_hand_is_out_of_reach(end):
    match = reveal(table("3 7 7 7 J", "2"), f"{end} {end}")
    assert (match.waiting, won(match)) == ((), ((), (), ()))


def test_a_trio_is_kept_face_up_and_gives_no_extra_turn():
    match = reveal(table("4 4 4 8", "2"), "low.0 low.0 low.0")
    assert (seen(match, None, "trios"), seen(match, 0, "hand:0")) == ("4 4 4", "8")
    assert (won(match), match.waiting) == (((4,), (), ()), (1,))


@pytest.mark.parametrize("end", ["low.1", "high.1"])
def test_a_last_card_answers_either_end_once(end):
    match = reveal(table("3", "5"), end)
    assert seen(match, 0, "shown:1") == "5"
    assert refusal(match, 0, "reveal low.1") == "trio.refusal.empty_hand"
    assert refusal(match, 0, "reveal high.1") == "trio.refusal.empty_hand"


def test_spots_never_shift_and_a_player_with_no_cards_plays_on():
    match = reveal(table("3", "5", centre="5 9 5 2"), "centre.1")
    assert refusal(match, 0, "reveal centre.1") == "trio.refusal.face_up"
    reveal(match, "low.1 centre.3")
    assert {move for move in legal(match, 1) if "centre" in move} == {
        "reveal centre.2",
        "reveal centre.4",
    }
    assert refusal(match, 1, "reveal centre.1") == "trio.refusal.empty_spot"
    marks = [spot.mark for spot in scene(match.view(1)).centre[0].pieces[0].spots]
    assert marks[:4] == [Mark.GAP, Mark.NONE, Mark.GAP, Mark.NONE]


def test_there_is_no_passing_and_no_reaching_into_a_hand():
    match = table("3 4 5", "2")
    assert refusal(match, 0, "pass") == "trio.refusal.no_passing"
    assert refusal(match, 0, "reveal middle") == "trio.refusal.only_the_ends"
    assert refusal(match, 1, "reveal low.0") == "refusal.not_your_turn"


@pytest.mark.parametrize(
    ("values", "plain", "spicy"),
    [
        ((4, 5), False, True),
        ((1, 12), False, True),
        ((2, 5), False, False),
        ((2, 9), False, False),
        ((1, 3, 5), True, False),
        ((1, 3, 12), True, True),
        ((7,), True, True),
    ],
)
def test_which_trios_win(values, plain, spicy):
    entry = Entry(((), values, ()))
    assert scoring.winners(entry, Options()) == [1] * plain
    assert scoring.winners(entry, Options(spicy=True)) == [1] * spicy


def test_the_sevens_win_at_once_over_more_trios():
    match = reveal(table("7 7 7", "2", won=((), (1, 3), ())), "low.0 high.0 low.0")
    assert (match.winners, match.scores) == ([0], (1, 2, 0))
    assert scene(match.view(1)).result.key == "trio.sevens_win"


def test_partners_sit_opposite_and_pool_their_trios():
    match = table("4 4 4", "2", "3", options={"teams": True}, won=((), (), (1, 9), ()))
    assert seen(match, 0, "hand:2") == "?"
    reveal(match, "low.0 low.0 low.0")
    assert (match.winners, match.scores) == ([0, 2], (3, 0, 3, 0))
    both = Options(spicy=True, teams=True)
    assert scoring.winners(Entry(((), (4,), (), (), (5,), ())), both) == [1, 4]
    assert scoring.winners(Entry(((), (), (7,), (), (), ())), both) == [2, 5]
    assert scoring.winners(Entry(((4,), (), (5,), (), (), ())), both) == []


@pytest.mark.parametrize("players", [3, 5])
def test_teams_need_an_even_table(players):
    with pytest.raises(Refusal, match="4 or 6"):
        tapete.new("trio", players, options={"teams": True})


# Who sees what.


def test_only_the_revealed_cards_are_seen_and_only_until_the_turn_ends():
    match = reveal(table("3", "2 5 9", centre="8 4"), "high.1 centre.2")
    zones = ["hand:1", "shown:1", "centre:1", "centre:2"]
    for seat in [0, None]:
        assert [seen(match, seat, zone) for zone in zones] == ["? ?", "9", "?", "4"]
    match.wait()
    assert [seen(match, 0, zone) for zone in zones] == ["? ? ?", "", "?", "?"]


def test_nothing_that_people_are_shown_keeps_a_past_value():
    matches = [table("3", "2 9", centre="4"), table("3", "2 8", centre="6")]
    one, other = (reveal(match, "high.1 centre.1 wait").view(0) for match in matches)
    assert (one.to_dict(), scene(one)) == (other.to_dict(), scene(other))
    assert not any(isinstance(event, Announced) for event in one.history)
    assert one.memory != other.memory


def test_showing_one_copy_twice_says_nothing_of_the_others():
    matches = [table("3", "2 2 9"), table("3", "2 5 9")]
    turns = "low.1 low.0 wait low.1 low.0 wait"
    one, other = (reveal(match, turns).view(0) for match in matches)
    assert (one.history, one.memory) == (other.history, other.memory)
    assert one.memory.certain("hand:1") == Cards.parse("2")


def test_a_sampled_world_keeps_the_ends_that_were_seen():
    match = reveal(tapete.new("trio", 4, seed=3), "low.1 high.1 wait low.2 centre.1 wait")
    real = match._game
    for seed in range(10):
        world = match.view(0).sample(seed)._game
        for seat, end in [(1, min), (1, max), (2, min)]:
            ends = [end(card.number for card in each.hands[seat].cards) for each in (world, real)]
            assert ends[0] == ends[1]
        assert world.centre[1].cards == real.centre[1].cards


def test_the_ends_carry_the_words_and_revealed_cards_stay_at_their_end():
    shown = scene(reveal(table("A 3 9 Q", "2 2 5 6 8 9"), "low.1").view(0))
    assert [spot.word for spot in shown.own[0].spots] == ["low.0", "middle", "middle", "high.0"]
    rival = [(str(spot.card), spot.word) for spot in shown.panels[0].piles[0].spots]
    assert rival == [("2", ""), ("None", "low.1"), ("None", "middle"), ("None", "high.1")]


def test_a_trio_is_left_in_view_before_it_is_taken():
    match = reveal(table("4", "4 9", centre="4"), "low.0 low.1")
    held = Hosted(match).record(lambda: reveal(match, "centre.1"), [2]).frames[2][0]
    assert held.milliseconds
    assert [len(held.view.visible(zone)) for zone in ["shown:0", "shown:1", "centre:1"]] == [1] * 3


# The bots.


def play_turn(match, level="normal", seed=0):
    seat = match.waiting[0]
    while match.waiting == (seat,):
        match.play(seat, tapete.bot(level, seed=seed).choose(match.view(seat)))
    return won(match)[seat]


def test_normal_takes_a_trio_seen_long_ago_which_easy_has_forgotten():
    match = table("5 9", "2 8 Q", centre="5 5 3 4 6 8 9 T J")
    reveal(match, "centre.1 centre.3 wait centre.2 centre.3 wait")
    reveal(match, "centre.3 centre.4 wait " * 7)
    assert {play_turn(match.copy(), "normal", seed) for seed in range(10)} == {(5,)}
    assert sum(play_turn(match.copy(), "easy", seed) == (5,) for seed in range(10)) <= 2


def test_normal_forgets_too_in_the_end():
    match = table("5 9", "2 8 Q", centre="5 5 3 4 6 8 9 T J")
    reveal(match, "centre.1 centre.3 wait centre.2 centre.3 wait")
    reveal(match, "centre.3 centre.4 wait " * 31)
    assert sum(play_turn(match.copy(), "normal", seed) == (5,) for seed in range(6)) <= 2


def test_easy_takes_a_trio_that_it_holds():
    assert {play_turn(table("2 2 2 7 9", "3 4"), "easy", seed) for seed in range(6)} == {(2,)}


def test_easy_follows_what_it_has_just_seen():
    match = reveal(table("5 9", "2 8", centre="5 5 3"), "centre.1 centre.3 wait centre.2")
    assert choices(match, "easy") == {"centre.1"}


def test_normal_prefers_the_trio_that_wins():
    assert play_turn(table("2 2 2 7 7 7", "3")) == (7,)
    options, trios = {"spicy": True, "teams": True}, ((), (), (10,), ())
    assert play_turn(table("2 2 2 9 9 9", "3", "4", options=options, won=trios)) == (9,)


def test_normal_looks_for_the_third_card_before_it_shows_its_own_pair():
    match = table("A A 6 8", "2 4 5 9", "3 4 6 T", centre="5 8 9 T J J Q Q")
    assert choices(match) <= {"low.1", "low.2", "low.3"}


def test_normal_never_asks_for_a_card_that_it_knows_to_be_wrong():
    match = table("6 8", "3 9", centre="2 4 5 T J")
    reveal(match, "low.1 high.1 wait centre.2 centre.3 wait centre.2 centre.4 wait centre.1")
    assert choices(match) <= {"low.2", "centre.5"}


@pytest.mark.parametrize("players", [3, 6])
def test_bots_that_remember_finish_in_a_few_dozen_turns(players):
    match = tapete.new("trio", players, seed=2, options={"spicy": True})
    tapete.run(match, [tapete.bot("normal", seed=seat) for seat in range(players)])
    assert match.view(None).variables["turns"] < 60
