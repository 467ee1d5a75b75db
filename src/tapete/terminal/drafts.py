"""Moves that are half made. A draft is a `Move` that lacks some cards or words, or its verb."""

from __future__ import annotations

from ..engine.moves import Move
from ..engine.offers import Choice, Offer

BLANK = Move("")


def extended(draft: Move, more: Move) -> Move:
    return Move(more.verb or draft.verb, draft.cards + more.cards, draft.words + more.words)


def remainders(draft: Move, offers: Offer) -> list[Offer]:
    """What is left to pick, of each offer that the draft fits.

    >>> from tapete.engine.moves import Verb
    >>> look = Offer(Verb("look"), then=(Choice(["1", "2", "3"], pick=2),))
    >>> [list(rest) for rest in remainders(Move.parse("look 2"), look)]
    [[look 1, look 3]]
    """
    found = []
    for offer in offers.alternatives():
        missing = offer.pick - len(draft.cards)
        fits = draft.verb in ("", offer.verb.name) and draft.cards <= offer.among and missing >= 0
        choices = _after(offer.then, draft.words) if fits else None
        if choices is not None and not (missing and draft.words):
            found.append(Offer(offer.verb, missing, offer.among - draft.cards, choices))
    return found


def only_ending(draft: Move, offers: Offer) -> Move | None:
    """The one move that the draft can become."""
    rests = remainders(draft, offers)
    return extended(draft, rests[0].at(0)) if sum(map(len, rests)) == 1 else None


def _after(choices: tuple[Choice, ...], words: tuple[str, ...]) -> tuple[Choice, ...] | None:
    if not words or not choices:
        return None if words else choices
    first, word = choices[0], words[0]
    if first.pick == 1:
        return _after(choices[1:], words[1:]) if first.accepts((word,)) else None
    if word not in first.among:
        return None
    rest = Choice([each for each in first.among if each != word], first.pick - 1, first.ordered)
    return _after((rest, *choices[1:]), words[1:])
