// Sorts the lab's files by where they go, as cmake/shipped.txt says.
#pragma once

#include "core/report/lab.hpp"
#include "instructor/publish/bundle.hpp"

namespace nqlab {

struct Shipment {
    Bundle files;                      // under their paths in a handout
    std::vector<std::string> unknown;  // shipped, because of the folder that they are in
    std::vector<std::string> leftOut;  // apart from the project's own
};

Shipment gatherShipment(const fs::path& root, const Lab& lab);

}  // namespace nqlab
