// The lab as students may have it.
#pragma once

#include "host/system/lab_paths.hpp"
#include "instructor/publish/shipment.hpp"

namespace nqlab {

// Throws a GraderError that names the file if any of it would give a solution away.
Shipment studentCopy(const LabPaths& paths);

}  // namespace nqlab
