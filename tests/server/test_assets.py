"""How the pages' files are cached and compressed."""

import re

import pytest

from tapete.web import files
from tests.hosts import ServerProcess


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    server = ServerProcess(tmp_path_factory.mktemp("assets"))
    with server.client() as opened:
        yield opened
    server.kill()


def test_a_page_names_files_that_can_be_kept_for_ever(client):
    page = client.get("/")
    assert (page.headers["content-encoding"], page.headers["cache-control"]) == ("gzip", "no-store")
    addresses = re.findall(r'"(/static/[^"]+)"', page.text)
    assert any(address.endswith("/js/home.joined.js") for address in addresses)
    for address in addresses:
        headers = client.get(address).headers
        assert headers["cache-control"] == "max-age=31536000, immutable"
        assert headers["content-encoding"] == "gzip"


@pytest.mark.parametrize("prefix", ["/static/", "/static/0123456789/"])
def test_an_old_address_gets_the_present_file_but_not_to_keep(client, prefix):
    answer = client.get(f"{prefix}js/dom.js", headers={"accept-encoding": "identity"})
    assert answer.content == files.contents()["js/dom.js"]
    assert answer.headers["cache-control"] == "no-cache"
    assert "content-encoding" not in answer.headers


@pytest.mark.parametrize("name", ["js", "no.js", "no.joined.js", "%2e%2e/files.py", ""])
def test_nothing_else_is_served(client, name):
    assert client.get(f"/static/{name}").status_code == 404


def test_the_video_comes_in_ranges_as_safari_asks(client):
    answer = client.get("/static/awake.mp4", headers={"range": "bytes=0-1"})
    assert (answer.status_code, len(answer.content)) == (206, 2)
    assert answer.headers["content-type"] == "video/mp4"


def test_the_event_stream_is_never_compressed(client):
    code = client.post("/api/v1/rooms", json={"game": "hearts", "name": "Marta"}).json()["code"]
    with client.stream("GET", f"/api/v1/rooms/{code}/events") as stream:
        assert stream.headers["content-type"].startswith("text/event-stream")
        assert "content-encoding" not in stream.headers
        assert any("Marta" in line for line in stream.iter_lines())
