"""Changes that setup.py makes to the C that mypyc writes."""

import ast
import re
from pathlib import Path

PREAMBLE = """
#if defined(__clang__)
#define RUNS_ONCE __attribute__((optnone))
#define ON_ERRORS __attribute__((cold, noinline))
#define EVERY_MOVE __attribute__((hot))
#elif defined(__GNUC__)
#define RUNS_ONCE __attribute__((optimize("O0")))
#define ON_ERRORS __attribute__((cold, noinline))
#define EVERY_MOVE __attribute__((hot))
#else
#define RUNS_ONCE
#define ON_ERRORS
#define EVERY_MOVE
#endif
#include <Python.h>
/* Rollouts index lists all the time. */
extern inline PyObject *CPyList_GetItem(PyObject *, size_t);
ON_ERRORS void CPy_AddTraceback(const char *, const char *, int, PyObject *);
ON_ERRORS void CPy_TypeError(const char *, PyObject *);
ON_ERRORS void CPy_TypeErrorTraceback(
    const char *, const char *, int, PyObject *, const char *, PyObject *);
ON_ERRORS void CPy_AttributeError(
    const char *, const char *, const char *, const char *, int, PyObject *);
"""


def drop_unsafe_trashcans(c_file: Path) -> None:
    """Work around mypyc, which frees `acyclic` classes through CPython's trashcan.

    The trashcan writes to a garbage collector's header that they lack, so freeing one from 50
    containers deep, as in a search tree, corrupts memory.
    """

    def mended(function: re.Match[str]) -> str:
        if "PyObject_GC_UnTrack" in function[0]:
            return function[0]
        return re.sub(r"CPy_TRASHCAN_(BEGIN|END)\(.*\)", "", function[0])

    deallocator = re.compile(r"^\w+_dealloc\(.*\)\n\{\n(?:.*\n)*?\}\n", re.MULTILINE)
    code = c_file.read_text("utf-8")
    if "CPy_TRASHCAN_BEGIN" in deallocator.sub("", code):
        raise RuntimeError(f"mypyc now writes its deallocators in another way, in {c_file}")
    c_file.write_text(deallocator.sub(mended, code), "utf-8")


def mark_what_seldom_runs(c_file: Path) -> None:
    """Imports and error paths are most of the C, and would take most of the compiler's time."""
    importing = r"(?m)^\w+ \*?(\w+___top_level__|CPyInit_\w+|CPyExec_\w+)\(.*\)\s\{"
    code = re.sub(importing, r"RUNS_ONCE \g<0>", c_file.read_text("utf-8"))
    c_file.write_text(PREAMBLE + code, "utf-8")


def mark_what_every_move_runs(c_file: Path, sources: list[Path]) -> None:
    """The compiler then lays these functions side by side, and random hands gain a twentieth."""
    modules = "|".join(sorted({source.stem for source in sources}))
    function = rf"(?m)^(?!RUNS_ONCE)\w+ \*?CPy(Py|Def)_([a-z_]+___)?({modules})___\w+\(.*\) \{{"
    c_file.write_text(re.sub(function, r"EVERY_MOVE \g<0>", c_file.read_text("utf-8")), "utf-8")


def restore_docstrings(c_file: Path, sources: list[Path]) -> None:
    """mypyc keeps signatures and drops docstrings. `help` needs those of the engine's classes."""
    code = c_file.read_text("utf-8")
    for source in sources:
        module = "___".join(source.with_suffix("").parts[1:])
        for node in ast.parse(source.read_text("utf-8")).body:
            if isinstance(node, ast.ClassDef):
                code = document_class(code, f"{module}___{node.name}Object", node)
    c_file.write_text(code, "utf-8")


def document_class(code: str, struct: str, node: ast.ClassDef) -> str:
    size = code.find(f".tp_basicsize = sizeof({struct})")
    if size < 0:  # An enum or a named tuple, which is built in Python.
        return code
    template = code[code.rindex("static PyTypeObject ", 0, size) : size].split()[2]
    name = template.removeprefix("CPyType_").removesuffix("_template_")
    # Its C is taken out, so that each docstring does not copy the whole file.
    first = code.rfind(f" {name}_getseters[]", 0, size)
    start = first if first >= 0 else code.rindex(f" {name}_methods[]", 0, size)
    end = code.index("\n};", size) + len("\n};")
    part = add_docstring(code[start:end], f"{template} = {{", r"\.tp_doc = PyDoc_STR\(", node)
    for member in node.body:
        if isinstance(member, ast.FunctionDef) and not member.name.startswith("_"):
            is_property = "property" in map(ast.unparse, member.decorator_list)
            table = f" {name}_{'getseters' if is_property else 'methods'}[] = {{"
            lead = r"\s+NULL, " if is_property else r"\s+METH_[^,]+, PyDoc_STR\("
            part = add_docstring(part, table, rf'\{{"{member.name}",\s+[^,]+,{lead}', member)
    return code[:start] + part + code[end:]


def add_docstring(code: str, table: str, lead: str, node: ast.ClassDef | ast.FunctionDef) -> str:
    """Within a C `table`, what follows `lead` is a string with a signature, or else NULL."""
    docstring = ast.get_docstring(node)
    if docstring is None:
        return code
    start = code.index(table)
    slot = re.compile(rf'{lead}(?P<doc>NULL|".*")').search(code, start, code.index("\n};", start))
    if slot is None:
        raise RuntimeError(f"mypyc now leaves no place for the docstring of {node.name}")
    octal = "".join(f"\\{byte:03o}" for byte in docstring.encode())
    signature = slot["doc"].removeprefix("NULL")
    return f'{code[: slot.start("doc")]}{signature} "{octal}"{code[slot.end() :]}'
