// Collects the files for a starter repository, by the rules in cmake/shipped.txt.
#pragma once

#include "core/report/lab.hpp"
#include "instructor/publish/bundle.hpp"

namespace nqlab {

struct Shipment {
    Bundle files;                      // by their paths in that repository
    std::vector<std::string> unknown;  // included, and not files of nqlab's own
    std::vector<std::string> leftOut;  // not included
};

Shipment gatherShipment(const fs::path& root, const Lab& lab);

}  // namespace nqlab
