"""The files that pages load, made light when they are first read, so that there is no build."""

from __future__ import annotations

import gzip
import logging
import re
from collections.abc import Iterable
from functools import cache
from hashlib import blake2b
from pathlib import Path

from .modules import CannotJoin, joined

STATIC = Path(__file__).parent / "static"
STYLESHEET = "tapete.css"
_JOINED = ".joined.js"

# Later sheets override earlier ones. The star stands for all that are not named.
_CASCADE = (
    "base controls cards pages table scores cloth ring panels solo piles pieces * sideways comfort"
)

# These know nothing of strings. A test parses every file before and after, to see that it is safe.
_SCRIPT_COMMENT = re.compile(r"/\*\*\s.*?\*/|^[ ]*//[^\n]*", re.DOTALL | re.MULTILINE)
_STYLE_COMMENT = re.compile(r"/\*\s.*?\*/", re.DOTALL)


@cache
def contents() -> dict[str, bytes]:
    """Every file by its path, and the stylesheets joined into one."""
    found = {
        path.relative_to(STATIC).as_posix(): path.read_bytes()
        for path in sorted(STATIC.rglob("*.*"))
        if path.is_file()
    }
    sheets = in_cascade(name for name in found if name.endswith(".css"))
    styles = "\n".join(found.pop(name).decode() for name in sheets)
    # The joined sheet lies at the root, so its pictures share its version.
    found[STYLESHEET] = _without(_STYLE_COMMENT, styles.replace('url("/static/', 'url("'))
    for name, content in found.items():
        if name.endswith(".js"):
            found[name] = _without(_SCRIPT_COMMENT, content.decode())
    return found


@cache
def version() -> str:
    digest = blake2b(digest_size=5)
    for name, content in contents().items():
        digest.update(name.encode() + content)
    return digest.hexdigest()


def address(name: str) -> str:
    """It changes when any file does, so browsers may keep what they get from it for ever."""
    return f"/static/{version()}/{name}"


@cache
def text_of(name: str) -> bytes:
    """Beside each script `x.js` there is `x.joined.js`, which holds what it imports too."""
    if not name.endswith(_JOINED):
        return contents()[name]
    script = source_of(name)
    try:
        return joined(script, contents())
    except CannotJoin as reason:
        logging.getLogger("tapete").warning("%s is sent in pieces: %s", script, reason)
        return f'import "./{Path(script).name}";'.encode()


def source_of(name: str) -> str:
    return name.removesuffix(_JOINED) + ".js" if name.endswith(_JOINED) else name


@cache
def compressed(name: str) -> bytes:
    return gzip.compress(text_of(name), mtime=0)


def in_cascade(sheets: Iterable[str]) -> list[str]:
    order = [f"css/{stem}.css" for stem in _CASCADE.split()]
    return sorted(sheets, key=lambda name: order.index(name if name in order else "css/*.css"))


def _without(comment: re.Pattern[str], source: str) -> bytes:
    lines = (line.strip(" \r") for line in comment.sub("", source).split("\n"))
    return "\n".join(filter(None, lines)).encode()
