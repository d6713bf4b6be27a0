"""Which encoding a file is in, told from its head, and a decoder for it that never fails."""

import codecs
import io
import unicodedata

from verdictpad.reading.characters import simplified
from verdictpad.reading.headings import names_input_or_output
from verdictpad.reading.source import Source

_HEAD = 16 * 1024
# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
DOUBLE_BYTE = ("gbk", "cp932", "cp950", "cp949")
SINGLE_BYTE = "cp1252"
"""For stray bytes in UTF-8. Windows' other code pages put the no-break space and the dashes where this one does."""

_FALL_BACK = "verdictpad-single-byte"


def _as_single_bytes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode(SINGLE_BYTE, "replace"), error.end


codecs.register_error(_FALL_BACK, _as_single_bytes)


def _valid_decodings(head: bytes, encodings: tuple[str, ...]) -> dict[str, str]:
    """The head's text in each of the encodings that it is valid in."""
    texts = {}
    for encoding in encodings:
        try:
            texts[encoding] = codecs.getincrementaldecoder(encoding)().decode(head, final=len(head) < _HEAD)
        except UnicodeError:
            continue
    return texts


def _oddness(text: str) -> int:
    """How many characters are not plain. Those that a wrong guess tends to make, such as stray accents, count twice."""
    odd = [character for character in simplified(text) if not (" " <= character <= "~" or character == "\n")]
    return len(odd) + sum(unicodedata.category(character) in ("Mn", "Co", "So") for character in odd)


def detect(source: Source) -> tuple[str, int]:
    """The encoding, and the offset at which the text starts after any byte order mark."""
    head = source.read(0, _HEAD)
    for encoding in ("utf-8", *WIDE):
        if head.startswith(mark := "\ufeff".encode(encoding)):
            return encoding, len(mark)
    if source.is_text:
        return "utf-8", 0
    if b"\0" in head:
        shares = {name: _oddness(text) / len(text) for name, text in _valid_decodings(head, WIDE).items() if text}
        likeliest = min(shares, key=shares.__getitem__, default=None)
        if likeliest and shares[likeliest] < 2 / 3:
            return likeliest, 0
    elif not _valid_decodings(head, ("utf-8",)):
        texts = {"utf-8": head.decode("utf-8", _FALL_BACK), **_valid_decodings(head, DOUBLE_BYTE)}
        # The same bytes are often valid in several code pages. On a tie, take the one that spells a known heading.
        return min(texts, key=lambda name: (_oddness(texts[name]), not names_input_or_output(texts[name]))), 0
    return "utf-8", 0


def decoder(encoding: str) -> io.IncrementalNewlineDecoder:
    """It takes blocks cut anywhere, and turns CRLF and CR into LF."""
    errors = _FALL_BACK if encoding == "utf-8" else "replace"
    return io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), translate=True)
