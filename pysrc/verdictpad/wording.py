"""Small helpers that keep messages short, grammatical and safe to print."""

from collections.abc import Sequence


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def round_number(number: int) -> str:
    """A limit as a statement writes it: 100,000, but 10^7."""
    exponent = len(str(number)) - 1
    return f"10^{exponent}" if exponent > 5 and number == 10**exponent else f"{number:,}"


def brief(number: int) -> str:
    """A number in full if it fits on a line, or else its two ends."""
    digits = str(number)
    return digits if len(digits) <= 40 else f"{digits[:10]}…{digits[-10:]} ({len(digits.lstrip('-')):,} digits)"


def is_invisible(character: str) -> bool:
    """Whether it leaves no mark, or none that can be told from a plain space."""
    return (
        not character.isprintable()
        or character in "\u034f\u115f\u1160\u2800\u3164"
        or "\ufe00" <= character <= "\ufe0f"
    )


def visible(text: str, longest: int = 60) -> str:
    """A user's text, cut to length, with a code point for whatever would be unseen or would steer a terminal."""
    shown = "".join(f"⟨U+{ord(each):04X}⟩" if is_invisible(each) else each for each in text[:longest])
    return shown + "…" if len(text) > longest else shown


def quoted(text: str) -> str:
    return f"“{visible(text)}”"
