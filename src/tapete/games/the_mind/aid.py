"""Keeps the team's lives and stars through one level of The Mind."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.text import Text
from ...forms import Aid, Key, Keys
from ...layout import Counter, Icon, Style
from . import scoring
from .scoring import Entry, Options

MISTAKE, STAR, PASSED = "mistake", "star", "passed"


def level_aid(start: Entry, levels: int, options: Options, taps: Sequence[str]) -> Aid:
    (level, lives, stars), passed = start, False
    for tap in taps:
        if passed or not lives:
            break
        passed = tap == PASSED
        if tap == MISTAKE:
            lives -= 1
        elif tap == STAR and stars:
            stars -= 1
    left = Entry(level, lives, stars)
    if lives and not passed:
        key = "the_mind.sheet.face_down" if options.extreme_mode else "the_mind.sheet.playing"
        return Aid(Text(key), _counters(left, levels), _keys(left))
    return Aid(
        Text("the_mind.news.passed" if lives else "the_mind.result.lost", n=level),
        _counters(scoring.rewarded(left), levels),
        answers={
            ("mistakes", None): start.lives - lives,
            ("stars_used", None): start.stars - stars,
        },
    )


def _counters(left: Entry, levels: int) -> list[Counter]:
    level = Text("the_mind.sheet.of", n=left.level, levels=levels)
    return [
        Counter(Text("the_mind.sheet.level"), level, large=True),
        Counter(Text("the_mind.lives"), Text("pile.number", n=left.lives), Icon.LIFE, large=True),
        Counter(Text("the_mind.stars"), Text("pile.number", n=left.stars), Icon.STAR, large=True),
    ]


def _keys(left: Entry) -> list[Keys]:
    star = Key(STAR, Text("the_mind.sheet.use_star"), enabled=left.stars > 0)
    return [
        Keys([Key(MISTAKE, Text("the_mind.sheet.mistake")), star]),
        Keys([Key(PASSED, Text("the_mind.sheet.pass"), style=Style.PRIMARY)]),
    ]
