// The lab as data: exercises/lab.json, each exercise.json, and reference/hidden.json.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace nqlab {

// By mistake id, or "default"; each list runs from a nudge to nearly the answer.
using Hints = std::map<std::string, std::vector<std::string>>;

struct TestPoints {
    std::string name;
    int points = 0;
};

struct Exercise {
    std::string id;  // its folder's name
    std::string title;
    std::vector<TestPoints> tests;
    Hints hints;
};

struct Lab {
    fs::path root;
    std::string version;
    Hints hints;  // for mistakes that can happen in any exercise
    std::vector<Exercise> exercises;
    std::optional<std::uint64_t> hiddenSeed;  // none without reference/
};

// The number that an id starts with. Exercises run in this order, and those without one last.
int exerciseNumber(const std::string& id);

// A bad file is a GraderError that names it and the key.
Lab loadLab(const fs::path& root);

}  // namespace nqlab
