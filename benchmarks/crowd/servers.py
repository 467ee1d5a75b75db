"""Servers in processes of their own, on loopback."""

import http.client
import socket
import subprocess
import sys
import time
from pathlib import Path
from types import TracebackType

import psutil

from .wire import LOOPBACK

START_WITHIN_SECONDS = 60


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


class Running:
    """A program that is told its port last, and is ready once it answers `/healthz`."""

    def __init__(self, *arguments: str | Path, port: int = 0) -> None:
        self.port, start = port or free_port(), time.perf_counter()
        command = [sys.executable, *map(str, arguments), str(self.port)]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        while not self._answers():
            if (
                self.process.poll() is not None
                or time.perf_counter() > start + START_WITHIN_SECONDS
            ):
                self.kill()
                raise RuntimeError(f"{command} did not start")
            time.sleep(0.02)
        self.start_up_seconds = time.perf_counter() - start

    def _answers(self) -> bool:
        connection = http.client.HTTPConnection(LOOPBACK, self.port, timeout=5)
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        except OSError:
            return False
        finally:
            connection.close()

    def processor_seconds(self) -> float:
        times = psutil.Process(self.process.pid).cpu_times()
        return float(times.user + times.system)

    def megabytes(self) -> float:
        return float(psutil.Process(self.process.pid).memory_info().rss / 1e6)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> "Running":
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.process.terminate()
        try:
            self.process.wait(10)
        finally:
            self.kill()


def tapete(*flags: str | Path, port: int = 0) -> Running:
    serve = ("-m", "tapete", "serve", "--no-browser", "--host", LOOPBACK)
    return Running(*serve, *flags, "--port", port=port)


def bare_fastapi() -> Running:
    serve = ("-m", "uvicorn", "benchmarks.crowd.bare:app", "--host", LOOPBACK)
    return Running(*serve, "--log-level", "warning", "--port")
