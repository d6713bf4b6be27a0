// The part of GCC's policy-based containers that contestants use: a tree with order statistics, and hash tables.
// This may be read after `#define int long long` and its like, so it has no `int`, and its own names are reserved ones.
#pragma once
#include <functional>
#include <iterator>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace __gnu_pbds {
struct null_type {};
struct rb_tree_tag {};
struct splay_tree_tag {};
struct ov_tree_tag {};
template <class...> struct null_node_update {};
template <class...> struct tree_order_statistics_node_update {};

template <class _Key, class _Mapped, class _Hash = std::hash<_Key>, class...>
using gp_hash_table = std::conditional_t<__is_same(_Mapped, null_type), std::unordered_set<_Key, _Hash>,
                                         std::unordered_map<_Key, _Mapped, _Hash>>;
template <class _Key, class _Mapped, class _Hash = std::hash<_Key>, class...>
using cc_hash_table = gp_hash_table<_Key, _Mapped, _Hash>;

// A treap in which each node knows its subtree's size. Each search compares as GCC's does, so `less_equal` gives the
// multiset that contestants rely on, in which find() finds nothing and the two bounds change places.
template <class _Key, class _Mapped, class _Less = std::less<_Key>, class _Tag = rb_tree_tag,
          template <class...> class _Update = null_node_update>
class tree {
  static_assert(__is_same(_Update<>, null_node_update<>) || __is_same(_Update<>, tree_order_statistics_node_update<>),
                "a tree here cannot have a node update of the program's own");
  static constexpr bool __is_set = __is_same(_Mapped, null_type);

 public:
  typedef _Key key_type;
  typedef std::conditional_t<__is_set, _Key, std::pair<const _Key, _Mapped>> value_type;
  typedef unsigned long long size_type;

 private:
  // The head stands after the last item: the root is its left child.
  struct _Link {
    _Link *__child[2] = {}, *__parent = nullptr;
    unsigned __count = 1, __priority = 0;
  };
  struct _Node : _Link {
    value_type __item;
    _Node(const value_type &__from) : __item(__from) {}
  };
  _Link __head;
  mutable _Less __less;

  static const _Key &__key(const value_type &__item) {
    if constexpr (__is_set) return __item;
    else return __item.first;
  }
  static const _Key &__key_at(_Link *__at) { return __key(static_cast<_Node *>(__at)->__item); }
  static unsigned __count_of(_Link *__at) { return __at ? __at->__count : 0; }
  static bool __side_of(_Link *__at) { return __at->__parent->__child[1] == __at; }
  _Link *__root() const { return __head.__child[0]; }

  static void __attach(_Link *__parent, bool __side, _Link *__at) {
    __parent->__child[__side] = __at;
    if (__at) __at->__parent = __parent;
    __parent->__count = 1 + __count_of(__parent->__child[0]) + __count_of(__parent->__child[1]);
  }
  static void __recount_above(_Link *__at) {
    for (; __at->__parent; __at = __at->__parent) __attach(__at->__parent, __side_of(__at), __at);
  }
  static void __rotate_up(_Link *__at) {
    _Link *__parent = __at->__parent, *__above = __parent->__parent;
    bool __side = __side_of(__at), __parent_side = __side_of(__parent);
    __attach(__parent, __side, __at->__child[!__side]);
    __attach(__at, !__side, __parent);
    __attach(__above, __parent_side, __at);
  }
  static void __free(_Link *__at) {
    if (__at) __free(__at->__child[0]), __free(__at->__child[1]), delete static_cast<_Node *>(__at);
  }
  static _Link *__copy(_Link *__from) {
    if (!__from) return nullptr;
    _Link *__at = new _Node(*static_cast<_Node *>(__from));
    for (bool __side : {false, true})
      if ((__at->__child[__side] = __copy(__from->__child[__side]))) __at->__child[__side]->__parent = __at;
    return __at;
  }

 public:
  struct iterator {
    typedef std::bidirectional_iterator_tag iterator_category;
    typedef long long difference_type;
    typedef tree::value_type value_type;
    typedef std::conditional_t<__is_set, const value_type, value_type> *pointer, &reference;
    _Link *__at = nullptr;

    reference operator*() const { return static_cast<_Node *>(__at)->__item; }
    pointer operator->() const { return &**this; }
    bool operator==(iterator __other) const { return __at == __other.__at; }
    bool operator!=(iterator __other) const { return __at != __other.__at; }
    iterator &operator++() { return __step(true); }
    iterator &operator--() { return __step(false); }
    iterator operator++(signed) { return std::exchange(*this, iterator{__at}.__step(true)); }
    iterator operator--(signed) { return std::exchange(*this, iterator{__at}.__step(false)); }

    iterator &__step(bool __side) {
      if (__at->__child[__side]) {
        for (__at = __at->__child[__side]; __at->__child[!__side];) __at = __at->__child[!__side];
      } else {
        while (__at->__parent && __side_of(__at) == __side) __at = __at->__parent;
        if (__at->__parent) __at = __at->__parent;
      }
      return *this;
    }
  };
  typedef iterator const_iterator, point_iterator, point_const_iterator;
  typedef std::reverse_iterator<iterator> reverse_iterator, const_reverse_iterator;

  tree(const _Less &__order = _Less()) : __less(__order) {}
  template <class _Iterator> tree(_Iterator __from, _Iterator __to) {
    for (; __from != __to; ++__from) insert(*__from);
  }
  tree(const tree &__other) : __less(__other.__less) { __attach(&__head, 0, __copy(__other.__root())); }
  tree &operator=(tree __other) { return swap(__other), *this; }
  ~tree() { __free(__root()); }

  size_type size() const { return __count_of(__root()); }
  bool empty() const { return !__root(); }
  iterator begin() const { return find_by_order(0); }
  iterator end() const { return {const_cast<_Link *>(&__head)}; }
  reverse_iterator rbegin() const { return reverse_iterator(end()); }
  reverse_iterator rend() const { return reverse_iterator(begin()); }
  void clear() { __free(__root()), __attach(&__head, 0, nullptr); }
  void swap(tree &__other) {
    _Link *__mine = __root();
    __attach(&__head, 0, __other.__root());
    __attach(&__other.__head, 0, __mine);
  }

  iterator lower_bound(const _Key &__wanted) const {
    return __first_not([&](const _Key &__each) { return __less(__each, __wanted); });
  }
  iterator upper_bound(const _Key &__wanted) const {
    return __first_not([&](const _Key &__each) { return !__less(__wanted, __each); });
  }
  iterator find(const _Key &__wanted) const {
    iterator __found = lower_bound(__wanted);
    return __found == end() || __less(__wanted, __key(*__found)) ? end() : __found;
  }

  size_type order_of_key(const _Key &__wanted) const {
    size_type __before = 0;
    for (_Link *__at = __root(); __at;) {
      bool __goes_right = !__less(__wanted, __key_at(__at)) && __less(__key_at(__at), __wanted);
      if (__goes_right) __before += __count_of(__at->__child[0]) + 1;
      __at = __at->__child[__goes_right];
    }
    return __before;
  }
  iterator find_by_order(size_type __order) const {
    for (_Link *__at = __root(); __at;) {
      size_type __left = __count_of(__at->__child[0]);
      if (__order == __left) return {__at};
      __at = __at->__child[__order > __left];
      if (__order > __left) __order -= __left + 1;
    }
    return end();
  }

  std::pair<iterator, bool> insert(const value_type &__item) {
    iterator __found = find(__key(__item));
    if (__found != end()) return {__found, false};
    _Link *__parent = &__head, *__at = new _Node(__item);
    bool __side = 0;
    while (__parent->__child[__side]) {
      __parent = __parent->__child[__side];
      __side = __less(__key_at(__parent), __key(__item));
    }
    static unsigned __random = 1;
    __at->__priority = __random = __random * 1664525 + 1013904223;
    __attach(__parent, __side, __at);
    while (__at->__parent != &__head && __at->__priority > __at->__parent->__priority) __rotate_up(__at);
    __recount_above(__at);
    return {{__at}, true};
  }
  _Mapped &operator[](const _Key &__wanted) { return insert({__wanted, _Mapped()}).first->second; }

  iterator erase(iterator __gone) {
    if (__gone == end()) return __gone;
    _Link *__at = __gone++.__at, **__child = __at->__child;
    while (__child[0] && __child[1]) __rotate_up(__child[__child[1]->__priority > __child[0]->__priority]);
    __attach(__at->__parent, __side_of(__at), __child[!__child[0]]);
    __recount_above(__at->__parent);
    delete static_cast<_Node *>(__at);
    return __gone;
  }
  bool erase(const _Key &__wanted) {
    size_type __before = size();
    return erase(find(__wanted)), size() < __before;
  }

  // These two move one item at a time. GCC's split also takes time in proportion to what it moves.
  void split(const _Key &__last, tree &__greater) {
    __greater.clear();
    for (iterator __each = upper_bound(__last); __each != end(); __each = erase(__each)) __greater.insert(*__each);
  }
  void join(tree &__other) {
    if (size() < __other.size()) swap(__other);
    for (const value_type &__item : __other) insert(__item);
    __other.clear();
  }

 private:
  template <class _Test> iterator __first_not(_Test __is_before) const {
    iterator __found = end();
    for (_Link *__at = __root(); __at;) {
      bool __goes_right = __is_before(__key_at(__at));
      if (!__goes_right) __found = {__at};
      __at = __at->__child[__goes_right];
    }
    return __found;
  }
};
}  // namespace __gnu_pbds
