#include "engine/model/trace_reader.hpp"

#include <gtest/gtest.h>

#include "engine/model/wire.hpp"

namespace {

std::string fourByFour() {
    return encode(kit::Scenario{.size = 4});
}

struct Written {
    nqlab::wire::TraceHeader header{.eventCount = 1, .frameCount = 1, .outputSize = 4};
    nqlab::Event event{.kind = nqlab::EventKind::add, .square = {3, 3}, .frame = 0, .printed = 4};
    nqlab::Frame frame;
    std::array<char, 4> output = {'a', 'b', 'c', 'd'};

    nqlab::Trace read(std::size_t size = sizeof(Written)) const {
        return nqlab::readTrace(fourByFour(), {reinterpret_cast<const char*>(this), size});
    }
};

TEST(TraceReader, ReadsASoundTrace) {
    const nqlab::Trace trace = Written().read();
    EXPECT_EQ(trace.ending, nqlab::Ending::returned);
    ASSERT_EQ(trace.events.size(), 1U);
    EXPECT_EQ(trace.events[0].square, (nqlab::Square{3, 3}));
    EXPECT_EQ(trace.output, "abcd");
}

TEST(TraceReader, TakesAnyDamageForACrash) {
    const std::vector<void (*)(Written&)> damages = {
        [](Written& w) { w.header.eventCount = ~0U; }, [](Written& w) { w.header.loopCount = 65; },
        [](Written& w) { w.header.ending = 200; },     [](Written& w) { w.header.endingFrame = 1; },
        [](Written& w) { w.event.square.col = 4; },    [](Written& w) { w.event.frame = -2; },
        [](Written& w) { w.event.printed = 5; },       [](Written& w) { w.frame.parent = 0; }};
    for (std::size_t i = 0; i < damages.size(); i++) {
        Written written;
        damages[i](written);
        EXPECT_EQ(written.read().ending, nqlab::Ending::badMemory) << i;
    }
    for (std::size_t size = 0; size < sizeof(Written); size++) {
        EXPECT_TRUE(Written().read(size).events.empty()) << size;
    }
}

std::size_t entriesReadFrom(const std::string& log) {
    const nqlab::wire::TraceHeader header{.stepLogSize = static_cast<std::uint32_t>(log.size())};
    const std::string start(reinterpret_cast<const char*>(&header), sizeof header);
    return nqlab::readTrace(fourByFour(), start + log).stepLog.size();
}

// The letters are a for call, e for declare, f for value, g for forget and i for leave.
TEST(TraceReader, DropsAStepLogThatMakesNoSense) {
    EXPECT_EQ(entriesReadFrom("a2 f()\ne0 row\nf0 3\ng0 \ni0 \n"), 5U);
    for (const char* log : {"i0 \n", "a2 f()\nf0 3\n", "a2 f()\ng0 \n", "a2 f()\ne0 row\ni0 \n",
                            "a-2 f()\n", "a f()\n", "z0 \n", "\n"})
        EXPECT_EQ(entriesReadFrom(log), 0U) << log;
}

TEST(TraceReader, EachKindHasItsName) {
    using namespace nqlab;
    EXPECT_EQ(eventKindNames.size(), static_cast<std::size_t>(EventKind::result) + 1);
    EXPECT_EQ(entryKindNames.size(), static_cast<std::size_t>(EntryKind::gap) + 1);
}

}  // namespace
