"""Many programs, from files, a folder or a zip."""

from dataclasses import dataclass
from posixpath import commonpath, dirname, splitext

from verdictpad.checking import names
from verdictpad.checking.files import File, Files
from verdictpad.messages import InputError
from verdictpad.problems.problem import Program, text_of
from verdictpad.wording import quoted

MOST_PROGRAMS = 200
ACCEPTED = "accepted"
_LONGEST_PROGRAM = 1024**2
LANGUAGES = dict.fromkeys((".cc", ".cpp", ".cxx", ".c++", ".C"), "cpp") | {
    ".c": "c",
    ".py": "python",
    ".py3": "python",
    ".js": "javascript",
}
_OTHER_SUFFIXES = (".java", ".kt", ".cs", ".rs", ".go", ".rb", ".pas", ".hs", ".ts", ".scala", ".swift", ".php", ".pl")
"""The page cannot run these, and their rows say so."""


@dataclass(frozen=True)
class Submission(Program):
    expected: str = ""
    """The verdict that a package expects, in lower case, or several joined by "or"."""


def programs_in(files: Files) -> list[Submission]:
    """Each is named by its path, without the folders that all of them are in. Other files are left out."""
    paths = sorted(filter(_is_program, files), key=names.natural_order)
    if not paths:
        raise InputError("there is no program among these files", hint="A program's name ends in .cpp, .c, .py or .js.")
    refuse_too_many(len(paths))
    folders = commonpath([dirname(path).lstrip("/") for path in paths])
    return [
        Submission(
            path.removeprefix(f"{folders}/"), _text(File(path, files[path])), LANGUAGES.get(_suffix(path), "other")
        )
        for path in paths
    ]


def refuse_too_many(count: int) -> None:
    if count > MOST_PROGRAMS:
        raise InputError(f"that makes {count:,} programs, and a class may have {MOST_PROGRAMS}", hint="Open fewer.")


def _suffix(path: str) -> str:
    suffix = splitext(path)[1]
    return suffix if suffix in LANGUAGES else suffix.lower()


def _is_program(path: str) -> bool:
    parts = path.split("/")
    is_hidden = any(map(names.is_litter, parts)) or names.is_hidden_or_backup(parts[-1])
    return _suffix(path) in (*LANGUAGES, *_OTHER_SUFFIXES) and not is_hidden


def _text(file: File) -> str:
    try:
        with file.open() as source:
            if (source.size or 0) > _LONGEST_PROGRAM:
                raise InputError("it is larger than 1 MiB")
        return text_of(file)
    except InputError as error:
        raise InputError(f"the program {quoted(file.name)} cannot be read: {error}", hint=error.hint) from error
