// --due, --extensions and --commit, which decide the version of each git clone to grade.
#pragma once

#include "course/people/class_list.hpp"
#include "course/tables/timestamp.hpp"
#include "engine/score/lab.hpp"

namespace nqlab {

struct Deadline {
    enum class Version : std::uint8_t { files, lastCommit, bestCommit };

    Version version = Version::files;
    std::optional<Timestamp> due;
    std::optional<LateRule> lateRule;

    // The days begun between `due` and a later time. Nothing if no work is taken by then.
    std::optional<int> daysLate(std::int64_t time) const;
};

struct Deadlines {
    Deadline usual;
    std::map<const Team*, Timestamp> extended;  // partners share their latest
    std::vector<std::string> unusedRows;

    Deadline of(const Team& team) const;
    // Says which version is graded; "" if it is simply the files in the folder.
    std::string summary() const;
};

// Throws a UsageError for a row of the extensions that cannot be used.
Deadlines readDeadlines(const Deadline& usual, const std::optional<TableFile>& extensions,
                        const ClassList& list);

}  // namespace nqlab
