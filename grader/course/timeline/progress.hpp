// What the students' timelines say about the class. Only students whose Standing is `counted` are
// in the figures and the lists.
#pragma once

#include "course/review/concern.hpp"

namespace nqlab {

// How far the class had come by the end of one day. Each student stands where their best version
// until then did, so one that does not compile sets nobody back.
struct DayProgress {
    std::string day = {};
    std::size_t active = 0;  // the students who have a version of that day
    // The students who had not started; then those at each exercise; then those who had finished.
    std::vector<std::size_t> stages = {};
};

// One for each day on which someone worked; of more than four weeks of those, the busiest.
std::vector<DayProgress> progressByDay(const std::vector<Grade>& grades, const Scheme& scheme);

// The students who have started but have no timeline, and so are not in those figures.
std::size_t countWithoutTimeline(const std::vector<Grade>& grades);

// Those whose latest versions have the same mistake, longest run first; and those who have not
// started.
std::vector<ConcernList> whoNeedsHelp(const std::vector<Grade>& grades);

// "The base case is wrong", "Does not compile", "Next: 3-backtracking"
std::string describeVersion(const TimelineEntry& entry);

// timeline.csv: a row for each student and version.
std::string timelineCsv(const std::vector<Grade>& grades);

}  // namespace nqlab
