"""The referee's screens, for the tests of accessibility and of weight."""


def games(phone, server):
    phone.page.goto(f"{phone.origin}/referee")
    phone.page.wait_for_selector(".referee-games .card svg")


def answered(phone, server):
    phone.page.goto(f"{phone.origin}/referee?game=golf")
    phone.page.fill("#cards", "7c Ks 2s 7h 5d Jk")
    phone.page.wait_for_selector(".referee-items")


PAGES = {"referee": [games, answered]}
SHEETS = {}
