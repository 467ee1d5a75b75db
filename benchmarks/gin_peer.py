"""A level against OpenSpiel's simple Gin bot: single hands, each deal played from both seats.

Both engines follow every hand, so each bot sees it through its own. Where the rules differ:

- The simple bot never lays off, and OpenSpiel gives a tied knock to nobody. Our rules lay off for
  it, and make a tie an undercut. Each hand is scored both ways.
- With two cards left in the stock, OpenSpiel lets the next player take the discard to knock. Here
  the hand is void.
- OpenSpiel lets a player throw back the card just taken. If its bot does, the hand is left out.
"""

import argparse
import random
import time
from collections import Counter
from typing import Any

import pyspiel

import tapete
from tapete.arena.intervals import Mean, student
from tapete.engine.cards import DECK, Card, Cards
from tapete.engine.match import Match
from tapete.engine.moves import Move
from tapete.games.gin_rummy.rules import DISCARD, DRAW, HAND_SIZE, KNOCK, PASS, TAKE
from tapete.games.gin_rummy.scoring import Entry, Options, hand_items
from tapete.mechanics.melds import deadwood

PEER_GAME = pyspiel.load_game("gin_rummy")
PEER_CARDS = [Card.parse(rank + suit) for suit in "scdh" for rank in "A23456789TJQK"]
PEER_VERBS = {
    pyspiel.gin_rummy.DRAW_UPCARD_ACTION: TAKE.bare,
    pyspiel.gin_rummy.DRAW_STOCK_ACTION: DRAW.bare,
    pyspiel.gin_rummy.PASS_ACTION: PASS.bare,
}
PEER_ACTIONS = {move: action for action, move in PEER_VERBS.items()}
SCORINGS = ("Our rules", "OpenSpiel's")


class Hand:
    """One deal, in both engines. Seat 0 goes first."""

    def __init__(self, deck: list[Card], target: int) -> None:
        cards, options = " ".join(map(str, deck)), {"target_score": target}
        self.match: Match = tapete.new("gin_rummy", deck=cards, dealer=1, options=options)
        self.state = PEER_GAME.new_initial_state()
        dealt = 2 * HAND_SIZE
        for card in [*deck[0:dealt:2], *deck[1:dealt:2], deck[dealt]]:
            self.state.apply_action(PEER_CARDS.index(card))
        self.stock = deck[:dealt:-1]

    def peer_move(self, peer: Any) -> Move:
        action = peer.step(self.state)
        if action == pyspiel.gin_rummy.KNOCK_ACTION:
            return KNOCK(PEER_CARDS[peer.step(self.state.child(action))])
        return PEER_VERBS[action] if action in PEER_VERBS else DISCARD(PEER_CARDS[action])

    def play(self, seat: int, move: Move) -> None:
        assert self.state.current_player() == seat
        assert self.held_by(seat) == self.match.view(seat).hand
        self.match.play(seat, move)
        if not move.uses(KNOCK):
            action = PEER_CARDS.index(move.card) if move.cards else PEER_ACTIONS[move]
            self.state.apply_action_with_legality_check(action)
        if move.uses(DRAW):
            self.state.apply_action(PEER_CARDS.index(self.stock.pop()))

    def held_by(self, seat: int) -> Cards:
        return Cards.collect([PEER_CARDS[card] for card in self.state.hands()[seat]])


def points_for(seat: int, entry: Entry) -> int:
    items = hand_items(entry, Options())
    return sum(item.points if item.seat == seat else -item.points for item in items)


def play_hand(hand: Hand, ours: int, bot: tapete.Bot) -> tuple[int, int] | None:
    """Our points under each of `SCORINGS`, unless the hand is left out."""
    peer = pyspiel.make_simple_gin_rummy_bot(PEER_GAME.get_parameters(), 1 - ours)
    while not hand.match.rounds:
        seat = hand.match.waiting[0]
        move = (
            Move.read(bot.choose(hand.match.view(seat))) if seat == ours else hand.peer_move(peer)
        )
        if seat != ours and move not in hand.match.moves(seat):
            return None
        hand.play(seat, move)
    entry = at_home = hand.match.view(None).sheet[0].entry
    if entry.knocker == ours:
        at_home = entry._replace(defender_deadwood=deadwood(hand.held_by(1 - ours)))
    tied = 0 < at_home.knocker_deadwood == at_home.defender_deadwood
    return points_for(ours, entry), 0 if tied else points_for(ours, at_home)


def report(scoring: str, deals: list[list[int]]) -> None:
    """A deal's two hands share their cards, so the intervals take each deal as one observation."""
    counts = Counter((sum(p > 0 for p in deal), sum(p != 0 for p in deal)) for deal in deals)
    won, decided = (sum(count[at] * times for count, times in counts.items()) for at in (0, 1))
    share = won / decided
    squares = sum(times * (wins - share * of) ** 2 for (wins, of), times in counts.items())
    margin = student(len(deals) - 1) * squares**0.5 / decided
    points = Mean()
    for deal in deals:
        points.add(sum(deal) / len(deal))
    mean, low, high = points.estimate()
    print(
        f"| {scoring} | {won:,} of {decided:,} "
        f"| {share:.1%} ({share - margin:.1%} to {share + margin:.1%}) "
        f"| {mean:+.1f} ({low:+.1f} to {high:+.1f}) |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--level", default="hard")
    parser.add_argument("--effort", type=float, default=0.1)
    parser.add_argument("--seed", type=int, default=50_000, help="of the first deal")
    parser.add_argument("--target", type=int, default=100, help="at 1, each hand is a whole match")
    asked = parser.parse_args()
    if asked.deals < 2:
        parser.error("an interval needs two deals")
    deals = []
    for seed in range(asked.seed, asked.seed + asked.deals):
        deck = random.Random(seed).sample(DECK.listed(), len(DECK))
        bot = tapete.bot(asked.level, seed=seed, effort=asked.effort)
        hands = [play_hand(Hand(deck, asked.target), seat, bot) for seat in (0, 1)]
        deals.append([points for points in hands if points is not None])
    played = sum(map(len, deals))
    print(
        f"{played:,} hands, {2 * len(deals) - played} left out, {time.process_time():.0f} s of CPU"
    )
    print("| Scoring | Won, of the hands decided | Share | Points a hand |\n|---|---|---|---|")
    for at, scoring in enumerate(SCORINGS):
        report(scoring, [[points[at] for points in deal] for deal in deals if deal])


if __name__ == "__main__":
    main()
