// What a known submission must get. reference/cohort/README.md describes the keys.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/report/report.hpp"
#include "host/system/files.hpp"

namespace nqlab {

struct Expectation {
    std::string name = {};
    fs::path path = {};

    // Exercises, by the number that their folder starts with.
    std::vector<int> full = {};
    std::vector<int> loses = {};
    std::vector<int> zero = {};

    std::string status = "graded";
    std::optional<std::string> mistake = {};  // "" if none may be named
    std::vector<int> lines = {};
    std::string says = {};

    // Finished, or finished up to a step.
    [[nodiscard]] bool isSound() const;
};

// The skeleton, each step and the reference.
std::vector<Expectation> stepExpectations(const fs::path& root, const Lab& lab);

// Without the cases that need an exercise which the lab does not have.
std::vector<Expectation> cohortExpectations(const fs::path& root, const Lab& lab);

// A sentence for each way in which the report falls short.
std::vector<std::string> shortfalls(const Expectation& expected, const Report& report);

}  // namespace nqlab
