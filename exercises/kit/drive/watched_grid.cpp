#include "kit/drive/watched_grid.hpp"

#ifdef _MSC_VER
#include <intrin.h>
#endif

namespace kit {

// A local's address would do, but a sanitizer may keep locals off the stack.
std::uintptr_t WatchedGrid::stackPosition() {
#ifdef _MSC_VER
    return reinterpret_cast<std::uintptr_t>(_AddressOfReturnAddress());
#else
    return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
#endif
}

// It is not inline, since its variables would then take room at each level of the student's
// recursion.
void WatchedGrid::send(Event event) {
    const std::uintptr_t here = stackPosition();
    if (here < stackBase) event.stackBytes = static_cast<std::uint32_t>(stackBase - here);
    if (event.kind == EventKind::answer) event.looked = seen;
    queens.apply(event);
    constexpr std::size_t skippedForEachShow = 10;
    if (!isSkipping) return recorder.record(event);
    skippedByKind[static_cast<std::size_t>(event.kind)]++;
    if (++skipped % skippedForEachShow == 0) recorder.record({.kind = EventKind::show});
}

}  // namespace kit
