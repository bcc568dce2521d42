// Part of the site's precompiled header. This function is never called. It uses the templates that
// most solutions use, so that they are instantiated once and not in every compile.
#include <iostream>

#include "grid/grid.hpp"

inline bool nqlabWarmUp(const BoundedGrid& grid) {
    std::vector<int> numbers(2);
    numbers.push_back(1);
    for (const GridObject& object : grid.allObjects())
        std::cout << "" << object.isQueen() << std::endl;
    return numbers.empty();
}
