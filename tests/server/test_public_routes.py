"""What is public is kept for ever, so OpenAPI must describe just what `docs/http.md` promises."""

import re
from pathlib import Path

import pytest

pytestmark = pytest.mark.anyio

MANUAL = (Path(__file__).parents[2] / "docs" / "http.md").read_text("utf-8")
TOKENS = {"None": [], "Needed": [{"HTTPBearer": []}], "Optional": [{"HTTPBearer": []}, {}]}


def names_in(text):
    return set(re.findall(r"`(\w+)`", text))


def first_sentence_of(section):
    return MANUAL.split(f"## {section}\n")[1].split(". ")[0].split(".\n")[0]


def promised():
    rows = re.findall(r"^\| `([A-Z]+ /\S*)` \|(.*)\|(.*)\|(.*)\|$", MANUAL, re.MULTILINE)
    state = names_in(first_sentence_of("The state"))
    return {
        route: {
            "token": TOKENS[token.strip()],
            "parameters": set(re.findall(r"{(\w+)}", route)),
            "needs": names_in(body.partition("optionally")[0]),
            "takes": names_in(body),
            "gives": state if "The state" in answer else names_in(answer.partition("Events")[0]),
        }
        for route, token, body, answer in rows
    }


def described(openapi):
    def model(message):
        schema = message.get("content", {}).get("application/json", {}).get("schema", {})
        return openapi["components"]["schemas"].get(schema.get("$ref", "").rpartition("/")[2], {})

    return {
        f"{method.upper()} {path}": {
            "token": operation.get("security", []),
            "parameters": {each["name"] for each in operation.get("parameters", [])},
            "needs": set(model(operation.get("requestBody", {})).get("required", [])),
            "takes": set(model(operation.get("requestBody", {})).get("properties", [])),
            "gives": set(model(operation["responses"]["200"]).get("properties", [])),
        }
        for path, operations in openapi["paths"].items()
        for method, operation in operations.items()
    }


async def test_the_routes_and_their_fields_are_those_of_the_manual(house):
    assert described((await house.http.get("/openapi.json")).json()) == promised()


async def test_so_are_the_fields_of_a_view(house):
    (marta,) = await house.start("pyramid")
    assert set(await marta.view()) == names_in(first_sentence_of("The view"))
