// What was given once goes on being used, so that a rerun cannot lose it by accident.
#pragma once

#include <map>
#include <optional>

#include "instructor/batch/tables/csv.hpp"

namespace nqlab {

struct InputFile {
    fs::path path;
    bool wasKept = false;     // from an earlier run
    std::string origin = {};  // then the file that it is a copy of, if that is known

    // As readCsv(), but a copy's rows are cited by the name that the instructor knows.
    [[nodiscard]] CsvTable read(const HeaderTest& isHeader, const std::string& needs) const;

    // A row that names nobody is a UsageError, unless the student may have left since it was given.
    // Then it is added to `unused`.
    void noteStranger(const std::string& place, const std::string& id,
                      std::vector<std::string>& unused) const;
};

class Choices {
public:
    explicit Choices(const fs::path& out);

    // Those that are given, or else the copies of those that last were.
    std::vector<InputFile> files(const std::string& name, const std::vector<std::string>& given);
    std::optional<InputFile> file(const std::string& name, const std::string& given);
    // Likewise; "" if it never was.
    std::string word(const std::string& name, const std::string& given);

    // Call once all of them have proved sound.
    void keep() const;

    std::vector<std::string> changedSince;  // files whose copies are in use, but no longer match

private:
    [[nodiscard]] fs::path copyOf(const std::string& name, std::size_t index) const;

    fs::path folder;
    std::map<std::string, std::vector<std::string>> givenFiles;
    std::map<std::string, std::string> givenWords;
};

}  // namespace nqlab
