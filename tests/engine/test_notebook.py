"""How a match and a view draw themselves in a notebook."""

import re
from html import unescape

import pytest

import tapete
from tests.tables import play, walk


def faces(html):
    return [title for title in re.findall(r'title="(\w+)"', html) if title != "hidden"]


@pytest.mark.parametrize("game", tapete.games())
def test_a_view_draws_the_cards_that_it_sees_under_the_names_that_a_bot_uses(game):
    *_, match = walk(tapete.new(game, seed=1), 1, steps=12)
    view = match.view(0)
    html = view._repr_html_()
    assert faces(html) == [str(card) for cards in view.zones.values() for card in cards if card]
    text = unescape(re.sub("<[^>]*>", "", html))
    assert all(name in text for name in view.zones)
    assert all(f'variables["{name}"]{value!r}' in text for name, value in view.variables.items())
    assert set(re.findall(r"</?(\w+)", html)) <= {"div", "span", "b"}


def test_a_match_draws_only_what_a_spectator_sees():
    match = play(tapete.new("holdem", 2, seed=1), "call", "check")
    assert faces(match._repr_html_()) == [str(card) for card in match.view(None).zones["board"]]
    assert match._repr_html_() == match.view(0).sample(1)._repr_html_()


def test_text_from_a_save_stays_text():
    match = tapete.new("holdem", 2, seed=1)
    match._game.said = ("<script>", "")
    html = tapete.loads(match.dumps())._repr_html_()
    assert "&lt;script&gt;" in html and "<script" not in html
