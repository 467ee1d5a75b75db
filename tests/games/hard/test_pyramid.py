import random

import tapete
from tapete.engine.cards import DECK, Card
from tests.games.test_pyramid import position
from tests.tables import play

HARD = tapete.bot("hard", seed=0, effort=0.01)


def can_win(game):
    """By trying every line."""
    if not game.in_round:
        return bool(game.winners())
    for move in game.offers(0):
        later = game.blank()
        later.restore(game)
        later.apply(0, move)
        if can_win(later):
            return True
    return False


def small_open_game(seed):
    """The top three rows, and four cards in the stock that have all been seen."""
    luck = random.Random(seed)
    cards = [card.name for card in DECK if card.number in (5, 6, 7, 8)] + ["Ks"]
    luck.shuffle(cards)
    match = position(dict(enumerate(cards[:6])), stock=" ".join(cards[6:10]), passes=2)
    return play(match, *["draw"] * 4)


def test_once_the_stock_is_known_it_wins_every_game_that_can_be_won():
    verdicts = []
    for seed in range(20):
        match = small_open_game(seed)
        verdicts.append(can_win(match._game))
        tapete.run(match, [HARD])
        assert bool(match.winners) == verdicts[-1], seed
    assert 3 < sum(verdicts) < 17


def test_it_pairs_the_card_that_frees_the_mate_of_the_other():
    """The 6♦ frees the 7♥ for the 6♣, whatever the unseen cards are."""
    match = position({10: "7h", 15: "6d", 20: "6c"}, waste="7s", stock="2c 3c 4c", passes=3)
    assert HARD.choose(match.view(0)).cards == Card.parse("6d").alone | Card.parse("7s").alone


def test_in_a_lost_game_it_still_clears_what_it_can():
    match = position({0: "2c", 1: "6d"}, waste="7s")
    assert str(HARD.choose(match.view(0))) == "remove 6d 7s"
