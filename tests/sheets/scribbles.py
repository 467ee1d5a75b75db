"""Fills in any game's sheet by choosing at random among what its form offers."""

from random import Random

from tapete.forms import Kind
from tests.sheets.pencil import Pencil


def any_fact(question, seated, chance, left):
    values = [choice.value for choice in question.choices]
    match question.kind:
        case Kind.NUMBER if left is not None:
            return chance.randint(0, max(0, left))
        case Kind.NUMBER:
            return chance.choice(values or range(-3 if question.negative else 0, 25))
        case Kind.TALLY:
            return chance.choices(values, k=chance.randint(0, 3))
        case Kind.PLAYER:
            return chance.choice(seated)
        case Kind.PLAYERS:
            return chance.sample(seated, chance.randint(0, 1))
        case Kind.ORDER:
            return chance.sample(seated, len(seated))
    return chance.random() < 0.3


def answer_one(pencil, chance):
    reading = pencil.fold.draft
    asked = reading.blank[0]
    question = next(each for each in reading.questions if each.name == asked[0])
    given = [fact for (name, _), fact in reading.answers.items() if name == asked[0]]
    left = None if question.total is None else question.total - sum(given)
    pencil.write({reading.key(asked): any_fact(question, reading.seated, chance, left)})


def tap_some(pencil, chance, most=3):
    for _ in range(most):
        aid, draft = pencil.fold.draft.aid, pencil.sheet.draft
        words = (
            [key.word for keys in aid.keys for key in keys.keys if key.takes(key.word)]
            if aid
            else []
        )
        if words:
            pencil.do("tap", row=draft.id, word=chance.choice(words), after=len(draft.taps))


def play(pencil, chance, rounds):
    for _ in range(rounds):
        if pencil.fold.over:
            pencil.do("again")
        tap_some(pencil, chance)
        while pencil.fold.draft.blank:
            answer_one(pencil, chance)
        pencil.now_ms += 60_000
        pencil.do("save", row=pencil.sheet.draft.id)
    return pencil


def an_evening(listing, seed=0):
    """Every kind of row that the game allows, a clock that runs, and a round under way."""
    chance, pencil = Random(seed), Pencil(listing.id, listing.usual_players)
    pencil.do("rename", player=0, name="Toñi Muñoz")
    play(pencil, chance, 2).do("again").do("time", action="start")
    play(pencil, chance, 1).do("adjust", player=1, points=-5, note="Miró las cartas")
    if pencil.fold.may_seat([*pencil.fold.seated, 99]):
        pencil.do("join", name="Sol", after=0, points=7)
        play(pencil, chance, 1).do("leave", player=1)
    play(pencil, chance, 1)
    if pencil.fold.over:
        pencil.do("again")
    tap_some(pencil, chance)
    if pencil.fold.draft.blank:
        answer_one(pencil, chance)
    return pencil
