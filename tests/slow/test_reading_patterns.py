"""No pattern in the reader may take time that grows with the square of the text."""

import contextlib

import pytest

from tests.support.calls import processor_time_limit
from verdictpad import InputError, puzzles
from verdictpad.reading.source import Source
from verdictpad.solution import Solution

CHARACTERS = [*" \n=#*`(,:&<a1-\xad", "&a", "<a", "1:", "1a", "1,"]
PHRASES = ["a 1 ", "a 1: ", "1\na\n", "G ", "1 G\n", "Sample ", "Output ", "Input 1\n", "copy ", "a\n0\nOutput\n"]
SAMPLE = ["Input", "\n1\n1 5 5", "\nOutput", "\nG"]
SECONDS = 10
"""Of processor time for one text: about ten times what the slowest needs."""


@pytest.mark.parametrize("filling", CHARACTERS + PHRASES, ids=ascii)
def test_a_long_repetition_anywhere_in_a_sample(filling):
    copies = 200_000 if len(filling) == 1 else 8_000
    for position in range(len(SAMPLE) + 1):
        text = "".join([*SAMPLE[:position], filling * copies, *SAMPLE[position:]])
        with processor_time_limit(SECONDS), contextlib.suppress(InputError):
            assert len(Solution(puzzles.named("bo"), Source.of(text))) == 1
