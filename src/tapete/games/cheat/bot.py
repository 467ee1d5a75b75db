"""How the bots play Cheat: they tell the truth when they can, and doubt what does not add up."""

from __future__ import annotations

from math import comb

from ...engine.cards import DECK, JOKER, Card, Cards
from ...engine.chance import FastChance
from ...engine.events import Announced
from ...engine.memory import Memory
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import zone_id
from ...mechanics.recall import Retention, recalled
from . import claims
from .hard import choose
from .rules import ACCEPT, CHALLENGE, PLAY, Phase, deck_for, most_in_a_play
from .scoring import Options

# Slow enough for a person to call first, and well inside the window.
REACTION_MS = {"easy": range(1800, 3000), "normal": range(1400, 2600), "hard": range(1200, 2200)}

NORMAL_RETAINS = Retention(own=range(4, 14), others=range(3, 11))

EASY_DOUBTS = 0.25  # How often a table of easy bots doubts a play for no reason.
PADDING = 0.25  # How often it slips in an extra card.
SUSPICION = 0.04  # How often it supposes that others do, until it has seen them caught.
EVENTS_HELD_AGAINST = 400
SMALL_PILE = 6
NEARLY_OUT = 2
TURNS_PLANNED = 3

TRUE_AS = {rank: claims.of_rank(DECK, rank) | JOKER.alone for rank in claims.EVERY_RANK}


def easy(view: View, luck: FastChance) -> Move:
    """Lies only when it must, with any card, and counts nothing but its own hand."""
    if view.variables["phase"] is Phase.LAYING:
        rank = max(_claimable(view), key=lambda each: len(view.hand.among(TRUE_AS[each])))
        true = view.hand.among(TRUE_AS[rank])
        return _lay(view, true or luck.pick(view.hand.listed()).alone, rank)
    held = len(view.hand.among(TRUE_AS[view.variables["claim"]]))
    impossible = held + view.variables["claim_size"] > most_true(view)
    whim = _hunch(view) < EASY_DOUBTS / (view.players - 1)
    return CHALLENGE.bare if impossible or whim or not _cards_left(view) else ACCEPT.bare


def normal(view: View, luck: FastChance) -> Move:
    """Bluffs with the cards that it will need last, and remembers where cards lately went."""
    if view.variables["phase"] is Phase.LAYING:
        return best_play(view, luck)
    return answer(view, recalled(view, NORMAL_RETAINS))


def hard(view: View, luck: FastChance, effort: float) -> Move:
    return choose(view, luck, effort)


def answer(view: View, memory: Memory) -> Move:
    doubts = not _cards_left(view) or _chance_of_a_lie(view, memory) >= _certainty_needed(view)
    return CHALLENGE.bare if doubts else ACCEPT.bare


def most_true(view: View) -> int:
    return most_in_a_play(deck_for(Options(**view.options)))


def _cards_left(view: View) -> int:
    return len(view.zone("hand", view.variables["turn"]))


def _hunch(view: View) -> float:
    """One draw for each play. A bot is asked again, with fresh luck, whenever another accepts."""
    return FastChance((view.seat, view.variables["plays"], view.hand)).fraction()


# Laying.


def _claimable(view: View) -> list[int]:
    last, in_play = view.variables["claim"], view.variables["in_play"]
    return claims.claimable(last, in_play, view.options["free_rank"])


def _lay(view: View, cards: Cards, rank: int) -> Move:
    return PLAY(cards, claims.word_for(rank)) if view.options["free_rank"] else PLAY(cards)


def best_play(view: View, luck: FastChance) -> Move:
    hand = view.hand
    rank = max(_claimable(view), key=lambda each: (len(claims.of_rank(hand, each)), luck.below(99)))
    if claims.is_true(hand, rank):
        return _lay(view, hand, rank)
    true = claims.of_rank(hand, rank)
    spare = _least_needed_first(view, hand - hand.among(TRUE_AS[rank]), rank)
    cheap = len(view.zone("pile")) <= SMALL_PILE
    if not true and JOKER in hand and (hand.count(JOKER) > 1 or not cheap):
        return _lay(view, JOKER.alone, rank)
    cards = true or spare.pop(0).alone
    # A final play is always challenged, so a bluff must leave something in hand.
    believable = len(cards) < (3 if view.options["two_decks"] else 2)
    tempted = _hurry_pays(view, rank) or (cheap and luck.fraction() < PADDING)
    if tempted and believable and spare and len(cards) + 1 < len(hand):
        cards = cards.with_another(spare[0])
    return _lay(view, cards, rank)


def _later_ranks(view: View, rank: int) -> list[int]:
    """What this seat will have to claim on its next turns."""
    plays = claims.coming_up(rank, view.variables["in_play"], view.players * claims.KINGS)
    return plays[view.players - 1 :: view.players]


def _hurry_pays(view: View, rank: int) -> bool:
    """Whether an extra card a turn would leave only true ones for a turn that is near."""
    if view.options["free_rank"]:
        return False
    held = [card.number for card in view.hand]
    left = len(held) - max(1, held.count(rank))
    for turns, later in enumerate(_later_ranks(view, rank)[:TURNS_PLANNED], 1):
        left -= max(1, held.count(later))
        if later in held and left <= turns:
            return left > 0
    return False


def _least_needed_first(view: View, cards: Cards, rank: int) -> list[Card]:
    if view.options["free_rank"]:
        held = [card.number for card in cards]
        return sorted(cards, key=lambda card: (held.count(card.number), -_gap(card.number, rank)))
    mine = _later_ranks(view, rank)
    return sorted(cards, key=lambda card: -[*mine, card.number].index(card.number))


def _gap(one: int, other: int) -> int:
    return min((one - other) % claims.KINGS, (other - one) % claims.KINGS)


# Doubting.


def _chance_of_a_lie(view: View, memory: Memory) -> float:
    """By how likely the player was to hold as many true cards as were claimed."""
    size = view.variables["claim_size"]
    possible = memory.possible("laid")
    true = possible.among(TRUE_AS[view.variables["claim"]])
    if len(true) < size:
        return 1.0
    theirs = ("laid", zone_id("hand", view.variables["turn"]))
    elsewhere = 0
    for name, zone in memory.zones.items():
        if name not in theirs:
            elsewhere |= zone.union()
    known = memory.tokens.faces(memory.zones["laid"].union() & ~elsewhere)
    sure = len(known.among(TRUE_AS[view.variables["claim"]]))
    loose = len(true) - sure
    share = (_cards_left(view) + size - len(known)) / max(1, len(possible) - len(known))
    share = min(1.0, max(0.0, share))
    holding = [0.0] * sure
    holding += [comb(loose, n) * share**n * (1 - share) ** (loose - n) for n in range(loose + 1)]
    pads = _habit_of_padding(view)
    lying = sum([holding[n] * (1 if size == 1 else pads) for n in range(size)])
    honest = holding[size] + pads * sum(holding[size + 1 :])
    return lying / (lying + honest) if lying else 0.0


def _habit_of_padding(view: View) -> float:
    """Going by the player's latest plays of several cards that were turned over."""
    lies, checked, several = 0, 0, False
    for event in view.history[-EVENTS_HELD_AGAINST:]:
        if not isinstance(event, Announced):
            continue
        if event.key == "cheat.news.claim":
            several = event.facts["who"] == view.variables["turn"] and event.facts["n"] != 1
        elif several and event.key in ("cheat.news.lie", "cheat.news.truth"):
            lies += event.key == "cheat.news.lie"
            checked += 1
    return (lies + SUSPICION) / (checked + 1)


def _certainty_needed(view: View) -> float:
    """Much, since a lie caught helps the whole table, and a wrong call hurts only the caller.

    It is more for a big pile, or where others might call instead; less to stop someone going out.
    """
    at_stake = len(view.zone("pile")) + view.variables["claim_size"]
    needed = 0.74 + 0.02 * at_stake + 0.01 * view.players + 0.3 * _hunch(view)
    if _cards_left(view) <= NEARLY_OUT and _cards_left(view) < len(view.hand):
        needed -= 0.25
    return min(needed, 0.98)
