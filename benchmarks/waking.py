"""How soon a page shows the present table once traffic that had stopped resumes.

Run it from the project's folder, as `python -m benchmarks.waking`. It needs the tests' Chromium.
"""

import argparse
import importlib
import tempfile
import time

from playwright.sync_api import sync_playwright

import tapete

# The tests' tools have no types.
phones, hosts, relay = (
    importlib.import_module(f"tests.{name}") for name in ("phones", "hosts", "relay")
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=120, help="for which traffic stops")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, server = phones.launch(playwright), hosts.ServerProcess(folder)
        try:
            cut_off = []
            for asleep in (True, False):
                match = tapete.new("gin_rummy", seed=1, dealer=0)
                code, tokens = hosts.saved_room(server.folder, match, 2)
                wifi = relay.Relay(server)
                phone = phones.Phone(browser, wifi).sit(code, tokens[0])
                phone.set_asleep(asleep)
                wifi.stall()
                with server.client() as client:
                    key = {"Authorization": f"Bearer {tokens[1]}"}
                    move = {"id": 1, "seq": 0, "move": "pass"}
                    client.post(f"/api/v1/rooms/{code}/moves", json=move, headers=key)
                cut_off.append((asleep, phone, wifi))
            time.sleep(asked.seconds)
            for asleep, phone, wifi in cut_off:
                start = time.monotonic()
                wifi.resume()
                if asleep:
                    phone.set_asleep(False)
                phone.page.wait_for_selector(".status.yours:not(.problem)")
                print(f"{'Asleep' if asleep else 'Awake'}: {time.monotonic() - start:.2f} s")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
