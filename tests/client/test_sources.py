"""The client keeps to the oldest browsers that it names, and is served as it was written."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from tapete.web import files, modules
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


def test_every_page_s_script_can_be_joined():
    templates = files.STATIC.with_name("templates").glob("*.html")
    text = "".join(path.read_text("utf-8") for path in templates)
    scripts = set(re.findall(r"{% block script %}([\w/-]+){%", text))
    assert {"room", "home"} <= scripts
    for script in scripts:
        assert b"// js/dom.js" in modules.joined(f"js/{script}.js", files.contents())


def test_joined_modules_keep_their_names_apart_and_run_once_in_order():
    given = {
        "js/page.js": b'import { a as first } from "./in/a.js";\nimport {\nb,\n} from "./b.js";\n'
        b'const own = "page";\nconsole.log(own, first(), b);',
        "js/in/a.js": b'import { b } from "../b.js";\nconst own = "a";\n'
        b"export function a() { return own + b + import.meta.url.slice(-11); }",
        "js/b.js": b'const own = "b";\nconsole.log("once");\nexport const b = own;',
    }
    command = [needs.program("node"), "--input-type=module"]
    script = modules.joined("js/page.js", given)
    ran = subprocess.run(command, input=script, capture_output=True, timeout=60)
    assert ran.stdout.split() == b"once page ab/js/in/a.js b".split()


@pytest.mark.parametrize(
    "source",
    ['import "./page.js";', 'import "./no.js";', "export let n;", 'import * as a from "./a.js";'],
)
def test_what_would_change_its_meaning_is_not_joined(source):
    with pytest.raises(modules.CannotJoin):
        modules.joined("page.js", {"page.js": b'import "./a.js";', "a.js": source.encode()})
