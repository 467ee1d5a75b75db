"""A sheet leaves as JSON and comes back whole, and no file can bring in one that breaks."""

import json
from datetime import date
from random import Random

import msgspec
import pytest

import tapete
from tapete.engine.errors import Refusal
from tapete.server.sheets.state import sheet_state
from tapete.sheets.exporting import exported, file_name
from tapete.sheets.importing import LARGEST_FILE, imported
from tapete.sheets.journal import Journal
from tapete.sheets.model import LARGEST, MOST_ROWS, Clock, Round
from tapete.sheets.spreadsheet import as_csv
from tests.samples.sheets.add import PRESENT, SAMPLES, totals_file, totals_of
from tests.sheets.pencil import Pencil, of_each
from tests.sheets.scribbles import an_evening, play

GAMES = [game for game, listing in tapete.games().items() if listing.scorer]


@pytest.fixture(scope="module")
def file():
    pencil = Pencil("golf", 3).do("rename", player=0, name="Toñi")
    pencil.round(of_each(sum=[-2, 9, 14]) | {"closer": 0})
    pencil.do("adjust", player=1, points=-5, note="Miró").do("join", name="Sol", after=0)
    return exported(pencil.write({"sum.0": 3}).sheet, 0)


def refusal(file):
    with pytest.raises(Refusal) as caught:
        imported(file)
    assert caught.value.explain("es") != caught.value.explain("en")
    return str(caught.value)


def edited(file, *path, to):
    """By somebody who deleted the checksum too."""
    data = place = json.loads(file)
    del data["checksum"]
    for step in path[:-1]:
        place = place[step]
    if to is ...:
        del place[path[-1]]
    else:
        place[path[-1]] = to
    return json.dumps(data).encode()


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_comes_back_whole_with_its_clock_stopped(game):
    pencil = an_evening(tapete.games()[game], seed=1).do("time", action="reset")
    pencil.do("time", action="start")
    back = imported(exported(pencil.sheet, pencil.now_ms + 4000))
    assert back == msgspec.structs.replace(pencil.sheet, clock=Clock(4000))


def test_every_game_has_a_sample():
    assert {path.stem for path in PRESENT.glob("*.json")} == set(GAMES)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("format-*/*.json")), ids=lambda p: p.stem)
def test_a_sample_opens_with_its_totals_and_can_be_played_on(sample):
    sheet = imported(sample.read_bytes())
    assert totals_of(sheet) == json.loads(totals_file(sample).read_bytes())
    assert len(going_on(sheet).rows) > len(sheet.rows)


def going_on(sheet):
    pencil = Pencil("golf")
    pencil.journal = Journal(sheet)
    if pencil.fold.may_seat([*pencil.fold.seated, -1]) and not sheet.draft.taps:
        pencil.do("join", name="Recién llegada", after=pencil.fold.seated[0])
    play(pencil.do("time", action="start"), Random(0), 1)
    sheet_state("LUNA", 0, pencil.journal, "es", 2**41)
    as_csv(pencil.sheet, "en", ",")
    return imported(exported(pencil.sheet, pencil.now_ms))


def rewritten(file, **how):
    return json.dumps(json.loads(file), ensure_ascii=False, **how)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_that_was_saved_again_loads_the_same(file, encoding):
    text = rewritten(file, indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert imported(f"\r\n{text}\r\n\x1a".encode(encoding)) == imported(file)


def test_accents_may_be_written_apart(file):
    assert b"To\\u00f1i" in file
    assert imported(file.replace(b"\\u00f1", b"n\\u0303")) == imported(file)


def test_whole_numbers_may_be_written_as_decimals(file):
    decimals = json.dumps(json.loads(file, parse_int=float)).encode()
    assert b'"format": 1.0' in decimals
    assert imported(decimals) == imported(file)


def test_a_file_cut_anywhere_is_said_to_be_incomplete(file):
    assert {refusal(file[:length]) for length in range(1, len(file) - 1)} == {
        "The file is incomplete: it stops before its end. Download it or ask for it again."
    }
    assert "incomplete" in refusal(file.decode().encode("utf-16")[:301])


def test_a_changed_digit_is_refused_unless_the_checksum_is_deleted_too(file):
    changed = file.replace(b'"sum.1": 9', b'"sum.1": 8')
    assert "changed after it was downloaded" in refusal(changed)
    on_purpose = b"\n".join(line for line in changed.splitlines() if b"checksum" not in line)
    assert imported(on_purpose).rows[0].facts["sum.1"] == 8


def test_other_files_are_told_apart(file):
    assert "empty" in refusal(b"\xef\xbb\xbf \r\n")
    assert "saved match" in refusal(tapete.new("hearts", seed=1).dumps().encode())
    for separator in ",;":
        assert "CSV" in refusal(as_csv(imported(file), "es", separator))
    for foreign in (b"\x89PNG\r\n\x1a\n\0\0", b"[1]", b'{"name": "x"}', b"<html>", b"\xff\xfe\xff"):
        assert "not a Tapete sheet" in refusal(foreign)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"golf",', b'"golf"', "Line 6, column 3"),
        (b'"game"', b'"format": 1, "game"', "“format” is repeated"),
        (b'"golf"', b"[" * 100_000, "cannot be read"),
        (b'"golf"', b"9" * 5000, "cannot be read"),
        (b'"sum.1": 9', b'"sum.1": NaN', "“rows[0].facts”"),
        (b'"sum.1": 9', b'"sum.1": 1e999', "“rows[0].facts”"),
    ],
    ids=["comma", "twice", "deep", "long", "nan", "infinite"],
)
def test_broken_json_is_refused_with_its_place(file, old, new, cause):
    assert cause in refusal(file.replace(old, new))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["format"], 2, "newer version of Tapete (format 2"),
        (["format"], True, "“format”"),
        (["rows"], ..., "“rows” is missing"),
        (["extra"], 1, "“extra” does not belong"),
        (["game"], "klondike", "solitaire"),
        (["game"], "tute", "tute"),
        (["options"], {"colour": 1}, "colour"),
        (["players", 0, "name"], ..., "“players[0].name” is missing"),
        (["players", 0, "name"], "x" * 21, "20"),
        (["players", 0, "name"], "a\u202eb", "“players[0].name”: That name has invisible"),
        (["players", 0, "name"], "\ud800", "“players[0].name”"),
        (["players", 0, "name"], "sol", "“players[1].name” is repeated"),
        (["players", 1, "id"], 0, "“players[1].id” is repeated"),
        (["players", 1, "id"], 2**53, "“players[1].id”"),
        (["starters"], [], "cannot be imported"),
        (["starters"], [0, 0], "“starters[1]” is repeated"),
        (["starters"], [0, 7], "not among the players"),
        (["rows", 0, "kind"], "bonus", "“rows[0].kind”"),
        (["rows", 0, "id"], "2", "“rows[0].id”"),
        (["rows", 1, "id"], "1", "“rows[1].id” is repeated"),
        (["rows", 1, "id"], "3", "“rows[1].id”"),
        (["rows", 1, "points"], 1.5, "“rows[1].points”"),
        (["rows", 1, "note"], "x" * 61, "60"),
        (["rows", 2, "player"], 7, "“rows[2].player” names somebody"),
        (["draft", "id"], "next", "“draft.id”"),
        (["draft", "id"], "9" * 40, "“draft.id”"),
        (["clock", "elapsed_ms"], 2**53, "“clock.elapsed_ms”"),
    ],
)
def test_a_sheet_that_makes_no_sense_is_refused_with_the_cause(file, path, value, cause):
    assert cause in refusal(edited(file, *path, to=value))


def places(value, path=()):
    inner = value.items() if isinstance(value, dict) else ()
    for step, each in enumerate(value) if isinstance(value, list) else inner:
        yield (*path, step)
        yield from places(each, (*path, step))


ODD = [..., None, True, -1, 0, 1, 3, 99, LARGEST, -LARGEST, "", "1", "x", "\ud800", [], {}, [0, 0]]


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_let_in_can_be_shown_and_played_on(game, amount):
    chance, file = Random(game), exported(an_evening(tapete.games()[game]).sheet, 0)
    paths = [path for path in places(json.loads(file)) if path != ("checksum",)]
    refused = 0
    for _ in range(amount(12, 80)):
        try:
            sheet = imported(edited(file, *chance.choice(paths), to=chance.choice(ODD)))
        except Refusal as error:
            refused += 1
            assert "added up" not in str(error)
        else:
            assert len(going_on(sheet).rows) > len(sheet.rows)
    assert refused


def test_a_full_sheet_of_long_hands_fits_the_limit_even_indented_and_in_utf_16():
    sheet = Pencil("golf").sheet
    facts, taps = of_each(put=[10**6] * 10, won=[10**6] * 10), ["raise.9 1000000"] * 60
    sheet.rows = [Round(str(at + 1), facts, taps) for at in range(MOST_ROWS)]
    assert len(rewritten(exported(sheet, 0), indent=4).encode("utf-16")) < LARGEST_FILE


@pytest.mark.parametrize(
    ("game", "language", "name"),
    [("spades", "es", "picas"), ("crazy_eights", "en", "crazy-eights"), ("trio", "es", "trio")],
)
def test_a_file_is_named_for_its_game_day_and_code(game, language, name):
    found = file_name(Pencil(game).sheet, "LUNA", language, date(2026, 3, 1), "csv")
    assert found == f"tapete-{name}-2026-03-01-LUNA.csv"
