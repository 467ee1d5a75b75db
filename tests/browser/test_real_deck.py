"""Starting a score sheet, and taking it away, as a person would."""

import itertools

import pytest

from tapete.sheets.exporting import exported
from tests.phones import DESKTOP, SMALL_PHONE
from tests.sheets.pencil import Pencil, of_each

pytestmark = pytest.mark.browser

MINUS = "\N{MINUS SIGN}"
BOXES = """all => all.map((each) => {
  const { top, bottom, right } = each.getBoundingClientRect();
  return { top, bottom, out: right > each.ownerSVGElement.getBoundingClientRect().right };
})"""


def cells(row):
    return row.replace(MINUS, "-").split("\t")


def names_in(phone):
    return phone.page.locator("input").evaluate_all("all => all.map((each) => each.value)")


def choose_file(phone, content):
    phone.page.goto(f"{phone.origin}/real-deck")
    with phone.page.expect_file_chooser() as chooser:
        phone.page.click("#import")
    chooser.value.set_files({"name": "hoja.json", "mimeType": "text/plain", "buffer": content})


def bring(phone, pencil):
    choose_file(phone, exported(pencil.sheet, 0))
    phone.page.wait_for_selector(".rounds")


def from_the_menu(phone, label):
    phone.press_button("Menú")
    phone.page.get_by_role("button", name=label).last.click()


def golf():
    """Sol comes after the first hole, and the second player leaves after the second."""
    pencil = Pencil("golf", 3)
    for player, name in enumerate(["Ana", "Beto", "=1+1"]):
        pencil.do("rename", player=player, name=name)
    pencil.round(of_each(sum=[-4, 9, 14]) | {"closer": 0}).do(
        "join", name="Sol", after=2, points=10
    )
    pencil.round(of_each(sum=[-2, 5, 6, 7]) | {"closer": 0}).do("leave", player=1)
    return pencil.round(of_each(sum=[1, None, 2, 5]) | {"closer": 0})


def test_from_the_home_page_to_a_sheet_and_back(server, phone):
    marta = phone(server, SMALL_PHONE)
    page = marta.page
    page.goto(marta.origin)
    marta.press(page.get_by_role("link", name="Con baraja real"))
    page.get_by_role("searchbox").fill("spades")
    marta.press_button("Picas")
    marta.press_button("Empezar la hoja")
    marta.sees("Falta el nombre del jugador 1")
    page.keyboard.type("Marta\nAbuela\nLeo\nleo")
    marta.press_button("Empezar la hoja")
    marta.sees("Hay dos jugadores que se llaman leo")
    page.get_by_role("textbox", name="Jugador 4").fill("Nico")
    marta.press_button("Subir a Leo")
    assert page.locator(".tag").all_inner_texts() == ["Pareja 1", "Pareja 2"] * 2
    page.get_by_role("combobox").select_option(label="300 puntos")
    marta.press_button("Empezar la hoja")
    marta.sees("Marta y Abuela")
    marta.sees("A 300 puntos")

    marta.press(page.get_by_role("link", name="Volver"))
    marta.sees("Marta, Leo, Abuela, Nico")
    page.click("[data-game=gin_rummy]")
    marta.press_button("Quitar a Leo")
    marta.press_button("Nico")
    assert names_in(marta) == ["Marta", "Nico"]


def test_the_summary_is_copied_on_plain_http_and_the_chart_waits_in_the_menu(server, phone):
    marta = phone(server, SMALL_PHONE)
    page = marta.page
    bring(marta, golf())
    assert page.locator(".totals-chart").count() == 0
    from_the_menu(marta, "Ver la gráfica")
    marta.press_button("Ver los números")
    rows = [cells(row) for row in page.locator(".figures tbody tr").all_inner_texts()]
    assert rows == [
        ["Hoyo 1", "-4", "9", "14", "—"],
        ["Entra Sol", "-4", "9", "14", "10"],
        ["Hoyo 2", "-6", "14", "20", "17"],
        ["Hoyo 3", "-5", "—", "22", "22"],
    ]
    assert "Sol: de 10 a 22." in page.locator(".totals-chart > svg").get_attribute("aria-label")
    marta.press_button("Cerrar")

    from_the_menu(marta, "Copiar el resumen")
    marta.sees("Copiado")
    marta.press_button("Cerrar")
    page.evaluate("document.body.append(document.createElement('textarea'))")
    page.focus("textarea")
    page.keyboard.press("ControlOrMeta+V")
    assert page.input_value("textarea").replace(MINUS, "-").splitlines()[:5] == [
        "Golf · Hoyo 3",
        "1. Ana: -5",
        "2. =1+1: 22",
        "2. Sol: 22",
        "Beto: 14 (Se fue)",
    ]


def test_ten_names_on_one_spot_stay_apart_with_ten_markers(server, phone, only_in_full):
    pencil = Pencil("cheat", 3)
    for at in range(7):
        pencil.do("join", name=f"Guillermina María {at}", after=0)
    marta = phone(server, DESKTOP)
    bring(marta, pencil.round({"winner": 0}))
    names = marta.page.locator(".course text").evaluate_all(BOXES)
    names.sort(key=lambda box: box["top"])
    assert [box["out"] for box in names] == [False] * 10
    assert all(upper["bottom"] <= lower["top"] + 1 for upper, lower in itertools.pairwise(names))
    looks = "all => all.map((each) => each.classList + each.getAttribute('d').split('m').pop())"
    assert len(set(marta.page.locator(".marks").evaluate_all(looks))) == 10


@pytest.mark.parametrize(("region", "start"), [("es-ES", "Partida;"), ("es-MX", "Partida,")])
def test_the_table_suits_the_region_and_is_not_imported(server, phone, only_in_full, region, start):
    marta = phone(server, language=region)
    bring(marta, golf())
    from_the_menu(marta, "Descargar la hoja")
    with marta.page.expect_download() as download:
        marta.press(marta.page.get_by_role("link", name="Tabla para Excel"))
    assert download.value.path().read_text("utf-8-sig").startswith(start)
    choose_file(marta, download.value.path().read_bytes())
    marta.sees("parece una tabla CSV")
