// What an instructor should look at before the marks go out.
#pragma once

#include "instructor/batch/sheets.hpp"

namespace nqlab {

struct Attention {
    std::string title;
    std::vector<std::string> items;  // the students or files concerned
};

// Only the groups that have items.
std::vector<Attention> needsALook(const std::vector<Mark>& marks, const Download& download,
                                  const std::optional<Roster>& roster,
                                  const std::optional<Gradebook>& gradebook);

}  // namespace nqlab
