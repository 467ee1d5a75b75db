from collections import Counter

import pytest

import tapete
from tapete.engine.cards import DECK, Card
from tapete.engine.events import Announced
from tapete.engine.hosting import Hosted
from tapete.engine.text import Text
from tapete.engine.wording import LANGUAGES, Reader, catalogue
from tapete.games.ratscrew.layout import scene
from tapete.games.ratscrew.patterns import Pattern, pattern_on
from tapete.games.ratscrew.scoring import Options
from tapete.layout import Mark, Style
from tests.tables import arranged, dealt_to, legal, play, records, refusal, seen, truth

EXTRAS = {"slap_tens": True, "slap_runs": True, "slap_marriage": True}


def table(*stacks, options=None, rest=None, **variables):
    """Stacks are given top card first. The other cards lie under the last stack, or in `rest`."""
    zones = {f"stack:{seat}": " ".join(top.split()[::-1]) for seat, top in enumerate(stacks)}
    rest = rest or f"stack:{len(stacks) - 1}"
    return arranged("ratscrew", len(stacks), zones, rest=rest, options=options, **variables)


def flip(match, times=1):
    """Flip, letting each window close but the last."""
    for _ in range(times):
        if not match.waiting:
            match.wait()
        play(match, "flip")
    return match


def stack(match, seat):
    """Top card first."""
    return " ".join(truth(match)[f"stack:{seat}"][::-1])


def challenge(match):
    variables = match.view(None).variables
    return variables["challenger"], variables["tries"]


def news(match):
    return [event.text for event in match.view(None).history if isinstance(event, Announced)]


def pattern(cards, **options):
    return pattern_on([Card.parse(name) for name in cards.split()], Options(**options))


# Patterns.


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("7c 7d", Pattern.DOUBLE),
        ("7c Qd 7h", Pattern.SANDWICH),
        ("7c Qd 3h 7s", None),
        ("7c 7d 4h", None),
        ("7c", None),
        ("", None),
    ],
)
def test_doubles_and_sandwiches_count_only_at_the_top(cards, expected):
    assert pattern(cards) is expected


@pytest.mark.parametrize(
    ("cards", "option", "expected"),
    [
        ("Ac 9d", "slap_tens", Pattern.TEN),
        ("6c 4d", "slap_tens", Pattern.TEN),
        ("7c 5d 6h", "slap_runs", Pattern.RUN),
        ("3c Ad 2h", "slap_runs", Pattern.RUN),
        ("Qc Ad Kh", "slap_runs", Pattern.RUN),
        ("Qc Kd", "slap_marriage", Pattern.MARRIAGE),
        ("Kc Qd", "slap_marriage", Pattern.MARRIAGE),
    ],
)
def test_each_extra_pattern_needs_its_own_option(cards, option, expected):
    assert pattern(cards, **{option: True}) is expected
    assert pattern(cards, **EXTRAS | {option: False}) is None


@pytest.mark.parametrize("cards", ["Kc Ad 2h", "Tc Jd", "Tc", "Kc Td", "5c 6d", "Kc 4d Qh"])
def test_what_no_option_makes_slappable(cards):
    assert pattern(cards, **EXTRAS) is None


def test_the_table_plays_by_its_options():
    for options, held in ((EXTRAS, "2c 6c 4d"), (None, "")):
        match = flip(table("6c 2c", "4d", options=options), 2)
        match.play(0, "slap")
        assert stack(match, 0) == held


# Dealing and flipping.


def test_the_last_card_dealt_tops_a_stack_and_the_dealers_left_flips_first():
    match = tapete.new("ratscrew", 3, dealer=0, deck=str(DECK))
    assert [len(match.view(0).zone("stack", seat)) for seat in range(3)] == [17, 18, 17]
    assert [legal(match, seat) for seat in range(3)] == [set(), {"flip"}, set()]
    assert seen(flip(match, 2), 0, "pile") == "As Qs"


@pytest.mark.parametrize("second", ["7d", "4d"])
def test_every_flip_opens_the_same_window_in_which_anyone_may_slap(second):
    match = flip(table("7c 2c", f"{second} 3c", ""), 2)
    opened = match.view(0).now
    assert match.waiting == ()
    assert [legal(match, seat) for seat in range(3)] == [{"slap"}] * 3
    match.wait()
    assert match.view(0).now - opened == 1000
    assert [legal(match, seat) for seat in range(3)] == [{"slap"}, {"slap"}, {"slap", "flip"}]


def test_empty_seats_are_skipped():
    assert play(table("7c 2c", "", "3c"), "flip", "wait").waiting == (2,)


def test_a_silent_seat_flips_and_never_slaps():
    game = play(table("7c 2c", "3c"), "flip", "wait")._game
    assert [str(game.move_on_timeout(seat)) for seat in range(2)] == ["None", "flip"]


# Challenges.


@pytest.mark.parametrize(("card", "tries"), [("Jc", 1), ("Qc", 2), ("Kc", 3), ("Ac", 4)])
def test_a_challenge_gives_so_many_tries(card, tries):
    match = flip(table(f"{card} 9c", "2d 3d 4d 5d"))
    for left in range(tries, 0, -1):
        assert challenge(match) == (0, left)
        assert play(match, "wait").waiting == (1,)
        flip(match)
    assert play(match, "wait").waiting == (0,)
    assert stack(match, 0).split() == ["9c", card, *["2d", "3d", "4d", "5d"][:tries]]


def test_an_answered_challenge_moves_on():
    match = flip(table("Kc 2c", "3d 9d Jd 2d", "4h"), 4)
    assert challenge(match) == (1, 1)
    play(match, "wait", "flip", "wait")
    assert stack(match, 1) == "2d Kc 3d 9d Jd 4h"
    assert match.waiting == (1,)
    assert news(match) == [Text("ratscrew.news.challenge_won", who=1, n=5)]


def test_a_slap_in_the_window_of_the_last_try_beats_the_challenger():
    match = flip(table("Qc 2c", "5d 5h 2d", "2h", ""), 3)
    assert stack(play(match.copy(), "wait"), 0) == "2c Qc 5d 5h"
    match.play(2, "slap")
    assert stack(match, 2) == "2h Qc 5d 5h"
    assert (match.waiting, challenge(match)) == ((2,), (None, 0))
    assert [timer.name for timer in match.view(0).timers] == ["time_limit"]


def test_the_next_seat_takes_the_tries_that_a_responder_cannot_use():
    match = play(flip(table("Ac 2c", "3d 4d", "5h"), 3), "wait")
    assert (match.waiting, challenge(match)) == ((2,), (0, 2))


def test_the_challenger_never_answers_their_own_challenge():
    match = play(flip(table("Ac 2c", "3d", rest="stack:0"), 2), "wait")
    assert (match.scores, match.winners) == ((52, 0), [0])


def test_a_challenge_made_with_a_last_card_brings_its_player_back():
    match = play(flip(table("Jc", "3d"), 2), "wait")
    assert (stack(match, 0), match.waiting) == ("Jc 3d", (0,))


def test_answering_the_last_card_of_the_only_rival_wins():
    assert play(flip(table("Jc", "Qd"), 2), "wait").winners == [1]


# Slaps.


def test_a_pattern_outlives_its_window_until_it_is_covered():
    match = play(flip(table("7c 4c 2c", "7d"), 2), "wait")
    covered = flip(match.copy())
    covered.play(0, "slap")
    assert stack(covered, 0) == ""
    match.play(0, "slap")
    assert stack(match, 0) == "4c 2c 7c 7d"


def test_a_seat_with_no_cards_slaps_back_in_and_a_slower_slap_costs_nothing():
    match = flip(table("7c 2c", "", "7d"), 2)
    match.play(1, "slap")
    assert (stack(match, 1), match.waiting) == ("7c 7d", (1,))
    assert refusal(match, 0, "slap") == "ratscrew.refusal.empty_pile"


def test_a_penalty_card_makes_no_pattern_and_is_replayed_first():
    match = flip(table("8c 8d 2c", "9c 8h 3c", "4c"))
    match.play(0, "slap")
    match.play(1, "slap")
    assert [seen(match, None, zone) for zone in ("pile", "penalties")] == ["8c", "9c 8d"]
    flip(match).play(1, "slap")
    assert stack(match, 1) == "3c 9c 8d 8c 8h"


def test_a_penalty_card_starts_no_challenge_uses_no_try_and_leaves_the_window_alone():
    match = flip(table("Qc 2c", "Jd 3d 4d"))
    timers = match.view(0).timers
    match.play(1, "slap")
    assert (match.waiting, match.view(0).timers) == ((), timers)
    play(match, "wait", "flip").play(1, "slap")
    assert challenge(match) == (0, 1)


def test_paying_a_last_card_on_ones_turn_passes_the_turn_or_ends_the_match():
    assert play(table("7c 2c", "3d", ""), "flip", "wait", "slap").waiting == (2,)
    assert play(table("7c", "3d", rest="stack:0"), "flip", "wait", "slap").winners == [0]


def test_a_wrong_slap_with_no_cards_eliminates():
    match = flip(table("7c 2c", "", "7d"))
    match.play(1, "slap")
    assert legal(flip(match), 1) == set()
    assert refusal(match, 1, "slap") == "ratscrew.refusal.eliminated"


def test_the_last_player_not_eliminated_wins_at_once():
    match = flip(table("Ac", "3d"))
    match.play(0, "slap")
    assert (match.scores, match.winners) == ((0, 52), [1])


def test_the_challenge_of_an_eliminated_player_is_cancelled():
    match = flip(table("Jc", "3d 4d", ""), 2)
    match.play(0, "slap")
    assert challenge(match) == (None, 0)
    assert (play(match, "wait").waiting, seen(match, 0, "pile")) == ((2,), "Jc 3d")


def test_each_flip_and_each_collection_makes_earlier_slaps_stale_but_nothing_else_does():
    match = table("7c 2c 3c", "7d")
    hosted, cues = Hosted(match), []
    start = hosted.cue
    for seat, move in [(0, "flip"), (0, "slap"), (0, "wait"), (1, "flip"), (0, "slap")]:
        match.wait() if move == "wait" else match.play(seat, move)
        cues.append(hosted.cue - start)
    assert cues == [1, 1, 1, 2, 3]


# Endings.


def test_the_only_seat_with_cards_wins_when_the_window_closes_unless_someone_slaps():
    match = flip(table("7c", "7d", rest="stack:0"), 2)
    assert play(match.copy(), "wait").winners == [0]
    match.play(1, "slap")
    assert not match.over


def test_with_no_cards_anywhere_the_pile_goes_to_the_challenger_or_the_last_flipper_still_in():
    assert play(flip(table("Ac", "3d", "5h", rest="penalties"), 3), "wait").winners == [0]
    match = flip(table("7c 2c", "3d 4d", "5h 9h", rest="penalties"), 3)
    for seat in range(3):
        match.play(seat, "slap")
    assert play(match, "wait").winners == [2]


def test_with_no_cards_anywhere_an_eliminated_last_flipper_is_passed_over():
    match = flip(table("7c 2c", "3d 4d", "5h", rest="penalties"), 3)
    for seat in range(3):
        match.play(seat, "slap")
    assert play(match, "wait").winners == [1]


def test_when_time_is_up_the_stacks_are_counted_and_the_pile_is_nobodys():
    match = flip(table("7c 2c 3c", "Jd 4d 5d", "6h 8h", rest="penalties"), 3)
    Hosted(match).spend(15 * 60_000 - match.view(0).now - 1)
    assert not match.over
    Hosted(match).spend(1)
    assert (match.rounds, match.scores, match.winners) == (1, (2, 2, 1), [0, 1])


def test_an_eliminated_seat_shares_no_win_when_every_card_is_on_the_pile():
    match = flip(table("Ac", "3d", "", rest="penalties"), 2)
    match.play(2, "slap")
    Hosted(match).spend(15 * 60_000)
    assert (match.scores, match.winners) == ((0, 0, 0), [0, 1])


@pytest.mark.parametrize(("minutes", "over"), [(0, True), (15, False)])
def test_with_no_clock_the_stacks_are_counted_after_twenty_thousand_flips(minutes, over):
    match = table("7c 2c", "3d", options={"time_limit_minutes": minutes}, flips=19_998)
    assert len(match.view(0).timers) == bool(minutes)
    assert not play(match, "flip", "wait").over
    assert play(match, "flip", "wait").over is over


def test_each_refusal_names_its_cause():
    match = table("Jc 2c 3c", "3d 4d", "", "5h")
    assert refusal(match, 0, "slap") == "ratscrew.refusal.empty_pile"
    assert refusal(match, 0, "flip Jc") == "refusal.takes_no_cards"
    assert refusal(match, 1, "flip") == "refusal.not_your_turn"
    assert refusal(match, 2, "flip") == "ratscrew.refusal.no_cards"
    flip(match).play(0, "slap")
    assert refusal(match, 0, "slap") == "ratscrew.refusal.already_slapped"
    assert refusal(match, 1, "flip") == "ratscrew.refusal.too_soon"
    assert refusal(match, 3, "flip") == "refusal.not_your_turn"
    assert refusal(flip(match), 1, "flip") == "ratscrew.refusal.pile_decided"


# Record deals of Beggar-my-neighbour, which is Ratscrew with no slaps and no clock.


def record_deal(record):
    cards = {sign: [] for sign in "JQKA-"}
    for card in DECK:
        cards[card.name[0] if card.name[0] in cards else "-"].append(card.name)
    stacks = [[cards[sign].pop() for sign in record[who]] for who in ("first", "second")]
    deck = dealt_to([" ".join(top_first[::-1]) for top_first in stacks])
    return tapete.new("ratscrew", 2, dealer=1, deck=deck, options={"time_limit_minutes": 0})


def piles_won(match):
    """Play with no slaps, yielding the flips so far and the view each time the pile is taken."""
    flips = 0
    while not match.over:
        play(match, "flip", "wait")
        flips += 1
        if match.over or "slap" not in match.moves(0):
            yield flips, match.view(None)


def test_the_record_deals_last_as_long_as_published(outside_data):
    deals = records(outside_data / "beggar-my-neighbour" / "records.jsonl")
    ending = [record for record in deals if record["terminates"]]
    assert len(ending) == 9
    for record in ending:
        match = record_deal(record)
        flips = [flips for flips, _ in piles_won(match)]
        # Kleber's loser runs out with no challenge on: we spare the winner one idle flip.
        spared = record["name"] == "Kleber 1999"
        assert (news(match)[-1].key == "ratscrew.news.last_left") is spared
        assert (flips[-1] + spared, len(flips)) == (record["cards"], record["tricks"])
        assert match.winners == [record["recomputed"]["winner"]]


def test_the_endless_deal_cycles_until_the_stacks_are_counted(outside_data):
    deals = records(outside_data / "beggar-my-neighbour" / "records.jsonl")
    [record] = [record for record in deals if not record["terminates"]]
    match, first_met, repeats = record_deal(record), {}, []
    for piles, (flips, view) in enumerate(piles_won(match), 1):
        # By the first repeat every card has been seen, so the spectator knows both stacks.
        stacks = [view.memory.known(f"stack:{seat}") for seat in range(2)]
        signs = tuple("".join(str(c)[0] if c and c.rank > 10 else "-" for c in s) for s in stacks)
        before = first_met.setdefault((signs, view.waiting), (flips, piles))
        if before != (flips, piles):
            repeats.append((flips - before[0], piles - before[1]))
    assert repeats[0] == (record["recomputed"]["cycle_cards"], record["recomputed"]["cycle_tricks"])
    assert flips == 20_000


# Who sees what.


def test_nobody_sees_a_stack_not_even_its_owner_or_one_who_has_just_collected():
    match = flip(table("7c 2c", "7d 3d", ""), 2)
    match.play(0, "slap")
    for viewer in (0, 1, 2, None):
        view = match.view(viewer)
        assert not any(card for zone in view.zones.values() for card in zone)
        assert not view.hand
        assert [str(card) for card in view.memory.known("stack:0")] == ["7d", "7c", "None"]


def test_the_deal_shows_nothing_and_a_penalty_is_shown_to_everyone():
    match = tapete.new("ratscrew", 3, dealer=2, deck=str(DECK))
    assert not any(event.cards for event in match.view(0).history[1:])
    flip(match).play(1, "slap")
    assert {seen(match, viewer, "penalties") for viewer in (0, 1, 2, None)} == {"Qs"}
    assert news(match) == [Text("ratscrew.news.wrong_slap", who=1, card=Card.parse("Qs"))]


# The screen.


def without_faces(picture):
    for spot in picture.centre[0].pieces[0].spots:
        spot.card = None
    return picture


@pytest.mark.parametrize("first", ["2c", "Qc", "Ac"])
@pytest.mark.parametrize("then", [(), ("wait",)])
def test_nothing_but_the_cards_tells_a_slappable_pile_from_another(first, then):
    double, plain = (
        play(flip(table(f"{first} 3c", f"5d {rank}h 3d", f"{rank}s"), 3), *then) for rank in "59"
    )
    for viewer in (0, 1, 2, None):
        views = double.view(viewer), plain.view(viewer)
        assert without_faces(scene(views[0])) == without_faces(scene(views[1]))
        assert views[0].variables == views[1].variables
        assert views[0].moves.to_list() == views[1].moves.to_list()


def test_the_table_lingers_on_a_winning_slap_with_its_reason_and_its_cards_lit():
    match = flip(table("2c 9c 3c", "7d 7h"), 4)
    lingering, after = Hosted(match).record(lambda: match.play(0, "slap"), [0]).frames[0]
    assert lingering.milliseconds > 0
    assert Reader("es", seat=0).plain(lingering.events[-1].text) == "¡Sándwich! Ganas 4 cartas"
    spots = scene(lingering.view).centre[0].pieces[0].spots
    assert [spot.mark for spot in spots] == [Mark.NONE, Mark.LIT, Mark.LIT, Mark.LIT]
    assert not after.view.zone("pile")


def test_each_wrong_slapper_is_tagged_with_the_card_paid():
    match = flip(table("8c 2c 3c", "", "9d 4d", "Th"))
    for seat in (2, 1, 0):
        match.play(seat, "slap")
    panels = scene(match.view(3)).panels
    tags = [panel.tag and Reader("es").plain(panel.tag) for panel in panels]
    assert tags == ["Pagó 2♣", None, "Pagó 9♦", None]
    assert [panel.out for panel in panels] == [False, True, False, False]


def test_both_buttons_stay_in_place_whatever_is_offered():
    match = table("8c 2c", "9d")
    for step in ("flip", "wait", "slap"):
        actions = scene(play(match, step).view(1)).actions
        buttons = [(action.verb, action.style, action.always) for action in actions]
        assert buttons == [("flip", Style.PLAIN, True), ("slap", Style.CALL, True)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_status_line_fits_a_phone(language):
    for key in catalogue(language, "ratscrew"):
        if key.startswith(("ratscrew.status.", "ratscrew.news.")):
            text = Text(key, who=0, n=24, card=Card.parse("Td"))
            assert len(Reader(language, ["Abuela"]).plain(text)) <= 38, key


# Bots.


def choices(level, match, seat):
    view = match.view(seat)
    return [str(tapete.bot(level, seed=seed).choose(view)) for seed in range(300)]


def test_both_levels_sometimes_miss_and_normal_less_often():
    match = flip(table("7c 2c", "7d"), 2)
    easy, normal = (Counter(choices(level, match, 0)) for level in ("easy", "normal"))
    assert set(easy) == set(normal) == {"slap", "None"}
    assert 150 < easy["slap"] < normal["slap"]


def test_only_easy_slaps_wrongly_and_never_when_it_would_be_eliminated():
    match = flip(table("Kc 2c", "", "7d"))
    assert 0 < choices("easy", match, 0).count("slap") < 45
    assert set(choices("easy", match, 1)) == set(choices("normal", match, 0)) == {"None"}
    match.play(2, "slap")
    assert set(choices("easy", match, 0)) == {"None"}


def test_normal_slaps_by_the_house_rules_in_force():
    assert "slap" not in choices("normal", flip(table("6c 2c", "4d"), 2), 0)
    assert choices("normal", flip(table("6c 2c", "4d", options=EXTRAS), 2), 0).count("slap") > 200


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
@pytest.mark.parametrize("second", ["7d", "Kd"])
def test_a_bot_gets_no_second_chance_when_the_window_closes(level, second):
    match = flip(table("7c 2c", second), 2)
    in_turn, out_of_turn = (choices(level, match, seat) for seat in range(2))
    match.wait()
    assert choices(level, match, 0) == [move.replace("None", "flip") for move in in_turn]
    assert choices(level, match, 1) == out_of_turn


def test_bots_react_as_people_do_and_normal_sooner():
    view = flip(table("7c 2c", "7d"), 2).view(0)
    easy, normal = (
        [tapete.bot(level, seed=seed).delay(view) for seed in range(100)]
        for level in ("easy", "normal")
    )
    assert 500 <= min(normal + easy) <= max(normal + easy) <= 1500
    assert sum(normal) < sum(easy)
