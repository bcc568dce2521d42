// Looks a key up in a map that may not have it.
#pragma once

#include <map>
#include <set>
#include <string>

namespace nqlab {

// The key's value, or else an empty one: null, "" or an empty list.
template <class Key, class Value>
Value valueIn(const std::map<Key, Value>& map, const auto& key) {
    return map.contains(key) ? map.at(key) : Value{};
}

// Everything that goes by each key.
template <class Item>
using Index = std::map<std::string, std::set<Item>>;

// The one item with that key. It is empty if there is none, or more than one.
template <class Item>
Item onlyItemIn(const Index<Item>& index, const std::string& key) {
    const std::set<Item> items = valueIn(index, key);
    return items.size() == 1 && !key.empty() ? *items.begin() : Item{};
}

}  // namespace nqlab
