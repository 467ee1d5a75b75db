"""The suite that every game inherits, at every seat count and with every option."""

import gc
import json
import pickle
import random
from enum import Enum
from types import FunctionType, ModuleType

import msgspec
import pytest

import tapete
from tapete.bots.levels import LEVELS
from tapete.engine.cards import Card, Cards, Suit
from tapete.engine.chance import KeyedChance
from tapete.engine.errors import Refusal
from tapete.engine.events import Announced
from tapete.engine.hosting import Hosted
from tapete.engine.match import Match
from tapete.engine.table import Table
from tapete.engine.text import Text
from tapete.engine.wording import LANGUAGES, Reader
from tapete.engine.zones import Zone
from tapete.layout import Chip, Pile, Spot
from tests.tables import random_step, truth, walk

pytestmark = pytest.mark.long

GAMES = tapete.games()
EFFORT = 0.0002  # Enough to run every line of a search.
CLOSELY_WATCHED_STEPS = 1500  # Random play makes some matches very long.


def works(game, players, options):
    try:
        tapete.new(game, players, options=options)
    except Refusal:
        return False
    return True


def every_table():
    for game, listing in GAMES.items():
        for players in listing.players:
            yield game, players, {}
        counts = [listing.usual_players, *listing.players]
        changes = {}
        for option in listing.options.values():
            others = [choice for choice in option.choices if choice != option.default]
            changes[option.name] = others[0]
            for choice in others[:1] if option.limits else others:
                options = {option.name: choice}
                yield game, next(n for n in counts if works(game, n, options)), options
        if len(changes) > 1 and works(game, listing.players[-1], changes):
            yield game, listing.players[-1], changes


def name(table):
    game, players, options = table
    return "-".join([game, str(players), *(f"{key}={value}" for key, value in options.items())])


TABLES = list(every_table())


def pytest_generate_tests(metafunc):
    """The sample gives each test one table of each game, and a different one for each test."""
    if "table" in metafunc.fixturenames:
        luck = random.Random(metafunc.function.__name__)
        sample = [luck.choice([each for each in TABLES if each[0] == game]) for game in GAMES]
        full = metafunc.config.getoption("--full")
        metafunc.parametrize("table", TABLES if full else sample, ids=name)


@pytest.fixture
def new(table):
    game, players, options = table
    return lambda seed: tapete.new(game, players, seed=seed, options=options)


@pytest.fixture
def amount(amount, table):
    """The long runs are made at each game's usual table."""
    game, players, options = table
    usual = players == GAMES[game].usual_players and not options
    return amount if usual else lambda sample, _: sample


def moments(match, seed, count):
    """Copies of the match at `count` steps spread over its play, the first and last included."""
    luck, kept = random.Random(seed), []
    for step, _ in enumerate(walk(match, seed, steps=500)):
        if step < count:
            kept.append(match.copy())
        elif luck.random() < count / step:
            kept[luck.randrange(1, count)] = match.copy()
    return [*kept, match]


def viewers(match):
    return [*range(match.players), None]


def some_moves(moves, luck, count=6):
    return [moves[index] for index in luck.sample(range(len(moves)), min(count, len(moves)))]


def attempts(match, luck):
    """Moves that may well be illegal: every verb of the game, with all sorts of arguments."""
    rules = __import__(type(match._game).__module__, fromlist=["*"])
    verbs = [each.name for each in vars(rules).values() if type(each).__name__ == "Verb"]
    cards = [str(card) for card in match._game.deck]
    words = ["1", "2", "7", "0", "99", "-1", "1.1", "0.2", "9.9", "f", "h", "²", "x"]
    for verb in [*verbs, "dance"]:
        yield verb
        for _ in range(3):
            some = luck.sample(cards, luck.choice([0, 1, 1, 2, 3]))
            yield " ".join([verb, *some, *luck.choices(words, k=luck.choice([0, 0, 1, 2]))])


def answer(match, seat, notation):
    """What a seat is told about a move, without making it."""
    try:
        Hosted(match).check(seat, tapete.Move.parse(notation))
    except tapete.IllegalMove as error:
        return [error.explain(language) for language in LANGUAGES]
    return None


def parts_of(thing, kind):
    """Every `kind` of thing within a scene."""
    if isinstance(thing, kind):
        yield thing
    if isinstance(thing, msgspec.Struct):
        yield from parts_of(msgspec.structs.astuple(thing), kind)
    elif isinstance(thing, list | tuple | dict):
        for item in thing.values() if isinstance(thing, dict) else thing:
            yield from parts_of(item, kind)


def test_cards_are_conserved_someone_can_move_and_the_match_ends(new, amount):
    for seed in range(amount(1, 3)):
        match, luck = new(seed), random.Random(seed)
        deck = sorted(map(str, match._game.deck))
        for step in range(200_000):
            if match.over:
                break
            if step > CLOSELY_WATCHED_STEPS and step % 50:
                random_step(match, luck)
                continue
            game = match._game
            assert sorted(card for cards in truth(match).values() for card in cards) == deck
            assert all(Cards.collect(z.order) == z.cards for z in game.zones if z.ordered)
            assert match.waiting or any(not timer.clock for timer in game.timers)
            assert list(match.waiting) == sorted(match.waiting)
            assert all(match.moves(seat) for seat in match.waiting)
            random_step(match, luck)
        assert match.over
        assert match.rounds >= 1
        assert not match.waiting
        assert not any(match.moves(seat) for seat in range(match.players))
        assert set(match.winners) <= set(range(match.players))


def test_offered_moves_apply_and_round_trip_through_notation(new, amount):
    for seed in range(amount(1, 2)):
        luck = random.Random(seed)
        for match in moments(new(seed), seed, 12):
            for seat in range(match.players):
                moves = match.moves(seat)
                if len(moves) < 400:
                    assert len(set(map(str, moves))) == len(moves)
                for move in some_moves(moves, luck):
                    assert tapete.Move.parse(str(move)) == move
                    assert move in moves
                    match.copy().play(seat, str(move))


def test_a_refused_move_has_a_reason_and_changes_nothing(new, amount):
    for seed in range(amount(1, 2)):
        luck = random.Random(seed)
        for match in moments(new(seed), seed, 8):
            before = match.dumps()
            for seat in {*match.waiting[:1], luck.randrange(match.players)}:
                for attempt in attempts(match, luck):
                    if attempt not in match.moves(seat):
                        with pytest.raises(tapete.IllegalMove) as refused:
                            match.play(seat, attempt)
                        assert refused.value.explain("es") != refused.value.explain("en")
            assert match.dumps() == before


def test_saving_loading_and_copying_at_any_step_change_nothing(new, amount):
    for seed in range(amount(1, 2)):
        match, twin = new(seed), new(seed)
        luck, same_luck = random.Random(seed), random.Random(seed)
        for step in range(amount(50, 150)):
            if match.over:
                break
            twin = twin.copy() if step % 3 == 0 else tapete.loads(twin.dumps())
            random_step(match, luck)
            random_step(twin, same_luck)
            assert twin.dumps() == match.dumps()


def test_all_the_state_of_a_game_is_in_its_zones_and_variables(new):
    def attributes(game):
        names = getattr(game, "__mypyc_attrs__", None) or vars(game)
        skipped = {*game.variable_names(), "log", "chance", "__dict__"}
        values = {name: getattr(game, name) for name in names if name not in skipped}
        return {n: v.copy() if isinstance(v, list | dict | set) else v for n, v in values.items()}

    match = new(0)
    before = attributes(match._game)
    for _ in walk(match, 0, steps=300):
        assert attributes(match._game) == before


def test_memory_never_rules_out_the_truth(new, amount):
    for seed in range(amount(2, 4)):
        for match in moments(new(seed), seed, 10):
            for seat in viewers(match):
                memory = match.view(seat).memory
                for zone in match._game.zones:
                    assert memory.certain(zone.name) <= zone.cards <= memory.possible(zone.name)
                    for at, card in enumerate(zone.order):
                        assert card in memory.possible(zone.name, at)


def test_a_sampled_world_is_the_same_to_its_seat_and_can_be_played_out(new, amount):
    """Whatever the hidden cards are, a seat is shown, offered and told the same."""
    listing, luck = GAMES[new(0).game], random.Random(0)
    bots = [tapete.bot(level, seed=3, effort=EFFORT) for level in LEVELS]
    for seed in range(amount(2, 20)):
        for match in luck.sample(moments(new(seed), seed, 6), 2):
            for seat in {None, *match.waiting[:1], luck.randrange(match.players)}:
                view = match.view(seat)
                world = view.sample(seed)
                imagined = world.view(seat)
                assert imagined.to_dict() == view.to_dict()
                assert imagined.history == view.history
                assert imagined.memory == view.memory
                assert listing.scene(imagined) == listing.scene(view)
                assert world.dumps() == view.sample(seed).dumps()
                if seat is not None:
                    for attempt in attempts(match, luck):
                        assert answer(world, seat, attempt) == answer(match, seat, attempt)
                    for bot in bots:
                        assert bot.choose(imagined) == bot.choose(view)
                # Random play can take thousands of moves, so only the first worlds get that long.
                for _ in range(200_000 if seed == 0 else 250):
                    if world.over or world.rounds > match.rounds:
                        break
                    assert all(world.moves(each) for each in world.waiting)
                    random_step(world, luck)
                assert seed or world.over or world.rounds > match.rounds
                assert world.view(seat).sample(1).view(seat).to_dict() == world.view(seat).to_dict()


def test_a_view_is_plain_data_with_no_path_to_the_match(new):
    for match in moments(new(0), 0, 3):
        for seat in viewers(match):
            view = match.view(seat)
            assert json.loads(json.dumps(view.to_dict())) == view.to_dict()
            twin = pickle.loads(pickle.dumps(view))
            assert twin.to_dict() == view.to_dict()
            assert twin.history == view.history
            reached, queue = set(), [view]
            while queue:
                thing = queue.pop()
                assert not isinstance(thing, Match | Table | Zone | KeyedChance)
                shared = type | ModuleType | FunctionType | Enum | Card | Suit
                if id(thing) not in reached and not isinstance(thing, shared):
                    reached.add(id(thing))
                    queue.extend(gc.get_referents(thing))


def test_the_table_reads_in_both_languages_and_has_a_gesture_for_every_offer(new, amount):
    listing = GAMES[new(0).game]
    for seed in range(amount(1, 2)):
        match, luck = new(seed), random.Random(seed)
        for _ in walk(match, seed, steps=amount(25, 80)):
            if match.over:
                break
            watching = [luck.choice(viewers(match)), *match.waiting[:1]]
            twin = Hosted(match.copy())
            step = twin.record(lambda twin=twin, luck=luck: random_step(twin.match, luck), watching)
            for seat, frames in step.frames.items():
                for frame in frames:
                    check_scene(listing, frame.view, frame.events, seat)


def check_scene(listing, view, events, seat):
    scene = listing.scene(view)
    texts = [*parts_of(scene, Text), *(e.text for e in events if isinstance(e, Announced))]
    texts += [Text(item.label, n=item.n) for row in view.sheet[-1:] for item in row.items]
    for language in LANGUAGES:
        for text in texts:
            assert "{" not in Reader(language, "ABCDEFGHIJ", seat).plain(text)
    piles = list(parts_of(scene, Pile))
    for pile in piles:
        for spot in parts_of(pile, Spot):
            assert spot.card is None or spot.card is view.zones[spot.zone or pile.zone][spot.at]
    words = {thing.word for kind in (Pile, Spot, Chip) for thing in parts_of(scene, kind)}
    words |= {word for action in scene.actions for word in action.words}
    verbs = {action.verb for action in scene.actions} | {v for pile in piles for v in pile.tap}
    for offer in view.moves.to_list():
        assert offer["verb"] in verbs
        for part in offer["parts"]:
            assert set(part.get("among", ())) <= words, offer


def may_hold_back(match, seat):
    return seat not in match.waiting or match.moves(seat).races


@pytest.mark.parametrize("level", LEVELS)
def test_bots_make_legal_moves_and_end_a_match(new, level, amount):
    match = new(1)
    if amount(True, False):
        for _ in walk(match, 1, steps=80):
            for seat in range(match.players):
                move = tapete.bot(level, seed=seat, effort=EFFORT).choose(match.view(seat))
                assert move in match.moves(seat) or (move is None and may_hold_back(match, seat))
        return
    tapete.run(
        match, [tapete.bot(level, seed=seat, effort=EFFORT) for seat in range(match.players)]
    )
    assert match.over


@pytest.mark.parametrize("game", GAMES)
def test_the_listing_is_complete_in_both_languages(game):
    listing = GAMES[game]
    assert listing.usual_players in listing.players
    assert set(listing.policies) == set(LEVELS) - {"random", "hard"}
    for language in LANGUAGES:
        reader = Reader(language)
        for key in ("title", "tagline", "round", "round_heading"):
            assert reader.plain(listing.text(key, n=1))
        for option in listing.options.values():
            assert option.default in option.choices
            assert reader.plain(listing.option_label(option.name))
            for choice in option.choices:
                assert reader.plain(listing.option_value(option.name, choice))
    spanish, english = (listing.rules_page(language) for language in ("es", "en"))
    assert spanish.count("\n## ") == english.count("\n## ") >= 4
