from itertools import combinations

import tapete
from tapete.engine.cards import DECK
from tapete.games.gin_rummy.rules import Phase
from tapete.mechanics.melds import best_melds, deadwood
from tests.games.hints.advice import advised, called_off, check_claims, hinted, log, scene_of
from tests.tables import arranged, play


def is_run(cards):
    numbers = sorted(card.number for card in cards)
    in_a_row = numbers == list(range(numbers[0], numbers[0] + len(cards)))
    return in_a_row and len({card.suit for card in cards}) == 1


def is_set(cards):
    return len({card.rank for card in cards}) == 1


def melds(card, among, size=3, kinds=(is_run, is_set)):
    groups = ([card, *others] for others in combinations(among.without(card), size - 1))
    return [group for group in groups if any(kind(group) for kind in kinds)]


def near_a_meld(card, loose):
    return any(
        is_run(three) or is_set(three)
        for other in loose.without(card)
        for three in ([card, other, third] for third in DECK - loose)
    )


def pips(card):
    return min(card.number, 10)


def upcard(a):
    return a.view.visible("discards")[0]


def with_upcard(a):
    return min(deadwood(a.view.hand.without(card) | upcard(a).alone) for card in a.view.hand)


def loose(a):
    return best_melds(a.view.hand).loose


def left(a):
    return deadwood(a.view.hand - a.move.cards)


def least(a):
    return min(deadwood(a.view.hand - move.cards) for move in a.view.moves)


CLAIMS = {
    "refused": lambda a: len(a.view.moves) == 1,
    "run": lambda a: melds(upcard(a), a.view.hand, a.facts["n"], [is_run]),
    "set": lambda a: melds(upcard(a), a.view.hand, a.facts["n"], [is_set]),
    "then_knock": lambda a: a.facts["n"] == with_upcard(a) <= 10,
    "no_meld": lambda a: not melds(upcard(a), a.view.hand),
    "no_gain": lambda a: with_upcard(a) >= deadwood(a.view.hand),
    "breaks_a_meld": lambda a: melds(upcard(a), a.view.hand) and not melds(upcard(a), loose(a)),
    "gin": lambda a: left(a) == 0,
    "knock": lambda a: a.facts["n"] == left(a) <= 10,
    "late": lambda a: a.facts["n"] == least(a) > 0 and len(a.view.zone("stock")) <= 12,
    "least": lambda a: a.facts["n"] == left(a) == least(a),
    "highest": lambda a: a.facts["n"] == pips(a.move.card) == max(map(pips, loose(a))),
    "keep_higher": lambda a: all(
        near_a_meld(card, loose(a) - a.move.cards)
        for card in loose(a)
        if pips(card) > pips(a.move.card)
    ),
    "lonely": lambda a: a.move.card in loose(a) and not near_a_meld(a.move.card, loose(a)),
    "loose": lambda a: a.move.card in loose(a) and a.facts["n"] == pips(a.move.card),
}


def test_every_reason_is_true(amount):
    check_claims("gin_rummy", CLAIMS, advised("gin_rummy", 2, range(amount(1, 10)), 200))


def turn(discard):
    zones = {"hand:0": "4h 5h 9c 9d 9s Jc Qc Kc 2d Ks", "discards": discard}
    zones["hand:1"] = "Ac 3c 5c 7c Ad 3d 5d 7d As 3s"
    return arranged("gin_rummy", 2, zones, phase=Phase.DRAWING, waiting=(0,))


def test_it_completes_a_run_and_then_knocks():
    match = turn("6h")
    assert hinted(match) == ("take", "run")
    assert hinted(play(match, "take")) == ("knock Ks", "knock")


def test_it_leaves_a_discard_that_melds_with_nothing():
    assert hinted(turn("8h")) == ("draw", "no_meld")


def test_the_hand_shows_its_melds_before_its_deadwood():
    spots = scene_of(turn("8h"), 0).own[-1].spots
    assert [str(spot.card) for spot in spots if not spot.group] == ["2d", "4h", "5h", "Ks"]
    assert [bool(spot.group) for spot in spots] == [True] * 6 + [False] * 4


def test_a_tap_on_either_pile_is_explained():
    assert [pile.tries for pile in scene_of(turn("8h"), 0).centre[0].pieces] == ["draw", "take"]


def test_the_log_hides_the_card_drawn():
    match = play(turn("8h"), "draw", "discard Ks")
    assert log(match, 1) == ["Ana roba del mazo", "Ana descarta la K♠"]


def test_a_first_hand_that_is_called_off_is_still_the_first():
    assert scene_of(called_off(tapete.new("gin_rummy", seed=0)), 0).subtitle.facts["n"] == 1
