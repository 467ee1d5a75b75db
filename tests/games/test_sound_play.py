"""What no decent player of a trick game gets wrong, and so no bot above `easy` may."""

import pytest

import tapete
from tapete.engine.cards import DECK, Card, Cards
from tapete.engine.zones import zone_id
from tapete.games.hearts.rules import PENALTY_CARDS
from tapete.games.spades.rules import RANKING, Phase
from tapete.mechanics.tricks import winning_position
from tapete.mechanics.trumps import with_bowers
from tests.games import test_euchre as euchre
from tests.games import test_hearts as hearts
from tests.games import test_spades as spades
from tests.tables import arranged
from tests.tricks import played

# With their efforts. At the first of its two, `hard` plays by instinct alone.
LEVELS = [("normal", 1), ("hard", 0.0002), ("hard", 0.003)]
JACK_COUNTS = {"jack_of_diamonds": True}
QUEEN = Card.parse("Qs")

pytestmark = pytest.mark.parametrize("level", LEVELS, ids=str)


def choice(match, level):
    name, effort = level
    return tapete.bot(name, seed=0, effort=effort).choose(match.view(match.waiting[0]))


def move(match, level):
    return str(choice(match, level))


def turns_to_play(game, deals, options=None):
    """Each turn of some first hands that `easy` bots play, as they leave every kind of position."""
    for seed in range(deals):
        match, bot = tapete.new(game, 4, seed=seed, options=options), tapete.bot("easy", seed=seed)
        while not match.rounds:
            view = match.view(match.waiting[0])
            if view.moves.at(0).verb == "play":
                yield match, view
            match.play(view.seat, bot.choose(view))


def takes(card, trick, ranking):
    return ranking.winning_position([*trick, card]) == len(trick)


# A partner's winner.


@pytest.mark.parametrize("won", [(0, 0, 0, 0), (3, 3, 3, 2), (2, 3, 3, 3)])
def test_playing_last_in_spades_it_does_not_trump_its_partners_winner(level, won):
    match = spades.in_play("5h 2c", "Kh 3c", "2h 4c", "2s Ad", tricks_won=won)
    assert move(played(match, "5h Kh 2h"), level) == "play Ad"


@pytest.mark.parametrize("bids", [(3, 3, 3, 3), (3, 0, 3, 3)])
def test_it_does_not_overtrump_its_partner_even_one_whose_nil_is_lost(level, bids):
    match = spades.in_play("5h 2c", "9s 3c", "2h 4c", "2s As", bids=bids, tricks_won=(4, 1, 4, 2))
    assert move(played(match, "5h 9s 2h"), level) == "play 2s"


def test_playing_last_in_euchre_it_trumps_a_rivals_winner_and_not_its_partners(level):
    match = euchre.in_play("Kc 9d", "Ac Td", "9c Qd", "9h As")
    assert move(played(match, "Kc Ac 9c"), level) == "play As"
    match = euchre.in_play("Ac 9d", "Kc Td", "9c Qd", "9h Jh")
    assert move(played(match, "Ac Kc 9c"), level) == "play 9h"


@pytest.mark.parametrize("game", ["spades", "euchre"])
def test_in_play_it_never_trumps_its_partners_winner_by_choice(level, game, amount):
    chances = 0
    for match, view in turns_to_play(game, amount(12, 80)):
        trick, legal = list(view.zone("trick")), [each.card for each in view.moves]
        if len(trick) < 3:
            continue
        ranking = with_bowers(view.variables["trumps"]) if game == "euchre" else RANKING
        if ranking.winning_position(trick) != 1 or trick[0] in ranking.trump_cards:
            continue
        ruffs = [c for c in legal if c in ranking.trump_cards and takes(c, trick, ranking)]
        if 0 < len(ruffs) < len(legal):
            chances += 1
            assert choice(match, level).card not in ruffs, view.to_dict()
    assert chances


# A partner's Nil.


def test_it_trumps_its_partners_winner_to_rescue_a_nil(level):
    match = spades.in_play("5h 2c", "Kh 3c", "2h 4c", "2s 3d", bids=(3, 0, 3, 3))
    assert move(played(match, "5h Kh 2h"), level) == "play 2s"


def test_it_covers_its_partners_nil(level):
    match = spades.in_play("5h 2c", "Qh 3h", "2h 4c", "9h 3d", bids=(3, 3, 3, 0))
    assert move(played(match, "5h"), level) == "play Qh"
    match = spades.in_play("Ah 2c", "Qh 3h", "2h 4c", "9h 3d", bids=(3, 3, 0, 3))
    assert move(match, level) == "play Ah"
    match = spades.in_play("5h 2c", "9h 3c", "2h 4c", "Th 3h", bids=(3, 0, 3, 3))
    assert move(played(match, "5h 9h 2h"), level) == "play Th"


def test_it_tries_for_its_own_bid_beside_a_nil_and_ducks_bags_once_it_is_made(level):
    def last_to_play(bids):
        match = spades.in_play(
            "Th 2c", "2h 3c", "4h 4c", "Jh 3h", bids=bids, tricks_won=(4, 0, 4, 3)
        )
        return move(played(match, "Th 2h 4h"), level)

    assert last_to_play((3, 0, 3, 4)) == "play Jh"
    assert last_to_play((3, 0, 3, 3)) == "play 3h"


@pytest.mark.parametrize("blind", [(), (2,)])
def test_it_does_not_bid_nil_after_its_partner_has(level, blind):
    def bid(bids, blind):
        position = {"phase": Phase.BIDDING, "waiting": (0,), "bids": bids, "blind": blind}
        rest = (DECK - Cards.parse(spades.NIL_HAND)).listed()
        hands = {f"hand:{seat}": str(Cards.collect(rest[seat - 1 :: 3])) for seat in (1, 2, 3)}
        return move(arranged("spades", 4, hands | {"hand:0": spades.NIL_HAND}, **position), level)

    assert bid((None, None, 4, 4), ()) == "nil"
    assert bid((None, None, 0, 4), blind).startswith("bid")


# The queen of spades, and the moon.


def after_taking(taker, cards, *hands):
    """A hand of Hearts in which everyone has seen one seat take `cards`."""
    match = hearts.in_play(*hands, taken={f"taken:{taker}": cards}, hearts_broken=True)
    for seat in range(4):
        memory = match._history.witness(seat).memory
        memory.see(match._game.taken[taker].cards, f"taken:{taker}", -1)
    return match


def test_playing_last_it_ducks_the_queen(level):
    match = hearts.in_play("5s 2c", "Qs 3c", "2s 4c", "As 9s")
    assert move(played(match, "5s Qs 2s"), level) == "play 9s"
    match = hearts.in_play("5d 2c", "Qs 3c", "2d 4c", "Ad 4d")
    assert move(played(match, "5d Qs 2d"), level) == "play 4d"


@pytest.mark.parametrize("options", [None, JACK_COUNTS])
def test_in_play_it_takes_the_queen_last_only_when_a_moon_is_possible(level, options, amount):
    chances = 0
    for match, view in turns_to_play("hearts", amount(12, 60), options):
        trick, legal = list(view.zone("trick")), [each.card for each in view.moves]
        takers = [zone for zone in match._game.taken if zone.cards & PENALTY_CARDS]
        if len(trick) < 3 or (len(takers) == 1 and len(takers[0].cards & PENALTY_CARDS) > 3):
            continue
        bad = [c for c in legal if QUEEN in [*trick, c] and winning_position([*trick, c]) == 3]
        if 0 < len(bad) < len(legal):
            chances += 1
            assert choice(match, level).card not in bad, view.to_dict()
    assert chances


def test_it_stops_an_obvious_moon(level):
    match = after_taking(0, "Qs 6h 7h 8h 9h Th Jh Qh", "Kh Ac", "2h 3c", "3h 4c", "Ah 4h 5h")
    assert move(played(match, "Kh 2h 3h"), level) == "play Ah"


def test_it_takes_the_queen_if_nothing_else_stops_a_moon(level):
    twelve = hearts.ALL_HEARTS_BUT_THE_ACE
    match = after_taking(0, twelve, "Kd Ac", "Qs 3c", "Ah 4c", "Ad 4d")
    assert move(played(match, "Kd Qs Ah"), level) == "play Ad"


def test_it_leaves_the_points_to_someone_who_is_already_stopping_the_moon(level):
    match = after_taking(0, "Qs 6h 7h 8h 9h Th Jh Qh", "3h 2c", "Kh 3c", "2h 4c", "Ah 4h")
    assert move(played(match, "3h Kh 2h"), level) == "play 4h"


# Trumps in Euchre.


def test_it_draws_the_rivals_trumps_but_not_its_partners(level):
    match = euchre.in_play("Jh Jd Ah 9c Ts", "Tc Qc Kc 9d Td", "9h Th Ac Qd Kd", "Jc Js Qs Ks As")
    assert move(match, level) == "play Jh"
    assert move(played(match, "Jh 9d 9h Js"), level) in ("play 9c", "play Ts")


def test_in_play_it_leads_no_trump_by_choice_that_only_its_partner_can_follow(level, amount):
    chances = 0
    for match, view in turns_to_play("euchre", amount(60, 300)):
        trumps = with_bowers(view.variables["trumps"]).trump_cards
        left, partner, right = (
            view.memory.possible(zone_id("hand", (view.seat + steps) % 4)) & trumps
            for steps in (1, 2, 3)
        )
        has_a_choice = view.hand & trumps and view.hand - trumps
        if has_a_choice and partner and not (left or right or view.zone("trick")):
            chances += 1
            assert choice(match, level).card not in trumps, view.to_dict()
    assert chances


def test_it_does_not_go_alone_while_handing_a_rival_the_right_bower(level):
    assert move(euchre.first_to_speak("Jd Ah Kh Qh As", "Jh"), level) == "order"
    assert move(euchre.first_to_speak("Jd Ah Kh Qh Th", "Jh"), level) == "order"


# House rules.


@pytest.mark.parametrize(("options", "card"), [(JACK_COUNTS, "Ad"), (None, "4d")])
def test_it_chases_the_jack_of_diamonds_only_when_it_counts(level, options, card):
    match = hearts.in_play("5d 2c", "Jd 3c", "2h 4c", "Ad 4d", options=options)
    assert move(played(match, "5d Jd 2h"), level) == f"play {card}"


def test_it_cashes_a_jack_that_counts_and_does_not_throw_it_away(level):
    match = hearts.in_play("5d 2c", "6d 3c", "7d 4c", "Jd 4d", options=JACK_COUNTS)
    assert move(played(match, "5d 6d 7d"), level) == "play Jd"
    match = hearts.in_play("5c 2d", "6c 3d", "7c 4d", "Jd 2s", options=JACK_COUNTS)
    assert move(played(match, "5c 6c 7c"), level) == "play 2s"
