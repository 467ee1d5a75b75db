import random
from itertools import combinations

import tapete
from tapete.engine.cards import DECK, NO_CARDS, Cards
from tapete.games.casino import model
from tapete.games.casino.hard import _position, _table, expected_points
from tapete.games.casino.masks import cards_in, mask_of
from tapete.games.casino.reading import chances_held
from tests.tables import arranged, dealt_to, deck_starting, play

VERBS = {model.TRAIL: "trail", model.CAPTURE: "capture", model.BUILD: "build"}


def position(loose, *hands, **variables):
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)} | {"loose": loose}
    return arranged("casino", len(hands), zones, **variables)


def turn(match, effort=0.005):
    """The steps of a whole turn."""
    seat, steps = match.waiting[0], []
    while not steps or steps[-1] not in VERBS.values():
        steps.append(str(tapete.bot("hard", seed=0, effort=effort).choose(match.view(seat))))
        match.play(seat, steps[-1])
    return steps


def make(match, made):
    seat, cards = match.waiting[0], cards_in(made)
    card = (cards & match.view(seat).hand).lowest()
    match.play(seat, f"choose {card}")
    for each in cards.without(card):
        if each not in match._game.picked[seat]:
            match.play(seat, f"add {each}")
    match.play(seat, VERBS[made & 15])


def whole_table(match):
    table = _table(_position(match.view(match.waiting[0])))
    for player, hand in zip(table.players, match._game.hands, strict=True):
        player.hand = mask_of(hand.cards)
    return table


def test_the_model_plays_and_scores_a_round_as_the_rules_do():
    for players in (2, 3, 4):
        match, luck = tapete.new("casino", players, seed=players), random.Random(players)
        while not match.rounds:
            table = whole_table(match)
            made = luck.choice(table.plays(every_haul=True))
            table.play(made)
            make(match, made)
            assert match.rounds or table.cards() == mask_of(match._game.table())
        assert expected_points(table) == list(match.scores)


def test_the_model_finds_every_capture_and_build_but_for_suits():
    def numbers(cards):
        return tuple(sorted(card.number for card in cards))

    luck = random.Random(0)
    for _ in range(25):
        cards = luck.sample([card for card in DECK if card.number < 12], 10)
        loose, hand = cards[:6], cards[6:]
        match = position(" ".join(map(str, loose)), " ".join(map(str, hand)), "Kc Kd Kh Ks")
        legal = {("trail", card, ()) for card in hand}
        for card in hand:
            rules = match._game.turn(0, card)
            for picked in (some for n in range(1, 7) for some in combinations(loose, n)):
                if rules.capture_objection(Cards.collect(list(picked))) is None:
                    legal.add(("capture", card, numbers(picked)))
                if rules.build_objection(Cards.collect(list(picked))) is None:
                    legal.add(("build", card, numbers(picked)))
        held, found = Cards.collect(hand), set()
        for made in whole_table(match).plays(every_haul=True):
            used = cards_in(made)
            found.add((VERBS[made & 15], (used & held).lowest(), numbers(used - held)))
        assert found == legal


def test_it_takes_the_ten_of_diamonds_with_a_sweep():
    match = position("Td 6c 4h", "Tc 3d 9h Ks", "2c 5d 8h Qs")
    assert turn(match)[0] == "choose Tc"
    assert match.view(0).visible("loose") == NO_CARDS


def test_it_does_not_trail_a_point_while_it_has_a_plain_card():
    assert turn(position("Kc Qd", "Td 2s Ah Jh", "3c 5d 8h Qs")) == ["choose Jh", "trail"]


def test_in_the_final_deal_it_saves_a_court_card_to_capture_last():
    taken = (DECK - Cards.parse("Kc Ad As 9h Kd 3c 9c 7d")).listed()
    zones = {"hand:0": "Kd 3c", "hand:1": "9c 7d", "loose": "Kc Ad As 9h"}
    zones |= {f"taken:{seat}": " ".join(map(str, taken[seat::2])) for seat in (0, 1)}
    match = arranged("casino", 2, zones, last_capturer=1)
    memory = match._history.witness(0).memory
    for seat in (0, 1):
        memory.see(Cards.collect(taken[seat::2]), f"taken:{seat}", -1)
    assert turn(match) == ["choose 3c", "trail"]


def test_a_rival_who_leaves_a_prize_is_thought_to_lack_its_number():
    top = f"{dealt_to(['Kc Qc 3c 4c', 'Jd 5d 6d 8d'])} Td Kh Qh 7h"
    match = tapete.new("casino", 2, dealer=1, deck=deck_starting(top, "casino"))
    play(match, "choose Kc", "add Kh", "capture", "choose Jd", "trail")
    chances = chances_held(match.view(0))[1]
    assert chances[10] < chances[7] < chances[9] == 1
