#include "hosts/linux/system/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#include "hosts/linux/system/signals.hpp"

namespace nqlab {

void forEachInParallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto work = [&] {
        try {
            for (std::size_t i = next++; i < count && !failed; i = next++) {
                throwIfInterrupted();
                task(i);
            }
        } catch (...) {
            if (!failed.exchange(true)) failure = std::current_exception();
        }
    };
    // A task passes its work from process to process, and leaves its core idle for a moment each
    // time.
    const std::size_t usual = (3 * std::size_t{std::thread::hardware_concurrency()} + 1) / 2;
    const std::size_t wanted = jobs > 0 ? static_cast<std::size_t>(jobs) : usual;
    std::vector<std::thread> threads;
    while (threads.size() + 1 < std::min(wanted, count)) threads.emplace_back(work);
    work();
    for (std::thread& thread : threads) thread.join();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace nqlab
