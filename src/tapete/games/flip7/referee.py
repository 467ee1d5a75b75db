"""What a hand of Flip 7 is worth."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.cards import JOKER, NO_CARDS, Card
from ...engine.errors import Refusal
from ...engine.text import Text
from ...forms.referee import Item, Sum, SumReferee, item, with_suits
from .faces import Faces
from .scoring import SEVEN, SEVEN_BONUS, Options


class Flip7Referee(SumReferee[Options]):
    house_rules = ("action_mode", "queens_double")
    has_jokers = True

    def add_up(self, cards: Sequence[Card]) -> Sum:
        faces, jokers = Faces(self.options), cards.count(JOKER)
        hand = with_suits([card for card in cards if card is not JOKER])
        row, items = NO_CARDS, list[Item]()
        for typed, card in hand:
            if not faces.repeats(card, row):
                row += card.alone
                if card in faces.numbers:
                    items.append(item(Text("referee.item.card"), [typed], card.number))
                elif card in faces.actions:
                    items.append(item(Text("flip7.referee.item.action"), [typed], 0))
            elif jokers:
                jokers -= 1
                items.append(item(Text("flip7.referee.item.saved"), [typed, JOKER], 0))
            else:
                alike = [each for each in cards if each.rank is card.rank]
                bust = item(Text("flip7.referee.item.bust"), alike, 0)
                return Sum([bust], 0, (Text("flip7.referee.why_bust"),))
        if faces.count(row) > SEVEN:
            raise Refusal(Text("flip7.referee.past_seven", n=faces.count(row)))
        if jokers:
            items.append(item(Text("flip7.referee.item.spare_joker"), [JOKER] * jokers, 0))
        if faces.doubles(row):
            queens = [typed for typed, card in hand if card in faces.doublers]
            items.append(item(Text("flip7.referee.item.doubled"), queens, faces.added_up(row)))
        if faces.count(row) == SEVEN:
            items.append(item(Text("flip7.referee.item.seven"), [], SEVEN_BONUS))
        return Sum(items, faces.worth(row))
