"""How the bots play Trio: by the cards that they have seen, for as long as they remember them."""

from __future__ import annotations

from collections import Counter
from math import prod
from typing import NamedTuple

from ...engine.chance import FastChance
from ...engine.memory import Memory
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import zone_id
from ...mechanics.recall import Retention, recalled
from . import scoring
from .places import CENTRE, HIGH, LOW, Place, word_for
from .playout import Playout
from .rules import CARD_OF, COPIES, PLACES, REVEAL
from .scoring import HIGHEST, Entry, Options

EASY_RETAINS = Retention(own=range(3, 9), others=range(2, 7))
NORMAL_RETAINS = Retention(own=range(8, 30), others=range(5, 22))
WINNING_WORTH = 3
TURNS_PLAYED_OUT = 12_000
PLACES_WEIGHED = 6


def easy(view: View, luck: FastChance) -> Move:
    """Starts anywhere unless it knows of cards alike, and follows what it saw a moment ago."""
    places, sought = _open_places(view), view.variables["sought"]
    odds = _Odds(view, recalled(view, EASY_RETAINS))
    if not sought:
        return _reveal(luck.pick(_leads_to_a_set(odds, places, luck) or places))
    matching = [place for place in places if odds.lead(place, sought).sure]
    wrong_end = HIGH if sought <= HIGHEST // 2 else LOW
    untried = [place for place in places if place.kind != wrong_end and not odds.is_known(place)]
    return _reveal(luck.pick(matching or untried or places))


def normal(view: View, luck: FastChance) -> Move:
    """Takes a sure trio. Otherwise it gambles first, and shows what it knows only afterwards."""
    odds, places = _Odds(view, recalled(view, NORMAL_RETAINS)), _open_places(view)
    needed = COPIES - len(view.variables["revealed"])
    values = [view.variables["sought"]] if view.variables["sought"] else odds.values_left
    leads = {value: [odds.lead(place, value) for place in places] for value in values}
    chances = {value: _chance_of_finding(needed, leads[value]) for value in values}
    sure = [value for value in values if chances[value] == 1]
    value = max(sure or values, key=lambda each: chances[each] * _worth(view, each))
    if sure:
        return _reveal(next(lead.place for lead in leads[value] if lead.sure))
    if chances[value]:
        return _reveal(max(leads[value], key=lambda lead: (lead.chance, luck.below(99))).place)
    # The turn is lost, so it may as well look at something new, and give nothing away.
    others = [place for place in places if place.kind == CENTRE or place.number != view.seat]
    unknown = [place for place in others if not odds.is_known(place)]
    return _reveal(luck.pick(unknown or others or places))


def hard(view: View, luck: FastChance, effort: float) -> Move:
    """Forgets nothing, and plays a lap out to see what each card would win or give away."""
    playout = Playout(view, luck)
    playout.ends = playout.worth_trying(view.waiting[0], PLACES_WEIGHED)
    choice = playout.best(len(playout.ends), TURNS_PLAYED_OUT / view.players * effort)
    return _reveal(playout.place_of(playout.ends[choice]))


def _leads_to_a_set(odds: _Odds, places: list[Place], luck: FastChance) -> list[Place]:
    """Where it knows of three alike, or now and then of two."""
    wanted = COPIES if luck.below(2) else COPIES - 1
    for value in odds.values_left:
        leads = [odds.lead(place, value) for place in places]
        if _chance_of_finding(wanted, leads) == 1:
            return [lead.place for lead in leads if lead.sure]
    return []


def _reveal(place: Place) -> Move:
    return REVEAL.naming(word_for(place))


def _open_places(view: View) -> list[Place]:
    """A last card is both ends of its hand, and is counted once."""
    places = [PLACES[view.players][word] for word in view.moves.then[0].among]
    return [each for each in places if each.kind != HIGH or len(view.zone("hand", each.number)) > 1]


def _worth(view: View, value: int) -> int:
    options = Options(**view.options)
    ours = scoring.pooled(Entry(view.variables["won"]), view.variables["turn"], options)
    return WINNING_WORTH if scoring.wins([*ours, value], options) else 1


class _Lead(NamedTuple):
    """A place will give `sure` cards of a value, and then one more with this `chance`."""

    place: Place
    sure: int
    chance: float


def _chance_of_finding(needed: int, leads: list[_Lead]) -> float:
    sure: dict[str, int] = {}
    for lead in leads:  # Both ends of a hand may lead to the same cards.
        sure[_zone_of(lead.place)] = max(lead.sure, sure.get(_zone_of(lead.place), 0))
    missing = needed - sum(sure.values())
    if missing <= 0:
        return 1
    miss = 1 - max(lead.chance for lead in leads)  # It grows as fewer cards are left to find.
    return min(0.99, prod([1 - miss ** (left / missing) for left in range(1, missing + 1)]))


def _zone_of(place: Place) -> str:
    return zone_id(CENTRE if place.kind == CENTRE else "hand", place.number)


class _Odds:
    """Where the cards probably are. Each one not placed is spread over the room that it may use."""

    def __init__(self, view: View, memory: Memory) -> None:
        taken = {card.number for card in view.visible("trios")}
        self.values_left = [value for value in CARD_OF if value not in taken]
        self.certain: dict[str, Counter[int]] = {}
        weights: dict[str, dict[int, float]] = {}
        for zone, cards in view.zones.items():
            if not cards:
                continue
            possible = Counter([card.number for card in memory.possible(zone)])
            if possible.total() == len(cards):
                self.certain[zone] = possible
                continue
            self.certain[zone] = Counter([card.number for card in memory.certain(zone)])
            doubtful = possible - self.certain[zone]
            room = len(cards) - self.certain[zone].total()
            weights[zone] = dict.fromkeys(doubtful, room / doubtful.total())
        placed = sum(self.certain.values(), Counter[int]())
        loose = Counter(dict.fromkeys(CARD_OF, COPIES)) - placed
        totals = {
            value: sum([each.get(value, 0) for each in weights.values()]) for value in CARD_OF
        }
        self.absent = {  # The chance that a zone holds none of a value's loose cards.
            (zone, value): (1 - weight / totals[value]) ** loose[value]
            for zone, each in weights.items()
            for value, weight in each.items()
            if weight
        }

    def lead(self, place: Place, value: int) -> _Lead:
        zone = _zone_of(place)
        certain = self.certain[zone]
        in_the_way = {LOW: range(1, value), HIGH: range(value + 1, HIGHEST + 1), CENTRE: range(0)}
        if any(other in in_the_way[place.kind] for other in certain):
            return _Lead(place, 0, 0)
        clear = prod([self.absent.get((zone, other), 1) for other in in_the_way[place.kind]])
        another = 1 - self.absent.get((zone, value), 1)
        if clear == 1:
            return _Lead(place, certain[value], another)
        return _Lead(place, 0, clear if certain[value] else clear * another)

    def is_known(self, place: Place) -> bool:
        return any(self.lead(place, value).sure for value in self.certain[_zone_of(place)])
