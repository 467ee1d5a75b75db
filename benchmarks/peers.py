"""`hard` against OpenSpiel's ISMCTS, in C++ at 1,000 simulations, with two seats each.

Each deal is played twice, with the seats exchanged, in both engines at once. Where their rules
differ, OpenSpiel's hold, and its returns are the score. Run it on the compiled build.
"""

import argparse
import random
import statistics
import time
from typing import Any

import pyspiel

import tapete
from tapete.engine.cards import COMPILED
from tapete.engine.match import Match
from tapete.games.euchre.rules import Euchre
from tapete.games.hearts.rules import CARDS_PASSED, Hearts
from tapete.games.hearts.scoring import MOON_POINTS

SEED = 50_000  # No bot was tuned on these deals.
SIMULATIONS = 1000
SEATS = range(4)
DEALER = 3
SETTLED_LEAD = 1000


def deck_of(ranks: str, suits: str) -> list[str]:
    """In the order of OpenSpiel's actions."""
    return [rank + suit for rank in ranks for suit in suits]


class Duel:
    """One game's hands. `peer` and `match` are the same hand, in each engine."""

    game: str
    cards: list[str]
    exploration: float  # The peer's UCT constant: a little over the spread of the game's returns.
    effort: float  # It keeps `hard` within the peer's CPU time.

    def __init__(self) -> None:
        self.seconds = {"hard": 0.0, "peer": 0.0}
        self.peer: Any = None
        self.match: Match

    def deal(self, number: int, deck: list[str]) -> None:
        raise NotImplementedError

    def apply(self, move: str) -> None:
        """Make a move, in our notation, in both engines."""
        self.match.play(self.peer.current_player(), move)
        self.peer.apply_action(self.cards.index(move.split()[1]))

    def move_for(self, action: int) -> str:
        return f"play {self.cards[action]}"

    def scores(self) -> list[float]:
        return list(self.peer.returns())

    def play(self, number: int, side: int) -> tuple[float, float]:
        """The mean score of a seat of `hard`, and of the peer."""
        self.deal(number, random.Random(number).sample(self.cards, len(self.cards)))
        self.side, self.hard = side, tapete.bot("hard", seed=number, effort=self.effort)
        most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        evaluator = pyspiel.RandomRolloutEvaluator(1, number)
        self.search = pyspiel.ISMCTSBot(
            number, evaluator, self.exploration, SIMULATIONS, final_policy_type=most_visited
        )
        while not self.peer.is_terminal():
            self.take_turn()
        scores = self.scores()
        return statistics.fmean(scores[side::2]), statistics.fmean(scores[1 - side :: 2])

    def take_turn(self) -> None:
        self.apply(self.our_move() if self.is_ours() else self.move_for(self.peers_action()))

    def is_ours(self) -> bool:
        return bool(self.peer.current_player() % 2 == self.side)

    def our_move(self) -> str:
        start = time.process_time()
        move = self.hard.choose(self.match.view(self.peer.current_player()))
        self.seconds["hard"] += time.process_time() - start
        return str(move)

    def peers_action(self) -> int:
        start = time.process_time()
        action: int = self.search.step(self.peer)
        self.seconds["peer"] += time.process_time() - start
        return action

    def start_peer(self, options: dict[str, Any], chances: list[int], dealt: list[str]) -> None:
        self.peer = pyspiel.load_game(self.game, options).new_initial_state()
        for action in [*chances, *map(self.cards.index, dealt)]:
            self.peer.apply_action(action)


class HeartsDuel(Duel):
    """`normal` passes for all four seats. Scores are penalty points."""

    game, cards, exploration, effort = "hearts", deck_of("23456789TJQKA", "cdhs"), 10.0, 0.08

    def deal(self, number: int, deck: list[str]) -> None:
        direction = number % len(SEATS)
        self.start_peer({"qs_breaks_hearts": False}, [direction], deck)
        self.match = tapete.new(self.game, len(SEATS), dealer=DEALER, deck=" ".join(deck))
        table = self.match._game
        assert isinstance(table, Hearts)
        table.pass_direction = direction
        if not direction:
            table.begin_play()
            return
        for seat in SEATS:
            move = str(tapete.bot("normal", seed=0).choose(self.match.view(seat)))
            self.match.play(seat, move)
            for card in move.split()[-CARDS_PASSED:]:
                self.peer.apply_action(self.cards.index(card))

    def scores(self) -> list[float]:
        return [MOON_POINTS - reward for reward in self.peer.returns()]


class OhHellDuel(Duel):
    """Hands of 1 to 10 cards. A miss costs a point a trick, though `hard` expects it free.

    The peer knows more than a player does: its worlds reshuffle only the cards that were dealt.
    """

    game, cards, exploration, effort = "oh_hell", deck_of("23456789TJQKA", "cdsh"), 8.0, 0.19
    sizes = range(1, 11)

    def deal(self, number: int, deck: list[str]) -> None:
        size = self.sizes[number % len(self.sizes)]
        theirs = {"players": len(SEATS), "off_bid_penalty": True}
        self.start_peer(theirs, [size, DEALER], deck[: size * len(SEATS) + 1])
        ours = {"min_cards": size, "max_cards": 13, "wizards": False, "soft_scoring": True}
        self.match = tapete.new(self.game, 4, dealer=DEALER, deck=" ".join(deck), options=ours)
        # Only points are counted. In a close match, `hard` would give some up to finish first.
        self.match._game.totals = tuple(SETTLED_LEAD * seat for seat in SEATS)

    def move_for(self, action: int) -> str:
        bid = action - len(self.cards)
        return f"bid {bid}" if bid >= 0 else super().move_for(action)

    def apply(self, move: str) -> None:
        verb, word = move.split()
        if verb == "bid":
            self.match.play(self.peer.current_player(), move)
            self.peer.apply_action(len(self.cards) + int(word))
        else:
            super().apply(move)


class OhHellOfTwelve(OhHellDuel):
    """Only three cards are not dealt, so that knowing which is worth little to the peer."""

    sizes = range(12, 13)


class EuchreDuel(Duel):
    """OpenSpiel asks about going alone after the discard, and the dealer's left always leads."""

    game, cards, exploration, effort = "euchre", deck_of("9TJQKA", "cdhs"), 2.0, 0.05
    PASS, FIRST_SUIT, ALONE, WITH_PARTNER = 24, 25, 29, 30

    def deal(self, number: int, deck: list[str]) -> None:
        from_the_dealer = [deck[at - at % 4 + (at - 1) % 4] for at in range(20)]
        self.start_peer({"stick_the_dealer": False}, [DEALER], [*from_the_dealer, deck[20]])
        self.match = tapete.new(self.game, dealer=DEALER, deck=" ".join(deck))
        self.upcard = deck[20]

    def take_turn(self) -> None:
        if self.PASS not in self.peer.legal_actions():
            super().take_turn()
            return
        move = self.our_move() if self.is_ours() else self.call_for(self.peers_action())
        if move == "pass":
            self.match.play(self.peer.current_player(), move)
            self.peer.apply_action(self.PASS)
        else:
            self.make_trumps(move.removesuffix(" alone"), move.endswith("alone"))

    def call_for(self, action: int) -> str:
        if action == self.PASS:
            return "pass"
        suit = "cdhs"[action - self.FIRST_SUIT]
        return "order" if suit == self.upcard[1] else f"call {suit}"

    def make_trumps(self, call: str, alone: bool) -> None:
        maker, before, discard = self.peer.current_player(), self.match.copy(), None
        suit = self.upcard[1] if call == "order" else call[-1]
        self.peer.apply_action(self.FIRST_SUIT + "cdhs".index(suit))
        if call == "order":
            self.match.play(maker, call)
            discard = self.our_discard() if self.is_ours() else self.peers_action()
            self.peer.apply_action(discard)
        alone = alone if self.is_ours() else self.peers_action() == self.ALONE
        self.peer.apply_action(self.ALONE if alone else self.WITH_PARTNER)
        self.match = before
        self.match.play(maker, f"{call} alone" if alone else call)
        table = self.match._game
        assert isinstance(table, Euchre)
        if discard is not None and not table.sits_out(DEALER):
            self.match.play(DEALER, f"discard {self.cards[discard]}")
        table.lead(self.peer.current_player())

    def our_discard(self) -> int:
        """OpenSpiel does not let the upcard go, which only a hand of six trumps would want."""
        action = self.cards.index(self.our_move().split()[1])
        return action if action in self.peer.legal_actions() else int(self.peer.legal_actions()[0])

    def scores(self) -> list[float]:
        """Its returns are margins, so each side's points are the part above nothing."""
        return [max(margin, 0.0) for margin in self.peer.returns()]


DUELS = {
    "hearts": HeartsDuel,
    "euchre": EuchreDuel,
    "oh_hell": OhHellDuel,
    "oh_hell_12": OhHellOfTwelve,
}


def report(name: str, deals: range) -> str:
    duel, ours, theirs = DUELS[name](), [], []
    for number in deals:
        hands = [duel.play(number, side) for side in (0, 1)]
        ours.append(statistics.fmean(hand[0] for hand in hands))
        theirs.append(statistics.fmean(hand[1] for hand in hands))
    leads = [mine - peers for mine, peers in zip(ours, theirs, strict=True)]
    margin = 1.96 * statistics.stdev(leads) / len(leads) ** 0.5
    cells = [
        f"`{name}`",
        len(deals),
        *(f"{statistics.fmean(scores):.2f}" for scores in (ours, theirs)),
        f"{statistics.fmean(leads):+.2f} ± {margin:.2f}",
        duel.effort,
        *(f"{seconds:.1f}" for seconds in duel.seconds.values()),
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(DUELS), help=", ".join(DUELS))
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=SEED)
    asked = parser.parse_args()
    if asked.deals < 2 or set(asked.games) - set(DUELS):
        parser.error(f"it needs two deals or more, of games among {', '.join(DUELS)}")
    print(
        f"| {'Compiled' if COMPILED else 'Interpreted'} | Deals | `hard`, a seat a hand | ISMCTS "
        "| Difference, 95% | Effort | `hard`, CPU seconds | ISMCTS |"
    )
    print("|---" * 8 + "|")
    for game in asked.games:
        print(report(game, range(asked.seed, asked.seed + asked.deals)), flush=True)


if __name__ == "__main__":
    main()
