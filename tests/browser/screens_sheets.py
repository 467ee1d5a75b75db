"""A score sheet's page and dialogs."""

from tests.browser.keeping import new_sheet
from tests.sheets.pencil import of_each


def kept(phone, server):
    code = new_sheet(server, "golf", 3)
    changes = [
        {"does": "write", "row": "1", "facts": of_each(sum=[-2, 9, 400])},
        {"does": "save", "row": "1"},
        {"does": "join", "name": "Sol", "after": 0},
    ]
    with server.client() as client:
        body = {"changes": [{"id": str(at), **each} for at, each in enumerate(changes)]}
        client.post(f"/api/v1/sheets/{code}/changes", json=body).raise_for_status()
    phone.page.goto(f"{phone.origin}/r/{code}")
    phone.page.wait_for_selector(".rounds")


PAGES = {"sheet": [kept]}
SHEETS = {
    "sheet-menu": (kept, "Menú"),
    "sheet-sharing": (kept, "Seguir la hoja"),
    "sheet-dealer": (kept, "Reparte"),
    "sheet-round": (kept, "Corregir: Hoyo"),
    "sheet-row": (kept, "Corregir: Entra"),
    "sheet-adjustment": (kept, "Menú", "Sumar o restar"),
    "sheet-options": (kept, "Menú", "Reglas de la casa"),
    "sheet-company": (kept, "Menú", "Jugadores"),
    "sheet-rename": (kept, "Menú", "Jugadores", "Cambiar el nombre"),
    "sheet-joining": (kept, "Menú", "Jugadores", "Añadir un jugador"),
}
