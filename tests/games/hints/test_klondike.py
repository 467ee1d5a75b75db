from collections import Counter

import pytest

import tapete
from tapete.engine.cards import DECK
from tapete.engine.events import Played
from tapete.engine.wording import Reader
from tapete.games.klondike import LISTING
from tapete.games.klondike.board import board_of
from tests.games.test_klondike import blocked, nearly_won, seen_columns, table
from tests.tables import legal, play, truth, walk


def hinted(match):
    move, reason = LISTING.suggest(match.view(0))
    return str(move), reason.key.removeprefix("klondike.hint."), reason.facts.get("card")


@pytest.mark.parametrize(
    ("match", "move", "reason", "card"),
    [
        (blocked("2h", waste="As"), "move As f", "ace", None),
        (blocked("2h", home="Ah"), "move 2h f", "safe", None),
        (blocked("2c | 7h", "8s"), "move 7h 2", "turns", None),
        (blocked("2c | 6s", "8s", home="7h"), "move 7h 2", "enables", "6s"),
        (table("6h", "7s", "Qs", "Qc", "Ts", "Tc", "Kc"), "move 6h 2", "gap", "Kc"),
        (blocked("2c | 6s", "8s", waste="7d Jh"), "recycle", "recycle_to", "7d"),
        (blocked("8s", stock="5h 4d"), "draw", "unseen", None),
        (blocked("8s", waste="5h"), "resign", "stuck", None),
        (play(nearly_won(), "move Qc 4"), "finish", "finish", None),
    ],
)
def test_the_move_and_its_reason(match, move, reason, card):
    found = hinted(match)
    assert (*found[:2], found[2] and str(found[2])) == (move, reason, card)


def uses_of(card, match):
    """Whether a card can go up, or to a column, now or after drawing alone. By the real rules."""
    match, uses = match.copy(), set()
    for _ in range(52):
        moves = legal(match, 0)
        uses |= {move.endswith(" f") for move in moves if move.startswith(f"move {card} ")}
        turn = moves & {"draw", "recycle"}
        if not turn or card.name not in truth(match)["stock"] + truth(match)["waste"]:
            break
        play(match, *turn)
    return uses


def is_true(reason, card, move, before):
    after, zones = play(before.copy(), move), truth(before)
    moved = move.split()[1] if move.startswith("move") else None
    home = [name for suit in "cdhs" for name in zones[f"foundation:{suit}"]]
    memory = before.view(0).memory
    talon = memory.known("stock") + memory.known("waste")

    def safe():
        [mover] = [each for each in DECK if each.name == moved]
        lower = [c for c in DECK if c.number == mover.number - 1 and c.suit.red != mover.suit.red]
        return all(each.name in home or each.number == 1 for each in lower)

    claims = {
        "finish": lambda: after.winners,
        "turns": lambda: seen_columns(after).count("?") < seen_columns(before).count("?"),
        "ace": lambda: moved[0] == "A" and move.endswith("f"),
        "safe": lambda: move.endswith("f") and safe(),
        "gap": lambda: "" in seen_columns(after).split(" / ") and False in uses_of(card, after),
        "enables": lambda: uses_of(card, after) - uses_of(card, before),
        "home": lambda: move.endswith("f"),
        "from_waste": lambda: moved == zones["waste"][-1],
        "prepares": lambda: hinted(after)[0] != "resign",
        "unseen": lambda: None in talon,
        "draw_to": lambda: move == "draw" and card in talon and uses_of(card, before),
        "recycle_to": lambda: move == "recycle" and card in talon and uses_of(card, before),
        "stuck": lambda: LISTING.scene(before.view(0)).stuck,
        "lost": lambda: move == "resign",
    }
    return claims[reason]()


@pytest.mark.parametrize("draw", [1, 3])
def test_following_hints_ends_the_game_and_every_reason_is_true(draw, amount):
    reasons = Counter()
    for seed in range(amount(2, 4)):
        match = tapete.new("klondike", seed=seed, options={"draw_count": draw})
        if seed % 2:  # As a player would: some moves of their own, and some taken back.
            for _ in walk(match, seed, steps=30):
                pass
            match.undo()
        met = set()
        while not match.over:
            position = board_of(match.view(0))
            assert position not in met
            met.add(position)
            move, reason, card = hinted(match)
            assert is_true(reason, card, move, match), (seed, move, reason, card)
            reasons[reason] += 1
            match.play(0, move)
    assert reasons["prepares"] < reasons.total() / 50


def test_each_move_is_one_line_of_the_log():
    match = play(blocked("8s", "As", stock="7h"), "move As f", "draw", "move 7h 1", "resign")
    moves = [event for event in match.view(0).history if isinstance(event, Played)]
    assert [Reader("es", ["Ana"], None).plain(LISTING.told(move)) for move in moves] == [
        "Ana sube el A♠ a su pila",
        "Ana roba del mazo",
        "Ana mueve el 7♥ a la columna 1",
        "Ana se rinde",
    ]
