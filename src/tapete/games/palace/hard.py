"""How `hard` plays Palace: it plays out its choice of face-up cards, and then each play."""

from __future__ import annotations

from typing import Final, cast

from ...engine.cards import NO_CARDS, Card, Cards, Rank
from ...engine.chance import FastChance
from ...engine.events import Moved, Played
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...search.contest import Contender, best_move
from ...search.playbook import Playbook
from ...search.worlds import Worlds
from . import tells
from .model import tally_of
from .pile import OF_RANK, ORDER, worth
from .playbook import PalacePlaybook
from .rules import ABSTAIN, FLIP, LAYER, PLAY, READY, SLOTS, TAKE, TRADE, Palace, Phase

PLAYOUTS: Final = 6_000
FEWEST_PLAYOUTS: Final = 300  # With fewer, the habit is the better guide.
MOST_PALACES: Final = 6
TRADE_DOUBT: Final = 1.5  # In standard errors.
LOW_RANKS: Final = ORDER[: ORDER.index(Rank.JACK)]


def choose(view: View, seat: Seat, luck: FastChance, effort: float) -> Move:
    flips = view.moves.using(FLIP)
    if view.variables["phase"] is Phase.VOTING:
        return ABSTAIN.bare
    if len(view.moves) == 1 or len(flips) == len(view.moves):
        return view.moves.at(luck.below(len(view.moves)))
    playbook, playouts = PalacePlaybook(view.players, tells.read(view, luck)), PLAYOUTS * effort
    if view.variables["phase"] is Phase.TRADING:
        return _trade(view, seat, _best_palace(view, seat, playbook, playouts, luck))
    game = cast(Palace, Worlds(view, Playbook(), luck).draw())
    moves = _least_tried(view, seat, [playbook.move(game, seat), *_plays(game, seat)])
    if playouts < FEWEST_PLAYOUTS:
        return moves[0]
    challenger = best_move(view, playbook, moves, playouts, luck)
    # The best of several may owe its lead to luck, so it meets the habit again in fresh worlds.
    return best_move(view, playbook, [moves[0], challenger], playouts / 2, luck)


def _least_tried(view: View, seat: Seat, moves: list[Move]) -> list[Move]:
    """The same cards can go round for ever, so a position that comes back gets another move."""
    hand, pile = view.hand, view.visible("pile")
    now, own, tried = (hand, pile), zone_id("hand", seat), []
    for event in view.history[::-1]:
        if isinstance(event, Played) and event.seat == seat and (hand, pile) == now:
            tried.append(event.move)
        elif isinstance(event, Moved):
            if not event.source.startswith(("hand", "pile")) or event.target == "burnt":
                break  # No position from before a draw, a burn or a palace card can come back.
            hand = hand + event.cards if event.source == own else hand
            hand = hand - event.cards if event.target == own else hand
            pile = pile + event.cards if event.source == "pile" else pile - event.cards
    fewest = min([tried.count(move) for move in moves])
    return [move for move in moves if tried.count(move) == fewest]


def _plays(game: Palace, seat: Seat) -> list[Move]:
    """Of a high rank: one card, all, or all but one. Only a pile of good cards is worth taking.

    A low rank goes whole, and while the stock lasts, before any higher one with no more cards.
    """
    fitting, moves = game.layer(seat).cards & game.fitting(), []
    longest = 0
    for rank in ORDER:
        cards = fitting & OF_RANK[rank]
        if rank in LOW_RANKS:
            if len(cards) > longest:
                moves.append(PLAY(cards))
                longest = len(cards) if game.stock.cards else 0
            continue
        sizes = [size for size in (len(cards), len(cards) - 1, 1) if 0 < size <= len(cards)]
        moves.extend([PLAY(cards.combination(size, 0)) for size in sizes])
    if game.options.voluntary_pickup and game.pile.cards and game.pile.cards <= tells.GOOD_CARDS:
        moves.append(TAKE.bare)
    return moves


def _trade(view: View, seat: Seat, palace: Cards) -> Move:
    """The next trade towards these face-up cards: the best goes down, and the worst comes up."""
    laid: tuple[Card, ...] = view.variables["laid"][seat]
    wanted = palace & view.hand
    if not wanted:
        return READY.bare
    unwanted = min([card for card in laid if card not in palace], key=worth)
    return TRADE(max(wanted.listed(), key=worth), SLOTS[laid.index(unwanted)])


def _palaces(view: View, seat: Seat) -> list[Cards]:
    """The choices of face-up cards, from the highest. None undoes a trade, so trading ends."""
    face_up, traded = view.visible("face_up", seat), NO_CARDS
    own = (zone_id("hand", seat), zone_id("face_up", seat))
    for event in view.history:
        if isinstance(event, Moved) and event.source in own:
            traded = traded | event.cards
    free = (view.hand - traded) | face_up
    by_ranks: dict[int, Cards] = {}
    for index in range(free.ways_to_pick(LAYER)):
        palace = free.combination(LAYER, index)
        ranks = tally_of(palace)
        fewer_trades = ranks not in by_ranks or len(palace & face_up) > len(
            by_ranks[ranks] & face_up
        )
        if traded & face_up <= palace and fewer_trades:
            by_ranks[ranks] = palace
    return [by_ranks[ranks] for ranks in sorted(by_ranks, reverse=True)]


def _best_palace(
    view: View, seat: Seat, playbook: PalacePlaybook, playouts: float, luck: FastChance
) -> Cards:
    """The highest three, unless others that are nearly as high prove better."""
    palaces, own = _palaces(view, seat)[:MOST_PALACES], view.hand | view.visible("face_up", seat)
    if len(palaces) == 1 or playouts < FEWEST_PLAYOUTS:
        return palaces[0]
    worlds, contenders = Worlds(view, playbook, luck), [Contender(TRADE(each)) for each in palaces]
    for _ in range(int(playouts) // len(palaces)):
        worlds.draw()
        for contender in contenders:
            game, palace = cast(Palace, worlds.copy()), contender.move.cards
            game.face_up[seat].cards, game.hands[seat].cards = palace, own - palace
            game.apply(seat, READY.bare)
            contender.outcomes.append(playbook.outcome(game, seat))
            contender.total += contender.outcomes[-1]
    leader = max(contenders, key=lambda contender: contender.total)
    return leader.move.cards if leader.clearly_beats(contenders[0], TRADE_DOUBT) else palaces[0]
