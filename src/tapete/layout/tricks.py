"""What the tables of the trick-taking games share."""

from __future__ import annotations

from collections.abc import Sequence

from ..engine.cards import NO_CARDS, NO_SUIT, Card, Cards
from ..engine.text import Text
from ..engine.view import View
from ..engine.zones import Seat, zone_id
from ..mechanics.partners import SIDES, Side, rivals_of, side_of
from ..mechanics.trick_game import PLAY
from ..mechanics.trumps import Ranking
from .piles import by_suit, hand, row, spots_of, trick
from .scene import Action, Chip, Mark, Panel, Pile, Recall, Shape, Size, Spot
from .status import points


def cards_in_trick(view: View) -> list[Card]:
    return [card for card in view.zone("trick") if card]


def trick_in_ring(view: View, turns: Sequence[Seat], ranking: Ranking) -> Pile:
    cards = cards_in_trick(view)
    return trick(view, turns, ranking.winning_position(cards) if cards else None)


def trick_in_a_row(view: View, turns: Sequence[Seat], ranking: Ranking) -> Pile:
    """For a table too full for a ring: each card has its player's name under it."""
    outline = Text("pile.your_card") if view.moves and not view.zone("trick") else None
    pile = row(view, "trick", Text("pile.trick"), size=Size.SMALL, outline=outline)
    for spot, seat in zip(pile.spots, turns, strict=False):
        spot.seat, spot.word, spot.caption = seat, "", Text("trick.player", who=seat)
    if len(pile.spots) > 1:
        pile.spots[ranking.winning_position(cards_in_trick(view))].mark = Mark.LIT
    return pile


def recall(cards: Sequence[Card], turns: Sequence[Seat], winner: Seat) -> Recall | None:
    spots = [
        Spot(card, at, mark=Mark.LIT if turns[at] == winner else Mark.NONE, seat=turns[at])
        for at, card in enumerate(cards)
    ]
    return Recall(Text("trick.last"), spots) if spots else None


def last_trick(view: View) -> Recall | None:
    """Of a `TrickGame`."""
    known = view.variables
    return recall(known["last_trick"], known["last_turns"], known["last_winner"])


def turn_to_play(view: View, ranking: Ranking) -> Text:
    """The status line of the seat that must play a card."""
    cards = cards_in_trick(view)
    led = ranking.suit_led(cards)
    if led is NO_SUIT:
        return Text("trick.set_the_suit" if cards else "trick.lead")
    return Text("trick.follow" if view.hand & ranking.cards_of(led) else "trick.void", suit=led)


def subtitle(view: View, tricks: int) -> Text:
    """Of a `TrickGame` whose cards are being played."""
    present = min(sum(view.variables["tricks_won"]) + 1, tricks)
    return Text("trick.subtitle", n=hand_number(view), trick=present, tricks=tricks)


def hand_number(view: View) -> int:
    """Between a hand's end and the next deal nobody is awaited, and it is still that hand."""
    return view.rounds + bool(view.waiting or view.called_off)


def seat_panel(view: View, seat: Seat, tag: Text | None, *, dealer: bool = True) -> Panel:
    held = [] if seat == view.seat else [_held(view, seat)]
    token = Text("trick.dealer") if dealer and seat == view.dealer else None
    return Panel(seat, points(view, seat), held, tag, token=token)


def _held(view: View, seat: Seat) -> Pile:
    zone = zone_id("hand", seat)
    return Pile(
        zone, Shape.FAN, spots_of(view, zone), Text("pile.hand"), Size.SMALL, wide_only=True
    )


def hand_with_trumps(
    view: View, ranking: Ranking, tries: str = PLAY.name, lit: Cards = NO_CARDS
) -> list[Pile]:
    """The viewer's hand, with each card in the suit that it counts as, and the trumps marked."""

    def order(card: Card) -> tuple[int, int]:
        like = ranking.trumps.cards.lowest() if card in ranking.trump_cards else card
        return by_suit(like)[0], ranking.height(card)

    piles = hand(view, order, lit, tries=tries)
    for pile in piles:
        for spot in pile.spots:
            spot.group = int(spot.card is not None and spot.card in ranking.trump_cards)
    return piles


def play_action() -> Action:
    return Action(PLAY.name, Text("action.play"), prompt=Text("action.pick_a_card"), always=True)


def bid_action(verb: str, bids: range) -> Action:
    chips = [Chip(str(bid), Text("pile.number", n=bid)) for bid in bids]
    prompt = Text("trick.action.pick_a_bid")
    return Action(verb, Text("trick.action.bid"), prompt=prompt, always=True, chips=chips)


def bid_tag(view: View, seat: Seat) -> Text | None:
    """A seat's bid, and once play begins, its tricks against it."""
    bid = view.variables["bids"][seat]
    if bid is None:
        return None
    if not view.variables["turns"]:
        return Text("trick.bid", n=bid)
    return Text("trick.of", won=view.variables["tricks_won"][seat], n=bid)


def named_sides(view: View) -> list[tuple[Side, Text]]:
    """The two partnerships, the viewer's first."""
    if view.seat is None:
        return [(side, Text("trick.player", who=side)) for side in SIDES]
    return [(side_of(view.seat), Text("trick.us")), (rivals_of(view.seat), Text("trick.them"))]
