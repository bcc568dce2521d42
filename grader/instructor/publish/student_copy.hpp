// Collects the files that students may have, and checks that they give no solution away.
#pragma once

#include "host/system/lab_paths.hpp"
#include "instructor/publish/shipment.hpp"

namespace nqlab {

// Throws a GraderError that names the file if one does.
Shipment studentCopy(const LabPaths& paths);

}  // namespace nqlab
