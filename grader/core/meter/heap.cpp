#include "core/meter/heap.hpp"

#include <cstddef>
#include <cstdlib>
#include <new>

#include "core/meter/meter.hpp"
#include "core/meter/recording.hpp"

namespace nqlab::probe {
namespace {

constexpr std::size_t heapLimit = std::size_t{64} << 20U;
constexpr std::size_t bytesPerBlockOfWork = 256;

struct alignas(std::max_align_t) Allocation {
    std::size_t countedBytes;  // 0 for what the server allocated
};

std::size_t liveBytes = 0;

void* allocate(std::size_t size) {
    const bool counted = recording != nullptr;
    if (counted && (size > heapLimit || liveBytes + size > heapLimit)) {
        endRun(Ending::outOfMemory);
    }
    auto* allocation = static_cast<Allocation*>(std::calloc(1, sizeof(Allocation) + size));
    if (allocation == nullptr) throw std::bad_alloc();
    if (counted) {
        allocation->countedBytes = size;
        liveBytes += size;
        charge(size / bytesPerBlockOfWork);
    }
    return allocation + 1;
}

void release(void* memory) {
    if (memory == nullptr) return;
    Allocation* allocation = static_cast<Allocation*>(memory) - 1;
    liveBytes -= allocation->countedBytes;
    std::free(allocation);
}

}  // namespace

bool heapIsFillingUp() {
    return liveBytes > heapLimit / 4;
}

}  // namespace nqlab::probe

// The library's array and nothrow forms call these.
[[gnu::noinline]] void* operator new(std::size_t size) {
    return nqlab::probe::allocate(size);
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    nqlab::probe::release(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    nqlab::probe::release(memory);
}
