"""What somebody at the table would write on a sheet about a round that the engine has played.

Each function takes the engine's entry, the options and the game, and names players by seat.
"""

from tapete.engine.cards import JOKER
from tapete.forms import NOBODY
from tapete.games.cheat import scoring as cheat_scoring
from tapete.games.palace import scoring as palace_scoring
from tapete.games.trio import scoring as trio_scoring
from tests.sheets.pencil import of_each

MOST_CARDS_TAPPED = 14  # In Crazy Eights. With more left, people type the sums.


class NotAtARealTable(Exception):
    """The round ended in a way that only programs reach, such as a limit on turns."""


def named(seat):
    return NOBODY if seat is None else seat


def only(seats):
    if len(seats) != 1:
        raise NotAtARealTable
    return seats[0]


def spades(entry, options, game):
    bids = ["blind" if seat in entry.blind else bid for seat, bid in enumerate(entry.bids)]
    return of_each(bid=bids, tricks=entry.tricks)


def oh_hell(entry, options, game):
    return of_each(bid=entry.bids, tricks=entry.tricks)


def hearts(entry, options, game):
    cards = {"queen": entry.took_queen, "jack": entry.took_jack}
    return of_each(hearts=entry.hearts_taken) | cards | {"subtracts": entry.moon_subtracted}


def gin_rummy(entry, options, game):
    return {
        "knocker": named(entry.knocker),
        "knocked_with": entry.knocker_deadwood,
        "defended_with": entry.defender_deadwood,
    }


def crazy_eights(entry, options, game):
    def rank(card):
        return card.name if card is JOKER else card.name[0].replace("T", "10")

    only([hand for hand in game.last_hands if not hand])
    if sum(map(len, game.last_hands)) > MOST_CARDS_TAPPED:
        return {"by_sum": True} | of_each(sum=entry.hand_values)
    return of_each(held=[[rank(card) for card in hand] for hand in game.last_hands])


def president(entry, options, game):
    return {"order": list(entry.exit_order[:-1])}


def golf(entry, options, game):
    return {"closer": named(entry.closer)} | of_each(sum=entry.sums)


def cabo(entry, options, game):
    return {"caller": named(entry.caller)} | of_each(sum=entry.sums)


def euchre(entry, options, game):
    return {"maker": named(entry.maker), "alone": entry.alone, "tricks": entry.tricks}


def casino(entry, options, game):
    def most(counts):
        return counts.index(max(counts)) if counts.count(max(counts)) == 1 else NOBODY

    return of_each(sweeps=entry.sweeps, aces=entry.aces_taken) | {
        "most_cards": most(entry.cards_taken),
        "most_spades": most(entry.spades_taken),
        "ten": entry.took_ten,
        "two": entry.took_two,
    }


def flip7(entry, options, game):
    sums = [0 if seat in entry.busted else held for seat, held in enumerate(entry.sums)]
    return of_each(sum=sums) | {"doubled": list(entry.doubled), "seven": named(entry.made_seven)}


def cheat(entry, options, game):
    return {"winner": only(cheat_scoring.winners(entry))}


def palace(entry, options, game):
    return {
        "winner": only(palace_scoring.winners(entry)),
        "loser": only(palace_scoring.losers(entry)),
    }


def durak(entry, options, game):
    return {"durak": named(entry.durak)}


def trio(entry, options, game):
    return {"winner": trio_scoring.winners(entry, options)[-1]}


FACTS = {
    each.__name__: each
    for each in (
        *(spades, oh_hell, hearts, gin_rummy, crazy_eights, president, golf, cabo),
        *(euchre, casino, flip7, cheat, palace, durak, trio),
    )
}

# Where a sheet is not told a detail that changes no points, it words an item in its own way.
REWORDED = {
    "casino.item.cards": "casino.sheet.most_cards",
    "casino.item.spades": "casino.sheet.most_spades",
    "flip7.item.bust": "flip7.item.cards",
}
