#include "engine/run/memory.hpp"

#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <new>

#include "engine/run/meter.hpp"
#include "engine/run/recording.hpp"

namespace nqlab::probe {
namespace {

using Note = MemoryNote::Kind;

constexpr std::size_t heapLimit = std::size_t{64} << 20U;
constexpr std::size_t bytesPerBlockOfWork = 256;

// The header in front of each block. Once the block is freed, the C library writes its own notes
// over this header and the padding after the block, so the block's contents stay as they were.
struct alignas(std::max_align_t) Allocation {
    std::uint64_t seal;  // sealOf(this) until the block is freed
    std::size_t bytes;
    std::size_t countedBytes;  // 0 if it was allocated before the student's code started
    bool isShifted;            // moved on by its own size, to be on the same page as the block
};
constexpr std::size_t paddingAfter = 8;

// An element for an index that is out of range.
struct Spare {
    std::uintptr_t list;
    long index;
    void* element;
};

std::size_t liveBytes = 0;
std::size_t withheldBytes = 0;
std::array<Spare, 1024> spares;
std::size_t spareCount = 0;

std::uintptr_t numberOf(const void* address) {
    return reinterpret_cast<std::uintptr_t>(address);
}

std::uint64_t sealOf(const Allocation* allocation) {
    return numberOf(allocation) ^ 0x9e3779b97f4a7c15U;
}

// The bytes before an address can be read safely only if they are on the same page.
bool hasRoomOnItsPage(const void* first) {
    constexpr std::uintptr_t pageBytes = 4096;
    return numberOf(first) % pageBytes >= sizeof(Allocation);
}

MemoryNote makeNote(Note kind, std::string_view name, long index = 0, long size = 0) {
    MemoryNote note{kind, currentFrame(), recording->header.eventCount, index, size};
    setText(note.name, name);
    return note;
}

// Only the first is kept.
void noteMisuse(Note kind, std::string_view name, long index = 0, long size = 0) {
    MemoryNote& misuse = recording->header.misuse;
    if (misuse.kind == Note::none) misuse = makeNote(kind, name, index, size);
}

// Counts a piece of memory whose contents must not matter. Returns true if it is to get junk.
bool takesJunk(Note kind, std::string_view name = {}) {
    if (recording == nullptr || recording->header.test.isTestsTurn != 0) return false;
    const auto number = static_cast<int>(++recording->header.junkPlaces);
    if (number == playOptions.junkPlaces) recording->header.lastJunk = makeNote(kind, name);
    return number <= playOptions.junkPlaces;
}

void* allocate(std::size_t size, bool isArray) {
    const bool counted = recording != nullptr;
    if (counted && (size > heapLimit || liveBytes + size > heapLimit)) {
        endRun(Ending::outOfMemory);
    }
    // malloc reuses the block that was freed last, as it would outside nqlab. A large block comes
    // from calloc, which zeroes it without touching its pages.
    const std::size_t total = 2 * sizeof(Allocation) + size + paddingAfter;
    const bool isSmall = size < 4096;
    auto* allocation =
        static_cast<Allocation*>(isSmall ? std::malloc(total) : std::calloc(1, total));
    if (allocation == nullptr) throw std::bad_alloc();
    const bool isShifted = !hasRoomOnItsPage(allocation + 1);
    if (isShifted) allocation++;
    *allocation = {sealOf(allocation), size, counted ? size : 0, isShifted};
    const bool isJunk = takesJunk(Note::unsetBlock);
    if (isJunk || isSmall) std::memset(allocation + 1, isJunk ? playOptions.junk : 0, size);
    if (counted) {
        liveBytes += size;
        charge(size / bytesPerBlockOfWork);
        recording->header.hasUnset |= isArray ? 1U : 0U;
    }
    return allocation + 1;
}

void forgetSpares(const void* first, std::size_t bytes) {
    const auto isWithin = [&](const Spare& spare) { return spare.list - numberOf(first) < bytes; };
    spareCount = static_cast<std::size_t>(
        std::remove_if(spares.data(), spares.data() + spareCount, isWithin) - spares.data());
}

void release(void* memory) {
    if (memory == nullptr) return;
    Allocation* allocation = static_cast<Allocation*>(memory) - 1;
    if (allocation->seal != sealOf(allocation)) return noteMisuse(Note::badDelete, "");
    allocation->seal = 0;
    const std::size_t bytes = allocation->bytes;
    liveBytes -= allocation->countedBytes;
    forgetSpares(memory, std::max<std::size_t>(bytes, 1));
    if (takesJunk(Note::freedBlock)) std::memset(memory, playOptions.junk, bytes);
    // In a run with junk a block is not used again, since that would hide the junk.
    if (playOptions.junkPlaces >= 0 && withheldBytes + bytes < heapLimit / 4) {
        withheldBytes += bytes + sizeof(Allocation);
    } else {
        std::free(allocation->isShifted ? allocation - 1 : allocation);
    }
}

}  // namespace

bool heapIsFillingUp() {
    return liveBytes > heapLimit / 4;
}

extern "C" {

// What a variable that is declared with no value is filled with.
NQLAB_EXPORT int nqlabFirstByte(const char* name) {
    recording->header.hasUnset = 1;
    return takesJunk(Note::unsetVariable, name) ? playOptions.junk : 0;
}

// Reports an index that is out of range, and gives the same spare element for it each time.
NQLAB_EXPORT void* nqlabSpare(const void* list, long index, long size, std::size_t bytes,
                              const char* name, void (*construct)(void*)) {
    noteMisuse(Note::badIndex, name, index, size);
    for (std::size_t i = 0; i < spareCount; i++) {
        if (spares[i].list == numberOf(list) && spares[i].index == index) return spares[i].element;
    }
    if (spareCount == spares.size()) endRun(Ending::badMemory);
    void* element = std::calloc(1, bytes);
    if (element == nullptr) endRun(Ending::badMemory);
    if (construct != nullptr) construct(element);
    spares[spareCount++] = {numberOf(list), index, element};
    return element;
}

// The address of array[index].
NQLAB_EXPORT void* nqlabElement(const void* array, std::size_t bytes, std::size_t elementBytes,
                                long index, const char* name) {
    const auto size = static_cast<long>(bytes / std::max<std::size_t>(elementBytes, 1));
    if (index < 0 || index >= size)
        return nqlabSpare(array, index, size, elementBytes, name, nullptr);
    return const_cast<char*>(static_cast<const char*>(array)) +
           index * static_cast<long>(elementBytes);
}

// A new variable is at this address, so it must not get the spare elements of an earlier one.
NQLAB_EXPORT void nqlabForgetSpares(const void* first, std::size_t bytes) {
    forgetSpares(first, bytes);
}

// -1 unless new returned this address.
NQLAB_EXPORT long nqlabBytesOfBlock(const void* first) {
    if (numberOf(first) % alignof(Allocation) != 0 || !hasRoomOnItsPage(first)) return -1;
    const Allocation* allocation = static_cast<const Allocation*>(first) - 1;
    return allocation->seal == sealOf(allocation) ? static_cast<long>(allocation->bytes) : -1;
}

// A container was asked for its first or last element, and has none.
NQLAB_EXPORT void nqlabWasEmpty(const char* name) {
    noteMisuse(Note::emptyList, name);
}

}  // extern "C"

}  // namespace nqlab::probe

// The library's other forms call these.
[[gnu::noinline]] void* operator new(std::size_t size) {
    return nqlab::probe::allocate(size, false);
}

[[gnu::noinline]] void* operator new[](std::size_t size) {
    return nqlab::probe::allocate(size, true);
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    nqlab::probe::release(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    nqlab::probe::release(memory);
}

[[gnu::noinline]] void operator delete[](void* memory) noexcept {
    nqlab::probe::release(memory);
}

[[gnu::noinline]] void operator delete[](void* memory, std::size_t /*size*/) noexcept {
    nqlab::probe::release(memory);
}
