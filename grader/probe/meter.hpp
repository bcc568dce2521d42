// Limits that count work, never seconds, so that load cannot change a score.
#pragma once

#include <cstdint>
#include <string_view>

#include "kit/perform/performer.hpp"

namespace nqlab::probe {

constexpr std::size_t stackLimit = std::size_t{8} << 20U;

// Records events, and ends the run when any budget is spent. One at a time, in the student's
// process.
class Meter : public kit::Recorder {
public:
    explicit Meter(const kit::Scenario& scenario);

    void record(const kit::Event& event) override;
    void restart() override;

private:
    std::size_t mostEvents;
    std::int64_t mostAnsweringWork = 0;  // in locationIsOK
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
[[noreturn]] void endRun(kit::Ending ending, std::string_view text = {});

}  // namespace nqlab::probe
