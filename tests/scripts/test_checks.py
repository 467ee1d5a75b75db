from types import SimpleNamespace

import pytest

from launcher import checks, steps


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """Records the commands of scripts/test. Those that hold a word of `failing` fail."""
    machine = SimpleNamespace(commands=[], failing=set(), node=True, openspiel=True)

    def run(command, env, cwd):
        machine.commands.append([str(word) for word in command])
        return not machine.failing & set(machine.commands[-1])

    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setattr(steps, "run_shown", run)
    monkeypatch.setattr(steps, "NODE_MODULES", tmp_path)
    monkeypatch.setattr(steps, "WHEEL_WORK", tmp_path / "wheel")
    monkeypatch.setattr(steps, "can_compile", lambda: True)
    monkeypatch.setattr(steps.DEV, "ensure", lambda: None)
    monkeypatch.setattr(steps.DEV, "add", lambda pins: machine.openspiel)
    monkeypatch.setattr(steps.shutil, "which", lambda name: name if machine.node else None)
    return machine


def commands_with(machine, word):
    return [command for command in machine.commands if word in command]


def last_line(capsys):
    return capsys.readouterr().out.splitlines()[-1]


def test_a_plain_run_passes_other_arguments_to_pytest_and_compiles_nothing(machine, capsys):
    assert checks.run(["-k", "hearts and pass", "tests/games"]) == 0
    (command,) = commands_with(machine, "pytest")
    assert command[-3:] == ["-k", "hearts and pass", "tests/games"]
    assert "--full" not in command and "not browser" not in command
    assert not commands_with(machine, "build")
    assert last_line(capsys) == "All that ran passed."


@pytest.mark.parametrize(
    ("word", "step"),
    [
        ("check", "ruff"),
        ("format", "ruff"),
        ("mypy", "mypy"),
        (steps.LINT_IMPORTS, "imports"),
        ("--error-on-warnings", "biome"),
        ("--project", "tsc"),
        ("npm", "biome, tsc"),
        ("pytest", "pytest"),
    ],
)
def test_any_failure_fails_the_run_and_the_rest_still_runs(machine, capsys, word, step):
    machine.failing = {word}
    assert checks.run([]) == 1
    assert commands_with(machine, "pytest")
    assert last_line(capsys) == f"Failed: {step}."


def test_a_full_run_fails_if_the_wheel_does_not_compile(machine, capsys):
    machine.failing = {"build"}
    assert checks.run(["--full"]) == 1
    assert "--full" in commands_with(machine, "pytest")[-1]
    assert last_line(capsys) == "Failed: wheel."


def test_a_full_run_holds_the_evening_once_and_fails_with_it(machine, capsys, monkeypatch):
    monkeypatch.setattr(steps, "wheel", lambda: True)
    machine.failing = {steps.EVENING}
    assert checks.run(["--full"]) == 1
    assert len(commands_with(machine, steps.EVENING)) == 1
    assert len(commands_with(machine, f"--ignore={steps.EVENING}")) == 1
    assert last_line(capsys) == "Failed: evening."


@pytest.mark.parametrize("ci", [False, True])
@pytest.mark.parametrize(
    ("lack", "names", "advice"),
    [
        ({"node": False}, "biome, tsc", "nodejs.org"),
        ({"failing": {"tests.chromium"}}, "chromium", "playwright install chromium"),
        ({"openspiel": False}, "peers", "no wheel"),
    ],
)
def test_a_missing_tool_is_a_skip_except_in_ci(
    machine, monkeypatch, capsys, ci, lack, names, advice
):
    monkeypatch.setenv("CI", str(ci))
    vars(machine).update(lack)
    assert checks.run([]) == (1 if ci else 0)
    summary = capsys.readouterr().out.partition("== summary")[2]
    assert advice in summary
    assert summary.endswith(f"{'Failed' if ci else 'Skipped'}: {names}.\n")
    assert ("not browser" in commands_with(machine, "pytest")[0]) == (names == "chromium")


def test_only_runs_just_the_named_step(machine):
    assert checks.run(["--only", "mypy"]) == 0
    assert [command[1:3] for command in machine.commands] == [["-m", "mypy"]]
