"""Finds a Chromium and launches it. `python -m tests.chromium` checks that one launches."""

import os
import shutil
import sys
from pathlib import Path

# Without these, Chromium calls its maker's servers at every start.
QUIET_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)
# The headless shell opens a page in half the time.
COMMANDS = (
    "chromium-headless-shell",
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "chrome",
)
MACOS_PLACES = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
WINDOWS_ROOTS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")


def candidates():
    """The executables to try, in order. `None` stands for Playwright's own."""
    if chosen := os.environ.get("TAPETE_CHROMIUM"):
        return [shutil.which(chosen) or chosen]
    places = [*map(shutil.which, COMMANDS), *MACOS_PLACES]
    for root in filter(None, map(os.environ.get, WINDOWS_ROOTS)):
        places.append(str(Path(root, "Google", "Chrome", "Application", "chrome.exe")))
    return [*(place for place in places if place and Path(place).is_file()), None]


def launch(playwright, args=(), **options):
    """A headless browser. `args` are more Chromium flags; `options` go to Playwright's launch."""
    from playwright.sync_api import Error

    failures = []
    # Being installed is not enough: Ubuntu's `chromium-browser` can be a stub that only exits.
    for executable in candidates():
        try:
            return playwright.chromium.launch(
                executable_path=executable, args=[*QUIET_FLAGS, *args], **options
            )
        except Error as error:
            cause = error.message.partition("\n")[0]
            failures.append(f"  {executable or 'Playwright'}: {cause}")
    raise NoChromium("\n".join(["No Chromium launches.", *failures]))


class NoChromium(RuntimeError):
    pass


def main():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        try:
            browser = launch(playwright, timeout=60_000)
        except NoChromium as error:
            sys.exit(str(error))
        browser.new_page().set_content("<p>Tapete</p>")
        print(f"Chromium {browser.version}")
        browser.close()


if __name__ == "__main__":
    main()
