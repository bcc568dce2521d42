#include "hosts/linux/system/parallel.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

#include "engine/base/interrupt.hpp"

namespace nqlab {

void forEachInParallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        try {
            for (std::size_t i = next++; i < count; i = next++) {
                throwIfInterrupted();
                task(i);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    // Three threads for two cores, since a task's core is idle while one process waits for another.
    const std::size_t usual = (3 * std::max(1U, std::thread::hardware_concurrency()) + 1) / 2;
    std::vector<std::future<void>> workers(jobs > 0 ? static_cast<std::size_t>(jobs) : usual);
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
    for (std::future<void>& worker : workers) worker.get();
}

}  // namespace nqlab
