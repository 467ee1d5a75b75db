"""Words that are nearly a verb or a command: conjugated, or misspelt. All are folded."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches

_LIKENESS = 0.75
_SOUND_ALIKE = (("ll", "y"), ("v", "b"), ("z", "s"))
_IRREGULAR = {
    "apostar": "apuesto",
    "construir": "construyo",
    "dar": "doy",
    "decir": "digo",
    "elegir": "elijo",
    "empezar": "empiezo",
    "ir": "voy",
    "jugar": "juego",
    "mover": "muevo",
    "pedir": "pido",
    "poner": "pongo",
    "proponer": "propongo",
    "recoger": "recojo",
    "rendir": "rindo",
    "soltar": "suelto",
    "transferir": "transfiero",
    "ver": "veo",
}


def unconjugated(typed: list[str], verbs: Iterable[str]) -> list[str]:
    """The line with one of `verbs` in place of its first person, if it starts with that.

    >>> unconjugated(["yo", "subo", "a", "10"], ["subir", "retirarme"])
    ['subir', 'a', '10']
    >>> [unconjugated(["me", "retiro"], [verb]) for verb in ("retirarme", "retirar")]
    [['retirarme'], ['me', 'retiro']]
    """
    said = typed[1:] if typed[0] in ("yo", "i") else typed
    for verb in verbs:
        plain = verb.removesuffix("me")
        if not plain.endswith(("ar", "er", "ir")):
            forms = [[verb]]
        else:
            form = _IRREGULAR.get(plain, f"{plain[:-2]}o")
            forms = [[form], ["me", form]] if plain != verb else [[form]]
        for words in forms:
            if said[: len(words)] == words:
                return [verb, *said[len(words) :]]
    return typed


def nearest(word: str, known: Iterable[str]) -> str | None:
    """
    >>> [nearest(word, ["ayuda", "historial"]) for word in ("alluda", "hist", "hola")]
    ['ayuda', 'historial', None]
    """
    by_sound = {_sound(each): each for each in known}
    begun = [each for each in by_sound if len(word) > 2 and each.startswith(_sound(word))]
    found = get_close_matches(_sound(word), by_sound, 1, _LIKENESS) + begun
    return by_sound[found[0]] if found else None


def _sound(word: str) -> str:
    for written, heard in _SOUND_ALIKE:
        word = word.replace(written, heard)
    return word
