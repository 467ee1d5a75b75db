import json
import re

import pytest

import tapete
from tapete.referee.questions import QUESTIONS

pytestmark = pytest.mark.anyio


async def form_of(house, query):
    page = await house.http.get(f"/referee?{query}")
    assert page.status_code == 200
    found = re.search(r'id="form">(.*?)</script>', page.text)
    return found and json.loads(found[1])


async def ask(house, game, texts, **options):
    body = json.dumps({"game": game, "texts": texts, "options": options})
    headers = {"content-type": "application/json"}
    return (await house.http.post("/referee/answer?lang=en", content=body, headers=headers)).json()


async def test_a_game_opens_on_its_question_or_on_the_list(house):
    for game in [*tapete.games(), "<b>"]:
        form = await form_of(house, f"game={game}")
        assert (form is not None) == (game in QUESTIONS)
        if form:
            options = {each["name"]: each["value"] for each in form["options"] + form["extra"]}
            assert set(QUESTIONS[game].options) <= options.keys()
            assert "wanted" in await ask(house, game, [""] * len(form["fields"]), **options)


async def test_a_link_carries_the_options_that_make_sense(house):
    form = await form_of(house, "game=golf&joker_value=-3&two_value=99&use_jokers=x")
    assert [each["value"] for each in form["options"]] == [True, -3, -2]


@pytest.mark.parametrize(
    ("game", "texts", "options"),
    [
        ("klondike", ["As"], {}),
        ("cribbage", ["As"], {}),
        ("cabo", ["As", "2s"], {}),
        ("cabo", ["\ud800"], {}),
        ("cabo", ["2 " * 1500], {}),
        ("cabo", ["2"], {"crib": True}),
        ("euchre", ["Ah Kh Qh"], {"trumps": 3}),
    ],
)
async def test_bad_questions_get_a_reason(house, game, texts, options):
    assert (await ask(house, game, texts, **options))["problem"]
