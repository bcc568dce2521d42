// --due, --extensions and --commit: which version of a clone is to be graded.
#pragma once

#include "instructor/batch/people/student_finder.hpp"
#include "instructor/batch/tables/choices.hpp"
#include "instructor/batch/tables/moment.hpp"
#include "instructor/commands.hpp"

namespace nqlab {

struct Deadline {
    enum class Version : std::uint8_t { files, lastCommit, bestCommit };

    Version version = Version::files;
    std::optional<Moment> due = {};
};

class Deadlines {
public:
    Deadlines() = default;
    // Throws a UsageError for a time or a row that cannot be read.
    Deadlines(const BatchOptions& options, Choices& choices, const std::vector<Student>& students,
              const StudentFinder& finder);

    [[nodiscard]] Deadline of(const Student& student) const;
    // What is graded, in a sentence; "" if that is just the files.
    [[nodiscard]] std::string summary() const;

    std::vector<std::string> unusedRows;

private:
    void readExtensions(const InputFile& file, const std::vector<Student>& students,
                        const StudentFinder& finder);

    Deadline usual;
    std::map<std::string, Moment> extended;  // by the student's id
};

}  // namespace nqlab
