// Reads --due, --extensions and --commit, which decide the version of each git clone to grade.
#pragma once

#include "instructor/batch/people/student_finder.hpp"
#include "instructor/batch/tables/saved_options.hpp"
#include "instructor/batch/tables/timestamp.hpp"
#include "instructor/commands.hpp"

namespace nqlab {

struct Deadline {
    enum class Version : std::uint8_t { files, lastCommit, bestCommit };

    Version version = Version::files;
    std::optional<Timestamp> due = {};
};

class Deadlines {
public:
    Deadlines() = default;
    // Throws a UsageError for a time or a row that cannot be read.
    Deadlines(const BatchOptions& options, SavedOptions& savedOptions,
              const std::vector<Student>& students, const StudentFinder& finder);

    [[nodiscard]] Deadline of(const Student& student) const;
    // A sentence that says which version is graded; "" if it is simply the files in the folder.
    [[nodiscard]] std::string summary() const;

    std::vector<std::string> unusedRows;

private:
    void readExtensions(const InputFile& file, const std::vector<Student>& students,
                        const StudentFinder& finder);

    Deadline usual;
    std::map<std::string, Timestamp> extended;  // by the student's id
};

}  // namespace nqlab
