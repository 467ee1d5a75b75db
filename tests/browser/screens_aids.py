"""The score sheets that have a live aid or a clock."""

from tests.browser.keeping import new_sheet


def aid(game, players, *taps, **options):
    def visit(phone, server):
        code = new_sheet(server, game, players, **options)
        changes = [
            {"id": str(at), "does": "tap", "row": "1", "word": word, "after": at}
            for at, word in enumerate(taps)
        ]
        with server.client() as client:
            state = client.post(f"/api/v1/sheets/{code}/changes", json={"changes": changes}).json()
        assert state["refusals"] == []
        phone.page.goto(f"{phone.origin}/r/{code}")
        phone.page.wait_for_selector(".aid, .aid-clock")

    return visit


PAGES = {
    "sheet": [
        aid("holdem", 6, "fold.3", "raise.4 100", rising_blinds=True),
        aid("cribbage", 2, "jack"),
        aid("the_mind", 4, "star"),
        aid("regicide", 4, "enemy.Jh", "rank.3", "suit.d"),
        aid("ratscrew", 6),
    ]
}
