import pytest

import tapete
from tapete.engine.cards import DECK, Card, Cards
from tapete.engine.wording import Reader
from tapete.games.pyramid.layout import scene
from tapete.layout import Mark
from tests.tables import arranged, legal, play, refusal, seen, truth

BASE = 21  # The first place of the row of seven.


def position(places, waste="", stock="", passes=1, **options):
    """`places` are counted row by row from the apex. Every card not named has been removed."""
    cards = {place: Card.parse(name) for place, name in places.items()}
    gone = iter(DECK - Cards.parse(" ".join([*places.values(), waste, stock])))
    dealt = tuple(cards.get(place) or next(gone) for place in range(28))
    zones = {"pyramid": " ".join(places.values()), "waste": waste, "stock": stock}
    return arranged(
        "pyramid", 1, zones, rest="removed", options=options, dealt=dealt, passes=passes
    )


def base(cards, **how):
    return position(dict(enumerate(cards.split(), BASE)), **how)


def test_the_deal_goes_row_by_row_and_only_the_stock_is_hidden():
    deck = [str(card) for card in DECK]
    match = tapete.new("pyramid", deck=" ".join(deck))
    for seat in (0, None):
        assert seen(match, seat, "pyramid").split() == deck[:28]
        assert seen(match, seat, "stock").split() == ["?"] * 24
    assert seen(play(match, "draw", "draw"), 0, "waste") == f"? {deck[29]}"


@pytest.mark.parametrize("pair", ["Ac Qd", "2c Jc", "3c Th", "4c 9s", "5c 8d", "6c 7c", "Kh"])
def test_what_adds_up_to_thirteen_is_removed(pair):
    match = base(pair, stock="Ks")
    assert legal(match, 0) == {f"remove {pair}", "draw"}
    assert play(match, f"remove {pair}").winners == [0]


@pytest.mark.parametrize(
    ("cards", "key"),
    [
        ("Kh Ac", "king_alone"),
        ("3c 4c 6c", "one_or_two"),
        ("", "one_or_two"),
        ("Kh Kh", "one_or_two"),
        ("3c 4c", "sum"),
        ("6c", "pick_its_mate"),
        ("3c", "no_mate"),
        ("3c Td", "out_of_reach"),
        ("3c Th", "out_of_reach"),
    ],
)
def test_nothing_else_is(cards, key):
    match = base("Kh Ac 3c 4c 6c 7d", stock="Td")
    assert refusal(match, 0, f"remove {cards}") == f"pyramid.refusal.{key}"


def test_a_card_without_a_mate_says_what_it_needs():
    with pytest.raises(tapete.IllegalMove) as refused:
        base("2c", stock="Td").play(0, "remove 2c")
    assert refused.value.explain("es") == "Para sumar 13 con el 2♣ hace falta una J libre."


def test_a_card_cannot_pair_with_its_cover():
    match = position({0: "6c", 1: "7d"}, stock="2c")
    assert refusal(match, 0, "remove 6c 7d") == "pyramid.refusal.covered"


def test_a_card_is_free_once_both_its_covers_have_gone():
    match = position({15: "Kc", 16: "Kd", 21: "6c", 22: "7d", 23: "2c"})
    assert legal(match, 0) == {"remove 6c 7d"}
    assert legal(play(match, "remove 6c 7d"), 0) == {"remove Kc"}


def test_only_the_top_of_the_waste_is_free_and_removing_it_frees_the_next():
    match = base("5d 8d", waste="Kc 5c 8c")
    assert refusal(match, 0, "remove 5c 8c") == "pyramid.refusal.out_of_reach"
    assert legal(play(match, "remove 8c 5d"), 0) == {"remove 5c 8d", "recycle"}
    assert "remove Kc" in legal(base("5d", waste="5c Kc"), 0)


@pytest.mark.parametrize("passes", [1, 2, 3])
def test_each_pass_draws_the_same_cards_in_the_same_order(passes):
    match = tapete.new("pyramid", deck=str(DECK), options={"max_passes": passes})
    order = truth(match)["stock"]
    for turn in range(passes):
        assert truth(match)["stock"] == order
        assert refusal(match, 0, "recycle") == "pyramid.refusal.draw_first"
        play(match, *["draw"] * 24)
        if turn < passes - 1:
            assert refusal(match, 0, "draw") == "pyramid.refusal.recycle_first"
            play(match, "recycle")
    assert not match.over
    for move in ("recycle", "draw"):
        assert refusal(match, 0, move) == "pyramid.refusal.no_more_passes"


def test_an_empty_waste_is_not_turned_over():
    assert refusal(base("Kc"), 0, "recycle") == "pyramid.refusal.nothing_to_draw"


def test_the_apex_wins_with_cards_still_in_the_stock():
    match = position({0: "Ac"}, waste="Qd", stock="2c 3c 4c 5c 6c 7c 8c 9c Tc Jc")
    assert (play(match, "remove Ac Qd").winners, match.scores) == ([0], (28,))


def test_the_game_is_lost_only_when_no_move_is_left():
    match = play(base("5d 2c 3c", stock="8c", passes=3), "draw")
    assert not match.over
    assert (play(match, "remove 8c 5d").over, match.winners) == (True, [])
    assert match.view(0).sheet[0].entry.cards_left == 2
    assert Reader("es").plain(scene(match.view(0)).result) == "Sin jugadas: quedaron 2 cartas"


def test_undoing_restores_the_pass_and_marks_the_game():
    match = play(base("5d", waste="2c 3c"), "recycle")
    match.undo()
    assert (seen(match, 0, "waste"), match.view(0).variables["passes"]) == ("? 3c", 1)
    assert match.view(0).assisted


def test_cards_keep_their_places_and_the_covered_are_dimmed():
    [pyramid] = scene(position({0: "6c", 2: "Kd"}).view(0)).centre[1].pieces
    assert [spot.mark for spot in pyramid.spots] == [Mark.DIM, Mark.GAP, Mark.NONE] + [
        Mark.GAP
    ] * 25


def normal_move(match):
    return str(tapete.bot("normal", seed=0).choose(match.view(0)))


def test_normal_takes_kings_and_prefers_two_cards_of_the_pyramid():
    assert normal_move(base("6c 7d Kh", stock="2c")) == "remove Kh"
    assert normal_move(base("6c 7d", waste="6h 7h")) == "remove 6c 7d"


def test_normal_saves_the_only_mate_that_a_buried_card_can_have():
    """The buried 6 lies under one 7, so it needs the other. The free 6 can wait."""
    match = position({10: "6c", 15: "7d", 21: "2c", 27: "6d"}, waste="7h", stock="Jc")
    assert "remove 6d 7h" in legal(match, 0)
    assert normal_move(match) == "draw"


def test_no_deal_is_won_that_a_solver_calls_unsolvable_or_in_fewer_moves(outside_data, amount):
    """The solver's rules allow all of our moves, and more."""
    folder = outside_data / "pyramid"
    decks = (folder / "random-decks.txt").read_text("utf-8").splitlines()
    lengths = map(int, (folder / "random-deck-solution-lengths.txt").read_text("utf-8").split())
    deals, won = list(zip(decks, lengths, strict=True))[: amount(40, 600)], 0
    for deck, shortest in deals:
        match = tapete.new("pyramid", deck=deck)
        tapete.run(match, [tapete.bot("normal", seed=0)])
        if match.winners:
            assert 0 < shortest <= match.view(0).variables["moves_made"], deck
            won += 1
    assert won > len(deals) / 4
