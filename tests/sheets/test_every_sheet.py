"""What every game's score sheet must do, checked against matches that the engine plays."""

import random
from functools import cache
from statistics import median
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tapete
from tapete.engine.errors import Refusal
from tapete.engine.wording import LANGUAGES
from tapete.forms import NOBODY, Kind
from tapete.server.sheets.state import sheet_state
from tapete.sheets.model import LARGEST
from tests.sheets import aid_facts
from tests.sheets.facts import FACTS, REWORDED, NotAtARealTable
from tests.sheets.pencil import Pencil
from tests.tables import random_step

pytestmark = pytest.mark.long

GAMES = {game: each for game, each in tapete.games().items() if each.players[-1] > 1}
WRITERS = FACTS | aid_facts.FACTS
UNLIKE = aid_facts.UNLIKE
MOST_STEPS = 20_000
MOST_ROUNDS = 20  # Every change adds up the whole sheet again, so long matches are slow.

every_game = pytest.mark.parametrize("game", GAMES)


class Played(NamedTuple):
    facts: dict
    items: tuple
    totals: tuple
    next_dealer: int | None  # Unknown if the next round ended with no move.
    winners: list | None  # Once the match is over.


def works(game, players, options):
    try:
        GAMES[game].check_table(players, GAMES[game].read_options(options))
    except Refusal:
        return False
    return True


@cache
def tables(game, crossed=False):
    """Each number of players, each value of each option, and all the switches flipped at once."""
    listing = GAMES[game]
    options = listing.options.values()
    variants = [{o.name: value} for o in options for value in o.choices if value != o.default]
    variants.append({o.name: not o.default for o in options if isinstance(o.default, bool)})
    found = [(players, {}) for players in listing.players]
    for at, variant in enumerate(filter(None, variants)):
        counts = [players for players in listing.players if works(game, players, variant)]
        found += [(n, variant) for n in (counts if crossed else (counts * 99)[at : at + 1])]
    return found


def simulate(game, players, options, seed, most_rounds):
    """The rounds of a match between easy bots who now and then move at random."""
    match = tapete.new(game, players, seed=seed, options=options, dealer=0)
    table, bot, luck = match._game, tapete.bot("easy", seed=seed), random.Random(seed)
    write, rounds = WRITERS[game], []
    for _ in range(MOST_STEPS):
        for row in table.sheet[len(rounds) :]:
            try:
                facts = write(row.entry, table.options, table)
            except NotAtARealTable:
                return rounds
            latest = row is table.sheet[-1]
            dealer = table.next_dealer() if match.over else table.dealer
            winners = match.winners if match.over and latest else None
            rounds.append(Played(facts, row.items, row.totals, dealer if latest else None, winners))
        if match.over or len(rounds) >= most_rounds:
            break
        seat = luck.choice(match.waiting) if match.waiting and luck.random() > 0.03 else None
        move = None if seat is None else bot.choose(match.view(seat))
        if move is None:
            random_step(match, luck)
        else:
            match.play(seat, move)
    return rounds


@cache
def ordinary(game):
    """The number of players nearest to four, and the facts of some rounds that they played."""
    players = min(GAMES[game].players, key=lambda count: abs(count - 4))
    facts, seed = [], 0
    while len(facts) < 5 and seed < 20:
        facts += [each.facts for each in simulate(game, players, {}, seed, most_rounds=5)]
        seed += 1
    return players, facts[:5]


def shown(pencil):
    """The page's state in each language. Making it renders every text."""
    states = [sheet_state("CODE", 0, pencil.journal, language, 0) for language in LANGUAGES]
    return [{name: bytes(part) for name, part in state.items()} for state in states]


def said(items):
    """A reworded item has no count."""
    return [
        (item.seat, item.points, label, None if label in REWORDED.values() else item.n)
        for item in items
        for label in [REWORDED.get(item.label, item.label)]
    ]


def check_round(game, pencil, played):
    shown(pencil.write(played.facts))
    fold = pencil.do("save", row=pencil.sheet.draft.id).fold
    line = fold.lines[-1]
    assert (line.ignored, line.reading.flaws) == (None, [])
    pairs = {"dealer": (fold.scorer().dealer, played.next_dealer)}
    if played.next_dealer is None:
        pairs.clear()
    if fold.kind.one_deal:
        pairs["winners"] = (line.winners, played.winners)
    else:
        pairs["items"] = (said(line.reading.items), said(played.items))
        pairs["totals"] = (tuple(pencil.totals), played.totals)
        pairs["winners"] = (fold.winners if fold.over else None, played.winners)
    for name, (ours, engines) in pairs.items():
        assert ours == engines or name in UNLIKE.get(game, ()), name


def test_all_twenty_games_that_are_not_solitaires_have_a_sheet():
    assert len(GAMES) == 20
    assert {game for game, each in tapete.games().items() if each.scorer} == GAMES.keys()


@every_game
def test_the_facts_of_a_match_give_what_the_engine_gave(game, amount):
    """Tables play on until one has finished its match. Most of the rest play only the start."""
    finished, full = 0, amount(False, True)
    for seed, (players, options) in enumerate(tables(game, crossed=full)):
        whole = not finished or (full and seed % 8 == 0)
        pencil = Pencil(game, players, **options)
        for played in simulate(
            game, players, options, seed, MOST_ROUNDS if whole else amount(2, 3)
        ):
            check_round(game, pencil, played)
            finished += played.winners is not None
        shown(pencil)
    assert finished


def any_fact(question, seated):
    values = [choice.value for choice in question.choices]
    match question.kind:
        case Kind.NUMBER:
            extremes = [0, LARGEST, -LARGEST if question.negative else 1]
            return st.sampled_from(values + extremes) | st.integers(-3 * question.negative, 120)
        case Kind.TALLY:
            return st.lists(st.sampled_from(values), max_size=12)
        case Kind.PLAYER:
            return st.sampled_from([*seated, *([NOBODY] if question.nobody else [])])
        case Kind.PLAYERS:
            return st.lists(st.sampled_from(seated), unique=True)
        case Kind.ORDER:
            return st.permutations(seated)
    return st.booleans()


@every_game
def test_any_answers_and_any_company_can_be_scored_and_shown(game, amount):
    @settings(max_examples=amount(4, 30))
    @given(st.sampled_from(tables(game, crossed=True)), st.data())
    def fill(table, data):
        pencil = Pencil(game, table[0], **table[1])
        for number in range(3):
            if pencil.fold.over:
                break
            for _ in range(2):  # The first answers may bring further questions.
                reading = pencil.fold.draft
                facts = {
                    reading.key((question.name, seat)): data.draw(
                        any_fact(question, reading.seated)
                    )
                    for question in reading.questions
                    for seat in ([None] if question.each is None else question.each)
                }
                pencil.write(facts | pencil.sheet.draft.facts)
            shown(pencil)
            if not pencil.fold.draft.blank:
                pencil.do("save", row=pencil.sheet.draft.id)
            fold, points = pencil.fold, data.draw(st.sampled_from([0, 7, -500, 500]))
            someone = data.draw(st.sampled_from(fold.seated))
            rest = [each for each in fold.seated if each != someone]
            deed = data.draw(st.sampled_from(["play on", "adjust", "join", "leave"]))
            if deed == "adjust":
                pencil.do("adjust", player=someone, points=points)
            elif deed == "join" and fold.may_seat([*fold.seated, 99]):
                pencil.do("join", name=f"Guest {number}", after=someone, points=points)
            elif deed == "leave" and fold.may_seat(rest):
                pencil.do("leave", player=someone)
        shown(pencil)

    fill()


def taps_for(question, fact):
    if question.kind is Kind.NUMBER:
        if fact in [choice.value for choice in question.choices]:
            return 1
        return bool(question.choices) + len(str(fact)) + 1  # «Otro número», digits, «Siguiente».
    if question.kind is Kind.TALLY:
        return len(fact) + 1
    return len(fact) if isinstance(fact, list) else 1


def taps_to_save(pencil, facts):
    """Answer in order whatever is blank, or is filled in wrongly, and then save."""
    taps, written = 1, set()
    while True:
        reading = pencil.fold.draft
        present = reading.facts()
        wanting = [
            (question, key)
            for question in reading.questions
            for seat in ([None] if question.each is None else question.each)
            for key in [reading.key((question.name, seat))]
            if key in facts.keys() - written
            and (
                (question.name, seat) in reading.blank or present.get(key, facts[key]) != facts[key]
            )
        ]
        if not wanting:
            assert not reading.blank
            return taps
        question, key = wanting[0]
        opens_its_cell = key in present and question.kind is Kind.NUMBER
        taps += opens_its_cell + taps_for(question, facts[key])
        written.add(key)
        pencil.write({key: facts[key]})
        if question.kind is Kind.TALLY and facts[key] and len(reading.blank) == 1:
            taps -= 1  # The last hand needs no «Siguiente».


@every_game
def test_an_ordinary_round_takes_under_twenty_taps(game):
    players, rounds = ordinary(game)
    pencil, taps = Pencil(game, players), []
    for facts in rounds:
        if pencil.fold.over:
            pencil.do("again")
        taps.append(taps_to_save(pencil, facts))
        pencil.do("save", row=pencil.sheet.draft.id)
    assert 1 < median(taps) < 20


def test_tapping_every_card_of_a_crazy_eights_round_usually_takes_under_twenty_taps(monkeypatch):
    monkeypatch.setattr("tests.sheets.facts.MOST_CARDS_TAPPED", 52)
    rounds = [each for seed in range(12) for each in simulate("crazy_eights", 4, {}, seed, 5)]
    taps = [taps_to_save(Pencil("crazy_eights"), each.facts) for each in rounds]
    assert taps == [sum(map(len, each.facts.values())) + 4 for each in rounds]
    assert median(taps) < 20


def written(game, players, rounds):
    pencil = Pencil(game, players)
    for facts in rounds:
        if pencil.fold.over or pencil.write(facts).fold.draft.blank:
            break
        pencil.do("save", row=pencil.sheet.draft.id)
    return pencil


def standing(pencil):
    fold = pencil.fold
    counted = [(line.totals, line.reading.flaws) for line in fold.lines if not line.ignored]
    return counted, fold.totals, fold.losses, fold.winners, fold.scorer().dealer


@every_game
def test_correcting_an_early_round_is_like_having_written_it_so(game):
    players, rounds = ordinary(game)
    pencil = written(game, players, rounds)
    rows, before = pencil.sheet.rows, standing(pencil)
    rounds = [row.facts for row in rows]  # As saved, with the answers that were worked out.
    assert len(rows) > 1
    for at, row in enumerate(rows[:-1]):
        earlier, later = rounds[:at], rounds[at + 1 :]
        pencil.do("remove", row=row.id)
        assert standing(pencil) == standing(written(game, players, earlier + later))
        assert standing(pencil.undo()) == before
        if row.facts != rounds[-1]:
            pencil.write(dict.fromkeys(row.facts) | rounds[-1], row=row.id)
            assert standing(pencil) == standing(
                written(game, players, [*earlier, rounds[-1], *later])
            )
            assert standing(pencil.undo()) == before
