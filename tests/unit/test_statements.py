"""Reading a statement. Each case is one oddity of real pages or files, in a small text written for this test."""

import random

import pytest

from tests.support.calls import cli
from tests.support.sets import zipped
from verdictpad import InputError
from verdictpad.reading.source import Source
from verdictpad.statement.copies import LARGEST, from_copy, from_html, from_text
from verdictpad.statement.elements import DEEPEST, MOST_TAGS
from verdictpad.statement.samples import Sample
from verdictpad.statement.sections import sections_of


def span(classes, *inside):
    return f'<span class="{classes}">{"".join(inside)}</span>'


def katex(*inside):
    return span("katex", span("katex-html", *inside))


def stack(*levels, reaches_below=True):
    """As KaTeX stacks boxes, from the bottom up."""
    column = span("vlist", *(span("", span("pstrut"), level) for level in levels))
    return span("vlist-t" + " vlist-t2" * reaches_below, span("vlist-r", column, span("vlist-s", "\u200b")))


def mjx(tag, *inside):
    return f"<mjx-{tag}>{''.join(inside)}</mjx-{tag}>"


def glyphs(tag, text):
    return mjx(tag, *(f'<mjx-c class="mjx-c{ord(each):X}"></mjx-c>' for each in text))


def svg(node, inside, at="0,0"):
    return f'<g data-mml-node="{node}" transform="translate({at})">{inside}</g>'


def drawn(character, at="0,0"):
    return svg("mi", f'<use data-c="{ord(character):X}"></use>', at)


TEN_TO_FIVE = "<msup><mn>10</mn><mn>5</mn></msup>"
FORMULAS = {
    "MathML": (f"<math><msub><mi>a</mi><mi>i</mi></msub><mo>≤</mo>{TEN_TO_FIVE}</math>", "$a_i ≤ 10^5$"),
    "MathML with its TeX": (
        r'<math><semantics><mi>n</mi><annotation encoding="application/x-tex">n \le 9</annotation></semantics></math>',
        r"$n \le 9$",
    ),
    "digits in groups": ("<math><mn>200</mn><mspace></mspace><mn>000</mn></math>", r"$200\,000$"),
    "a binomial is no fraction": (
        '<math><mfrac linethickness="0px"><mi>n</mi><mn>2</mn></mfrac></math>',
        r"${n \atop 2}$",
    ),
    "KaTeX has each formula twice": (
        span("katex", span("katex-mathml", f"<math>{TEN_TO_FIVE}</math>"), span("katex-html", "105")),
        "$10^5$",
    ),
    "KaTeX's fraction starts at the bottom": (
        katex(span("mfrac", stack(span("mord", "2"), span("frac-line"), span("mord", "N")))),
        r"$\frac{N}{2}$",
    ),
    "KaTeX's scripts": (
        katex(
            "a",
            span("msupsub", stack(span("", "i"))),
            "≤10",
            span("msupsub", stack(span("", "18"), reaches_below=False)),
        ),
        "$a_i ≤ 10^{18}$",
    ),
    "KaTeX's ≠ is a private character and =": (katex("u", span("rlap", "\ue020"), span("mspace"), "=v"), "$u ≠ v$"),
    "KaTeX's sum, with the newer names of classes": (
        katex(span("op-limits", stack(span("katex-sizing", "i"), span("", "∑"), span("katex-sizing", "n")))),
        "$∑_i^n$",
    ),
    "MathJax 2": (
        '<span class="MathJax_Preview">n</span>'
        '<span data-mathml="&lt;math&gt;&lt;mi&gt;n&lt;/mi&gt;&lt;/math&gt;">n</span>',
        "$n$",
    ),
    "MathJax 2 in a saved page": (
        '<span id="M-1-Frame">105</span><script type="math/tex" id="M-1">10^5</script>',
        "$10^5$",
    ),
    "MathJax 3 has no text, and puts the upper script first": (
        mjx(
            "container",
            mjx("math", mjx("msubsup", glyphs("mi", "𝑥"), mjx("script", glyphs("mn", "2"), glyphs("mi", "𝑖")))),
        ),
        "$x_i^2$",
    ),
    "MathJax 3 as SVG": (
        mjx("container", "<svg>", svg("msubsup", drawn("𝑥") + drawn("2", "6,4") + drawn("𝑖", "6,-3")), "</svg>"),
        "$x_i^2$",
    ),
    "sub and sup": ("1 ≤ A<sub>i</sub> ≤ 10<sup>9</sup>", "1 ≤ $A_i$ ≤ $10^9$"),
    "an ordinal is no power": ("the i<sup>th</sup>", "the i-th"),
    "a formula in plain tags": (span("tex-span", "<i>a</i><sub><i>i</i></sub>\u2009≤\u20091 000"), r"$a_i ≤ 1\,000$"),
    "TeX in var": (r"<var>N \leq 10^5</var>", r"$N \leq 10^5$"),
    "TeX that was never drawn": (r"\(n\) and $$$m$$$ and $k$", "$n$ and $m$ and $k$"),
    "money beside formulas": ("<math><mi>n</mi></math> cost $5", r"$n$ cost \$5"),
    "code, and a picture": ('<tt>YES</tt> <img src="bound.png">', "`YES` ![]()"),
    "a formula that is a picture": (span("math", '<img alt="n ≤ 9">'), "![n ≤ 9]()"),
    "what is not shown": ('a<script>b</script><style>c</style><span style="display: none">d</span>', "a"),
}


@pytest.mark.parametrize("name", FORMULAS)
def test_a_formula_becomes_tex(name):
    html, markdown = FORMULAS[name]
    assert from_html(f"<p>{html}</p>") == f"{markdown}\n"


PAGE = """<html><head><title>Sum</title></head><body><nav>Home</nav><p>Add them.
<h3>Constraints</h3><ul><li><var>1 ≤ N ≤ 9</var><li>All are integers.</ul>
<h3>Input</h3><pre><var>N</var>\n<var>A_1</var> <var>A_N</var></pre><h3>Output</h3><p>The sum.
<h3>Sample Input 1</h3><pre>2\n4 5</pre><h3>Sample Output 1</h3><pre>9</pre></body></html>"""
MARKDOWN = (
    "# Sum\n\nAdd them.\n\n### Constraints\n\n- $1 ≤ N ≤ 9$\n- All are integers.\n\n"
    "### Input\n\n```\n$N$\n$A_1$ $A_N$\n```\n\n### Output\n\nThe sum.\n\n"
    "### Sample Input 1\n\n```\n2\n4 5\n```\n\n### Sample Output 1\n\n```\n9\n```\n"
)


def test_a_page_becomes_markdown_and_then_sections():
    assert from_text(PAGE) == MARKDOWN
    sections = sections_of(MARKDOWN)
    prose = [text.strip() for text in (sections.story, sections.constraints, sections.input, sections.output)]
    assert prose == [
        "# Sum\n\nAdd them.",
        "- $1 ≤ N ≤ 9$\n- All are integers.",
        "```\n$N$\n$A_1$ $A_N$\n```",
        "The sum.",
    ]


IN, OUT = "<pre>2\n4 5\n</pre>", "<pre>9\n</pre>"
SAMPLES = {
    "buttons in and below a heading": f"<h3>Sample Input 1 <span class=btn>Copy</span></h3><div>Copy</div>{IN}"
    f"<h3>Sample Output 1<button>Kopier</button></h3>{OUT}",
    "an explanation with a block of its own": f"<h3>Input 1</h3>{IN}<h3>Output 1</h3>{OUT}<p>As in:</p><pre>4+5</pre>",
    "each line a div": f"<b>Example</b><div>Input</div><pre><div>2</div><div>4 5</div></pre><div>Output</div>{OUT}",
    "lines ended by br": f"<h3>Sample Input</h3><pre>2<br>4&nbsp;5<br></pre><h3>Sample Output</h3>{OUT}",
    "a table": f"<table><tr><th>Sample Input 1<th>Sample Output 1<tr><td>{IN}<td>{OUT}</table>",
    "a table with no pre": "<table><tr><th>№<th>INPUT.TXT<th>OUTPUT.TXT<tr><td>1<td>2<br>4 5<td>9</table>",
    "both headings, and then both blocks": f"<h3>Sample 1:</h3><div>Input</div><div>Output</div>{IN}{OUT}",
    "both in one block": "<h3>Example</h3><pre><b>Input:</b>\n2\n4 5\n\n<b>Output:</b>\n9</pre>",
    "two blocks under one heading": f"<h3>Example</h3>{IN}{OUT}",
    "each line a paragraph": "<h3>Sample Input</h3><p>2</p><p>4 5</p><h3>Sample Output</h3><p>9</p>",
    "Japanese": f"<h3>入力例 1</h3>{IN}<h3>出力例 1</h3>{OUT}",
    "an output named after its input": f"<p>入力例 1:</p>{IN}<p>入力例 1 に対する出力例:</p>{OUT}",
    "Chinese": f"<h2>输入输出样例</h2><b>输入 #1</b><button>复制</button>{IN}<b>输出 #1</b>{OUT}",
    "Korean": f"<h2>예제 입력 1 <button>복사</button></h2>{IN}<h2>예제 출력 1</h2>{OUT}",
    "Russian": f"<div>Примеры</div><div>Входные данные<div>Скопировать</div></div>{IN}<div>Выходные данные</div>{OUT}",
    "a language whose words are not known": f"<h3>Girdi 1</h3>{IN}<h3>Çıktı 1</h3>{OUT}",
    "a page in two languages": f"<h3>入力例 1</h3>{IN}<h3>出力例 1</h3>{OUT}<h3>Input 1</h3>{IN}<h3>Output 1</h3>{OUT}",
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_pages_sample_is_exact(name):
    page = f"<h1>Sum</h1><h3>Input</h3><p>Numbers.</p><h3>Output</h3><p>Their sum.</p>{SAMPLES[name]}"
    assert sections_of(from_html(page)).samples == [Sample("2\n4 5\n", "9\n")]


@pytest.mark.parametrize("data", ["Copy\n", "Output\nNote\n", "# a\n\n  b\n", "```\n$$$\n", "<b>&\n"])
def test_a_sample_may_look_like_anything(data):
    block = f"<pre>{data.replace('&', '&amp;').replace('<', '&lt;')}</pre>"
    page = f"<h3>Sample Input</h3>{block}<h3>Sample Output</h3>{block}"
    assert sections_of(from_html(page)).samples == [Sample(data, data)]


@pytest.mark.parametrize(
    "text",
    [
        "```input1\n2\n4 5\n```\n```output1\n9\n```\n",
        "| Input | Output |\n|---|---|\n| 2<br>4 5 | 9 |\n",
        "\\InputFile\nNumbers.\n\\Examples\n\\begin{example}\n\\exmp{2\n4 5\n}{9\n}%\n\\end{example}\n",
        "\\section*{Sample Input}\n\\begin{verbatim}\n2\n4 5\n\\end{verbatim}\n"
        "\\section*{Sample Output}\n\\begin{verbatim}\n9\n\\end{verbatim}\n",
    ],
    ids=["named fences", "a Markdown table", "olymp.sty", "verbatim"],
)
def test_a_sample_in_source_is_exact(text):
    assert sections_of(from_text(text)).samples == [Sample("2\n4 5\n", "9\n")]


def test_html_within_markdown_is_read_too():
    source = "# Sum\n\n- $a<b$\n- n ≤ 10<sup>5</sup>\n\nInput\n<pre>1\n</pre>\n\nOutput\n```\n<p>\n```\n"
    assert from_text(source) == "# Sum\n\n- $a<b$\n- n ≤ $10^5$\n\nInput\n\n```\n1\n```\n\nOutput\n\n```\n<p>\n```\n"


def test_two_transcripts_are_no_sample():
    assert sections_of(from_html(f"<h3>Sample Run 1</h3>{IN}<h3>Sample Run 2</h3>{IN}")).samples == []


def test_latex_becomes_markdown():
    source = r"""\begin{problem}{Sum}{standard input}{standard output}{2 seconds}{256 megabytes}
Add \textbf{all} of % not this
them, 100\%.
\InputFile
\begin{itemize}
  \item \(n\)~numbers, $a_{i} \le 10^{9}$.
  \item The word \texttt{END}.
\end{itemize}
\end{problem}"""
    assert from_text(source) == (
        "# Sum\n\nTime limit: 2 seconds\n\nAdd all of them, 100%.\n\n## Input\n\n"
        "- $n$ numbers, $a_{i} \\le 10^{9}$.\n- The word `END`.\n"
    )


def test_latex_macros_are_written_out_and_options_dropped():
    source = r"""\problemname{Sum}
\newcommand{\maxn}{10^{5}}
% \newcommand{\maxn}{7}
\begin{itemize}[topsep=0pt]
  \item[`a':] $n \leq\maxn \text{ for each $i$}$.\looseness-1
\end{itemize}"""
    assert from_text(source) == "# Sum\n\n- 'a': $n \\leq 10^{5} \\text{ for each i}$.\n"


# What follows the heading "Sample Output", the output in it, and whether its end is in doubt.
PLAIN_OUTPUTS = {
    "nothing after it": ("Yes\nNo\n", "Yes\nNo\n", False),
    "numbered cases": ("Case 1: 4\nCase 2: no way\n", "Case 1: 4\nCase 2: no way\n", False),
    "a sentence": ("3\n1\nThe figure shows why.\n", "3\n1\n", False),
    "a Japanese sentence": ("5\n8−3=5 が答えです。\n", "5\n", False),
    "a formula, copied twice": ("5\n2\n!\n=\n2\n2!=2 is the least.\n", "5\n", True),
    "a line that is no whole sentence": ("0\n3\nFor A=(1,1): 0\n", "0\n3\n", True),
    "words that may be output": ("2\nAlice wins\n", "2\n", True),
    "one word that may be prose": ("2\n\nNext\n", "2\n", True),
}


@pytest.mark.parametrize("name", PLAIN_OUTPUTS)
def test_where_an_output_ends_in_plain_text(name):
    rest, output, is_open_ended = PLAIN_OUTPUTS[name]
    assert sections_of(f"Sample Input\nCopy\n1\nSample Output\n{rest}").samples == [
        Sample("1\n", output, is_open_ended)
    ]


@pytest.mark.parametrize(
    "rest",
    [
        "Constraints\nn ≤ 99\nScoring\nn ≤ 5",
        "Constraints\nn ≤ 99\n\nGroup\tPoints\tLimits\n1\t20\tn ≤ 5",
        "Constraints\nn ≤ 99\nSubtask 1 (20 points): n ≤ 5",
        "Constraints\nIn 30% of the tests, n ≤ 5\nn ≤ 99",
        "## 提示\n对于 $30\\%$ 的数据，n ≤ 5\n对于 $100\\%$ 的数据，n ≤ 99",
    ],
)
def test_a_subtasks_bounds_are_kept_apart(rest):
    sections = sections_of(f"Input\nOne number.\n{rest}")
    assert [("≤ 99" in text, "≤ 5" in text) for text in (sections.constraints, sections.subtasks)] == [
        (True, False),
        (False, True),
    ]


def test_the_names_of_the_streams_are_no_headings():
    header = "<div><div>input</div>standard input</div><div><div>output</div>standard output</div>"
    sections = sections_of(from_html(f"{header}<p>Story.</p><div>Input</div><p>One number.</p>"))
    assert (sections.story.strip(), sections.input.strip(), sections.samples) == ("Story.", "One number.", [])


@pytest.mark.parametrize(
    ("plain", "html", "text"),
    [
        ("Sum", PAGE, MARKDOWN),
        (" n ≤ 105 ", "n ≤ 10<sup>5</sup>", " n ≤ $10^5$ "),
        ("a\n b", '<div style="white-space: pre; font-family: monospace"><div>a</div><div> b</div></div>', "a\n b"),
        ("```\n1\n```", "<p>```</p><pre>1</pre><p>```</p>", "```\n1\n```"),
        ("1\n2", "<p>1</p><p><b>2</b></p>", "1\n2"),
        ("words", "<img>", "words"),
    ],
    ids=["a page", "a few words", "an editor", "Markdown's source", "no structure", "no text"],
)
def test_a_copys_html_is_used_only_where_it_adds_something(plain, html, text):
    assert from_copy(plain, Source.of(html)) == text


@pytest.mark.parametrize(
    "html", ["x" * (LARGEST + 1), "<br>" * (MOST_TAGS + 1), "<b>" * DEEPEST], ids=["bytes", "tags", "depth"]
)
def test_html_beyond_the_limits_is_refused(html):
    with pytest.raises(InputError):
        from_copy("plain", Source.of(html))


def test_damaged_or_deep_html_keeps_its_text():
    dice = random.Random(0)
    whole = "".join(html for html, _ in FORMULAS.values()) + "".join(SAMPLES.values())
    tags = whole.replace("<", "\0<").split("\0")
    for _ in range(30):
        damaged = "".join(tag for tag in tags if dice.random() < 0.9)
        assert sections_of(from_html(f"<h1>Title</h1>{damaged}")).story.startswith("# Title")
    for tag in ("<div>", "<ul><li>", "<table><tr><td>", "<math><mrow><mi>", "<span class=katex>", "<sub>"):
        assert "x" in from_html(f"{tag * (DEEPEST // tag.count('<') - 1)}x")


def test_the_command_reads_a_page_as_it_reads_its_markdown(tmp_path):
    (tmp_path / "sum.html").write_text(PAGE, "utf-8")
    code, output, _ = cli("draft", tmp_path / "sum.html")
    assert (code, output) == (0, cli("draft", stdin=MARKDOWN.encode())[1])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"statement.txt": "Sum"}), "is a zip"),
        (b"%PDF-1.7\n", "is a PDF"),
        (MARKDOWN.encode("utf-16"), "not UTF-8"),
        ("Sum".encode("utf-16-le"), "not UTF-8"),
    ],
    ids=["zip", "PDF", "UTF-16", "UTF-16 with no mark"],
)
def test_the_command_names_what_is_no_text(content, cause):
    code, _, errors = cli("draft", stdin=content)
    assert (code, cause in errors) == (2, True)


def test_the_command_refuses_a_huge_file(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(400 * 10**6)
    code, _, errors = cli("draft", tmp_path / "huge.txt")
    assert (code, "huge.txt is larger than 8 MiB" in errors) == (2, True)
