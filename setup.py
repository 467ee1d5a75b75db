"""Compiles the core with mypyc, all of it or none. The rest of the packaging is in pyproject.toml.

TAPETE_PURE=1 skips the compile. TAPETE_REQUIRE_COMPILED=1 makes a failed one an error.
"""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_ext import build_ext

sys.path.insert(0, str(Path(__file__).parent / "scripts"))

from launcher import core

# With its default budget, GCC stops inlining the small methods of Cards and Offer.
GCC_FLAGS = ["-fno-plt", "--param=inline-unit-growth=200", "--param=max-inline-insns-auto=30"]
PREAMBLE = """
#if defined(__clang__)
#define RUNS_ONCE __attribute__((optnone))
#define ON_ERRORS __attribute__((cold, noinline))
#elif defined(__GNUC__)
#define RUNS_ONCE __attribute__((optimize("O0")))
#define ON_ERRORS __attribute__((cold, noinline))
#else
#define RUNS_ONCE
#define ON_ERRORS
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


def wants_extensions() -> bool:
    if core.is_set(core.FORCE_PURE):
        return False
    return core.is_set(core.REQUIRE_COMPILED) or core.can_compile()


def extra_flags() -> list[str]:
    if sys.platform == "win32":
        return []
    # On macOS `gcc` is Clang, so the name proves nothing.
    version = subprocess.run([*core.c_compiler(), "--version"], capture_output=True, check=True)
    is_gcc = b"Free Software Foundation" in version.stdout
    # A newer compiler's warning about generated code is no reason to lose the speed.
    return ["-Wno-error", *(GCC_FLAGS if is_gcc else [])]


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


def generate_extensions(c_folder: Path) -> Distribution:
    from mypyc.build import mypycify

    flags = extra_flags()
    sources = core.compiled_sources(Path("src"))
    extensions = mypycify(
        ["--config-file=", "--follow-imports=silent", *map(str, sources)],
        opt_level="2",
        debug_level="0",
        strict_dunder_typing=True,
        group_name="tapete",
        target_dir=str(c_folder),
    )
    for c_file in c_folder.rglob("__native*.c"):
        drop_unsafe_trashcans(c_file)
        mark_what_seldom_runs(c_file)
        restore_docstrings(c_file, [path for path in sources if path.parent.name == "engine"])
    for extension in extensions:
        extension.extra_compile_args = [*extension.extra_compile_args, *flags]
    return Distribution({"ext_modules": extensions})


class BuildCore(build_ext):
    """Runs mypyc only now, so that reading the metadata or making an sdist does not wait for it."""

    def run(self) -> None:
        # An extension in src/ would hide every later edit of its source.
        if self.editable_mode or self.inplace:
            return
        for earlier in list(Path(self.build_lib).rglob("*")):
            if earlier.suffix in core.EXTENSION_SUFFIXES:
                earlier.unlink()
        if not wants_extensions():
            return
        try:
            finished = self.compile_apart()
        except (Exception, SystemExit) as error:  # mypyc reports its errors by exiting.
            if core.is_set(core.REQUIRE_COMPILED):
                raise
            self.warn(f"the compile failed ({error}), so Tapete will be pure Python")
        else:
            shutil.copytree(finished, self.build_lib, dirs_exist_ok=True)

    def compile_apart(self) -> Path:
        """Build into a folder of its own, so that half a build never reaches the package."""
        staging = Path(self.build_temp, "finished")
        shutil.rmtree(staging, ignore_errors=True)
        command = build_ext(generate_extensions(Path("build", "c")))
        command.build_lib, command.build_temp = str(staging), self.build_temp
        command.parallel = True  # Each module has a small extension that loads the large one.
        command.ensure_finalized()
        command.run()
        return staging


class Tapete(Distribution):
    def has_ext_modules(self) -> bool:
        return wants_extensions()


setup(distclass=Tapete, cmdclass={"build_ext": BuildCore})
