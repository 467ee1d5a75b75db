"""Finds the move that a typed line means. It changes nothing."""

from __future__ import annotations

from contextlib import suppress
from functools import reduce
from typing import NamedTuple, NoReturn

from ..engine.cards import Card, Cards
from ..engine.errors import Refusal
from ..engine.moves import Move, OthersSee
from ..engine.offers import Amount
from ..engine.text import Text
from ..layout import Arrangement, Mark
from ..referee.tokens import quoted
from ..referee.vocabulary import AND
from .advice import Advice, verbs_of
from .drafts import BLANK, extended, only_ending, remainders
from .labels import action_for, verb_tried_with
from .menu import Menu
from .pen import YOU, Pen
from .sitting import Sitting
from .spelling import unconjugated
from .table import piles_of
from .vocabulary import Opening, Vocabulary


class Meaning(NamedTuple):
    """Legal moves to make in order, or else a draft to go on from, and what it lacks."""

    moves: tuple[Move, ...] = ()
    draft: Move = BLANK
    lacks: Text | None = None


class Reading:
    def __init__(self, sitting: Sitting, menu: Menu, pen: Pen) -> None:
        """`menu` is the one that the player was looking at, which may no longer be the present."""
        self._sitting, self._menu, self._offers = sitting, menu, sitting.view.moves
        self._pen = pen
        self.vocabulary = Vocabulary(sitting.scene, self._offers, menu.entries)
        self._advice = Advice(pen, sitting, self.vocabulary)

    def meaning(self, typed: list[str]) -> Meaning:
        menu = self._menu
        if entries := self._entries(typed):
            if len({entry.verb for entry in entries}) > 1:
                raise Refusal(Text("terminal.refusal.one_at_a_time"))
            return self._settled([reduce(extended, entries, menu.draft)])
        if all(map(str.isdecimal, typed)) and not menu.takes_numbers:
            stray = next(word for word in typed if word not in menu.entries)
            unlisted = Text("terminal.refusal.not_listed", word=quoted(stray))
            raise Refusal(unlisted if self._offers else Text("refusal.not_your_turn"))
        if not self.vocabulary.openings(typed):
            verbs = [name[0] for _, name in self.vocabulary.names()]
            typed = unconjugated(typed, [*verbs, *verbs_of(self._sitting.match.game)])
        if openings := self.vocabulary.openings(typed):
            return self._with_verb(openings, typed)
        try:
            parts = self.vocabulary.parts(typed)
            return self._without_verb(parts, typed)
        except Refusal:
            if not typed[0].replace("_", "").isalpha() or self._is_a_part(typed):
                raise
        return self._from_a_strange_word(typed)

    def _entries(self, typed: list[str]) -> list[Move]:
        """Those of the list, if nothing but their keys was typed."""
        keys, entries = [word for word in typed if word not in AND], self._menu.entries
        return [entries[key] for key in keys] if all(key in entries for key in keys) else []

    def _listed_under(self, verb: str, typed: list[str]) -> Move | None:
        """The draft with these entries, if the list shows them all after that verb."""
        entries = self._entries(typed)
        if not entries or len(set(entries)) < len(entries):
            return None
        if any(entry.verb != verb or not (entry.cards or entry.words) for entry in entries):
            return None
        return reduce(extended, entries, self._menu.draft)

    def _is_a_part(self, typed: list[str]) -> bool:
        try:
            first = self.vocabulary.parts(typed[:3])
        except Refusal as refusal:
            return refusal.reason.key != "referee.typed.unknown" and len(typed[0]) > 1
        return bool(first.cards) or first.words[:1] != (typed[0],)

    def _with_verb(self, openings: list[Opening], typed: list[str]) -> Meaning:
        with suppress(Refusal):
            if (exact := Move.parse(" ".join(typed))) in self._offers:
                return Meaning((exact,))
        moves, refusals = [], []
        listed = {o: self._listed_under(o.verb, typed[o.length :]) for o in openings}
        for opening in [each for each in openings if listed[each] is not None] or openings:
            verb, adds, length = opening
            try:
                parts = listed[opening] or self.vocabulary.parts(typed[length:])
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            if not (self._menu.draft.verb or parts.cards or parts.words):
                parts = self._menu.draft
            added = Move.parse(" ".join([verb, *adds]))
            words = parts.words + tuple(word for word in added.words if word not in parts.words)
            moves.append(Move(verb, parts.cards or added.cards, words))
        if not moves:
            raise refusals[0]
        if self._takes_steps(moves[0]):
            return self._in_steps(moves[0])
        meaning = self._settled(moves)
        if meaning.draft.cards or meaning.draft.words:
            return meaning._replace(lacks=self._objection(meaning.draft))
        return meaning

    def _without_verb(self, parts: Move, typed: list[str]) -> Meaning:
        if not (parts.cards or parts.words):
            raise Refusal(self._advice.unknown(typed))
        continued = extended(self._menu.draft, parts)
        for move in (continued, parts):
            verbs = {rest.verb.name for rest in remainders(move, self._offers)}
            if not (move.verb or move.cards) and (betting := verbs & self._verbs_with_amounts()):
                line = " ".join([self._advice.word_for(min(betting)), *typed])
                raise Refusal(Text("terminal.refusal.amount_alone", line=line))
            if len(verbs) > 1:
                return Meaning(draft=move)
            if verbs:
                return self._settled([extended(move, Move(min(verbs)))])
        if self._takes_steps(parts):
            return self._in_steps(parts)
        self._refuse(extended(continued, Move(continued.verb or self._likeliest_verb(parts))))

    def _verbs_with_amounts(self) -> set[str]:
        offers = self._offers.alternatives()
        return {o.verb.name for o in offers if any(isinstance(each, Amount) for each in o.then)}

    def _likeliest_verb(self, parts: Move) -> str:
        takers = [
            offer.verb.name
            for offer in self._offers.alternatives()
            if (offer.pick if parts.cards else offer.then)
        ]
        tried = verb_tried_with(self._sitting.scene, parts.cards[0]) if parts.cards else ""
        if takers and tried not in takers and not self._has_steps():
            return takers[0]
        return tried or next(iter(self.vocabulary.offered_verbs), "play")

    def _from_a_strange_word(self, typed: list[str]) -> Meaning:
        """It may be a verb that has no place now, the start of a verb, or a misspelling."""
        logged = self._pen.reader.knows(self._sitting.listing.text(f"log.{typed[0]}"))
        if logged or typed[0] in verbs_of(self._sitting.match.game):
            self._refuse(Move(typed[0]))
        names = [(opening, name[0]) for opening, name in self.vocabulary.names()]
        offered = [pair for pair in names if pair[0].verb in self.vocabulary.offered_verbs]
        begun = {name: opening for opening, name in offered if name.startswith(typed[0])}
        whole = [next(iter(begun), typed[0]), *typed[1:]]
        openings = self.vocabulary.openings(whole)
        if openings and len({opening.verb for opening in begun.values()}) == 1:
            meaning = self._with_verb(openings, whole)
            for move in meaning.moves[-1:]:
                spelt_out = len(typed) > 1 and bool(meaning.moves[0].cards or move.words)
                if not (spelt_out or self._can_be_undone(move)):
                    word = self._advice.word_for(move.verb)
                    raise Refusal(Text("terminal.refusal.whole_word", word=word))
            return meaning
        raise Refusal(self._advice.unknown(typed))

    def _can_be_undone(self, move: Move) -> bool:
        scene = self._sitting.scene
        action = action_for(scene, move.verb)
        return scene.arrangement is Arrangement.SOLO and not (action and action.confirm)

    def _settled(self, moves: list[Move]) -> Meaning:
        """The first that is legal, or else the first that can become so."""
        for move in moves:
            if move in self._offers:
                return Meaning((move,))
        for move in moves:
            ending = only_ending(move, self._offers)
            if ending is not None and (not move.cards or ending.cards == move.cards):
                return Meaning((ending,))
            if remainders(move, self._offers):
                return Meaning(draft=move)
        self._refuse(moves[0])

    def _objection(self, move: Move) -> Text | None:
        try:
            self._sitting.hosted.check(YOU, move)
        except Refusal as refusal:
            return self._advice.reworded(refusal.reason, move)
        return None

    def _refuse(self, move: Move) -> NoReturn:
        raise Refusal(self._objection(move) or self._advice.unknown([move.verb]))

    # Some choices are made in private steps, a card at a time. One line can take them all.

    def _has_steps(self) -> bool:
        offers = self._offers.alternatives()
        return any(each.pick and each.verb.others_see is OthersSee.NOTHING for each in offers)

    def _takes_steps(self, move: Move) -> bool:
        names_cards = any(o.pick and o.verb.name == move.verb for o in self._offers.alternatives())
        several = len(move.cards) > (not move.verb)
        return self._has_steps() and several and not (names_cards or move.words)

    def _in_steps(self, move: Move) -> Meaning:
        """They are tried on a copy, so that a refusal leaves none of them made."""
        trial, steps = self._sitting.match.copy(), []
        held: Cards = self._sitting.view.hand
        cards: list[Card] = sorted(move.cards, key=lambda card: card not in held)
        if len(move.cards & held) > 1:
            raise Refusal(Text("terminal.refusal.one_from_the_hand"))
        for card in cards:
            scene = self._sitting.listing.scene(trial.view(YOU))
            spots = [spot for pile, _ in piles_of(scene) for spot in pile.spots]
            if not any(spot.card is card and spot.mark is Mark.CHOSEN for spot in spots):
                steps.append(Move(verb_tried_with(scene, card), card.alone))
                trial.play(YOU, steps[-1])
        if move.verb:
            steps.append(Move(move.verb))
            trial.play(YOU, steps[-1])
        return Meaning(tuple(steps))
