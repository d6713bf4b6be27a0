"""Inputs as people paste and save them, for the reader's tests and the page's."""

CLEAN = "1\n2\n1 -2\n30 4\n3\n-1 2\n31 2\n1 0\n"
VERDICTS = ["kerkerknight rules", "kerkerknight rules", "kerbowen rules"]
OUTPUT = "".join(f"{verdict}\n" for verdict in VERDICTS)
_FULL_WIDTH = {code: code + 0xFEE0 for code in b"-0123456789"} | {32: 0x3000}

# Each is CLEAN, a Risk input, in another form.
QUIET_TEXTS = {
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "Unicode line ends": CLEAN.replace("\n", "\u2028"),
    "blank lines and tabs": "\n\n" + CLEAN.replace("\n", " \t\n\n").replace(" ", "\t"),
    "one line": " ".join(CLEAN.split()),
    "Ctrl-Z": CLEAN + "\x1a",
    "code fence": f"```python3\n{CLEAN}```\n",
    "tilde fence": f"~~~\n{CLEAN}~~~",
    "inline code": f"`{' '.join(CLEAN.split())}`",
    **{f"space U+{ord(space):04X}": CLEAN.replace(" ", space) for space in "\xa0\u2009\u202f\u3000"},
    **{f"entity {entity}": CLEAN.replace(" ", entity) for entity in ("&nbsp;", "&#160;")},
    **{f"invisible U+{ord(c):04X}": CLEAN.replace("\n", f"{c}\n{c}") for c in "\u200b\u200e\u2060\ufeff\ufe0f"},
    **{f"minus U+{ord(dash):04X}": CLEAN.replace("-", dash) for dash in "−–—‑"},
    "full width": CLEAN.translate(_FULL_WIDTH),
    "plus and zeros": CLEAN.replace("30 4", "+030 0004"),
    "pairs": "1\n2\n(1,-2)\n(30, 4)\n3\n[-1,2], {31;2}\n（1，0）\n",
    "CSV": CLEAN.replace(" ", ",").replace("\n", ",,\r\n"),
    "quoted CSV": '"' + CLEAN.strip().replace(" ", '";"').replace("\n", '"\n"') + '"',
}

QUIET_FILES = {
    "UTF-8 with a mark": CLEAN.encode("utf-8-sig"),
    **{
        f"{encoding}{' with a mark' if mark else ''}": (mark + CLEAN.replace("-", "−")).encode(encoding)
        for encoding in ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
        for mark in ("", "\ufeff")
    },
    **{page: CLEAN.replace(" ", "\xa0").replace("-", "–").encode(page) for page in ("cp1252", "cp1251")},
    **{page: CLEAN.translate(_FULL_WIDTH).encode(page) for page in ("gbk", "cp932", "cp950", "cp949")},
}

# The text, and what its note must quote.
NOTED = {
    "heading": (f"Sample Input\n{CLEAN}", "Sample Input"),
    "numbered heading": (f"Sample Input 1\n{CLEAN}", "Sample Input 1"),
    "bold heading": (f"**Example 2**\n\n{CLEAN}", "Example 2"),
    "heading with a colon": (f"Test #12: {CLEAN}", "Test #12:"),
    "heading stuck to the data": ("INPUT" + " ".join(CLEAN.split()), "INPUT"),
    "label with =": (f"T = {CLEAN}", "T ="),
    "label with :": (f"Cases: {CLEAN}", "Cases:"),
    "comments": (f"# 5 5\n  // 7 cases\n{CLEAN}", "// 7 cases"),
    "Japanese": (f"入力例 1\nCopy\n{CLEAN}", "入力例 1"),
    "Russian": (f"Входные данные\n{CLEAN}", "Входные данные"),
}

WHOLE_SAMPLES = {
    "plain": f"Sample Input\n{CLEAN}Sample Output\n{OUTPUT}",
    "numbered": f"Sample Input 1\n{CLEAN}\nSample Output 1\nCopy\n{OUTPUT}",
    "Markdown": f"### Input\n```\n{CLEAN}```\n### Output\n```text\n{OUTPUT}```\n",
    "Chinese": f"样例输入\n{CLEAN}样例输出：\n{OUTPUT}",
    "with a second sample": f"Input 1\n{CLEAN}Output 1\n{OUTPUT}\nInput 2\n{CLEAN}",
    "with an explanation": f"Input:\n{CLEAN}Output:\n{OUTPUT}\n**Explanation:** 2 of 3\n",
    "ICPC": f"Sample Input 1\n{CLEAN}Output for Sample Input 1\n{OUTPUT}",
    "without line breaks": f"Sample Input{' '.join(CLEAN.split())}Sample Output{' '.join(VERDICTS)}",
}

# In the place of 31 on line 7: what the error must quote, and a word of its hint.
REFUSED_WORDS = {
    "1,024": ("1,024", "one number or several"),
    "-1,000,000": ("-1,000,000", "one number or several"),
    "1,00,000": ("1,00,000", "one number or several"),
    "2.5": ("2.5", "whole numbers"),
    "9.0072E+15": ("9.0072E+15", "lost digits"),
    "1e5": ("1e5", "lost digits"),
    "2^10": ("2^10", "in full"),
    "10⁷": ("10⁷", "in full"),
    "1-2": ("1-2", "two numbers"),
    "- 3": ("-", "sign"),
    "1O": ("1O", "letter"),
    "1_000": ("1_000", "only whole numbers"),
    "3\u200b1": ("3⟨U+200B⟩1", "splits"),
    "<b>31</b>": ("<b>31</b>", "markup"),
    "3\x001": ("3⟨U+0000⟩1", "binary"),
    "7" * 1001: ("7777", "1,000 digits"),
}


def with_word(word):
    return CLEAN.replace("31", word)
