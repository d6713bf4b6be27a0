// GCC works out maths functions while it compiles, so `constexpr double PI = acos(-1)` is fine on a judge. These
// overloads do the same, with series in 113 bits. At run time they are the library's own functions.
#pragma once

namespace __judge_maths {
typedef long double Real;
constexpr Real PI = 3.14159265358979323846264338327950288L;
constexpr Real LN2 = 0.693147180559945309417232121458176568L;

// Not constexpr, so reaching it leaves the whole call to run time.
void give_up();
constexpr void require(bool holds) { holds ? void() : give_up(); }

constexpr Real fabs(Real x) { return __builtin_fabsl(x); }
constexpr Real trunc(Real x) { return fabs(x) < 1e36L ? __builtin_copysignl((__int128)x, x) : x; }
constexpr Real floor(Real x) { return trunc(x) > x ? trunc(x) - 1 : trunc(x); }
constexpr Real ceil(Real x) { return -floor(-x); }
constexpr Real round(Real x) { return trunc(x + __builtin_copysignl(0.5L, x)); }
constexpr Real fmod(Real x, Real y) { return require(y != 0 && fabs(x / y) < 1e14L), x - trunc(x / y) * y; }

constexpr Real power(Real base, long long exponent) {
  if (exponent < 0) return 1 / power(base, -exponent);
  return exponent ? power(exponent > 1 ? base * base : 1, exponent / 2) * (exponent % 2 ? base : 1) : 1;
}

// x + x·q/3 + x·q²/5 + …, which is atanh(x) where q = x², and atan(x) where q = −x².
constexpr Real odd_series(Real x, Real q) {
  Real sum = 0;
  for (int n = 1; n < 90; n += 2, x *= q) sum += x / n;
  return sum;
}

// The sum of xⁿ/n! for n = first, first + step, …, with each term `sign` times the sign of the last.
constexpr Real taylor(Real x, int first, int step, int sign) {
  Real sum = 0, term = 1;
  for (int n = 0; n < 50; term *= x / ++n)
    if (n % step == first) sum += term, term *= sign;
  return sum;
}

constexpr Real log2(Real x) {
  require(x > 0 && x < __builtin_infl());
  int twos = 0;
  for (; x > 1.5L; x /= 2) twos++;
  for (; x < 0.75L; x *= 2) twos--;
  Real z = (x - 1) / (x + 1);
  return twos + 2 * odd_series(z, z * z) / LN2;
}
constexpr Real exp2(Real x) {
  require(fabs(x) < 16000);
  return power(2, trunc(x)) * taylor((x - trunc(x)) * LN2, 0, 1, 1);
}
constexpr Real log(Real x) { return log2(x) * LN2; }
constexpr Real log10(Real x) { return log2(x) / log2(10); }
constexpr Real exp(Real x) { return exp2(x / LN2); }
constexpr Real pow(Real x, Real y) {
  if (y == trunc(y) && fabs(y) < 1e9L) return power(x, y);
  return x == 0 && y > 0 ? 0 : exp2(y * log2(x));
}
constexpr Real sqrt(Real x) { return pow(x, 0.5L); }
constexpr Real cbrt(Real x) { return __builtin_copysignl(pow(fabs(x), 1 / 3.0L), x); }
constexpr Real hypot(Real x, Real y) { return sqrt(x * x + y * y); }

constexpr Real sin(Real x) { return taylor(fmod(x, 2 * PI) - round(fmod(x, 2 * PI) / (2 * PI)) * 2 * PI, 1, 2, -1); }
constexpr Real cos(Real x) { return sin(PI / 2 - x); }
constexpr Real tan(Real x) { return sin(x) / cos(x); }
// Halving the angle makes the series quick.
constexpr Real atan(Real x) { return fabs(x) > 0.25L ? 2 * atan(x / (1 + hypot(1, x))) : odd_series(x, -x * x); }
constexpr Real atan2(Real y, Real x) {
  require(x != 0 || y != 0);
  return x == 0 ? __builtin_copysignl(PI / 2, y) : atan(y / x) + (x < 0 ? __builtin_copysignl(PI, y) : 0);
}
constexpr Real asin(Real x) { return atan2(x, sqrt((1 - x) * (1 + x))); }
constexpr Real acos(Real x) { return atan2(sqrt((1 - x) * (1 + x)), x); }

// Rounds to the 64 bits of a judge's long double, which drops the series' errors: sqrtl(25) is exactly 5.
constexpr Real rounded(Real x) { return x * (0x1p49L + 1) - (x * (0x1p49L + 1) - x); }

// The type that <cmath> computes in: an integer counts as a double.
template <class T, bool = __is_arithmetic(T), bool = __is_floating_point(T)> struct Promoted {};
template <class T> struct Promoted<T, true, false> { typedef double type; };
template <class T> struct Promoted<T, true, true> { typedef T type; };
template <class A, class B> using Common = decltype(typename Promoted<A>::type() + typename Promoted<B>::type());
}  // namespace __judge_maths

// This attribute makes an overload better than one that is otherwise the same.
#define __JUDGE_PREFERRED __attribute__((enable_if(true, ""), always_inline))
#define __JUDGE_EITHER(name, builtin, ...) \
  { \
    if (!__builtin_is_constant_evaluated()) return builtin(__VA_ARGS__); \
    return __judge_maths::rounded(__judge_maths::name(__VA_ARGS__)); \
  }

#define __JUDGE_UNARY(name) \
  __JUDGE_PREFERRED constexpr float name(float x) __JUDGE_EITHER(name, __builtin_##name##f, x) \
  __JUDGE_PREFERRED constexpr double name(double x) __JUDGE_EITHER(name, __builtin_##name, x) \
  __JUDGE_PREFERRED constexpr long double name(long double x) __JUDGE_EITHER(name, __builtin_##name##l, x) \
  __JUDGE_PREFERRED constexpr long double name##l(long double x) { return name(x); } \
  template <class T, class = char[__is_integral(T) ? 1 : -1]> \
  __JUDGE_PREFERRED constexpr double name(T x) { return name(double(x)); }

#define __JUDGE_BINARY(name) \
  __JUDGE_PREFERRED constexpr float name(float x, float y) __JUDGE_EITHER(name, __builtin_##name##f, x, y) \
  __JUDGE_PREFERRED constexpr double name(double x, double y) __JUDGE_EITHER(name, __builtin_##name, x, y) \
  __JUDGE_PREFERRED constexpr long double name(long double x, long double y) \
    __JUDGE_EITHER(name, __builtin_##name##l, x, y) \
  __JUDGE_PREFERRED constexpr long double name##l(long double x, long double y) { return name(x, y); } \
  template <class A, class B, class C = __judge_maths::Common<A, B>> \
  __JUDGE_PREFERRED constexpr C name(A x, B y) { return name(C(x), C(y)); }

__JUDGE_UNARY(fabs) __JUDGE_UNARY(trunc) __JUDGE_UNARY(floor) __JUDGE_UNARY(ceil) __JUDGE_UNARY(round)
__JUDGE_UNARY(sqrt) __JUDGE_UNARY(cbrt) __JUDGE_UNARY(exp) __JUDGE_UNARY(exp2)
__JUDGE_UNARY(log) __JUDGE_UNARY(log2) __JUDGE_UNARY(log10)
__JUDGE_UNARY(sin) __JUDGE_UNARY(cos) __JUDGE_UNARY(tan) __JUDGE_UNARY(asin) __JUDGE_UNARY(acos) __JUDGE_UNARY(atan)
__JUDGE_BINARY(pow) __JUDGE_BINARY(hypot) __JUDGE_BINARY(atan2) __JUDGE_BINARY(fmod)
