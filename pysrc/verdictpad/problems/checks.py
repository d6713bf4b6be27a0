"""What a format's `# check:` lines mean for a failure. docs/drafting.md describes their three kinds."""

import re
from collections.abc import Sequence

from verdictpad.problems.doubt import Doubt, FormatChange
from verdictpad.wording import visible

UNUSED_VALIDATOR = "not used: the input validator"
"""How a line starts which says that a package has more validators than the one in use."""
_ASSUMED = re.compile(r"assumed (\w+(?:, \w+)*):")
_LONGEST_QUOTE = 300


class Checks:
    def __init__(self, format_text: str, lines: Sequence[str]) -> None:
        self._format_text = format_text
        self.assumptions = [line for line in lines if _ASSUMED.match(line)]
        self.lacks_a_validator = any(line.startswith(UNUSED_VALIDATOR) for line in lines)
        self._about_answers = [line for line in lines if line.startswith("several answers")]
        self._promises = [line for line in lines if line not in (*self.assumptions, *self._about_answers)]

    @property
    def assumed_names(self) -> list[str]:
        return [name for line in self.assumptions for name in _ASSUMED.findall(line)[0].split(", ")]

    @property
    def promise(self) -> Doubt | None:
        """Nothing can tell whether an input keeps a promise that the format does not state."""
        if not self._promises:
            return None
        first, *others = self._promises
        more = f" It has {len(others)} more of these lines." if others else ""
        text = f"The format has a line to check: “{visible(first, _LONGEST_QUOTE)}”{more}"
        return Doubt("promise", text, FormatChange("Remove the check line", self._without([first])))

    @property
    def several_answers(self) -> Doubt | None:
        if not self._about_answers:
            return None
        text = f"There is no checker, and the format says: “{visible(self._about_answers[0], _LONGEST_QUOTE)}”"
        return Doubt(
            "several answers", text, FormatChange("Only one answer is right", self._without(self._about_answers))
        )

    def without_promises(self) -> str:
        return self._without(self._promises) if self._promises else self._format_text

    def _without(self, lines: list[str]) -> str:
        comment = rf"[ \t]*#\s*check:\s*(?:{'|'.join(map(re.escape, lines))})[ \t\r]*$"
        return re.sub(rf"(?m)^{comment}\n?|{comment}", "", self._format_text)
