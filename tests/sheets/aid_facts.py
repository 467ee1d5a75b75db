"""The engine's rounds as the facts that a page would write, for the games that have a live aid."""

from tapete.forms import NOBODY
from tapete.games.cribbage import scoring as cribbage_scoring
from tapete.games.the_mind import scoring as the_mind_scoring
from tests.sheets.pencil import of_each


def holdem(entry, options, game):
    return of_each(staked=entry.staked, place=entry.places)


def cribbage(entry, options, game):
    shows = [sum(item.points for item in each) for each in cribbage_scoring.stages(entry, options)]
    first, second, crib = [*shows[2:], 0, 0, 0][:3]
    hands = (first, second) if entry.dealer else (second, first)
    return {"jack": entry.starter_jack, "crib": crib} | of_each(pegged=entry.pegged, hand=hands)


def the_mind(entry, options, game):
    earlier = [the_mind_scoring.at_the_start(game.players), *(row.entry for row in game.sheet)]
    start = the_mind_scoring.rewarded(earlier[entry.level - 1])
    return {"mistakes": start.lives - entry.lives, "stars_used": start.stars - entry.stars}


def regicide(entry, options, game):
    return {"beaten": entry.enemies_beaten}


def ratscrew(entry, options, game):
    """With every card on the pile, the last one in takes it."""
    left = [seat for seat in range(len(entry.cards_held)) if seat not in entry.eliminated]
    if 52 in entry.cards_held:
        return {"winner": entry.cards_held.index(52)}
    if len(left) == 1:
        return {"winner": left[0]}
    return {"winner": NOBODY} | of_each(cards=entry.cards_held)


FACTS = {each.__name__: each for each in (holdem, cribbage, the_mind, regicide, ratscrew)}
UNLIKE = {"cribbage": {"items"}}  # A show is written as its total.
