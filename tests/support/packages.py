"""Small contest packages. Their problem: split n into two positive parts."""

import zipfile

STATEMENT = r"""\problemname{}
Split $n$ into two positive parts.
\section*{Input}
One line with an integer $n$ ($2 \le n \le 50$).
\section*{Output}
Output the two parts.
"""
RIGHT = "n = int(input())\nprint(1, n - 1)\n"
ALSO_RIGHT = "n = int(input())\nprint(n - 1, 1)\n"
WRONG_AT_SEVEN = "n = int(input())\nprint(1, n - 1 + (n == 7))\n"
CHECKER = """\
import sys
input, answer, feedback, word = sys.argv[1:]
parts = [int(each) for each in sys.stdin.read().split()]
if len(parts) == 2 and min(parts) > 0 and sum(parts) == int(open(input).read()):
    sys.exit(42)
with open(feedback + "judgemessage.txt", "w") as message:
    message.write(f"the parts are {word}")
sys.exit(43)
"""
KATTIS = {
    "problem.yaml": "name: Two Parts\nvalidation: custom\nvalidator_flags: amiss\n",
    ".timelimit": "3\n",
    "problem_statement/problem.en.tex": STATEMENT,
    "problem_statement/problem.de.tex": "Teile $n$.",
    "data/sample/1.in": "4\n",
    "data/sample/1.ans": "2 2\n",
    "data/secret/large/1.in": "50\n",
    "data/secret/large/1.ans": "25 25\n",
    "data/invalid_input/1.in": "0\n",
    "input_validators/range.ctd": "INT(2, 50, n) NEWLINE\nASSERT(n != 13)\nEOF\n",
    "output_validators/parts/parts.py": CHECKER,
    "submissions/accepted/a.py": RIGHT,
    "submissions/accepted/b.py3": ALSO_RIGHT,
    "submissions/accepted/C.java": "class C {}",
    "submissions/wrong_answer/seven.py": WRONG_AT_SEVEN,
}
POLYGON = {
    "problem.xml": """<problem><names><name language="english" value="Two Parts"/></names>
      <judging><testset name="tests"><time-limit>1500</time-limit>
        <tests><test/><test sample="true"/><test method="generated"/></tests></testset></judging>
      <assets><checker><source path="files/judge.py"/></checker><solutions>
        <solution tag="wrong-answer"><source path="solutions/seven.py"/></solution>
        <solution tag="accepted"><source path="solutions/b.py"/></solution>
        <solution tag="main"><source path="solutions/a.py"/></solution></solutions></assets></problem>""",
    "statements/english/problem.tex": STATEMENT,
    "tests/01": "50\r\n",
    "tests/01.a": "25 25\r\n",
    "tests/02": "4\r\n",
    "tests/02.a": "2 2\r\n",
    "files/judge.py": "import sys\nn, out, _ = (list(map(int, open(f).read().split())) for f in sys.argv[1:])\n"
    "sys.exit([sum(out)] != n)\n",
    "solutions/a.py": RIGHT,
    "solutions/b.py": ALSO_RIGHT,
    "solutions/seven.py": WRONG_AT_SEVEN,
}


def write_package(path, files):
    """As a zip if the path ends so. A file whose text is None is left out."""
    texts = {name: text for name, text in files.items() if text is not None}
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w") as archive:
            for name, text in texts.items():
                archive.writestr(f"{path.stem}/{name}", text)
        return path
    for name, text in texts.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(text.encode())
    return path
