"""What `tapete serve` does before it serves. Its listener and its server are stand-ins."""

import asyncio
import errno
import re
import socket
import sqlite3
import sys
from contextlib import closing
from types import SimpleNamespace
from unittest import mock

import pytest
import segno

from tapete.cli import serve as serving
from tapete.cli import storage, welcome
from tapete.cli.welcome import Welcome, qr_lines
from tapete.engine.wording import Reader
from tapete.server.access import addresses
from tapete.server.access.devices import HostKeys
from tapete.server.process import running
from tapete.server.storage.databases import sqlite_in
from tapete.server.storage.store import Store


@pytest.fixture
def stand_ins(monkeypatch):
    listen = mock.Mock(side_effect=lambda host, port: mock.Mock(getsockname=lambda: (host, port)))

    def server(app, when_ready, proxies):
        app.state.rooms.thinkers.close()
        app.state.rooms.store.close()
        return SimpleNamespace(run=lambda _: when_ready())

    def thread(target, args, daemon):
        return SimpleNamespace(start=lambda: target(*args))

    monkeypatch.setattr(running, "listen", listen)
    monkeypatch.setattr(running, "Server", server)
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.40"])
    monkeypatch.setattr(serving, "threading", SimpleNamespace(Thread=thread))
    monkeypatch.setattr(serving.webbrowser, "open", mock.Mock())
    return SimpleNamespace(listen=listen, browse=serving.webbrowser.open)


@pytest.fixture
def serve(command, stand_ins, tmp_path):
    return lambda *words: command("serve", "--data", tmp_path, *words)


def light_modules(printed):
    """The picture on a dark terminal, two rows to a line."""
    lines = [line[2:] for line in printed.splitlines() if set(line) & set("▀▄█")]
    return [[sign in lit for sign in line] for line in lines for lit in ("▀█", "▄█")][:-1]


def light_modules_of(url):
    return [[not dark for dark in row] for row in segno.make_qr(url).matrix_iter(border=2)]


@pytest.mark.parametrize(
    ("words", "url"),
    [
        ([], "http://192.168.1.40:8052"),
        (["--port", 9000], "http://192.168.1.40:9000"),
        (["--public-url", "https://cartas.test/"], "https://cartas.test"),
        (["--host", "127.0.0.1"], "http://127.0.0.1:8052"),
    ],
)
def test_it_prints_its_address_and_a_qr_code_of_it(serve, words, url):
    printed = serve(*words).stdout
    assert f" {url}\n" in printed
    assert light_modules(printed) == light_modules_of(url)
    assert ("Only this computer" in printed) == ("--host" in words)


def test_the_qr_code_can_be_drawn_in_ascii():
    lines = qr_lines("http://cartas.test", unicode=False)
    modules = [[sign == "#" for sign in line[::2]] for line in lines]
    assert modules == light_modules_of("http://cartas.test")


def test_by_default_it_is_open_to_the_network_and_uses_the_users_folder(
    command, stand_ins, monkeypatch, tmp_path
):
    folder = tmp_path / "Application Support" / "tapete"
    monkeypatch.setattr(storage.platformdirs, "user_data_dir", lambda *_, **__: str(folder))
    printed = command("serve", "--lang", "es").stdout
    stand_ins.listen.assert_called_once_with("0.0.0.0", 8052)
    assert f"Las partidas se guardan en {folder}\n" in printed
    assert (folder / "tapete.sqlite3").exists()


@pytest.mark.parametrize(
    ("platform", "terminal", "variables", "words", "opens"),
    [
        ("linux", True, {"DISPLAY": ":0"}, [], True),
        ("linux", True, {"WAYLAND_DISPLAY": "wayland-0"}, [], True),
        ("darwin", True, {}, [], True),
        ("win32", True, {}, [], True),
        ("linux", True, {}, [], False),
        ("linux", True, {"DISPLAY": ""}, [], False),
        ("linux", True, {"DISPLAY": ":0", "SSH_CONNECTION": "x"}, [], False),
        ("darwin", False, {}, [], False),
        ("darwin", True, {}, ["--no-browser"], False),
    ],
)
def test_the_browser_opens_only_from_a_desktop_terminal(
    serve, stand_ins, monkeypatch, platform, terminal, variables, words, opens
):
    stdout = SimpleNamespace(isatty=lambda: terminal)
    monkeypatch.setattr(serving, "sys", SimpleNamespace(platform=platform, stdout=stdout))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SSH_CONNECTION"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    serve(*words)
    opened = [call.args[0].partition("=")[0] for call in stand_ins.browse.mock_calls]
    assert opened == ["http://localhost:8052/#key"] * opens


def welcome_at(keys, public_url=None, at_a_desktop=True):
    whereabouts = addresses.Whereabouts("0.0.0.0", 8052, public_url)
    return Welcome(Reader("en"), whereabouts, keys, None, at_a_desktop)


@pytest.mark.parametrize(
    ("public_url", "at_a_desktop", "origin"),
    [
        (None, True, "http://localhost:8052"),
        (None, False, "http://192.168.1.40:8052"),
        ("https://cartas.test", True, "https://cartas.test"),
    ],
)
def test_a_used_host_link_is_followed_by_another(
    stand_ins, capsys, public_url, at_a_desktop, origin
):
    keys = HostKeys()
    welcome_at(keys, public_url, at_a_desktop).show()
    for _ in range(3):
        (key,) = re.findall(rf" {origin}/host#key=(\w+)\n", capsys.readouterr().out)
        assert keys.admits(keys.redeem(key))
        assert keys.redeem(key) is None


def test_the_qr_code_is_drawn_again_on_another_network(stand_ins, capsys, monkeypatch):
    shown = welcome_at(HostKeys())
    looks = iter([["192.168.1.40"], ["10.0.0.5"], ["10.0.0.5"]])
    terminal = SimpleNamespace(isatty=mock.Mock(side_effect=[True, True, True, False]))
    monkeypatch.setattr(addresses, "lan_addresses", lambda: next(looks))
    monkeypatch.setattr(welcome, "sys", SimpleNamespace(stdout=terminal))
    monkeypatch.setattr(welcome, "LOOK_AGAIN_SECONDS", 0)
    asyncio.run(shown.follow_the_address())
    assert light_modules(capsys.readouterr().out) == light_modules_of("http://10.0.0.5:8052")


@pytest.mark.parametrize(("language", "said"), [("en", "already in use"), ("es", "ocupado")])
def test_a_busy_port_is_named_and_another_suggested(command, tmp_path, language, said):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        words = ["--host", "127.0.0.1", "--port", port, "--data", tmp_path, "--lang", language]
        result = command("serve", *words)
    assert (result.exit_code, result.stdout) == (1, "")
    assert f" {port} " in result.stderr and said in result.stderr
    assert f"--port {port + 1}" in result.stderr


def test_an_address_that_is_not_this_machines_is_explained(serve, stand_ins):
    stand_ins.listen.side_effect = OSError(errno.EADDRNOTAVAIL, "Cannot assign that address")
    result = serve("--host", "cartas.test")
    assert result.exit_code == 1
    assert "cartas.test" in result.stderr and "Cannot assign that address" in result.stderr


@pytest.mark.parametrize(
    "url",
    [
        "cartas.test",
        "ftp://cartas.test",
        "https://cartas.test/mesa",
        "https://cartas.test:mesa",
        "https://cartas .test",
        "https://ana:clave@cartas.test",
        "https://[",
        pytest.param("https://" + "x" * 3000, id="long"),
    ],
)
def test_a_bad_public_url_exits_with_2(serve, stand_ins, url):
    result = serve("--public-url", url)
    assert result.exit_code == 2
    assert "--public-url" in result.stderr
    stand_ins.listen.assert_not_called()


def test_a_folder_that_cannot_be_made_is_named(serve, tmp_path):
    (tmp_path / "file").touch()
    result = serve("--data", tmp_path / "file" / "data")
    assert result.exit_code == 1
    assert str(tmp_path / "file") in result.stderr and "--data" in result.stderr


def test_a_folder_where_the_database_cannot_be_written_is_named(serve, tmp_path):
    (tmp_path / "tapete.sqlite3").mkdir()  # Permissions would not stop an administrator.
    result = serve()
    assert result.exit_code == 1
    assert f"{tmp_path}: unable to open database file" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="its paths make other URIs")
def test_a_database_that_can_only_be_read_is_refused_at_the_start(serve, tmp_path):
    Store(sqlite_in(tmp_path)).close()
    result = serve("--database", f"sqlite:///file:{tmp_path}/tapete.sqlite3?mode=ro&uri=true")
    assert result.exit_code == 1
    assert "readonly" in result.stderr


def test_a_file_that_is_no_database_is_left_alone(serve, tmp_path):
    (tmp_path / "tapete.sqlite3").write_text("La lista de la compra. " * 50)
    result = serve()
    assert result.exit_code == 1
    assert "not a database" in result.stderr
    assert (tmp_path / "tapete.sqlite3").read_text() == "La lista de la compra. " * 50


def test_data_from_a_newer_tapete_is_left_alone(serve, tmp_path):
    url = sqlite_in(tmp_path)
    Store(url).close()
    with closing(sqlite3.connect(url.database, isolation_level=None)) as database:
        database.execute("UPDATE alembic_version SET version_num = 'next'")
        before = list(database.iterdump())
        result = serve()
        assert list(database.iterdump()) == before
    assert result.exit_code == 1
    assert "newer Tapete" in result.stderr


@pytest.mark.parametrize("url", ["nosuch://ana:clave@/games", "ana:clave"])
def test_a_bad_database_url_is_refused_without_showing_its_password(serve, url):
    result = serve("--database", url)
    assert result.exit_code == 1
    assert "--database" in result.stderr and "clave" not in result.stderr
