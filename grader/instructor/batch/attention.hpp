// What an instructor should look at before the marks go out.
#pragma once

#include "instructor/batch/download.hpp"
#include "instructor/batch/gradebook.hpp"
#include "instructor/batch/overrides.hpp"

namespace nqlab {

struct Attention {
    std::string title;
    std::vector<std::string> items;  // the students or files concerned
};

// Only the groups that have items. `gradebook` may be null.
std::vector<Attention> needsALook(const std::vector<Mark>& marks, const Download& download,
                                  const std::optional<Roster>& roster, const Gradebook* gradebook,
                                  const Overrides& overrides);

}  // namespace nqlab
