import pytest

from tests.hosts import ServerProcess

FAST = 200


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    process = ServerProcess(tmp_path_factory.mktemp("table"), FAST, deal="1")
    yield process
    process.kill()


class Room:
    """Opened by someone who only watches."""

    def __init__(self, server):
        self.http = server.client()
        opened = self.http.post("/api/v1/rooms", json={"name": "Marta"}).json()
        self.http.headers["Authorization"] = f"Bearer {opened['token']}"
        self.path = f"/api/v1/rooms/{opened['code']}"
        self.link = f"http://127.0.0.1:{server.port}/r/{opened['code']}"
        self.do("PATCH", "/players/0", watching=True)

    def do(self, method, path="", **body):
        return self.http.request(method, self.path + path, json=body).raise_for_status().json()

    def deal(self, game, bots=(), **options):
        return self.do("POST", "/match", game=game, bots=list(bots), options=options)

    def names(self):
        return [player["name"] for player in self.do("GET")["lobby"]["players"]]


@pytest.fixture
def room(server):
    opened = Room(server)
    yield opened
    opened.http.close()
