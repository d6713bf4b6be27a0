"""Cuts a statement's sections into sentences, and keeps account of the words of each that have been understood.

A sentence's `shape` is its text in lower case, with one private character in place of each formula. So a regular
expression can match a phrase, such as f"between {VALUE} and {VALUE}", and then ask for the formulas' trees.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from verdictpad.drafting.formulas import Node, number
from verdictpad.drafting.parser import COMPARISONS, formulas_in
from verdictpad.drafting.repair import repaired
from verdictpad.drafting.tokens import Token, tokens_of
from verdictpad.statement.fences import FENCE
from verdictpad.statement.sections import Sections

LONGEST_SECTION = 8_000
"""Only this much of each section's prose is read."""

CHAIN = "[\ue000-\ue3ff]"
NAME = "[\ue400-\ue7ff]"
"""Also a range, a tuple of names, or a name between bars."""
VALUE = "[\ue400-\uebff]"
"""A name, a number or any other expression."""
LITERAL = "[\uec00-\uefff]"
ITEM = "[\ue400-\uefff]"
"""Any formula but a chain."""
UNREAD = "\uf000"
"""An image, or a sign that is no part of any formula."""
NAMES = f"{NAME}(?:(?:,|,? and| и| 和| と|) {NAME})*"

NUMERALS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
NUMERAL = rf"\b(?:{'|'.join(NUMERALS)})\b"

_MOST_TOKENS = 400
_HAS_TEX = re.compile(r"\$[^$\n]*[\\_^≤≦<][^$\n]*\$|\$\w\$")
_SUBTASK = re.compile(rf"subtask|(?:for|worth|get\w*|scor\w+) {VALUE} points(?! [a-z]+ing)")
_BULLET = re.compile(r"^[ >]*(?:[-*•] |\d\d?\. (?=[^\d\s]))")
_WORD = re.compile(r"(?<!\\)\b[a-z]{3,}\b(?![(_\[{}])")


@dataclass(eq=False)
class Sentence:
    section: str
    """One of: input, constraints, story, output, subtasks. The notes count as the last."""
    item: str
    """What a check line quotes: the sentence, or all of the list's item that it is in."""
    text: str
    shape: str
    formulas: dict[str, Node]
    """By their character in the shape."""
    block: int = 0
    """If not 0, it is a line of formulas alone. The lines of one fence or one run have the same number."""
    number: int = 0
    lead: str = ""
    """For an item of a list, the shape of the sentence before that list."""
    rest: str = field(init=False)
    """The shape, with spaces in place of what has been understood."""

    def __post_init__(self) -> None:
        self.rest = self.shape

    @property
    def is_about_input(self) -> bool:
        return self.section in ("input", "constraints")

    @property
    def quoted(self) -> str:
        return re.sub(r"(?<!\\)\$", "", self.item)

    def nodes(self, text: str | None = None) -> list[Node]:
        """The formulas in a piece of the shape, or in all of it."""
        return [self.formulas[mark] for mark in (self.shape if text is None else text) if mark in self.formulas]

    def formula(self, text: str) -> Node:
        """That of one character of the shape, or of a numeral."""
        return number(NUMERALS.index(text)) if text in NUMERALS else self.formulas[text]

    def use(self, start: int, end: int) -> None:
        self.rest = self.rest[:start] + " " * (end - start) + self.rest[end:]

    def unused(self, pattern: str) -> Iterator[re.Match[str]]:
        """The phrases whose start and whose words have not been used yet."""
        for found in re.finditer(pattern, self.shape):
            rest = self.rest[found.start() : found.end()]
            if rest[:1] == found[0][:1] and re.findall(r"\w", rest) == re.findall(r"\w", found[0]):
                yield found


def sentences_of(sections: Sections) -> list[Sentence]:
    """Those of the input come first. A statement with no section on its input describes it in the story."""
    description, story = (sections.input, sections.story) if sections.input.strip() else (sections.story, "")
    whole = {"input": description, "constraints": sections.constraints, "story": story, "output": sections.output}
    whole["subtasks"] = f"{sections.subtasks}\n{sections.notes}"
    prose = {name: _with_scripts(text[:LONGEST_SECTION]) for name, text in whole.items()}
    statement = "\n".join(prose.values())
    if not _HAS_TEX.search(statement):
        prose = {name: repaired(text, statement) for name, text in prose.items()}
    sentences = [each for name, text in prose.items() for each in _with_subtasks(_sentences(name, text))]
    sentences.sort(key=lambda each: not each.is_about_input)
    for position, sentence in enumerate(sentences):
        sentence.number = position
    return sentences


def _with_subtasks(sentences: Iterator[Sentence]) -> Iterator[Sentence]:
    """The bounds in a table, or under a line such as "For 20 points:", hold only for some of the tests."""
    is_under = False
    for sentence in sentences:
        is_under = is_under and bool(re.match(CHAIN, sentence.shape))
        is_under |= bool(_SUBTASK.search(sentence.shape)) and sentence.shape.endswith(":")
        if (is_under or sentence.item.count(" | ") > 1) and sentence.is_about_input:
            sentence.section = "subtasks"
        yield sentence


def _with_scripts(text: str) -> str:
    return re.sub("[₀-₉ᵢⱼₙₘₖ]+", r"_{\g<0>}", re.sub("[⁻⁰¹²³⁴-⁹]+", r"^{\g<0>}", text))


def _sentences(section: str, text: str) -> Iterator[Sentence]:
    text = re.sub(r"(?<=\d)\$ ?\$(?=000\b)", "", text)
    text = re.sub(r"(?<=[^\s$])\$\$(?=[^\s$][^$\n]{0,200}\$(?!\$))", " ", text)  # Two formulas that touch.
    block, lead = 1, ""
    for paragraph, is_fenced in _paragraphs(unicodedata.normalize("NFKC", text)):
        bare = _BULLET.sub("", paragraph).strip("> ")
        tokens = tokens_of(bare)
        if is_fenced:
            tokens = [each._replace(kind="name") if each.kind == "word" else each for each in tokens]
        for piece, end in _split(tokens, len(bare)):
            own = bare[piece[0].start : end].strip()
            is_item = bool(_BULLET.match(paragraph))
            quoted = bare if is_item or section == "constraints" else own
            sentence = Sentence(section, quoted, own, *_shape(piece), lead=lead if is_item else "")
            lead = lead if is_item else sentence.shape
            is_layout = len(piece) == len(tokens) and re.fullmatch(f"(?:{VALUE}|{LITERAL}|[ :.,])+", sentence.shape)
            sentence.block = block if is_layout or is_fenced else 0
            block += not sentence.block
            yield sentence
        block += is_fenced and not paragraph


def _paragraphs(text: str) -> Iterator[tuple[str, bool]]:
    """Each, and whether it is a line of a fence. An empty line ends a fence."""
    end = 0
    for fence in FENCE.finditer(text):
        yield from ((line, False) for line in _unwrapped(text[end : fence.start()]))
        yield from ((line, True) for line in (*filter(str.strip, fence["text"].split("\n")), ""))
        end = fence.end()
    yield from ((line, False) for line in _unwrapped(text[end:]))


def _unwrapped(text: str) -> list[str]:
    """Joins the lines that a PDF or an editor has wrapped."""
    paragraphs = [""]
    for line in map(str.strip, text.split("\n")):
        last = paragraphs[-1]
        is_open = last.count("(") > last.count(")") or re.search(r"(?:,| [a-z]{2,}| a)$", last[-20:])
        is_open = is_open or re.match("[a-z]{2,} |[(—]", line)
        if is_open and _WORD.search(last) and _WORD.search(line) and last[-1] != ":" and not _BULLET.match(line):
            paragraphs[-1] += f" {line}"
        else:
            paragraphs.append(line)
    return paragraphs


def _split(tokens: list[Token], length: int) -> Iterator[tuple[list[Token], int]]:
    """The tokens of each sentence, and where its text ends."""
    start = depth = 0
    for position, token in enumerate(tokens[:-1], 1):
        sign, following = token.text * (token.kind == "sign"), tokens[position]
        depth = max(0, depth + (sign == "(") - (sign == ")"))
        is_start = not following.text[:1].islower() or following.kind != "word"
        is_stop = sign == "." and not depth and is_start and (following.is_spaced or not following.text.isascii())
        if is_stop or position - start == _MOST_TOKENS:
            yield tokens[start:position], following.start
            start = position
    if tokens:
        yield tokens[start:], length


def _shape(tokens: list[Token]) -> tuple[str, dict[str, Node]]:
    words = list(map(_word, tokens))
    formulas: dict[str, Node] = {}
    for found, start, end, _ in formulas_in(tokens):
        is_naming = found.kind == "chain" and found.text == "==" and found.parts[1].parts[0].kind == "range"
        node = found.parts[1].parts[0] if is_naming else found  # A = (A_1, ..., A_N) only names the list.
        is_name = all(each.kind in ("name", "range", "tuple") or each.text == "abs" for each in node.walk())
        kind = CHAIN if node.kind == "chain" else LITERAL if node.kind == "literal" else NAME
        first = ord(kind[1]) + 0x400 * (kind == NAME and not is_name)
        formulas[mark := chr(first + len(formulas))] = node
        words[start:end] = [mark] + [""] * (end - start - 1)
    shape = re.sub(r"(?<=[(,]) (?=[,)])", f" {UNREAD} ", " ".join(filter(None, words)))  # A formula was not copied.
    return re.sub(r" (?=[,.;:)])|(?<=\() ", "", shape), formulas


def _word(token: Token) -> str:
    is_unread = token.text in (*COMPARISONS, "image", "≡", "^") or (token.is_math and token.text not in ",.;:()-⇒%")
    if token.kind != "sign":
        return token.text.lower()
    return "" if token.text in "{}" else UNREAD if is_unread else token.text
