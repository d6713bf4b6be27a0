"""C and C++ as contestants write them. Those in PORTABLE behave alike under a native GCC on Linux."""

from tests.support.examples import Example
from tests.support.gallery import slip

RISK = r"""#include <bits/stdc++.h>
using namespace std;
typedef __int128 big;
int main() {
    int T, N, Q, p, q;
    for (scanf("%d", &T); T--;) {
        big a = 0, b = 0, c = 0, x, y;
        for (scanf("%d", &N); N--;) {
            scanf("%d%d", &p, &q), x = p, y = q;
            while (x) { big k = a / x; a -= k * x, b -= k * y; swap(a, x), swap(b, y); }
            c = __gcd(c, abs(y));
            if (c) b %= c;
        }
        for (scanf("%d", &Q); Q--;) {
            scanf("%d%d", &p, &q), x = p, y = q;
            big rest = a ? y - x / a * b : y;
            bool ok = (a ? x % a : x) == 0 && (c ? rest % c : rest) == 0;
            puts(ok ? "kerkerknight rules" : "kerbowen rules");
        }
    }
}
"""

BO = r"""#include <cstdio>
#include <cmath>
#include <algorithm>
using namespace std;
const long double PHI = (1 + sqrtl(5)) / 2;
int seen[1001][1001];
inline int read() {
    register int x = 0, c = getchar_unlocked();
    while (c < '0') c = getchar_unlocked();
    for (; c >= '0'; c = getchar_unlocked()) x = x * 10 + c - '0';
    return x;
}
int main() {
    for (int T = read(); T--;) {
        int type = read(), n = read(), m = read();
        seen[n][m]++;
        int a = min(n, m) - 1, k = abs(n - m);
        if (type == 1) puts(n & m & 1 ? "G" : "B");
        if (type == 2) puts(k ? "B" : "G");
        if (type == 3) puts(k == 0 && a % 3 == 0 ? "G" : k == 1 && a % 3 == 1 ? "B" : "D");
        if (type == 4) puts(int(k * PHI) == a ? "G" : "B");
    }
}
"""

SMOOTH = r"""#include <iostream>
#include <vector>
using namespace std;
int main() {
    int n;
    cin >> n;
    while (n--) {
        long long f;
        cin >> f;
        for (int p : {2, 3, 5})
            while (f % p == 0) f /= p;
        cout << (f == 1 ? "VICTORY" : "DEFEAT") << "\n";
    }
}
"""

_MSVC = r"""#include <stdio.h>
#include <stdlib.h>
void main() {
    __int64 f;
    for (scanf("%*d"); ~scanf("%I64d", &f);) {
        for (int p = 2; p < 6; p++) while (f % p == 0) f /= p;
        bool won = f == 1;
        puts(won ? "VICTORY" : "DEFEAT");
    }
    system("pause");
}
"""

_TEMPLATE = r"""#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("popcnt")
#pragma comment(linker, "/STACK:102400000,102400000")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;
template <class T> using ordered_set = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
void show(long x) { cerr << x; }
void show(long long x) { cerr << x; }
mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());
#define int long long
int big[20000000];
main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    ios_base::sync_with_stdio(0); cin.tie(0);
    set<int> wins{1};
    for (int w : wins) for (int p : {2, 3, 5}) if (w * p < 1L << 53) wins.insert(w * p);
    string line;
    getline(cin, line);
    try {
        for (int n = stoi(line); n-- && getline(cin, line);) {
            long f = stol(line);
            big[__lg(f)] = rng() % 2;
            for (int last = line.substr(0, 0).size() - 1; last >= 0; last--) f = 7;
            assert(max((signed)line.length(), 0) && line.size() << 32);
            cout << (wins.contains(f) ? "VICTORY" : "DEFEAT") << '\n';
        }
    } catch (const exception &) {}
    cerr << clock() / (double)CLOCKS_PER_SEC;
}
"""

C_FORGETTING_FIVE = r"""#include <stdio.h>
int main(void) {
    int n;
    long long f;
    scanf("%d", &n);
    while (n-- && scanf("%lld", &f) == 1) {
        while (f % 2 == 0) f /= 2;
        while (f % 3 == 0) f /= 3;
        puts(f == 1 ? "VICTORY" : "DEFEAT");
    }
}
"""

_OLD_C = r"""#include <stdio.h>
char line[99];
wins(f) unsigned long f; {
    return f % 2 == 0 ? wins(f / 2) : f % 3 == 0 ? wins(f / 3) : f % 5 == 0 ? wins(f / 5) : f == 1;
}
main() {
    size_t f;
    for (gets(line); scanf("%zu", &f) == 1;) printf("%s\n", wins(f) ? "VICTORY" : "DEFEAT");
    return 0;
}
"""


_DOWN = "int down(int k) { return k ? down(k - 1) % 9 + 1 : 0; }\n"


_LENIENCIES = """struct Row { int k; bool operator<(const Row &other) { return k < other.k; } };
int y1, next[2], size[2];
__int128 lenient(int n) {
    int zeros[n] = {0};
    vector<Row> rows(n);
    sort(rows.begin(), rows.end());
    return abs((__int128)zeros[n - 1]) + y1 + next[0] + size[0] + rows.size() - n + min(0, max(rand(), rand()));
}
"""


def _on_seven(statement):
    return slip(SMOOTH, "        for (int p", f"        if (f == 7) {{ {statement} }}\n        for (int p")


PORTABLE = {
    "right Risk": Example("risk", RISK, "pass", "largest × 1"),
    "right Bo": Example("bo", BO, "pass"),
    "a contest template": Example("smooth", _TEMPLATE, "pass", "“long” has 64 bits here"),
    "old C": Example("smooth", _OLD_C, "pass"),
    "int is too narrow": Example(
        "risk",
        slip(RISK, "__int128", "int"),
        "bug",
        r"Likely cause at line 1[06]: signed overflow: -?\d+ . -?\d+ does not fit in “int”",
    ),
    "so is long long": Example("risk", slip(RISK, "__int128", "long long"), "bug", "does not fit in “long long”"),
    "collinear moves": Example("risk", slip(RISK, "if (c) b %= c;", "b %= c;"), "bug", "division by zero at line 12"),
    "1.618": Example("bo", slip(BO, "(1 + sqrtl(5)) / 2", "1.618"), "bug", "Wrong answer"),
    "scanf after an unsynced cin": Example(
        "smooth",
        slip(SMOOTH, "cin >> n;", "ios::sync_with_stdio(false); cin >> n;", "cin >> f;", 'f = 1; scanf("%lld", &f);'),
        "bug",
        "Wrong answer",
        "1 7",
    ),
    "at() out of range": Example("smooth", _on_seven("vector<int>(3).at(f);"), "bug", "out_of_range.* line 10", "1 7"),
    "a failed assertion": Example(
        "smooth", "#include <cassert>\n" + _on_seven("assert(!f);"), "bug", "assertion at line 11", "1 7"
    ),
    "a missing semicolon": Example(
        "smooth", slip(SMOOTH, "long long f;", "long f"), "unstarted", r"at line 8: expected ';'.*\| +long f\n"
    ),
    "an undefined function": Example("smooth", "int gone();\n" + _on_seven("gone();"), "unstarted", "undefined.*gone"),
    "input.txt": Example(
        "smooth", slip(SMOOTH, "int n;", 'int n = 0; freopen("input.txt", "r", stdin);'), "unstarted", "“input.txt”"
    ),
}

OF_THE_PAGE = {
    "MSVC's habits": Example("smooth", _MSVC, "pass", "A Linux judge needs “%lld”"),
    "what only some compilers accept": Example(
        "smooth",
        slip(_on_seven("f = 1 + lenient(f);"), "int main", _LENIENCIES + "int main"),
        "bug",
        "“y1”",
        "1 7",
    ),
    "a size_t that must stay narrow": Example(
        "smooth",
        slip(SMOOTH, "long long f;", 'size_t f; stoi("1", &f);'),
        "unjudged",
        "“size_t” has only",
    ),
    "a harmless index out of range": Example(
        "smooth",
        _on_seven("static int a[2][7]; n += a[0][f];\nvector<int> v(7); v.reserve(9); v[f]++;"),
        "pass",
        r"Warning at line 10: index 7 is out of range for “int\[7\]”.*line 11: vector\[\] index out of bounds",
    ),
    "a table one short": Example(
        "smooth",
        "int seen[8];\n" + slip(SMOOTH, "cin >> f;", "cin >> f; if (f < 9 && ++seen[f] && f == 8) f = 7;"),
        "bug",
        "Likely cause at line 10: an index is out of range",
        "1 8",
    ),
    "a null pointer": Example(
        "smooth", _on_seven("int *volatile p = 0; *p = 1;"), "bug", "null pointer at line 10", "1 7"
    ),
    "a wild pointer": Example(
        "smooth", _on_seven("((volatile char *)&f)[1 << 30] = 1;"), "bug", "memory access.* line 10", "1 7"
    ),
    "a hoard": Example(
        "smooth", _on_seven("for (;;) { char *volatile p = new char[1 << 26]; }"), "bug", "512 MB", "1 7"
    ),
    "endless recursion": Example(
        "smooth", _DOWN + _on_seven("n += down(-f);"), "bug", "at line 1 .* never to end", "1 7"
    ),
    "deep recursion before reading": Example(
        "smooth",
        _DOWN + slip(SMOOTH, "int n;", "volatile int k = 1e6; int n; k = down(k);"),
        "unjudged",
        "browser's stack.*A judge may fail it too",
        "",
    ),
    "a caught exception": Example(
        "smooth", _on_seven("try { throw 1; } catch (int) {}"), "unjudged", "exceptions", "1 7"
    ),
    "a GCC extension": Example("smooth", _on_seven("__gnu_cxx::rope<int> r;"), "unjudged", "rope.*may accept", ""),
    "a narrow parameter": Example(
        "smooth",
        "int same(int f) { return f; }\n" + slip(SMOOTH, "cin >> f;", "cin >> f; f = same(f) ?: 7;"),
        "bug",
        r"Likely cause at line 10: \d+ does not fit in “int”",
    ),
    "the library's narrow long": Example(
        "smooth",
        _on_seven("vector<char> v(1 << 16); f *= (v.end() - v.begin()) * (v.end() - v.begin()) ? 1 : 0; f += !f;"),
        "unjudged",
        "at line 10 .* 32 bits here",
        "1 7",
    ),
    "arrays beyond the memory limit": Example(
        "smooth", _on_seven("static int a[15000][10000]; cin >> a[f][n];"), "unjudged", "memory|512 MB", ""
    ),
}
EXAMPLES = PORTABLE | OF_THE_PAGE

# These depend on the browser's stack, its stack traces or its clock.
IN_THE_PAGE = {
    "a wild pointer": EXAMPLES["a wild pointer"],
    "an overflow that leads to a hang": Example(
        "smooth",
        _on_seven('cout << "so far"; f = int(f) * 613566757 - 3;'),
        "bug",
        "still running after 5 s.*at line 10: signed overflow",
        "1 7",
        "so far",
    ),
    "endless recursion": EXAMPLES["endless recursion"]._replace(says="stack overflow.* at line 1"),
    "twice the calls that a worker's own stack holds": Example(
        "smooth", _DOWN + _on_seven("f += down(f * 1700) > 9;"), "pass"
    ),
}
