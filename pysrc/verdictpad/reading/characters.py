"""The plain character that each odd one stands for. Text keeps its length, so columns stay true."""

import re
import unicodedata

from verdictpad.wording import is_invisible

FILLER = "`"
"""Stands for what means nothing beside a number and is suspect inside one: quotes, and invisible characters."""

SOFT_HYPHEN = "\xad"
"""Invisible, but some PDFs give it for a minus sign. So it is never dropped from the front of a number."""

SEPARATORS = "(),;"
"""The plain characters that divide numbers, as spaces do."""

_LOOK_ALIKES = {
    "-": "‐‑‒–—―−﹘﹣˗➖",
    ",": "、﹐",
    "(": "[{⟨〈【「",
    ")": "]}⟩〉】」",
    ";": "|│",
    FILLER: "\"'“”‘’\x1a",
}
_PLAIN = {odd: plain for plain, odds in _LOOK_ALIKES.items() for odd in odds}
_FULL_WIDTH_OFFSET = ord("０") - ord("0")
_SPACE_ENTITY = re.compile(r"&(?:nbsp|ensp|emsp|thinsp|#0*160|#x0*a0|#0*32|#x0*20);", re.IGNORECASE)
_HARMLESS_SOFT_HYPHEN = re.compile(rf"{SOFT_HYPHEN}(?!{FILLER}{{0,99}}\d)")


def _plain(character: str) -> str:
    if "！" <= character <= "～":
        character = chr(ord(character) - _FULL_WIDTH_OFFSET)
    if character in ("\n", SOFT_HYPHEN):
        return character
    if character.isspace():
        return " "
    if character.isdecimal():
        return str(int(character))
    if is_invisible(character) and unicodedata.category(character) in ("Cf", "Mn", "Lo", "So"):
        return FILLER
    return _PLAIN.get(character, character)


class _Translation(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = _plain(chr(code))
        return self[code]


_TRANSLATION = _Translation()


def spellings(plain: str) -> str:
    """Every character that simplifies to one of the given punctuation marks."""
    characters = plain + "".join(_LOOK_ALIKES.get(each, "") for each in plain)
    return characters + "".join(chr(ord(each) + _FULL_WIDTH_OFFSET) for each in characters if each.isascii())


def blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def without_entities(text: str) -> str:
    """With spaces in the place of `&nbsp;` and its like."""
    return _SPACE_ENTITY.sub(blank, text)


def simplified(text: str) -> str:
    plain = without_entities(text).translate(_TRANSLATION).replace("~~~", FILLER * 3)
    return _HARMLESS_SOFT_HYPHEN.sub(FILLER, plain) if SOFT_HYPHEN in plain else plain
