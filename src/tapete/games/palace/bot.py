"""How the bots play Palace: good cards face up, low ones first, and the 2s and 10s for need."""

from __future__ import annotations

from ...engine.cards import Card, Cards, Rank
from ...engine.chance import FastChance
from ...engine.memory import Memory
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...mechanics.recall import Retention, recalled
from .hard import choose
from .pile import BURNING_RUN, OF_RANK, ORDER, WILD, cards_fitting, run_on, worth
from .rules import ABSTAIN, FLIP, PLAY, READY, SLOTS, TAKE, TRADE, Phase

NORMAL_RETAINS = Retention(own=range(6, 20), others=range(6, 20))

LONG_GAME_TURNS = 40  # For each player. Beyond it, the same cards may be going round.
BIG_PILE = 4


def easy(view: View, luck: FastChance) -> Move:
    """Never trades, and often plays the first rank that catches its eye."""
    if view.variables["phase"] is Phase.TRADING:
        return READY.bare
    ranks = _playable(view)
    if not ranks:
        return _with_no_choice(view, luck)
    # Even a beginner spends no 2 or 10 on a small pile.
    tempting = [cards for cards in ranks if not cards <= WILD or len(view.zone("pile")) >= BIG_PILE]
    return PLAY(luck.pick(tempting) if tempting and luck.below(3) == 0 else ranks[0])


def normal(view: View, luck: FastChance) -> Move:
    assert view.seat is not None
    if view.variables["phase"] is Phase.TRADING:
        return _trade(view.hand, view.variables["laid"][view.seat])
    ranks = _playable(view)
    if not ranks:
        return _with_no_choice(view, luck)
    if view.variables["turns"] > LONG_GAME_TURNS * view.players and luck.below(4) == 0:
        return PLAY(luck.pick(ranks))
    ordinary = [cards for cards in ranks if not cards <= WILD]
    if not ordinary:
        return PLAY(_wild_cards(view, view.seat, ranks))
    cards = _burner(view, ordinary) or _stopper(view, view.seat, ordinary) or ordinary[0]
    worth_keeping = view.zone("stock") and cards[0].rank >= Rank.KING
    return PLAY(cards[0] if worth_keeping and not _burner(view, [cards]) else cards)


def hard(view: View, luck: FastChance, effort: float) -> Move:
    assert view.seat is not None
    return choose(view, view.seat, luck, effort)


def _playable(view: View) -> list[Cards]:
    """All the cards of each rank that may be played, from the worst rank to the best."""
    ranks = {offer.among for offer in view.moves.alternatives() if offer.verb.name == PLAY.name}
    return sorted(ranks, key=lambda cards: worth(cards[0]))


def _with_no_choice(view: View, luck: FastChance) -> Move:
    """Bots leave it to the people at the table to say who starts."""
    if view.variables["phase"] is Phase.VOTING:
        return ABSTAIN.bare
    flips = list(view.moves.using(FLIP))
    return luck.pick(flips) if flips else TAKE.bare


def _trade(hand: Cards, laid: tuple[Card, ...]) -> Move:
    best, worst = max(hand, key=worth), min(laid, key=worth)
    if ORDER.index(best.rank) > ORDER.index(worst.rank):
        return TRADE(best, SLOTS[laid.index(worst)])
    return READY.bare


def _burner(view: View, ranks: list[Cards]) -> Cards | None:
    """Cards that make four of a kind, which earn another play."""
    pile = [card for card in view.zone("pile") if card]
    for cards in ranks:
        below = run_on(pile) if pile and pile[-1].rank is cards[0].rank else 0
        if below + len(cards) == BURNING_RUN and (below or cards is ranks[0]):
            return cards
    return None


def next_player(view: View, seat: Seat) -> Seat:
    after = [(seat + steps) % view.players for steps in range(1, view.players)]
    return next(each for each in after if each not in view.variables["out"])


def possible_answers(view: View, rival: Seat, memory: Memory) -> Cards:
    """The cards that a rival may have to play from. There are none if they play blind."""
    if view.zone("hand", rival):
        return memory.possible(zone_id("hand", rival))
    return view.visible("face_up", rival)


def _stopper(view: View, seat: Seat, ranks: list[Cards]) -> Cards | None:
    """Cards that the next player, who is near the end, cannot or may well not answer."""
    rival = next_player(view, seat)
    if view.zone("stock") or len(view.zone("hand", rival)) > 1:
        return None
    theirs = possible_answers(view, rival, recalled(view, NORMAL_RETAINS))
    if not theirs:
        return ranks[-1] if len(view.zone("blind", rival)) == 1 else None
    return next((cards for cards in ranks if not theirs & cards_fitting(cards[0])), None)


def _wild_cards(view: View, seat: Seat, ranks: list[Cards]) -> Cards:
    """One at a time, unless they are the last: a 10 for a big pile, or else a 2."""
    left = sum(len(view.zone(layer, seat)) for layer in ("hand", "face_up", "blind"))
    if len(ranks[0]) == left:
        return ranks[0]
    tens = ranks[-1] & OF_RANK[Rank.TEN]
    burn = tens and (len(view.zone("pile")) >= BIG_PILE or not view.zone("stock"))
    return (tens if burn else ranks[0])[0].alone
