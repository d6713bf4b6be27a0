"""Requests for generated inputs. A seed is text, like every number that may be large."""

import io

from verdictpad import puzzles
from verdictpad.generating.joined import JOINED
from verdictpad.generating.kinds import kind_named, write_pack
from verdictpad.page.files import Download
from verdictpad.reading.source import Progress


class Requests:
    def __init__(self, show: Progress) -> None:
        self._show = show

    def generate(self, puzzle: str, kind: str, seed: str) -> Download:
        found = puzzles.named(puzzle)
        return Download(kind_named(found, kind).chunks(found, int(seed), self._show))

    def joined(self, puzzle: str, seed: str) -> Download:
        """One input with as many tricky cases as the limits allow, for a language that the page cannot run."""
        return self.generate(puzzle, JOINED, seed)

    def pack(self, puzzle: str, seed: str) -> Download:
        write_pack(puzzles.named(puzzle), int(seed), archive := io.BytesIO())
        return Download([archive.getvalue()])
