"""A user's program, for `mypy --strict`. Each `type: ignore` marks a mistake that it must catch."""

from collections.abc import Iterator
from typing import assert_type

import tapete


class Index:
    """Like NumPy's integers."""

    def __index__(self) -> int:
        return 0


class Follower:
    def choose(self, seen: tapete.View) -> tapete.Move | None:
        assert_type(seen.zones["trick"], tuple[tapete.Card | None, ...])
        assert_type(seen.hand.of(tapete.Suit.parse("h"))[0].suit.letter, str)
        event: tapete.Event = seen.history[-1]
        if event.kind == "moved":
            assert_type(event.cards, tapete.Cards)
        return min(seen.moves, key=lambda move: sum(card.rank for card in move.cards))


def play(move: tapete.Move | str) -> None:
    match = tapete.new("hearts", Index(), seed=Index(), options={"target_score": 50})
    moves = assert_type(match.moves(Index()), tapete.Offer)
    assert_type(moves[Index()], tapete.Move)
    assert_type(moves[:2], list[tapete.Move])
    assert_type(iter(moves), Iterator[tapete.Move])
    assert_type(match.view(None).sample(1).scores, tuple[int, ...])
    assert_type(tapete.games()["hearts"].options["target_score"].limits, tuple[int, int] | None)
    assert_type(tapete.referee.cribbage("5h 5s Tc Jd", "5d").total, int)
    match.play(0, move)
    tapete.run(match, [Follower(), tapete.bot("easy", seed=Index())])


def mistakes(match: tapete.Match) -> None:
    match.view("north")  # type: ignore[arg-type]
    match.moves(None)  # type: ignore[arg-type]
    match.play(0, match.view(0).hand[0])  # type: ignore[call-overload]
    match.view(0).sample(0.5)  # type: ignore[arg-type]
    tapete.run(match, [Follower, "easy"])  # type: ignore[list-item]
    print(match.view(0).history[0].move)  # type: ignore[union-attr]
    tapete.deal("hearts")  # type: ignore[attr-defined]
    assert match.view(0).hand[0].suit == "hearts"  # type: ignore[comparison-overlap]
