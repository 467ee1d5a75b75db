"""The rules of The Mind: with no turns and no talk, play everyone's cards in rising order."""

from __future__ import annotations

from enum import auto
from typing import ClassVar, Final, final

from ...engine.cards import DECK, NO_CARDS, Card, Cards
from ...engine.game import Game
from ...engine.moves import Move, OthersSee, Verb
from ...engine.offers import NOTHING, Offer
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.values import Word
from ...engine.zones import Seat, SeenBy
from . import scoring
from .order import below, errors_in, lowest, place
from .scoring import Entry, Options

READY: Final = Verb("ready")
PLAY: Final = Verb("play", race=True)
PLAY_FACE_DOWN: Final = Verb("play", others_see=OthersSee.VERB, race=True)
STAR: Final = Verb("star")
AGREE: Final = Verb("agree")
REFUSE: Final = Verb("refuse")

COUNTDOWN: Final = "countdown"
COUNTDOWN_MS: Final = 3000
VOTE: Final = "vote"
VOTE_MS: Final = 10_000
# Face down there is no last card to count from, so bots count from the start, as people do.
STOPWATCH: Final = "stopwatch"
STOPWATCH_MS: Final = 86_400_000
ERROR_LINGER_MS: Final = 2500


class Phase(Word):
    GETTING_READY = auto()
    COUNTING_DOWN = auto()
    PLAYING = auto()
    VOTING = auto()


@final
class TheMind(Game[Options, Entry]):
    """The Mind for two to four, who win or lose together. Each level is a round."""

    id: ClassVar = "the_mind"
    public: ClassVar = ("phase", "level", "lives", "stars", "proposer", "just_lost", "too_soon")
    records: ClassVar = (Phase, Entry)

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options, DECK)
        face_down = options.extreme_mode
        self.play_verb: Final = PLAY_FACE_DOWN if face_down else PLAY
        self.hands: Final = self.zone_per_seat("hand", SeenBy.OWNER)
        self.pile: Final = self.zone(
            "pile", SeenBy.NOBODY if face_down else SeenBy.EVERYONE, ordered=True
        )
        self.skipped: Final = self.zone("skipped", SeenBy.EVERYONE, ordered=True)
        self.starred: Final = self.zone("starred", SeenBy.EVERYONE, ordered=True)
        self.phase = Phase.GETTING_READY
        start = scoring.at_the_start(players)
        self.level, self.lives, self.stars = start.level, start.lives, start.stars
        self.proposer: Seat | None = None
        self.just_lost = NO_CARDS  # To the error or the star that stopped play.
        self.too_soon: Card | None = None  # The card of that error.

    def deal(self) -> None:
        self.level += 1
        self.deal_out(self.hands, self.level)
        self.just_lost, self.too_soon = NO_CARDS, None
        self.phase = Phase.GETTING_READY
        self.wait_for_everyone()

    # What may be done.

    def offers(self, seat: Seat) -> Offer:
        if self.phase is Phase.GETTING_READY:
            return Offer(READY)
        if self.phase is Phase.VOTING:
            return Offer(AGREE) | Offer(REFUSE)
        card = lowest(self.hands[seat].cards)
        return Offer(self.play_verb, pick=1, among=card.alone) | self.offers_out_of_turn(seat)

    def offers_out_of_turn(self, seat: Seat) -> Offer:
        """Even someone with no cards left may propose a star."""
        return Offer(STAR) if self.phase is Phase.PLAYING and self.stars else NOTHING

    def objection(self, seat: Seat, move: Move) -> Text | None:
        hand, awaited = self.hands[seat].cards, seat in self.waiting
        if move.uses(STAR) and not self.stars:
            return Text("the_mind.refusal.no_stars")
        if self.phase is Phase.VOTING:
            if not awaited:
                return Text("the_mind.refusal.already_agreed")
            voting = move.uses(AGREE) or move.uses(REFUSE)
            return None if voting else Text("the_mind.refusal.vote_first")
        if move.uses(AGREE) or move.uses(REFUSE):
            return Text("the_mind.refusal.no_proposal")
        if self.phase is Phase.COUNTING_DOWN:
            return Text("the_mind.refusal.countdown")
        if self.phase is Phase.GETTING_READY:
            if not awaited:
                return Text("the_mind.refusal.others_not_ready")
            return None if move.uses(READY) else Text("the_mind.refusal.ready_first")
        if not hand:
            return Text("the_mind.refusal.no_cards")
        if not move.cards <= hand:
            return Text("refusal.not_in_hand")
        if move.uses(PLAY) and move.cards:
            return Text("the_mind.refusal.lowest_only", card=lowest(hand))
        return None

    def apply(self, seat: Seat, move: Move) -> None:
        if move.uses(PLAY):
            self.play_card(seat, move.card)
        elif move.uses(STAR):
            self.propose_star(seat)
        elif move.uses(REFUSE):
            self.announce("the_mind.news.refused", who=seat)
            self.interrupt()
            self.count_down()
        else:
            self.stop_waiting_for(seat)
            if not self.waiting and move.uses(READY):
                self.count_down()
            elif not self.waiting:
                self.use_star()

    def on_timer(self, name: str) -> None:
        if name == COUNTDOWN:
            self.begin_play()
        elif name == VOTE:
            self.announce("the_mind.news.unanswered")
            self.pause()

    def minds_absence(self) -> bool:
        """Whoever left may have said that they were ready."""
        return self.phase is not Phase.GETTING_READY or len(self.waiting) < self.players

    def on_absence(self) -> None:
        self.announce("the_mind.news.absence")
        self.pause()

    # Starting and stopping.

    def count_down(self) -> None:
        self.phase = Phase.COUNTING_DOWN
        self.just_lost, self.too_soon = NO_CARDS, None
        self.set_timer(COUNTDOWN, COUNTDOWN_MS)

    def begin_play(self) -> None:
        self.phase = Phase.PLAYING
        self.waiting = self.holders()
        self.give_cue()
        if self.options.extreme_mode:
            self.set_timer(STOPWATCH, STOPWATCH_MS, clock=True)

    def interrupt(self) -> None:
        """Whatever was tapped before this is dropped, at no cost."""
        for timer in (COUNTDOWN, VOTE, STOPWATCH):
            self.cancel_timer(timer)
        self.proposer = None
        self.wait_for_nobody()
        self.give_cue()

    def pause(self) -> None:
        self.interrupt()
        self.phase = Phase.GETTING_READY
        self.wait_for_everyone()

    def holders(self) -> tuple[Seat, ...]:
        return tuple([seat for seat, hand in enumerate(self.hands) if hand.cards])

    # Playing.

    def play_card(self, seat: Seat, card: Card) -> None:
        self.put(card, self.hands[seat], self.pile)
        skipped = NO_CARDS if self.options.extreme_mode else self.discard_below(card)
        if skipped:
            self.interrupt()
            self.lose_a_life(card, skipped)
        if not self.lives or len(self.holders()) < 2:
            self.finish_level()
        elif skipped:
            self.pause()
        else:
            self.waiting = self.holders()

    def discard_below(self, card: Card) -> Cards:
        skipped = NO_CARDS
        for hand in self.hands:
            lower = hand.cards & below(card)
            self.give(lower, hand, self.skipped)
            self.show_lack(hand, below(card))
            skipped = skipped | lower
        return skipped

    def lose_a_life(self, card: Card, skipped: Cards) -> None:
        """Just one, however many cards were skipped."""
        self.lives -= 1
        self.just_lost, self.too_soon = skipped, card
        self.announce("the_mind.news.error", card=card, first=lowest(skipped))
        self.linger(ERROR_LINGER_MS)

    # Stars.

    def propose_star(self, seat: Seat) -> None:
        self.interrupt()
        self.phase, self.proposer = Phase.VOTING, seat
        self.announce("the_mind.news.proposed", who=seat)
        self.wait_for_everyone()
        self.stop_waiting_for(seat)
        self.set_timer(VOTE, VOTE_MS)

    def use_star(self) -> None:
        """The discards lie beside the pile, and are never an error."""
        self.interrupt()
        self.stars -= 1
        for seat in self.holders():
            hand = self.hands[seat]
            card = lowest(hand.cards)
            self.put(card, hand, self.starred)
            self.show_lack(hand, below(card))
            self.just_lost = self.just_lost.with_another(card)
        self.announce("the_mind.news.star")
        self.linger()
        if len(self.holders()) < 2:
            self.finish_level()
        else:
            self.pause()

    # Finishing a level.

    def finish_level(self) -> None:
        """The last player with cards cannot go wrong, so they are played out."""
        self.interrupt()
        self.phase = Phase.PLAYING
        if self.lives:
            self.just_lost, self.too_soon = NO_CARDS, None
            for hand in self.hands:
                for card in sorted(hand.cards.listed(), key=place):
                    self.put(card, hand, self.pile)
        if self.options.extreme_mode:
            self.check_pile()
        if self.lives:
            self.announce("the_mind.news.passed", n=self.level)
            self.linger()
        entry = Entry(self.level, self.lives, self.stars)
        kept = scoring.rewarded(entry)
        self.lives, self.stars = kept.lives, kept.stars
        self.end_round(entry)

    def check_pile(self) -> None:
        for at in range(len(self.pile)):
            self.show(self.pile, at)
        self.announce("the_mind.news.checking")
        self.linger(ERROR_LINGER_MS)
        for card, skipped in errors_in(self.pile.order)[: self.lives]:
            self.lose_a_life(card, skipped)

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.players)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.sheet[-1].entry, self.players) if self.sheet else []

    def finished(self) -> bool:
        return not self.lives or bool(self.winners())
