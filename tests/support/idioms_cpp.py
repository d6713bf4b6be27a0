"""C and C++ that GCC on 64-bit Linux accepts. Each program asserts what it gets there, and reads nothing."""

_CPP = "#include <bits/stdc++.h>\nusing namespace std;\n"

_MATHS = r"""
constexpr double PI = acos(-1), GOLDEN = (1 + sqrt(5.0)) / 2;
constexpr int BLOCK = sqrt(200000);
const int BITS = log2(1e16) + 1, MILLION = pow(10, 6);
int table[BITS][(int)ceil(std::log(BLOCK))];
constexpr int root(int n) { return sqrt(n); }
static_assert(BLOCK == 447 && BITS == 54 && MILLION == 1000000 && root(49) == 7 && root(48) == 6);
static_assert(sqrtl(25) == 5 && log10l(1000) == 3 && log2(1 << 29) == 29 && cbrt(-27) == -3 && pow(2, -2) == .25);
static_assert(floor(-1.5) == -2 && round(2.5) == 3 && hypot(3, 4) == 5 && sqrt(0) == 0 && PI == M_PI && acos(1) == 0);
static_assert(is_same_v<decltype(pow(1.f, 2)), double> && is_same_v<decltype(pow(1.L, 2)), long double>);
const double NOT_A_NUMBER = sqrt(-1), ENDLESS = log(0);
long long pow(long long, long long) { return 7; }
#define SAME(f, x) { constexpr double early = f(x); volatile double late = x; \
    assert(abs(early - f(late)) <= 4e-16 * abs(early)); }
#define SAME_ANYWHERE(f) SAME(f, 0.001) SAME(f, 0.75) SAME(f, 3.0) SAME(f, 100.5)
int main() {
    SAME_ANYWHERE(sqrt) SAME_ANYWHERE(cbrt) SAME_ANYWHERE(exp) SAME_ANYWHERE(exp2) SAME_ANYWHERE(log)
    SAME_ANYWHERE(log2) SAME_ANYWHERE(log10) SAME_ANYWHERE(sin) SAME_ANYWHERE(cos) SAME_ANYWHERE(tan)
    SAME_ANYWHERE(atan) SAME(asin, -0.3) SAME(asin, 1.0) SAME(acos, -0.99) SAME(sin, -7.0)
    assert(atan2(-1, -1) == -3 * PI / 4 && isnan(NOT_A_NUMBER) && isinf(ENDLESS) && pow(2LL, 2LL) == 7);
    assert(abs(pow(complex<double>(0, 1), 2).real() + 1) < 1e-9 && sqrt(valarray<double>{4})[0] == 2);
}
"""

_WIDTHS = r"""
#define ll long
const double EPS = 1e-9;
#define sz(x) (int)(x).size()
struct Sets { int parent[2] = {-1, 0}; int find(int x) { return parent[x] == -1 ? x : find(parent[x]); } } sets;
struct Trie { void find(int) {} int &size() { static int kept; return kept; } } trie;
template <size_t N> int bits(bitset<N>) { return N; }
template <class T> struct Rank { static const int value = 0; };
template <class T, size_t N> struct Rank<array<T, N>> { static const int value = 1; };
int main() {
    ll big = 1L << 40;
    long /* between */ long two = 2;
    unsigned long int wide = -1;
    long double real = 1;
    assert(sizeof big == 8 && sizeof two == 8 && wide == ULONG_MAX && wide == SIZE_MAX && sizeof real == 16);
    string s = "100%lo", raw = R"(" long)";
    assert(s.size() == 6 && raw.length() == 6 && sz(s) - 7 == -1 && 1'000L * 1'000'000'000 == 1e12);
    long long at = s.find('x');
    size_t place = s.rfind("x");
    assert(at == -1 && place == string::npos && (long long)s.find('x') == -1 && s.find_first_of("x") == s.npos);
    assert((int)s.find('x') == string::npos && !~s.find('x') && s.find('%') == 3 && s.substr(3, string::npos) == "%lo");
    vector<long> v{1, 2, 3};
    long long minus = -v.size();
    assert(sets.find(1) != -1 && v.size() << 32 && minus == -3 && (v.size() - 4) >> 63);
    trie.find(1);
    trie.size() = 3;
    map<int, int> m{{1, 2}};
    (*m.find(1)).second++, m.find(1)->second++;
    assert(&*m.find(1) == &*m.begin() && m[1] == 4 && --m.find(2) == m.begin() && trie.size() == 3);
    int64_t most = 9;
    assert(min(most, v.end() - v.begin()) == 3 && max(v.size(), m.count(1)) == 3 && stol("9000000000") > INT_MAX);
    assert((bits(bitset<5>()) == 5 && Rank<array<int, 2>>::value == 1));
}
"""

_TWINS = r"""
int kind(long) { return 1; }
int kind(long long) { return 2; }
int other(int64_t) { return 1; }
int other(long long) { return 2; }
int real(long double) { return 1; }
int real(__float128) { return 2; }
int main() {
    long big = 1L << 40;
    assert(big > INT_MAX && kind(1LL) == 2 && other(1LL) == 2 && real(1.L) == 1 && real(abs((__float128)-1)) == 2);
}
"""

_FORMATS = r"""
#define LONG "%ld"
int main() {
    char text[200], word[9];
    long big = 0;
    long long huge = 0;
    size_t size = 0;
    short small[2] = {0, 7};
    int used = 0;
    double real = 0;
    assert(sscanf("5000000000 -6000000000 7000000000", LONG "%Ld%zu", &big, &huge, &size) == 3);
    assert(big == 5000000000 && huge == -6000000000 && size == 7000000000);
    assert(sscanf("9 -3% a]%b 1.5 x", "%*d %hd%% %[]a%b]%n %lf %ld", small, word, &used, &real, &big) == 3);
    assert(small[0] == -3 && small[1] == 7 && !strcmp(word, "a]%b") && used == 10 && real == 1.5 && big == 5000000000);
    sprintf(text, LONG " %zu %lu %d %d|%-*s|%c", big, strlen("ab"), sizeof(int), (size_t)3, 4, 3, "a", 'z');
    assert(!strcmp(text, "5000000000 2 4 3 4|a  |z"));
    assert(snprintf(text, 99, "%d %.1f %.2Lf %llx 100%%lo %hhu %05lld", -1, 0.5f, 1.25L, -1LL, 257, 42LL) == 43);
    assert(!strcmp(text, "-1 0.5 1.25 ffffffffffffffff 100%lo 1 00042"));
    return printf("") + fprintf(stderr, "%s", "");
}
"""

_CONTAINERS = r"""
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <sys/resource.h>
#define int long long
using namespace __gnu_pbds;
template <class Less> using Ordered = tree<int, null_type, Less, rb_tree_tag, tree_order_statistics_node_update>;
signed main(signed, char **, char **) {
    rlimit limit;
    getrlimit(RLIMIT_STACK, &limit), setrlimit(RLIMIT_STACK, &limit);
    Ordered<less<int>> once;
    Ordered<less_equal<int>> many;
    set<int> plain;
    multiset<int> repeats;
    for (int step = 0, x = 1; step < 3000; step++, x = x * 48271 % 2147483647) {
        int key = x % 97;
        if (x / 97 % 3) {
            assert(once.insert(key).second == plain.insert(key).second);
            many.insert(key), repeats.insert(key);
        } else {
            assert(once.erase(key) == plain.erase(key) && many.find(key) == many.end());
            if (repeats.count(key)) many.erase(many.upper_bound(key)), repeats.erase(repeats.find(key));
        }
        auto copy = once;
        assert(equal(copy.begin(), copy.end(), plain.begin(), plain.end()) && many.size() == repeats.size());
        assert(once.order_of_key(key) == distance(plain.begin(), plain.lower_bound(key)));
        assert(many.order_of_key(key) == distance(repeats.begin(), repeats.lower_bound(key)));
        if (key < repeats.size()) assert(*many.find_by_order(key) == *next(repeats.begin(), key));
        if (!plain.empty()) assert(*--once.end() == *plain.rbegin() && *once.rbegin() == *plain.rbegin());
    }
    Ordered<less<int>> upper;
    once.split(50, upper);
    assert(*once.rbegin() <= 50 && *upper.begin() > 50 && once.find_by_order(999) == once.end());
    once.join(upper);
    tree<string, int> named;
    gp_hash_table<int, null_type> hashed;
    named["a"]++, named["a"]++, hashed.insert(1);
    assert(once.size() == plain.size() && named.find("a")->second == 2 && hashed.size() == 1);

    bitset<200> bits;
    assert(bits._Find_first() == 200);
    bits[0] = bits[77] = bits[199] = 1;
    assert(bits._Find_first() == 0 && bits._Find_next(0) == 77);
    assert(bits._Find_next(77) == 199 && bits._Find_next(199) == 200);
    basic_string<int> wide = {2, 1LL << 40};
    basic_string<signed> narrow(3, 7);
    wide += 5, wide = wide + wide, narrow += narrow;
    assert(wide.size() == 6 && wide.find(5) == 2 && wide.substr(1) > wide && narrow.size() == 6);
}
"""

_HEADERS = r"""
namespace sv = std::views;
using namespace std::chrono_literals;
int main(int) {
    auto nothing = nullopt;
    shared_mutex lock;
    assert(*sv::iota(3).begin() == 3 && 1s == 1000ms && (ratio<2, 4>::den == 2));
    assert(type_index(typeid(int)) == typeid(int));
    assert(knuth_b()() && filesystem::path("a/b").filename() == "b" && iswdigit(L'1'));
}
"""

_C = "#include <assert.h>\n#include <stdio.h>\n#include <string.h>\n"

IDIOMS = {
    "maths while compiling": ("cpp", _CPP + _MATHS),
    "64-bit types": ("cpp", _CPP + _WIDTHS),
    "overloads for each 64-bit type": ("cpp", _CPP + _TWINS),
    "formats in C++": ("cpp", _CPP + _FORMATS),
    "formats in C": ("c", _C + _FORMATS),
    "GCC's containers": ("cpp", _CPP + _CONTAINERS),
    "rare headers": ("cpp", _CPP + _HEADERS),
    "main with one parameter": ("c", _C + "main(n) { assert(n == 1); return 0; }"),
    "main with three": ("c", _C + "// int main()\nmain(int a, char **b, char **c) { return 0; }"),
    "a pointer to a size from another line": (
        "cpp",
        _CPP + 'int main() { size_t n;\nassert(stold("1.5x", &n) == 1.5); }',
    ),
    "a pointer to a size": (
        "cpp",
        _CPP + 'main() { size_t n; assert(stol("5000000000x", &n) > INT_MAX); }',
    ),
}
