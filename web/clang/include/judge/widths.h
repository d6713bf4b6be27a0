// What widths.js puts into a program to give it a 64-bit judge's types. After that, only the library has a `long`.
#pragma once

typedef long long __judge_long;
typedef unsigned long long __judge_unsigned_long;

#ifdef __cplusplus
// `v.size()` becomes `v.size()->*__judge_size()`. That operator binds more tightly than any arithmetic, and less
// tightly than a cast, so `v.size() - 1` has 64 bits and `(int)v.size()` is still an int. No real size reaches 2^31,
// so a larger one is negative: `-v.size()`, or "not found".
struct __judge_size {};
template <class T> constexpr T operator->*(T &&other, __judge_size) { return static_cast<T &&>(other); }
constexpr unsigned long long operator->*(unsigned long &&size, __judge_size) { return (long)size; }

// The same for `s.find(c)` and `npos`, where "not found" must also survive a cast to 64 bits.
struct __judge_position {};
template <class T> constexpr T operator->*(T &&other, __judge_position) { return static_cast<T &&>(other); }
constexpr long long operator->*(long long &&at, __judge_position) { return at == 0xffffffff ? -1 : at; }
constexpr unsigned long long operator->*(unsigned long long &&at, __judge_position) {
  return at == 0xffffffff ? -1 : at;
}
constexpr unsigned long long operator->*(unsigned long &&at, __judge_position) { return (long)at; }
constexpr unsigned long long operator->*(const unsigned long &npos, __judge_position) { return (long)npos; }

// On a judge, the program's `long` and the library's are one type, so min and max take one of each.
template <class, class> struct __judge_wider {};
template <> struct __judge_wider<long, long long> { typedef long long type; };
template <> struct __judge_wider<long long, long> { typedef long long type; };
template <> struct __judge_wider<unsigned long, unsigned long long> { typedef unsigned long long type; };
template <> struct __judge_wider<unsigned long long, unsigned long> { typedef unsigned long long type; };

namespace std {
using ::__judge_long;
using ::__judge_unsigned_long;
template <class A, class B> constexpr typename __judge_wider<A, B>::type min(A a, B b) { return b < a ? b : a; }
template <class A, class B> constexpr typename __judge_wider<A, B>::type max(A a, B b) { return a < b ? b : a; }
}  // namespace std
#endif
