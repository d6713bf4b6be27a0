// GCC's library allows a basic_string of any plain type, and contestants use basic_string<int> as a quick vector.
#pragma once
#include <algorithm>
#include <string>

template <class T> struct std::char_traits {
  using char_type = T;
  using int_type = unsigned long;
  using off_type = streamoff;
  using pos_type = streampos;
  using state_type = mbstate_t;

  static constexpr bool eq(const T &a, const T &b) { return a == b; }
  static constexpr bool lt(const T &a, const T &b) { return a < b; }
  static constexpr void assign(T &to, const T &from) { to = from; }
  static T *assign(T *to, size_t count, T value) { return std::fill_n(to, count, value) - count; }
  static T *move(T *to, const T *from, size_t count) { return (T *)__builtin_memmove(to, from, count * sizeof(T)); }
  static T *copy(T *to, const T *from, size_t count) { return move(to, from, count); }

  static constexpr int compare(const T *a, const T *b, size_t count) {
    for (; count--; a++, b++)
      if (lt(*a, *b) || lt(*b, *a)) return lt(*a, *b) ? -1 : 1;
    return 0;
  }

  static constexpr size_t length(const T *items) {
    size_t count = 0;
    while (!eq(items[count], T())) count++;
    return count;
  }

  static constexpr const T *find(const T *items, size_t count, const T &wanted) {
    for (; count--; items++)
      if (eq(*items, wanted)) return items;
    return nullptr;
  }
};
