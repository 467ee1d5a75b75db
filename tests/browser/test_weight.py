"""What a first visit costs, counted by the browser, headers and the event stream included."""

import zlib
from collections import Counter
from pathlib import Path

import pytest

from tapete.web import files
from tests.browser import frozen
from tests.browser.screens import PAGES

pytestmark = pytest.mark.browser
frozen_server = frozen.frozen_server

LIMIT_BYTES = 150_000


class Meter:
    def __init__(self, phone):
        self.addresses, self.bytes, self.unanswered = {}, Counter(), set()
        session = phone.context.new_cdp_session(phone.page)
        session.on("Network.requestWillBeSent", self._asked)
        session.on("Network.responseReceived", self._answered)
        session.on("Network.dataReceived", self._received)
        session.on("Network.loadingFinished", self._finished)
        session.on("Network.loadingFailed", lambda e: self.unanswered.discard(e["requestId"]))
        session.send("Network.enable")

    def _asked(self, event):
        if not event["request"]["url"].startswith("data:"):
            self.addresses[event["requestId"]] = event["request"]["url"]
            self.unanswered.add(event["requestId"])

    def _answered(self, event):
        self.bytes[event["requestId"]] += event["response"]["encodedDataLength"]

    def _received(self, event):
        """This is all that is known of a stream, which never finishes and is not compressed."""
        self.bytes[event["requestId"]] += event["dataLength"]
        if "/events" in self.addresses.get(event["requestId"], ""):
            self.unanswered.discard(event["requestId"])

    def _finished(self, event):
        self.bytes[event["requestId"]] = event["encodedDataLength"]
        self.unanswered.discard(event["requestId"])

    def total(self, page):
        for _ in range(200):
            page.wait_for_timeout(100)
            if not self.unanswered:
                return self.bytes.total()
        raise AssertionError([self.addresses[each] for each in self.unanswered])


def pytest_generate_tests(metafunc):
    if "page" in metafunc.fixturenames:
        metafunc.parametrize("page", PAGES if metafunc.config.option.full else ["home", "room"])


def test_every_page_is_listed():
    folder = Path(files.STATIC).with_name("templates")
    pages = [path for path in folder.rglob("*.html") if "{% extends" in path.read_text("utf-8")]
    assert {path.relative_to(folder).with_suffix("").as_posix() for path in pages} == PAGES.keys()


def test_a_first_visit_is_light_and_stays_at_the_table(frozen_server, phone, amount, page):
    for visit in PAGES[page][: amount(1, None)]:
        marta = phone(frozen_server)
        meter = Meter(marta)
        visit(marta, frozen_server)
        total = meter.total(marta.page)
        print(f"{page}: {total / 1000:.0f} kB in {len(meter.addresses)} requests")
        assert len(zlib.compress(marta.page.content().encode())) / 2 < total < LIMIT_BYTES
        assert all(address.startswith(marta.origin) for address in meter.addresses.values())
