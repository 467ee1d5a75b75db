"""The live aids, against matches that the engine plays and the awkward moments of a real table."""

import json
import random

import pytest

import tapete
from tapete.engine.errors import Refusal
from tapete.engine.wording import LANGUAGES, Reader
from tapete.games.cribbage import scoring as cribbage_scoring
from tapete.games.cribbage.counting import pegging, total
from tapete.games.regicide.aid import Siege
from tapete.server.sheets.state import sheet_state
from tests.hosts import NAMES
from tests.sheets.pencil import Pencil, of_each
from tests.tables import random_step

MINUTE_MS = 60_000


class Tapper(Pencil):
    @property
    def aid(self):
        return self.fold.draft.aid

    @property
    def words(self):
        return [key.word for row in self.aid.keys for key in row.keys if key.enabled]

    @property
    def status(self):
        return Reader("es", NAMES).plain(self.aid.status)

    def tap(self, *words):
        for word in words:
            self.do("tap", row=self.sheet.draft.id, word=word, after=len(self.sheet.draft.taps))
        return self

    def save(self):
        assert self.fold.draft.flaws == []
        return self.do("save", row=self.sheet.draft.id)

    def shown(self, part, language="es"):
        return json.loads(bytes(sheet_state("CODE", 0, self.journal, language, self.now_ms)[part]))


def ends_alike(tapper, match):
    fold = tapper.fold
    assert (fold.over, fold.winners) == (match.over, match.winners if match.over else [])
    assert tuple(tapper.totals) == match._game.totals


def next_move(match, bot, luck, wildness):
    seat = match.waiting[0]
    if luck.random() < wildness:
        return seat, luck.choice(luck.choice(match.moves(seat).alternatives()))
    return seat, bot.choose(match.view(seat))


# Hold'em.


def name_the_best_hands(tapper, places):
    while seats := [int(word[-1]) for word in tapper.words if word.startswith("best")]:
        best = [seat for seat in seats if places[seat] == min(places[each] for each in seats)]
        marks = [f"best.{seat}" for seat in best]
        tapper.tap(*(marks if len(best) == 1 else ["tie", *marks * (len(seats) > 2), "split"]))


@pytest.mark.parametrize("players", [2, 3, 6, 9])
def test_holdem_tapped_bet_by_bet_pays_as_the_engine_does(players, amount):
    for seed in range(amount(1, 4)):
        luck, min_raise = (
            random.Random(seed + players),
            ("double", "standard")[(seed + players) % 2],
        )
        options = {"min_raise": min_raise, "stacks": [luck.randint(1, 40) for _ in range(players)]}
        match = tapete.new("holdem", players, seed=seed, options=options, dealer=0)
        tapper, bot = Tapper("holdem", players, **options), tapete.bot("easy", seed=seed)
        while True:
            for row in match._game.sheet[len(tapper.sheet.rows) :]:
                name_the_best_hands(tapper, row.entry.places)
                assert tuple(tapper.save().totals) == row.totals
            if match.over:
                break
            seat, move = next_move(match, bot, luck, wildness=0.7)
            tapper.tap(" ".join([f"{move.verb}.{seat}", *move.words]))
            match.play(seat, move)
        ends_alike(tapper, match)


def test_side_pots_ask_only_for_the_hands_that_they_need():
    tapper = Tapper("holdem", 4, stacks=[50, 100, 100, 20])
    tapper.tap("raise.3 20", "raise.0 50", "raise.1 100", "fold.2")
    assert tapper.words == ["best.0", "best.1", "best.3", "tie"]
    assert tapper.tap("best.1").words == []
    assert tapper.undo().tap("best.3").words == ["best.0", "best.1", "tie"]
    items = tapper.tap("tie", "split").fold.draft.items
    assert [(item.points, item.label.split(".")[-1]) for item in items if item.seat == 1] == [
        (-100, "staked"),
        (50, "unmatched"),
        (30, "side_pot_shared"),
    ]
    assert tapper.save().totals == [30, 80, 98, 62]


def test_holdem_says_what_to_deal_at_each_street():
    tapper, said = Tapper("holdem", 2), []
    for taps in ([], ["call.0", "check.1"], ["check.1", "check.0"], ["raise.1 98", "call.0"]):
        said.append(Reader("es").plain(tapper.tap(*taps).aid.keys[0].label))
    assert said == [
        "Repartan 2 cartas a cada uno.",
        "Flop: volteen 3 cartas.",
        "Turn: volteen la cuarta carta.",
        "Muestren sus cartas y volteen 1 del mazo.",
    ]


@pytest.mark.parametrize("word", ["raise.0 3", "raise.0 101", "check.0", "call.1", "best.0"])
def test_a_bet_that_the_rules_forbid_is_refused(word):
    with pytest.raises(Refusal):
        Tapper("holdem", 3).tap(word)


def test_the_blinds_rise_and_time_ends_the_match_only_between_hands():
    tapper = Tapper("holdem", 3, rising_blinds=True, time_limit_minutes=30)
    tapper.do("time", action="start").tap("fold.0")
    tapper.now_ms = 21 * MINUTE_MS
    assert tapper.status == f"Habla {NAMES[1]}: seguir cuesta 1"
    tapper.tap("fold.1").save().tap("fold.1")
    ends = [each["ends_at_ms"] // MINUTE_MS for each in tapper.shown("clock")["countdowns"]]
    assert ends == [40, 30]
    tapper.now_ms = 31 * MINUTE_MS
    assert not tapper.fold.over
    assert tapper.tap("fold.2").save().totals == [102, 99, 99]
    assert (tapper.fold.over, tapper.fold.winners) == (True, [0])


def busted():
    tapper = Tapper("holdem", 4).do("adjust", player=3, points=-90)
    return tapper.tap("raise.3 10", "call.0", "fold.1", "fold.2", "best.0").save()


def test_people_bust_rebuy_join_and_leave():
    tapper = busted()
    assert tapper.tap("fold.1", "fold.2").save().totals == [114, 99, 97, 0]
    tapper.do("adjust", player=3, points=50).do("leave", player=0)
    assert tapper.tap("fold.1", "fold.2").save().totals == [114, 100, 97, 49]
    tapper = Tapper("holdem", 2).do("join", name="Zoe", after=1, points=30)
    assert tapper.tap("fold.0", "fold.1").save().totals == [100, 99, 31]


def test_people_join_and_leave_a_table_that_began_with_different_stacks():
    tapper = Tapper("holdem", 3, stacks=[50, 80, 20]).do("join", name="Zoe", after=2, points=30)
    assert tapper.tap("fold.3", "fold.0", "fold.1").save().totals == [50, 79, 21, 30]
    assert tapper.do("leave", player=0).do("again").fold.totals == {1: 80, 2: 20, 3: 80}


def test_a_hand_written_without_the_aid_asks_nothing_of_a_seat_with_no_chips():
    tapper = busted()
    assert {seat for _, seat in tapper.fold.draft.blank} == {0, 1, 2}
    facts = {"staked.0": 5, "staked.1": 5, "staked.2": 5, "place.0": 2, "place.1": 1, "place.2": 2}
    assert tapper.round(facts).totals == [108, 109, 93, 0]


def test_a_correction_in_mid_hand_gives_nobody_another_players_bet():
    tapper = busted().tap("raise.1 40").write({"place.3": 1}, row="1")
    assert tapper.status == f"Habla {NAMES[0]}: seguir cuesta 2"


@pytest.mark.parametrize(
    ("staked", "places", "flaw"),
    [
        ([101, 100], [1, 2], "too_much"),
        ([10, 20], [1, 2], None),
        ([10, 10], [0, 0], "nobody"),
        ([5, 20, 20], [1, 2, 0], "short"),
    ],
)
def test_an_impossible_holdem_hand_is_flagged(staked, places, flaw):
    draft = Tapper("holdem", len(staked)).write(of_each(staked=staked, place=places)).fold.draft
    assert [each.key for each in draft.flaws] == ([f"holdem.sheet.{flaw}"] if flaw else [])


# Cribbage.


def peg(tapper, seat, points):
    if points:
        tapper.tap(f"peg.{seat} {points}" if points <= 6 else f"total.{seat} {points}")


def peg_the_shows(tapper, entry, options, in_the_head):
    if entry.shows:
        tapper.tap("next")
    for items in cribbage_scoring.stages(entry, options)[2:]:
        seat, points = items[0].seat, sum(item.points for item in items)
        if in_the_head:
            tapper.tap(f"total.{seat} {points}")
            continue
        for step in [2] * (points // 2) + [1] * (points % 2):
            if tapper.words:
                peg(tapper, seat, step)
        if tapper.words:
            tapper.tap("next")


@pytest.mark.parametrize("in_the_head", [True, False])
def test_cribbage_pegged_card_by_card_ends_as_in_the_engine(in_the_head, amount):
    for seed in range(amount(2, 10)):
        options = {"target_score": (61, 121)[seed % 2]}
        match = tapete.new("cribbage", seed=seed, options=options, dealer=0)
        tapper, game, luck = Tapper("cribbage", 2, **options), match._game, random.Random(seed)
        while not match.over:
            before, seat, rounds = game.pegged, match.waiting[0], match.rounds
            move = luck.choice(match.moves(seat))
            by_the_card = total(pegging([*game.count.order, move.card])) if move.size == 1 else 0
            match.play(seat, move)
            entry = game.sheet[-1].entry if match.rounds > rounds else None
            jack = entry.starter_jack if entry else game.made != game.pegged
            if jack and "jack" in tapper.words:
                tapper.tap("jack")
            peg(tapper, seat, by_the_card)
            peg(tapper, seat, (entry or game).pegged[seat] - before[seat] - by_the_card)
            if entry:
                peg_the_shows(tapper, entry, game.options, in_the_head)
                tapper.save()
            else:
                assert tuple(pegs.front for pegs in tapper.aid.pieces[0].tracks) == match.scores
        if in_the_head:
            ends_alike(tapper, match)
        else:  # Counted by twos, the last show stops at the target.
            target = options["target_score"]
            assert [min(target, n) for n in tapper.totals] == [min(target, n) for n in match.scores]
            assert tapper.fold.winners == match.winners


def test_the_first_peg_to_reach_the_target_wins_in_mid_hand():
    tapper = Tapper("cribbage", 2).do("adjust", player=0, points=120)
    tapper.do("adjust", player=1, points=119).tap("next", "peg.1 2")
    assert (tapper.status, tapper.words) == (f"¡{NAMES[1]} llega a 121 y gana!", [])
    assert (tapper.save().totals, tapper.fold.winners) == ([120, 121], [1])


def test_a_total_replaces_what_was_counted_and_the_dealers_points_end_the_first_show():
    tapper = Tapper("cribbage", 2).tap("next", "peg.1 4", "peg.0 2", "peg.1 1", "total.0 8")
    facts = tapper.tap("total.0 0").fold.draft.facts()
    assert facts == {"jack": False, "crib": 0} | of_each(pegged=[0, 0], hand=[8, 5])


def test_a_show_of_nineteen_is_flagged():
    tapper = Tapper("cribbage", 2).tap("next", "total.1 19", "next", "next")
    assert [flaw.key for flaw in tapper.fold.draft.flaws] == ["cribbage.sheet.impossible"]


# The Mind.


def supplies(tapper):
    return tuple(piece.value.facts["n"] for piece in tapper.aid.pieces)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("extreme", [False, True])
def test_the_mind_keeps_the_engines_lives_and_stars(players, extreme, amount):
    for seed in range(amount(2, 10)):
        match = tapete.new("the_mind", players, seed=seed, options={"extreme_mode": extreme})
        tapper = Tapper("the_mind", players, extreme_mode=extreme)
        game, luck, had = match._game, random.Random(seed), (players, 1)
        while not match.over:
            rounds, plays = match.rounds, [(s, match.moves(s)[0]) for s in match.waiting]
            if plays and plays[0][1].verb == "play" and luck.random() > 0.05 * (seed % 2):
                match.play(*min(plays, key=lambda play: _place(play[1].card)))
            else:
                random_step(match, luck)
            left = game.sheet[-1].entry if match.rounds > rounds else game
            tapper.tap(*["star"] * (had[1] - left.stars), *["mistake"] * (had[0] - left.lives))
            if match.rounds > rounds:
                tapper.tap(*["passed"] * (left.lives > 0)).save()
                assert match.over or supplies(tapper) == (game.level, game.lives, game.stars)
            had = game.lives, game.stars
        ends_alike(tapper, match)
        assert match.winners or seed % 2


def _place(card):
    return card.rank, card.suit.index


def test_correcting_an_early_level_changes_the_lives_of_later_ones():
    tapper = Tapper("the_mind", 3)
    for taps in (["mistake"], ["star"], []):
        tapper.tap(*taps, "passed").save()
    assert supplies(tapper) == (4, 3, 1)
    assert supplies(tapper.write({"mistakes": 0}, row="1")) == (4, 4, 1)


# Regicide.


def card_taps(cards):
    return [tap for card in cards for tap in (f"rank.{card.name[0]}", f"suit.{card.name[1]}")]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_regicides_enemy_is_the_engines_after_each_play(players, amount):
    for seed in range(amount(1, 5)):
        match, tapper = tapete.new("regicide", players, seed=seed), Tapper("regicide", players)
        game, bot, luck = match._game, tapete.bot("normal", seed=seed), random.Random(seed)
        while not match.over:
            if f"enemy.{game.enemy.top.name}" in tapper.words:
                tapper.tap(f"enemy.{game.enemy.top.name}")
            siege = Siege(players, tapper.sheet.draft.taps)
            ours = siege.enemy, siege.health, siege.shield, siege.immune, siege.threat
            assert ours == (game.enemy.top, game.health, game.shield, game.immune, game.threat())
            seat, move = next_move(match, bot, luck, wildness=0.05)
            if move.verb == "play" and "Jk" not in move.cards:
                tapper.tap(*card_taps(move.cards), "attack")
            elif move.verb == "play" and players > 1:
                tapper.tap("jester")
            match.play(seat, move)
        line = tapper.tap(*["defeat"] * (not match.winners)).save().fold.lines[-1]
        assert (line.reading.entry, line.winners) == (game.sheet[-1].entry, match.winners)


def test_a_jester_makes_the_spades_already_played_count():
    tapper = Tapper("regicide", 3).tap("enemy.Js", "rank.7", "suit.s", "attack")
    assert "10 o más" in tapper.status
    assert "3 o más" in tapper.tap("jester", "rank.2", "suit.h", "attack").status


def test_cards_that_do_not_go_together_cannot_attack():
    tapper = Tapper("regicide", 2).tap("enemy.Jh", "rank.6", "suit.s", "suit.d")
    assert "attack" not in tapper.words
    assert "suman 12" in tapper.status
    assert "attack" in tapper.tap("suit.d").words


def test_beating_the_twelfth_enemy_wins():
    tapper = Tapper("regicide", 2)
    while words := tapper.words:
        tapper.tap(*(words[:1] if "enemy" in words[0] else ["rank.K", "suit.c", "attack"]))
    assert tapper.save().totals == [1, 1]


# Every aid.


@pytest.mark.parametrize("game", ["holdem", "cribbage", "the_mind", "regicide"])
def test_any_taps_can_be_shown_and_still_make_sense_in_another_order(game, amount):
    luck = random.Random(1)
    for _ in range(amount(2, 15)):
        tapper = Tapper(game, luck.choice(tapete.games()[game].players))
        while (keys := [k for row in tapper.aid.keys for k in row.keys if k.enabled]) and len(
            tapper.sheet.draft.taps
        ) < 40:
            key = luck.choice(keys)
            tapper.tap(f"{key.word} {luck.randint(*key.amount)}" if key.amount else key.word)
            assert tapper.shown("form", luck.choice(LANGUAGES))["aid"]["status"]
        tapper.sheet.draft.taps += ["", "raise.0", "fold.0 3", "rank.", "suit.Jk", "enemy.2c"]
        luck.shuffle(tapper.sheet.draft.taps)
        assert tapper.words or not tapper.fold.draft.blank
