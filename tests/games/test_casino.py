import random
from itertools import combinations

import pytest

import tapete
from tapete.engine.cards import DECK, NO_CARDS, Card, Cards
from tapete.engine.events import Announced
from tapete.engine.hosting import Hosted
from tapete.engine.text import Text
from tapete.engine.wording import LANGUAGES, Reader, catalogue
from tapete.games.casino import scoring, sums
from tapete.games.casino.layout import scene
from tapete.games.casino.rules import ADD
from tapete.games.casino.scoring import Entry, Options
from tapete.layout import Mark, Pile, Size, Style
from tests.tables import (
    arranged,
    deck_starting,
    legal,
    play,
    points,
    refusal,
    seen,
    truth,
)

CROWD = "Ac Ad Ah 2c 2d 2h 3c 3d 3h 4c 4d 4h 5c 5d 5h 6c 6d 6h 7c 7d 7h 8c 8d 9c 9d"


def position(loose, *hands, builds=None, rest="stock", **variables):
    """Seat 0 is to play. `builds` are by owner. With `rest` in a pile, this is the final deal."""
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)} | {"loose": loose}
    zones |= {f"build:{seat}": cards for seat, cards in (builds or {}).items()}
    return arranged("casino", len(hands), zones, rest=rest, **variables)


def pick(match, card, cards=""):
    return play(match, f"choose {card}", *[f"add {each}" for each in cards.split()])


def turn(match, verb, card, cards=""):
    return play(pick(match, card, cards), verb)


def why(match, move):
    return refusal(match, match.waiting[0], move).removeprefix("casino.refusal.")


def news(match, language="es", seat=None):
    reader = Reader(language, ["Ana", "Leo", "Eva", "Nico"], seat)
    return [reader.plain(e.text) for e in match.view(seat).history if isinstance(e, Announced)]


def reachable(match, card):
    """Every finished move that the steps lead to. It checks that no step is a dead end."""
    game, found, visited = match.copy()._game, set(), set()

    def visit(picked):
        visited.add(picked)
        game.select(0, card, picked)
        moves = list(game.moves(0))
        onward = [move for move in moves if move.verb not in ("choose", "drop")]
        assert onward, f"{card} with {picked} leads nowhere"
        for move in onward:
            if move.verb != "add":
                found.add((move.verb, picked))
                continue
            game.select(0, card, picked)
            game.apply(0, move)
            if game.picked[0] not in visited:
                visit(game.picked[0])

    if f"choose {card}" in match.moves(0):
        visit(NO_CARDS)
    return found


def captures(match, card):
    return {cards for verb, cards in reachable(match, Card.parse(card)) if verb == "capture"}


# The deal.


@pytest.mark.parametrize(("players", "deals"), [(2, 6), (3, 4), (4, 3)])
def test_the_deals_use_up_the_deck_and_only_the_last_is_announced(players, deals):
    match = tapete.new("casino", players, seed=1, dealer=0)
    for deal in range(deals):
        zones = truth(match)
        assert [len(zones[f"hand:{seat}"]) for seat in range(players)] == [4] * players
        assert len(zones["loose"]) == 4 + 4 * players * deal
        assert match.waiting == (1,)
        assert news(match).count("Último reparto: se acabó el mazo") == (deal == deals - 1)
        for _ in range(4 * players):
            turn(match, "trail", match.view(match.waiting[0]).hand[0])
    assert (match.rounds, match.scores) == (1, (0,) * players)  # Nobody ever captured.
    assert (match.view(None).dealer, match.waiting) == (1, (2 % players,))


def test_the_table_is_dealt_after_the_hands_and_stands_however_odd():
    deck = deck_starting("2c 3c 2d 3d 2h 3h 2s 3s Kc Kd Kh Ks", "casino", 2)
    match = tapete.new("casino", 2, dealer=1, deck=deck)
    assert seen(match, 0, "hand:0") == "2c 2d 2h 2s"
    assert seen(match, None, "loose") == "Kc Kd Kh Ks"


# Capturing.


def test_an_eight_takes_separate_groups_but_never_all_six_cards():
    match = position("Ac 2d 3h 5s 6c 8d", "8h", "Kc")
    taken = ["8d", "6c 2d", "5s 3h", "5s 2d Ac", "8d 6c 2d", "8d 5s 3h", "6c 2d 5s 3h"]
    taken += ["8d 6c 2d 5s 3h", "8d 5s 2d Ac"]
    assert captures(match, "8h") == {Cards.parse(cards) for cards in taken}
    assert why(pick(match, "8h", "8d 6c 2d 5s 3h"), "add Ac") == "no_sum"
    play(match, "capture")
    assert Cards.parse(" ".join(truth(match)["taken:0"])) == Cards.parse("8h 8d 6c 2d 5s 3h")
    assert seen(match, 1, "loose") == "Ac"


def test_a_court_takes_one_of_its_rank_and_no_sum():
    match = position("Kc Kd Kh 5c 6c", "Ks Js 4d", "2c")
    assert captures(match, "Ks") == {Cards.parse(king) for king in ("Kc", "Kd", "Kh")}
    assert captures(match, "Js") == set()
    assert why(pick(match, "Ks", "Kd"), "add Kc") == "court_takes_one"
    assert why(match, "build") == "court_has_no_value"
    assert why(pick(match, "Js"), "add 5c") == "court_takes_its_like"
    assert why(pick(match, "4d"), "add Kc") == "court_has_no_value"


def test_a_multiple_of_the_value_is_not_enough():
    assert captures(position("7c 7d 2c", "8h", "Kc"), "8h") == set()


def test_a_group_must_be_finished_before_it_is_taken():
    match = pick(position("5c 3d 8d", "8h", "Kc"), "8h")
    assert why(match, "capture") == why(match, "build") == "pick_first"
    assert why(play(match, "add 8d", "add 5c"), "capture") == "inexact"


def test_capturing_is_optional_and_loose_cards_keep_their_order():
    match = turn(position("9c 8d 2c", "8h Qc", "8s Kc"), "trail", "8h")
    assert seen(turn(match, "capture", "8s", "8d"), None, "loose") == "9c 2c 8h"


# Building.


def test_a_build_needs_its_value_in_hand_and_passes_to_whoever_raises_it():
    assert why(pick(position("6c", "3s 8h", "Ac Th"), "3s"), "add 6c") == "lacks_value"
    match = turn(position("6c Kd", "3s 9h", "Ac Th"), "build", "3s", "6c")
    assert seen(match, None, "build:0") == "6c 3s"
    turn(match, "build", "Ac", "3s")
    assert (seen(match, None, "build:0"), seen(match, None, "build:1")) == ("", "6c 3s Ac")
    turn(match, "trail", "9h")
    assert news(match) == [
        "Ana construye 9: 6♣ + 3♠",
        "Leo sube a 10: 6♣ 3♠ + A♣",
        "Ana deja el 9♥",
    ]


def test_a_five_on_a_five_is_a_ten():
    assert why(pick(position("5c", "5d 5h", "Kc"), "5d", "5c"), "build") == "lacks_value"
    assert {"build", "capture"} <= legal(pick(position("5c", "5d Th", "Kc"), "5d", "5c"), 0)
    assert why(pick(position("6c", "6d Th", "Kc"), "6d", "6c"), "build") == "over_ten"


def test_a_card_that_leads_to_neither_move_names_both():
    assert why(pick(position("2c", "5d Th", "Kc"), "5d"), "add 2c") == "no_sum_nor_build"


def test_a_build_is_never_part_of_a_larger_group():
    match = position("2c", "9h Kc", "7h", builds={1: "4c 3c"})
    assert captures(match, "9h") == set()
    assert why(pick(match, "9h"), "add 4c") == "build_is_whole"


def test_a_build_is_raised_with_the_hand_card_alone():
    match = pick(position("2c", "Ad 8h Th", "7h", builds={1: "4c 3c"}), "Ad", "4c")
    assert why(match, "add 2c") == "raise_alone"
    assert why(match, "capture") == "build_is_whole"


def test_equal_builds_stay_apart_and_one_card_takes_them_with_loose_cards():
    match = position("6d 9d 4d 5d", "3s 9h", "9s Kc", builds={1: "7c 2c"})
    turn(match, "build", "3s", "6d")
    assert (seen(match, 0, "build:0"), seen(match, 0, "build:1")) == ("6d 3s", "7c 2c")
    turn(match, "capture", "9s", "3s 7c 9d 4d 5d")
    assert len(truth(match)["taken:1"]) == 8
    assert "trail" in legal(pick(match, "9h"), 0)


def test_an_owner_may_not_spend_his_last_card_of_the_value_elsewhere():
    match = position("4c 5c", "9h", "Kc", builds={0: "6c 3c"})
    assert captures(match, "9h") == {Cards.parse("6c 3c"), Cards.parse("6c 3c 4c 5c")}
    assert why(pick(match, "9h", "4c 5c"), "capture") == "last_of_value"
    assert scene(match.view(0)).status.key == "casino.status.own_too"
    assert Cards.parse("4c 5c") in captures(
        position("4c 5c", "9h 9s", "Kc", builds={0: "6c 3c"}), "9h"
    )


def test_an_owner_may_only_capture_or_raise_his_own_build():
    match = position("5c Qd", "7h 2h 9h Kh", "5h", builds={0: "4c 3c", 1: "3d 2d"})
    assert legal(match, 0) == {"choose 7h", "choose 2h"}
    assert why(match, "choose Kh") == "no_use"
    pick(match, "2h")
    assert why(match, "trail") == "owner_trails"
    assert why(match, "add 5c") == why(match, "add 3d") == "one_build"
    assert seen(play(match, "add 4c", "build"), 1, "build:0") == "4c 3c 2h"


def test_an_owner_without_his_value_can_still_play_the_hand_out():
    match = position("", "Kh", "Qh", builds={0: "4c 3c"}, rest="taken:1", last_capturer=1)
    assert not match._game.plausible()
    turn(turn(match, "trail", "Kh"), "trail", "Qh")
    assert match.scores == (0, 11)


def splits(values, target):
    """Whether the values fall into groups of `target`, by trying everything."""
    if not values:
        return True
    first, rest = values[0], values[1:]
    return any(
        first + sum(rest[at] for at in group) == target
        and splits([value for at, value in enumerate(rest) if at not in group], target)
        for size in range(len(rest) + 1)
        for group in combinations(range(len(rest)), size)
    )


def subsets(items):
    return [list(some) for size in range(len(items) + 1) for some in combinations(items, size)]


def by_the_book(card, hand, loose, builds):
    """Seat 0's moves with `card`, found without any of the game's own code."""
    own, kept = sum(c.number for c in builds[0]), [c.number for c in hand if c is not card]
    moves = set() if own else {("trail", NO_CARDS)}
    if card.number > 10:
        return moves | {("capture", c.alone) for c in loose if c.rank is card.rank}
    for some in subsets([c for c in loose if c.number <= 10]):
        for heaps in subsets([build for build in builds if build]):
            cards = Cards.collect(some + [c for heap in heaps for c in heap])
            fits = all(sum(c.number for c in heap) == card.number for heap in heaps)
            safe = not own or own in kept or builds[0] in heaps
            if cards and fits and safe and splits([c.number for c in some], card.number):
                moves.add(("capture", cards))
            value = card.number + sum(c.number for c in cards)
            new = some and not heaps and not own
            raised = len(heaps) == 1 and not some and (not own or heaps == [builds[0]])
            if (new or raised) and value <= 10 and value in kept:
                moves.add(("build", cards))
    return moves


def test_the_steps_reach_exactly_the_legal_moves_and_explain_every_other_card(amount):
    verbs = set()
    for seed in range(amount(60, 600)):
        luck, builds = random.Random(seed), []
        cards = luck.sample(DECK.listed(), 52)
        for _ in range(3):
            builds.append([c for c in cards if c.number <= 5][:2] if luck.random() < 0.4 else [])
            cards = [c for c in cards if c not in builds[-1]]
        hand = [c for c in cards if c.number == sum(b.number for b in builds[0])][:1]
        if builds[0] and not hand:
            continue
        cards = [c for c in cards if c not in hand]
        hand, loose = hand + cards[:3], cards[3 : 3 + luck.randrange(9)]
        texts = [" ".join(map(str, each)) for each in (loose, hand, *builds)]
        match = position(*texts[:2], "", "", builds=dict(enumerate(texts[2:])))
        for card in hand:
            moves = reachable(match, card)
            assert moves == by_the_book(card, hand, loose, builds), texts
            verbs |= {verb for verb, _ in moves}
            rules, picked = match._game.turn(0, card), NO_CARDS
            for other in luck.sample(match._game.table().listed(), len(match._game.table())):
                allowed = other in rules.addable(picked)
                assert (rules.add_objection(picked, other) is None) == allowed
                if allowed:
                    picked |= Cards.collect(next((b for b in builds if other in b), [other]))
    assert verbs == {"capture", "build", "trail"}


def test_a_table_of_25_cards_takes_a_small_search():
    match = pick(position(CROWD, "Ts 9s 8s As", "Kc"), "Ts")
    sums.covers.cache_clear()
    while adds := match.moves(0).using(ADD):
        play(match, adds[0])
    assert sums.covers.cache_info().misses < 2000
    assert len(truth(play(match, "capture"))["taken:0"]) > 20


# The steps.


def test_steps_can_be_taken_back():
    match = position("5c 3d", "8h 8s 4d", "7h", builds={1: "6c Ac"})
    start = match.view(0).to_dict()
    assert why(match, "add 5c") == why(match, "trail") == "choose_first"
    pick(match, "8h", "5c 3d")
    assert why(match, "trail") == "trail_alone"
    assert why(match, "add 5c") == why(match, "choose 8h") == "already_picked"
    assert why(match, "add 7h") == "not_on_table"
    assert why(match, "choose 7h") == "refusal.not_in_hand"
    assert why(play(match, "drop 3d"), "drop 3d") == "not_picked"
    assert refusal(match, 1, "choose 7h") == "refusal.not_your_turn"
    assert play(match, "drop 8h").view(0).to_dict() == start


def test_switching_cards_keeps_the_picks_only_if_they_still_serve():
    match = pick(position("5c 3d", "8h 8s 4d", "7h"), "8h", "5c 3d")
    assert play(match, "choose 8s").view(0).variables["picked"] == Cards.parse("5c 3d")
    assert play(match, "choose 4d").view(0).variables["picked"] == NO_CARDS


def test_a_build_is_picked_and_dropped_whole_by_any_of_its_cards():
    match = pick(position("", "7s", "7h", builds={1: "6c Ac"}), "7s", "Ac")
    assert match.view(0).variables["picked"] == Cards.parse("6c Ac")
    assert play(match, "drop 6c").view(0).variables["picked"] == NO_CARDS


@pytest.mark.parametrize("players", [2, 3, 4])
def test_always_making_the_first_move_wins_somebody_the_match(players):
    match = tapete.new("casino", players, seed=players)
    for _ in range(3000):
        if not match.over:
            assert match.moves(match.waiting[0])[0].verb != "drop"
            play(match, match.moves(match.waiting[0])[0])
    assert match.over
    assert max(match.scores) >= 21


# Sweeps, leftovers and scoring.


def test_a_sweep_needs_the_builds_gone_too():
    match = position("8d", "8h Kc", "7h Qc", builds={1: "4c 3c"})
    assert turn(match, "capture", "8h", "8d").view(None).variables["sweeps"] == (0, 0)
    assert turn(match, "capture", "7h", "4c").view(None).variables["sweeps"] == (0, 1)
    assert news(match, seat=1)[-2:] == ["Capturas 3♣ 4♣ con el 7♥", "¡Barrida! Un punto para ti"]


def test_the_very_last_card_can_sweep():
    match = position("8d", "Kc", "Kd", rest="taken:0")
    assert turn(turn(match, "trail", "Kc"), "capture", "Kd", "Kc").scores == (11, 0)
    match = position("Kh 8d", "Kc", "8h", rest="taken:0")
    assert turn(turn(match, "capture", "Kc", "Kh"), "capture", "8h", "8d").scores == (11, 1)


def test_leftovers_and_a_trailed_last_card_go_to_the_last_capturer_and_are_no_sweep():
    match = position("Kh Td", "Kc", "Ah", rest="taken:1")
    turn(turn(match, "capture", "Kc", "Kh"), "trail", "Ah")
    assert match.scores == (3, 8)
    assert match.view(None).sheet[0].entry == Entry((4, 48), (0, 13), (1, 3), 0, 1, (0, 0))


@pytest.mark.parametrize(
    ("entry", "scored"),
    [
        (Entry((26, 26), (7, 6), (1, 3), 0, 1, (1, 0)), [5, 4]),
        (Entry((27, 25), (6, 7), (4, 0), 0, 0, (0, 2)), [10, 3]),
        (Entry((18, 17, 17), (5, 5, 3), (0, 0, 4), 1, 1, (0, 0, 0)), [3, 3, 4]),
        (Entry((20, 20, 12), (5, 5, 3), (2, 1, 1), 2, 0, (0, 0, 0)), [3, 1, 3]),
    ],
)
def test_scoring(entry, scored):
    assert points(scoring.score(entry), len(scored)) == scored


@pytest.mark.parametrize(
    ("totals", "rounds", "target", "winners"),
    [
        ((20, 13), 3, 21, []),
        ((21, 23), 4, 21, [1]),
        ((22, 22, 9), 5, 21, []),
        ((11, 0), 1, 11, [0]),
        ((3, 3, 1), 100, 21, [0, 1]),
    ],
)
def test_winners(totals, rounds, target, winners):
    assert scoring.winners(totals, rounds, Options(target)) == winners


# Who sees what.


def test_nobody_else_learns_of_a_step():
    match = position("5c 3d", "8h 4d", "7h")

    def outside():
        views = [match.view(seat) for seat in (1, None)]
        return [(view.to_dict(), view.history, view.memory, scene(view)) for view in views]

    before = outside()
    for step in ("choose 4d", "choose 8h", "add 3d", "add 5c", "drop 5c", "drop 8h"):
        play(match, step)
        assert outside() == before


def test_hands_and_piles_are_hidden_but_their_sizes_are_not():
    match = turn(position("5c 3d Kc", "8h 4d", "7h 2c"), "capture", "8h", "5c 3d")
    assert [seen(match, seat, "taken:0") for seat in (0, 1, None)] == ["? ? ?"] * 3
    assert [seen(match, seat, "hand:0") for seat in (0, 1, None)] == ["4d", "?", "?"]
    assert set(match.view(0).zone("stock")) == {None}


@pytest.mark.parametrize("others", ["", "Kc Qc"])
def test_an_owner_holds_his_value_in_sampled_worlds(others):
    match = turn(position("6c", f"3s 9h {others}", "Ac Th"), "build", "3s", "6c")
    held = [truth(match.view(1).sample(seed))["hand:0"] for seed in range(30)]
    nines = [{card for card in hand if card[0] == "9"} for hand in held]
    assert all(nines)
    assert set.union(*nines) == {"9c", "9d", "9h", "9s"}


# The table.


def piles(view):
    pieces = [piece for line in scene(view).centre for piece in line.pieces]
    return {piece.zone: piece for piece in pieces if isinstance(piece, Pile)}


def marked(view, mark):
    spots = [spot for pile in [*piles(view).values(), *scene(view).own] for spot in pile.spots]
    return {spot.word for spot in spots if spot.mark is mark}


def test_a_capture_lingers_with_the_card_beside_what_it_takes():
    match = pick(position("5c Kd 3d", "8h 4d", "8s", builds={1: "6c 2c"}), "8h", "5c 3d 6c")
    assert marked(match.view(0), Mark.CHOSEN) == {"8h", "5c", "3d", "6c", "2c"}
    shown, after = Hosted(match).record(lambda: play(match, "capture"), [1]).frames[1]
    assert shown.milliseconds > 0
    assert marked(shown.view, Mark.LIT) == {"8h"}
    assert marked(shown.view, Mark.CHOSEN) == {"5c", "3d", "6c", "2c"}
    assert not marked(after.view, Mark.LIT) | marked(after.view, Mark.CHOSEN)


def test_the_buttons_stay_in_place_and_name_the_move():
    def buttons():
        actions = [a for a in scene(match.view(0)).actions if a.style is not Style.GESTURE]
        assert all(action.always for action in actions)
        return [Reader("es").plain(a.label) + "!" * (a.style is Style.PRIMARY) for a in actions]

    match = position("6c", "3s 9h Kc", "6h", builds={1: "4d 2d"})
    assert buttons() == ["Dejar", "Construir", "Capturar!"]
    pick(match, "Kc")
    assert buttons() == ["Dejar!", "Construir", "Capturar"]
    pick(match, "3s", "6c")
    assert buttons() == ["Dejar", "Construir 9!", "Capturar"]
    play(match, "drop 6c", "add 4d")
    assert buttons() == ["Dejar", "Subir a 9!", "Capturar"]


def test_cards_shrink_on_a_crowded_table():
    assert piles(position("2c 3c 4c 5c", "Ks", "Kc").view(0))["loose"].size is Size.NORMAL
    assert piles(position(CROWD, "Ks", "Kc").view(0))["loose"].size is Size.SMALL


@pytest.mark.parametrize("language", LANGUAGES)
def test_status_lines_fit_a_phone(language):
    for key in catalogue(language, "casino"):
        if key.startswith("casino.status."):
            line = Reader(language).plain(Text(key, n=10, card=Card.parse("Td")))
            assert len(line) <= 39, line


# The bots.


def bot_turn(match, level="normal"):
    """The last step of a bot's turn, with its card and what it picked."""
    while True:
        view = match.view(0)
        move = tapete.bot(level, seed=0).choose(view)
        play(match, move)
        if move.verb in ("capture", "build", "trail"):
            return move.verb, str(view.variables["chosen"]), view.variables["picked"]


@pytest.mark.parametrize(
    ("loose", "hand", "builds", "verb", "card", "picked"),
    [
        ("Td 4c 3c Kd", "Th 7c", {}, "capture", "Th", "Td"),  # Points before cards.
        ("5c 3d", "8h 5d", {}, "capture", "8h", "5c 3d"),  # A sweep.
        ("2c 2s 7d Kd Qd", "9h Jc", {}, "capture", "9h", "2s 7d"),  # The better of two twos.
        ("Kd Qd 6c", "Td Ac 2s Jh", {}, "trail", "Jh", ""),  # No gifts.
        ("6c Kd", "Jh 3d", {}, "trail", "Jh", ""),
        ("Ac 5d Kd Qd", "3h 9h Jc", {}, "build", "3h", "Ac 5d"),
        ("4h Kd Qd", "9h 4d", {1: "8c Ac"}, "capture", "9h", "8c Ac"),  # Before its owner does.
        ("4h Kd Qd", "9h 4d", {0: "8c Ac", 1: "7c 2c"}, "capture", "9h", "8c Ac 7c 2c"),
    ],
)
def test_the_normal_bot_does_the_sensible_thing(loose, hand, builds, verb, card, picked):
    match = position(loose, hand, "9s 6s 5s", builds=builds)
    assert bot_turn(match) == (verb, card, Cards.parse(picked))


def test_the_normal_bot_does_not_set_up_a_sweep():
    assert bot_turn(position("4c", "3d 8d", "9s 6s 5s")) == ("trail", "8d", NO_CARDS)


def test_the_normal_bot_saves_a_sure_capture_for_the_last_card():
    match = position("Kd Ac Td", "Kh Qh", "Jc", rest="taken:1", last_capturer=1, dealer=0)
    assert bot_turn(match) == ("trail", "Qh", NO_CARDS)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_finishes_a_turn_that_somebody_else_began(level):
    for seed in range(10):
        match, luck = position(CROWD, "Ts 9s 8s As", "Kc"), random.Random(seed)
        pick(match, luck.choice(["Ts", "9s", "8s"]))
        for _ in range(4):
            play(match, luck.choice(match.moves(0).using(ADD)))
        verb, _, picked = bot_turn(match, level)
        assert verb == "capture"
        assert len(picked) > 12
