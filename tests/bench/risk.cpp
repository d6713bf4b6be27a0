// Risk as a contestant would write it in C++: the benchmark's baseline.
#include <cstdio>
#include <numeric>
#include <utility>

// The lattice of (a, b) and (0, c).
struct Lattice {
  long long a = 0, b = 0, c = 0;

  bool holds(long long x, long long y) const {
    if (a ? x % a : x) return false;
    if (b > 1LL << 38) return (y - (__int128)(x / a) * b) % c == 0;  // Rare, and slower.
    long long rest = a ? y - x / a * b : y;
    return (c ? rest % c : rest) == 0;
  }

  void add(long long x, long long y) {
    __int128 kept = b, other = y;
    while (x) {
      long long times = a / x;
      a = std::exchange(x, a - times * x);
      kept = std::exchange(other, kept - times * other);
    }
    c = std::gcd(c, (long long)(c ? other % c : other));
    b = c ? (kept % c + c) % c : kept;
  }
};

int main() {
  int cases, count;
  long long x, y;
  if (scanf("%d", &cases) != 1) return 1;
  while (cases--) {
    Lattice lattice;
    if (scanf("%d", &count) != 1) return 1;
    while (count-- && scanf("%lld %lld", &x, &y) == 2)
      if (!lattice.holds(x, y)) lattice.add(x, y);
    if (scanf("%d", &count) != 1) return 1;
    while (count-- && scanf("%lld %lld", &x, &y) == 2)
      puts(lattice.holds(x, y) ? "kerkerknight rules" : "kerbowen rules");
  }
}
