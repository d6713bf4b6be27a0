"""Beginners' mistakes that no judge compiles. Each is the body of a `main`, which starts on line 3."""

HEADER = "#include <bits/stdc++.h>\nusing namespace std; struct Point { int x; }; void solve() {} int gone(int);\n"


def in_main(statements):
    return f"{HEADER}int main() {{ {statements} }}"


MISTAKES = [
    "long f cin >> f;",
    "if (1) {",
    "cout << 1；",
    "cout << cnt;",
    "ll x;",
    "slove();",
    "is_prime(7);",
    "solve(1);",
    "int a; int a;",
    "for (size_t i;;) { int64_t a; int a; }",
    "Point().y;",
    "vector<int>().pushback(1);",
    "min(1, 2LL);",
    "1.5 % 2;",
    "long long f; cin << f;",
    "long f; cin << f;",
    "cout >> 1;",
    "int f; cin >> f >> endl;",
    'pritnf("VICTORY");',
    "stirng s;",
    "std::stirng s;",
    "vectr<int> v;",
    "vector v;",
    'int r = "VICTORY";',
    'int r; r = "VICTORY";',
    "string s = 5;",
    'string s = "a" + "b";',
    'string s; if (s[0] == "a") {}',
    "vector<int> v; cout << v.size;",
    "vector<int> v; cout << v;",
    "vector<int> v; sort(v);",
    "vector<int> v; v.push_back(1, 2);",
    "set<int> s; s[0];",
    "int a[];",
    "int n; for (int x : n) {}",
    "int n; auto f = [] { return n; };",
    "void inner() {}",
    "else {}",
    "int a[1] = {1, 2};",
    "auto x;",
]
"""The compiler stops at their own line."""
MISTAKES_FURTHER_OFF = [
    "cout << gone(1);",
    "set<Point>().insert({1});",
    "Point p[2]; sort(p, p + 2);",
    "max(1, 2, 3);",
    "unordered_set<pair<int, int>> seen; seen.insert({1, 2});",
]
"""The linker finds these, or the library."""
