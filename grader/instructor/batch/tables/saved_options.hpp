// Saves a batch's options in its results folder, and uses them again when a later run leaves them
// out. That way a rerun cannot lose the roster or the overrides by accident.
#pragma once

#include <map>
#include <optional>

#include "instructor/batch/tables/csv.hpp"

namespace nqlab {

// A table that the instructor gave, in this run or an earlier one.
struct InputFile {
    fs::path path;
    bool wasKept = false;     // it is the saved copy from an earlier run
    std::string origin = {};  // for a copy, the original's path, if that is known

    // Like readCsv(), but errors in a saved copy cite the original's name.
    [[nodiscard]] CsvTable read(const HeaderTest& isHeader, const std::string& needs) const;

    // Handles a row whose id matches no student. In a newly given file that throws a UsageError. In
    // a saved copy the student may have left since, so the row is only added to `unused`.
    void reportUnknownId(const std::string& place, const std::string& id,
                         std::vector<std::string>& unused) const;
};

class SavedOptions {
public:
    explicit SavedOptions(const fs::path& out);

    // The files given for the option `name`, or else the copies saved from the last time that it
    // was given.
    std::vector<InputFile> files(const std::string& name, const std::vector<std::string>& given);
    std::optional<InputFile> file(const std::string& name, const std::string& given);
    // The same for an option that takes text. Returns "" if it has never been given.
    std::string word(const std::string& name, const std::string& given);

    // Saves the options of this run. Call it only after they have all been read without error.
    void keep() const;

    std::vector<std::string> changedSince;  // originals that differ from the saved copies in use

private:
    [[nodiscard]] fs::path copyOf(const std::string& name, std::size_t index) const;

    fs::path folder;
    std::map<std::string, std::vector<std::string>> givenFiles;
    std::map<std::string, std::string> givenWords;
};

}  // namespace nqlab
