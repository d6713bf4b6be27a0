"""Keeps track of the statement's promises: which have become conditions, and which are left for the user to check."""

import re
from collections.abc import Iterator
from itertools import combinations

from verdictpad.drafting.clues import Clues
from verdictpad.drafting.columns import Column
from verdictpad.drafting.writing import Writing

_CLAIMS = {
    "a permutation": r"permutation",
    "increasing": r"\bis increasing|strictly increasing|in increasing order",
    "sorted": r"\bis sorted|non-?decreasing|in ascending order",
    "distinct": r"\bdistinct\b|(?:all|pairwise|are) (?:different|unique)|\bno \w+ appears (?:more than|twice)",
}
_DISTINCT_NAMES = re.compile(r"\b\w are (?:all |pairwise )*(?:distinct|different)|(?:two|three) distinct (?:int|num)")

_HEDGE = re.compile(
    r"""(?ix) not\ necessarily | not\ guaranteed | n.t\ have\ to | need\ not | \bif\b | whether
    | possible\ that | for\ example
    | \b(?:may|might|can|could)\ (?:not\ )?(?:be|contain|have|appear|exist|coincide)\b"""
)
_GUARANTEE = re.compile(r"(?i)(?<!not )guarantee|(?:can|may) (?:safely )?assume|ensure[sd]|additional constraint")
_STRONG_PROMISE = re.compile(
    r"""(?ix) distinct | unique | permutation | sorted | creasing | ascending | descending | \bprime | convex
    | \b(?:no\ two|even|odd|divisible|multiple\ of|in\ (?!this|that)\w+\ order)\b | first\ \w\ (?:\w+\ )?letters"""
)
_WEAK_PROMISE = re.compile(
    r"""(?ix) different | \btree\b | connected\b(?!\ (?:by|to|with)) | cycl(?:e|ic) | loops | multiple\ edges
    | \b(?:exactly|at\ least|at\ most|only)\ (?:one|once|two|twice|\d+)\b
      (?!\ (?:line|int|number|space|digit|data|and\ at))
    | \b(?:no|not|never|none|neither|always|valid|exceeds?|terminate[ds])\b | n't\b
    | end\ of\ (?:the\ )?input | sum\ of | total\ (?:number|length)"""
)
"""These count only before a value's explanation starts, because they are common in explanations too."""
_PROMISE_IN_STORY = re.compile(
    r"""(?ix) \b(?:are|is|all|has|have|with)\ (?:a\ |all\ |pairwise\ )?(?:distinct|unique|sorted)\b
    | are\ (?:all|pairwise)\ different | \bno\ two\b | never\ [\w\ ]{0,40}same | \bno\ \w+\ is\ \w+\ than
    | are\ given\ a\ permutation | (?:no|without)\ cycles | acyclic | (?:forms?|is|given)\ an?\ (?:\w+\ )?tree
    | (?:is|a)\ connected\ (?:\w+\ ){0,2}graph | graph\ is\ connected
    | is\ (?:made|obtained|formed)\ (?:by|from)"""
)
_SAYS_NOTHING_NEW = re.compile(r"[^<>=]{0,80}(?:is|are)(?: an| all| given as)? integers?\.?|.{0,3}")


class Promises:
    def __init__(self, clues: Clues, columns: list[Column]) -> None:
        self.clues = clues
        self.understood: set[str] = set()
        """The sentences that a condition or a type came from."""
        self._columns = columns
        self._used: set[str] = set()
        """The patterns of the phrases that have become conditions."""

    def stating(self, pattern: str) -> list[str]:
        """The sentences that state a phrase outright. Those of the story come last."""
        return [each for each in self.clues.sentences + self.clues.story if _unhedged(pattern, each)]

    def use(self, pattern: str, sentences: list[str]) -> None:
        self._used.add(pattern)
        self.understood.update(sentences)

    def subjects(self, sentence: str) -> list[Column]:
        names = self.clues.names_in(sentence)
        return [column for column in self._columns if column.stated in names]

    def write_claims(self, writing: Writing) -> None:
        """Writes that a list is distinct, sorted and the like, where the description says so."""
        for previous, sentence in zip(["", *self.clues.sentences], self.clues.sentences, strict=False):
            for claim, pattern in _CLAIMS.items():
                if phrases := _unhedged(pattern, sentence):
                    start = max(
                        sentence.rfind(mark, 0, phrases[0].start()) for mark in (", all ", "— ", "; ", ", and ")
                    )
                    lines = self._conditions(claim, [sentence[max(0, start) :], sentence, previous])
                    if lines and all(map(writing.add, lines)):
                        self.use(pattern, [sentence])
                    break

    def _conditions(self, claim: str, contexts: list[str]) -> list[str]:
        """The claim is about the lists of the first context that names any, or else about the input's only list."""
        clause, named = contexts[0], self.subjects(contexts[0])
        if claim == "distinct" and _DISTINCT_NAMES.search(clause) and not any(each.is_array for each in named):
            return [f"{one.name} != {other.name}" for one, other in combinations(named[:5], 2)]
        if re.search("two distinct|(?:length|size) of", clause):
            return []
        for candidates in (*map(self.subjects, contexts), self._columns):
            match [column for column in candidates if column.is_list]:
                case []:
                    continue
                case [only]:
                    return [f"{only.name} is {claim}"]
                case [one, other] if claim == "distinct" and one.part is other.part:
                    return [f"{one.name} {other.name} is distinct"]
                case lists if candidates == named and all(column.is_array for column in lists):
                    return [f"{column.name} is {claim}" for column in lists]
            break
        return []

    def unused(self) -> Iterator[str]:
        """The sentences that seem to promise something that the format does not say."""
        for sentence in self.clues.sentences:
            is_constraint = sentence in self.clues.constraints and not _SAYS_NOTHING_NEW.fullmatch(sentence)
            is_ignored = sentence not in self.understood and (is_constraint or _GUARANTEE.search(sentence))
            unexplained = re.split(r"— |\w: |, the number", sentence)[0]
            if is_ignored or self._is_left(_STRONG_PROMISE, sentence) or self._is_left(_WEAK_PROMISE, unexplained):
                yield sentence
        for sentence in self.clues.story:
            is_ignored = sentence not in self.understood and _GUARANTEE.search(sentence)
            if is_ignored or self._is_left(_PROMISE_IN_STORY, sentence):
                yield sentence

    def _is_left(self, promise: re.Pattern[str], text: str) -> bool:
        """Whether the text has a promise outside the phrases that were used."""
        used = [match.span() for pattern in self._used for match in re.finditer(pattern, text)]
        spans = (phrase.span() for phrase in _unhedged(promise, text))
        return any(all(end <= start or stop <= begin for start, stop in used) for begin, end in spans)


def _unhedged(pattern: str | re.Pattern[str], sentence: str) -> list[re.Match[str]]:
    """The matches with no word such as "may" or "not necessarily" before them, or just after them."""
    return [each for each in re.finditer(pattern, sentence) if not _HEDGE.search(sentence, 0, each.end() + 14)]
