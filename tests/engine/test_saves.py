"""Saves from earlier versions open, and damaged or newer ones are refused with the cause."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tapete
from tapete.engine.errors import Refusal
from tapete.engine.match import FORMAT
from tests.samples.matches.add import PRESENT, SAMPLES, views_file, views_of
from tests.tables import random_step

EVERY_SAMPLE = sorted(SAMPLES.glob("format-*/*.json"))


def saved(game="hearts"):
    return (PRESENT / f"{game}.json").read_text("utf-8")


def snapshot(game):
    """A save as a host stores it, with no checksum."""
    data = json.loads(saved(game))
    del data["checksum"]
    return data


def reason(text):
    with pytest.raises(Refusal) as refused:
        tapete.loads(text)
    assert refused.value.explain("es") != str(refused.value)
    return refused.value.reason.key


def test_every_game_has_a_sample():
    missing = set(tapete.games()) - {path.stem for path in PRESENT.glob("*.json")}
    assert not missing, "run: python -m tests.samples.matches.add"


@pytest.mark.parametrize("sample", EVERY_SAMPLE, ids=lambda p: f"{p.parent.name}/{p.stem}")
def test_a_sample_opens_shows_its_recorded_views_and_plays_to_its_end(sample):
    match, luck = tapete.loads(sample.read_bytes()), random.Random(0)
    assert (match.game, match.over) == (sample.stem, False)
    recorded_views = json.loads(views_file(sample).read_bytes())
    for view, recorded in zip(views_of(match), recorded_views, strict=True):
        # A later version may add a field or an option.
        view["options"] = {name: view["options"][name] for name in recorded["options"]}
        assert {name: view[name] for name in recorded} == recorded
    assert match.view(0).sample(0).view(0).to_dict() == match.view(0).to_dict()
    for _ in range(200_000):
        if not match.over:
            random_step(match, luck)
    assert match.over


def test_a_sample_solitaire_can_be_undone_to_its_deal():
    match = tapete.loads(saved("klondike"))
    for _ in json.loads(saved("klondike"))["undoable"]:
        match.undo()
    assert match.view(0).variables["moves_made"] == 0
    assert len(match.view(0).zones["stock"]) == 24


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: bytearray(text.encode()),
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True).replace("\n", "\r\n"),
    ],
    ids=["mark", "marked bytes", "utf-16", "bytearray", "reformatted"],
)
def test_a_save_opens_however_an_editor_wrote_it_again(rewrite):
    expected = json.loads(tapete.loads(saved()).dumps())
    assert json.loads(tapete.loads(rewrite(saved())).dumps()) == expected


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("", "refusal.save_not_json"),
        ("partida.json", "refusal.save_not_json"),
        (b"\xff\x00\xfe", "refusal.save_not_json"),
        pytest.param("[" * 100_000, "refusal.save_not_json", id="deep"),
        ("[]", "refusal.not_a_save"),
        ("null", "refusal.not_a_save"),
        ('{"game": "hearts"}', "refusal.not_a_save"),
        ('{"tapete": "match"}', "refusal.save_damaged"),
        ('{"tapete": "match", "format": true}', "refusal.save_damaged"),
        ('{"tapete": "match", "format": 1}', "refusal.save_damaged"),
    ],
)
def test_what_is_not_a_save_is_refused(text, key):
    assert reason(text) == key


@pytest.mark.parametrize("wrong", [None, {}, SAMPLES])
def test_a_save_is_text(wrong):
    with pytest.raises(TypeError, match="the text that `dumps` returned"):
        tapete.loads(wrong)


def test_a_newer_save_asks_for_an_update_whatever_else_it_holds():
    with pytest.raises(ValueError, match=f"newer Tapete .format {FORMAT + 1}.*Update"):
        tapete.loads(json.dumps({"tapete": "match", "format": FORMAT + 1, "checksum": "?"}))


def test_a_save_of_a_game_or_option_that_this_version_lacks_names_it():
    with pytest.raises(ValueError, match="no game called “tute”"):
        tapete.loads(json.dumps(snapshot("hearts") | {"game": "tute"}))
    with pytest.raises(ValueError, match="no option “omnibus”"):
        tapete.loads(json.dumps(snapshot("hearts") | {"options": {"omnibus": True}}))


@given(st.sampled_from(EVERY_SAMPLE), st.integers(0, 10**6))
def test_a_save_cut_short_or_with_one_digit_changed_is_refused(sample, seed):
    text, luck = sample.read_text("utf-8").strip(), random.Random(seed)
    assert reason(text[: luck.randrange(len(text))]) == "refusal.save_not_json"
    at = luck.choice([at for at, letter in enumerate(text) if letter.isdigit()])
    assert reason(f"{text[:at]}{int(text[at]) ^ 1}{text[at + 1 :]}").startswith("refusal.save_")


@pytest.mark.parametrize(
    ("game", "path", "value", "cause"),
    [
        ("hearts", "position zones trick", "Qs Qs", "not the game's deck"),
        ("hearts", "position zones trick", "Qx", "'Qx' is not a card"),
        ("hearts", "position zones attic", "", "'attic' is missing or unknown"),
        ("hearts", "position variables dealer", 4, "seats do not fit"),
        ("hearts", "position variables totals", [0], "seats do not fit"),
        ("hearts", "position variables waiting", [], "nobody can move"),
        ("hearts", "position variables leader", "1", "leader cannot be a str"),
        ("hearts", "position variables phase", {"Phase": "napping"}, "NAPPING"),
        ("hearts", "position variables deck", {"cards": ""}, "no variable 'deck'"),
        ("hearts", "position variables sheet", [{"Row": "x"}], "cannot hold"),
        ("hearts", "chance key", "00", "wrong length"),
        ("hearts", "chance used", -1, "not a count"),
        ("hearts", "chance used", 10**30, "not a count"),
        ("hearts", "chance stream", 1.5, "not a count"),
        ("hearts", "history", [["danced"]], "'danced' is not a kind of event"),
        ("hearts", "memories", [], "memories do not fit"),
        ("hearts", "players", None, "'players' is missing"),
        ("klondike", "undoable", [{"zones": {"stock": ""}, "variables": {}}], "game's deck"),
        ("klondike", "undoable", [{}], "'zones' is missing"),
    ],
)
def test_a_snapshot_that_makes_no_sense_is_refused(game, path, value, cause):
    data = part = snapshot(game)
    *parents, name = path.split()
    for parent in parents:
        part = part[parent]
    part[name] = value
    with pytest.raises(Refusal, match=f"damaged .*{cause}"):
        tapete.loads(json.dumps(data))


def test_a_snapshot_whose_hands_were_swapped_is_refused():
    data = snapshot("hearts")
    zones = data["position"]["zones"]
    one, other = zones["hand:0"].split(), zones["hand:1"].split()
    one[0], other[0] = other[0], one[0]
    zones["hand:0"], zones["hand:1"] = " ".join(one), " ".join(other)
    with pytest.raises(Refusal, match="memory of hand:0 rules out its cards"):
        tapete.loads(json.dumps(data))


@pytest.mark.parametrize("name", sorted(snapshot("hearts")))
def test_a_snapshot_needs_all_its_parts(name):
    data = snapshot("hearts")
    del data[name]
    assert reason(json.dumps(data)) in ("refusal.save_damaged", "refusal.not_a_save")
