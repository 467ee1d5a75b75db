from itertools import combinations

import pytest

import tapete
from tapete.engine.cards import Card, Cards
from tapete.engine.wording import Reader
from tapete.games.regicide.combat import full_health, total
from tapete.games.regicide.layout import scene
from tapete.games.regicide.rules import Defeat, Phase
from tests.tables import arranged, legal, play, refusal, seen, truth

STRICT = {"strict_empty_tavern": True}
ASIDE = {"jesters_aside": True}


def facing(enemy, *hands, options=None, zones=None, rest="stock", **variables):
    """Seat 0 is to attack. The courts that are not named are in the castle."""
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)} | (zones or {})
    zones["enemy"] = enemy
    named = Cards.parse(" ".join(zones.values()))
    for floor, rank in {"jacks": "J", "queens": "Q", "kings": "K"}.items():
        zones[floor] = " ".join(rank + suit for suit in "cdhs" if rank + suit not in named)
    card = Card.parse(enemy)
    variables = {"health": full_health(card), "immune": card.suit} | variables
    return arranged("regicide", len(hands), zones, options=options, rest=rest, **variables)


def state(match, *names):
    return tuple(match.view(None).variables[name] for name in names)


def sizes(match):
    return [len(match.view(seat).hand) for seat in range(match.players)]


def choice(match, seat=0):
    move = tapete.bot("normal", seed=1).choose(match.view(seat))
    return move and str(move)


@pytest.mark.parametrize(
    ("players", "jesters", "hand", "tavern"),
    [(1, 2, 8, 34), (2, 0, 7, 26), (3, 1, 6, 23), (4, 2, 5, 22)],
)
def test_the_deal(players, jesters, hand, tavern):
    match = tapete.new("regicide", players, seed=1, dealer=players - 1)
    zones = truth(match)
    assert (sizes(match), len(zones["stock"]), match.waiting) == ([hand] * players, tavern, (0,))
    assert sum(cards.count("Jk") for cards in zones.values()) == jesters
    castle = zones["enemy"] + zones["jacks"] + zones["queens"] + zones["kings"]
    assert "".join(card[0] for card in castle) == "JJJJQQQQKKKK"


def test_every_suit_of_a_combo_acts_at_its_whole_value():
    match = play(facing("Qh", "3d 3s 3c", "2c"), "play 3d 3s 3c")
    assert state(match, "health", "shield") == (12, 9)
    assert sum(sizes(match)) == 1 + 9
    assert match._game.threat() == 6


def test_the_enemys_suit_adds_its_value_but_has_no_power():
    match = play(facing("Jc", "Ac 8d", "2c"), "play Ac 8d")
    assert (*state(match, "health"), sum(sizes(match))) == (20 - 9, 1 + 9)


def test_a_repeated_suit_acts_once():
    assert state(play(facing("Jh", "Ac 5c Th", "2c"), "play Ac 5c"), "health") == (20 - 12,)


def test_an_exact_kill_recruits_the_enemy_and_the_same_player_goes_on():
    match = play(facing("Jh", "Tc 2d", "2c", shield=4), "play Tc")
    assert (truth(match)["stock"][-1], seen(match, 0, "stock")[-1]) == ("Jh", "?")
    assert state(match, "phase", "health", "shield") == (Phase.ATTACKING, 20, 0)
    assert (match.waiting, match.scores) == ((0,), (1, 1))


def test_an_overkill_discards_the_enemy_and_its_cards_after_the_powers():
    match = facing("Js", "5h 2d", "2c", zones={"discards": "9c", "played": "8c"}, health=4)
    play(match, "play 5h")
    assert (truth(match)["stock"][0], seen(match, None, "discards")) == ("9c", "Js 8c 5h")


def test_after_a_jester_earlier_spades_shield():
    match = play(facing("Js", "7s Th", "Jk", "2h 3c"), "play 7s")
    assert refusal(match, 0, "play Th") == "regicide.refusal.suffer_first"
    play(match, "discard Th", "play Jk")
    assert legal(match, 1) == {"next 0", "next 1", "next 2"}
    assert refusal(match, 1, "next 3") == "regicide.refusal.name_a_seat"
    play(match, "next 2", "play 2h")
    assert (match._game.threat(), legal(match, 2)) == (3, {"discard 3c"})


def test_after_a_jester_only_later_clubs_double():
    match = facing("Jc", "4c Th", "Jk 3c Td", "2h")
    play(match, "play 4c", "discard Th", "play Jk", "next 1", "play 3c")
    assert state(match, "health") == (20 - 4 - 6,)


def test_after_a_jester_the_others_may_ask_for_the_turn():
    match = play(facing("Js", "Jk 2c", "2d 3d 4d", "Tc"), "play Jk")
    assert (choice(match, 2), choice(match)) == ("volunteer", "next 1")
    match.play(2, "volunteer")
    assert refusal(match, 2, "volunteer") == "regicide.refusal.already_volunteered"
    assert choice(match) == "next 2"


@pytest.mark.parametrize("cards", ["2c 2d 2h 2s", "3c 3d 3h", "5c 5d", "Ac Kd", "Ac Ad"])
def test_legal_groups(cards):
    assert f"play {cards}" in facing("Jh", cards).moves(0)


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("4c 4d 4h", "combo_too_big"),
        ("6c 6d", "combo_too_big"),
        ("2c 3c", "same_number"),
        ("Ac Ad Ah", "ace_with_one"),
        ("Ac 2c 2d", "ace_with_one"),
        ("Ac Jk", "jester_alone"),
        ("Jk Jk", "jester_alone"),
    ],
)
def test_illegal_groups(cards, reason):
    assert refusal(facing("Jh", cards), 0, f"play {cards}") == f"regicide.refusal.{reason}"


def test_courts_in_hand_are_worth_their_attack():
    assert [total(Cards.parse(cards)) for cards in ("Ac Kd", "Jh", "Qs", "Jk")] == [21, 10, 15, 0]


def test_diamonds_deal_around_and_skip_full_hands():
    match = facing("Jh", "5d 2c 3c 4c Tc", "2h 3h 4h 5h 6h 7h", "2s 3s 4s 5s 6s")
    assert sizes(play(match, "play 5d")) == [6, 6, 6]
    match = facing("Jh", "3d Tc", "2h", "2s")
    assert sizes(play(match, "play 3d")) == [2, 2, 2]


def test_hearts_act_before_diamonds():
    match = facing("Js", "Ah 4d Tc", "2c", options=STRICT, rest="discards")
    assert sizes(play(match, "play Ah 4d")) == [4, 3]


@pytest.mark.parametrize(
    ("options", "tavern", "lost"),
    [(None, "", False), (STRICT, "9h", True), (STRICT, "9h 8h", False)],
)
def test_an_empty_tavern_loses_only_if_strict_and_a_draw_is_owed(options, tavern, lost):
    match = facing("Js", "2d Tc", "2c", options=options, zones={"stock": tavern}, rest="discards")
    assert play(match, "play 2d").over == lost


@pytest.mark.parametrize("hand", ["2c 3d 5h 9s", "Jk Jk Ac 4d 6h Qs 7c", "Tc Td"])
def test_any_discard_that_reaches_the_damage_is_accepted(hand):
    match, cards = facing("Jh", hand, phase=Phase.SUFFERING), Cards.parse(hand).listed()
    sets = [Cards.collect(list(each)) for n in range(8) for each in combinations(cards, n)]
    assert sorted(map(str, match.moves(0))) == sorted(
        {f"discard {s}" for s in sets if total(s) > 9}
    )


def test_too_small_a_discard_is_refused_and_too_small_a_hand_loses():
    match = play(facing("Jh", "2c 9d 4s", "3c 9s"), "play 2c")
    assert refusal(match, 0, "discard 9d") == "regicide.refusal.too_little"
    play(match, "discard 9d 4s", "play 3c")
    assert (match.over, match.winners, *state(match, "defeat")) == (True, [], Defeat.OVERWHELMED)


def test_a_sampled_hand_can_bear_the_attack_or_else_loses():
    view = facing("Jh", "Th", "2c", phase=Phase.SUFFERING).view(1)
    assert all(total(view.sample(seed).view(0).hand) >= 10 for seed in range(5))
    doomed = facing("Jh", "2c 3c", "4c", phase=Phase.SUFFERING)
    assert legal(doomed, 0) == {"discard 2c 3c"}
    assert play(doomed, choice(doomed)).over


def test_an_empty_hand_survives_no_damage_and_nothing_may_be_discarded():
    match = play(facing("Jh", "6s", "2c", shield=7), "play 6s")
    assert match.waiting == (1,)
    assert refusal(match, 1, "discard 2c") == "regicide.refusal.nothing_to_suffer"


def test_nobody_yields_after_all_the_others_have():
    match = play(facing("Jh", "2c", "3c", "4c", shield=10), "yield", "yield")
    assert refusal(match, 2, "yield") == "regicide.refusal.all_yielded"
    assert "yield" in legal(play(match, "play 4c"), 0)
    assert refusal(facing("Jh", "2c"), 0, "yield") == "regicide.refusal.yield_alone"


def test_with_no_cards_and_no_yield_the_team_loses():
    assert state(play(facing("Jh", "2c", "", shield=10), "yield"), "defeat") == (Defeat.STUCK,)


def test_a_solo_jester_changes_the_hand_and_leaves_the_immunity():
    match = play(facing("Jd", "Jk Jk 2c"), "play Jk")
    assert (seen(match, 0, "played"), seen(match, 0, "discards")) == ("Jk", "2c Jk")
    assert (sizes(match), str(*state(match, "immune"))) == ([8], "diamonds")
    assert state(match, "phase") == (Phase.ATTACKING,)


@pytest.mark.parametrize(("options", "lost"), [(None, False), (STRICT, True)])
def test_a_solo_jester_draws_what_there_is(options, lost):
    match = facing("Jd", "Jk", options=options, zones={"stock": "2c 3c"}, rest="discards")
    assert (play(match, "play Jk").over, sizes(match)) == (lost, [2])


def test_jesters_aside_are_used_once_each_before_playing_or_suffering():
    assert seen(tapete.new("regicide", 1, options=ASIDE), 0, "aside") == "Jk Jk"
    match = play(facing("Jh", "2c", options=ASIDE, zones={"aside": "Jk Jk"}), "play 2c")
    assert legal(match, 0) == {"jester"}
    play(match, "jester")
    assert (sizes(match), *state(match, "phase")) == ([8], Phase.SUFFERING)
    play(match, choice(match), "jester")
    assert refusal(match, 0, "jester") == "regicide.refusal.no_jester_aside"
    with pytest.raises(ValueError, match="plays alone"):
        tapete.new("regicide", 2, options=ASIDE)


def test_beating_the_twelfth_enemy_wins_for_everyone():
    match = play(facing("Kh", "9c", "", beaten=11, health=5), "play 9c")
    assert (match.winners, match.scores) == ([0, 1], (12, 12))


def test_hands_the_tavern_and_the_castle_are_hidden():
    match = facing("Js", "3h Tc", "2c 4d", zones={"discards": "5c 6c 7c"})
    play(match, "play 3h")
    assert [seen(match, seat, "hand:1") for seat in (0, 1, None)] == ["? ?", "2c 4d", "? ?"]
    view = match.view(0)
    assert not any(view.visible(zone) for zone in ("stock", "jacks", "queens", "kings"))
    assert [str(view.memory.possible("stock", at)) for at in range(3)] == ["5c 6c 7c"] * 3


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("3c 3d 3s", "Damage 18 · draw 9 · shield 9"),
        ("Jc", "Recruits it!"),
        ("3c", "Damage 6"),
    ],
)
def test_the_table_says_what_a_play_would_do(cards, said):
    view = facing("Jh", "3c 3d 3s Jc", "2c").view(0)
    assert Reader("en").plain(scene(view).actions[-1].notes[cards]) == said


@pytest.mark.parametrize(
    ("enemy", "hand", "variables", "move"),
    [
        ("Jh", "Tc 9s 8s 7h", {}, "play Tc"),
        ("Jh", "9s 8h 7h", {"health": 8}, "play 8h"),
        ("Jh", "Th 2h", {"yields": 1}, "play 2h"),
        ("Kh", "Qc 9d", {"beaten": 11, "health": 25}, "play Qc"),
        ("Jh", "Td Th 9c", {"phase": Phase.SUFFERING}, "discard Th"),
    ],
    ids=["kills", "recruits", "survives", "wins", "keeps its diamond"],
)
def test_a_normal_bot_makes_the_plain_move(enemy, hand, variables, move):
    assert choice(facing(enemy, hand, "2c 3c 4c", **variables)) == move


def test_a_normal_bot_does_not_draw_from_a_strict_empty_tavern():
    match = facing("Jh", "9d 2c Ts", "3c", options=STRICT, rest="discards", health=9)
    assert not play(match, choice(match)).over


@pytest.mark.parametrize("players", [1, 3])
def test_normal_bots_get_much_further_than_random_ones(players, amount):
    def beaten(level, seed):
        match = tapete.new("regicide", players, seed=seed)
        tapete.run(match, [tapete.bot(level, seed=seat) for seat in range(players)])
        return match.scores[0]

    seeds = range(amount(4, 30))
    assert sum(beaten("normal", seed) - beaten("random", seed) for seed in seeds) >= 3 * len(seeds)
