"""What a path says about a file in a set of tests.

A path is read as words. Some give the file's role, some are filler, and the rest tell one test from another:

    tests/Sample_01.in      role: input     key: sample 1
    mine/sample1_out.txt    role: output    key: sample 1
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Role = Literal["input", "output"]
Words = tuple[str, ...]

_ROLE_WORDS: dict[Role, str] = {
    "input": "in inp input inputs stdin",
    "output": "out output outputs stdout ans answer answers expected actual received result results",
}
ROLE_OF_WORD = {word: role for role, words in _ROLE_WORDS.items() for word in words.split()}
_ROLE_OF_SUFFIX: dict[str, Role] = ROLE_OF_WORD | dict.fromkeys(("a", "sol", "ok", "exp", "ref", "cor"), "output")
_ROLE_OF_INITIAL: dict[str, Role] = {"i": "input", "o": "output"}
"""USACO's older tests are I.1 and O.1."""
_TEXT_SUFFIXES = ("", "txt", "dat")
_ANSWER_WORDS = {"ans", "answer", "answers", "expected", "exp", "correct", "cor", "ok", "ref"}
_OWN_OUTPUT_WORDS = {"my", "mine", "user", "actual", "received", "got", "wrong"}
_FILLER = {"test", "case", "testcase", "data", "file", "my", "mine", "user", "brute", "correct", "wrong", "got"}
_FILLER |= {"sol", "solution", "exp", "res"}

_NEVER_OUTPUT = {
    "source code": "c cc cpp cxx h hpp cs d go hs java js mjs ts kt lua ml pas php pl py rb rs scala swift sh ipynb",
    "built programs and archives": "class exe jar o obj pyc gz tar zip",
    "pictures": "bmp eps gif jpeg jpg png svg webp",
    "notes": "desc hint interaction md pdf tex html doc docx xml yaml yml toml cfg conf ini err stderr time diff",
}
_NEVER_OUTPUT_SUFFIXES = {suffix for suffixes in _NEVER_OUTPUT.values() for suffix in suffixes.split()}
_NOTE_WORDS = {"note", "notes", "hint", "hints", "readme", "statement", "description", "explanation", "editorial"}

_LONG_ROLE_WORD = re.compile("(inputs?|outputs?|answers?|expected)")
_SHORT_ROLE_WORD_AT_AN_END = re.compile("^(?:in|out|ans)|(?:in|out|ans)$")
_CAMEL_HUMP = re.compile("(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"\d+|[^\W\d_]+")

_LITTER = {"__macosx", "thumbs.db", "desktop.ini", ".ds_store", "__pycache__", "node_modules", ".git", ".gitignore"}
_LITTER |= {".gitkeep", ".gitattributes", "readme", "readme.md", "readme.txt", "nohup.out", "gmon.out"}
_OTHER_FOLDERS = {"submissions", "invalid_input", "invalid_inputs", "invalid_output", "invalid_outputs", "valid_output"}
_OTHER_FOLDERS |= {"validator-tests", "checker-tests"}
"""The parts of a Kattis or Polygon package that look like tests, but are not for a solver."""


def is_litter(name: str) -> bool:
    """Whether a file or a folder is left out even from the note on unused files."""
    return name.lower() in _LITTER or name.startswith("._")


def holds_no_tests(folder: str) -> bool:
    is_hidden = folder.startswith(".") and folder not in (".", "..", ".cph")
    return is_hidden or folder.lower() in _OTHER_FOLDERS or folder.lower().endswith(".files")


def is_hidden_or_backup(name: str) -> bool:
    return (name.startswith(".") and not name.endswith(".prob")) or name.endswith(("~", ".bak", ".orig"))


def likeliest_answer(input: str, outputs: Sequence[str]) -> int | None:
    """The position of the output that is most plainly the right one. One such as mine/1.txt never is.

    Only the words that an output's path adds to its input's count. A word such as "ans" decides. Failing that, the
    output with the fewest labels wins, so 1.out comes before alice/1.out.
    """
    ranks = {}
    for position, path in enumerate(outputs):
        added = set(words_of(path)).difference(words_of(input))
        if added.isdisjoint(_OWN_OUTPUT_WORDS):
            is_named_as_answer = not added.isdisjoint(_ANSWER_WORDS) or path.endswith(".a")
            ranks[position] = is_named_as_answer, -len(added.difference(_ROLE_OF_SUFFIX, _TEXT_SUFFIXES))
    return max(ranks, key=ranks.__getitem__, default=None)


def is_json(path: str) -> bool:
    return path.lower().endswith((".json", ".prob"))


def natural_order(name: str) -> list[tuple[int, str]]:
    """Sorts 2 before 10."""
    parts = re.split(r"(\d+)", name)
    return [(len(part), part) if position % 2 else (0, part) for position, part in enumerate(parts)]


def words_of(text: str) -> Words:
    """The words of myOutput_007 are my, output and 7."""
    spaced = _LONG_ROLE_WORD.sub(r" \1 ", _CAMEL_HUMP.sub(" ", text).lower())
    return tuple(word.lstrip("0") or "0" for word in _WORD.findall(spaced))


def _last_role(words: Words) -> Role | None:
    return next((ROLE_OF_WORD[word] for word in reversed(words) if word in ROLE_OF_WORD), None)


def _key(words: Words) -> Words:
    """Role words are also cut from either end of a longer word, so that testin1 and testout1 have the same key."""
    bare = (_SHORT_ROLE_WORD_AT_AN_END.sub("", word) for word in words if word not in ROLE_OF_WORD)
    return tuple(word for word in bare if word and word not in _FILLER)


@dataclass(frozen=True, eq=False)
class Name:
    path: str
    folder: str
    stem: str
    suffix: str
    """In lower case, and without its dot. Only letters make a suffix: "x.in.1" has none."""
    pattern: str
    """The stem with "*" in place of each role word, so that in_1 and ans_1 have the same pattern."""
    key: Words
    """The words that identify the test. An input and its outputs share them."""
    place: Words
    """The folder's words, less its role words, so that in/easy and out/easy are one place."""
    suffix_role: Role | None
    stem_role: Role | None
    folder_role: Role | None

    @staticmethod
    def of(path: str) -> "Name":
        folder, _, name = path.rpartition("/")
        stem, _, suffix = name.rpartition(".")
        if not (stem and suffix.isalpha()):
            stem, suffix = name, ""
        words, folder_words = words_of(stem), words_of(folder)
        stem_role = _last_role(words)
        if re.fullmatch(r"[io]\.\d+", stem, re.ASCII | re.IGNORECASE):
            stem_role, words = _ROLE_OF_INITIAL[words[0]], words[1:]
        return Name(
            path,
            folder,
            stem,
            suffix.lower(),
            pattern=_WORD.sub(lambda word: "*" if word[0].lower() in ROLE_OF_WORD else word[0], stem),
            key=_key(words),
            place=tuple(word for word in folder_words if word not in ROLE_OF_WORD),
            suffix_role=_ROLE_OF_SUFFIX.get(suffix.lower()),
            stem_role=stem_role,
            folder_role=_last_role(folder_words),
        )

    @property
    def is_text(self) -> bool:
        """Whether the suffix is a neutral one such as .txt. With another, as in sol/out.cpp, role words are ignored."""
        return self.suffix in _TEXT_SUFFIXES

    @property
    def is_attachment(self) -> bool:
        """Whether the name shows source code, a picture or notes, which packages keep beside a test under its name."""
        return self.suffix in _NEVER_OUTPUT_SUFFIXES or not _NOTE_WORDS.isdisjoint((*self.key, *self.place[-1:]))

    @property
    def keys(self) -> list[Words]:
        """The keys that an output's input may have, likeliest first: 1.brute.out can go with 1.brute.in or 1.in."""
        shorter, _, label = self.stem.rpartition(".")
        return [self.key, _key(words_of(shorter))] if shorter and label.isalpha() else [self.key]

    @property
    def is_plainly_input(self) -> bool:
        """Such a file is a test whatever it holds, even if it has no output."""
        in_input_folder = any(ROLE_OF_WORD.get(part) == "input" for part in self.folder.lower().split("/"))
        return self.suffix == "in" or (in_input_folder and self.is_text)
