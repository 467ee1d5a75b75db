"""The hints of the four trick-taking games. Each claim is checked against the real cards."""

from types import SimpleNamespace

import pytest

import tapete
from tapete.engine.cards import Suit
from tapete.engine.events import Announced, Played
from tapete.engine.hosting import Hosted
from tapete.engine.wording import Reader
from tapete.games.euchre import rules as euchre
from tapete.games.hearts import rules as hearts
from tapete.games.oh_hell import rules as oh_hell
from tapete.games.spades import rules as spades
from tests.tables import arranged, play, truth, walk
from tests.tricks import on_lead, played

GAMES = tapete.games()
NAMES = ["Ana", "Leo", "Inés", "Nico"]
RANKS = "23456789TJQKA"
SAME_COLOUR = dict(zip("cdhs", "shdc", strict=True))


class Facts:
    """A position and its hint in plain strings, with its own idea of what beats what."""

    def __init__(self, match, seat, move):
        game, zones = match._game, truth(match)
        self.game, self.seat, self.move, self.zones = game, seat, move, zones
        self.cards = [card.name for card in move.cards]
        self.card = self.cards[0] if self.cards else None
        self.hand, self.trick = zones[f"hand:{seat}"], zones["trick"]
        self.legal = [each.card.name for each in match.moves(seat) if each.size == 1]
        self.trumps = "s" if game.id == "spades" else getattr(game, "trumps", None)
        self.trumps = getattr(self.trumps, "letter", self.trumps)
        self.partner = (seat + 2) % 4 if game.id in ("spades", "euchre") else None
        everyone = [(getattr(game, "leader", 0) + n) % game.players for n in range(game.players)]
        self.turns = getattr(game, "turns", None) or everyone
        others = [each for each in self.turns if each not in (seat, self.partner)]
        self.rivals = [card for each in others for card in zones[f"hand:{each}"]]
        self.last = len(self.trick) == len(self.turns) - 1
        self.led = next((self.suit(card) for card in self.trick if card != "Jk"), None)

    def suit(self, card, trumps=None):
        trumps = trumps or self.trumps
        bower = self.game.id == "euchre" and card == f"J{SAME_COLOUR.get(trumps)}"
        return trumps if bower else card[1]

    def height(self, card):
        if self.game.id == "euchre" and card[0] == "J" and self.suit(card) == self.trumps:
            return 14 + (card[1] == self.trumps)
        return 20 if card == "Jk" else RANKS.index(card[0])

    def strength(self, card):
        return card == "Jk" or self.suit(card) == self.trumps, self.height(card)

    def winner(self, trick):
        live = [c for c in trick if self.strength(c)[0] or self.suit(c) == self.suit(trick[0])]
        return trick.index(max(live, key=self.strength))

    def wins(self, card):
        return self.winner([*self.trick, card]) == len(self.trick)

    def of(self, suit, cards, trumps=None):
        letter = getattr(suit, "letter", suit)
        return [card for card in cards if self.suit(card, trumps) == letter]

    def above(self, card, cards):
        return [c for c in self.of(self.suit(card), cards) if self.height(c) > self.height(card)]

    def is_best_of(self, cards, pick=max):
        return self.strength(self.card) == pick(map(self.strength, cards))

    def points(self, cards):
        return sum(13 if card == "Qs" else card[1] == "h" for card in cards)

    def has_all_points(self, seat):
        taken = [self.points(self.zones[f"taken:{each}"]) for each in range(self.game.players)]
        return taken[seat] == sum(taken) > 0

    def is_nil(self, seat):
        return self.game.bids[seat] == 0 == self.game.tricks_won[seat]

    def would_hold(self, suit):
        """Euchre's trumps in hand, were `suit` chosen."""
        gets_upcard = self.game.phase is euchre.Phase.ORDERING and self.seat == self.game.dealer
        return self.of(suit, self.hand + [self.game.upcard.name] * gets_upcard, suit)

    @property
    def ahead(self):
        return self.turns[self.winner(self.trick)]

    @property
    def kept(self):
        return [card for card in self.hand if card not in self.cards]

    @property
    def losers(self):
        return [card for card in self.legal if not self.wins(card)]

    @property
    def strong(self):
        return [card for card in self.hand if card[0] == "A" or self.strength(card)[0]]

    @property
    def chosen(self):
        ordered = self.move.verb == "order"
        return self.would_hold(self.game.upcard.name[1] if ordered else self.move.words[0])

    @property
    def most_trumps(self):
        turned, ordering = self.game.upcard.name[1], self.game.phase is euchre.Phase.ORDERING
        return max(len(self.would_hold(s)) for s in "cdhs" if (s == turned) == ordering)


def is_void(p, f):
    return p.led == f.suit.letter and not p.of(f.suit, p.hand)


def contract_is_made(p, _):
    side = [each for each in (p.seat, p.partner) if p.game.bids[each]]
    return sum(p.game.tricks_won[each] - p.game.bids[each] for each in side) >= 0


def adding_loses(p, _):
    rivals = [total + 26 for seat, total in enumerate(p.game.totals) if seat != p.seat]
    return max(rivals) >= p.game.options.target_score and min(rivals) < p.game.totals[p.seat]


CLAIMS = {
    "trick": {
        "last_card": lambda p, f: len(p.hand) == 1,
        "only_of_suit": lambda p, f: p.of(p.led, p.hand) == [p.card],
        "only_card": lambda p, f: p.legal == [p.card],
        "best_trump": lambda p, f: p.suit(p.card) == p.trumps and not p.above(p.card, p.rivals),
        "best_of_suit": lambda p, f: not p.above(p.card, p.rivals),
        "draw_trumps": lambda p, f: not p.trick and p.suit(p.card) == p.trumps,
        "void_to_trump": lambda p, f: not p.of(f.suit, p.kept) and p.of(p.trumps, p.kept),
        "lead_low": lambda p, f: not p.trick and not p.is_best_of(p.hand),
        "wins_last": lambda p, f: p.last and p.wins(p.card),
        "trump_it": lambda p, f: is_void(p, f) and p.suit(p.card) == p.trumps and p.wins(p.card),
        "wins_high": lambda p, f: p.wins(p.card) and not p.above(p.card, p.rivals),
        "wins_so_far": lambda p, f: p.wins(p.card) and not p.last,
        "partner_wins": lambda p, f: p.ahead == p.partner and not p.wins(p.card),
        "let_it_go": lambda p, f: p.card in p.losers and p.losers != p.legal,
        "cannot_win": lambda p, f: p.losers == p.legal and not p.is_best_of(p.hand),
        "loses": lambda p, f: not p.wins(p.card),
        "lead_to_lose": lambda p, f: not p.trick and p.card != "Jk",
        "weakest": lambda p, f: not p.trick and p.is_best_of(p.legal, min),
        "highest_loser": lambda p, f: p.card in p.losers and p.is_best_of(p.losers),
        "lowest_winner": lambda p, f: not (p.losers or p.last) and p.is_best_of(p.legal, min),
        "yours_anyway": lambda p, f: p.last and not p.losers and p.is_best_of(p.legal),
    },
    "hearts": {
        "pass_queen": lambda p, f: "Qs" in p.cards,
        "pass_high_spades": lambda p, f: {"Ks", "As"} & {*p.cards},
        "pass_highest": lambda p, f: not any(p.above(card, p.kept) for card in p.cards),
        "pass_high": lambda p, f: f.n == sum(card[0] in "TJQKA" for card in p.cards),
        "void": lambda p, f: p.of(f.suit, p.cards) and not p.of(f.suit, p.kept),
        "opening": lambda p, f: p.card == ("3c" if p.game.players == 5 else "2c"),
        "moon": lambda p, f: (
            p.has_all_points(p.seat) and not any(p.above(card, p.rivals) for card in p.hand)
        ),
        "best_jack": lambda p, f: p.card == "Jd" and not p.above("Jd", p.rivals),
        "smoke_out": lambda p, f: not p.trick and p.card[1] == "s" and "Qs" in p.rivals,
        "lowest_left": lambda p, f: p.above(p.card, p.rivals) == p.of(p.card[1], p.rivals),
        "lead_under": lambda p, f: len(p.above(p.card, p.rivals)) == f.n,
        "lead_early": lambda p, f: (
            not p.above(p.card, p.rivals) and len(p.of(f.suit, p.rivals)) == f.n > 1
        ),
        "any_lead_wins": lambda p, f: not any(p.above(card, p.rivals) for card in p.legal),
        "drop_queen": lambda p, f: p.card == "Qs" and not p.wins("Qs"),
        "drop_high_spade": lambda p, f: p.card in p.losers and "Qs" in p.rivals,
        "drop_heart": lambda p, f: is_void(p, f) and p.card[1] == "h",
        "drop": is_void,
        "take_jack": lambda p, f: (
            p.game.options.jack_of_diamonds and p.wins(p.card) and "Jd" in [*p.trick, p.card]
        ),
        "stop_moon": lambda p, f: p.has_all_points(f.who) and p.points([*p.trick, p.card]),
        "free_trick": lambda p, f: p.last and not p.points([*p.trick, p.card]),
        "first_trick": lambda p, f: p.game.tricks_played == 0,
        "no_points": lambda p, f: not p.points([*p.trick, p.card]),
        "few_points": lambda p, f: p.points([*p.trick, p.card]) == f.n,
        "add": lambda p, f: not adding_loses(p, f),
        "subtract": adding_loses,
    },
    "spades": {
        "look": lambda p, f: p.move.verb == "look",
        "blind_nil": lambda p, f: p.game.totals[(p.seat + 1) % 4] - p.game.totals[p.seat] == f.n,
        "nil": lambda p, f: not p.above("Ts", p.hand),
        "bid": lambda p, f: (
            (f.high, f.spades) == (sum(card[0] in "KA" for card in p.hand), len(p.of("s", p.hand)))
        ),
        "own_nil": lambda p, f: p.is_nil(p.seat),
        "cover": lambda p, f: p.is_nil(p.partner) and p.wins(p.card),
        "cannot_cover": lambda p, f: p.is_nil(p.partner) and p.losers == p.legal,
        "break_nil": lambda p, f: (
            p.is_nil(f.who) and p.ahead == f.who != p.partner and not p.wins(p.card)
        ),
        "rival_nil": lambda p, f: p.is_nil((p.seat + 1) % 4) or p.is_nil((p.seat + 3) % 4),
        "bags": contract_is_made,
    },
    "oh_hell": {
        "only_bid": lambda p, f: p.seat == p.game.dealer and len(p.game.moves(p.seat)) == 1,
        "none_sure": lambda p, f: "Jk" not in p.hand and p.move.words == ("0",),
        "no_trumps": lambda p, f: (
            p.trumps not in SAME_COLOUR and f.n == sum(card[0] in "JQKA" for card in p.hand)
        ),
        "count": lambda p, f: len(p.strong) == f.n,
        "count_wizards": lambda p, f: len(p.strong) == f.n and "Jk" in p.hand,
        "weak": lambda p, f: not p.strong,
        "not_zero": lambda p, f: not p.strong and p.game.barred_bid(p.seat) == 0,
        "wizard": lambda p, f: p.card == "Jk" and "Jk" not in p.trick,
        "late_wizard": lambda p, f: p.card == "Jk" and "Jk" in p.trick,
        "enough": lambda p, f: p.game.tricks_won[p.seat] == p.game.bids[p.seat],
        "over": lambda p, f: (
            p.game.tricks_won[p.seat] > p.game.bids[p.seat] and not p.game.options.soft_scoring
        ),
    },
    "euchre": {
        "no_trumps": lambda p, f: p.most_trumps == 0,
        "few_trumps": lambda p, f: p.most_trumps == f.n < 3,
        "few_in_any": lambda p, f: p.most_trumps == f.n < 3,
        "risk": lambda p, f: p.move.verb == "pass",
        "alone": lambda p, f: min(len(p.chosen), 5) == f.n and "J" in str(p.chosen),
        "stuck": lambda p, f: len(p.chosen) == f.n and "pass" not in p.game.moves(p.seat),
        "both_bowers": lambda p, f: str(p.chosen).count("J") == 2,
        "for_partner": lambda p, f: len(p.chosen) == f.n and p.game.dealer == p.partner,
        "make": lambda p, f: min(len(p.chosen), 5) == f.n,
        "all_trumps": lambda p, f: p.of(p.trumps, p.hand) == p.hand and p.is_best_of(p.hand, min),
        "keep_trumps": lambda p, f: p.suit(p.card) != p.trumps,
        "left_bower": lambda p, f: (
            (p.card, f.card.name) == (f"J{SAME_COLOUR[p.trumps]}", f"J{p.trumps}")
        ),
    },
}


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("hearts", 4, {}),
        ("hearts", 5, {"jack_of_diamonds": True, "moon_choice": True}),
        ("spades", 4, {}),
        ("oh_hell", 4, {"max_cards": 6}),
        ("oh_hell", 6, {"min_cards": 8, "soft_scoring": True}),
        ("euchre", 4, {"stick_the_dealer": True}),
    ],
)
def test_every_reason_is_true_of_the_real_cards_and_few_are_vague(game, players, options, amount):
    keys = []
    for seed in range(amount(2, 12)):
        for match in walk(tapete.new(game, players, seed=seed, options=options), seed, steps=150):
            for seat in match.waiting[:1]:
                move, reason = GAMES[game].suggest(match.view(seat))
                position = Facts(match, seat, move)
                for said in reason.facts.values() if "motive" in reason.facts else [reason]:
                    scope, _, name = said.key.split(".")
                    keys.append(name)
                    facts = SimpleNamespace(**said.facts)
                    assert name == "unclear" or CLAIMS[scope][name](position, facts), (said, move)
    assert len(set(keys)) >= 10
    assert keys.count("unclear") < 0.04 * len(keys)


def hint(match):
    seat = match.waiting[0]
    move, reason = GAMES[match.game].suggest(match.view(seat))
    return str(move), Reader("es", NAMES, seat).plain(reason)


def hearts_after(led, *hands):
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)}
    variables = {"phase": hearts.Phase.PLAYING, "waiting": (1,), "leader": 1, "tricks_played": 14}
    return played(arranged("hearts", 3, zones, rest="taken:2", **variables), led)


def test_hearts_ducks_with_its_highest_loser_and_sheds_the_queen():
    assert hint(hearts_after("9c 2h", "Kc 8c 3c", "9c 4d 4s", "2h 5d 5s")) == (
        "play 8c",
        "Es tu carta más alta que no gana la baza.",
    )
    assert hint(hearts_after("9c 6c", "Qs Ah 3d", "9c 4d 4s", "6c 5d 5s")) == (
        "play Qs",
        "No gana la baza: sus 13 puntos se los lleva otro.",
    )


def test_spades_ducks_for_its_own_nil_and_covers_its_partners():
    hands = ["Th 2c 3c", "Kh 9h 3h", "4h 4c 5c", "5h 6c 7c"]
    own = on_lead("spades", spades.Phase.PLAYING, hands, bids=(3, 0, 3, 3))
    assert hint(played(own, "Th")) == (
        "play 9h",
        "Apostaste Nil. Es tu carta más alta que no gana la baza.",
    )
    partners = on_lead("spades", spades.Phase.PLAYING, hands, bids=(3, 3, 3, 0))
    assert hint(played(partners, "Th")) == (
        "play Kh",
        "Tu pareja apostó Nil: protégela intentando ganar tú la baza.",
    )


def test_oh_hell_sheds_an_unwanted_wizard_under_another():
    variables = {"bids": (1, 0, 0), "hand_size": 2, "trumps": Suit.parse("s")}
    match = on_lead("oh_hell", oh_hell.Phase.PLAYING, ["Jk 2c", "Jk 3d", "4d 5d"], **variables)
    assert hint(played(match, "Jk")) == (
        "play Jk",
        "Ya cayó un mago: puedes soltar el tuyo sin ganar la baza.",
    )


def test_euchre_points_out_the_left_bower():
    variables = {"trumps": Suit.parse("h"), "maker": 3}
    hands = ["Ad 9c", "9d Tc", "Td Qc", "Jd 9s"]
    match = on_lead("euchre", euchre.Phase.PLAYING, hands, **variables)
    assert hint(played(match, "Ad 9d Td")) == (
        "play Jd",
        "En esta mano es un bower: un triunfo al que solo supera la J♥.",
    )


def log(match, seat):
    events = [each for each in match.view(seat).history if isinstance(each, Played | Announced)]
    lines = filter(None, map(GAMES[match.game].told, events))
    return [Reader("es", NAMES, seat).plain(line) for line in lines]


def test_the_log_names_passed_and_discarded_cards_only_to_their_owner():
    passing = arranged("hearts", 3, {"hand:0": "2c Qs Ah 5d"}, rest="hand:1")
    play(passing, "pass Qs Ah 5d")
    assert (log(passing, 0), log(passing, 1)) == (["Pasas 5♦ A♥ Q♠"], ["Ana pasa 3 cartas"])
    match = play(tapete.new("euchre", seed=1, dealer=3), "pass", "order")
    discard = match.moves(3)[0]
    match.play(3, discard)
    assert log(match, 0)[::2] == ["Pasas", "Nico descarta una carta"]
    assert len(log(match, 0)) == 3
    assert log(match, 3)[-1].startswith("Descartas ")


@pytest.mark.parametrize("game", ["hearts", "spades", "oh_hell", "euchre"])
def test_a_match_called_off_at_the_deal_is_still_at_its_first_hand_and_has_no_winner(game):
    match = tapete.new(game, seed=0)
    Hosted(match).call_off()
    scene = GAMES[game].scene(match.view(0))
    assert Reader("es").plain(scene.subtitle).startswith("Mano 1")
    assert [panel.tag for panel in scene.panels] == [None] * match.players
    assert match.winners == []


@pytest.mark.parametrize(
    ("game", "leaders"), [("hearts", [1, 3]), ("spades", [0, 2]), ("euchre", [0, 2])]
)
def test_those_ahead_win_a_match_that_is_called_off(game, leaders):
    match = arranged(game, 4, {}, totals=(8, 3, 8, 3))
    Hosted(match).call_off()
    assert match.winners == leaders


@pytest.mark.parametrize("game", ["hearts", "spades", "oh_hell"])
def test_a_hand_is_sorted_by_suit_with_the_ace_high(game):
    match = arranged(game, 4, {"hand:0": "As 2s Ah 3c Th Kc"})
    spots = GAMES[game].scene(match.view(0)).own[-1].spots
    assert " ".join(spot.word for spot in spots) == "3c Kc 2s As Th Ah"
