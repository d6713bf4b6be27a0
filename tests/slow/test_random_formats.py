from tests.support.formats import sweep


def test_nearly_every_random_format_is_satisfied_and_none_gives_an_invalid_input():
    """The few others have conditions that contradict each other."""
    assert sum(map(sweep, range(8, 108))) >= 97
