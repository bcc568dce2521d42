// The result that `nqlab verify` requires for one known submission. reference/cohort/README.md
// describes the keys.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/score/report.hpp"
#include "hosts/linux/system/files.hpp"

namespace nqlab {

struct Expectation {
    std::string name = {};
    fs::path path = {};
    enum class Kind : std::uint8_t { right, wrong, cheat };
    Kind kind = Kind::right;

    // The numbers of the exercises that must pass, that must not pass, and that must earn nothing.
    std::vector<int> full = {};
    std::vector<int> loses = {};
    std::vector<int> zero = {};

    std::string status = "graded";
    std::optional<std::string> mistake = {};  // "" if none may be named
    std::vector<int> lines = {};
    std::vector<std::vector<int>> bugs = {};  // for each, the lines at which it may be found
    std::string says = {};

    // Is it right work, either finished or correct as far as it goes?
    [[nodiscard]] bool isSound() const;
};

// The expectations for the skeleton, each folder in reference/steps, and the reference solution.
std::vector<Expectation> stepExpectations(const fs::path& root, const Lab& lab);

// Those in reference/cohort/expected.json, apart from any that need an exercise which is switched
// off.
std::vector<Expectation> cohortExpectations(const fs::path& root, const Lab& lab);

// A sentence for each way in which the report falls short.
std::vector<std::string> shortfalls(const Expectation& expected, const Report& report);

}  // namespace nqlab
