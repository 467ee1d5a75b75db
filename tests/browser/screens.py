"""Every page and every sheet, and the way to each. Add a new one here, and it is checked."""

import re
import tempfile
from pathlib import Path

import tapete
from tapete.server.routes.home import ROOMS_ON_A_PAGE
from tests.browser import (
    screens_aids,
    screens_book,
    screens_referee,
    screens_sheets,
    screens_taking,
)
from tests.browser.test_table import last_tricks
from tests.games.test_klondike import blocked
from tests.home_network import HomeServer
from tests.hosts import saved_room
from tests.phones import HOST
from tests.screenshots import in_mid_play
from tests.tables import play


def at(path):
    return lambda phone, server: phone.page.goto(phone.origin + path)


def sit(phone, server, match, people=1, scores_read=True):
    code, tokens = saved_room(server.folder, match, people, scores_read)
    phone.sit(code, tokens[0]).settled_state()
    return code


def table(phone, server):
    return sit(phone, server, in_mid_play("hearts", 4, seed=1, steps=12), people=4)


def solitaire(phone, server):
    sit(phone, server, in_mid_play("klondike", 1, seed=1, steps=12))


def first_deal(phone, server):
    phone.context.add_init_script("localStorage.removeItem('tapete-intros')")
    table(phone, server)
    phone.page.wait_for_selector("[data-sheet=intro]")


def end_of_round(phone, server):
    match = last_tricks("Qs", "5c", "6c")
    match.play(0, "play Qs")
    sit(phone, server, match, people=3, scores_read=False)


def finished_match():
    match = tapete.new("durak", 2, seed=1)
    tapete.run(match, [tapete.bot("easy", seed=seat) for seat in range(2)])
    return match


def ended(phone, server):
    sit(phone, server, finished_match(), people=2)


def lobby(phone, server):
    with server.client() as client:
        room = client.post("/api/v1/rooms", json={"game": "hearts", "name": "Marta"}).json()
        for name in ("Abuela", "Leo"):
            client.post(f"/api/v1/rooms/{room['code']}/players", json={"name": name})
    phone.page.goto(f"{phone.origin}/r/{room['code']}")
    phone.give_name("Nico")
    phone.page.wait_for_selector(".lobby")


def as_a_guest(path, shows):
    def visit(phone, server):
        code, _ = saved_room(server.folder, in_mid_play("hearts", 4, seed=1, steps=12), people=4)
        phone.page.goto(phone.origin + path.format(code=code))
        phone.page.wait_for_selector(shows)

    return visit


def replay(phone, server):
    with server.client() as client:
        asked = {"game": "klondike", "name": "Marta", "deal": True}
        room = client.post("/api/v1/rooms", json=asked).json()
        path, key = f"/api/v1/rooms/{room['code']}", {"Authorization": f"Bearer {room['token']}"}
        for number, move in enumerate(("draw", "resign")):
            seq = client.get(path, headers=key).json()["seq"]
            body = {"move": move, "seq": seq, "id": str(number)}
            client.post(f"{path}/moves", json=body, headers=key).raise_for_status()
    phone.page.goto(f"{phone.origin}/r/{room['code']}/replay")
    phone.page.wait_for_selector(".table .card:visible")


def phrases(phone, server):
    table(phone, server)
    phone.press_button("Decir una frase")
    phone.page.wait_for_selector(".phrases")


def hint(phone, server):
    table(phone, server)
    phone.press_button("Pista")
    phone.page.wait_for_selector(".card[aria-pressed=true]")


def term(phone, server):
    table(phone, server)
    phone.press_button("Cómo se juega")
    phone.press(phone.page.locator("dialog .term").first)
    phone.page.wait_for_selector("#term-meaning")


def curtain(phone, server):
    lobby(phone, server)
    phone.press_button("Añadir a alguien sin teléfono")
    phone.page.keyboard.type("Sol\n")
    phone.press_button("Repartir para 5")
    phone.page.wait_for_selector(".curtain")


def claimed(phone, server):
    code = table(phone, server)
    person = phone.state()["table"]["players"][1]["person"]
    with server.client() as client:
        client.post(f"/api/v1/rooms/{code}/claims", json={"person": person}).raise_for_status()


def dealt_again(phone, server):
    code, tokens = saved_room(server.folder, finished_match(), people=2)
    phone.sit(code, tokens[0]).settled_state()
    with server.client() as client:
        key = {"Authorization": f"Bearer {tokens[1]}"}
        client.post(f"/api/v1/rooms/{code}/deal", headers=key).raise_for_status()


def stuck(phone, server):
    moves = ("recycle", "draw", "draw", "move 7d 1")
    sit(phone, server, play(blocked("8s", waste="5h 7d 4d"), *moves))


def alone_at_home(phone, server):
    at("/")(phone, server)
    phone.page.get_by_role("button", name="1", exact=True).click()
    phone.page.wait_for_selector(".daily")


def saved_rooms(phone, _):
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(ROOMS_ON_A_PAGE + 1):
            saved_room(Path(folder), tapete.new("hearts", 4, seed=1), people=4)
        home = HomeServer(Path(folder))
        try:
            phone.origin = f"http://{HOST}:{home.port}"
            phone.page.goto(f"{phone.origin}/host#key={home.keys.issue()}")
            phone.press_button("Entrar como anfitrión")
            phone.page.get_by_role("heading", name="Salas guardadas").wait_for()
            phone.page.wait_for_load_state("networkidle")
        finally:
            home.stop()


door = as_a_guest("/r/{code}", "#name")

# By template. Each opens its page in a browser that has not been to the table before.
PAGES = {
    "home": [at("/"), at("/r/ZZZZ"), alone_at_home],
    "rules": [at("/rules/holdem")],
    "problem": [at("/nowhere")],
    "host-key": [at("/host")],
    "saved-rooms": [saved_rooms],
    "room": [table, solitaire, lobby, door, phrases, hint, term, curtain],
    "screen": [as_a_guest("/r/{code}/screen", ".table .seat")],
    "replay": [replay],
}

MENU = "Menú"

# By name: where to start, and the buttons to press.
SHEETS = {
    "games": (at("/"), "Los 22 juegos"),
    "open-room": (at("/"), "Corazones"),
    "way-back": (door, "Abuela"),
    "trouble": (lobby, "No pueden entrar"),
    "share-phone": (lobby, "sin teléfono"),
    "swap": (lobby, "Opciones de Leo", "Cambiar de asiento"),
    "intro": (first_deal,),
    "rules": (table, "Cómo se juega"),
    "scoreboard": (table, "Marcador"),
    "recall": (table, "Última baza"),
    "menu": (table, MENU),
    "log": (table, MENU, "Historial"),
    "players": (table, MENU, "Jugadores"),
    "settings": (table, MENU, "Ajustes de la mesa"),
    "preferences": (table, MENU, "Cartas, sonido"),
    "end-match": (table, MENU, "Terminar la partida"),
    "person": (table, MENU, "Tu nombre"),
    "rename": (table, MENU, "Tu nombre", "Cambiar el nombre"),
    "remove": (table, MENU, "Tu nombre", "Salir de la sala"),
    "round": (end_of_round,),
    "end": (ended,),
    "last-scores": (dealt_again,),
    "claim": (claimed,),
    "stuck": (stuck,),
    "confirm": (solitaire, "Rendirme"),
    "start-over": (solitaire, "Nueva"),
    "statistics": (solitaire, MENU, "Mis estadísticas"),
}

for more in (screens_aids, screens_book, screens_referee, screens_sheets, screens_taking):
    for template, visits in more.PAGES.items():
        PAGES.setdefault(template, []).extend(visits)
    SHEETS |= getattr(more, "SHEETS", {})


def open_sheet(phone, server, name):
    start, *buttons = SHEETS[name]
    start(phone, server)
    for button in buttons:
        within = phone.page.locator("dialog") if phone.sheet() else phone.page
        phone.press(within.get_by_role("button", name=re.compile(button)).first)
    phone.page.wait_for_selector(f"[data-sheet={name}]")
