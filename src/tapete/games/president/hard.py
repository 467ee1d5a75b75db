"""How `hard` plays President: it plays out its leads, answers, bombs and gifts."""

from __future__ import annotations

from typing import Final, cast

from ...engine.cards import Cards
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat
from ...search.contest import Contender, best_move
from ...search.playbook import Playbook
from ...search.worlds import Worlds
from . import tells
from .order import sets_in, strength
from .playbook import PresidentPlaybook
from .rules import BOMB_SIZE, GIVE, PASS, PLAY, Phase, President

PLAYOUTS: Final = 7_000
FEWEST_PLAYOUTS: Final = 300  # With fewer, the habit is the better guide.
BOMB_SHARE: Final = 0.1  # Of the playouts. A bomb is weighed after every play and pass,
BOMB_DOUBT: Final = 2.0  # so the habit yields only to a lead of so many standard errors.
GIFT_RANKS: Final = 5
QUEEN: Final = 9
FEW_SETS: Final = 4
FEW_CARDS: Final = 3


def choose(view: View, seat: Seat, luck: FastChance, effort: float) -> Move | None:
    if len(view.moves) == 1 and seat in view.waiting:
        return view.moves.at(0)
    playbook = PresidentPlaybook(view.players, tells.read(view, luck))
    game = cast(President, Worlds(view, Playbook(), luck).draw())
    habit, hand, playouts = playbook.move(game, seat), view.hand, PLAYOUTS * effort
    if playouts < FEWEST_PLAYOUTS or habit.cards == hand:
        return habit if habit in view.moves else None
    if seat not in view.waiting:
        worlds = Worlds(view, playbook, luck)
        bombing, waiting = _bomb_or_wait(worlds, playbook, seat, view.moves.at(0), playouts)
        if habit.cards:
            return None if waiting.clearly_beats(bombing, BOMB_DOUBT) else bombing.move
        return bombing.move if bombing.clearly_beats(waiting, BOMB_DOUBT) else None
    exchanging = game.phase is Phase.EXCHANGING
    moves = _gifts(hand, habit.size) if exchanging else _plays(game, hand)
    challenger = best_move(view, playbook, [habit, *moves], playouts, luck)
    # The best of several may owe its lead to luck, so it meets the habit again in fresh worlds.
    return best_move(view, playbook, [habit, challenger], playouts / 2, luck)


def _gifts(hand: Cards, count: int) -> list[Move]:
    """Any of the lowest ranks, or a middling card that stands alone."""
    sets = sets_in(hand)
    spare = [
        cards
        for at, cards in enumerate(sets)
        if at < GIFT_RANKS or (len(cards) == 1 and strength(cards.lowest()) < QUEEN)
    ]
    if count == 1:
        return [GIVE(cards.lowest()) for cards in spare]
    moves = [GIVE(cards.combination(count, 0)) for cards in spare if len(cards) >= count]
    for at, cards in enumerate(spare):
        moves.extend([GIVE(cards.lowest().alone + other.lowest().alone) for other in spare[:at]])
    return moves


def _plays(game: President, hand: Cards) -> list[Move]:
    """Suits make no difference. A low set is led whole, unless the end is near."""
    size, sets = len(game.last_play), sets_in(hand)
    if size:
        higher = [cards for cards in sets_in(hand, game.pile.top) if len(cards) >= size]
        bombs = [cards for cards in sets if game.options.bombs and len(cards) == BOMB_SIZE]
        answers = [cards.combination(size, 0) for cards in higher]
        return [*[PLAY(cards) for cards in answers + bombs], PASS.bare]
    if len(sets) > FEW_SETS and not any(0 < len(held) <= FEW_CARDS for held in game.hands):
        return [PLAY(cards) for cards in _early_leads(sets)]
    late = len(sets) <= GIFT_RANKS
    moves = [PLAY(cards) for cards in sets]
    for cards in sets:
        if late or strength(cards.lowest()) >= QUEEN:
            moves.extend([PLAY(cards.combination(part, 0)) for part in range(1, len(cards))])
    return moves


def _early_leads(sets: list[Cards]) -> list[Cards]:
    """The lowest set of each size. The lowest card of all may be kept to go out with."""
    lowest = {len(cards): cards for cards in sets[::-1]}
    singles = [cards for cards in sets if len(cards) == 1]
    second = singles[1:2] if len(sets[0]) == 1 else []
    return [cards for cards in sets if cards == lowest[len(cards)] or cards in second]


def _bomb_or_wait(
    worlds: Worlds, playbook: PresidentPlaybook, seat: Seat, bomb: Move, playouts: float
) -> tuple[Contender, Contender]:
    """Holding back is not a move, so the shared contest cannot weigh it."""
    bombing, waiting = Contender(bomb), Contender(PASS.bare)
    for _ in range(int(playouts * BOMB_SHARE)):
        worlds.draw()
        for contender in (bombing, waiting):
            game = cast(President, worlds.copy())
            if contender is bombing:
                game.apply(seat, bomb)
            contender.outcomes.append(playbook.outcome(game, seat))
            contender.total += contender.outcomes[-1]
    return bombing, waiting
