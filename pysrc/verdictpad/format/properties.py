"""What an `is` line can say about a single number or word."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import count
from math import gcd, isqrt, prod

CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_OPENERS = {closer: opener for opener, closer in CLOSERS.items()}
_SMALL_PRIMES = [n for n in range(2, 1000) if all(n % d for d in range(2, isqrt(n) + 1))]
_PRIMORIAL = prod(_SMALL_PRIMES)


def _is_prime(n: int) -> bool:
    """Trial division, and then Miller-Rabin, with bases that are known to be enough below 3 * 10^24."""
    if n < 1000 or gcd(n, _PRIMORIAL) > 1:
        return n < 1000 and n in _SMALL_PRIMES
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    for base in _SMALL_PRIMES[: 0 if n < 10**6 else 4 if n < 3 * 10**9 else 13]:
        x = pow(base, n >> twos, n)
        if x not in (1, n - 1) and all((x := x * x % n) != n - 1 for _ in range(twos - 1)):
            return False
    return True


@lru_cache(maxsize=1 << 18)
def _to_prime(n: int, step: int) -> int:
    return 2 if n <= 2 else next(filter(_is_prime, count(n if n % 2 else n + step, 2 * step)))


def _to_power_of_two(n: int, step: int) -> int:
    return 1 if n < 1 else 1 << (n.bit_length() - 1 if step < 0 else (n - 1).bit_length())


def _balanced(word: str, _: str) -> str:
    """The word's length must be even."""
    letters: list[str] = []
    owed: list[str] = []
    for letter in word:
        if owed and (letter in _OPENERS or len(letters) + len(owed) == len(word)):
            letters.append(owed.pop())
        else:
            letters.append(_OPENERS.get(letter, letter))
            owed.append(CLOSERS.get(letters[-1], ""))
    return "".join(letters)


def _palindrome(word: str, _: str) -> str:
    return word[: (len(word) + 1) // 2] + word[: len(word) // 2][::-1]


def _without_equal_neighbours(word: str, alphabet: str) -> str:
    letters = [""]
    for letter in word:
        letters.append(letter if letter != letters[-1] else alphabet[alphabet.find(letter) - 1])
    return "".join(letters)


def _without_repeated_letters(word: str, alphabet: str) -> str:
    return "".join(dict.fromkeys(word + alphabet))[: len(word)]


def single_spaced(line: str, alphabet: str) -> str:
    """With a letter in place of each space at an end or beside another. Statements seldom allow those."""
    return re.sub("^ | $|(?<= ) ", lambda _: alphabet.strip()[0], line)


ROUNDINGS: dict[str, Callable[[int, int], int]] = {"prime": _to_prime, "a power of 2": _to_power_of_two}
"""Each rounds a number up (1) or down (-1) to one that has the property. So a number has it if it stays the same."""
MENDS: dict[str, Callable[[str, str], str]] = {
    "a bracket sequence": _balanced,
    "a palindrome": _palindrome,
    "free of equal neighbours": _without_equal_neighbours,
    "free of repeated letters": _without_repeated_letters,
}
"""Each changes a word of a given alphabet to one that has the property. So a word has it if it stays the same."""
