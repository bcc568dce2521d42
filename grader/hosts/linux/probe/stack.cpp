// Walks the machine's stack to find which of the student's functions are running.
#include <dlfcn.h>
#include <unistd.h>
#include <unwind.h>

#include <cstring>
#include <span>

#include "hosts/linux/probe/probe.hpp"

namespace nqlab::probe {
namespace {

constexpr std::size_t deepestWalk = 256;
static_assert(runawayDepth <= deepestWalk);

std::uintptr_t latestBlock = 0;

// Asking the loader is slow, so its answer is kept for the whole page of code.
constexpr std::uintptr_t pageBytes = 4096;
struct KnownPage {
    std::uintptr_t page = 0;
    std::uintptr_t libraryBase = 0;  // 0 if the page is not the student's
};
std::array<KnownPage, 256> knownPages;

// On x86-64 and AArch64 alike, a frame pointer points at these two words.
struct StackFrame {
    const StackFrame* caller;
    std::uintptr_t returnAddress;
};

std::uintptr_t addressOf(const void* pointer) {
    return reinterpret_cast<std::uintptr_t>(pointer);
}

[[gnu::noinline]] std::uintptr_t libraryBaseOf(std::uintptr_t address) {
    Dl_info info{};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): dladdr takes a code address as a pointer
    const bool found = dladdr(reinterpret_cast<void*>(address), &info) != 0;
    // Some loaders give the path that was asked for, and some the absolute one.
    const bool ours = found && info.dli_fname != nullptr &&
                      std::string_view(info.dli_fname).ends_with(std::strrchr(library, '/'));
    return ours ? addressOf(info.dli_fbase) : 0;
}

// Where an address lies within the student's library, or 0 if it lies elsewhere.
std::uint32_t studentOffset(std::uintptr_t address) {
    const std::uintptr_t page = address / pageBytes;
    KnownPage& known = knownPages[page % knownPages.size()];
    if (known.page != page) known = {page, libraryBaseOf(address)};
    return known.libraryBase == 0 ? 0 : static_cast<std::uint32_t>(address - known.libraryBase);
}

// Consecutive events have nearly the same stack, so the latest call at each depth is kept.
struct KnownCall {
    std::int32_t parent = noFrame;
    std::uintptr_t address = 0;
    std::int32_t frame = noFrame;
};
std::array<KnownCall, deepestWalk> knownCalls;

// The frame for the student's part of a stack, which is given innermost first.
std::int32_t frameFor(std::span<const std::uintptr_t> stack) {
    std::int32_t frame = noFrame;
    for (std::size_t depth = 0; depth < stack.size(); depth++) {
        const std::uintptr_t address = stack[stack.size() - 1 - depth];
        KnownCall& known = knownCalls[depth];
        if (known.parent != frame || known.address != address) {
            const std::uint32_t offset = studentOffset(address);
            known = {frame, address, offset == 0 ? frame : childFrame(frame, offset)};
        }
        frame = known.frame;
    }
    return frame;
}

struct Unwinding {
    std::array<std::uintptr_t, runawayDepth> stack{};
    std::size_t depth = 0;
    std::size_t visited = 0;
};

_Unwind_Reason_Code visitFrame(_Unwind_Context* context, void* data) {
    auto& unwinding = *static_cast<Unwinding*>(data);
    int interrupted = 0;
    const std::uintptr_t next = _Unwind_GetIPInfo(context, &interrupted);
    const std::uintptr_t address = interrupted != 0 ? next : next - 1;
    if (studentOffset(address) != 0) unwinding.stack[unwinding.depth++] = address;
    unwinding.visited++;
    const bool enough = unwinding.depth == runawayDepth || unwinding.visited > 10 * runawayDepth;
    return enough ? _URC_END_OF_STACK : _URC_NO_REASON;
}

}  // namespace

std::uint32_t currentAddress() {
    return studentOffset(latestBlock);
}

// Cheap enough for every event, because the probe and the student's code keep frame pointers.
[[gnu::noinline]] std::int32_t currentFrame() {
    // NOLINTNEXTLINE(*-member-init): only stack[0, depth) is read
    std::array<std::uintptr_t, deepestWalk> stack;
    std::size_t depth = 0;
    const auto* frame = static_cast<const StackFrame*>(__builtin_frame_address(0));
    while (depth < stack.size()) {
        stack[depth++] = frame->returnAddress - 1;
        const std::uintptr_t caller = addressOf(frame->caller);
        if (caller <= addressOf(frame) || caller >= stackTop || caller % sizeof caller != 0) break;
        frame = frame->caller;
    }
    return frameFor({stack.data(), depth});
}

void finish(Ending ending, std::string_view text) {
    wire::TraceHeader& header = recording->header;
    if (header.finished != 0) _exit(0);  // unwinding a wrecked stack has crashed
    header.finished = 1;
    header.ending = static_cast<std::uint32_t>(ending);
    if (ending == Ending::returned) _exit(0);
    text.copy(header.endingText.data(), header.endingText.size());
    header.endingFrame = frameFor({&latestBlock, 1});  // in case the stack cannot be read

    static Unwinding unwinding;
    _Unwind_Backtrace(visitFrame, &unwinding);
    if (unwinding.depth > 0)
        header.endingFrame = frameFor({unwinding.stack.data(), unwinding.depth});
    header.ending = static_cast<std::uint32_t>(classifyEnding(ending, unwinding.depth));
    _exit(0);
}

// The compiler puts a call of this in every basic block of the student's code.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" NQLAB_EXPORT void __sanitizer_cov_trace_pc() {
    const auto* frame = static_cast<const StackFrame*>(__builtin_frame_address(0));
    latestBlock = addressOf(__builtin_return_address(0)) - 1;
    if (addressOf(frame) + stackLimit < stackTop) endRun(Ending::tooDeep);
    if (--blocksLeft < watchBelow) onWatchedBlock(addressOf(frame->caller));
}

}  // namespace nqlab::probe
