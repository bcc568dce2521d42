// All that a batch remembers for its next run: options.json and corrections/ in the results folder.
// Everything else there is a cache or an output, and can be deleted.
#pragma once

#include "course/marks/override_ties.hpp"
#include "hosts/linux/system/files.hpp"

namespace nqlab {

constexpr const char* optionsFile = "options.json";

struct SavedTable {
    std::string bytes;
    fs::path original;    // empty if that is not known
    std::string hash;     // the textHash() that the original had when it was given
    std::string givenAs;  // the original's path as it was typed, if that was in this run

    bool isNew() const { return !givenAs.empty(); }
};

using SavedTables = std::map<std::string, SavedTable>;

struct SavedState {
    fs::path out;
    fs::path correctionsFolder = out / "corrections";
    fs::path tiesFile = correctionsFolder / "ties.json";

    std::map<std::string, std::string> words;  // by option, such as "due"
    SavedTables tables;                        // by option, such as "roster"
    SavedTables corrections;                   // by their names in corrections/
    std::set<std::string> changed;             // the names that are to be written there, or removed
    std::map<std::string, std::string> replaced;  // to be added to corrections/replaced/
    Ties ties;
};

// The folder may be new, or an earlier release's. Throws a UsageError if its state is damaged.
SavedState readState(const fs::path& out);

// If the run is killed meanwhile, the next one finds all of this state or all of the last.
void writeState(const SavedState& state);

// Like readFile(), but a failure is a UsageError.
std::string readGivenFile(const fs::path& path);
SavedTable givenTable(const std::string& path);

// It is the same for a table in any encoding, and with any line ends.
std::string textHash(const std::string& bytes);

}  // namespace nqlab
