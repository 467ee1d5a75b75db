import json
import os
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions

import grimp
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from launcher.core import can_compile, compiled_modules
from launcher.project import REQUIREMENTS, ROOT, SRC, package_files, snapshot

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))

PRETEND_MYPYC = """
import os, sys
from setuptools import Extension

def mypycify(paths, **options):
    if os.environ["FAIL_AT"] == "mypyc":
        sys.exit(1)
    return [Extension(f"tapete.engine.{name}", [f"{name}.c"]) for name in ("cards", "zones")]
"""

PRETEND_CC = """#!/bin/sh
case "$*" in *"$FAIL_AT"*) exit 1;; esac
while [ $# -gt 0 ]; do [ "$1" = -o ] && : > "$2"; shift; done
exit 0
"""


def pins(name):
    lines = (REQUIREMENTS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    found = {}
    for pin in map(Requirement, lines):
        (specifier,) = pin.specifier
        assert specifier.operator == "==" and pin.url is None
        found[canonicalize_name(pin.name)] = specifier.version
    return found


@pytest.mark.parametrize("name", ["runtime", "build", "dev", "peers"])
def test_the_pins_meet_what_the_project_declares_and_agree_with_each_other(name):
    declared = {"runtime": PROJECT["project"]["dependencies"], **PROJECT["dependency-groups"]}[name]
    pinned, dev = pins(name), pins("dev")
    for wanted in (Requirement(line) for line in declared if isinstance(line, str)):
        assert pinned[canonicalize_name(wanted.name)] in wanted.specifier
    shared = pinned.keys() & dev.keys() if name == "peers" else pinned.keys()
    assert all(pinned[package] == dev[package] for package in shared)


def test_the_runtime_pins_and_the_extras_cover_every_import_of_the_package():
    graph = grimp.build_graph("tapete", include_external_packages=True, cache_dir=None)
    outside = {name.partition(".")[0] for name in graph.modules} - sys.stdlib_module_names
    providers = packages_distributions()
    extras = PROJECT["project"]["optional-dependencies"].values()
    optional = {canonicalize_name(Requirement(line).name) for lines in extras for line in lines}
    for name in outside - {"tapete"}:
        assert (pins("runtime").keys() | optional) & set(map(canonicalize_name, providers[name])), (
            name
        )


def test_the_npm_lock_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    assert [name for name, entry in packages.items() if "resolved" in entry] == []


def test_compiled_modules_import_only_compiled_ones():
    # mypyc copies imported constants into its output. One from another module would go stale,
    # as scripts/serve compiles again only when a compiled source changes.
    graph = grimp.build_graph("tapete", cache_dir=None)
    compiled = set(compiled_modules(SRC))
    assert {"tapete.engine.cards", "tapete.games.hearts.rules"} <= compiled
    for name in compiled:
        assert graph.find_modules_directly_imported_by(name) <= compiled | {
            "tapete.engine.errors"
        }, name


@pytest.fixture
def build(tmp_path):
    """Builds a copy of the project through its real setup.py, with a pretend compiler."""
    pytest.importorskip("setuptools", minversion="77")
    if sys.platform == "win32" or not can_compile():
        pytest.skip("needs a POSIX shell and Python's headers")
    root, tools = tmp_path / "project", tmp_path / "tools"
    snapshot(root)
    (tools / "mypyc").mkdir(parents=True)
    (tools / "mypyc" / "__init__.py").touch()
    (tools / "mypyc" / "build.py").write_text(PRETEND_MYPYC)
    (tools / "cc").write_text(PRETEND_CC)
    (tools / "cc").chmod(0o755)

    def build(hook="build_wheel", **variables):
        """The names in the wheel, or None if the build fails."""
        env = {name: value for name, value in os.environ.items() if not name.startswith("TAPETE")}
        env |= {"PYTHONPATH": str(tools), "CC": str(tools / "cc"), "FAIL_AT": "never!", **variables}
        env["LDSHARED"] = env["CC"]
        code = f"from setuptools import build_meta; print(build_meta.{hook}('dist'))"
        done = subprocess.run(
            [sys.executable, "-c", code], cwd=root, env=env, stdout=subprocess.PIPE, text=True
        )
        assert extensions(map(str, (root / "src").rglob("*"))) == []
        if done.returncode:
            return None
        with zipfile.ZipFile(root / "dist" / done.stdout.splitlines()[-1]) as wheel:
            return wheel.namelist()

    build.sources = {path.as_posix() for path in package_files(root / "src")}
    return build


def extensions(names):
    return [name for name in names if name.endswith(".so")]


def test_a_compile_that_fails_halfway_leaves_no_extension_even_from_an_earlier_build(build):
    assert len(extensions(build())) == 2
    names = build(FAIL_AT="zones.c")
    assert extensions(names) == [] and "tapete/engine/zones.py" in names


@pytest.mark.parametrize(
    "variables", [{"TAPETE_PURE": "1"}, {"CC": "no-such-compiler"}, {"FAIL_AT": "mypyc"}]
)
def test_a_pure_wheel_holds_exactly_the_files_of_the_package(build, variables):
    assert {name for name in build(**variables) if ".dist-info/" not in name} == build.sources


@pytest.mark.parametrize("variables", [{"CC": "no-such-compiler"}, {"FAIL_AT": "zones.c"}])
def test_a_required_compile_does_not_fall_back(build, variables):
    assert build(TAPETE_REQUIRE_COMPILED="1", **variables) is None


def test_an_editable_install_is_pure(build):
    assert extensions(build("build_editable")) == []
