#include "host/probe/recording.hpp"

#include <dlfcn.h>
#include <unistd.h>
#include <unwind.h>

#include <algorithm>
#include <cstring>

namespace nqlab::probe {

Recording* recording = nullptr;

namespace {

// An honest search is 13 calls deep, or a few times that with helpers.
constexpr int runawayDepth = 200;
constexpr int shallowDepth = 6;

const char* library = nullptr;

struct KnownAddress {
    std::uintptr_t address = 0;
    std::uint32_t offset = 0;
};
std::array<KnownAddress, 1021> knownAddresses;

// The frame tree's links, shifted by one so that zero means none; the root's children come first.
std::array<std::int32_t, wire::mostFrames + 1> firstChild;
std::array<std::int32_t, wire::mostFrames + 1> nextSibling;

std::int32_t childFrame(std::int32_t parent, std::uint32_t address) {
    std::int32_t& first = firstChild[static_cast<std::size_t>(parent) + 1];
    for (std::int32_t link = first; link != 0; link = nextSibling[static_cast<std::size_t>(link)]) {
        if (recording->frames[static_cast<std::size_t>(link) - 1].address == address) {
            return link - 1;
        }
    }
    std::uint32_t& count = recording->header.frameCount;
    if (count >= wire::mostFrames) return parent;
    recording->frames[count++] = {parent, address};
    nextSibling[count] = first;
    first = static_cast<std::int32_t>(count);
    return first - 1;
}

struct Unwinding {
    std::array<std::uintptr_t, runawayDepth> stack{};
    std::size_t depth = 0;
    int visited = 0;
};

_Unwind_Reason_Code visitFrame(_Unwind_Context* context, void* data) {
    auto& unwinding = *static_cast<Unwinding*>(data);
    int interrupted = 0;
    const std::uintptr_t next = _Unwind_GetIPInfo(context, &interrupted);
    const std::uintptr_t address = interrupted != 0 ? next : next - 1;
    if (studentOffset(address) != 0) unwinding.stack[unwinding.depth++] = address;
    const bool enough = unwinding.depth == runawayDepth || ++unwinding.visited > 10 * runawayDepth;
    return enough ? _URC_END_OF_STACK : _URC_NO_REASON;
}

// Runaway recursion may exhaust any budget first, and one huge array can exhaust the stack.
Ending refine(Ending ending, std::size_t depth) {
    const bool overBudget =
        ending == Ending::stuck || ending == Ending::tooManySteps || ending == Ending::outOfMemory;
    if (overBudget && depth == runawayDepth) return Ending::tooDeep;
    return ending == Ending::tooDeep && depth < shallowDepth ? Ending::outOfMemory : ending;
}

}  // namespace

void beginRecording(Recording& shared, const char* libraryPath) {
    recording = &shared;
    library = libraryPath;
}

std::uint32_t studentOffset(std::uintptr_t address) {
    KnownAddress& known = knownAddresses[address % knownAddresses.size()];
    if (known.address == address) return known.offset;
    Dl_info info{};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): dladdr takes a code address as a pointer
    const bool found = dladdr(reinterpret_cast<void*>(address), &info) != 0;
    // Some loaders give the path that was asked for, and some the absolute one.
    const bool ours = found && info.dli_fname != nullptr &&
                      std::string_view(info.dli_fname).ends_with(std::strrchr(library, '/'));
    const auto base = reinterpret_cast<std::uintptr_t>(info.dli_fbase);
    known = {address, ours ? static_cast<std::uint32_t>(address - base) : 0};
    return known.offset;
}

std::int32_t frameFor(std::span<const std::uintptr_t> stack) {
    std::int32_t frame = noFrame;
    for (auto address = stack.rbegin(); address != stack.rend(); ++address) {
        if (const std::uint32_t offset = studentOffset(*address)) frame = childFrame(frame, offset);
    }
    return frame;
}

void recordOutput(std::string_view text) {
    wire::TraceHeader& header = recording->header;
    const std::size_t used = std::min<std::size_t>(header.outputSize, wire::mostOutput);
    const std::size_t kept = text.copy(recording->output.data() + used, wire::mostOutput - used);
    header.outputSize += static_cast<std::uint32_t>(kept);
    for (const char letter : text.substr(kept))
        header.tail[header.dropped++ % header.tail.size()] = letter;
}

void finish(Ending ending, std::uintptr_t fallback, std::string_view text) {
    wire::TraceHeader& header = recording->header;
    if (header.finished != 0) _exit(0);  // unwinding a wrecked stack has crashed
    header.finished = 1;
    header.ending = static_cast<std::uint32_t>(ending);
    if (ending == Ending::returned) _exit(0);
    text.copy(header.endingText.data(), header.endingText.size());
    header.endingFrame = frameFor({&fallback, 1});

    static Unwinding unwinding;
    _Unwind_Backtrace(visitFrame, &unwinding);
    if (unwinding.depth > 0)
        header.endingFrame = frameFor({unwinding.stack.data(), unwinding.depth});
    header.ending = static_cast<std::uint32_t>(refine(ending, unwinding.depth));
    _exit(0);
}

}  // namespace nqlab::probe
