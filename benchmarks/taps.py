"""From a tap on a card to the paint that shows it selected, on a phone four times slower.

Run it from the project's folder, as `python -m benchmarks.taps`. It needs the tests' Chromium.
"""

import argparse
import importlib
import statistics
import tempfile
from typing import Any

from playwright.sync_api import sync_playwright

import tapete

THROTTLING = 4
GAMES = ["hearts", "cheat", "gin_rummy", "casino", "cabo", "klondike"]

# A task posted from an animation frame runs once that frame has been painted.
STOPWATCH = """() => addEventListener("pointerup", ({ timeStamp }) => {
  window.answered = new Promise((resolve) => addEventListener("click", () => {
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      port2.postMessage(null);
    });
  }, { once: true, capture: true }));
}, { capture: true })"""

# The tests' tools have no types.
phones, hosts, screenshots = (
    importlib.import_module(f"tests.{name}") for name in ("phones", "hosts", "screenshots")
)


def with_a_card_to_pick(game: str) -> tapete.Match:
    players = tapete.games()[game].usual_players
    for steps in range(12, 60):
        match: tapete.Match = screenshots.in_mid_play(game, players, 1, steps)
        if any(len(str(move).split()) > 1 for move in match.moves(0)):
            return match
    raise SystemExit(f"{game} has no cards to select")


def milliseconds(browser: Any, server: Any, game: str, taps: int) -> list[float]:
    code, [token] = hosts.saved_room(server.folder, with_a_card_to_pick(game))
    phone = phones.Phone(browser, server, motion=True).sit(code, token)
    session = phone.context.new_cdp_session(phone.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLING})
    times = []
    for _ in range(taps):
        phone.page.reload()  # Each tap is a page's first, which is its slowest.
        phone.settled_state()
        phone.page.evaluate(STOPWATCH)
        phone.page.wait_for_timeout(500)
        phone.press(phone.page.locator(".table button.pickable:visible").first)
        times.append(phone.page.evaluate("window.answered"))
    phone.context.close()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--taps", type=int, default=7)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = phones.launch(playwright)
        server = hosts.ServerProcess(folder, screenshots.FROZEN)
        try:
            print("| Game | Median | Slowest |\n|---|---|---|")
            for game in asked.games:
                times = milliseconds(browser, server, game, asked.taps)
                print(f"| `{game}` | {statistics.median(times):.0f} ms | {max(times):.0f} ms |")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
