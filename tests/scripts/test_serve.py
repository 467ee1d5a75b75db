import ast
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from launcher.core import can_compile
from launcher.project import PYTHON_TAG, ROOT, package_files
from tests.scripts.miniature import Miniature, alive, until_served, wait_for

compiles = pytest.mark.skipif(not can_compile(), reason="no compile would be tried here")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    project = Miniature(tmp_path_factory.mktemp("first") / "tapete").create()
    project.first_start = project.serve(TAPETE_PURE="1")
    # Both sets of pins are empty, so a copy saves making a second environment.
    tools = project.runtime.with_name(f"build-{PYTHON_TAG}")
    shutil.copytree(project.runtime, tools, symlinks=True, ignore=shutil.ignore_patterns("pip*"))
    stamp = (
        "from launcher.environment import Environment; tools = Environment('build');"
        "path, value = tools._stamp(tools.pins); path.write_text(value)"
    )
    subprocess.run([sys.executable, "-c", stamp], cwd=project.root / "scripts", check=True)
    return project


@pytest.fixture
def project(installed, tmp_path):
    """An installed project, somewhere else."""
    root = tmp_path / "juegos de mamá" / "tapete"
    without_pip = shutil.ignore_patterns("pip*", "setuptools*", "pkg_resources")
    shutil.copytree(installed.root, root, symlinks=True, ignore=without_pip)
    return Miniature(root)


def runs_from_src(project, seen):
    return Path(seen["file"]) == project.root / "src" / "tapete" / "__main__.py"


def assert_one_instruction(result, spanish, english):
    code, output = result
    assert code == 1
    assert output.count(spanish) == 1 and output.count(english) == 1
    assert "Traceback" not in output


def test_the_first_start_shows_progress_in_both_languages(installed):
    said = installed.first_start["said"]
    assert "Instalando" in said and "Installing" in said and "# 100%" in said
    assert runs_from_src(installed, installed.first_start)


def test_a_moved_folder_starts_without_installing_again(project):
    seen = project.serve(TAPETE_PURE="1")
    assert seen["said"] == ""
    assert runs_from_src(project, seen)


def test_the_server_gets_the_arguments_and_the_current_folder_and_gives_the_exit_code(project):
    seen = project.serve("--data", "mis partidas", "--help", TAPETE_PURE="1")
    assert seen["argv"] == ["serve", "--data", "mis partidas", "--help"]
    assert Path(seen["cwd"]) == project.root.parent
    assert project.run("--fail", TAPETE_PURE="1")[0] == 7


def test_files_in_the_current_folder_do_not_replace_modules(project):
    project.write("../json.py", "raise SystemExit('the wrong json')")
    assert runs_from_src(project, project.serve(TAPETE_PURE="1"))


@pytest.mark.parametrize("script", ["serve", "test"])
def test_an_old_python_gets_an_instruction(project, script):
    old = (
        "import runpy, sys; sys.version_info = (3, 10, 0);"
        f"sys.path.insert(0, {str(project.root / 'scripts')!r});"
        f"runpy.run_path({str(project.root / 'scripts' / script)!r})"
    )
    result = project.run(python=(sys.executable, "-c", old))
    assert_one_instruction(result, "necesita Python 3.11", "needs Python 3.11")


@pytest.mark.parametrize("name", ["serve", "test", "launcher/__init__.py"])
def test_what_an_old_python_reads_is_ascii_and_has_no_new_syntax(name):
    source = (ROOT / "scripts" / name).read_text(encoding="ascii")
    nodes = ast.walk(ast.parse(source, feature_version=(3, 4)))
    assert not any(isinstance(node, ast.JoinedStr | ast.FunctionDef) for node in nodes)


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_python_without_venv_gets_an_instruction(tmp_path, module):
    project = Miniature(tmp_path / "tapete").create()
    project.write("site/sitecustomize.py", f"import sys; sys.modules[{module!r}] = None")
    result = project.run(PYTHONPATH=str(project.root / "site"))
    assert_one_instruction(result, "le falta el módulo venv", "lacks the venv module")


def test_a_folder_that_cannot_be_written_gets_an_instruction(tmp_path):
    project = Miniature(tmp_path / "tapete").create()
    project.write(".tapete", "a file is in the way")
    assert_one_instruction(project.run(), "no pudo usar su carpeta", "could not use its folder")


def test_new_pins_that_fail_to_install_get_an_instruction_and_do_not_count_as_installed(project):
    project.write("requirements/runtime.txt", "segno==1.6.6")
    assert_one_instruction(project.run(), "conexión a internet", "internet connection")
    assert not list(project.runtime.glob("*.installed"))


@posix
def test_an_interrupted_install_is_done_again(tmp_path):
    project = Miniature(tmp_path / "tapete").create()
    with project.running() as process:
        wait_for((project.runtime / "pyvenv.cfg").exists)
        process.terminate()
        assert "Traceback" not in process.communicate()[0]
    assert process.returncode == 128 + signal.SIGTERM
    project.write(project.runtime / "half-written", "")
    assert "Installing" in project.serve(TAPETE_PURE="1")["said"]
    assert not (project.runtime / "half-written").exists()


@compiles
def test_a_later_start_uses_the_build_and_src_stays_clean(project):
    before = package_files(project.root / "src")
    assert runs_from_src(project, project.compile())
    seen = project.serve()
    assert Path(seen["file"]).is_relative_to(project.builds)
    assert seen["said"] == ""
    assert package_files(project.root / "src") == before
    assert not list((project.root / "src").rglob("*.so"))
    assert runs_from_src(project, project.serve(TAPETE_PURE="1"))


@compiles
def test_an_edit_to_compiled_code_takes_effect_at_once_and_old_builds_go(project):
    for value in (2, 33, 444):
        project.write("src/tapete/engine/cards.py", f"VALUE = {value}")
        seen = project.compile()
        assert runs_from_src(project, seen) and seen["cards"] == value
    assert len(list(project.builds.iterdir())) == 2


@compiles
def test_other_edits_reach_the_build_without_a_compile(project):
    project.compile()
    project.serve()
    project.write("src/tapete/games/snap/bot.py", "VALUE = 2")
    project.write("src/tapete/web/static/new.css", "a {}")
    (project.root / "src/tapete/games/snap/rules.en.md").unlink()
    seen = project.serve()
    package = Path(seen["file"]).parent
    assert package.is_relative_to(project.builds) and seen["bot"] == 2
    assert (package / "web/static/new.css").exists()
    assert not (package / "games/snap/rules.en.md").exists()
    assert len(project.compiler_pids()) == 1


@compiles
@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_text("machine")])
def test_a_damaged_build_is_not_used(project, damage):
    project.compile()
    damage(next(project.builds.rglob("*.so")))
    seen = project.serve()
    assert runs_from_src(project, seen) and "faster build" in seen["said"]


@compiles
@pytest.mark.parametrize("outcome", ["fail", "nothing"])
def test_a_failed_compile_is_not_tried_again_until_the_source_changes(project, outcome):
    project.compile(OUTCOME=outcome)
    seen = project.serve()
    assert runs_from_src(project, seen) and seen["said"] == ""
    project.write("src/tapete/engine/cards.py", "VALUE = 22")
    project.compile()
    assert not runs_from_src(project, project.serve())


@posix
def test_without_a_compiler_nothing_is_tried(project):
    seen = project.serve(CC="no-such-compiler")
    assert runs_from_src(project, seen) and seen["said"] == ""


@posix
@compiles
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_signal_reaches_the_server_and_ends_the_compile(project, name):
    with project.running("--stay", OUTCOME="hang") as process:
        assert until_served(process)["pid"] == process.pid
        wait_for(lambda: len(project.compiler_pids()) == 2)
        pids = project.compiler_pids()
        assert all(os.getpriority(os.PRIO_PROCESS, pid) >= 10 for pid in pids)
        process.send_signal(getattr(signal, name))
        assert process.wait(timeout=60) == -getattr(signal, name)
    wait_for(lambda: not any(map(alive, pids)))
    project.compile()
    assert not runs_from_src(project, project.serve())
