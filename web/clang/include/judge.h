// Goes before every program. It supplies what GCC and MSVC have on a judge, and this Clang and its libraries lack.
#pragma once

#define ONLINE_JUDGE 1
#define __int64 long long
#define __int32 int
#define LONG_LONG_MAX __LONG_LONG_MAX__
#define LONG_LONG_MIN (-__LONG_LONG_MAX__ - 1)
#define __float128 long double
#define _getchar_nolock getchar_unlocked
#define _putchar_nolock putchar_unlocked
#define scanf_s scanf

// widths.js puts these for the types that are too narrow.
typedef long long __judge_long;
typedef unsigned long long __judge_unsigned_long;

#ifndef __cplusplus
char *gets(char *);
#else
extern "C" char *gets(char *);

// widths.js turns `v.size()` into `v.size()->*__judge_widen()`. That operator binds more tightly than any arithmetic,
// and less tightly than a cast, so `v.size() - 1` has 64 bits and `(int)v.size()` is still an int.
struct __judge_widen {};
template <class T> constexpr T operator->*(T other, __judge_widen) { return other; }
constexpr unsigned long long operator->*(unsigned long size, __judge_widen) { return size; }

// A template, so that a program's own abs for this type is preferred.
template <class T, char (*)[__is_same(T, __int128) ? 1 : -1] = nullptr> constexpr T abs(T n) { return n < 0 ? -n : n; }

namespace std {
// As in GCC's library, the result may be negative if an argument is.
template <class T> constexpr T __gcd(T a, T b) {
  while (b != 0) {
    T rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}  // namespace std

// These are named in many a contest template that never uses them.
namespace __gnu_cxx {}
namespace __gnu_pbds {}
#endif
