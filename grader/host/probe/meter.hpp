// Limits that count work, never seconds, so that load cannot change a score.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/model/performance.hpp"
#include "core/model/trace.hpp"

namespace nqlab::probe {

constexpr std::size_t stackLimit = std::size_t{8} << 20U;

// Records events, and ends the run when any budget is spent. One at a time, in the student's
// process.
class Meter : public Recorder {
public:
    Meter(ScenarioLimits limits, Playing playing);

    void record(const Event& event) override;
    void look(Square square, std::uint8_t looked) override;
    void restart() override;

private:
    void followIfInFocus() const;

    int focus;
    std::size_t mostEvents;
    std::int64_t mostSearchWork = 0;
    std::int64_t mostAnsweringWork = 0;  // between an ask and its answer
    std::int64_t answeringWork = 0;
    std::int64_t searchWork = 0;
};

// Counts work that was done outside the student's own code, in basic blocks.
void charge(std::size_t blocks);

// How many blocks have been counted in this scenario.
std::int64_t progressMark();

// Starts noting which lines run, until the next event or else to the end.
void watchLoop(bool acrossEvents);

// Ends the run at the student's current line.
[[noreturn]] void endRun(Ending ending, std::string_view text = {});

}  // namespace nqlab::probe
