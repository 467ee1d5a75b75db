import pytest

from tests.games.hints.advice import (
    called_off,
    check_claims,
    hinted,
    in_random_play,
    log,
    scene_of,
    sorted_hand,
)
from tests.games.test_cheat import due
from tests.tables import play

WORDS = "a23456789tjqk"


def rank_of(a):
    """The rank that the reason names."""
    return WORDS.index(a.facts["ranks"].key[-1]) + 1


def holds_none(a):
    return all(card.number != rank_of(a) for card in a.hand if card.name != "Jk")


def fit(cards, rank):
    return [card.name == "Jk" or card.number == rank for card in cards]


def truthful(a):
    return all(fit(a.cards, a.after().view(None).variables["claim"]))


def is_a_lie(a):
    return a.verb == "challenge" and not all(fit(a.zone("laid"), a.known["claim"]))


def hand_proves_it(a):
    exist = (4 + 2 * a.options["jokers_wild"]) * (1 + a.options["two_decks"])
    return is_a_lie(a) and sum(fit(a.hand, a.known["claim"])) + len(a.zone("laid")) > exist


CLAIMS = {
    "win": lambda a: truthful(a) and not a.rest,
    "truth": truthful,
    "joker": lambda a: truthful(a) and holds_none(a),
    "must_lie": lambda a: holds_none(a) and len(a.cards) == 1 and not truthful(a),
    "keep_joker": lambda a: holds_none(a) and "Jk" in map(str, a.rest) and not truthful(a),
    "pad_cheaply": lambda a: not truthful(a) and len(a.cards) > 1 and len(a.zone("pile")) <= 6,
    "pad": lambda a: not truthful(a) and len(a.cards) > 1 and a.rest,
    "last_chance": lambda a: a.verb == "challenge" and not a.zone("hand", a.facts["who"]),
    "you_hold_them": hand_proves_it,
    "seen_elsewhere": is_a_lie,
    "nearly_out": lambda a: len(a.zone("hand", a.facts["who"])) == a.facts["n"] <= 2,
    "suspect": lambda a: a.verb == "challenge" and not hand_proves_it(a),
    "no_evidence": lambda a: a.verb == "accept" and holds_none(a),
    "risky": lambda a: a.verb == "accept" and len(a.zone("pile") + a.zone("laid")) == a.facts["n"],
}
TABLES = [
    (3, None),
    (4, {"jokers_wild": True, "free_rank": True}),
    (6, {"two_decks": True, "discard_four_of_a_kind": True}),
]


def test_every_reason_is_true(amount):
    check_claims("cheat", CLAIMS, in_random_play("cheat", TABLES, amount(1, 8), steps=120))


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        ("7c 7d", "play 7c 7d", "win"),
        ("7c 7d 2s", "play 7c 7d", "truth"),
        ("2s", "play 2s", "must_lie"),
    ],
)
def test_the_hint_when_sevens_are_due(hand, move, reason):
    assert hinted(due(7, hand, "3c")) == (move, reason)


def test_the_hint_challenges_what_the_hand_disproves_and_any_final_play():
    match = play(due(7, "2c 3c 4c", "7c 7d 7h"), "play 2c 3c")
    assert hinted(match, 1) == ("challenge", "you_hold_them")
    assert hinted(play(due(7, "7c", "3c"), "play 7c"), 1) == ("challenge", "last_chance")


def test_the_log_gives_the_claim_and_never_the_cards():
    match = play(due(10, "2c 3c 4c", "7c"), "play 2c 3c", "accept", "challenge")
    assert log(match, 0) == [
        "Anuncias: «Dos dieces»",
        "Leo lo cree",
        "Eva te acusa",
        "¡Te descubrieron! Recoges 2 cartas",
    ]


def test_the_hand_is_sorted_in_the_order_of_the_claims():
    assert sorted_hand(due(7, "Kc 2s Ah 2c Td", "3c")) == "Ah 2c 2s Td Kc"


@pytest.mark.parametrize("moves", [[], ["play 2c"]])
def test_nobody_wins_a_match_that_is_called_off(moves):
    match = play(due(7, "2c", "3c"), *moves)
    scene = scene_of(called_off(match), 0)
    assert (match.winners, scene.result, [p.tag for p in scene.panels]) == ([], None, [None, None])
