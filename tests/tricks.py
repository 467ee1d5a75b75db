"""Helpers for the games that are built on `TrickGame`."""

import tapete
from tests.tables import arranged, play


def on_lead(game, phase, hands, *, options=None, rest="stock", **variables):
    """A hand in play, with seat 0 to lead."""
    zones = {f"hand:{seat}": hand for seat, hand in enumerate(hands)}
    variables = {"phase": phase, "waiting": (0,), "turns": tuple(range(len(hands)))} | variables
    return arranged(game, len(hands), zones, rest=rest, options=options, **variables)


def played(match, cards):
    return play(match, *(f"play {card}" for card in cards.split()))


def normal_move(match):
    return str(tapete.bot("normal", seed=0).choose(match.view(match.waiting[0])))


def hard_move(match):
    return str(tapete.bot("hard", seed=0, effort=0.003).choose(match.view(match.waiting[0])))


def peer_moves(peer, names):
    """What OpenSpiel allows, by our notation. `names` gives that of each of its actions."""
    return {names[action]: action for action in peer.legal_actions()}
