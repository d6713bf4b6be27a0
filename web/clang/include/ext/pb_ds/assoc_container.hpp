// Enough of GCC's policy-based containers for a contest template to compile. `tree` can be named, but not used.
#pragma once
#include <functional>
#include <unordered_map>

namespace __gnu_pbds {
struct null_type {};
struct rb_tree_tag {};
struct splay_tree_tag {};
template <class...> struct tree_order_statistics_node_update;
template <class Key, class Value, class Less = std::less<Key>, class Tag = rb_tree_tag,
          template <class...> class Update = tree_order_statistics_node_update>
class tree;

template <class Key, class Value, class Hash = std::hash<Key>> using gp_hash_table = std::unordered_map<Key, Value, Hash>;
template <class Key, class Value, class Hash = std::hash<Key>> using cc_hash_table = std::unordered_map<Key, Value, Hash>;
}  // namespace __gnu_pbds
