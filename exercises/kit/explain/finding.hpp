// A finding is a failed test's explanation: what happened, where, and what to think about.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "kit/model/trace.hpp"

namespace kit {

enum class Mistake : std::uint8_t {
    notStarted,
    endlessLoop,
    endlessRecursion,
    crash,
    missingReturn,
    earlyExit,
    outOfMemory,
    queenCount,
    extraField,
    notRecursive,
    baseCase,
    searchOrder,
    noUndo,
    resultIgnored,
    missedColumn,
    missedDiagonal,
    safeSquareRefused,
    wrongResult,
};

// The report's ids, in the order of the enum.
constexpr std::array<std::string_view, 18> mistakeIds = {
    "not-started",     "endless-loop",        "endless-recursion",
    "crash",           "missing-return",      "early-exit",
    "out-of-memory",   "queen-count",         "extra-field",
    "not-recursive",   "base-case",           "search-order",
    "no-undo",         "result-ignored",      "missed-column",
    "missed-diagonal", "safe-square-refused", "wrong-result"};

std::string idOf(Mistake mistake);

struct Finding {
    Mistake mistake = Mistake::wrongResult;
    std::string happened = {};
    std::string picture = {};
    std::string think = {};  // a question or a rule, never the fix
    Place place = {};
    std::size_t moment = 0;  // the event at which it went wrong; events.size() is the very end
};
using Verdict = std::optional<Finding>;

// Starts a failure's last line, which gives the command that plays it.
constexpr std::string_view watchLabel = "Watch it: ";

// The whole explanation as plain text. `expected` is what the test asked for, or empty.
std::string describe(const Finding& finding, const Scenario& scenario, std::string_view expected);

// What a scenario does, in a sentence.
std::string describe(const Scenario& scenario);

// Breaks a paragraph into lines that fit an 80-column terminal after an indent.
std::string wrap(std::string_view paragraph, std::size_t width = 74);

// "placeQueen(3)"
std::string placeQueenText(int row);

// "no queens", "1 queen", "3 queens"
std::string queensText(int count);

}  // namespace kit
