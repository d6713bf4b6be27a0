"""Finds which characters a word of the input may have."""

import re
import string

_NAMED = (
    (r"lower-? ?case|small (?:\w+ )?letters|\ba ?(?:-|to|\.\.\.) ?z\b|\"a\" ?(?:-|to) ?\"z\"", string.ascii_lowercase),
    (
        r"upper-? ?case|capital (?:\w+ )?letters|\bA ?(?:-|to|\.\.\.) ?Z\b|\"A\" ?(?:-|to) ?\"Z\"",
        string.ascii_uppercase,
    ),
    (r"\bdigits\b|\b0 ?(?:-|to|\.\.\.) ?9\b", string.digits),
    (r"binary|\bbit(?:s| ?string)\b|zero(?:e?s)? (?:and|or) ones?|\b0s? (?:and|or) 1s?\b|\{0, ?1\}", "01"),
    (r"opening and (?:\w )?closing (?:brackets|parenth)", "()"),
)
_QUOTED = re.compile(r"""(?<!\w)["'](\S)["'](?!\w)""")
_LISTED = re.compile(r"\b(?:of|is|are|either|characters|letters|only):? ((?:\S,? ){1,12}(?:and|or) \S)(?=[ .,;]|$)")


def alphabet_in(sentences: list[str], names: set[str]) -> set[str]:
    """Every character that the sentences name, by quoting it, by listing it or as part of a class such as digits.

    `names` are the input's own names, so that "of s and t" is not taken for two letters.
    """
    text = " ".join(sentences)
    found = set(_QUOTED.findall(text))
    for items in _LISTED.findall(text):
        found.update(item[0] for item in items.split() if item not in ("and", "or") and item[0] not in names)
    classes = [letters for pattern, letters in _NAMED if re.search(pattern, text)]
    if "01" in classes and string.digits in classes:  # As in "the digits 0 and 1".
        classes.remove(string.digits)
    return found.union(*classes)


def assumed_alphabet(seen: set[str]) -> set[str]:
    """The characters of the samples. If there are many of one class, the rest of that class is likely too."""
    classes = (string.ascii_lowercase, string.ascii_uppercase, string.digits)
    return seen.union(*(letters for letters in classes if len(seen.intersection(letters)) > 5))


def bracketed(alphabet: set[str]) -> str:
    """As a format writes it, such as [a-z?]."""
    text = "".join(sorted(alphabet - {"-"})).replace("\\", "\\\\")
    for letters in (string.ascii_lowercase, string.ascii_uppercase, string.digits):
        text = text.replace(letters, f"{letters[0]}-{letters[-1]}")
    return f"[{text}{'-' * ('-' in alphabet)}]"
