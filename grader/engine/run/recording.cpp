#include "engine/run/recording.hpp"

#include <algorithm>

#include "engine/run/meter.hpp"

namespace nqlab::probe {
namespace {

// The frame tree's links, shifted by one so that zero means none; the root's children come first.
std::array<std::int32_t, wire::maxFrames + 1> firstChild;
std::array<std::int32_t, wire::maxFrames + 1> nextSibling;

template <class Item>
std::string_view bytesOf(const Item* items, std::size_t count) {
    return {reinterpret_cast<const char*>(items), count * sizeof(Item)};
}

template <class Item, std::size_t Capacity>
std::string_view bytesOf(const std::array<Item, Capacity>& items, std::size_t count) {
    return bytesOf(items.data(), std::min(count, Capacity));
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
    return {bytesOf(&header, 1),
            bytesOf(recorded.events, header.eventCount),
            bytesOf(recorded.frames, header.frameCount),
            bytesOf(recorded.path, header.pathCount),
            bytesOf(recorded.reads, header.readCount),
            bytesOf(recorded.stepLog, header.stepLogSize),
            bytesOf(recorded.output, header.outputSize)};
}

}  // namespace nqlab::probe
