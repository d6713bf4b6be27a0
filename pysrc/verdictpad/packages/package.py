"""What is taken from a package, whichever layout it has."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from verdictpad.checking.files import File, Files, Test
from verdictpad.messages import InputError
from verdictpad.problems.problem import Program, Role, text_of
from verdictpad.problems.programs import Submission
from verdictpad.statement.copies import from_text
from verdictpad.statement.tex import markdown_of_tex
from verdictpad.wording import visible

_LONGEST_PATH = 200


@dataclass
class Package:
    files: Files
    title: str = ""
    statement: str = ""
    samples: list[Test] = field(default_factory=list)
    secret: list[Test] = field(default_factory=list)
    seconds: float | None = None
    rules: list[str] = field(default_factory=list)
    """Empty if the package does not say how outputs are compared."""
    helpers: dict[Role, Program] = field(default_factory=dict)
    submissions: list[Submission] = field(default_factory=list)
    """The one that the jury prefers is first."""
    unused: list[tuple[str, str]] = field(default_factory=list)
    """What could not be used, and why."""
    lacking: dict[Role, str] = field(default_factory=dict)
    """The path of a checker or a validator that the jury has, and that is not in use."""

    @property
    def every_test(self) -> list[Test]:
        return [*self.samples, *self.secret]

    def text(self, path: str) -> str:
        """Empty if there is no such file."""
        try:
            return text_of(File(path, self.files[path])).replace("\r\n", "\n") if path in self.files else ""
        except InputError as error:
            raise InputError(f"{shown(path)}: {error}", hint=error.hint) from error

    def under(self, folder: str) -> list[str]:
        return [path for path in self.files if path.startswith(f"{folder}/")]

    def children(self, folder: str) -> list[str]:
        """The paths of the files and folders directly in it."""
        depth = folder.count("/") + 2
        return list(dict.fromkeys("/".join(path.split("/")[:depth]) for path in self.under(folder)))

    def leave_out(self, path: str, why: object, role: Role | None = None) -> None:
        self.unused.append((shown(path), str(why)))
        if role:
            self.lacking.setdefault(role, shown(path))

    def tests(self, paths: Iterable[tuple[str, str, str]]) -> list[Test]:
        """From each test's name, input and answer. A test may lack its answer."""
        tests = []
        for name, input, answer in paths:
            files = [File(path, self.files[path]) for path in (input, answer) if path in self.files]
            try:
                for file in files:
                    with file.open():
                        pass
                tests.append(Test(name, files[0], files[1:]))
            except InputError as error:
                self.leave_out(input, error)
        return tests

    def take_statement(self, paths: list[str]) -> None:
        """Takes the first that is text."""
        if not (path := next((each for each in paths if not each.endswith(".pdf")), None)):
            if paths:
                self.leave_out(paths[0], "a PDF cannot be read")
            return
        try:
            self.statement = (markdown_of_tex if path.endswith(".tex") else from_text)(self.text(path))
        except InputError as error:
            self.leave_out(path, error)


def shown(path: str) -> str:
    return visible(path, _LONGEST_PATH)


def refusal(kind: str) -> InputError:
    hint = "Verdictpad judges a program that reads one whole input and prints one output."
    return InputError(f"this package cannot be opened: its problem {kind}", hint=hint)
