"""Schemathesis makes requests from our OpenAPI description, sound and not. None gets a 5xx."""

from contextlib import closing

import httpx
import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error

from tests.hosts import ServerProcess
from tests.server.house import ROOMS


@pytest.fixture
def server(tmp_path):
    started = ServerProcess(tmp_path, speed=20)
    yield started
    started.kill()


def test_no_request_gets_a_server_error(server, amount):
    schema = schemathesis.openapi.from_url(f"http://127.0.0.1:{server.port}/openapi.json")
    operations = [each.ok() for each in schema.get_all_operations()]
    assert len(operations) >= 8
    with closing(server.client()) as http:
        for operation in operations:
            room = http.post(ROOMS, json={"name": "Marta"}).json()
            token = {"Authorization": f"Bearer {room['token']}"}
            if not operation.path.endswith("/match"):
                http.post(f"{ROOMS}/{room['code']}/match", json={"game": "pyramid"}, headers=token)
            try_out(operation, room["code"], token, amount(10, 60))


def try_out(operation, code, token, examples):
    cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode])
    endless = operation.path.endswith("/events")

    @settings(max_examples=examples)
    @given(case=cases, in_the_room=st.sampled_from([True, True, True, False]))
    def check(case, in_the_room):
        if in_the_room and "{code}" in operation.path:
            case.path_parameters = {"code": code}
            case.headers = {**(case.headers or {}), **token}
        if endless:
            url = operation.base_url + case.formatted_path
            with httpx.stream("GET", url, params=case.query, trust_env=False) as answer:
                assert answer.status_code < 500
        else:
            case.call_and_validate(checks=[not_a_server_error])

    check()
