// Algorithms on a whole container. The site's C++ library lacks those of std::ranges.
#pragma once

#include <algorithm>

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

}  // namespace nqlab
