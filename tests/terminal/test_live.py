"""The screen and its real time, driven by ticks."""

import pytest

import tapete
from tapete.engine.cards import DECK, Cards
from tapete.terminal.blocks import plain
from tapete.terminal.sitting import Sitting
from tests.terminal.seats import advice, live, seated, text_of, tick_until, when


@pytest.mark.parametrize("game", tapete.games())
def test_the_fullest_table_fits_80_by_24(game, amount):
    listing = tapete.games()[game]
    sitting = seated(game, listing.players[-1])
    language, encoding = ("es", "utf-8") if listing.chapter % 3 else ("en", "ascii")
    table = live(sitting, language, encoding)
    for _ in range(amount(40, 300)):
        screen = table.draw()
        assert len(screen) == 23 and max(len(plain(row).rstrip()) for row in screen) <= 80
        assert table.shows_a_page or text_of(screen).encode(encoding).count(b"\n") == 22
        assert "flechas muestran" not in text_of(screen) and "too short" not in text_of(screen)
        if sitting.match.over:
            break
        if table.shows_a_page:
            table.enter("")
        elif not sitting.moments and 0 in sitting.view.waiting and (move := advice(sitting)):
            table.enter(str(move))
            if "/n)" in text_of(table.draw()):
                table.enter("y")
        else:
            table.tick(1500)


def test_the_longest_column_of_klondike_fits():
    sitting = seated("klondike")
    column = [piece for piece in sitting.scene.centre[1].pieces][-1]
    column.spots += [column.spots[-1]] * 12
    screen = text_of(live(sitting).draw())
    assert "[░6]" in screen and "too short" not in screen and "Klondike" in screen


def a_pair_on_the_pile():
    deck = f"{DECK - Cards.parse('5c 5d')} 5c 5d"
    sitting = seated("ratscrew", 2, level="hard", deck=deck, dealer=1)
    table = live(sitting)
    table.enter("")
    tick_until(table, lambda: str(sitting.view.visible("pile")) == "5c 5d")
    return sitting, table


@pytest.mark.parametrize(("reaction", "cards"), [(450, 27), (900, 25)])
def test_the_quicker_slap_takes_the_pile_and_a_late_one_costs_nothing(reaction, cards):
    sitting, table = a_pair_on_the_pile()
    for _ in range(reaction // 25):
        table.tick(25)
    table.space()
    assert len(sitting.view.zone("stack", 0)) == cards


def test_a_window_closes_by_itself_but_not_on_someone_who_is_typing_or_reading():
    sitting = Sitting(when("durak", "done", 2).match, "easy")
    table, cue = live(sitting), sitting.hosted.cue
    for hold, release in (
        (lambda: table.note_typing("7"), lambda: table.note_typing("")),
        (lambda: table.enter("rules"), table.escape),
    ):
        hold()
        for _ in range(10):
            table.tick(1000)
        release()
    assert sitting.hosted.cue == cue and "5 s" in text_of(table.draw())
    assert 5000 <= tick_until(table, lambda: sitting.hosted.cue != cue) <= 5100


def test_in_the_mind_space_plays_the_lowest_card_once_the_countdown_ends():
    sitting = seated("the_mind", 2)
    table = live(sitting)
    table.enter("")
    tick_until(table, lambda: "3..." in text_of(table.draw()))
    table.space()
    assert 2900 <= tick_until(table, lambda: sitting.view.moves) <= 3100
    table.enter("hint")
    assert "silence" in text_of(table.draw()) and not sitting.match.rounds
    table.space()
    assert sitting.match.rounds == 1


def test_a_bomb_can_be_thrown_out_of_turn():
    for seed in range(200):
        sitting = seated("president", 3, seed, options={"bombs": True})
        sitting.run(60_000)
        if sitting.view.moves and 0 not in sitting.view.waiting:
            break
    table, held = live(sitting), len(sitting.view.hand)
    table.tick(1500)
    table.space()
    assert len(sitting.view.hand) == held - 4


def test_a_finished_trick_stays_and_the_scores_wait_to_be_read():
    sitting = seated("euchre")
    table, full_tricks = live(sitting), set()
    while not table.shows_a_page:
        if 0 in sitting.view.waiting and not table._behind:
            table.enter(str(advice(sitting)))
        if table._hold and len(trick := table._moment.view.zone("trick")) >= 3:
            full_tricks.add(trick)
        table.tick(1500)
    for _ in range(10):
        table.tick(1500)
    assert len(full_tricks) == 5 and not sitting.view.zone("trick")
    assert "You + Trufa" in text_of(table.draw())


def test_nothing_remembers_a_peek():
    sitting = seated("cabo")
    table = live(sitting)
    table.enter("1 2")
    faces = [plain(table._pen.card(card)) for card in sitting.view.visible("row", 0)]
    assert len(faces) == 2 and all(face in text_of(table.draw()) for face in faces)
    for line in ("hint", "done", "log", "", "hint", "help"):
        table.enter(line)
        if line == "done":
            tick_until(table, lambda: "draw" in sitting.view.moves)
        assert sitting.view.visible("row", 0) or not any(f in text_of(table.draw()) for f in faces)
