import pytest

from tapete.engine.cards import DIAMONDS, JOKER
from tapete.games.regicide.combat import every_play
from tapete.games.regicide.rules import Phase
from tests.games.hints.advice import advised, called_off, check_claims, hinted, scene_of
from tests.tables import arranged, play

WORTH = {11: 10, 12: 15, 13: 20}


def worth(cards):
    return sum(WORTH.get(card.number, card.number) for card in cards)


def damage(a, cards):
    clubs = any(c.name[1] == "c" and c.suit is not a.view.variables["immune"] for c in cards)
    return worth(cards) * (2 if clubs else 1)


def health(a):
    return a.view.variables["health"]


def threat(view):
    return max(0, worth(view.visible("enemy")) - view.variables["shield"])


def later(a):
    return a.after().view(a.view.seat)


def sizes(view):
    return [len(view.zone("hand", seat)) for seat in range(view.players)]


def can_kill(a):
    return any(damage(a, cards) >= health(a) for cards in every_play(a.view.hand))


def pays(a):
    return a.facts["paid"] == worth(a.move.cards) > threat(a.view) == a.facts["n"]


CLAIMS = {
    "exact": lambda a: a.facts["n"] == damage(a, a.move.cards) == health(a),
    "kills": lambda a: a.facts["n"] == damage(a, a.move.cards) > health(a),
    "draws": lambda a: a.facts["n"] == sum(sizes(later(a))) - sum(sizes(a.view)) + a.move.size,
    "shields": lambda a: a.facts["n"] == threat(later(a)) < threat(a.view),
    "doubles": lambda a: a.facts["n"] == damage(a, a.move.cards) == 2 * worth(a.move.cards),
    "heals": lambda a: a.facts["n"] == len(later(a).zone("stock")) - len(a.view.zone("stock")),
    "wounds": lambda a: a.facts["n"] == later(a).variables["health"],
    "doomed": lambda a: a.after().over and not a.after().winners,
    "lift": lambda a: (
        a.facts["suit"] is a.view.variables["immune"] and later(a).variables["immune"] is None
    ),
    "respite": lambda a: later(a).variables["phase"] is Phase.NAMING,
    "new_hand": lambda a: (
        a.view.players == 1 and (a.move.verb == "jester" or JOKER in a.move.cards)
    ),
    "shielded": lambda a: threat(a.view) == 0,
    "save_cards": lambda a: a.facts["n"] == threat(a.view) <= worth(a.view.hand),
    "pay_exactly": lambda a: a.facts["n"] == worth(a.move.cards) == threat(a.view),
    "pay_keeping_diamonds": lambda a: pays(a) and later(a).hand.of(DIAMONDS),
    "pay": pays,
    "can_kill": can_kill,
    "can_draw": lambda a: a.view.hand.of(DIAMONDS),
    "stay_quiet": lambda a: a.move is None and not can_kill(a),
    "asked": lambda a: int(a.move.words[0]) == a.facts["who"] in a.view.variables["volunteers"],
    "most_cards": lambda a: sizes(a.view)[int(a.move.words[0])] == max(sizes(a.view)),
}


@pytest.mark.parametrize(("players", "options"), [(1, {"jesters_aside": True}), (2, {}), (4, {})])
def test_every_reason_is_true(players, options, amount):
    advices = advised("regicide", players, range(amount(3, 30)), 150, options)
    check_claims("regicide", CLAIMS, advices)


def turn(hand):
    zones = {"hand:0": hand, "hand:1": "2c 3c 4c", "enemy": "Jh", "jacks": "Jc Jd Js"}
    return arranged("regicide", 2, zones, turn=0, waiting=(0,), health=20)


def test_it_recruits_with_exact_damage():
    assert hinted(turn("Tc 9s 4h")) == ("play Tc", "exact")


def test_it_pays_no_more_than_it_must():
    assert hinted(play(turn("2h 6h 4h 9h"), "play 2h")) == ("discard 4h 6h", "pay_exactly")


def test_the_hand_runs_by_value():
    spots = scene_of(turn("Ks 9s Ad Tc"), 0).own[0].spots
    assert [str(spot.card) for spot in spots] == ["Ad", "9s", "Tc", "Ks"]


def test_nobody_wins_a_siege_that_is_called_off():
    match = called_off(play(turn("Tc 9s 4h"), "play Tc"))
    assert match.winners == []
    assert scene_of(match, 0).result.facts == {"n": 1}
