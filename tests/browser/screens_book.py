"""The pages of the book, and the way to each."""


def at(path):
    return lambda phone, server: phone.page.goto(phone.origin + path)


PAGES = {
    "book/whole": [at("/book")],
    "book/chapter": [at("/book/holdem")],
    "book/summaries": [at("/book/regicide/summary")],
    "book/blanks": [at("/book/spades/sheet"), at("/book/cribbage/sheet")],
}
SHEETS = {}
