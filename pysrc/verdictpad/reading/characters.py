"""The plain character that each odd one stands for. Text keeps its length, so columns stay true."""

import re
import unicodedata

from verdictpad.wording import is_invisible

FILLER = "`"
"""Stands for what means nothing beside a number and is suspect inside one: quotes, and invisible characters."""

_STAND_INS = {
    "-": "‐‑‒–—―−﹘﹣˗➖",
    ",": "、﹐",
    "(": "[{⟨〈【「",
    ")": "]}⟩〉】」",
    ";": "|",
    FILLER: "\"'“”‘’\x1a",
}
_PLAIN = {odd: plain for plain, odds in _STAND_INS.items() for odd in odds}
_FULL_WIDTH_OFFSET = ord("０") - ord("0")
_SPACE_ENTITY = re.compile(r"&(?:nbsp|ensp|emsp|thinsp|#0*160|#x0*a0|#0*32|#x0*20);", re.IGNORECASE)


def _plain(character: str) -> str:
    if "！" <= character <= "～":
        character = chr(ord(character) - _FULL_WIDTH_OFFSET)
    if character == "\n":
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


def blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def simplified(text: str) -> str:
    return _SPACE_ENTITY.sub(blank, text).translate(_TRANSLATION).replace("~~~", FILLER * 3)
