"""Reading takes time in proportion to the text."""

from tests.support.calls import solution
from verdictpad.packed import Packed
from verdictpad.reading import document


def counted(monkeypatch, owner, name):
    calls, original = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: calls.append(name) or original(*arguments))
    return calls


def test_tiny_cases_do_not_each_work_on_a_whole_block(monkeypatch):
    """A block is scanned once to solve and once to explain, and sliced a few times, however many cases it holds."""
    slices, scans = counted(monkeypatch, Packed, "__getitem__"), counted(monkeypatch, document, "scan")
    cases, blocks = 2000, 7
    solved = solution("risk", f"{cases}\n" + "1\n1 2\n1\n2 4\n" * cases, 4096)
    for case in range(cases):
        assert solved.query(case + 1).place.line == 4 * case + 5
        assert [list(table) for table in solved.context(case)] == [[(1, 2)]]
    assert blocks <= len(scans) <= 3 * blocks
    assert 0 < len(slices) <= 100 * blocks
