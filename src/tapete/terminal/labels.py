"""What a scene calls the verbs and the words of moves."""

from __future__ import annotations

from ..engine.cards import Card
from ..engine.moves import Move
from ..engine.text import Text
from ..layout import Action, Scene
from .blocks import Row, joined, plain
from .pen import Pen
from .piles import PLACE
from .table import piles_of, spots_in


def action_for(scene: Scene, verb: str) -> Action | None:
    """Where several buttons share a verb, the one that adds least to it."""
    actions = [action for action in scene.actions if action.verb == verb]
    return min(actions, key=lambda action: len(action.words), default=None)


def common_name(verb: str) -> Text:
    """For the verbs that a touch screen makes with no button. Not every verb has one."""
    return Text(f"terminal.verb.{verb}")


def verb_label(pen: Pen, scene: Scene, verb: str) -> Row:
    action = action_for(scene, verb)
    rivals = sum(each.verb == verb and bool(each.words) for each in scene.actions)
    if action is None or action.label is None or (action.words and rivals > 1):
        return pen.text(common_name(verb)) if pen.reader.knows(common_name(verb)) else [("", verb)]
    return _button_label(pen, action)


def _button_label(pen: Pen, action: Action) -> Row:
    label = joined([pen.text(action.label), pen.text(action.note)])
    dots = plain(pen.words("…"))
    while label and label[-1][1].strip() in ("", dots):  # Where the selection would go.
        label.pop()
    return [*label[:-1], (label[-1][0], label[-1][1].rstrip(" :"))]


def word_label(pen: Pen, scene: Scene, word: str) -> Row:
    for action in scene.actions:
        for chip in action.chips:
            if chip.word == word:
                return joined([pen.text(chip.label), pen.text(chip.note)])
        if list(action.words) == [word] and not PLACE.fullmatch(word):
            return pen.text(action.label)
    for pile, owner in piles_of(scene):
        for spot in spots_in(pile):
            if spot.word == word and not (spot.caption and PLACE.fullmatch(word)):
                place = pen.text(pile.name) if owner is None else pen.name(owner)
                if spot.caption:
                    return joined([place, pen.text(spot.caption)])
                if not PLACE.fullmatch(word):
                    return joined([place, _caption_like(pen, scene, word)])
                if spot.card and owner is None:
                    return pen.card(spot.card)
    return [("", word)]


def _caption_like(pen: Pen, scene: Scene, word: str) -> Row:
    """A crowded pile goes without the captions that others have for the same kind of place."""
    kind = word.partition(".")[0]
    spots = (spot for pile, _ in piles_of(scene) for spot in pile.spots if spot.caption)
    alike = (pen.text(spot.caption) for spot in spots if spot.word.partition(".")[0] == kind)
    return next(alike, [("", kind)])


def parts_label(pen: Pen, scene: Scene, move: Move) -> Row:
    """A move's cards and words."""
    cards = joined(map(pen.card, move.cards))
    words = joined([word_label(pen, scene, word) for word in move.words], ", ")
    return joined([cards, words], plain(pen.words(" → ")))


def move_of(action: Action) -> Move:
    """What a button makes with nothing selected."""
    return Move.parse(" ".join([action.verb, *action.words]))


def own_button(scene: Scene, move: Move) -> Action | None:
    """The one that names these very cards."""
    return next((each for each in scene.actions if move.cards and move_of(each) == move), None)


def move_label(pen: Pen, scene: Scene, move: Move) -> Row:
    if button := own_button(scene, move):
        return _button_label(pen, button)
    verb = verb_label(pen, scene, move.verb) if move.verb else []
    parts, dots = parts_label(pen, scene, move), plain(pen.words("…"))
    for at, (_, text) in enumerate(verb):
        if text == dots and parts:  # Where the selection goes.
            return [*verb[:at], *parts, *verb[at + 1 :]]
    return joined([verb, parts])


def in_a_sentence(label: Row) -> Row:
    """A move's label as the end of one."""
    (style, first), rest = label[0], label[1:]
    stop = [] if plain(label).endswith("!") else [("", ".")]
    return [(style, first[:1].lower() + first[1:]), *rest, *stop]


def number_shown_on(pen: Pen, scene: Scene, word: str) -> str | None:
    """The number that stands on the table for a word, if one does."""
    if PLACE.fullmatch(word):
        return word
    spots = (spot for pile, _ in piles_of(scene) for spot in pile.spots if spot.word == word)
    captions = (pen.reader.plain(spot.caption) for spot in spots if spot.caption)
    return next(filter(str.isdecimal, captions), None)


def verb_tried_with(scene: Scene, card: Card) -> str:
    """The verb whose refusal explains why nothing can be done with this card."""
    piles = [pile for pile, _ in piles_of(scene) if pile.tries]
    holding = [pile for pile in piles if any(spot.card is card for spot in spots_in(pile))]
    return next((pile.tries for pile in holding + piles), "")
