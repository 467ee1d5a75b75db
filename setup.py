"""Compiles the core with mypyc, all of it or none. The rest of the packaging is in pyproject.toml.

TAPETE_PURE=1 skips the compile. TAPETE_REQUIRE_COMPILED=1 makes a failed one an error.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_ext import build_ext

sys.path.insert(0, str(Path(__file__).parent / "scripts"))

from launcher import c_patches, core

# With its default budget, GCC stops inlining the small methods of Cards and Offer.
GCC_FLAGS = ["-fno-plt", "--param=inline-unit-growth=200", "--param=max-inline-insns-auto=30"]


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
    # Warnings about generated code take time to find, and are no reason to lose the speed.
    return ["-Wno-error", "-Wno-all", *(GCC_FLAGS if is_gcc else [])]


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
    engine = [path for path in sources if path.parent.name == "engine"]
    rules = [path for path in sources if path.parent.name == "mechanics" or path.stem == "rules"]
    for c_file in c_folder.rglob("__native*.c"):
        c_patches.drop_unsafe_trashcans(c_file)
        c_patches.mark_what_seldom_runs(c_file)
        c_patches.mark_what_every_move_runs(c_file, engine + rules)
        c_patches.restore_docstrings(c_file, engine)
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
