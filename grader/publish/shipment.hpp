// Chooses the lab's files that go to students.
#pragma once

#include "engine/score/lab.hpp"
#include "publish/bundle.hpp"

namespace nqlab {

struct Shipment {
    // By their paths in a starter repository. The tool's source is under .nqlab/, not yet packed.
    Bundle files;
    std::vector<std::string> unknown;  // included, and not files of nqlab's own
    std::vector<std::string> leftOut;  // not included
};

// The course's own words for its students, such as the due date. No release has this file.
constexpr const char* courseTextFile = "exercises/course.md";

Shipment gatherShipment(const fs::path& root, const Lab& lab);

}  // namespace nqlab
