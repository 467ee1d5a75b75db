"""Says what to type instead, in the words that the player has on the screen."""

from __future__ import annotations

from functools import cache

from ..engine.moves import Move
from ..engine.text import Text
from ..engine.wording import LANGUAGES, catalogue
from ..referee.tokens import quoted
from .blocks import plain
from .commands import commands_by_name, names_of
from .labels import action_for, move_label, verb_label
from .pen import Pen
from .sitting import Sitting
from .spelling import nearest
from .vocabulary import Vocabulary, words_of


@cache
def verbs_of(game: str) -> tuple[str, ...]:
    """The words that start the game's buttons at any time, in either language."""
    labels = [
        label
        for language in LANGUAGES
        for subject, start in ((game, f"{game}.action."), ("", "terminal.verb."))
        for key, label in catalogue(language, subject).items()
        if key.startswith(start) and ".pick" not in key and label.lstrip("¡")[:1].isupper()
    ]
    return tuple(dict.fromkeys(words_of(label)[0] for label in labels))


class Advice:
    def __init__(self, pen: Pen, sitting: Sitting, vocabulary: Vocabulary) -> None:
        self._pen, self._vocabulary = pen, vocabulary
        self._scene, self._offers = sitting.scene, sitting.view.moves

    def word_for(self, verb: str) -> str:
        """The first word of its label, or all of it where that would not tell which it is."""
        label = self._label(verb)
        first = label.partition(" ")[0]
        others = [self._label(each) for each in self._vocabulary.offered_verbs if each != verb]
        shared = any(other.partition(" ")[0] == first for other in others)
        action = action_for(self._scene, verb)
        if action and action.confirm and action.label:
            return plain(self._pen.text(action.label)).lower()
        return label if shared or len(first.strip("¡")) <= 2 else first

    def reworded(self, reason: Text, move: Move) -> Text:
        """The engine's own refusals speak in notation."""
        if reason.key == "refusal.not_now":
            verb = self.word_for(move.verb)
            return Text("terminal.refusal.not_now", verb=verb, verbs=self._on_offer())
        if reason.key == "refusal.not_offered":
            offer = next(o for o in self._offers.alternatives() if o.verb.name == move.verb)
            example = plain(move_label(self._pen, self._scene, offer.at(0)))
            return Text(reason.key, example=example)
        return reason

    def unknown(self, typed: list[str]) -> Text:
        offered = self._vocabulary.offered_verbs
        known = {
            name[0]: self.word_for(opening.verb)
            for opening, name in reversed(list(self._vocabulary.names()))
            if opening.verb in offered and not opening.adds
        }
        for name, command in commands_by_name().items():
            own = names_of(command, self._pen.reader)
            known.setdefault(name, name if name in own else own[0])
        if near := nearest(typed[0], known):
            return Text("terminal.refusal.near", word=quoted(typed[0]), nearest=known[near])
        line = quoted(" ".join(typed))
        if not offered:
            return Text("terminal.refusal.unknown_while_waiting", words=line)
        return Text("terminal.refusal.unknown", words=line, verbs=self._on_offer())

    def _on_offer(self) -> str:
        return ", ".join(dict.fromkeys(map(self.word_for, self._vocabulary.offered_verbs)))

    def _label(self, verb: str) -> str:
        label = plain(verb_label(self._pen, self._scene, verb))
        return label[:1].lower() + label[1:]
