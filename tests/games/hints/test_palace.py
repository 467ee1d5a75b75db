import pytest

from tapete.engine.hosting import Hosted
from tests.games.hints.advice import (
    called_off,
    check_claims,
    hinted,
    in_random_play,
    log,
    scene_of,
    seats_out,
)
from tests.games.test_palace import VOLUNTARY, dealt, position
from tests.tables import play

ORDER = "3456789JQKA2T"
RIVAL = "3h 4h 5h | 6h 7h 8h | 9h Jh Qh"


def worth(card):
    return ORDER.index(card.name[0])


def fits(card, pile):
    return not pile or card.name[0] in "2T" or card.rank >= pile[-1].rank


def usable(a):
    layer = a.hand or a.zone("face_up", a.seat)
    return [card for card in layer if fits(card, a.zone("pile"))]


def burns(a):
    after = a.after()
    return not after.view(None).zone("pile") and after.waiting == (a.seat,)


def has_no_answer(a):
    after, rival = a.after(), a.facts["who"]
    return after.waiting == (rival,) and [str(move) for move in after.moves(rival)] == ["take"]


def cards_left(a, seat):
    return [len(a.zone(layer, seat)) for layer in ("hand", "face_up", "blind")]


CLAIMS = {
    "trade": lambda a: worth(a.cards[0]) > worth(a.known["laid"][a.seat][int(a.move.words[0]) - 1]),
    "ready": lambda a: max(map(worth, a.hand)) <= min(map(worth, a.zone("face_up", a.seat))),
    "vote": lambda a: a.move.words == (str(a.seat),),
    "flip": lambda a: a.verb == "flip",
    "take": lambda a: not usable(a) and a.facts["card"] is a.zone("pile")[-1],
    "go_out": lambda a: a.seat in a.after().view(None).variables["out"],
    "ten": lambda a: a.cards[0].name[0] == "T" and burns(a),
    "four": lambda a: a.cards[0].name[0] != "T" and burns(a),
    "two": lambda a: a.cards[0].name[0] == "2",
    "unanswerable": has_no_answer,
    "keep_one": lambda a: a.zone("stock") and a.cards[0].name[0] in "KA" and len(a.cards) == 1,
    "several": lambda a: len(a.cards) == a.facts["n"] > 1,
    "only": lambda a: usable(a) == a.cards,
    "lowest": lambda a: worth(a.cards[0]) == min(map(worth, usable(a))) < ORDER.index("2"),
    "last_blind": lambda a: cards_left(a, a.facts["who"]) == [0, 0, 1],
    "vary": lambda a: a.known["turns"] > 40 * a.view.players,
}
TABLES = [(2, None), (3, VOLUNTARY), (5, {"first_player": "chosen"})]


def test_every_reason_is_true(amount):
    check_claims("palace", CLAIMS, in_random_play("palace", TABLES, amount(1, 10)))


@pytest.mark.parametrize(
    ("own", "move", "reason"),
    [
        ("4c 9c Kc 2c", "play 9c", "lowest"),
        ("7c 7s Kc", "play 7c 7s", "several"),
        ("4c 5c", "take", "take"),
        ("4c Tc", "play Tc", "ten"),
        ("Kc", "play Kc", "go_out"),
    ],
)
def test_the_hint_on_a_seven(own, move, reason):
    assert hinted(position(own, "2h 4h", pile="7d")) == (move, reason)


def test_the_hint_tops_what_the_next_player_shows():
    match = position("5c 9c Kc", "| 6h 8h | 3h 4h", pile="4d")
    assert hinted(match) == ("play 9c", "unanswerable")


def test_the_log_tells_of_trades_votes_and_plays():
    match = dealt("3c 4c Ac", "5d 6d Ad", first_player="chosen")
    play(match, "trade Ac 1", "ready", "ready", "vote 0", "vote 0", "play 3c", "play 5d")
    assert log(match, 1) == [
        "Ana cambia y deja boca arriba el A♣",
        "Ana termina de elegir",
        "Terminas de elegir",
        "Ana vota por empezar",
        "Votas por Ana",
        "Empieza Ana",
        "Ana juega 3♣",
        "Juegas 5♦",
    ]


def test_a_silent_seat_keeps_the_cards_that_it_was_dealt():
    match = play(dealt("3c 4c Ac", "5d 6d Ad"), "ready")
    assert [str(Hosted(match).move_on_timeout(seat)) for seat in (0, 1)] == ["None", "ready"]


def test_whoever_is_out_sees_so_and_nobody_wins_a_game_that_is_called_off():
    match = play(position("Kc", RIVAL, "3s"), "play Kc")
    assert seats_out(match, 0) == seats_out(match, 1) == [0]
    assert (scene_of(called_off(match), 0).result, match.winners) == (None, [])
