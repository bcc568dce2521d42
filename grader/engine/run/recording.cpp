#include "engine/run/recording.hpp"

#include "engine/run/meter.hpp"

namespace nqlab::probe {
namespace {

// The frame tree's links, shifted by one so that zero means none; the root's children come first.
std::array<std::int32_t, wire::maxFrames + 1> firstChild;
std::array<std::int32_t, wire::maxFrames + 1> nextSibling;

template <class Items>
std::string_view bytesOf(const Items& items, std::size_t count) {
    return {reinterpret_cast<const char*>(items.data()),
            std::min(count, items.size()) * sizeof(items[0])};
}

}  // namespace

std::int32_t childFrame(std::int32_t parent, std::uint32_t address) {
    std::int32_t& first = firstChild[static_cast<std::size_t>(parent) + 1];
    for (std::int32_t link = first; link != 0; link = nextSibling[static_cast<std::size_t>(link)]) {
        if (recording->frames[static_cast<std::size_t>(link) - 1].address == address) {
            return link - 1;
        }
    }
    std::uint32_t& count = recording->header.frameCount;
    if (count >= wire::maxFrames) return parent;
    recording->frames[count++] = {parent, address};
    nextSibling[count] = first;
    first = static_cast<std::int32_t>(count);
    return first - 1;
}

void print(std::string_view text) {
    // About what a write costs, so that endless printing is cut off as soon as any other loop.
    charge(32 + text.size() / 8);
    wire::TraceHeader& header = recording->header;
    const std::size_t used = std::min<std::size_t>(header.outputSize, wire::maxOutput);
    const std::size_t kept = text.copy(recording->output.data() + used, wire::maxOutput - used);
    header.outputSize += static_cast<std::uint32_t>(kept);
    for (const char letter : text.substr(kept))
        header.tail[header.dropped++ % header.tail.size()] = letter;
}

Ending classifyEnding(Ending ending, std::size_t depth) {
    constexpr std::size_t shallowDepth = 6;
    const bool overBudget =
        ending == Ending::stuck || ending == Ending::tooManySteps || ending == Ending::outOfMemory;
    if (overBudget && depth >= runawayDepth) return Ending::tooDeep;
    return ending == Ending::tooDeep && depth < shallowDepth ? Ending::outOfMemory : ending;
}

std::array<std::string_view, 7> partsOf(const Recording& recorded) {
    const wire::TraceHeader& header = recorded.header;
    return {std::string_view(reinterpret_cast<const char*>(&header), sizeof header),
            bytesOf(recorded.events, header.eventCount),
            bytesOf(recorded.frames, header.frameCount),
            bytesOf(recorded.path, header.pathCount),
            bytesOf(recorded.reads, header.readCount),
            bytesOf(recorded.stepLog, header.stepLogSize),
            bytesOf(recorded.output, header.outputSize)};
}

}  // namespace nqlab::probe
