"""The client keeps to the oldest browsers that it names, and is served as it was written."""

import json
import subprocess
from pathlib import Path

from tapete.web import files
from tapete.web.browsers import OLDEST
from tests import needs

# The client asks before it uses these.
GUARDED = {
    *("wakeLock", "vibrate", "audioSession", "share", "canShare"),
    *("fullscreenEnabled", "fullscreenElement", "requestFullscreen", "exitFullscreen"),
}
# A browser that ignores these loses nothing that matters.
HARMLESS = {"cursor", "text-wrap", "scrollbar-width", "forced-color-adjust"}


def node(script, given):
    for package in ("acorn", "postcss", "@mdn/browser-compat-data"):
        needs.node_package(package)
    command = [needs.program("node"), Path(__file__).with_name(script)]
    ran = subprocess.run(command, input=json.dumps(given).encode(), capture_output=True, timeout=90)
    assert ran.returncode == 0, ran.stderr.decode()
    return json.loads(ran.stdout)


def sources(pattern):
    paths = sorted(files.STATIC.rglob(pattern))
    return {path.relative_to(files.STATIC).as_posix(): path.read_text("utf-8") for path in paths}


def test_the_client_uses_nothing_that_the_oldest_browsers_lack():
    too_new = {
        "new.css": "a:popover-open { color: color-mix(in srgb, red, blue); top: 1lh; b { top: 0 } }"
        "@media (width > 1px) { a { anchor-name: --a; align-self: anchor-center } }",
        "new.js": "Object.groupBy(); a.showPopover(); AbortSignal.any(); /(?<=a)/; a.at(1)",
    }
    given = sources("*.js") | sources("*.css") | too_new
    found = node("features.mjs", {"oldest": OLDEST, "sources": given})
    assert {feature for name, feature in found if name in too_new} == {
        *(":popover-open", "color-mix()", "lh", "nesting", "range syntax", "anchor-name"),
        "align-self: anchor-center",
        *("groupBy", "showPopover", "any", "lookbehind"),
    }
    ours = [(name, feature) for name, feature in found if name not in too_new]
    unsafe = [each for each in ours if each[1].partition(":")[0] not in GUARDED | HARMLESS]
    assert not unsafe, "\n".join(f"{name} uses {feature}" for name, feature in unsafe)


def test_lightening_changes_the_meaning_of_no_file():
    served = {name: text.decode() for name, text in files.contents().items() if ".js" in name}
    pairs = {name: [text, served[name]] for name, text in sources("*.js").items()}
    sheets = sources("*.css")
    joined = "".join(sheets[name] for name in files.in_cascade(sheets))
    pairs[files.STYLESHEET] = [
        joined.replace('"/static/', '"'),
        files.contents()[files.STYLESHEET].decode(),
    ]
    pairs["spoilt.js"] = ["`a\n  b`", "`a\nb`"]
    assert node("meaning.mjs", pairs) == ["spoilt.js"]
