"""Child processes and locks, with every difference between POSIX and Windows kept here."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NoReturn

Command = Sequence[str | Path]

POLL_SECONDS = 0.1


def variables(import_from: Path | None = None, **more: str) -> dict[str, str]:
    """Our environment for a child Python, which imports from `import_from` and its own packages."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name not in ("PYTHONHOME", "PYTHONPATH")
    }
    return inherited | ({"PYTHONPATH": str(import_from)} if import_from else {}) | more


def run_logged(
    command: Command,
    log: Path,
    env: Mapping[str, str],
    cwd: Path | None = None,
    tick: Callable[[], None] = lambda: None,
) -> bool:
    """Whether `command` succeeds. If we are interrupted, it ends, with all that it started."""
    with log.open("ab") as output:
        child = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            env=env,
            cwd=cwd,
            close_fds=sys.platform == "win32",  # It inherits our locks: see `lock`.
            process_group=None if sys.platform == "win32" else 0,
        )
    try:
        while child.poll() is None:
            tick()
            time.sleep(POLL_SECONDS)
    finally:
        if child.poll() is None:
            _kill_tree(child.pid)
            child.wait()
    return child.returncode == 0


def run_shown(command: Command, env: Mapping[str, str], cwd: Path) -> bool:
    """Whether `command` succeeds. It shares our terminal, so a debugger works in it."""
    with subprocess.Popen(command, env=env, cwd=cwd) as child:
        try:
            return child.wait() == 0
        except SystemExit:
            # A signal came for us alone, unlike Ctrl-C. pytest ends its workers on SIGINT.
            child.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
            raise


@contextmanager
def lock(path: Path, on_wait: Callable[[], None] = lambda: None) -> Iterator[None]:
    """Hold a lock that the system frees when we, and any child that outlives us, have ended."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        if not _try_lock(file):
            on_wait()
            while not _try_lock(file):
                time.sleep(POLL_SECONDS)
        yield


# A companion learns that its starter has ended, however that came about, when its input closes.
_companions: list[subprocess.Popen[bytes]] = []


def start_companion(command: Command, log: Path, env: Mapping[str, str]) -> None:
    """Start `command` at low priority, apart from the terminal."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    with log.open("ab") as output:
        child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=subprocess.STDOUT,
            env=env,
            creationflags=flags,
            # A new session would undo the low priority: Linux shares the CPU evenly among them.
            process_group=None if sys.platform == "win32" else 0,
        )
    _companions.append(child)
    if sys.platform != "win32" and child.stdin:
        os.set_inheritable(child.stdin.fileno(), True)  # So that it stays open through `become`.
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, child.pid, 10)


if sys.platform == "win32":
    import msvcrt

    def become(command: Command, env: Mapping[str, str]) -> NoReturn:
        """Windows has no exec, so wait for `command`. The console sends it Ctrl-C directly."""
        with subprocess.Popen(command, env=env) as child:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            signal.signal(signal.SIGBREAK, signal.SIG_IGN)
        sys.exit(child.returncode)

    def _kill_tree(pid: int) -> None:
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(pid)], capture_output=True)

    def _try_lock(file: IO[bytes]) -> bool:
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True

else:
    import fcntl

    def become(command: Command, env: Mapping[str, str]) -> NoReturn:
        """Turn this process into `command`, so that every signal reaches it directly."""
        sys.stdout.flush()
        os.execve(command[0], tuple(command), env)

    def _kill_tree(pid: int) -> None:
        with suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)

    def _try_lock(file: IO[bytes]) -> bool:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        os.set_inheritable(file.fileno(), True)
        return True
