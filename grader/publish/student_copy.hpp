// Collects the files that students may have, and checks that they give no solution away.
#pragma once

#include "hosts/linux/system/lab_paths.hpp"
#include "publish/shipment.hpp"

namespace nqlab {

// Throws a GraderError that names the file if one does.
Shipment studentCopy(const LabPaths& paths);

}  // namespace nqlab
