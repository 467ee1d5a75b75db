"""What every game owes a beginner: hints, three lines of introduction, terms and a log."""

import random
import re

import pytest

import tapete
from tapete.engine.events import Announced, Moved, Played, Shown
from tapete.engine.hosting import Hosted
from tapete.engine.moves import OthersSee
from tapete.engine.text import Text
from tapete.engine.view import by_sight
from tapete.engine.wording import LANGUAGES, Reader
from tests.games.test_every_game import (
    GAMES,
    TABLES,
    check_scene,
    may_hold_back,
    moments,
    name,
    viewers,
)
from tests.tables import random_step, walk

pytestmark = pytest.mark.long

NAMES = ["Ana", "Leo", "Inés", "Hugo", "Eva", "Iván", "Sara", "Raúl", "Luz", "Noa"]
LONGEST_REASON = 90  # Two lines on a small phone.
LONGEST_INTRO_LINE = 140


def pytest_generate_tests(metafunc):
    """Each game's usual table, and in a full run one other too, different for each test."""
    if "table" in metafunc.fixturenames:
        luck = random.Random(metafunc.function.__name__)
        tables = [(game, listing.usual_players, {}) for game, listing in GAMES.items()]
        for usual in tables.copy() if metafunc.config.getoption("--full") else ():
            others = [each for each in TABLES if each[0] == usual[0] and each != usual]
            tables += [luck.choice(others)]
        metafunc.parametrize("table", tables, ids=name)


@pytest.fixture
def listing(table):
    return GAMES[table[0]]


@pytest.fixture
def new(table):
    game, players, options = table
    return lambda seed: tapete.new(game, players, seed=seed, options=options)


def readings(text, seat):
    lines = [Reader(language, NAMES, seat).plain(text) for language in LANGUAGES]
    assert not any(set("{}*") & set(line) for line in lines), lines
    return lines


def movers(match):
    return [seat for seat in range(match.players) if match.moves(seat)]


def log_of(listing, events):
    return [listing.told(event) for event in events if isinstance(event, Played | Announced)]


def witnessed(match, mover, move, seat):
    frames = Hosted(match).record(lambda: match.play(mover, move), [seat]).frames[seat]
    events = [event for frame in frames for event in frame.events]
    shown = [event for event in events if isinstance(event, Moved | Shown)]
    return {"events": events, "sights": (shown, [frame.view.to_dict() for frame in frames])}


def test_a_hint_is_legal_short_and_the_same_each_time(listing, new, amount):
    for seed in range(amount(1, 2)):
        for match in moments(new(seed), seed, amount(8, 20)):
            for seat in movers(match)[:3]:
                move, reason = hint = listing.suggest(match.view(seat))
                assert move in match.moves(seat) or (move is None and may_hold_back(match, seat))
                assert listing.suggest(match.copy().view(seat)) == hint
                spanish, english = readings(reason, seat)
                assert spanish != english
                assert max(len(spanish), len(english)) <= LONGEST_REASON, (spanish, english)


def test_a_hint_does_not_change_with_the_cards_that_its_seat_cannot_know(listing, new, amount):
    for seed in range(amount(1, 2)):
        for match in moments(new(seed), seed, 5):
            for seat in movers(match)[:2]:
                view = match.view(seat)
                assert listing.suggest(view.sample(seed).view(seat)) == listing.suggest(view)


def test_a_log_does_not_change_with_the_cards_that_its_seat_cannot_know(listing, new, amount):
    """Two worlds take the same move. Unless it shows the seat different cards, both read alike."""
    compared = 0
    for seed in range(amount(1, 2)):
        luck = random.Random(seed)
        for match in moments(new(seed), seed, 8):
            for mover in movers(match)[:1]:
                move = luck.choice(match.moves(mover))
                for seat in {mover, None, luck.randrange(match.players)}:
                    worlds = match.copy(), match.view(seat).sample(seed)
                    if move in worlds[1].moves(mover):
                        one, other = (witnessed(world, mover, move, seat) for world in worlds)
                        if one["sights"] == other["sights"]:
                            compared += 1
                            assert log_of(listing, one["events"]) == log_of(
                                listing, other["events"]
                            )
    assert compared


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].tests_memory])
def test_where_memory_is_the_game_a_hint_forgets_what_is_out_of_sight(game):
    listing, forgotten = GAMES[game], 0
    for match in moments(tapete.new(game, seed=1), 1, 25):
        for seat in movers(match):
            view = match.view(seat)
            forgetful = by_sight(view)
            forgotten += forgetful.memory != view.memory
            swapped = forgetful.sample(0).view(seat)
            assert listing.suggest(swapped) == listing.suggest(view)
    assert forgotten


def test_a_view_by_sight_places_the_visible_cards_and_no_others(new):
    for match in moments(new(0), 0, 4):
        view = match.view(0)
        forgetful = by_sight(view)
        assert forgetful.history == ()
        assert forgetful.to_dict() == view.to_dict()
        hidden = match._game.deck
        for zone in view.zones:
            hidden -= view.visible(zone)
        for zone in match._game.zones:
            for at, card in enumerate(view.zones[zone.name] if zone.ordered else ()):
                possible = forgetful.memory.possible(zone.name, at)
                assert set(possible) == ({card} if card else set(hidden))


def test_following_every_hint_ends_a_round(listing, new, amount):
    for seed in range(amount(1, 2)):
        match = new(seed)
        for step in range(amount(30, 5000)):
            if match.rounds:
                break
            # Those out of turn go first, since in a race the player in turn would never let them.
            seats = sorted(movers(match), key=lambda seat: (seat in match.waiting, seat - step))
            hints = ((seat, listing.suggest(match.view(seat)).move) for seat in seats)
            made = next(((seat, move) for seat, move in hints if move is not None), None)
            if made is None:
                match.wait()
            else:
                match.play(*made)
        assert match.rounds or amount(True, False)


def test_every_move_that_others_see_gives_them_a_line_of_the_log(listing, new, amount):
    for seed in range(amount(1, 2)):
        match, luck = new(seed), random.Random(seed)
        for _ in walk(match, seed, steps=amount(25, 150)):
            if match.over:
                break
            twin = Hosted(match.copy())
            watching = [None, luck.randrange(match.players), *match.waiting[:1]]
            step = twin.record(lambda twin=twin, luck=luck: random_step(twin.match, luck), watching)
            moves = [event for event in step.events if isinstance(event, Played)]
            seen = any(move.others_see is not OthersSee.NOTHING for move in moves)
            for seat, frames in step.frames.items():
                events = [event for frame in frames for event in frame.events]
                lines = [readings(line, seat)[0] for line in log_of(listing, events) if line]
                assert lines or not seen, step.events


def test_a_match_that_is_called_off_is_drawn_for_everyone_and_shows_nothing_new(listing, new):
    for match in moments(new(0), 0, 5)[:-1]:
        if match.over:
            continue
        before = [match.view(seat).zones for seat in viewers(match)]
        Hosted(match).call_off()
        assert match.over
        assert set(match.winners) <= set(range(match.players))
        assert not (listing.cooperative and match.winners)
        for seat, zones in zip(viewers(match), before, strict=True):
            view = match.view(seat)
            assert view.called_off
            assert not view.moves
            assert view.zones == zones
            check_scene(listing, view, [], seat)


@pytest.mark.parametrize("game", GAMES)
def test_the_introduction_is_three_short_lines(game):
    for line in ("aim", "turn", "end"):
        for reading in readings(Text(f"{game}.intro.{line}"), None):
            assert len(reading) <= LONGEST_INTRO_LINE, reading
            assert not re.search(r"\b(vosotros|coge\w*)\b", reading)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_rules_page_follows_every_option(game, language):
    listing = GAMES[game]
    assert not set("{}") & set(listing.rules_page(language))
    everything = {}
    for option in listing.options.values():
        others = [choice for choice in option.choices if choice != option.default]
        everything[option.name] = others[-1]
    for option in listing.options.values():
        # Some options count only when another is on.
        pages = [
            [listing.rules_page(language, rest | {option.name: each}) for each in option.choices]
            for rest in ({}, everything)
        ]
        assert not any(set("{}") & set(page) for each in pages for page in each)
        assert any(len(set(each)) > 1 for each in pages), option.name
