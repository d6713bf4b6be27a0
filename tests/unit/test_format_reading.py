"""Each construct of the format language, with inputs that it accepts and inputs that it refuses; and bad formats."""

from random import Random

import pytest

from tests.support.formats import EXAMPLES
from verdictpad import puzzles
from verdictpad.format.generating.generator import generate
from verdictpad.format.model import FormatError, Settings
from verdictpad.format.parsing.lines import has_layout, settings_of
from verdictpad.format.parsing.parser import parse
from verdictpad.format.tables import format_of
from verdictpad.format.validating.reader import BrokenCondition, validate
from verdictpad.messages import InputError

ARRAY = "n;a[n];0 <= n <= 9;|a| <= 9;"
EDGES = "n m;repeat m:; u v;1 <= n <= 9;0 <= m <= 9;u v is "
CHOICE = 'q;repeat q:; one of:;  "+" i x;  "?" i j;  "all" k b[k];1 <= q, i, k, b <= 3;|x| <= 5;i < j <= 4;'


def lines(text):
    return text.replace(";", "\n")


@pytest.mark.parametrize(
    ("format_", "good", "bad"),
    [
        ("n;a[2 * n];repeat n - 1:; b;1 <= n, a, b <= 3", ["1 1 2", "2 1 2 3 1 3"], ["1 1", "1 1 2 3", "2 1 1 1 1 4"]),
        ("x;|x| <= 2e5", ["-200000", "0"], ["200001", "1.0", "+1", "01", "-0", "٣", "1_0", "x", ""]),
        ("x y;1 ≤ x, y ≤ 2·10^1;x ≠ y;x × y ≥ 6", ["2 3", "20 1"], ["3 3", "1 5", "21 1"]),
        ("x;-2^2 <= x < 2^3^0 + 7 // 2 % 2 - -1", ["-4", "3"], ["-5", "4"]),
        ("n m;1 <= n <= 9;0 <= m <= min(n * (n - 1) / 2, max(2, 4), 7)", ["3 3", "9 4"], ["3 4", "9 5"]),
        ("a b;0 <= a, b <= 9;b == 0 or a % b == 0 and a > 0", ["5 0", "6 3"], ["0 3", "5 3"]),
        ("x;x == -1 or 3 <= x <= 4", ["-1", "4"], ["0", "5"]),
        ("k;a[2^k];0 <= k <= 3;0 <= a < 2^k", ["1 0 1"], ["1 0 2", "99999999999999 1"]),
        ("repeat until end:; n;0 <= n <= 9;index(n) <= 2", ["1", "1 2"], ["", "1 2 3"]),
        (ARRAY + "sum(a) == 3", ["2 1 2"], ["2 1 1", "0"]),
        (ARRAY + "a <= index(a)", ["0", "2 1 2"], ["2 2 1"]),
        (ARRAY + "count(a, 0) == 1", ["2 0 1"], ["2 0 0", "1 1"]),
        (ARRAY + "2 * a < sum(a)", ["3 2 3 4"], ["3 1 2 3"]),
        (ARRAY + "a is distinct", ["2 2 1"], ["3 1 2 1"]),
        (ARRAY + "a is sorted", ["3 1 1 2"], ["2 2 1"]),
        (ARRAY + "a is increasing", ["2 1 2"], ["2 1 1"]),
        ("n;p[n];1 <= n <= 5;p is a permutation", ["2 2 1"], ["2 1 1", "2 0 1", "2 1 3"]),
        ("n;a[n];repeat n:; b;1 <= n <= 3;1 <= a <= b <= 9", ["2 1 5 1 5"], ["2 1 5 5 1"]),
        ("n;a[n];repeat n:; b[a];c[sum(a)];1 <= n, a, b, c <= 2", ["2 1 2 1 2 2 1 1 1"], ["2 1 2 1 2 2 1 1"]),
        ("t;repeat t:; n; a[n];1 <= t, n, a <= 3;sum(n) <= 3;a is distinct", ["2 1 1 2 1 2"], ["2 2 1 2 2 1 2"]),
        ("t;repeat t:; n; a[n];1 <= t, n, a <= 3;sum(sum(a)) <= 3", ["2 1 1 1 2"], ["2 1 2 1 2"]),
        ("n;repeat n:; x y;1 <= n, x, y <= 3;x y is distinct", ["2 1 2 1 3"], ["2 1 2 1 2"]),
        ("n;repeat n:; x y;1 <= n, x, y <= 3;x, y is distinct", ["2 1 2 2 1"], ["2 1 2 1 3"]),
        ("n s;1 <= n <= 3;s is [a-c#]{n} # {a comment]", ["2 a#"], ["2 a", "2 ad"]),
        ("s c;s is [01]{2,3};c is [LR]", ["00 L", "011 R"], ["0 L", "0000 L", "00 LR"]),
        ("s;s is [()[]{}]{1,9}", ["([]){}"], ["<>"]),
        ("s;s is [+*\\-]{1,9}", ["+-*"], ["\\", ","]),
        ('s t;a[len(s)];s, t is [a-z]{1,3};s != t;t != "no";a == 0', ["ab a 0 0"], ["a a 0", "a no 0", "ab a 0"]),
        ("n;w[n];1 <= n <= 3;w is [a-z]{1,9};sum(len(w)) <= 3", ["2 ab c"], ["2 ab cd"]),
        ('repeat 2:; s;s is [.S]{2};count(s, "S") == 1', [".. S."], [".. ..", "S. S."]),
        ('w[3];w is [a-z]{1,3};count(w, "abc") == 1;sum(len(w)) <= 5', ["a abc b"], ["a b c", "ab abc c"]),
        ("repeat 4:; x y;1 <= x, y <= 2;x y is distinct", ["1 1 1 2 2 1 2 2"], ["1 1 1 2 2 1 1 1"]),
        ("x y;x * x + y^2 <= 25", ["3 -4"], ["4 4"]),
        ('s;s is [ab]{3};count(s, "a") == 2', ["aba"], ["abb"]),
        ("x y;x, y is real with 2 decimals;0 < x <= y <= 0.5", ["0.01 0.50"], ["0 0.1", "0.1 0.51", "0.001 0.1"]),
        ("x n;x is real with 1 decimals;|x|, |n| <= 9;x * x + n == 3.25", ["-1.5 1"], ["1.5 2"]),
        ("n;repeat n - 1:; u v;1 <= n <= 9;u v is a tree on n", ["1", "3 2 1 2 3"], ["3 1 2 2 1", "2 0 1", "2 1 1"]),
        (EDGES + "a tree on 0..n-1", ["2 1 0 1"], ["2 1 1 2", "3 1 0 1"]),
        (EDGES + "a graph on n", ["2 2 1 1 1 1"], ["2 1 1 3"]),
        (EDGES + "a simple graph on n", ["3 1 1 2"], ["3 1 1 1", "3 2 1 2 2 1"]),
        (EDGES + "a simple directed graph on n", ["2 2 1 2 2 1"], ["3 2 1 2 1 2"]),
        (EDGES + "a connected graph on n", ["1 0", "3 3 1 2 1 2 3 2"], ["2 0", "3 2 1 2 2 1"]),
        (EDGES + "an acyclic graph on n", ["3 3 1 2 2 3 1 3"], ["3 3 1 2 2 3 3 1", "2 1 2 2"]),
        (CHOICE, ["3 + 3 -5 ? 3 4 all 2 1 1"], ["1 ? 2 2", "1 - 1 1", "1 + 4 0", "2 + 1 1"]),
        (CHOICE + "sum(i) <= 3", ["2 + 1 5 ? 2 3"], ["2 + 2 5 ? 2 3"]),
        (CHOICE + "sum(b) == 2", ["2 + 1 5 all 2 1 1"], ["1 all 1 1"]),
        (CHOICE + "i is increasing", ["3 ? 1 2 + 2 0 ? 3 4"], ["3 ? 1 2 + 3 0 ? 2 4"]),
        (ARRAY + "1 <= a[i] != i", ["2 2 1"], ["2 2 2", "1 0"]),
        (ARRAY + "a[i - 1] != a[i]", ["0", "3 1 2 1"], ["3 1 2 2"]),
        (ARRAY + "a[i] + a[i + 1] <= a[i + 2]", ["2 9 9", "3 1 2 3"], ["3 1 2 2"]),
        (ARRAY + "a[1] == 0;a[n] == n", ["0", "2 0 2"], ["2 1 2", "2 0 1"]),
        (ARRAY + "a[1] != a[n]", ["2 0 2"], ["3 1 2 1"]),
        (ARRAY + "a[1] != a[n];a[i] <= a[i + 1]", ["3 0 0 2"], ["2 1 1"]),
        ("repeat 2 as i:; a[2];1 <= a <= 2;a != i", ["2 2 1 1"], ["2 2 1 2"]),
        (ARRAY + "a[i] == a[n + 1 - i]", ["3 1 2 1"], ["2 1 2"]),
        ("n;a[n];k x;1 <= k <= n <= 9;1 <= a, x <= 9;x <= a[k]", ["2 1 5 2 5"], ["2 1 5 1 5"]),
        ("t;repeat t:; a[2];1 <= t, a <= 3;a[i] < a[i + 1]", ["2 2 3 1 2"], ["2 1 2 3 3"]),
        ("a b c d;0 <= a, b, c, d <= 1;(a, b) != (c, d);(a, c) == (0, 0)", ["0 1 0 0"], ["0 1 0 1", "1 1 0 0"]),
        ('w[2];w is "No" or "Yes";count(w, "Yes") >= 1', ["No Yes"], ["No No", "yes Yes", "1 1"]),
        ("p;p <= 10^18;p is prime", ["2", "97", "1000000007"], ["1", "91", "3215031751"]),
        ("n;n <= 100;n is a power of 2", ["1", "64"], ["0", "6"]),
        ("n;p[n];1 <= n <= 5;p is a permutation of 0..n-1", ["2 1 0"], ["2 1 2", "2 0 0"]),
        ("p[4];p is a permutation with each value 2 times", ["2 1 1 2"], ["1 1 1 2", "1 2 3 4"]),
        ("repeat 2:; p[2];p is a permutation across rows", ["4 1 3 2"], ["1 2 2 1"]),
        ("n;repeat n:; s;1 <= n <= 3;s is [ab]{n};s is symmetric", ["2 ab bb"], ["2 ab ab"]),
        ("s;s is [()[]]{1,9};s is a bracket sequence", ["([])()"], ["([)]", "(", ")(", "(("]),
        ("s;s is [ab]{1,9};s is a palindrome", ["aba"], ["ab"]),
        ("s;s is [ab]{1,9};s is free of equal neighbours", ["aba"], ["abb"]),
        ("s;s is [abc]{1,9};s is free of repeated letters", ["cab"], ["aba"]),
        ('s;s is [0-9]{1,9};letter(s, 1) != "0";letter(s, len(s)) == "5"', ["105"], ["05", "10"]),
        ('repeat 2:; s;s is [01]{2};count(s[i], "1") == 1', ["01 10"], ["00 11"]),
        ("n s;k;1 <= n, k <= 3;s is [a-z ]{1,5}", ["1 a  b \r\n2"], ["1 a b 2", "1 abc de\n2"]),
        ('repeat until "0 0":; a b;k;0 <= a, b, k <= 1', ["0 1 1 0 0 0 1"], ["0 1 0 0", "0 1", "0 1 0 0 0 0"]),
        ('repeat 2:; repeat until "0 0":;  a[2];0 <= a <= 1', ["0 1 0 0 1 1 1 0 0 0"], ["0 1 0 0"]),
        ('repeat until "END":; one of:;  "+" x;  "-";1 <= x <= 3', ["+ 1 - END"], ["+ 1"]),
        ("n;repeat n - 1 as i:; a[n - i];1 <= n, a <= 3", ["3 1 1 2"], ["3 1 1 2 2"]),
        ("s;s is [a-d]{1,3};s is [b-z]{2,9}", ["bcd"], ["ab", "be", "b", "bbbb"]),
        (EDGES + "a forest on n", ["9 2 1 2 8 9"], ["9 3 1 2 2 3 3 1", "3 1 2 2"]),
        (CHOICE + 'count("?") >= 1', ["2 + 1 5 ? 2 3"], ["1 + 1 5"]),
        ('"n" sum count;1 <= sum <= count <= 2', ["n 1 2"], ["m 1 2", "n 2 1"]),
    ],
)
def test_a_construct_accepts_what_it_says_and_generates_only_that(format_, good, bad):
    form = parse(lines(format_))
    for text in [*good, *(generate(form, seed, size=4) for seed in range(3))]:
        assert validate(form, text).split() == text.split()
    for text in bad:
        with pytest.raises(InputError) as refusal:
            validate(form, text)
        assert refusal.value.place


def test_an_input_is_laid_out_as_the_format_says_however_it_was_typed():
    form = parse(lines("n;a[n];k b[k] x;0 <= n, a, k, b, x <= 9;x is real with 2 decimals"))
    assert validate(form, "\ufeff 0\t0\r\n\r\n1.50") == "0\n\n0 1.50\n"
    assert validate(form, "2 1 2 1 3 4") == "2\n1 2\n1 3 4\n"


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("2\n1  10", (2, 4), ["a = 10", "|a| <= 9", "line 4"]),
        ("99\n1 2", (1, 1), ["n = 99", "line 3"]),
        ("3\n1 2\n", (2, 4), ["ends", "3 of 3"]),
        ("1\n1 2", (2, 3), ["left over"]),
        ("3\n1 x", (2, 3), ["“x”"]),
        ("3\n1 2\n1", (3, 1), ["a = 1", "distinct", "twice"]),
    ],
)
def test_a_refusal_names_the_place_and_the_condition(text, place, words):
    with pytest.raises(InputError) as refusal:
        validate(parse(lines(ARRAY + "a is distinct")), text)
    assert (refusal.value.place.line, refusal.value.place.column) == place
    assert [word for word in words if word not in refusal.value.text] == []


def test_an_input_that_only_breaks_a_condition_can_still_be_run():
    with pytest.raises(BrokenCondition) as refusal:
        validate(parse(lines(ARRAY)), "1 10")
    assert (refusal.value.line, refusal.value.laid_out) == (4, "1\n10\n")


def test_a_count_beyond_the_limit_of_an_input_is_refused_without_making_its_rows():
    with pytest.raises(InputError, match="items"):
        validate(parse(lines("n;repeat n:; a[0];1 <= n, a <= 10^18")), "10000000000")


def test_settings_and_checks():
    text = lines("# check: assumed n;n;1 <= n <= 2  # check: a guess;tolerance: 10^-4;time limit: 1500 ms")
    expected = Settings(tolerance=1e-4, time_limit=1.5, checks=("assumed n", "a guess"))
    assert parse(text).settings == settings_of(text) == expected
    assert has_layout(text)


def test_settings_need_no_layout():
    text = lines("tolerance: 5;time limit: 2 s;# a comment;letter case: any")
    assert settings_of(text) == Settings(time_limit=2, ignores_case=True)
    assert not has_layout(text)


@pytest.mark.parametrize(
    ("format_", "line", "word"),
    [
        ("# nothing", 1, "no input"),
        ("n;1 <= N <= 5", 2, "Did you mean n"),
        ("a[n];n", 1, "unknown"),
        ("n;a[n];1 <= n <= 5", 2, "a has no bounds"),
        ("n;1 <= n", 1, "upper"),
        ("n k;1 <= k <= n;n <= 0", 3, "nothing satisfies"),
        ("n;1 <= n <= 5;n % 2 == 2", 3, "nothing satisfies"),
        ("n;n;1 <= n <= 5", 2, "taken"),
        ("n; m", 2, "indent"),
        ("n;repeat n:;1 <= n <= 5", 2, "no lines"),
        ("n;repeat n; a", 2, "colon"),
        ("repeat until end:; a;b", 1, "follow"),
        ("one of:; x y", 2, "fixed word"),
        (ARRAY + "a[i] != a[j]", 5, "is distinct"),
        (ARRAY + "n[1] == 1", 5, "list"),
        (ARRAY + "sum(a[i + 1]) <= 5", 5, "subscript"),
        (ARRAY + "(a, n) != (1, 2, 3)", 5, "tuple"),
        (ARRAY + "a is a palindrome", 5, "only a word"),
        (ARRAY + "a is symmetric", 5, "table"),
        ("s;s is [(]{2};s is a bracket sequence", 3, "pairs"),
        ('w;w is "a" or "b";w != "c"', 3, "choice"),
        ("s;s is [ab];s is [cd]", 3, "already"),
        ("s n;s is [a b]", 1, "last"),
        ("repeat until 0:; n", 1, "quotes"),
        ('repeat until "0":; repeat 2:;  n', 1, "closing"),
        ("n;a[n];b[a];1 <= n, a, b <= 3", 3, "one value"),
        ("t;repeat t:; n; a[sum(n)];1 <= t, n, a <= 3", 4, "one value"),
        ("n m;a[n];b[m];1 <= n, m <= 3;1 <= a <= b <= 3", 5, "line up"),
        ("n m;1 <= n <= 5, 1 <= m <= 5", 2, "comma"),
        ("n;1 <= n <= 5;n is distinct", 3, "not a list"),
        (ARRAY + "a is nice", 5, "permutation"),
        (ARRAY + "a is a tree on n", 5, "two integers"),
        ("s;s is [^a]", 2, "not supported"),
        ("s;s is [z-a]", 2, "range"),
        ("s;s is [ ]", 2, "space"),
        ("s;s is [a-z];s < 5", 3, "len(s)"),
        (CHOICE + "x < j", 10, "no alternative"),
        ("n;n == 1;time limit: 1e9 s", 3, "at most"),
        ('n;1 <= n <= __import__("os").getpid()', 2, "no function"),
        ("n;1 <= n <= 9^9^9^9", 2, "digits"),
        ("n;1 <= n <= 1e999999999", 2, "digits"),
        ("n k;1 <= n, k <= 10^9;n^k > 0", 3, "digits"),
        ("n;1 <= n <= " + "(" * 200 + "5" + ")" * 200, 2, "nested"),
        ("n;1 <= n <= 1" + "+1" * 200, 2, "nested"),
        ("n;1 <= " + " <= ".join(["n,n,n,n,n"] * 20), 2, "comparisons"),
        ("".join(f"{' ' * depth}repeat 2:;" for depth in range(9)) + " " * 9 + "a", 7, "nested"),
        (";".join(f"a{number}" for number in range(200)), 101, "names"),
        ("n;" + "n" * 600, 2, "characters"),
        ("#" * 30_000, 1, "characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_format_gets_its_line_and_a_cure(format_, line, word):
    with pytest.raises(FormatError) as refusal:
        parse(lines(format_))
    assert refusal.value.place.line == line
    assert refusal.value.hint
    assert word in refusal.value.text + refusal.value.hint


def test_a_damaged_format_is_parsed_or_refused_and_so_is_any_input_to_it():
    random, parsed, places = Random(1), 0, []
    texts = [text for text, _ in EXAMPLES.values()]
    scraps = [*" ".join(texts).split(" "), *'()[]{}|,":#^-/%\n\t\0é', "sum(", "index(", "len(", "count(", "0", " is "]
    for _ in range(1500):
        text = random.choice(texts)
        for _ in range(random.randint(1, 2)):
            start = random.randrange(len(text))
            text = text[:start] + random.choice(scraps) + text[start + random.choice([0, 1, 1, 5]) :]
        try:
            form = parse(text)
            parsed += 1
            validate(form, " ".join(random.choices(["1", "2", "2", "0", "-1", "set", "ab", "0.5"], k=8)))
        except InputError as error:
            places.append(error.place)
    assert parsed > 20
    assert all(places)


@pytest.mark.parametrize("name", ["bo", "risk", "smooth"])
def test_a_puzzles_tables_are_a_format(name):
    puzzle = puzzles.named(name)
    assert validate(format_of(puzzle), puzzle.sample).split() == puzzle.sample.split()
    with pytest.raises(BrokenCondition):
        validate(format_of(puzzle), " ".join([*puzzle.sample.split()[:-1], "9" * 20]))
