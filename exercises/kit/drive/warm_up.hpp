// Goes into the browser's precompiled header, so that what most solutions use is instantiated once.
#include <iostream>

#include "grid/grid.hpp"

inline bool nqlabWarmUp(const BoundedGrid& grid) {
    std::vector<int> numbers(2);
    numbers.push_back(1);
    for (const GridObject& object : grid.allObjects())
        std::cout << "" << object.isQueen() << std::endl;
    return numbers.empty();
}
