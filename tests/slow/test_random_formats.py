from tests.support.formats import at_the_ends, random_format, sweep
from verdictpad.format.generating.reach import ends_of, reached, unreached
from verdictpad.format.validating.reader import read


def test_nearly_every_random_format_is_satisfied_and_none_gives_an_invalid_input():
    """The few others have conditions that contradict each other."""
    assert sum(map(sweep, range(8, 108))) >= 97


def test_nearly_every_end_of_a_random_format_is_reached():
    """The few others are impossible, or need many conditions to meet at once. A pass names them."""
    ends = missed = 0
    for form, _ in map(random_format, range(30)):
        ends += len(ends_of(form))
        missed += len(unreached(form, {end for text in at_the_ends(form) for end in reached(form, read(form, text))}))
    assert missed <= ends // 30
