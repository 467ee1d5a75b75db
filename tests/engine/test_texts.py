"""The catalogues against each other, and against the code, templates and scripts that use them."""

import ast
import re
import sys
from functools import cache
from pathlib import Path

import pytest

import tapete
from tapete.engine.cards import HEARTS, JOKER, Card, Cards
from tapete.engine.moves import Verb
from tapete.engine.text import Text
from tapete.engine.wording import LANGUAGES, Reader, catalogue
from tapete.mechanics.trick_game import PLAY, TrickGame

# A compiled build may have no sources, so these are read from the repository.
SOURCE = Path(__file__).parents[2] / "src" / "tapete"
SCOPES = ["", *tapete.games()]
ABOUT_THE_READER = re.compile(r"_(to_)?you$")
FACT = re.compile(r"\{(\w+)")
KEY_ARGUMENT = {"Text": 0, "announce": 0, "announce_of": 1, "Item": 2}
CALL_OF_T = re.compile(r"""(?<![\w.])t\(\s*["']([\w.]+)["']\s*[,)]""")
QUOTED = re.compile(r"""["'`]([a-z_]+\.(?:[\w.]|\$\{[^}]*\})+)["'`]""")
GAP = "*"


@cache
def texts(language):
    return {key: text for scope in SCOPES for key, text in catalogue(language, scope).items()}


def spelt(node):
    """A string in Python, with `*` for each gap of an f-string."""
    if isinstance(node, ast.JoinedStr):
        return "".join(spelt(part) or GAP for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def alternatives(node):
    if isinstance(node, ast.IfExp):
        return [*alternatives(node.body), *alternatives(node.orelse)]
    return [spelt(node)] if spelt(node) else []


@cache
def python_nodes():
    trees = {path: ast.parse(path.read_bytes()) for path in SOURCE.rglob("*.py")}
    return [(path, node) for path, tree in trees.items() for node in ast.walk(tree)]


def calls():
    for path, node in python_nodes():
        if isinstance(node, ast.Call):
            yield path, getattr(node.func, "id", None) or getattr(node.func, "attr", None), node


@cache
def web_sources():
    paths = [*SOURCE.glob("web/templates/**/*.html"), *SOURCE.glob("web/static/js/**/*.js")]
    return {path: path.read_text("utf-8") for path in paths}


def asked_for():
    """Each key written in a call, with its file."""
    for path, name, call in calls():
        if name in KEY_ARGUMENT:
            labels = [word.value for word in call.keywords if (name, word.arg) == ("Item", "label")]
            for argument in [*call.args[KEY_ARGUMENT[name] :][:1], *labels]:
                yield from ((path, key) for key in alternatives(argument))
    for path, source in web_sources().items():
        yield from ((path, key) for key in CALL_OF_T.findall(source))


def mentioned():
    """Each string that looks like a key, wherever it is, since many reach their call by name."""
    sections = {key.partition(".")[0] for key in texts("en")}
    pieces = {id(p) for _, n in python_nodes() if isinstance(n, ast.JoinedStr) for p in n.values}
    # What is given to a listing's `text` lacks its game's id.
    pieces |= {
        id(argument) for _, name, call in calls() if name == "text" for argument in call.args
    }
    found = [(path, spelt(node) or "") for path, node in python_nodes() if id(node) not in pieces]
    for path, source in web_sources().items():
        found += [(path, re.sub(r"\$\{[^}]*\}", GAP, key)) for key in QUOTED.findall(source)]
    for path, key in found:
        if re.fullmatch(r"\w+(\.[\w*]+)+", key) and key.partition(".")[0] in sections:
            yield path, key


def verbs_of(listing):
    """The verbs that a game's own modules define or import."""
    package = listing.rules.__module__.rpartition(".")[0]
    modules = [module for name, module in sys.modules.items() if name.startswith(f"{package}.")]
    found = {each.name for m in modules for each in vars(m).values() if isinstance(each, Verb)}
    return found | ({PLAY.name} if issubclass(listing.rules, TrickGame) else set())


def of_listings():
    """The keys that a listing builds from its game's id."""
    names = {
        n for _, f, call in calls() if f == "text" and call.args for n in [spelt(call.args[0])]
    }
    for source in web_sources().values():
        names |= set(re.findall(r'\.text\("(\w+)"', source))
    yield from ("term.*.words", "term.*.meaning")
    for listing in tapete.games().values():
        yield from (listing.text(name).key for name in names if name and GAP not in name)
        yield from (f"{listing.id}.intro.{line}" for line in ("aim", "turn", "end"))
        yield from (f"{listing.id}.log.{verb}" for verb in verbs_of(listing))
        yield from (f"{listing.id}.term.*.{part}" for part in ("words", "meaning"))
        for option in listing.options.values():
            yield listing.option_label(option.name).key
            yield from (listing.option_value(option.name, each).key for each in option.choices)


def matching(pattern):
    if GAP not in pattern:
        return {pattern} & texts("en").keys()
    regex = re.compile(re.escape(pattern).replace(re.escape(GAP), r"\w+"))
    return set(filter(regex.fullmatch, texts("en")))


def test_the_scan_reaches_python_templates_and_scripts():
    assert {
        ("match.py", "refusal.deck_lacks"),
        ("rules.py", "trick.taken"),
        ("scoring.py", "hearts.item.queen"),
        ("home.html", "page.what_shall_we_play"),
        ("words.js", "page.card.back"),
    } <= {(path.name, key) for path, key in asked_for()}


@pytest.mark.parametrize("scope", SCOPES)
def test_both_languages_have_the_same_keys_and_the_same_facts(scope):
    spanish, english = catalogue("es", scope), catalogue("en", scope)
    assert spanish
    assert spanish.keys() == english.keys()
    facts = {key: [set(FACT.findall(each[key])) for each in (spanish, english)] for key in spanish}
    assert {key: pair for key, pair in facts.items() if pair[0] != pair[1]} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_has_words_and_closed_markup(language):
    for key, text in texts(language).items():
        assert text.strip(), key
        assert text.count("**") % 2 == 0, key
        assert not set("{}") & set(re.sub(r"\{\w+(:\w+|\|[^|}]*\|[^|}]*)?\}", "", text)), key
        if key.startswith("page."):
            assert not re.search(r"\*\*|\{\w+[:|]", text), f"scripts cannot read {key}"


def test_every_key_that_is_asked_for_exists():
    files = re.compile(r".*\.(html|css|js|json|svg|png|md|toml|py|db|sqlite3?)")
    keys = [*asked_for(), *(pair for pair in mentioned() if not files.fullmatch(pair[1]))]
    unknown = {(str(path.relative_to(SOURCE)), key) for path, key in keys if not matching(key)}
    assert {(path, key) for path, key in unknown if not key.startswith(GAP)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_call_gives_every_fact_that_its_text_mentions(language):
    lacking = set()
    for _, name, call in calls():
        given = {word.arg for word in call.keywords} | {"picked"}
        if name in ("Text", "announce") and call.args and None not in given:
            for key in alternatives(call.args[0]):
                for wording in (key, f"{key}_you", f"{key}_to_you"):
                    needed = set(FACT.findall(texts(language).get(wording, "")))
                    lacking |= {(wording, fact) for fact in needed - given}
    assert lacking == set()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("scope", SCOPES)
def test_a_term_has_a_meaning_and_words_of_its_own(scope, language):
    entries = {}
    for key, text in catalogue(language, scope).items():
        if found := re.fullmatch(r"(?:\w+\.)?term\.(\w+)\.(\w+)", key):
            entries.setdefault(found[1], {})[found[2]] = text
    assert all(entry.keys() == {"words", "meaning"} for entry in entries.values())
    assert not any(FACT.search(entry["meaning"]) for entry in entries.values())
    words = [w.strip().lower() for entry in entries.values() for w in entry["words"].split(",")]
    assert all(words)
    assert len(words) == len(set(words))


def test_no_key_is_unused():
    patterns = {key for _, key in mentioned()} | set(of_listings())
    used = set().union(*map(matching, patterns))
    assert {key for key in texts("en") if not {key, ABOUT_THE_READER.sub("", key)} & used} == set()


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("es", Text("status.waiting_for", who=(1, 2)), "Esperando a Leo e Inés"),
        ("es", Text("status.waiting_for", who=(2, 1)), "Esperando a Inés y Leo"),
        ("en", Text("trick.taken", who=0), "You take the trick"),
        ("en", Text("trick.taken", who=3), "**{n}** [Qs] takes the trick"),
        ("en", Text("score.points", n=-1), "\N{MINUS SIGN}1 point"),
        ("en", Text("score.points", n=0), "0 points"),
        ("en", Text("refusal.follow_suit", suit=HEARTS), "You have hearts: you must play one."),
        (
            "en",
            Text("refusal.deck_lacks", cards=Cards.parse("Td Jk")),
            "The deck lacks: 10♦ joker.",
        ),
        ("en", Text("card.the", card=JOKER), "the joker"),
        ("es", Text("card.the_court", card=Card.parse("Qs")), "la Q♠"),
    ],
)
def test_a_reader_fills_the_gaps_and_leaves_names_as_they_are(language, text, expected):
    assert Reader(language, ["Ana", "Leo", "Inés", "**{n}** [Qs]"], seat=0).plain(text) == expected
