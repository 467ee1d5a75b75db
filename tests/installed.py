"""Tries an installed Tapete as its users would, with the standard library alone.

python tests/installed.py tapete
python tests/installed.py uvx --from dist/tapete.whl tapete
"""

import itertools
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from urllib.request import ProxyHandler, Request, build_opener

PATIENCE_SECONDS = 120
PAGES = ("/", "/real-deck", "/referee", "/book", "/book/summaries", "/book/sheets")
FILES_OF_A_PAGE = re.compile(r'(?:src|href)="(/(?:static/|book/book\.css)[^"#]*)')


def check(condition, what):
    if not condition:
        sys.exit(f"Failed: {what}")


class Table:
    def __init__(self, port):
        self.origin, self.token = f"http://127.0.0.1:{port}", None

    def fetch(self, path, body=None, language="en"):
        headers = {"Accept-Language": language, "Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {self.token}"} if self.token else {}
        sent = None if body is None else json.dumps(body).encode()
        request = Request(self.origin + path, sent, headers)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_SECONDS) as answer:
            return answer.read()

    def ask(self, path, **body):
        return json.loads(self.fetch(f"/api/v1/rooms{path}", body or None))

    def wait_for(self, server):
        for _ in range(10 * PATIENCE_SECONDS):
            check(server.poll() is None, "the server stays up")
            try:
                return self.fetch("/healthz")
            except OSError:
                time.sleep(0.1)
        check(False, "the server answers")


def open_every_page(table, code, games):
    pages = [*PAGES, f"/r/{code}", *(f"/rules/{game}" for game in games)]
    files = set()
    for path, language in itertools.product(pages, ("es", "en")):
        page = table.fetch(path, language=language).decode()
        check(f'<html lang="{language}"' in page, f"{path} is in {language}")
        files.update(FILES_OF_A_PAGE.findall(page))
    check(len(files) > 3 and all(map(table.fetch, files)), "the pages' files are served")


def play_against_a_bot(table, code):
    state = table.ask(f"/{code}/match", game="gin_rummy", bots=["hard"])
    deadline, moves = time.monotonic() + PATIENCE_SECONDS, 0
    while moves < 3:
        check(time.monotonic() < deadline, "the bot moves")
        if offers := state["view"]["offers"]:
            words = [word for part in offers[0]["parts"] for word in part["among"][: part["pick"]]]
            move = " ".join([offers[0]["verb"], *words])
            table.ask(f"/{code}/moves", id=moves, seq=state["seq"], move=move)
            moves += 1
        time.sleep(0.1)
        state = table.ask(f"/{code}")


def serve(command, games, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = ["--host", "127.0.0.1", "--port", str(port), "--data", folder, "--no-browser"]
    with subprocess.Popen([*command, "serve", *flags], stdout=subprocess.DEVNULL) as server:
        try:
            table = Table(port)
            table.wait_for(server)
            opened = table.ask("", name="Marta")
            table.token = opened["token"]
            open_every_page(table, opened["code"], games)
            play_against_a_bot(table, opened["code"])
        finally:
            server.terminate()


def main(command):
    def output(*arguments):
        return subprocess.check_output([*command, *arguments], input="", encoding="utf-8")

    started_in = os.getcwd()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.chdir(folder)
        os.environ.update(PYTHONUTF8="1", XDG_DATA_HOME=folder)
        try:
            check(re.search(r"\d+\.\d+", output("--version")), "it knows its version")
            games = [game["id"] for game in json.loads(output("games", "--json"))]
            check(len(games) == 22, "there are 22 games")
            check("Corazones" in output("play", "hearts", "--lang", "es"), "a terminal game starts")
            arena = ("arena", "golf", "--bots", "normal,random", "--matches", "2", "--json")
            check(json.loads(output(*arena, "-o", "holes=1"))["finished"], "the arena finishes")
            serve(command, games, folder)
        finally:
            os.chdir(started_in)
    print("It works.")


if __name__ == "__main__":
    main(sys.argv[1:])
