"""The oldest browsers that the client supports, and what older ones are told."""

from __future__ import annotations

from ..engine.text import Text
from ..engine.wording import LANGUAGES, Reader

# By their names in MDN's compatibility data, against which a test checks the client.
OLDEST = {
    "safari_ios": "16",
    "safari": "16",
    "chrome_android": "108",
    "chrome": "108",
    "samsunginternet_android": "21",
    "firefox": "121",
}


def advice_for_old_browsers(first: str) -> list[tuple[str, str, str]]:
    """A heading and a paragraph in each language, as such a browser cannot change language."""
    heading = Text("comfort.too_old")
    advice = Text("comfort.too_old_advice", ios=OLDEST["safari_ios"], chrome=OLDEST["chrome"])
    return [
        (language, Reader(language).plain(heading), Reader(language).plain(advice))
        for language in sorted(LANGUAGES, key=lambda each: each != first)
    ]
