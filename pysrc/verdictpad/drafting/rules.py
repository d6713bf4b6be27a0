"""Goes through the statement's sentences, and writes the types and conditions of a layout."""

import re

from verdictpad.drafting import bounds, letters, lists, numbers
from verdictpad.drafting.columns import columns_of
from verdictpad.drafting.comparisons import write_comparisons
from verdictpad.drafting.finishing import finish, write_reals
from verdictpad.drafting.graphs import write_graphs
from verdictpad.drafting.layout import Layout, Line, rows_of
from verdictpad.drafting.leftovers import guaranteed_from, needs_check, use_restatements
from verdictpad.drafting.phrase import Phrase, apply
from verdictpad.drafting.sentences import CHAIN, Sentence
from verdictpad.drafting.subjects import Subjects
from verdictpad.drafting.words import write_words
from verdictpad.drafting.writing import Writing
from verdictpad.messages import InputError
from verdictpad.wording import listed


def write_rules(layout: Layout, sentences: list[Sentence], inputs: dict[str, list[Line]]) -> Writing | None:
    """`inputs` has each sample's lines by its text. None if the format's own reader does not accept the layout."""
    by_variable = columns_of(layout, list(inputs.values()), sentences)
    tags = [row.tag for row, _ in rows_of(layout.parts) if row.tag]
    subjects = Subjects(list(dict.fromkeys(by_variable)), tags, sentences)
    writing = Writing(layout, by_variable, list(inputs))
    write_words(subjects, writing)
    write_reals(subjects, writing)
    if not writing.reads_samples():
        return None
    writing.checks += [f"{key} seems to count lines, but counts none here" for key in layout.idle]
    if guessed := list(dict.fromkeys(map(writing.count_text, layout.guessed))):
        writing.checks.append(f"the layout is guessed from the samples: is it right to count by {listed(guessed)}?")
    try:
        _write_conditions(subjects, writing)
        finish(subjects, writing)
        writing.validate_finished()
    except InputError:  # What had to be assumed does not fit with what is stated.
        return None
    for sentence in sentences:
        use_restatements(sentence, writing.conditions, subjects.keys)
        if needs_check(sentence, is_declaration=bool(subjects.declared_in(sentence))):
            writing.checks.append(f"not used: {sentence.quoted}")
    return writing


def _write_conditions(subjects: Subjects, writing: Writing) -> None:
    prose = [each for each in subjects.sentences if not each.block]
    story, subtasks = ([each for each in prose if each.section == name] for name in ("story", "subtasks"))
    promises = [
        each for each in prose if each.is_about_input or (guaranteed_from(each) is not None and each not in subtasks)
    ]
    for column in subjects.columns:
        if column.stated.letters:
            writing.add(f"len({column.name}) == {writing.count_text(column.stated.letters)}")
    for sentence in promises:
        apply(letters.LENGTH_RULES, sentence, subjects, writing)
    for sentence in promises:
        apply(lists.EXISTENCE_RULES, sentence, subjects, writing)
        write_comparisons(sentence, subjects, writing)
        apply((*lists.RULES, *bounds.RULES, *letters.RULES, *numbers.RULES), sentence, subjects, writing)
    for sentence in story:
        apply(lists.STORY_RULES, sentence, subjects, writing)
    for sentence in story + subtasks[::-1]:  # The last subtask is the widest.
        apply([(CHAIN, _write_missing_bound)], sentence, subjects, writing)
    write_graphs(subjects, writing)


def _write_missing_bound(phrase: Phrase) -> bool:
    """A story or a subtask bounds only what has no bounds yet, so it never replaces the problem's own."""
    node = phrase.formula(0)
    is_bound = re.fullmatch("<=?(?: <=?)*", node.text) and not (node.parts[0].names and node.parts[-1].names)
    numeric = (each for each in phrase.named(phrase[0]) if not each.is_word)
    return bool(is_bound) and any(phrase.writing.is_unbounded(each.name) for each in numeric) and phrase.add_chain(node)
