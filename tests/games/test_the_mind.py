import pytest

import tapete
from tapete.engine.cards import Card
from tapete.engine.hosting import Hosted
from tapete.games.the_mind.bot import BREATH_MS, LULL_MS, STEP_MS
from tapete.games.the_mind.order import IN_ORDER, errors_in, place
from tapete.games.the_mind.rules import COUNTDOWN_MS, VOTE_MS, Phase
from tapete.layout import Clock
from tests.tables import arranged, legal, play, refusal, seen, truth

EXTREME = {"extreme_mode": True}


def begun(match):
    play(match, *["ready"] * len(match.waiting), "wait")
    return match


def in_play(*hands, pile="", options=None, **variables):
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)} | {"pile": pile}
    return begun(arranged("the_mind", len(hands), zones, options=options, **variables))


def state(match, *names):
    return tuple(match.view(None).variables[name] for name in names)


def play_perfectly(match):
    level = begun(match).rounds
    while match.rounds == level:
        seat = min(match.waiting, key=lambda each: place(match.moves(each)[0].card))
        match.play(seat, match.moves(seat)[0])


def use_a_star(match):
    match.play(0, "star")
    play(match, *["agree"] * (match.players - 1))


def test_the_order_is_by_rank_and_then_by_suit():
    places = [place(Card.parse(name)) for name in ["2c", "2s", "3c", "Td", "Ks", "Ac", "As"]]
    assert places == [1, 4, 5, 34, 48, 49, 52]


@pytest.mark.parametrize(("players", "levels"), [(2, 12), (3, 10), (4, 8)])
def test_each_level_deals_one_more_card_and_the_last_wins(players, levels):
    match = tapete.new("the_mind", players, seed=1)
    assert state(match, "lives", "stars") == (players, 1)
    for level in range(1, levels + 1):
        assert [len(match.view(seat).hand) for seat in range(players)] == [level] * players
        play_perfectly(match)
    assert match.winners == list(range(players))
    assert match.scores == (levels,) * players


def test_rewards_stop_at_their_caps():
    match, supplies = tapete.new("the_mind", 4, seed=1), []
    while not match.over:
        play_perfectly(match)
        supplies.append(state(match, "lives", "stars"))
    assert supplies == [(4, 1), (4, 2), (5, 2), (5, 2), (5, 3), (5, 3), (5, 3), (5, 3)]


def test_five_cannot_play():
    with pytest.raises(ValueError, match="2 to 4"):
        tapete.new("the_mind", 5)


def test_play_starts_when_all_are_ready_and_the_countdown_ends():
    match = tapete.new("the_mind", 2, seed=1)
    card = match.view(0).hand[0]
    assert refusal(match, 0, f"play {card}") == "the_mind.refusal.ready_first"
    match.play(0, "ready")
    assert refusal(match, 0, f"play {card}") == "the_mind.refusal.others_not_ready"
    match.play(1, "ready")
    assert refusal(match, 0, f"play {card}") == "the_mind.refusal.countdown"
    match.wait()
    assert (match.waiting, match.view(0).now) == ((0, 1), COUNTDOWN_MS)


def test_only_the_lowest_card_can_be_played_and_nobody_is_hurried():
    match = in_play("3s 4c", "9d", "")
    Hosted(match).run_until(3_600_000)
    assert (match.waiting, legal(match, 0)) == ((0, 1), {"play 3s", "star"})
    assert refusal(match, 0, "play 4c") == "the_mind.refusal.lowest_only"
    assert refusal(match, 0, "play 9d") == "refusal.not_in_hand"
    assert refusal(match, 2, "play 9d") == "the_mind.refusal.no_cards"
    assert refusal(match, 0, "agree") == "the_mind.refusal.no_proposal"


def test_an_error_costs_one_life_shows_the_skipped_cards_and_pauses():
    match = in_play("7h Kc", "7d 7s", "3s")
    match.play(0, "play 7h")
    assert state(match, "lives", "phase") == (2, Phase.GETTING_READY)
    assert seen(match, None, "skipped") == "7d 3s"
    assert truth(match)["hand:1"] == ["7s"]
    assert match.waiting == (0, 1, 2)
    assert begun(match).waiting == (0, 1)


def test_only_an_error_a_star_or_a_pause_gives_a_cue():
    hosted = Hosted(in_play("2c 7h Kc", "3c 7d As"))
    cues = [hosted.cue]
    for seat, move in [(0, "play 2c"), (1, "play 3c"), (0, "play 7h")]:
        hosted.match.play(seat, move)
        cues.append(hosted.cue)
    assert cues[0] == cues[1] == cues[2] < cues[3]


def test_the_last_player_with_cards_has_them_played_out():
    match = in_play("2c", "Ac 5d 9s", level=12)
    match.play(0, "play 2c")
    assert seen(match, None, "pile") == "2c 5d 9s Ac"
    assert match.winners == [0, 1]


def test_a_star_discards_each_lowest_card_and_sets_no_threshold():
    match = in_play("3c 5d", "Ks", "6c 8h", "")
    use_a_star(match)
    assert seen(match, None, "starred") == "3c Ks 6c"
    begun(match)
    assert refusal(match, 0, "star") == "the_mind.refusal.no_stars"
    match.play(0, "play 5d")
    assert (match.rounds, *state(match, "lives", "stars")) == (1, 4, 0)


@pytest.mark.parametrize("hands", [("3c 5d", "Ks"), ("3c", "Ks")])
def test_a_star_can_finish_a_level(hands):
    match = in_play(*hands)
    use_a_star(match)
    assert (match.scores, *state(match, "lives")) == ((1, 1), 2)


def test_everyone_votes_on_a_star_and_a_refusal_costs_nothing():
    match = in_play("3c", "Ks", "")
    match.play(2, "star")
    assert match.waiting == (0, 1)
    assert refusal(match, 0, "play 3c") == "the_mind.refusal.vote_first"
    assert refusal(match, 0, "star") == "the_mind.refusal.vote_first"
    assert refusal(match, 2, "agree") == "the_mind.refusal.already_agreed"
    play(match, "agree", "refuse", "wait")
    assert state(match, "stars", "phase") == (1, Phase.PLAYING)


def test_silence_cancels_a_star():
    match = in_play("3c", "Ks")
    play(match, "star", "wait")
    assert match.view(0).now == COUNTDOWN_MS + VOTE_MS
    assert state(match, "stars", "phase") == (1, Phase.GETTING_READY)


@pytest.mark.parametrize("level", [3, 12])
def test_the_last_life_is_lost_before_any_reward_or_win(level):
    match = in_play("9c", "4d", level=level, lives=1)
    match.play(0, "play 9c")
    assert (match.over, match.winners, match.scores) == (True, [], (0, 0))
    assert state(match, "lives") == (0,)


def test_an_absence_takes_back_everyones_readiness():
    hosted = Hosted(tapete.new("the_mind", 2, seed=1))
    assert not hosted.minds_absence
    for moves in (["ready"], ["ready", "ready"], ["ready", "ready", "wait", "star"]):
        play(hosted.match, *moves)
        assert hosted.minds_absence
        hosted.report_absence()
        assert (hosted.match.waiting, hosted.timers) == ((0, 1), ())


@pytest.mark.parametrize(
    ("places", "errors"), [([5, 9, 3, 4, 12], 1), ([9, 5, 3], 1), ([5, 3, 9, 7], 2), ([1, 2], 0)]
)
def test_a_face_down_pile_is_replayed_under_the_normal_rule(places, errors):
    assert len(errors_in([IN_ORDER[each - 1] for each in places])) == errors


def test_extreme_mode_tells_nothing_until_the_level_ends():
    match = in_play("3c 4c", "2h 3h", "As", options=EXTREME)
    cue = Hosted(match).cue
    for seat, card in [(0, "3c"), (1, "2h"), (0, "4c")]:
        match.play(seat, f"play {card}")
    assert (Hosted(match).cue, *state(match, "lives")) == (cue, 3)
    for seat in (2, None):
        assert seen(match, seat, "pile") == "? ? ?"
        told = f"{match.view(seat).history} {match.view(seat).to_dict()}"
        assert not [card for card in ("3c", "2h", "4c") if card in told]
    match.play(1, "play 3h")
    assert (match.rounds, *state(match, "lives")) == (1, 1)


def test_extreme_errors_can_lose_the_match_and_leave_the_pile_in_view():
    match = in_play("3c 4c", "2h 3h As", options=EXTREME, lives=1)
    for seat, card in [(0, "3c"), (1, "2h"), (0, "4c")]:
        match.play(seat, f"play {card}")
    assert (match.over, *state(match, "lives")) == (True, 0)
    assert seen(match, None, "pile") == "3c 2h 4c 3h As"


def test_others_see_how_many_cards_you_hold_and_no_clock():
    match = in_play("3c 4c", "9d", options=EXTREME)
    assert [seen(match, seat, "hand:0") for seat in (0, 1, None)] == ["3c 4c", "? ?", "? ?"]
    scene = tapete.games()["the_mind"].scene(match.view(0))
    assert not [piece for line in scene.centre for piece in line.pieces if isinstance(piece, Clock)]


def first_move(match, seat):
    """What a normal bot does first if nobody else moves, and how long it waits."""
    bot = tapete.bot("normal", seed=1)
    while (move := bot.choose(match.view(seat))) is None:
        match.wait()
    return str(move), match.view(seat).idle


@pytest.mark.parametrize(("card", "gap"), [("5d", 0), ("6d", 4), ("Kd", 32)])
def test_a_bot_waits_in_proportion_to_the_gap(card, gap):
    move, waited = first_move(in_play(card, "As", pile="5c"), 0)
    assert move == f"play {card}"
    assert waited == pytest.approx(BREATH_MS + gap * STEP_MS, rel=0.15)


def test_a_bot_proposes_a_star_in_a_long_silence_but_does_not_insist():
    match = in_play("Kc Kd Ac", "Kh Ad As")
    assert first_move(match, 0) == ("star", LULL_MS)
    play(match, "star", "refuse", "wait")
    assert first_move(match, 0)[0] == "play Kc"


@pytest.mark.parametrize("options", [None, EXTREME])
def test_normal_bots_get_much_further_than_random_ones(options, amount):
    def levels(level, seed):
        match = tapete.new("the_mind", 3, seed=seed, options=options)
        tapete.run(match, [tapete.bot(level, seed=seat) for seat in range(3)])
        return match.scores[0]

    seeds = range(amount(1, 4))
    assert sum(levels("normal", seed) - levels("random", seed) for seed in seeds) >= 2 * len(seeds)
