"""A browser at a table, driven as a person would: by tapping what is on the screen."""

import time

from tests import chromium

# A made-up name, so that the page is not a secure context, as on a home network.
HOST = "tapete.test"
PHONE = {"width": 390, "height": 780}
SMALL_PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 720}
DOUBLE_TAP_SECONDS = 0.32
APPEARS_MS = 3000
ANSWER_MS = 10_000
NO_INTROS = "try { localStorage.setItem('tapete-intros', 'all') } catch {}"


def launch(playwright):
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    return chromium.launch(playwright, args=[rules, "--no-proxy-server"])


class Phone:
    def __init__(self, browser, server, size=PHONE, language="es", motion=False, **more):
        self.origin = f"http://{HOST}:{server.port}"
        self.touch = size["width"] < 1000
        self.context = browser.new_context(
            viewport=size,
            locale=language,
            has_touch=self.touch,
            is_mobile=self.touch,
            reduced_motion="no-preference" if motion else "reduce",
            **more,
        )
        self.context.set_default_timeout(20_000)
        self.context.add_init_script(NO_INTROS)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self._last_tap = (0, None)

    def _note(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def press(self, locator):
        """Tap a part of it that shows. The same spot is never tapped twice in quick succession."""
        locator.wait_for(timeout=APPEARS_MS if self.page.locator(".table").count() else None)
        self.page.wait_for_function("() => !document.getAnimations().length")
        point = locator.evaluate(EXPOSED_POINT)
        assert point, f"{locator} is covered or off the screen"
        selects = locator.evaluate("(it) => it.matches('.table :is(.card, .chip, .slot)')")
        when, where = self._last_tap
        if where and abs(where[0] - point[0]) < 35 and abs(where[1] - point[1]) < 35:
            time.sleep(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()))
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)
        self._last_tap = (time.monotonic(), point)
        if selects:
            self.page.evaluate(DRAWN)

    def press_button(self, name):
        self.press(self.page.get_by_role("button", name=name).last)

    def open_room(self, game, name):
        self.page.goto(self.origin)
        self.press(self.page.locator(f"[data-game={game}]"))
        self.give_name(name)
        self.page.wait_for_selector(".lobby")
        return self.page.locator("#room").get_attribute("data-link")

    def join(self, link, name):
        self.page.goto(link)
        self.give_name(name)
        self.page.wait_for_selector(".lobby, .table")

    def give_name(self, name):
        self.page.fill("#name", name)
        self.press(self.page.locator("form.ask:has(#name) button"))

    def sit(self, code, token):
        cookie = {"name": "tapete", "value": token, "domain": HOST, "path": f"/api/v1/rooms/{code}"}
        self.context.add_cookies([cookie])
        self.page.goto(f"{self.origin}/r/{code}")
        self.page.wait_for_selector(".table")
        return self

    def state(self):
        script = "fetch('/api/v1/rooms/' + room.dataset.code).then((answer) => answer.json())"
        return self.page.evaluate(script)

    def settled_state(self):
        """The state, once the screen shows it."""
        state = self.state()
        self.page.wait_for_function(SHOWS, arg=state["seq"])
        return state

    def sees(self, text):
        self.page.get_by_text(text).filter(visible=True).first.wait_for()

    def menu(self, *labels):
        """Open the table's menu, and press these in turn."""
        self.press(self.page.locator(".bar .menu"))
        for label in labels:
            self.press_button(label)

    def hand(self):
        cards = self.page.locator(".hand .card")
        return cards.evaluate_all("all => all.map((card) => card.dataset.card)")

    def set_asleep(self, asleep):
        """Tell the page that the screen went off or on, as a browser does."""
        self.page.evaluate(VISIBILITY, asleep)

    def sheet(self):
        return self.page.evaluate("document.querySelector('[data-sheet]')?.dataset.sheet")

    def status(self):
        return self.page.locator(".status").inner_text()

    def card(self, word, nth=0):
        return self.page.locator(f'.table [data-word="{word}"]').nth(nth)

    def make(self, move, state=None):
        """Make a move by the taps that the table asks for."""
        state = state or self.settled_state()
        verb, *words = move.split()
        scene = state["table"]["frames"][-1]["scene"]
        piles = [piece for line in scene["centre"] for piece in line["pieces"]]
        piles = [piece for piece in piles + scene["own"] if piece["kind"] == "pile"]
        piles += [pile for panel in scene["panels"] for pile in panel["piles"]]
        actions = [a for a in scene["actions"] if a["verb"] == verb and {*a["words"]} <= {*words}]
        action = max(actions, key=lambda each: len(each["words"]), default=None)
        own_words = action["words"] if action else []
        offers = [offer for offer in state["view"]["offers"] if offer["verb"] == verb]
        amount = any("least" in part for offer in offers for part in offer["parts"])
        words = [word for word in words if word not in own_words]
        counted = self.page.locator("[data-words]").count()  # Such stacks choose the suit.
        with self.page.expect_response("**/moves", timeout=ANSWER_MS) as answered:
            if amount and self.page.locator(".amount").count():
                self.page.locator(".amount input").fill(words[0])
            for at, word in enumerate([] if amount else words):
                self.press(self._thing_named(word, words[:at], piles))
            if action is None:
                self.press(self._top_of(next(pile for pile in piles if verb in pile["tap"])))
            elif action["style"] != "gesture":
                self.press(
                    self.page.locator(f'[data-verb="{" ".join([verb, *own_words])}"]:enabled')
                )
                if action["confirm"]:
                    self.press(self.page.locator("[data-sheet=confirm] .primary"))
        sent = answered.value.request.post_data_json["move"]
        assert counted or sorted(sent.split()) == sorted(move.split()), f"{sent} for {move}"
        return answered.value

    def _thing_named(self, word, earlier, piles):
        for pile in piles:
            if earlier and pile["word"] == word and earlier[0].endswith(pile["suit"]):
                return self._top_of(pile)
        counted = self.page.locator(f'.table [data-words~="{word}"]')
        return counted if counted.count() else self.card(word, earlier.count(word))

    def _top_of(self, pile):
        return self.page.locator(f'.table [data-zone="{pile["zone"]}"] :is(.card, .slot)').last


# A selection is drawn whole just after its card has been painted.
DRAWN = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"

VISIBILITY = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  const state = { value: hidden ? "hidden" : "visible", configurable: true };
  Object.defineProperty(document, "visibilityState", state);
  document.dispatchEvent(new Event("visibilitychange"));
}"""

SHOWS = """(seq) => {
  const table = document.querySelector(".table");
  return table && Number(table.dataset.seq) >= seq && table.ariaBusy === "false";
}"""

# A browser moves a touch to a neighbour that is very near, so a point with a margin is preferred.
EXPOSED_POINT = """(element) => {
  if (!element.closest(".table")) element.scrollIntoView({ block: "center" });
  const box = element.getBoundingClientRect();
  const hits = (x, y) => element.contains(document.elementFromPoint(x, y));
  const fractions = [[0.5, 0.5], [0.25, 0.25], [0.15, 0.3], [0.5, 0.12], [0.3, 0.06]];
  const points = fractions.map(([x, y]) => [box.x + box.width * x, box.y + box.height * y]);
  for (const gap of [7, 0]) {
    const clear = ([x, y]) => hits(x, y) && hits(x + gap, y) && hits(x, y + gap);
    if (points.some(clear)) return points.find(clear);
  }
  return null;
}"""
