import random

import pytest

import tapete
from tapete.engine.cards import Cards
from tapete.engine.chance import FastChance
from tapete.games.durak import hard, tells
from tapete.games.durak.ending import Ending
from tapete.games.durak.playbook import DurakPlaybook
from tapete.games.durak.rules import DONE, SHORT_DECK
from tapete.search.worlds import Worlds
from tests.games.test_durak import TRANSFER, bout
from tests.tables import play

PLENTY = 10**6


def ending(*hands, options=None):
    """Everyone remembers the discards, so each of two players knows the other's hand."""
    match = bout(*hands, options=options)
    for seat in range(match.players):
        match._history.witness(seat).memory.see(match._game.discards.cards, "discards", -1)
    return match


def choice(match, seat=0, effort=0.02):
    return str(tapete.bot("hard", seed=1, effort=effort).choose(match.view(seat)))


def after(game, seat, move):
    copy = game.blank()
    copy.restore(game)
    copy.apply(seat, move)
    return copy


def forced_results(start):
    """Seat 0's result in every position that the rules reach: 1, -1, or 0 if neither forces it."""

    def key(game):
        table = tuple(game.attacks.order), game.defences.cards, frozenset(game.covered)
        return (*[hand.cards for hand in game.hands], table, game.waiting, game.defender)

    games, following, queue = {key(start): start}, {}, [start]
    for game in queue:
        if game.in_round:
            mover = game.waiting[0]
            nexts = [after(game, mover, move) for move in game.offers(mover)]
            following[key(game)] = [key(each) for each in nexts]
            queue += [each for each in nexts if games.setdefault(key(each), each) is each]
    ends = {name: game for name, game in games.items() if not game.in_round}
    results = dict.fromkeys(following, 0)
    results |= {name: {0: -1, 1: 1, None: 0}[g.sheet[-1].entry.durak] for name, g in ends.items()}
    before = None
    while results != before:
        before = dict(results)
        for name in reversed(following):
            pick = min if games[name].waiting[0] else max
            results[name] = pick(results[each] for each in following[name])
    return [(games[name], result) for name, result in results.items()]


@pytest.mark.parametrize("transfer", [False, True])
def test_the_solver_agrees_with_trying_every_line(transfer):
    luck, seen = random.Random(0), set()
    few_ranks = [card for card in SHORT_DECK if card.rank <= 8]
    for _ in range(4):
        cards = [str(card) for card in luck.sample(few_ranks, 6)]
        match = bout(" ".join(cards[:3]), " ".join(cards[3:]), options={"transfer": transfer})
        solver = Ending(transfer)
        for game, result in forced_results(match._game):
            seen.add(result)
            for seat, own in enumerate([result, -result]):
                assert solver.can_force(game, seat, True, PLENTY) == (own == 1)
                assert solver.can_force(game, seat, False, PLENTY) == (own >= 0)
    assert seen == {-1, 0, 1}


def test_the_solver_keeps_to_six_attacks():
    match = bout("6c 6d 6s 7c 7d 7s 8c", "9c 9d 9s Tc Td Ts Jc")
    game = match._game
    for attack, cover in zip(
        Cards.parse("6c 7c 6d 7d 6s"), Cards.parse("9c Tc 9d Td 9s"), strict=True
    ):
        game.attack(0, attack)
        game.beat(cover, len(game.covered))
    for position, result in forced_results(game):
        assert Ending(False).can_force(position, 0, True, PLENTY) == (result == 1)


def test_the_solver_admits_to_running_out_of_positions():
    game = bout("6c 7d 8s 9c Td Jh", "7c 8d 9s Tc Jd 6h")._game
    assert Ending(False).can_force(game, 0, True, 3) is None


def test_the_solver_is_not_misled_by_cards_that_go_round():
    solver = Ending(transfers=True)
    for game, result in forced_results(bout("7c 7d 6c", "7s 7h", options=TRANSFER)._game):
        assert solver.can_force(game, 0, True, PLENTY) == (result == 1)
        assert solver.can_force(game, 0, False, PLENTY) == (result >= 0)


def test_it_makes_the_most_of_an_ending():
    luck, mattered = random.Random(1), 0
    for _ in range(8):
        cards = [str(card) for card in luck.sample(SHORT_DECK.listed(), 6)]
        match = ending(" ".join(cards[:3]), " ".join(cards[3:]))
        game = match._game
        results = {str(move): forced_results(after(game, 0, move))[0][1] for move in match.moves(0)}
        mattered += len(set(results.values())) > 1
        assert results[choice(match)] == max(results.values())
    assert mattered


def test_it_plays_the_cards_that_cannot_be_beaten_first():
    assert choice(ending("6c Ah", "7c 8d")) == "attack Ah"


def test_it_does_not_weigh_leading_a_trump_while_the_stock_lasts():
    match = bout("6h Ah 7c Qd", "8c 9d Ts", stock="Kh 6d 7d 8d 9c Tc")
    moves = hard._sensible(match._game, 0, tapete.Move.parse("attack 7c"))
    assert [str(move) for move in moves] == ["attack 7c", "attack Qd"]


def test_whoever_picks_up_is_thought_to_have_had_no_cover():
    match, luck = tapete.new("durak", 2, seed=4), FastChance(0)
    attacker = match.waiting[0]
    lead = min(match.view(attacker).hand - match._game.trump.cards, key=lambda card: card.rank)
    view = play(match, f"attack {lead}", "take").view(attacker)
    covers = Cards.collect([card for card in SHORT_DECK if card.outranks(lead)]) - view.hand
    worlds = Worlds(view, DurakPlaybook(2, tells.read(view, luck)), luck)
    hands = [worlds.draw().hands[1 - attacker].cards for _ in range(40)]
    assert all(lead in hand for hand in hands)
    by_chance = len(hands) * len(covers) * 6 / 28
    assert sum(len(hand & covers) for hand in hands) < by_chance / 2


@pytest.mark.parametrize(
    ("stock", "added"), [("6d 7d 8d 9h", set()), ("9h", {"Ad"}), ("", {"Ad", "Ah"})]
)
def test_it_does_not_hand_over_aces_and_trumps_while_the_stock_lasts(stock, added):
    match = play(bout("6c Ad Ah 7s", "Ac 8s 9s Ts", stock=stock), "attack 6c", "beat Ac 1")
    moves = hard._sensible(match._game, 0, DONE.bare)
    assert {str(move.cards) for move in moves if move.cards} == added
