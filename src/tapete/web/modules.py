"""Joins a script and the modules that it imports into one file.

Sent apart, they cost a page half as many bytes again, and dozens of requests. Each module becomes a
function that runs once, after those that it imports, and returns what it exports.
"""

from __future__ import annotations

import posixpath
import re
from collections.abc import Mapping

_IMPORT = re.compile(r'^import (?:\{([^}]*)\} from )?"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*|\bimport\(.*", re.MULTILINE)


class CannotJoin(Exception):
    """The modules do something that would not mean the same in one file."""


def joined(script: str, sources: Mapping[str, bytes]) -> bytes:
    """The result belongs in the script's folder."""
    numbers: dict[str, int] = {}
    parts: list[str] = []

    def add(name: str, importers: tuple[str, ...]) -> int:
        if name in importers:
            raise CannotJoin(f"these import each other: {', '.join(importers)}")
        if name not in sources:
            raise CannotJoin(f"there is no {name}")
        if name in numbers:
            return numbers[name]

        def bind(found: re.Match[str]) -> str:
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
            number = add(imported, (*importers, name))
            return f"const {{{found[1].replace(' as ', ': ')}}} = ${number};" if found[1] else ""

        source = _IMPORT.sub(bind, sources[name].decode())
        exported = ", ".join(each for _, each in _EXPORT.findall(source))
        source = _EXPORT.sub(r"\1", source)
        if other := _OTHER_FORM.search(source):
            raise CannotJoin(f"{name} has `{other[0]}`")
        way = "../" * script.count("/") + name
        source = source.replace("import.meta.url", f'new URL("{way}", import.meta.url).href')
        numbers[name] = len(parts)
        body = f"{{ // {name}\n{source}\nreturn {{{exported}}};\n}}"
        parts.append(f"const ${len(parts)} = (() => {body})();")
        return numbers[name]

    add(script, ())
    return "\n".join(parts).encode()
