"""The way into score sheets, and the dialogs that take one away."""

from tests.browser.screens_sheets import kept


def with_recent_sheets(phone, server):
    with server.client() as client:
        body = {"game": "golf", "names": ["Marta", "Leo"]}
        for _ in range(3):
            client.post("/api/v1/sheets", json=body).raise_for_status()
        cookie = {"name": "tapete-device", "value": client.cookies["tapete-device"]}
    phone.context.add_cookies([cookie | {"url": phone.origin}])
    phone.page.goto(f"{phone.origin}/real-deck")
    phone.page.wait_for_selector(".recent ~ section .game")


def new_sheet(phone, _):
    phone.page.goto(f"{phone.origin}/real-deck?game=spades")
    phone.page.wait_for_selector(".house-rules li")


PAGES = {"real-deck": [with_recent_sheets], "real-deck-new": [new_sheet]}
SHEETS = {
    "sheet-chart": (kept, "Menú", "Ver la gráfica", "Ver los números"),
    "sheet-summary": (kept, "Menú", "Copiar el resumen"),
    "sheet-downloads": (kept, "Menú", "Descargar la hoja"),
}
