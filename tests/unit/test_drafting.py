"""Drafting a format. The statements are written for these tests, in the ways that judges' pages get copied."""

import random

import pytest

from tests.support.calls import cli
from verdictpad import InputError
from verdictpad.drafting.draft import LONGEST_STATEMENT, Sample, draft
from verdictpad.format.generating.generator import generate
from verdictpad.format.parsing.parser import parse
from verdictpad.format.validating.reader import validate


def statement(description, sample, story="Solve it.", output="Print the answer."):
    return f"Title\n{story}\nInput\n{description}\nOutput\n{output}\nExample\nInput\n{sample}\nOutput\n1\n"


def lines_of(drafted):
    return [line.strip() for line in drafted.format.splitlines() if line and not line.startswith("#")]


def checks_of(drafted):
    return " ".join(parse(drafted.format).settings.checks)


def with_block(block, constraints, sample, story="Solve it."):
    """As Markdown, with the layout in a fence. A "/" stands for a line break there and in the sample."""
    fences = ["```\n" + text.replace(" / ", "\n") + "\n```" for text in (*block.split(" // "), sample)]
    items = "".join(f"- {item}\n" for item in constraints.split("; "))
    shown = "\n\nEach is given as follows:\n\n".join(fences[:-1])
    return (
        f"## Title\n{story}\n### Constraints\n{items}### Input\n{shown}\n### Output\nPrint it.\n"
        f"### Sample Input 1\n{fences[-1]}\n### Sample Output 1\n```\n1\n```\n"
    )


@pytest.mark.parametrize(
    ("copied", "condition"),
    [
        (r"$1 \le n \le 2 \cdot 10^{5}$", "1 <= n <= 2 * 10^5"),
        (r"$1$ $≤$ $n$ $≤$ $100$ $000$", "1 <= n <= 100000"),
        (r"$1 \leq n \leq 1000\,000$", "1 <= n <= 1000000"),
        (r"$0 ≦ n \lt \frac{m(m-1)}{2}$", "0 <= n < m * (m - 1) / 2"),
        (r"$0 \le n \le \min\left(\lceil \frac{m}{2} \rceil, 2m\right)$", "0 <= n <= min((m + 1) // 2, 2 * m)"),
        (r"$\color{red}{0 \le n \le 2^{m-1}}$", "0 <= n <= 2^(m - 1)"),
        (r"$1 \le n, m \le 50, n \ne m$", "n != m"),
        (r"$nm \le 500$", "n * m <= 500"),
        (r"$n \in \{1, 3, 7\}$", "n == 1 or n == 3 or n == 7"),
        (r"$(n, m) \neq (0, 0)$", "(n, m) != (0, 0)"),
        ("1≤n≤2⋅105", "1 <= n <= 2 * 10^5"),
        ("1≤n≤1091≤n≤109", "1 <= n <= 10^9"),
        ("(1≤𝑛≤1000\n)", "1 <= n <= 1000"),
        ("1\n≤\nn\n≤\n1\n0\n5\n1≤n≤10 \n5\n ", "1 <= n <= 10^5"),
        ("−10⁹ ≤ n ≤ 200 000", "-10^9 <= n <= 200000"),
        ("0 ≤ n ≤ 105 and m ≤ 10^6", "0 <= n <= 105"),
        ("0≤n<998,244,353", "0 <= n < 998244353"),
        ("1≤n≤m(m−1)2", "1 <= n <= m * (m - 1) // 2"),
        ("n は 1 以上 100 以下の整数", "1 <= n <= 100"),
        ("$n$ 不超过 $10^4$，$n ≥ 1$", "n <= 10^4"),
        ("n не превосходит 1000", "n <= 1000"),
        ("n은 1보다 크거나 같고, 100보다 작거나 같다.", "1 <= n <= 100"),
    ],
)
def test_a_formula_is_read_however_it_is_spelled(copied, condition):
    assert condition in lines_of(draft(statement(f"n m\nConstraints\n{copied}", "3 9")))


# The blocks, the constraints, a sample, and the lines of the format.
BLOCKS = {
    "a table that is square in the sample": (
        "$H$ $W$ / $A_{1,1}$ $…$ $A_{1,W}$ / $⋮$ / $A_{H,1}$ $…$ $A_{H,W}$",
        "$1 ≤ H, W ≤ 9$; $0 ≤ A_{i,j} ≤ 9$; All values in input are integers.",
        "2 2 / 1 2 / 3 3",
        "H W; repeat H:; A[W]; 1 <= H, W <= 9; 0 <= A <= 9",
    ),
    "a grid": (
        "$H$ $W$ / $S_{11}S_{12}…S_{1W}$ / $:$ / $S_{H1}S_{H2}…S_{HW}$",
        "$1 ≤ H, W ≤ 9$; $S_{ij}$ is `#`, `.` or `S`.; There is exactly one `S`.",
        "2 3 / #.S / ...",
        'H W; repeat H:; S; 1 <= H, W <= 9; count(S, "S") == 1; S is [#.S]{W}',
    ),
    "a triangle": (
        "$N$ / $D_{1,2}$ $…$ $D_{1,N}$ / $⋮$ / $D_{N-1,N}$",
        "$2 ≤ N ≤ 9$; $1 ≤ D_{i,j} ≤ 9$",
        "3 / 1 2 / 3",
        "N; repeat N - 1 as row_number:; D[N - row_number]; 2 <= N <= 9; 1 <= D <= 9",
    ),
    "a symmetric table": (
        "$N$ / $A_{1,1}$ $…$ $A_{1,N}$ / $⋮$ / $A_{N,1}$ $…$ $A_{N,N}$",
        "$1 ≤ N ≤ 9$; $0 ≤ A_{i,j} ≤ 9$; $A_{i,j} = A_{j,i}$; $A_{i,i} = 0$",
        "2 / 0 4 / 4 0",
        "N; repeat N as row_number:; A[N]; 1 <= N <= 9; 0 <= A <= 9; A is symmetric; A[row_number] == 0",
    ),
    "a table of distinct values": (
        "$N$ / $A_{1,1}$ $…$ $A_{1,N}$ / $⋮$ / $A_{N,1}$ $…$ $A_{N,N}$",
        "$1 ≤ N ≤ 3$; $0 ≤ A_{i,j} ≤ 99$; All $A_{i,j}$ are distinct.",
        "2 / 0 4 / 5 6",
        "N; repeat N:; A[N]; 1 <= N <= 3; 0 <= A <= 99; A is distinct across rows",
    ),
    "rows of two lines": (
        "$N$ / $K_1$ / $A_{1,1}$ $…$ $A_{1,K_1}$ / $⋮$ / $K_N$ / $A_{N,1}$ $…$ $A_{N,K_N}$ / $X$",
        "$1 ≤ N, X, K_i ≤ 9$; $1 ≤ A_{i,j} ≤ N$ $(1 ≤ i ≤ N, 1 ≤ j ≤ K_i)$",
        "2 / 1 / 2 / 2 / 1 1 / 5",
        "N; repeat N:; K; A[K]; X; 1 <= N, X, K <= 9; 1 <= A <= N",
    ),
    "cases in a block of their own": (
        r"$T$ / $\mathrm{case}_1$ / $⋮$ / $\mathrm{case}_T$ // $N$ / $P_2$ $…$ $P_N$",
        "$1 ≤ T ≤ 9$; $2 ≤ N$; $1 ≤ P_i < i$; The sum of $N$ over the test cases is at most $99$.",
        "1 / 3 / 1 2",
        "T; repeat T:; N; P[N - 1]; 1 <= T <= 9; 2 <= N; 1 <= P < index(P) + 1; sum(N) <= 99",
    ),
    "queries that bound one name in two ways": (
        r"$Q$ / $\text{query}_1$ / $⋮$ / $\text{query}_Q$ // $1$ $x$ // $2$ $x$ // $3$",
        "$1 ≤ Q ≤ 9$; In a type $1$ query, $1 ≤ x ≤ 5$.; In a query of the second type, $0 ≤ x ≤ 99$.; "
        "There is at least one query of type $3$.",
        "2 / 1 4 / 3",
        'Q; repeat Q:; one of:; "1" x; "2" x2; "3"; 1 <= Q <= 9; 1 <= x <= 5; 0 <= x2 <= 99; count("3") >= 1',
    ),
    "intervals in order": (
        "$M$ / $L_1$ $R_1$ / $⋮$ / $L_M$ $R_M$",
        "$1 ≤ M ≤ 9$; $1 ≤ L_1 ≤ R_1 < L_2 ≤ ⋯ ≤ R_M ≤ 99$",
        "2 / 1 2 / 4 4",
        "M; repeat M:; L R; 1 <= M <= 9; 1 <= L, R <= 99; L <= R; R[i] < L[i + 1]",
    ),
    "neighbours and a fixed item": (
        "$N$ / $A_0$ $…$ $A_{N-1}$",
        "$2 ≤ N ≤ 9$; $0 ≤ A_i ≤ 9$; $A_i ≠ A_{i+1}$ $(0 ≤ i < N-1)$; $A_0 = 0$",
        "2 / 0 3",
        "N; A[N]; 2 <= N <= 9; 0 <= A <= 9; A[i] != A[i + 1]; A[1] == 0",
    ),
    "pairs and an implication": (
        "$N$ / $t_1$ $x_1$ / $⋮$ / $t_N$ $x_N$",
        "$1 ≤ N, x_i ≤ 9$; $t_i$ is $1$ or $2$.; If $t_i = 1$, then $x_i ≤ N$.; $t_i ≠ t_j$ or $x_i ≠ x_j$ if $i ≠ j$.",
        "2 / 1 2 / 2 7",
        "N; repeat N:; t x; 1 <= N, x <= 9; 1 <= t <= 2; t != 1 or x <= N; t x is distinct",
    ),
    "single values with subscripts": (
        "$x_1$ $y_1$ $x_2$ $y_2$ / $P$",
        "$|x_i|, |y_i| ≤ 9$; $2 ≤ P ≤ 50$; $P$ is a prime.",
        "1 2 3 4 / 7",
        "x1 y1 x2 y2; P; |x1|, |y1| <= 9; |x2|, |y2| <= 9; 2 <= P <= 50; P is prime",
    ),
    "a choice of words": (
        "$N$ / $S_1$ / $⋮$ / $S_N$",
        "$N$ is an odd number between $1$ and $99$.; $S_i$ is `For` or `Against`.",
        "1 / For",
        'N; repeat N:; S; 1 <= N <= 99; N % 2 == 1; S is "For" or "Against"',
    ),
    "one letter of a word": (
        "$N$ / $S$",
        "$1 ≤ N ≤ 9$; $S$ is a string of length $N$ consisting of `R` and `B`.; The $N$-th character of $S$ is `B`.",
        "2 / RB",
        'N; S; 1 <= N <= 9; letter(S, N) == "B"; S is [BR]{N}',
    ),
    "a very long number": ("$N$", "$1 ≤ N < 10^{500}$", "12", 'N; letter(N, 1) != "0"; N is [0-9]{1,500}'),
    "Japanese": (
        "$N$ / $S$ / $P_1$ $…$ $P_N$",
        "$1 ≤ N ≤ 9$; $S$ は英小文字からなる長さ $N$ の文字列; $P$ は $(1,…,N)$ の順列である; 入力はすべて整数",
        "2 / ab / 2 1",
        "N; S; P[N]; 1 <= N <= 9; P is a permutation; S is [a-z]{N}",
    ),
}


@pytest.mark.parametrize("name", BLOCKS)
def test_a_block_gives_the_layout(name):
    *parts, expected = BLOCKS[name]
    drafted = draft(with_block(*parts))
    assert ("; ".join(lines_of(drafted)), checks_of(drafted)) == (expected, "")
    form = parse(drafted.format)
    assert validate(form, generate(form, 0))


@pytest.mark.parametrize(
    "item",
    [
        "$A_i ≠ B_j$ for all $i$ and $j$.",
        r"$\gcd(A_i, B_i) = 1$",
        "$N ≤ A_1!$",
        "$1 ≤ N ≤$ ![]()",
        "The answer is at most $10^9$. It fits in an int.",
        "$A_1, ..., A_N, B_1, ..., B_N$ are all distinct.",
        "$A$ can be sorted by the operations.",
        "答えは存在する",
    ],
)
def test_an_item_that_gives_no_condition_is_quoted_whole(item):
    block, constraints = "$N$ / $A_1$ $…$ $A_N$ / $B_1$ $…$ $B_N$", f"$1 ≤ N, A_i, B_i ≤ 9$; {item}"
    drafted = draft(with_block(block, constraints, "2 / 3 5 / 4 7", story="Find $i$ such that $A_i = 3$."))
    assert parse(drafted.format).settings.checks == (f"not used: {item.replace('$', '')}",)


# The description of the input, a sample, and the lines of the format.
DRAFTS = {
    "cases": (
        "The first line has the number of test cases t (1≤t≤104).\nEach case starts with n (1≤n≤105).\n"
        "The next line has n integers a1,a2,…,an (0≤ai≤109). All ai are distinct.\n"
        "The sum of n over all test cases does not exceed 2⋅105.",
        "2\n2\n5 6\n1\n7",
        "t; repeat t:; n; a[n]; 1 <= t <= 10^4; 1 <= n <= 10^5; 0 <= a <= 10^9; a is distinct; sum(n) <= 2 * 10^5",
    ),
    "two counts that are equal in the sample": (
        "N Q\nA_1 ... A_N\nL_1 R_1\n:\nL_Q R_Q\nConstraints\n1 ≤ N, Q ≤ 50\n|A_i| ≤ 9\n1 ≤ L_i ≤ R_i ≤ N",
        "2 2\n1 2\n1 1\n1 2",
        "N Q; A[N]; repeat Q:; L R; 1 <= N, Q <= 50; |A| <= 9; 1 <= L <= R <= N",
    ),
    "queries whose count is the number of rows in the sample": (
        "N Q\nA_1 B_1\n:\nA_N B_N\nQuery_1\n:\nQuery_Q\n0 x\n1 x y\nConstraints\n1 ≤ N, Q, A_i, B_i, x, y ≤ 9",
        "2 2\n1 2\n3 4\n0 5\n1 6 7",
        'N Q; repeat N:; A B; repeat Q:; one of:; "0" x; "1" x y; 1 <= N, Q, A, B, x, y <= 9',
    ),
    "a tree": (
        "One line with an integer n (2 ≤ n ≤ 99), the number of huts.\n"
        "n − 1 lines, each with two integers u and v (0 ≤ u, v < n). The paths form a tree.",
        "3\n0 1\n1 2",
        "n; repeat n - 1:; u v; 2 <= n <= 99; 0 <= u, v < n; u v is a tree on 0..n-1",
    ),
    "a graph that need not be connected": (
        "The first line has n and m (2≤n≤9, 1≤m≤20). Then m lines have u and v (1≤u,v≤n, u≠v).\n"
        "There are no multiple edges. The graph is not necessarily connected.",
        "3 2\n1 2\n2 3",
        "n m; repeat m:; u v; 2 <= n <= 9; 1 <= m <= 20; 1 <= u, v <= n; u != v; u v is a simple graph on n",
    ),
    "a square grid of digits": (
        "The first line has h and w (1≤h,w≤9). Then h lines have w characters each, all '0' or '1'.",
        "3 3\n101\n110\n111",
        "h w; repeat h:; s; 1 <= h, w <= 9; s is [01]{w}",
    ),
    "an alternative that the sample lacks": (
        'The first line has q (1≤q≤9). Each of the next q lines is "1 x", "2 l r" or "3 x" (1≤x≤5, 1≤l≤r≤5).',
        "2\n1 4\n2 1 3",
        'q; repeat q:; one of:; "1" x; "2" l r; "3" x; 1 <= q <= 9; 1 <= x <= 5; 1 <= l <= r <= 5',
    ),
    "parents": (
        "The first line has n (2≤n≤9). The second has n−1 integers p2,…,pn (1≤pi<i).",
        "4\n1 1 3",
        "n; p[n - 1]; 2 <= n <= 9; 1 <= p < index(p) + 1",
    ),
    "either of two conditions": (
        "The only line has x and y (0≤x,y≤9).\nIt is guaranteed that x≠0 or y≠0.",
        "1 2",
        "x y; 0 <= x, y <= 9; x != 0 or y != 0",
    ),
    "a closing line": (
        "Each line has n (1≤n≤9). The end of the input is a line with a zero.",
        "3\n4\n0",
        'repeat until "0":; n; 1 <= n <= 9',
    ),
    "cases, of which the sample has one": (
        "The first line has t (1≤t≤9), the number of test cases. Each starts with n (1≤n≤9).\n"
        "Then come n integers ai (0≤ai≤9).",
        "1\n2\n5 6",
        "t; repeat t:; n; a[n]; 1 <= t <= 9; 1 <= n <= 9; 0 <= a <= 9",
    ),
    "one of two is large": (
        "The first line has r and c (1≤r,c≤9). At least one of r and c is greater than 1.",
        "2 2",
        "r c; 1 <= r, c <= 9; 1 < r or 1 < c",
    ),
    "bounds for some of the points": (
        "The only line has n (1 ≤ n ≤ 900).\nThe limits for scoring 20 points are:\n1 ≤ n ≤ 20",
        "7",
        "n; 1 <= n <= 900",
    ),
    "a choice of words, and advice in code spans": (
        "The only line has a string s, which is `UL` or `DR`.\nPlease do not use the `%lld` specifier.",
        "UL",
        's; s is "UL" or "DR"',
    ),
    "a line with spaces": (
        "The only line consists of at most 50 lowercase letters and spaces.",
        "to be or not to be is the one big old question",
        "s; s is [ a-z]{1,50}",
    ),
    "Chinese": (
        "第一行两个整数 $n,m$。\n接下来 $m$ 行，每行 $n$ 个整数 $a_{i,j}$。\n"
        "\n制約\n对于 $100\\%$ 的数据，保证 $1\\le n,m\\le 9$，$0\\le a_{i,j}\\le 5$。",
        "2 2\n1 2\n3 4",
        "n m; repeat m:; a[n]; 1 <= n, m <= 9; 0 <= a <= 5",
    ),
    "Chinese, with cases and a Markdown escape": (
        "第一行一个整数 $T$，表示数据组数。\n每组数据一个整数 $n$。不保证有解。\n"
        "\n制約\n在 $100\\%$ 的数据中，$1\\le T\\le 9$，1≤n≤5\\*10^5。",
        "2\n4\n7",
        "T; repeat T:; n; 1 <= T <= 9; 1 <= n <= 5 * 10^5",
    ),
    "Russian": (
        "В первой строке дано число n (1 ≤ n ≤ 9).\nВо второй строке даны n различных чисел a_i (1 ≤ a_i ≤ 50).",
        "2\n4 5",
        "n; a[n]; 1 <= n <= 9; 1 <= a <= 50; a is distinct",
    ),
    "Korean": (
        "첫째 줄에 N(1 ≤ N ≤ 1,000)이 주어진다.\n둘째 줄에 N개의 정수 A1, A2, ..., AN이 주어진다. (1 ≤ Ai ≤ 50)",
        "2\n4 5",
        "N; A[N]; 1 <= N <= 1000; 1 <= A <= 50",
    ),
    "two values between two others": (
        "The first line has l and r (1≤l≤r≤9). The second has a and b ($l ≤ a, b ≤ r$).",
        "2 5\n3 4",
        "l r; a b; 1 <= l <= r <= 9; l <= a, b <= r",
    ),
    "two sorted lists in each case": (
        "The first line has the number of test cases $t$ ($1≤t≤9$). Each starts with $n$ ($1≤n≤9$).\n"
        "Then comes an array $a$ of length $n$ ($1≤a_1≤a_2≤…≤a_n≤9$).\n"
        "Then comes an array $b$ of length $n$ ($1≤b_1≤b_2≤…≤b_n≤9$).",
        "2\n3\n1 2 3\n2 2 4\n3\n4 5 6\n1 2 3",
        "t; repeat t:; n; a[n]; b[n]; 1 <= t <= 9; 1 <= n <= 9; 1 <= a <= 9; a is sorted; 1 <= b <= 9; b is sorted",
    ),
    "bounds that depend on the type": (
        "H W Q\nt_1 x_1\n:\nt_Q x_Q\nConstraints\n1 ≤ H, Q ≤ 50\n1 ≤ W ≤ 70\n1 ≤ t_i ≤ 2\n"
        "1 ≤ x_i ≤ H if t_i = 1\n1 ≤ x_i ≤ W if t_i = 2",
        "2 3 2\n1 2\n2 3",
        "H W Q; repeat Q:; t x; 1 <= H, Q <= 50; 1 <= W <= 70; 1 <= t <= 2; t != 1 or 1 <= x <= H; "
        "t != 2 or 1 <= x <= W; 1 <= x <= 70",
    ),
    "flags that are explained one by one": (
        "The first line has n (1≤n≤9). The second has n integers a1,…,an. If ai=1 it is lit; if ai=0 it is off.",
        "3\n0 1 0",
        "n; a[n]; 1 <= n <= 9; 0 <= a <= 1",
    ),
    "a product of two positive numbers": (
        "The only line has two positive integers $n$ and $m$ ($nm ≤ 90$), chosen by Mr. Tidy.",
        "2 3",
        "n m; n * m <= 90; 0 < n; 0 < m",
    ),
    "a number of letters, and a named sign": (
        "A line has a string s of lowercase letters and question marks. The number of letters in it is at most 40.",
        "ab?",
        "s; s is [?a-z]{1,40}",
    ),
    "letters in an alternative": (
        "The first line has q (1≤q≤9). Then q lines follow:\n- `1 c`, where c is the letter `A` or `T`;\n"
        "- `2 l r` (1≤l≤r≤5).",
        "3\n1 A\n2 1 3\n1 T",
        'q; repeat q:; one of:; "1" c; "2" l r; 1 <= q <= 9; 1 <= l <= r <= 5; c is [AT]',
    ),
    "the total length of two words": (
        "The first line has k (1≤k≤9), the number of test cases. Each has a line with a string s, and one with a "
        "string t, of lowercase letters (1≤|s|,|t|≤50). The total length of all s and t is at most 60.",
        "2\nab\nc\nd\nef",
        "k; repeat k:; s; t; 1 <= k <= 9; sum(len(s) + len(t)) <= 60; s is [a-z]{1,50}; t is [a-z]{1,50}",
    ),
    "a number and a list of one name": (
        "The first line has $a$ and $k$ ($1≤a,k≤9$). The second has $k$ integers $a_1,…,a_k$ ($1≤a_i≤a$).",
        "5 3\n1 2 5",
        "a k; a2[k]; 1 <= a, k <= 9; 1 <= a2 <= a",
    ),
    "a count that only a total length bounds, and TeX's ordinals": (
        r"The first line has $n$. The $i^\textrm{th}$ of the next $n$ lines has a word of lowercase letters. "
        r"The total length of the words is at most $2\cdot{}10^3$.",
        "2\nab\ncde",
        "n; repeat n:; s; sum(len(s)) <= 2 * 10^3; n <= 2 * 10^3; s is [a-z]{1,2000}",
    ),
    "a list of guarantees": (
        "The only line has x and y (0≤x,y≤9).\nIt is guaranteed that:\n- x is even;\n- y is odd.",
        "2 3",
        "x y; 0 <= x, y <= 9; x % 2 == 0; y % 2 == 1",
    ),
    "a length that is not in the input": (
        "The only line has a string of length n, of characters a–z.\nConstraints\n2 ≤ n ≤ 50",
        "abc",
        "s; s is [a-z]{2,50}",
    ),
}


@pytest.mark.parametrize("name", DRAFTS)
def test_a_clear_statement_needs_no_check(name):
    description, sample, expected = DRAFTS[name]
    drafted = draft(statement(description, sample))
    assert ("; ".join(lines_of(drafted)), checks_of(drafted)) == (expected, "")
    assert drafted.samples == [Sample(f"{sample}\n", "1\n")]


ARRAY = "The first line has n (1≤n≤9). The second has n integers a1,…,an (1≤ai≤9). "


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (statement(ARRAY + "It is guaranteed that a route exists.", "2\n4 5"), "a route exists"),
        (statement(ARRAY + "Exactly one of them is prime.", "2\n4 5"), "prime"),
        (statement(ARRAY, "2\n4 5", output="It is guaranteed that the answer exists."), "the answer exists"),
        (statement(ARRAY + "All ai are distinct.", "2\n4 4"), "distinct"),
        (statement(ARRAY + "If n is small, then ai≤5.", "2\n4 5"), "≤5"),
        (statement("The line has n (1≤n≤9, ).", "2"), "(1≤n≤9, )"),
        (statement(ARRAY, "2\n4 50"), "≤9"),
        (statement(ARRAY, "2\n4 5", story="No two trees are equally tall."), "No two trees"),
        (
            statement(ARRAY, "2\n4 5", output="If there are several answers, print any."),
            "several answers may be right: If",
        ),
        (statement("The first line has n. The second has n integers.", "2\n4 5"), "assumed n: 1 <= n <= 10"),
        (statement(ARRAY + "\nIt is guaranteed that:\n- the first lamp shines.", "2\n4 5"), "the first lamp shines"),
    ],
    ids=range(11),
)
def test_whatever_is_assumed_or_unused_gets_a_check(text, doubt):
    drafted = draft(text)
    assert doubt in checks_of(drafted)
    assert validate(parse(drafted.format), drafted.samples[0].input)


@pytest.mark.parametrize(
    "samples",
    [
        "Sample Input 1\nCopy\n2\n4 5\nSample Output 1\nCopy\n9\nThe sum of the two is 9.\n",
        "Examples\nInputCopy\n2\n4 5\nOutputCopy\n9\nNote\n7\n",
        "Sample Input 1\tSample Output 1\n2\n4 5\n\n9\n",
        "Sample Input\tSample Output\n2\n4 5\t9\n",
        "Sample Input 1 Sample Output 1\r\n2\r\n4 5\r\n9\r\nSome Contest 2020, Problem A\r\n",
        "## Example\n\n**Input:**\n```\n2\n4 5\n```\n**Output:**\n```\n9\n```\n",
    ],
)
def test_samples_are_found(samples):
    assert draft(f"Sum\nInput\n{ARRAY}\nOutput\nPrint the sum.\n{samples}").samples == [Sample("2\n4 5\n", "9\n")]


@pytest.mark.parametrize("item", ["$S_{x,y}$ and $S_{y,x}$ are `.`.", "$S$ ends with `.`."])
def test_a_claim_about_one_character_is_not_taken_for_the_alphabet(item):
    constraints = f"$1 ≤ x, y ≤ N ≤ 9$; $S_{{i,j}}$ is `#` or `.`.; {item}"
    drafted = draft(with_block("$N$ $x$ $y$ / $S_{1,1}…S_{1,N}$ / $⋮$ / $S_{N,1}…S_{N,N}$", constraints, "1 1 1 / ."))
    assert checks_of(drafted) == f"not used: {item.replace('$', '')}"


@pytest.mark.parametrize(
    "story",
    [
        "Count the lists b such that:\n- b is sorted;\n- no two of its values are equal.",
        "Is there a move after which the list is sorted?",
        "A tree is a connected graph without cycles.",
    ],
)
def test_a_story_that_sets_the_task_promises_nothing(story):
    assert not checks_of(draft(statement(ARRAY, "2\n5 4", story=story)))


@pytest.mark.parametrize(
    ("output", "is_open"),
    [
        ("If there are several ways to choose the longest one, print any of them.", True),
        ("Any output that meets all of the conditions that are listed above will be considered correct.", True),
        ("You do not have to minimize the number of moves.", True),
        ("Print a field, any of the possible ones.", True),
        ("If there are several answers, print the smallest.", False),
        ("Print -1 if you cannot find any such list.", False),
    ],
)
def test_several_answers_are_noticed(output, is_open):
    assert ("several answers" in checks_of(draft(statement(ARRAY, "2\n4 5", output=output)))) == is_open


def test_a_story_may_say_that_points_differ():
    description = "The first line has n (1≤n≤9). Each of the next n lines has x and y (0≤x,y≤9)."
    drafted = draft(statement(description, "2\n1 2\n1 3", story="Two masts are never built on the same spot."))
    assert ("x y is distinct" in lines_of(drafted), checks_of(drafted)) == (True, "")


def test_a_pdfs_sample_is_divided_where_its_counts_run_out():
    description = "One line with n (1 ≤ n ≤ 9).\nn lines, each with a and b (1 ≤ a, b ≤ 9)."
    drafted = draft(f"Input\n{description}\nOutput\nA pair.\nSample Input 1 Sample Output 1\n2\n1 2\n3 4\n5 6\n")
    assert drafted.samples == [Sample("2\n1 2\n3 4\n", "5 6\n")]


def test_limits_are_found():
    text = statement(ARRAY, "2\n4 5", "Time limit: 1500 ms", "The absolute error may be at most 10−4.")
    form = parse(draft(text).format)
    assert (form.settings.time_limit, form.settings.tolerance) == (1.5, 1e-4)


@pytest.mark.parametrize(
    ("inputs", "layout"),
    [
        (["3\n5 -1 7\n"], ["n", "a[n]"]),
        (["4 2\n1 2\n3 4\n", "3 1\n1 3\n"], ["n m", "repeat m:", "x y"]),
        (["2\n3\n5 6 7\n4\n9 8 9 8\n"], ["n", "repeat n:", "m", "a[m]"]),
    ],
)
def test_samples_alone_give_a_layout_with_assumed_bounds(inputs, layout):
    drafted = draft("", list(map(Sample, inputs)))
    assert (lines_of(drafted)[: len(layout)], "assumed" in checks_of(drafted)) == (layout, True)


def test_there_is_no_layout_for_an_interactive_problem_or_without_a_sample():
    interactive, bare = draft(statement(ARRAY, "2\n4 5", "This is an interactive problem.")), draft(ARRAY)
    assert interactive.format == bare.format == ""
    assert draft(f"Time limit: 3 s\n{ARRAY}").format == "time limit: 3 s\n"
    assert "interactive" in interactive.reason
    assert "sample" in bare.reason


@pytest.mark.parametrize("text", [" ", "x" * (LONGEST_STATEMENT + 1)], ids=["empty", "too long"])
def test_refused(text):
    with pytest.raises(InputError):
        draft(text)


def test_a_draft_of_a_damaged_statement_still_reads_its_samples():
    dice, with_layout = random.Random(0), 0
    for _ in range(20):
        text = statement(*dice.choice(list(DRAFTS.values()))[:2])
        for _ in range(3):
            at = dice.randrange(len(text))
            text = text[:at] + dice.choice(["", "\n", " 0 ", "≤", "_", "(", "|", '"', "#", "]"]) + text[at + 1 :]
        if not (drafted := draft(text)).reason:
            with_layout += 1
            assert all(validate(parse(drafted.format), sample.input) for sample in drafted.samples)
    assert with_layout > 10


def test_the_command(tmp_path):
    text = statement(ARRAY, "2\n4 5")
    (tmp_path / "statement.txt").write_text(text, "utf-8-sig", newline="\r\n")
    (tmp_path / "1.in").write_text("3\n1 2 3\n", "utf-16")
    code, output, _ = cli("draft", tmp_path / "statement.txt", "--sample", tmp_path / "1.in")
    assert (code, output) == (0, cli("draft", stdin=text.encode())[1])
    assert generate(parse(output), 0).count("\n") == 2
    assert "a[n]" in cli("draft", "--sample", tmp_path / "1.in")[1]
    assert cli("draft", stdin=ARRAY.encode())[:2] == cli("draft", stdin=text.encode("utf-16"))[:2] == (2, "")


def test_any_letter_case_is_drafted_only_where_it_is_allowed():
    for output in ("Print Yes, in any case.", "Each letter may be upper- or lowercase."):
        assert "letter case: any" in draft(statement(ARRAY, "2\n4 5", output=output)).format
    assert "letter case" not in draft(statement(ARRAY, "2\n4 5", output="Print Yes.")).format
