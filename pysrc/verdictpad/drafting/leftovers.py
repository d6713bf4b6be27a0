"""Judges the words that no condition came from: they are known to be harmless, or their sentence needs a check line.

How strictly depends on where they stand. A constraint may have only filler words left. The description of the input
may have any words but those of a promise, as long as it is about the layout. The story is taken to set the task, unless
it guarantees something.
"""

import re

from verdictpad.drafting.formulas import key_of
from verdictpad.drafting.sentences import CHAIN, LITERAL, NAME, UNREAD, VALUE, Sentence

_GUARANTEE = re.compile(
    r"(?:\b(?:is|'s|are|it's|also|further) |^)guaranteed|(?:input|we|data|tests|constraints?) guarantees?"
    r"|(?:you (?:can|may)|it is safe to) (?:safely )?assume|\bensured|additional constraint"
    r"|гарантир|(?<![不要须了])保证|保証|보장"
)
_LEAD_IN = re.compile(rf"(?:it |.*the following )?(?:{_GUARANTEE.pattern})(?:s? on the input| that)?:?$")

_NO_LIMIT = r"no (?:additional )?(?:constraints?|limits?|bounds?) on"
_PERMISSION = (
    r"not necessar|not guaranteed|no guarantee|n't (?:have to|necessarily)|need not|not (?:have|need) to|possible that"
    rf"|are allowed to|{_NO_LIMIT}|не обязательно|可能|不一定|不保证"
    r"|\b(?:may|might|can|could) (?:also |not )?"
    r"(?:be(?! made| only| (?!repeated|connected|located|used)\w+ed\b)"
    r"|contain|have|appear|exist|coincide|repeat|occur|connect|overlap|intersect)\b"
)
_HEDGE = re.compile(rf"{_PERMISSION}|\bif [a-z]|whether|for example|\bcalled\b|recall|note that an?\b")
_NO_GUARANTEE = re.compile(
    r"assume that [^,]* numbered"
    r"|(?:under|at) (?:the|these) (?:\w+ )?(?:constraints|limits)|be (?:proved|proven|shown)|制約下"
)

_FILLER = re.compile(
    rf"""(?x) (?:first|second|third|fourth)[ -](?:type|kind|format) | type(?:\ (?:{VALUE}|{LITERAL}|and))*
    | {NAME} | [-,.:;()—'*⇒] | \b(?:
      an? | the | all | each | every | any | both | and | of | in | is | are | be | will | for | to | that | such | it
    | with | as | also | here | where | which | given | if | then | when | holds? | satisf\w+ | guaranteed | provided
    | inputs? | values? | integers? | integral | numbers? | numerical | real | elements? | pairs? | triples? | pairwise
    | strings? | words? | characters? | letters? | english | latin | alphabets? | consist\w* | composed | only | from
    | either | or | so | inclusive | ha(?:s|ve) | lengths? | no[nt][- ]?empty | its | positive | non-?negative
    | sequences? | order | graphs? | undirected | vertices | edges | forms? | represents? | valid | contain\w*\ only
    | except | there | one | following | quer(?:y|ies) | operations? | events? | tests? | cases? | single | constraints?
    | respectively | denotes? | i\.e | other | s | th | coordinates | points | decimal | notation | occurrences?
    | occurs? | appears? | among | grid | file
    )\b
    | 入力|整数|文字列?|空でない|長さ|グラフ|テストケース|クエリ|タイプ\ {VALUE}
    | {VALUE}\ %\ (?=的|of)|本题采用捆绑|范围|点
    | 对于|全部|所有|测试|数据|满足|保证|均为|都是|[的有且为在]|\b(?:все|числа|целые)\b
    | [値数与全各英互中含満成対]|(?!な[いく]|ず[^れ])[ぁ-ん]
    | 모든|입력은|정수이다|정수"""
)
"""The words of a constraint that restrict nothing by themselves."""

_PROMISE = re.compile(
    rf"""(?x) distinct | unique | permutation | sorted | creasing | ascending | descending | \bprime
    | convex | palindrom | powers?\ of\ (?:an?\b|two|three|ten|number|{VALUE}) | in\ (?:the\ )?(?:format|form)\ \w+:\ \S
    | \b(?:no\ two|no\ three|even|odd|divisible|multiple\ of|coprime|(?:counter-?)?clockwise\ order)\b
    | first\ \S+\ (?:\w+\ ){{0,3}}letters | (?:regular|correct|balanced)\ bracket
    | {CHAIN} | {UNREAD} | различн | перестанов | 不同 | 排列 | 递[增减] | 異な | 順列 | 다르 | 다른 | 순열"""
)
_WEAK_PROMISE = re.compile(
    r"""(?x) different | \btree\b | connected\b(?!\ (?:by|to|with)) | cycl(?:e|ic) | loops | multiple\ edges
    | \b(?:exactly|only)\ (?:one|once|two|twice)\b (?!\ (?:line|int|number|space|digit|data|string|char|positive|word))
    | \b(?:no|not|never|none|neither|always|valid|exceeds?|must|cannot|at\ most|at\ least|(?:more|less|greater)\ than)\b
      (?!\ (?:empty|(?:\w+\ ){0,2}leading|(?:\w+\ ){0,2}spaces|one\ and\ at))
    | n't\b | sum\ of | total\ (?:number|length)"""
)
"""These count only before a value's explanation starts, because they are common in explanations too."""
_EXPLANATION = re.compile(
    r"""(?x) — | \ -\  | \S:\ | ,\ (?:the|which|where|meaning)
    | \b(?:denot|represent|describ|indicat|mean|correspond)\w* | \b(?:if|(?<!total\ )number\ of)\b"""
)
_SIZE_OF = re.compile(r"\b(?:number|amount|length|size) of (?:(?!and\b|all\b)[\w']+ ?){1,9}")
_ABOUT_LAYOUT = re.compile(
    rf"""(?x) \b(?:lines?|follows?|following|format|(?:test\ ?)?cases?|tests?|data\ ?sets?|spaces?|order|independent\w*
    | (?:en|re)?num[be]+r(?:at)?ed|indexed|denot\w+|represent\w*|descri\w+|indicat\w+|means?|meaning|correspond\w*
    | stands?|if|otherwise|where|here|respectively|bidirectional|undirected|two\ ?-?way|directions?|version|hacks?|see
    | look|notes?|is\ (?:the\ )?number|standard\ input|leading\ zero\w*|is\ the\ root|figure
    | ^the\ (?:first|second|last)\ \w+\ is\ the|contains?\ {VALUE}\ integers)\b
    | -th\b | [:,]$ | [^\x00-\x7f\ue000-\uf8ff—]{{2}}"""
)
_NO_PROMISE = re.compile(
    rf"{_NO_LIMIT}|specifi(?:er|cator)|(?:32|64).bit|lld|long long|\b(?:cin|scanf|c\+\+|fast input|input ?/ ?output)"
    r"|hacks|cases are (?:\w+ )?independent|^in this version"
)
"""Advice to programmers, and the like."""
_PROMISE_IN_STORY = re.compile(
    r"""(?x) \b(?:are|is|all|has|have|with)\ (?:a\ |all\ |pairwise\ )?(?:distinct|unique|sorted(?!\ by|\ in\ the))\b
    | are\ (?:all|pairwise)\ different | \bno\ two\b | never\ [\w\ ]{0,40}same | \bno\ \w+\ is\ \w+\ than
    | given\ (?:a|two)\ permutations? | (?:no|without)\ cycles | acyclic | (?:forms?|given)\ an?\ (?:\w+\ )?tree
    | (?:is|a)\ connected\ (?:\w+\ ){0,2}graph | graph\ is\ connected
    | ^\W\ (?:is|was)\ (?:made|obtained|formed)\ (?:by|from)"""
)
_ABOUT_TASK = re.compile(
    r"\b(?:such that|find|determine|how many|count|print|output|wants?|should|must|if|choose|defined?|say|call(?:ed)?"
    r"|when|prove[dn]|shown|goal|chosen|consider|(?:is|are) (?:a |always )?unique(?: integer|\.))\b"
    r"|\?$|^a (?:rooted )?tree is an? "
)
_GLOSS = (
    rf"\((?:i\.e|e\.g|that is|in other words|{VALUE} (?:denotes|represents|is the|means))[^()]*\)"
    rf"|\({UNREAD} {VALUE}\)|\({VALUE} は[^()]*\)"
    r"|(?:^|, )(?:in other words|that is|that means|i\.e)\b.*"
)
_RESTATED = (
    ("is (?:distinct|increasing|a permutation)", r"distinct|unique|different|no two"),
    ("is a permutation", "permutations?"),
    ("is (?:sorted|increasing)", r"sorted|[\w-]*creasing(?: order)?"),
    ("is prime", "prime"),
    ("is free of", "no two"),
)
"""A condition, and the words that only say it again."""


def is_hedged(sentence: Sentence, phrase: re.Match[str]) -> bool:
    """Whether a word such as "may" or "not necessarily" comes before the phrase, or just after it."""
    start = sentence.shape.rfind(";", 0, phrase.start()) + 1
    end = min(phrase.end() + 14, (sentence.shape + ", but").index(", but", phrase.end()))
    return bool(_HEDGE.search(sentence.shape, start, end))


def guaranteed_from(sentence: Sentence) -> int | None:
    """Where its guarantee starts, if it has one. An item under "It is guaranteed that:" is one as a whole."""
    if _NO_GUARANTEE.search(sentence.shape):
        return None
    if not (guarantee := _GUARANTEE.search(sentence.shape)):
        return 0 if _LEAD_IN.fullmatch(sentence.lead) else None
    return None if re.search(r"\b(?:if|whether) it $", sentence.shape[: guarantee.start()]) else guarantee.end()


def is_told(sentence: Sentence) -> bool:
    """Whether a sentence of the story seems to promise something of the input, rather than to set the task."""
    is_narrative = sentence.section == "story" and not any(map(_ABOUT_TASK.search, (sentence.lead, sentence.shape)))
    return is_narrative and _has(_PROMISE_IN_STORY, sentence)


def use_restatements(sentence: Sentence, conditions: list[str], keys: set[str]) -> None:
    """Uses up glosses, and a story's or an explanation's mention of something that a condition already says."""
    spans = [found.span() for found in re.finditer(_GLOSS, sentence.shape)]
    explanation = _EXPLANATION.search(sentence.shape)
    start = 0 if sentence.section == "story" else explanation.start() if explanation else len(sentence.shape)
    for written, words in _RESTATED:
        if any(re.search(written, line) for line in conditions):
            spans += [found.span() for found in re.compile(words).finditer(sentence.shape, 0 if spans else start)]
    if sentence.section == "input" and guaranteed_from(sentence) is None:
        spans += [found.span() for found in _SIZE_OF.finditer(sentence.shape) if found.start() >= start]
        for found in re.compile(rf"{CHAIN}(?![^(]*\))").finditer(sentence.shape, start):
            node = sentence.formula(found[0])
            if node.text == "==" or not keys.issuperset(map(key_of, node.names)):  # It defines some other value.
                spans.append(found.span())
    for span in spans:
        sentence.use(*span)


def needs_check(sentence: Sentence, is_declaration: bool) -> bool:
    """A declaration introduces some of the input's values."""
    if sentence.section == "subtasks" or _LEAD_IN.fullmatch(sentence.shape):
        return False
    if (start := guaranteed_from(sentence)) is not None and _is_left_open(sentence, start):
        return True
    if not sentence.is_about_input:
        return is_told(sentence)
    if sentence.section == "constraints":
        return _has_substance(_without_graph_clauses(sentence)) and not _is_permission(sentence.shape)
    if sentence.block or _NO_PROMISE.search(sentence.text.replace("$", "").lower()):
        return False
    explanation = _EXPLANATION.search(sentence.shape)
    if _has(_PROMISE, sentence) or _has(_WEAK_PROMISE, sentence, explanation.start() if explanation else None):
        return True
    is_harmless = is_declaration or _ABOUT_LAYOUT.search(sentence.shape) or _is_permission(sentence.shape)
    return not is_harmless and sentence.rest == sentence.shape and _has_substance(sentence.rest)


def _clauses(sentence: Sentence, start: int = 0) -> list[tuple[str, str]]:
    """The shape and the rest of each."""
    clauses = re.compile(r"(?:(?!,? (?:and|but) |[;,] (?!\W)).)+").finditer(sentence.shape, start)
    return [(found[0], sentence.rest[found.start() : found.end()]) for found in clauses]


def _is_left_open(sentence: Sentence, start: int) -> bool:
    """Whether some clause of a guarantee gave no condition, or promises more than it gave."""
    if sentence.rest[start:] == sentence.shape[start:] and not re.search(r"\binteger", sentence.shape):
        return not _is_permission(sentence.shape[start:])
    return any(
        _has_substance(rest) and not _is_permission(shape) if rest == shape else _PROMISE.search(rest)
        for shape, rest in _clauses(sentence, start)
    )


def _without_graph_clauses(sentence: Sentence) -> str:
    """A graph's promise takes many words, as in "one can travel between any two cities by some roads"."""
    clauses = _clauses(sentence)
    return " ".join(
        rest
        for shape, rest in clauses
        if rest == shape or not re.search(r"\b(?:travel|reach\w*|itself|between any)\b", shape)
    )


def _has_substance(text: str) -> bool:
    return bool(_FILLER.sub("", " ".join(text.split())).strip())


def _is_permission(text: str) -> bool:
    """As in "there may be multiple edges"."""
    return bool(re.search(_PERMISSION, text)) and not re.search(r"\b(?:if|there exists?|that can)\b", text)


def _has(promise: re.Pattern[str], sentence: Sentence, end: int | None = None) -> bool:
    phrases = promise.finditer(sentence.rest[:end])
    return any(re.fullmatch(CHAIN, each[0]) or not is_hedged(sentence, each) for each in phrases)
