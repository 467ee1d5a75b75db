"""Hints for Regicide: the bot's move, with what it does to the enemy or for the team."""

from __future__ import annotations

from ...engine.cards import DIAMONDS, JOKER, NO_CARDS, Cards
from ...engine.chance import FastChance
from ...engine.text import Text
from ...engine.view import View
from ..listing import Hint
from . import bot
from .bot import Fight
from .combat import Blow, every_play, total
from .rules import DISCARD, JESTER, NEXT, VOLUNTEER, YIELD


def hint(view: View) -> Hint:
    move, fight = bot.normal(view, FastChance(0)), Fight(view)
    if move is None:
        return Hint(None, Text("regicide.hint.stay_quiet"))
    if move.uses(VOLUNTEER):
        return Hint(move, _why_go_next(fight))
    if move.uses(NEXT):
        return Hint(move, _why_name(fight, int(move.words[0])))
    if move.uses(DISCARD):
        return Hint(move, _why_pay(fight, move.cards))
    if move.uses(YIELD):
        return Hint(move, _why_yield(fight))
    if move.uses(JESTER) or (JOKER in move.cards and view.players == 1):
        return Hint(move, Text("regicide.hint.new_hand"))
    if JOKER in move.cards:
        key = "regicide.hint.lift" if fight.immune else "regicide.hint.respite"
        return Hint(move, Text(key, suit=fight.immune))
    return Hint(move, _why_attack(fight, move.cards))


def _why_go_next(fight: Fight) -> Text:
    kills = any(Blow(cards, None).damage >= fight.health for cards in every_play(fight.hand))
    return Text("regicide.hint.can_kill" if kills else "regicide.hint.can_draw")


def _why_name(fight: Fight, seat: int) -> Text:
    if seat in fight.view.variables["volunteers"]:
        return Text("regicide.hint.asked", who=seat)
    if seat == fight.seat and fight.wants_the_turn():
        return _why_go_next(fight)
    return Text("regicide.hint.most_cards", who=seat)


def _why_pay(fight: Fight, cards: Cards) -> Text:
    if total(cards) == fight.threat:
        return Text("regicide.hint.pay_exactly", n=fight.threat)
    keeps = (fight.hand - cards).of(DIAMONDS)
    key = "regicide.hint.pay_keeping_diamonds" if keeps else "regicide.hint.pay"
    return Text(key, paid=total(cards), n=fight.threat)


def _why_yield(fight: Fight) -> Text:
    if not fight.survives(NO_CARDS):
        return Text("regicide.hint.doomed")
    if not fight.threat:
        return Text("regicide.hint.shielded")
    return Text("regicide.hint.save_cards", n=fight.threat)


def _why_attack(fight: Fight, cards: Cards) -> Text:
    blow = Blow(cards, fight.immune)
    if blow.damage >= fight.health:
        exact = blow.damage == fight.health
        return Text("regicide.hint.exact" if exact else "regicide.hint.kills", n=blow.damage)
    healed, _, drawn = fight.cards_moved(cards)
    if drawn:
        return Text("regicide.hint.draws", n=drawn)
    if not fight.survives(cards) and not fight.view.zone("aside"):
        return Text("regicide.hint.doomed")
    if blow.shields and fight.threat:
        return Text("regicide.hint.shields", n=max(0, fight.threat - blow.shields))
    if blow.damage > total(cards):
        return Text("regicide.hint.doubles", n=blow.damage)
    if healed:
        return Text("regicide.hint.heals", n=healed)
    return Text("regicide.hint.wounds", n=fight.health - blow.damage)
