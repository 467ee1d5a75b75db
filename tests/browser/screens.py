"""Every page and every sheet, and the way to each. Add a new one here, and it is checked."""

import re

import tapete
from tests.browser.test_table import last_tricks
from tests.hosts import saved_room
from tests.screenshots import in_mid_play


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


def ended(phone, server):
    match = tapete.new("durak", 2, seed=1)
    tapete.run(match, [tapete.bot("easy", seed=seat) for seat in range(2)])
    return sit(phone, server, match, people=2)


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


door = as_a_guest("/r/{code}", "#name")

# By template. Each opens its page in a browser that has not been to the table before.
PAGES = {
    "home": [at("/"), at("/r/ZZZZ")],
    "rules": [at("/rules/holdem")],
    "problem": [at("/nowhere")],
    "host-key": [at("/host")],
    "room": [table, solitaire, lobby, door],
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
    "log": (table, MENU, "Jugadas"),
    "players": (table, MENU, "Jugadores"),
    "settings": (table, MENU, "Ritmo y ayudas"),
    "preferences": (table, MENU, "Cartas, sonido"),
    "end-match": (table, MENU, "Terminar la partida"),
    "person": (table, MENU, "Tu nombre"),
    "rename": (table, MENU, "Tu nombre", "Cambiar el nombre"),
    "remove": (table, MENU, "Tu nombre", "Salir de la sala"),
    "round": (end_of_round,),
    "end": (ended,),
    "confirm": (solitaire, "Rendirme"),
    "start-over": (solitaire, "Nueva"),
    "statistics": (solitaire, MENU, "Mis estadísticas"),
}


def open_sheet(phone, server, name):
    start, *buttons = SHEETS[name]
    start(phone, server)
    for button in buttons:
        within = phone.page.locator("dialog") if phone.sheet() else phone.page
        phone.press(within.get_by_role("button", name=re.compile(button)).first)
    phone.page.wait_for_selector(f"[data-sheet={name}]")
