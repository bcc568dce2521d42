// Algorithms on a whole container. The site's C++ library lacks those of std::ranges.
#pragma once

#include <algorithm>
#include <functional>

namespace nqlab {

template <class Items, class Predicate>
bool anyOf(const Items& items, Predicate holds) {
    return std::any_of(items.begin(), items.end(), holds);
}

template <class Items, class Predicate>
bool allOf(const Items& items, Predicate holds) {
    return std::all_of(items.begin(), items.end(), holds);
}

template <class Items, class Item>
bool among(const Items& items, const Item& item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

// Both must be sorted, as sets are.
template <class Items>
bool hasAll(const Items& items, const Items& wanted) {
    return std::includes(items.begin(), items.end(), wanted.begin(), wanted.end());
}

// `key` is a function of an item, or a member of it. Items with equal keys keep their order.
template <class Items, class Key>
void sortBy(Items& items, Key key) {
    std::stable_sort(items.begin(), items.end(), [&key](const auto& one, const auto& other) {
        return std::invoke(key, one) < std::invoke(key, other);
    });
}

}  // namespace nqlab
