// A teaching assistant's corrections.
#pragma once

#include <map>

#include "instructor/batch/roster.hpp"
#include "instructor/batch/work_hash.hpp"

namespace nqlab {

struct Override {
    std::string writtenId = {};  // which may be the roster's, and not the student's own
    std::string exercise = {};
    Correction correction = {};
    std::string work = {};   // what it was made for: a WorkHash or its start; "" until known
    std::string place = {};  // the file and line

    [[nodiscard]] bool appliesTo(const WorkHash& now) const { return work.empty() || now.is(work); }
};

struct Overrides {
    std::map<std::string, std::vector<Override>> byStudent;
    std::vector<std::string> unread;  // rows and columns that have no effect

    [[nodiscard]] std::vector<Override> of(const Student& student) const {
        return byStudent.contains(student.id) ? byStudent.at(student.id) : std::vector<Override>{};
    }
};

// A row that names no such exercise, or impossible points, is a UsageError. So is one that names no
// student, unless the file was kept from a run in which it did.
Overrides readOverrides(const fs::path& file, bool wasKept, const Report& blank,
                        const std::vector<Student>& students, const std::optional<Roster>& roster);

}  // namespace nqlab
