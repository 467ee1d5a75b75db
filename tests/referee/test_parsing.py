"""Cards as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapete.engine.cards import DECK, JOKER, NO_SUIT, Card
from tapete.engine.errors import Refusal
from tapete.referee.parsing import read_cards, read_suit

RANKS = "A23456789TJQK"
SPANISH = "as,dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,jota,reina,rey"
ENGLISH = "ace,two,three,four,five,six,seven,eight,nine,ten,jack,queen,king"
SUITS = {
    "s": ("♠♤", "picas", "spades"),
    "h": ("♥♡❤", "corazones", "hearts"),
    "d": ("♦♢", "diamantes", "diamonds"),
    "c": ("♣♧", "tréboles", "clubs"),
}


def spellings(card):
    if card is JOKER:
        return ["Jk", "joker", "comodín", "comodin", "🃏"]
    rank, suit = card.name
    signs, palo, english = SUITS[suit]
    at, index = RANKS.index(rank), rank.replace("T", "10")
    return [
        card.name,
        index + suit,
        *(index + sign + selector for sign in signs for selector in ("", "\ufe0f", "\ufe0e")),
        "".join(chr(ord(c) + 0xFEE0) for c in index + suit),
        chr(0x1F0A1 + 16 * "shdc".index(suit) + at + (rank in "QK")),
        f"{SPANISH.split(',')[at]} de {palo}",
        f"{index} de {palo.replace('é', 'e')}",
        f"{ENGLISH.split(',')[at]} of {english}",
    ]


def read(text, **how):
    return " ".join(map(str, read_cards(text, **how).cards))


def test_every_spelling_of_every_card():
    for card in [*DECK, JOKER]:
        for written in spellings(card):
            for text in (written, written.upper(), written.lower()):
                assert read_cards(text).cards == (card,), text


@given(st.lists(st.sampled_from([*DECK, JOKER]), max_size=12), st.data())
def test_spellings_mix_freely(cards, data):
    text = ""
    for card in cards:
        case = data.draw(st.sampled_from([str, str.upper, str.lower, str.title]))
        text += case(data.draw(st.sampled_from(spellings(card))))
        text += data.draw(st.sampled_from([" ", ",", " ; ", "\n", "\xa0", " and ", "\uff0c"]))
    assert read_cards(text).cards == tuple(cards)


@given(st.lists(st.sampled_from([*DECK, JOKER]), max_size=12))
def test_notation_needs_no_spaces(cards):
    assert read_cards("".join(map(str, cards))).cards == tuple(cards)


@given(st.text() | st.text("AsKdJkc10 ♠♥y,-🂡🂬"), st.booleans())
def test_any_text_is_read_or_refused_in_both_languages(text, ranks_alone):
    try:
        cards = read_cards(text, ranks_alone=ranks_alone).cards
    except Refusal as error:
        assert error.explain("es").isprintable()
        assert error.explain("es") != error.explain("en")
    else:
        assert read_cards(" ".join(map(str, cards)), ranks_alone=True).cards == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("As Kd", "As Kd"),
        ("as de picas y el as de corazones", "As Ah"),
        ("as♥ AsK♦", "Ah As Kd"),
        ("joto de espadas, dama de piques; sota de rombos", "Js Qs Jd"),
        ("♠A♥10 10 ♦", "As Th Td"),
        ("5h-5s-10c.", "5h 5s Tc"),
        ("5corazones", "5h"),
        ("J♠ Jk", "Js Jk"),
        ("tre\u0301s de tre\u0301boles", "3c"),
    ],
)
def test_what_people_type(text, cards):
    assert read(text) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("as as rey y siete", "A A K 7"),
        ("As Kd 7", "As Kd 7"),
        ("J K jk", "J K Jk"),
        ("As", "As"),
        ("As as 5", "A A 5"),
        ("As rey", "A K"),
    ],
)
def test_ranks_alone(text, cards):
    assert read(text, ranks_alone=True) == cards


@pytest.mark.parametrize(
    ("text", "ranks_alone", "cause", "word"),
    [
        ("rey de oros", True, "other_deck", "oros"),
        ("as de copas", False, "other_deck", "copas"),
        ("caballo de espadas", False, "other_deck", "caballo"),
        ("🂬", False, "not_in_deck", "🂬"),
        ("12 de picas", False, "numbered", "12"),
        ("1h", False, "numbered", "1h"),
        ("5p", False, "suit_letter", "5p"),
        ("5t", True, "suit_letter", "5t"),
        ("AKQ", True, "run_together", "AKQ"),
        ("5h J", False, "no_suit", "J"),
        ("rey de", True, "no_suit", "rey"),
        ("5h picas", False, "no_rank", "picas"),
        ("as y rey de corazones", False, "which_ace", "as"),
        ("a king", True, "article", "a king"),
        ("dos reyes", True, "unknown", "reyes"),
        ("5 -2", True, "unknown", "-2"),
        ("5h\x1b", False, "unknown", "5h?"),
    ],
)
def test_a_doubt_is_named_and_never_guessed(text, ranks_alone, cause, word):
    with pytest.raises(Refusal) as caught:
        read_cards(text, ranks_alone=ranks_alone)
    assert caught.value.reason.key == f"referee.typed.{cause}"
    assert f"«{word}»" in caught.value.explain("es")


def test_only_the_letter_c_is_flagged():
    assert [read_cards(text).letter_c for text in ("5C", "As5c", "5 de c")] == [True] * 3
    assert not read_cards("5♣, cinco de corazones, 6 of clubs, comodín").letter_c


def test_suits():
    clubs = Card.parse("2c").suit
    assert [read_suit(text) for text in ("C", "Tréboles", "♣\ufe0f", "Sin triunfo")] == [
        (clubs, True),
        (clubs, False),
        (clubs, False),
        (NO_SUIT, False),
    ]
    for text, cause in (("oros", "Spanish deck"), ("5h", "not a suit"), ("x", "not a suit")):
        with pytest.raises(Refusal, match=cause):
            read_suit(text)
