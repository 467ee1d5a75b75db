"""A player who has only a keyboard."""

import time

from tests.phones import APPEARS_MS, DOUBLE_TAP_SECONDS, Phone

MOST_KEYS = 80

NEXT_KEY = """(target) => {
  const focused = document.activeElement;
  if (focused === target) return null;
  const later = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  const pile = target.closest("[data-zone]");
  if (!pile?.contains(focused) || !focused.matches("button"))
    return later ? "Tab" : "Shift+Tab";
  if (pile.matches(".column")) return later ? "ArrowDown" : "ArrowUp";
  return later ? "ArrowRight" : "ArrowLeft";
}"""


class Keyboard(Phone):
    _moved_at = 0

    def reach(self, locator):
        locator.wait_for(timeout=APPEARS_MS)
        trail = []
        for _ in range(MOST_KEYS):
            key = locator.evaluate(NEXT_KEY, timeout=APPEARS_MS)
            if key is None:
                return
            self.page.keyboard.press(key)
            trail.append((key, self.focused()))
        raise AssertionError(f"the keyboard went {trail[-4:]}, and never reached {locator}")

    def press(self, locator):
        self.reach(locator)
        time.sleep(max(0, self._moved_at + DOUBLE_TAP_SECONDS - time.monotonic()))
        self.page.keyboard.press("Enter")

    def make(self, move, state=None):
        """Any amount will do, so it is the second that the slider offers."""
        slider = self.page.locator(".amount input")
        verb, *words = move.split()
        if words and words[0].isdigit() and slider.count():
            self.reach(slider)
            self.page.keyboard.press("Home")
            self.page.keyboard.press("ArrowRight")
            move = f"{verb} {slider.input_value()}"
        answer = super().make(move, state)
        self._moved_at = time.monotonic()
        return answer

    def focused(self):
        return self.page.evaluate("document.activeElement.ariaLabel")
