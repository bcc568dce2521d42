#pragma once

#include <cstddef>
#include <functional>

namespace nqlab {

// Calls task(0) to task(count - 1) on `jobs` threads, or on enough to fill every core if `jobs` is
// 0. If a task throws, no further task starts, and the exception is rethrown here.
void forEachInParallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& task);

}  // namespace nqlab
