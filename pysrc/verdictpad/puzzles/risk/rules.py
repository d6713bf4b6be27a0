"""Rules of the form "this weighted sum is a multiple of that number", and a test of a whole batch of rows at once."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from verdictpad.packed import BIAS, LANE, Packed, mask, repeat
from verdictpad.puzzle import Row
from verdictpad.rows import Batch


class Rule(NamedTuple):
    """A row keeps the rule if its weighted sum is a multiple of `modulus`. The only multiple of 0 is 0."""

    weights: tuple[int, ...]
    modulus: int

    def total(self, row: Row) -> int:
        return sum(map(mul, self.weights, row))

    def is_broken_by(self, row: Row) -> bool:
        total = self.total(row)
        return bool(total % self.modulus if self.modulus else total)


def breaking(batch: Batch, rules: Sequence[Rule]) -> bytes:
    """A byte for each row: 1 if it breaks any of the rules, or else 0."""
    if (
        isinstance(batch.numbers, Packed)
        and (flags := _breaking_in_lanes(batch.numbers, rules, batch.width)) is not None
    ):
        return flags
    broken = 0
    for rule in rules:
        broken |= int.from_bytes(bytes(map(rule.is_broken_by, batch)))
    return broken.to_bytes(len(batch))


def _breaking_in_lanes(packed: Packed, rules: Sequence[Rule], width: int) -> bytes | None:
    """As `breaking`, or None if a modulus is too large for the lanes.

    A sum is a multiple of m when sum / m has no fractional part. So each weight becomes the fraction
    weight / m, rounded up, in a fixed point as wide as the row, and whole parts overflow and are lost.
    The rounding, and the overflow from the row below, disturb only the lowest `noise` bits, while a
    remainder that is not zero is worth at least 1 / m and shows above them.
    """
    rows, bits = len(packed) // width, LANE * width
    noise = (4 * BIAS * width).bit_length()
    low_lane = mask((1 << LANE) - 1, rows, bits)
    # Every operation copies the whole integer, even a shift by 0 or an `|` with 0, so those are avoided.
    shifted = [*(packed.lanes >> LANE * place for place in range(width - 1, 0, -1)), packed.lanes]
    columns = [lanes & low_lane for lanes in shifted]
    fractions = 0
    for weights, modulus in rules:
        modulus = modulus or BIAS * sum(map(abs, weights)) + 1  # Larger than any sum, so it divides only 0.
        if modulus > 1 << bits - noise:
            return None
        unbias, *factors = (-(-(n % modulus << bits) // modulus) for n in (-BIAS * sum(weights), *weights))
        products = (factor * column for factor, column in zip(factors, columns, strict=True) if factor)
        total = sum(products, repeat(unbias, rows, bits))
        fractions = fractions | total if fractions else total
    above_noise = (1 << bits) - (1 << noise)
    remainders = fractions & mask(above_noise, rows, bits)
    if not remainders:
        return bytes(rows)
    # Adding all ones to a remainder carries, unless it is zero, into the last byte of the row above.
    size = bits // 8
    carries = (remainders + repeat(above_noise, rows, bits)).to_bytes((rows + 1) * size)
    return carries[size - 1 : rows * size : size]
