"""Reads one round: fits its stored facts to the game's questions, and scores it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..engine.sheet import Item, add_items
from ..engine.text import Text
from ..engine.zones import Seat
from ..forms import NOBODY, Aid, Answer, Answers, Kind, Question, Scorer, Standing
from ..forms.answers import Asked
from .model import DEALER, Round

_NAME_PLAYERS = (Kind.PLAYER, Kind.PLAYERS, Kind.ORDER)


@dataclass
class Reading:
    scorer: Scorer[Any, Any]
    seated: Sequence[int]  # The id of the player in each seat.
    questions: list[Question]
    answers: dict[Asked, Answer]  # With those that follow from the others.
    blank: list[Asked]
    aid: Aid | None
    entry: Any = None
    items: list[Item] = field(default_factory=list)
    flaws: list[Text] = field(default_factory=list)

    def key(self, asked: Asked) -> str:
        name, seat = asked
        return name if seat is None else f"{name}.{self.seated[seat]}"

    def decided(self) -> tuple[list[Seat], list[Seat]]:
        """The winners and the losers of a game that this one deal decides."""
        before = self.scorer
        points = add_items((0,) * before.players, self.items)
        after = type(before)(Standing(before.options, points, 1, (self.entry,), before.dealer))
        return after.winners(), after.losers()

    def facts(self) -> dict[str, Any]:
        """The answers as they are stored."""
        kinds = {question.name: question.kind for question in self.questions}
        return {
            self.key(asked): _renamed(answer, self.seated)
            if kinds[asked[0]] in _NAME_PLAYERS
            else answer
            for asked, answer in self.answers.items()
        }


def read_round(row: Round, scorer: Scorer[Any, Any], seated: Sequence[int], live: bool) -> Reading:
    """Only a `live` round consults its taps. Saving it writes down what they settled."""
    aid = scorer.aid(row.taps) if live else None
    settled, typed = dict(aid.answers) if aid else {}, dict(_by_seat(row, seated))
    questions = scorer.questions(Answers(settled | typed, len(seated)))
    reading = Reading(scorer, seated, questions, {}, [], aid)
    for question in questions:
        if not question.needs or _is_set(reading.answers.get((question.needs, None))):
            _answer(question, typed, settled, reading)
    if not reading.blank:
        reading.entry = scorer.entry(Answers(reading.answers, len(seated)))
        reading.items, reading.flaws = scorer.score(reading.entry), scorer.flaws(reading.entry)
    return reading


def _by_seat(row: Round, seated: Sequence[int]) -> Iterator[tuple[Asked, Any]]:
    seats = {str(player): seat for seat, player in enumerate(seated)}
    for key, fact in row.facts.items():
        name, _, player = key.partition(".")
        if name != DEALER and (not player or player in seats):
            yield (name, seats.get(player)), fact


def _is_set(answer: Answer | None) -> bool:
    return answer is not None and answer is not False and answer != NOBODY


def _answer(
    question: Question, typed: dict[Asked, Any], settled: dict[Asked, Answer], reading: Reading
) -> None:
    found: dict[Asked, Answer | None] = {}
    for seat in (None,) if question.each is None else question.each:
        asked = (question.name, seat)
        answer = _fitting(question, typed.get(asked), reading.seated)
        found[asked] = settled.get(asked, _default(question)) if answer is None else answer
    blank = [asked for asked, answer in found.items() if answer is None]
    if question.total is not None:
        left = question.total - sum(each for each in found.values() if isinstance(each, int))
        if len(blank) == 1 or left == 0:
            found |= dict.fromkeys(blank, max(0, left))
    if question.one_empty and len(blank) == 1 and [] not in found.values():
        found[blank[0]] = list[str]()
    reading.answers |= {asked: answer for asked, answer in found.items() if answer is not None}
    reading.blank += [asked for asked, answer in found.items() if answer is None]


def _default(question: Question) -> Answer | None:
    unset: dict[Kind, Answer] = {Kind.SWITCH: False, Kind.PLAYERS: list[int]()}
    return unset.get(question.kind, question.default)


def _fitting(question: Question, fact: Any, seated: Sequence[int]) -> Any:
    """A fact as an answer. One that does not fit, as when its player has gone, is a blank."""
    values, seats = [choice.value for choice in question.choices], list(seated)
    listed = fact if isinstance(fact, list) else None
    match question.kind:
        case Kind.NUMBER if type(fact) is int and (fact >= 0 or question.negative):
            return fact
        case Kind.NUMBER if isinstance(fact, str) and fact in values:
            return fact
        case Kind.SWITCH if isinstance(fact, bool):
            return fact
        case Kind.TALLY if listed is not None and all(each in values for each in listed):
            return listed
        case Kind.PLAYER if type(fact) is int and fact in seats:
            return seats.index(fact)
        case Kind.PLAYER if fact == NOBODY and question.nobody is not None:
            return NOBODY
        case Kind.PLAYERS | Kind.ORDER if listed is not None:
            named = [seats.index(each) for each in dict.fromkeys(listed) if each in seats]
            rest = [seat for seat in range(len(seats)) if seat not in named]
            if question.kind is Kind.PLAYERS:
                return sorted(named)
            return named + rest if len(rest) <= 1 else None
    return None


def _renamed(answer: Any, seated: Sequence[int]) -> Any:
    if isinstance(answer, list):
        return [seated[seat] for seat in answer]
    return NOBODY if answer == NOBODY else seated[answer]
