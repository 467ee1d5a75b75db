"""Keeps a score sheet through the page."""

from tests.hosts import NAMES

AWAIT_A_CLICK = """() => {
  window.clicked = false;
  addEventListener("click", () => { window.clicked = true }, { capture: true, once: true });
}"""


def new_sheet(server, game, players=4, **options):
    with server.client() as client:
        body = {"game": game, "names": NAMES[:players], "options": options}
        return client.post("/api/v1/sheets", json=body).raise_for_status().json()["code"]


class Keeper:
    """A phone with a sheet open. It counts its taps."""

    def __init__(self, phone, code):
        self.phone, self.page, self.taps = phone, phone.page, 0
        self.page.goto(f"{phone.origin}/r/{code}")
        self.page.wait_for_selector(".scoring")

    def press(self, selector):
        within = self.page.locator("dialog" if self.phone.sheet() else "#room")
        self.phone.press(within.locator(selector))
        self.taps += 1

    def answer(self, key, fact):
        """Give a fact by the fewest taps, unless the form has it already."""
        within = self.page.locator("dialog" if self.phone.sheet() else "#room")
        field = within.locator(f'[data-field="{key}"]')
        if "names" in field.get_attribute("class"):
            return self.press(f'[data-field="{key}"] [data-press="{fact}"]')
        if "worked" in field.get_attribute("class") and field.inner_text().split()[-1] == str(fact):
            return None
        if not field.get_attribute("aria-current"):
            self.press(f'[data-field="{key}"]')
        if not within.locator(".digits").count():
            return self.press(f'.pad [data-press="{fact}"]')
        for digit in str(fact):
            self.press(f'.pad [data-press="{digit}"]')
        return self.press(".pad .next")

    def fill(self, facts):
        """In the order that the form asks."""
        left = dict(facts)
        while left:
            lit = self.page.locator(".answer[aria-current]")
            key = lit.last.get_attribute("data-field") if lit.count() else None
            key = key if key in left else next(iter(left))
            self.answer(key, left.pop(key))

    def round(self, facts):
        self.fill(facts)
        self.commit(".save:enabled")

    def correct(self, number, facts):
        if self.page.locator(".unfold:visible", has_text="todas").count():
            self.press(".unfold")
        self.press(f'.rounds tbody button:text-is("{number}")')
        self.page.wait_for_selector("[data-sheet=sheet-round]")
        self.fill(facts)
        self.commit(".actions .primary")
        self.page.wait_for_selector("[data-sheet=sheet-round]", state="hidden")

    def commit(self, selector):
        """A tap's click comes a moment after the touch, and until then the page looks settled."""
        self.page.evaluate(AWAIT_A_CLICK)
        self.press(selector)
        self.page.wait_for_function("() => window.clicked")
        self.settle()

    def settle(self):
        self.page.wait_for_selector(".draft:not([aria-busy=true])")

    def totals(self):
        figures = self.page.locator(".totals strong").all_inner_texts()
        return [int(each.replace("\N{MINUS SIGN}", "-")) for each in figures]
