// What each fetch of a clone saw, and when. A student can give a commit any date and can rewrite a
// branch, but cannot change this record, which tools/fetch-clones.sh keeps in the clone.
#pragma once

#include "course/marks/history.hpp"

namespace nqlab {

struct Tip {
    std::string commit;  // "" if the branch has none of the student's
    std::string branch;  // "" for the default branch
};

struct Fetch {
    std::int64_t time = 0;
    std::vector<Tip> tips;  // none for an empty repository
};

// The fetches in the lines of a record, oldest first; docs/report-format.md has the format. A
// damaged line is left out, so it makes nobody late.
std::vector<Fetch> fetchesIn(const std::vector<std::string>& record);

// Fills in each commit's lackedAt, seenAt and droppedAt.
void dateByFetches(Commits& commits, const std::vector<Fetch>& fetches);

}  // namespace nqlab
