"""Ways to read a text that did not read as it stands."""

import re
from dataclasses import dataclass, field, replace

from verdictpad.messages import Fix, InputError, Message, Place
from verdictpad.puzzle import Puzzle
from verdictpad.reading.characters import blank
from verdictpad.reading.document import NO_MASK, Document, Mask
from verdictpad.reading.scanner import NUMBER, ambiguous_commas
from verdictpad.reading.untidy import columns
from verdictpad.reading.untidy.choice import Choice
from verdictpad.reading.untidy.lines import COMMENT, NOT_PROSE, data_start
from verdictpad.reading.untidy.outline import Outline, Span, blanked
from verdictpad.wording import plural, quoted

LONGEST_STUDIED = 1024**2
"""In characters. A longer text may have only titles before its input, and only an output's heading after it."""
_LONGEST_TITLES = 32 * 1024


@dataclass(frozen=True)
class Reading:
    mask: Mask = NO_MASK
    notes: list[Message] = field(default_factory=list)
    fits: bool = False
    """Whether what the mask shows is known to fit the puzzle's counts."""
    input: str = ""
    output: str = ""
    """With `input`, the two halves of a whole sample, each by itself."""
    gutter_fix: Fix | None = None
    """An edit to offer when a column may be line numbers, but is too uncertain to skip automatically."""


def studied_text(document: Document) -> str | None:
    text = document.text.read(LONGEST_STUDIED + 1)
    return text if len(text) <= LONGEST_STUDIED else None


def next_reading(puzzle: Puzzle, document: Document, failed: Reading | None) -> Reading | None:
    """The next reading to try. `failed` is the one that was tried last, or None if the text was read as it stands."""
    if (text := studied_text(document)) is None:
        return _long_reading(puzzle, document, failed or Reading())
    return None if failed else reading_of(puzzle, text)


def reading_of(puzzle: Puzzle, text: str) -> Reading:
    """The reading that fits, or else the one that gives the most useful error. Raises if the text holds two inputs."""
    outline = Outline(puzzle, text)
    if not (choice := Choice.of(outline)):
        return _from(outline, _after_titles(outline))
    if (direct := _read(choice)).fits:
        return direct
    if interleaved := _interleaved(outline):
        return interleaved
    for gutter in columns.gutters(outline, choice.run):
        if not (other := Choice.of(Outline(puzzle, blanked(text, gutter.spans)))):
            continue
        reading = _read(other)
        # Even if the rest does not fit, it is better to say why than to blame the line numbers.
        is_sure = reading.mask.stop is not None and columns.has_judges_lines(other.outline, other.run)
        if is_sure and (other.is_confirmed or not gutter.could_be_rows):
            note = Message("note", f"skipped a column of {gutter.name}", outline.place(gutter.spans[0]))
            return replace(reading, notes=[note, *reading.notes])
        if reading.fits:
            span = Span(gutter.spans[0].start, gutter.spans[-1].stop)
            kept = "\n".join(filter(None, map(str.strip, span.of(other.outline.text).split("\n"))))
            direct = replace(direct, gutter_fix=Fix(f"Remove the {gutter.name}", outline.place(span), kept))
    if choice.run.queries and (second := next((run for run in choice.later if run.queries), None)):
        first, place = (outline.place(Span(run.start, run.start + 1)) for run in (choice.run, second))
        hint = f"The first starts on line {first.line}. Keep one, and delete the rest."
        raise InputError("a second input starts here, and only one can be read at a time", place, hint)
    return direct


def _from(outline: Outline, start: int) -> Reading:
    """Hides the text before `start`. An opening bracket there is kept, because commas inside brackets separate."""
    start = max(outline.line_start(start), len(outline.words[:start].rstrip(" ")))
    head = re.sub(".+", blank, outline.plain[:start])
    return Reading(Mask(head), outline.skipped("before the first number", Span(0, start)))


def _read(choice: Choice) -> Reading:
    outline, run = choice.outline, choice.run
    if (doubt := choice.doubt_before()) is not None:
        return _from(outline, doubt)
    reading = _from(outline, run.start)
    head, following = reading.mask.head, choice.next_line()
    # A lone word after a run that does not fit is more likely its missing number than prose.
    is_lone_word = following and following.of(outline.words).isalpha() and following.start == run.stop + 1
    if not choice.ends_cleanly() or (is_lone_word and not (run.shape or choice.heading or choice.output)):
        return reading
    shown = outline.plain[len(head) : run.stop]
    if ambiguous_commas(shown) and columns.is_csv(outline, run):
        shown = shown.replace(",", " ")
    notes = [*reading.notes, *_label_warnings(choice), *_notes_after(choice)]
    reading = Reading(Mask(head + shown, run.stop), notes, fits=bool(run.shape))
    if not choice.output or choice.output.has_rival:
        return reading
    return replace(reading, input=outline.numbers_alone(run), output="\n".join(choice.output.items) + "\n")


def _label_warnings(choice: Choice) -> list[Message]:
    """Warns when a label's number is read as a count but need not be, as with "Test: 3" above "2 6 7"."""
    outline, run = choice.outline, choice.run
    rest = outline.without_first(run) if run.shape and outline.has_label(run.start) else None
    if not (rest and rest.queries) or outline.has_label(rest.start) or choice.is_confirmed:
        return []
    text = f"{run.numbers[0]} is read as the first count, but the input would also fit if it were part of the title"
    return [Message("warning", text, outline.place(Span(run.start, run.start + 1)))]


def _ends_at(text: str, place: Place) -> Message:
    return Message(
        "note", f"the input ends at {quoted(' '.join(text.split()))}; what follows is not read as input", place
    )


def _notes_after(choice: Choice) -> list[Message]:
    outline, output, start = choice.outline, choice.output, choice.run.stop
    notes = []
    if choice.heading:
        title, start = Span(*choice.heading.span("title")), choice.heading.end()
        notes.append(_ends_at(title.of(outline.text), outline.place(title)))
    elif output and output.span.start > start:
        notes.append(_ends_at(output.items[0], outline.place(Span(output.span.start, output.span.start + 1))))
    end = len(outline.text)
    rest = [Span(start, output.span.start), Span(output.span.stop, end)] if output else [Span(start, end)]
    notes += outline.skipped("around the output" if output else "after the input", *rest)
    if output and output.has_rival:
        notes.append(Message("warning", "more than one output follows the input, so none is taken as the sample's"))
    if others := sum(bool(run.queries) for run in choice.later):
        notes.append(Message("warning", f"only the first of {plural(others + 1, 'sample')} is read"))
    return notes


def _interleaved(outline: Outline) -> Reading | None:
    """The reading of a text whose verdicts stand among its numbers."""
    verdicts = columns.verdicts_among_numbers(outline)
    choice = verdicts and Choice.of(Outline(outline.puzzle, blanked(outline.text, verdicts)))
    if not choice or not (output := columns.interleaved_output(choice.outline, choice.run, verdicts, outline.text)):
        return None
    choice.output = output
    if not (reading := _read(choice)).fits:
        return None
    note = Message("note", "the verdicts among the numbers are taken as the output", outline.place(verdicts[0]))
    return replace(reading, notes=[*reading.notes, note])


def _after_titles(outline: Outline) -> int:
    """The offset of the first line that is not a title. It stops at markup and binary too, so that they are refused."""
    for line in outline.lines(0):
        if re.match(COMMENT, words := line.of(outline.words)):
            continue
        start = data_start(words)
        title = line if start is None else Span(line.start, line.start + start)
        if (refused := outline.word_with(NOT_PROSE, title)) is not None:
            return refused
        if start is not None:
            return title.stop
    return len(outline.text)


def _long_reading(puzzle: Puzzle, document: Document, failed: Reading) -> Reading | None:
    """For a text too long to study. The first try skips titles, and the second also stops at an output's heading."""
    if failed.mask == NO_MASK:
        head = document.text.read(_LONGEST_TITLES)
        outline = Outline(puzzle, head)
        start = _after_titles(outline)
        reading = _from(outline, start if start < len(head) else outline.line_start(start))
        if outline.words[: len(reading.mask.head)].strip():
            return reading
    if not document.obstacle or failed.mask.stop is not None:
        return None
    _, place, piece, start = document.obstacle
    rest = Outline(puzzle, document.text.read(start + _LONGEST_TITLES, piece.number)[start:])
    number = re.match(f"(?:{NUMBER})?", rest.words)  # The last number may touch the heading.
    if not (number and (heading := rest.output_heading(number.end()))):
        return None
    stop = piece.characters_before + start + number.end()
    return Reading(Mask(failed.mask.head, stop), [*failed.notes, _ends_at(heading["title"], place)])
