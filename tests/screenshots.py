"""Pictures games in mid-play, at four sizes, into one contact sheet for each game."""

import argparse
import base64
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import tapete
from tapete.engine.hosting import Hosted
from tests import phones
from tests.hosts import ServerProcess, saved_room
from tests.phones import DESKTOP, PHONE, SMALL_PHONE, Phone

SIDEWAYS = [{"width": x, "height": y} for x, y in ((640, 360), (780, 390), (844, 390))]
TABLET = {"width": 768, "height": 1024}
FROZEN = 0.002  # The host's clock, so that no bot or timer moves while the picture is taken.


def in_mid_play(game, players, seed, steps, options=None):
    """A match that bots have played for some steps, stopped where it waits for seat 0."""
    match = tapete.new(game, players, seed=seed, options=options)
    bots = [tapete.bot("normal", seed=seat) for seat in range(players)]
    last = match.copy()
    for step in range(steps + 2000):
        if match.over:
            return last
        if 0 in match.waiting:
            last = match.copy()
            if step >= steps:
                break
        moves = ((seat, bots[seat].choose(match.view(seat))) for seat in match.waiting)
        made = next(((seat, move) for seat, move in moves if move), None)
        if made:
            match.play(*made)
            Hosted(match).spend(3000)
        else:
            match.wait()
    return match


def picture(browser, server, match, size, language="es", select=True):
    people = 1 + (match.players > 2) + (match.players > 4)
    code, tokens = saved_room(server.folder, match, people)
    with server.client() as client:
        for token in tokens[1:]:
            client.get(f"/api/v1/rooms/{code}", headers={"Authorization": f"Bearer {token}"})
    phone = Phone(browser, server, size, language).sit(code, tokens[0])
    state = phone.settled_state()
    buttons = [each["verb"] for each in state["table"]["frames"][-1]["scene"]["actions"]]
    for offer in state["view"]["offers"] if select else ():
        words = [part["among"][0] for part in offer["parts"][:1] if "among" in part]
        if words and offer["verb"] in buttons and phone.card(words[0]).count():
            phone.press(phone.card(words[0]))
            phone.settled_state()
            break
    image = phone.page.screenshot()
    assert not phone.errors, phone.errors
    phone.context.close()
    return image


def contact_sheet(browser, images, path):
    page = browser.new_page(viewport={"width": 1960, "height": 600})
    sources = [f"data:image/png;base64,{base64.b64encode(image).decode()}" for image in images]
    tags = "".join(f'<img src="{source}">' for source in sources)
    style = "display:flex;flex-wrap:wrap;align-items:start;gap:10px;background:#e6d8ba"
    page.set_content(f'<body style="{style}">{tags}')
    page.screenshot(path=path, full_page=True)
    page.close()


def main():
    parser = argparse.ArgumentParser(prog="scripts/screenshots", description=__doc__)
    parser.add_argument("games", nargs="*", help="ids; by default, every game")
    parser.add_argument("--into", type=Path, default=Path("build/screenshots"))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=24, help="moves to play first")
    asked = parser.parse_args()
    asked.into.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, server = phones.launch(playwright), ServerProcess(folder, FROZEN)
        try:
            for game in asked.games or tapete.games():
                listing = tapete.games()[game]
                fewest, usual, most = listing.players[0], listing.usual_players, listing.players[-1]
                shots = [
                    (usual, asked.steps, PHONE, "es"),
                    (usual, 0, PHONE, "en"),
                    (fewest, asked.steps // 2, SMALL_PHONE, "es"),
                    (most, asked.steps + 9, SMALL_PHONE, "es"),
                    (most, asked.steps * 4, SMALL_PHONE, "en"),
                    (usual, asked.steps * 3, DESKTOP, "es"),
                    (most, asked.steps + 9, SIDEWAYS[0], "es"),
                ]
                images = [
                    picture(browser, server, in_mid_play(game, n, asked.seed, steps), *how)
                    for n, steps, *how in shots
                ]
                contact_sheet(browser, images, asked.into / f"{game}.png")
                print(asked.into / f"{game}.png")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
