// The class list: a Canvas gradebook export, a Moodle grading worksheet, or any table with ids.
#pragma once

#include <cstdint>

#include "instructor/batch/csv.hpp"
#include "instructor/batch/download.hpp"

namespace nqlab {

struct Seat {
    std::string id;
    std::string name;
    std::vector<std::string> aliases;  // logins, e-mail addresses and other ids
    bool late = false;
    std::size_t row = 0;  // in the table
};

struct Roster {
    enum class Kind : std::uint8_t { plain, canvas, moodle };

    Kind kind = Kind::plain;
    CsvTable table;
    std::vector<Seat> seats;
};

Roster readRoster(const fs::path& file);

// Seats the students who can be matched beyond doubt, and adds one with no work for each seat that
// stays empty.
void seatStudents(const Roster& roster, std::vector<Student>& students);

}  // namespace nqlab
