"""The request for what the sandbox runs a visitor's Python with."""

from pathlib import Path

from verdictpad.reading.source import Progress

_HARNESS = ("harness.py", "imitations.py")


class Requests:
    def __init__(self, show: Progress) -> None:
        pass

    def harness(self) -> dict[str, str]:
        """The files, by name."""
        return {name: Path(__file__).with_name(name).read_text("utf-8") for name in _HARNESS}
