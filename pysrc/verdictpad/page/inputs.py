"""Requests for generated inputs. A seed is text, like every number that may be large."""

import io

from verdictpad import puzzles
from verdictpad.generating.joined import JOINED
from verdictpad.page.files import Download
from verdictpad.page.in_process import answering
from verdictpad.problems.pack import write_pack
from verdictpad.reading.source import Progress

_SECONDS_FOR_AN_ANSWER = 10


class Requests:
    def __init__(self, show: Progress) -> None:
        self._show = show

    def generate(self, puzzle: str, kind: str, seed: str) -> Download:
        return Download(puzzles.problem(puzzle).generate(kind, int(seed), self._show))

    def joined(self, puzzle: str, seed: str) -> Download:
        """One input with as many tricky cases as the limits allow, for a language that the page cannot run."""
        return self.generate(puzzle, JOINED, seed)

    def pack(self, puzzle: str, seed: str) -> Download:
        problem = puzzles.problem(puzzle)
        write_pack(problem, int(seed), answering(problem, _SECONDS_FOR_AN_ANSWER).answer, archive := io.BytesIO())
        return Download([archive.getvalue()])
