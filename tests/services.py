"""The real PostgreSQL and nginx, each started on loopback for the tests alone."""

import getpass
import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

from benchmarks.crowd.servers import free_port
from tests.needs import lacking

DEPLOY = Path(__file__).parent.parent / "deploy"


def eventually(condition, seconds=30):
    """The first true answer of `condition`. The limit only keeps a broken test from hanging."""
    give_up = time.monotonic() + seconds
    while not (answer := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.05)
    return answer


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _program(name, *folders):
    path = os.pathsep.join([os.environ["PATH"], *map(str, folders)])
    return shutil.which(name, path=path) or lacking(name)


class Postgres:
    def __init__(self):
        debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._programs = Path(_program("initdb", *debians)).resolve().parent
        self._folder, self._names = tempfile.mkdtemp(), itertools.count()
        self._as = {"user": "nobody"} if getpass.getuser() == "root" else {}  # It refuses root.
        if self._as:
            shutil.chown(self._folder, "nobody")
        setup = ["--no-sync", "--auth=trust", "--username=tapete", "--encoding=UTF8", "--no-locale"]
        assert self._run("initdb", *setup).wait() == 0
        self.port = free_port()
        self.start()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder, *arguments]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, cwd=self._folder, **quiet, **self._as)

    def start(self):
        self._process = self._run("postgres", "-h", "127.0.0.1", "-p", str(self.port), "-k", "")
        eventually(self._answers)

    def _answers(self):
        try:
            psycopg.connect(self._url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def crash(self):
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def _url(self, name):
        return f"postgresql://tapete@127.0.0.1:{self.port}/{name}"

    def new_database(self, encoding="UTF8"):
        name = f"test{next(self._names)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return self._url(name)

    def close(self):
        self.crash()
        shutil.rmtree(self._folder)


class Nginx:
    """It runs `deploy/nginx.conf`, with only the ports changed."""

    def __init__(self, folder, one, other):
        self.port, self._log = free_port(), folder / "access.log"
        site = (DEPLOY / "nginx.conf").read_text("utf-8")
        ports = {":8052": f":{one}", ":8053": f":{other}", " 80;": f" 127.0.0.1:{self.port};"}
        for written, ours in ports.items():
            assert site.count(written) == 1
            site = site.replace(written, ours)
        temporary = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (folder / "nginx.conf").write_text(
            f"daemon off; worker_processes 2; pid {folder}/pid; user {getpass.getuser()};"
            " events {} http { log_format routes '$uri $upstream_addr';"
            f" access_log {self._log} routes;"
            + "".join(f" {each}_temp_path {folder};" for each in temporary)
            + f"\n{site}}}",
            "utf-8",
        )
        command = [_program("nginx", "/usr/sbin"), "-c", folder / "nginx.conf"]
        self._process = subprocess.Popen([*command, "-e", folder / "error.log"])
        eventually(lambda: listening(self.port))

    def last_server_for(self, path):
        """The port of the server that answered the latest request for `path`."""
        lines = [line for line in self._log.read_text().splitlines() if line.split()[0] == path]
        return int(lines[-1].rpartition(":")[2]) if lines else None

    def close(self):
        self._process.terminate()
        self._process.wait()
