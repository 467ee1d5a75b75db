"""The solitaires' solvers, and the winnable deals that they found."""

import json
import random
from collections import Counter

import pytest

import tapete
from tapete.engine.cards import DECK, SUITS, Card, Cards
from tapete.engine.chance import FastChance
from tapete.games.catalogue import find
from tapete.games.klondike import solver as klondike_solver
from tapete.games.klondike.variations import varied as klondike_varied
from tapete.games.pyramid import solver as pyramid_solver
from tapete.games.pyramid.rules import thirteens, uncovered
from tapete.games.pyramid.variations import varied as pyramid_varied
from tapete.mechanics.patience import solve_deal
from tapete.mechanics.solved_deals import numbered_shuffle, solved_numbers
from tapete.mechanics.solving import LOST, UNKNOWN, WON
from tests.tables import play

VARIANTS = [
    ("klondike", "draw_count", 1),
    ("klondike", "draw_count", 3),
    *[("pyramid", "max_passes", passes) for passes in (1, 2, 3)],
]
each_variant = pytest.mark.parametrize(("game", "option", "value"), VARIANTS)


def stacked(game, cards, **options):
    return tapete.new(game, options=options, deck=" ".join(map(str, cards)))


def checked_verdict(match, limit=None):
    """A solution is believed only once it has won through the rules."""
    solution = solve_deal(match, limit)
    if solution.verdict == WON:
        assert play(match, *solution.moves).winners == [0]
    return solution.verdict


# Against other solvers.


def recorded_klondike(record):
    columns = [column.split() for column in record["tableau"]]
    rows = [column[row] for row in range(7) for column in columns[row:]]
    return stacked("klondike", rows + record["stock"].split(), draw_count=record["draw"])


def test_klondike_verdicts_agree_with_another_solver(outside_data, amount):
    lines = (outside_data / "klondike" / "solver-deals.jsonl").read_text("utf-8").splitlines()
    records = [json.loads(line) for line in lines]
    winnable = [record for record in records if record["solvable"]][:: amount(50, 5)]
    impossible = [record for record in records if not record["solvable"]][:: amount(5, 1)]
    verdicts = Counter(checked_verdict(recorded_klondike(each), 2000) for each in winnable)
    assert verdicts[LOST] == 0 and verdicts[WON] > verdicts[UNKNOWN]
    verdicts = Counter(checked_verdict(recorded_klondike(each), 2000) for each in impossible)
    assert verdicts[WON] == 0 and verdicts[LOST] > 0


def test_pyramid_verdicts_agree_with_another_solver(outside_data, amount):
    """Its rules allow more, so a few deals that it wins are lost here."""
    decks, lengths = (
        (outside_data / "pyramid" / name).read_text("utf-8").splitlines()[: amount(10, 120)]
        for name in ("random-decks.txt", "random-deck-solution-lengths.txt")
    )
    verdicts = Counter(
        (length != "0", checked_verdict(stacked("pyramid", deck.split()), 20_000))
        for deck, length in zip(decks, lengths, strict=True)
    )
    assert verdicts[False, WON] == 0 and verdicts[False, LOST] > verdicts[False, UNKNOWN]
    assert verdicts[True, LOST] <= 0.04 * verdicts[True, WON]
    assert verdicts[True, UNKNOWN] <= 0.25 * verdicts[True, WON]


# Against searches with no shortcuts, on games small enough for them.


def any_way_wins(start, onward, is_won):
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        if is_won(position):
            return True
        fresh = [each for each in onward(position) if each not in seen]
        seen.update(fresh)
        waiting += fresh
    return False


def every_klondike_move(position, draw_count, floor):
    """A column is its face-down cards and its face-up ones. Cards up to `floor` stay home."""
    columns, stock, waste = position
    out = {*stock, *waste, *(card for down, up in columns for card in down + up)}
    home = [card for card in DECK if card not in out]
    height = {suit: sum(card.suit is suit for card in home) for suit in SUITS}
    yield (
        (columns, stock[draw_count:], waste + stock[:draw_count]) if stock else (columns, waste, ())
    )
    lifts = [((c,), columns, waste) for c in home if c.number == height[c.suit] > floor]
    if waste:
        lifts.append((waste[-1:], columns, waste[:-1]))
    for index, (down, up) in enumerate(columns):
        for at in range(len(up)):
            left = (down, up[:at]) if at else (down[:-1], down[-1:])
            lifts.append((up[at:], (*columns[:index], left, *columns[index + 1 :]), waste))
    for run, rest, pile in lifts:
        card = run[0]
        for index, (down, up) in enumerate(rest):
            builds = up and up[-1].number == card.number + 1 and up[-1].suit.red != card.suit.red
            unchanged = rest[index] is columns[index]
            if unchanged and (builds or (not up and card.number == 13)):
                yield (*rest[:index], (down, up + run), *rest[index + 1 :]), stock, pile
        if len(run) == 1 and card.number == height[card.suit] + 1:
            yield rest, stock, pile


@pytest.mark.parametrize("draw_count", [1, 3])
def test_klondike_shortcuts_lose_no_win(draw_count, amount):
    verdicts = Counter()
    for seed in range(amount(6, 30)):
        cards = [card for card in DECK if card.number > 8]
        random.Random(seed).shuffle(cards)
        columns, stock = [cards[:3], cards[3:7], cards[7:12]], cards[12:]
        start = (tuple((tuple(each[:-1]), (each[-1],)) for each in columns), tuple(stock), ())
        wins = any_way_wins(
            start,
            lambda position: every_klondike_move(position, draw_count, floor=8),
            lambda position: not (position[1] or position[2] or any(up for _, up in position[0])),
        )
        verdict = klondike_solver.solve(columns, stock, draw_count, 100_000).verdict
        assert verdict == (WON if wins else LOST), seed
        verdicts[verdict] += 1
    assert verdicts[WON] and verdicts[LOST]


@pytest.mark.parametrize("passes", [1, 2, 3])
def test_pyramid_shortcuts_lose_no_win(passes, amount):
    """Kings fill the lower rows, which leaves a pyramid of ten cards."""

    def onward(position):
        left, stock, waste, passes_left = position
        if stock:
            yield left, stock[1:], (*waste, stock[0]), passes_left
        elif passes_left:
            yield left, waste, (), passes_left - 1
        for group in thirteens(uncovered(dealt, left) + list(waste[-1:])):
            yield left - group, stock, tuple(c for c in waste if c not in group), passes_left

    verdicts, filler = Counter(), [Card.parse("Ks")] * 18
    for seed in range(amount(12, 100)):
        cards = [card for card in DECK if 5 <= card.number <= 8] + [Card.parse("Kh")]
        random.Random(seed).shuffle(cards)
        dealt, stock = (*cards[:10], *filler), cards[10:]
        start = (Cards.collect(cards[:10]), tuple(stock), (), passes - 1)
        wins = any_way_wins(start, onward, lambda position: not position[0])
        verdict = pyramid_solver.solve([*dealt, *stock], passes, 100_000).verdict
        assert verdict == (WON if wins else LOST), seed
        verdicts[verdict] += 1
    assert verdicts[WON] and verdicts[LOST]


# Bounds.


@pytest.mark.parametrize("game", ["klondike", "pyramid"])
def test_a_search_that_reaches_its_limit_does_not_know(game):
    match = tapete.new(game, seed=1, options={"winnable": True})
    assert solve_deal(match, 5) == (UNKNOWN, [], 5)


@pytest.mark.parametrize("game", ["klondike", "pyramid"])
def test_the_deal_is_solved_whatever_was_played_and_the_match_is_left_alone(game):
    match = tapete.new(game, seed=1)
    solution = solve_deal(match, 500)
    saved = play(match, "draw", "draw").dumps()
    assert solve_deal(match, 500) == solution
    assert match.dumps() == saved


# Winnable deals.


@each_variant
def test_the_shuffles_in_the_bank_replay_to_a_win(game, option, value, only_in_full):
    numbers = solved_numbers(game, f"{option}_{value}")
    for number in random.Random(0).sample(numbers, 3):
        assert checked_verdict(stacked(game, numbered_shuffle(number), **{option: value})) == WON


@each_variant
def test_a_winnable_deal_replays_to_a_win(game, option, value, amount):
    for seed in range(amount(1, 3)):
        match = tapete.new(game, seed=seed, options={option: value, "winnable": True})
        assert checked_verdict(match) == WON


@each_variant
def test_a_seed_names_one_winnable_deal(game, option, value):
    options = {option: value, "winnable": True}
    deals = [tapete.new(game, seed=seed, options=options).dumps() for seed in (1, 1, 2)]
    zones = [json.loads(deal)["position"]["zones"] for deal in deals]
    assert zones[0] == zones[1] != zones[2]
    assert tapete.loads(deals[0]).view(0).options == options


def test_klondike_variations_keep_ranks_and_which_cards_share_a_suit_or_a_colour():
    def likeness(deck):
        pairs = [(one.suit, other.suit) for one in deck for other in deck[:13]]
        return [card.number for card in deck], [(a is b, a.red == b.red) for a, b in pairs]

    deck = numbered_shuffle(0)
    found = {tuple(klondike_varied(deck, 3, FastChance(seed))) for seed in range(60)}
    assert len(found) == 8
    assert all(likeness(each) == likeness(deck) for each in found)


def test_pyramid_variations_keep_the_verdict():
    numbers = solved_numbers("pyramid", "max_passes_1")
    for number in numbers[:2]:
        for seed in range(4):
            deck = pyramid_varied(numbered_shuffle(number), FastChance(seed))
            assert sorted(map(str, deck)) == sorted(map(str, DECK))
            assert pyramid_solver.solve(deck, 1, 500_000).verdict == WON


@pytest.mark.parametrize("game", ["klondike", "pyramid"])
def test_views_hints_and_bots_learn_nothing_from_a_deal_being_winnable(game):
    """Its twin shows the same cards, but is an ordinary deal with other hidden ones."""
    winnable = tapete.new(game, seed=4, options={"winnable": True})
    twin = winnable.view(0).sample(1)
    saved = json.loads(twin.dumps())
    del saved["checksum"]
    assert saved["position"]["zones"] != json.loads(winnable.dumps())["position"]["zones"]
    views = [winnable.view(0), tapete.loads(json.dumps(saved | {"options": {}})).view(0)]
    one, other = (view.to_dict() | {"options": None, "history": None} for view in views)
    assert one == other
    assert find(game).suggest(views[0]) == find(game).suggest(views[1])
    for policy in find(game).policies.values():
        assert policy(views[0], FastChance(0)) == policy(views[1], FastChance(0))
    worlds = [json.loads(view.sample(2).dumps())["position"]["zones"] for view in views]
    assert worlds[0] == worlds[1]
