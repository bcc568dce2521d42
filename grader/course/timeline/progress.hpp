// What the students' timelines say about the class. Only students whose Standing is `counted` are
// in the figures and the lists.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "course/review/concern.hpp"

namespace nqlab {

// The table of progress.html: how far the class had come by the end of each day on which someone
// worked; of more than four weeks of those, the busiest. Each student stands where their best
// version until then did, so one that does not compile sets nobody back.
nlohmann::ordered_json progressByDay(const Grades& grades, const Scheme& scheme);

// Those whose latest versions have the same mistake, longest run first; and those who have not
// started.
ConcernLists whoNeedsHelp(const Grades& grades);

// "The base case is wrong", "Does not compile", "Next: 3-backtracking"
std::string describeVersion(const TimelineEntry& entry);

// timeline.csv: a row for each student and version.
std::string timelineCsv(const Grades& grades);

}  // namespace nqlab
