"""Turns a statement's LaTeX source into Markdown. It knows the commands of olymp.sty and of problemtools."""

import re

from verdictpad.statement.fences import fenced

_ARGUMENT = r"\s*\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+)\}"
_OPTION = r"\[([^]\n]*)\]"
_MACRO = re.compile(rf"(?m)^[^%\n]*?\\(?:(?:re)?newcommand|providecommand|def)\*?\{{?(\\[A-Za-z]+)\}}?{_ARGUMENT}")
_LONGEST_MACRO = 200
_EXACT = re.compile(
    r"(?s)\\begin\{(?P<name>[vV]erbatim|lstlisting|alltt)\}(?:\[[^]\n]*\])?(?P<block>.*?)(?:\\end\{(?P=name)\}|\Z)"
    r"|\\verb(?P<end>[^\w\s])(?P<code>[^\n]*?)(?P=end)"
    rf"|\\exmp{_ARGUMENT}{_ARGUMENT}"
    r"|(?P<comment>%[^\n]*\n?)|(?P<formula>\${1,2}+(?:[^$\\]|\\.)++\${1,2})|\\[%$\\]"
)
"""What the rules for text must not touch."""

_RULES = [
    (rf"\\begin\{{problem\}}{_ARGUMENT * 4}(?:{_ARGUMENT})?", r"# \1\n\nTime limit: \4\n\n"),
    (r"\\problemname\{(?:\\problemyamlname)?\}", ""),
    (rf"\\(?:problemname|title){_ARGUMENT}", r"# \1\n\n"),
    (rf"\\(?:(?:sub)*section|paragraph)\*?{_ARGUMENT}", r"\n\n## \1\n\n"),
    (r"\\(Input|Output)File\b", r"\n\n## \1\n\n"),
    (
        r"\\(?:begin\{)?(Input|Output|Constraints|Examples?|Notes?|Explanations?|Scoring|Interaction)\b\}?",
        r"\n\n## \1\n\n",
    ),
    (rf"\\(?:texttt|t){_ARGUMENT}|\{{\\tt\b ?([^{{}}]*)\}}", r"`\1\2`"),
    (rf"\\illustration{_ARGUMENT * 3}|\\includegraphics(?:{_OPTION})?{_ARGUMENT}", "![]()"),
    (rf"\\begin\{{tabular\}}{_ARGUMENT}|\\(?:begin|end|label|[vh]space){_ARGUMENT}(?:{_OPTION})?", "\n\n"),
    (rf"\n?[ \t]*\\item\b(?:{_OPTION})?", "\n\v- \\1 "),
    (r"\\l?dots\b", "…"),
    (r"(?<!\\)&", "|"),
    (r"\\(?:text[a-z]{2}|emph|underline|bf|it|em|hline|noindent|centering|maketitle)\b", ""),
    (r"\\looseness=?-?\d|(?<!\\)[{}]", ""),
    (r"\\([{}#&_])", r"\1"),
    (r"(?:(?<!\\)~|\\? )+", " "),
    (r"[ \t]*\n[ \t]*", "\n"),
    (r"(?<!\n)\n(?![\n\v])", " "),
]
"""In order. A line break in the source is only a space, so one that must stay is followed by \\v until the end."""


def is_tex(text: str) -> bool:
    return bool(re.search(r"(?m)^\\(?:documentclass|begin\{problem\}|problemname|InputFile|section\*?\{)", text))


def with_dollars(text: str) -> str:
    """Each usual way to mark a formula becomes `$…$`. One within another loses its marks, so that they pair up."""
    text = re.sub(r"\\text\{[^{}]*\}", lambda found: found[0].replace("$", ""), text)
    return re.sub(r"\${3,6}|(?<!\\)\\[()\[\]]", "$", text)


def markdown_of_tex(source: str) -> str:
    exact: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        exact.append(_exact_markdown(found))
        return "" if found["comment"] else f"\0{len(exact) - 1}\0"

    text = _EXACT.sub(set_aside, with_dollars(_expanded(source.replace("\0", ""))))
    text = re.sub(r"`([^`'\n]{1,20})'", r"'\1'", re.sub(r"``|''", '"', text))
    for pattern, replacement in _RULES:
        text = re.sub(pattern, replacement, text)
    text = re.sub(r"\n{3,}", "\n\n", text.replace("\v", ""))
    text = re.sub(r"\0(\d+)\0", lambda found: exact[int(found[1])], text)
    return text.strip() + "\n"


def _expanded(source: str) -> str:
    """The document's body, with its macros that take no arguments written out. Bounds are often kept in those."""
    macros = {name: text for name, text in _MACRO.findall(source) if len(text) <= _LONGEST_MACRO}
    body = _MACRO.sub("", source.split(r"\begin{document}")[-1])
    return re.sub(r"\\[A-Za-z]+", lambda found: f" {macros[found[0]]}" if found[0] in macros else found[0], body)


def _exact_markdown(found: re.Match[str]) -> str:
    if found["name"]:
        return f"\n{fenced(found['block'])}\n"
    if found["end"]:
        return f"`{found['code']}`"
    if found[0].startswith(r"\exmp"):
        input, output = (fenced(re.sub(r"(?m)(?<!\\)%$|\\(?=[#%&_${}])", "", each)) for each in found.group(5, 6))
        return f"\n### Sample Input\n\n{input}\n\n### Sample Output\n\n{output}\n"
    return {r"\%": "%", r"\\": "\n"}.get(found[0], " ".join(found[0].split()))
