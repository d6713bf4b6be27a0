"""Requests for generated inputs. A seed is text, like every number that may be large."""

from verdictpad import puzzles
from verdictpad.generating.joined import JOINED
from verdictpad.page.files import Download
from verdictpad.reading.source import Progress


class Requests:
    def __init__(self, show: Progress) -> None:
        self._show = show

    def generate(self, puzzle: str, kind: str, seed: str) -> Download:
        return Download(puzzles.problem(puzzle).generate(kind, int(seed), self._show))

    def joined(self, puzzle: str, seed: str) -> Download:
        """One input with as many tricky cases as the limits allow, for a language that the page cannot run."""
        return self.generate(puzzle, JOINED, seed)
