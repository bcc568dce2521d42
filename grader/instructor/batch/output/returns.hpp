// return.zip: feedback under the names by which Canvas or Moodle gives it to each student.
#pragma once

#include "instructor/batch/mark.hpp"
#include "instructor/batch/work/marker.hpp"

namespace nqlab {

// `page` is the student's feedback page. If they must get something else, it is written to `spare`.
ReturnFile prepareReturn(const Judged& judged, const Mark& mark, const fs::path& page,
                         const fs::path& spare);

// A group gets one file, so it gets none if its members are told different things; their marks then
// say so. False if there is nothing to return.
bool writeReturnZip(std::vector<Mark>& marks, const fs::path& zip);

}  // namespace nqlab
