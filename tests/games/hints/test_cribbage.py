import tapete
from tapete.engine.cards import DECK
from tapete.games.cribbage.counting import show, total
from tapete.games.cribbage.rules import Phase
from tests.games.hints.advice import advised, called_off, check_claims, hinted, log, scene_of
from tests.tables import arranged, play


def value(card):
    return min(card.number, 10)


def pile(a):
    return [*a.view.zone("count"), a.move.card]


def count(a):
    return sum(map(value, pile(a)))


def shows(a):
    return [total(show(a.view.hand - a.move.cards, cut)) for cut in DECK - a.view.hand]


def score_together(cards):
    return cards[0].rank is cards[1].rank or value(cards[0]) + value(cards[1]) == 15


def alike(size, points):
    return lambda a: (
        [card.rank for card in pile(a)[-size:]] == [a.move.card.rank] * size
        and a.facts["n"] == points
    )


def run(a):
    numbers = sorted(card.number for card in pile(a)[-a.facts["n"] :])
    return numbers == list(range(numbers[0], numbers[0] + a.facts["n"]))


def replies(a):
    return [value(card) for card in a.match.view(1 - a.view.seat).hand]


CLAIMS = {
    "feed_crib": lambda a: a.view.seat == a.view.dealer and score_together(a.move.cards),
    "starve_crib": lambda a: a.facts["n"] <= min(shows(a)) and not score_together(a.move.cards),
    "keep": lambda a: a.facts["n"] <= min(shows(a)),
    "hopeful": lambda a: (a.facts["n"], a.facts["of"]) == (46 - shows(a).count(0), 46),
    "wins": lambda a: a.after().winners == [a.view.seat],
    "fifteen": lambda a: count(a) == 15,
    "thirty_one": lambda a: count(a) == 31,
    "pair": alike(2, 2),
    "three_alike": alike(3, 6),
    "four_alike": alike(4, 12),
    "run": run,
    "last": lambda a: len(a.view.hand) == 1,
    "only": lambda a: all(
        count(a) - value(a.move.card) + value(card) > 31 for card in a.view.hand - a.move.cards
    ),
    "unanswered": lambda a: all(count(a) + reply > 31 for reply in replies(a)),
    "bait": lambda a: (
        a.move.card.rank in [card.rank for card in a.view.hand - a.move.cards]
        and count(a) + 2 * value(a.move.card) <= 31
    ),
    "out_of_reach": lambda a: not {15, 31} & {count(a) + n for n in range(1, 11)},
    "squeeze": lambda a: a.facts["room"] == 31 - count(a) < 10,
    "no_ten": lambda a: a.facts["n"] == count(a) != 5,
    "fits": lambda a: a.facts["n"] == count(a) in (5, 21),
}


def test_every_reason_is_true(amount):
    check_claims("cribbage", CLAIMS, advised("cribbage", 2, range(amount(1, 10)), 120))


def turn(hand, counted):
    zones = {"hand:0": hand, "hand:1": "Qc Kc 9c", "count": counted, "starter": "2d"}
    by = (1,) * len(counted.split())
    return arranged("cribbage", 2, zones, phase=Phase.PLAYING, waiting=(0,), played_by=by)


def test_it_makes_fifteen():
    match = turn("5h 9d 3s", "Tc")
    assert hinted(match) == ("play 5h", "fifteen")
    assert log(play(match, "play 5h"), 1) == ["Ana juega el 5♥", "Quince: 2 para Ana"]


def test_it_leads_below_five():
    assert hinted(turn("8h 4d Ks", "")) == ("play 4d", "out_of_reach")


def test_the_hand_runs_from_the_ace_up():
    spots = scene_of(turn("Kd 2c As Td", ""), 0).own[0].spots
    assert [str(spot.card) for spot in spots] == ["As", "2c", "Td", "Kd"]


def test_the_log_does_not_show_a_rival_what_went_in_the_crib():
    match = tapete.new("cribbage", seed=0)
    match.play(0, hinted(match, 0)[0])
    assert log(match, 1) == ["Ana pone 2 cartas en la crib"]


def test_points_pegged_in_mid_hand_decide_a_match_that_is_called_off():
    match = called_off(play(turn("5h 9d 3s", "Tc"), "play 5h"))
    assert match.winners == [0]
    assert scene_of(match, 0).subtitle.facts["n"] == 1
