// libFuzzer target: the trace reader, and all that then reads the trace for an explanation or a
// replay.
#include <cstring>

#include "engine/model/finding_view.hpp"
#include "engine/model/trace_reader.hpp"
#include "engine/model/wire.hpp"
#include "kit/explain/explain.hpp"
#include "tutor/quiz/story.hpp"

namespace {

// Random bytes almost never have counts that fit, so this also offers them as small, valid events.
std::string asEvents(std::string_view bytes) {
    constexpr std::size_t bytesPerEvent = 4;
    const nqlab::wire::TraceHeader header{
        .eventCount = static_cast<std::uint32_t>(bytes.size() / bytesPerEvent),
        .ending = static_cast<std::uint32_t>(bytes.size() % bytesPerEvent)};
    std::string wire(reinterpret_cast<const char*>(&header), sizeof header);
    for (; bytes.size() >= bytesPerEvent; bytes.remove_prefix(bytesPerEvent)) {
        const kit::Event event{.kind = static_cast<kit::EventKind>(bytes[0] & 15),
                               .square = {bytes[1] % 6, bytes[2] % 6},
                               .value = bytes[3] & 1};
        wire.append(reinterpret_cast<const char*>(&event), sizeof event);
    }
    return wire;
}

// The same, with the bytes as the entries of a step log too.
std::string withStepLog(std::string_view bytes) {
    std::string log;
    for (const char byte : bytes) {
        const auto choice = static_cast<unsigned char>(byte);
        log += static_cast<char>(nqlab::firstEntryLetter + choice % 16);
        log += std::to_string(choice / 16) + " f\n";
    }
    std::string wire = asEvents(bytes);
    const auto size = static_cast<std::uint32_t>(log.size());
    std::memcpy(&wire[offsetof(nqlab::wire::TraceHeader, stepLogSize)], &size, sizeof size);
    return wire + log;
}

void explainEveryWay(std::string_view wire) {
    const kit::Scenario scenario = kit::solveWith(kit::Script::own, 4);
    nqlab::Trace trace = nqlab::readTrace(encode(scenario), wire);
    trace.locate = [](std::uint32_t address) {
        return kit::Place{"nqueens.cpp", static_cast<int>(address % 4), "f"};
    };
    for (const kit::Goal goal : {kit::Goal::showOneQueen, kit::Goal::visitRows, kit::Goal::solve}) {
        nqlab::describe(kit::explainSearch(trace, goal, "facts"));
    }
    const kit::Answers& answers = kit::answersIn(trace);
    if (!answers.empty()) kit::explainAnswer(trace, answers.back());
    nqlab::storyOf(nqlab::runOf(trace, std::nullopt));
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    explainEveryWay(bytes);
    explainEveryWay(asEvents(bytes));
    explainEveryWay(withStepLog(bytes));
    return 0;
}
