// The mistakes that this lab names, and helpers for wording a finding (engine/model/finding.hpp).
#pragma once

#include "engine/model/finding_view.hpp"
#include "engine/model/kit.hpp"
#include "kit/model/trace.hpp"

namespace kit {

using MaybeFinding = std::optional<Finding>;

// The ids that appear in reports. Give a new one a title in mistakeTitles(), and hints in
// hints.json or an exercise.json. An id that only one exercise uses can instead be listed under
// "mistakes" in its exercise.json.
struct Mistake : nqlab::BasicMistake {
    static constexpr const char* queenCount = "queen-count";
    static constexpr const char* extraField = "extra-field";
    static constexpr const char* notRecursive = "not-recursive";
    static constexpr const char* callersQueen = "callers-queen";
    static constexpr const char* baseCase = "base-case";
    static constexpr const char* searchOrder = "search-order";
    static constexpr const char* noUndo = "no-undo";
    static constexpr const char* resultIgnored = "result-ignored";
    static constexpr const char* missedColumn = "missed-column";
    static constexpr const char* missedDiagonal = "missed-diagonal";
    static constexpr const char* safeSquareRefused = "safe-square-refused";
};

// "a right numQueens in place of yours"
std::string describe(const StandIns& standIns);

// What a scenario does, in a sentence.
std::string describe(const Scenario& scenario);

// Fills in what the test tried, and adds the scenario's walls to the picture.
Finding inScenario(Finding finding, const Scenario& scenario);

// A call as text: "placeQueen(3)".
std::string placeQueenText(int row);

// A count as text: "no queens", "1 queen", "3 queens".
std::string queensText(int count);

}  // namespace kit
