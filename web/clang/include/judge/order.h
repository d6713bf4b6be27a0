// What order.js puts around each `read()` of `solve(read(), read())`, to compare its value with the one before.
#pragma once

#ifndef __cplusplus
void __judge_compare_argument(signed is_later, const void *value, unsigned size);
#define __judge_argument(is_later, ...) \
  ({ __auto_type __value = __VA_ARGS__; __judge_compare_argument(is_later, &__value, sizeof __value); __value; })
#else
extern "C" void __judge_compare_argument(signed is_later, const void *value, unsigned size);
template <class T> constexpr T __judge_argument(signed is_later, T &&value) {
  if (!__builtin_is_constant_evaluated()) __judge_compare_argument(is_later, &value, sizeof value);
  return static_cast<T &&>(value);
}
#endif
