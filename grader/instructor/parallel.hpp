#pragma once

#include <cstddef>
#include <functional>

namespace nqlab {

// Calls task(0) to task(count - 1) on `jobs` threads, or one a core if that is 0. After an
// exception no further task starts, and it is thrown again here.
void forEachInParallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& task);

}  // namespace nqlab
