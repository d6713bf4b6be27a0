"""Thousands of small integers side by side in one big one, so that a single `+` or `&` works on them all.

A Python loop costs more per number than C's `scanf` does. Operations on `bytes` and on big integers run in C, at
a nanosecond or two per number, so a block of text is parsed, checked and tested here without any loop over it.

    lane   the 40 bits that hold one number, plus BIAS so that it is never negative; the first number is topmost
    row    `width` lanes in a run, used as one wide lane when a sum needs the room

`pack("12 -3")` goes like this. From the second line on it is all one integer, shown in hexadecimal:

    each word padded to ten characters     "        12"  "        -3"
    read as hex: a space is a, a minus e    aaaaaaaa12    aaaaaaaae3
    a and e cleared, and the minus noted    0000000012    0000000003
    digits weighed by 10 instead of 16      000000000c    0000000003
    BIAS + 12, and BIAS − 3                 000100000c    0000fffffd
"""

import struct
from binascii import unhexlify
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

CHARACTERS = 10
LANE = 4 * CHARACTERS
BIAS = 1 << 24
"""Only numbers smaller than this, of either sign, are packed."""

FillLanes = Callable[[bytes, bytearray], tuple[int, int]]
"""Writes a text's lanes into zeroed bytes. Returns how many, or 0 if in doubt, and the largest absolute value."""

fill_lanes: FillLanes | None = None
"""An optional shortcut for `pack`. The page sets it to a JavaScript loop, which is faster than Python is there."""

# Whitespace becomes a tab, and whatever cannot be in a plain number becomes "!".
_TABBED = bytes(byte if byte in b"-0123456789" else ord("\t" if byte in b" \t\n" else "!") for byte in range(256))
# As hexadecimal, each character takes four bits. Padding becomes 1010 and a minus 1110; no digit is 1x1x.
_HEXADECIMAL = bytes.maketrans(b" -", b"ae")


@lru_cache(maxsize=48)
def _tiling(pattern: int, bits: int, copies: int) -> int:
    return int.from_bytes(pattern.to_bytes(bits // 8) * copies)


def mask(pattern: int, count: int, bits: int = LANE) -> int:
    """`pattern` in at least `count` lanes: enough for `&`, and blocks of nearly the same length can share it."""
    return _tiling(pattern, bits, 1 << count.bit_length())


def repeat(pattern: int, count: int, bits: int = LANE) -> int:
    """`pattern` in exactly `count` lanes."""
    return mask(pattern, count, bits) >> bits * ((1 << count.bit_length()) - count)


def _right_aligned(tabbed: bytes) -> bytes:
    """Each word padded to ten characters. `expandtabs` pads on the right, so it is given the text backwards."""
    return (b"\t" + tabbed)[::-1].expandtabs(CHARACTERS)[::-1]


def pack(text: str) -> "Packed | None":
    """The numbers of `text`, or None unless it is only small plain integers between plain whitespace."""
    if not text.isascii():
        return None
    data = text.encode()
    return (fill_lanes and _by_shortcut(data, fill_lanes)) or _by_arithmetic(data)


def _by_shortcut(data: bytes, fill: FillLanes) -> "Packed | None":
    lanes = bytearray((len(data) + 1) // 2 * LANE // 8)  # A number and the space after it take two bytes or more.
    count, largest = fill(data, lanes)
    return Packed(int.from_bytes(memoryview(lanes)[: count * LANE // 8]), count, largest + 1) if count else None


def _by_arithmetic(data: bytes) -> "Packed | None":
    tabbed = data.translate(_TABBED).strip()
    if b"!" in tabbed:
        return None
    aligned = _right_aligned(tabbed)
    if b" " in aligned[CHARACTERS - 1 :: CHARACTERS]:  # Doubled whitespace has left empty lanes.
        aligned = _right_aligned(b"\t".join(tabbed.split()))
    if not (aligned[::CHARACTERS].isspace() and aligned[CHARACTERS - 1 :: CHARACTERS].isdigit()):
        return None
    return _from_digits(int.from_bytes(unhexlify(aligned.translate(_HEXADECIMAL))), len(aligned) // CHARACTERS)


def _from_digits(lanes: int, count: int) -> "Packed | None":
    non_digits = lanes & lanes >> 2 & mask(0x2222222222, count)  # 0010 wherever there is an a or an e.
    signs = non_digits & lanes >> 1
    padding = non_digits ^ signs
    if signs & padding >> 4 != signs:  # A minus must come straight after padding.
        return None
    lanes -= 5 * padding + 7 * signs  # Those marks are worth 2, so this takes away each a (10) and e (14).
    is_short = not lanes & mask(0xFFF0000000, count)  # None has more than seven digits.
    # In each pair of digits the upper counts 16 times, and should count 10 times. Then likewise for fours and eights.
    lanes -= (16 - 10) * (lanes >> 4 & mask(0x0F0F0F0F, count))
    lanes -= (16**2 - 10**2) * (lanes >> 8 & mask(0x00FF00FF, count))
    lanes -= (16**4 - 10**4) * (lanes >> 16 & mask(0x0000FFFF, count))
    if not is_short and lanes & mask((1 << LANE) - BIAS, count):
        return None
    # Adding 39 ones carries into a lane's top bit if it has a sign anywhere. That bit becomes a 1 at the bottom.
    negative = (signs + repeat((1 << LANE - 1) - 1, count)) >> LANE - 1 & mask(1, count)
    # Flipping the 25 bits of BIAS + n gives BIAS − n − 1.
    biased = (lanes ^ repeat(BIAS, count) ^ negative * (2 * BIAS - 1)) + negative
    return Packed(biased, count, 10**7 if is_short else BIAS)


class Packed:
    def __init__(self, lanes: int, count: int, bound: int) -> None:
        self.lanes = lanes
        self._count = count
        self._bound = bound
        """Every number is nearer to zero than this."""

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[int]:
        lanes = struct.iter_unpack(">xI", self.lanes.to_bytes(self._count * LANE // 8))
        return (lane - BIAS for (lane,) in lanes)

    def __getitem__(self, part: slice) -> "Packed":
        start, stop, _ = part.indices(self._count)
        lanes = self.lanes >> LANE * (self._count - stop) if stop < self._count else self.lanes
        return Packed(lanes & (1 << LANE * (stop - start)) - 1 if start else lanes, stop - start, self._bound)

    def within(self, ranges: Sequence[tuple[int, int]]) -> bool:
        """Whether every row's numbers lie in their (low, high) ranges, ends included."""
        if all(low <= -self._bound and self._bound <= high for low, high in ranges):
            return True
        # The guard is a lane's top bit. It stays set in both guard + n − low and guard + high − n if n is in range.
        guard = 1 << LANE - 1
        guards = below = above = 0
        for low, high in ranges:
            guards = guards << LANE | guard
            below = below << LANE | guard - BIAS - max(-BIAS, min(low, BIAS))
            above = above << LANE | guard + BIAS + max(-BIAS, min(high, BIAS))
        rows, bits = self._count // len(ranges), LANE * len(ranges)
        in_range = (self.lanes + repeat(below, rows, bits)) & (repeat(above, rows, bits) - self.lanes)
        return in_range & mask(guards, rows, bits) == repeat(guards, rows, bits)
