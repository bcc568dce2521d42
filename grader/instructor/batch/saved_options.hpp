// Saves a batch's options in its results folder, and uses them again when a later run leaves them
// out. That way a rerun cannot lose the roster or the overrides by accident.
#pragma once

#include <map>

#include "course/review/concern.hpp"
#include "host/system/files.hpp"

namespace nqlab {

// Like readFile(), but a failure is a UsageError.
std::string readGivenFile(const fs::path& path);

class SavedOptions {
public:
    explicit SavedOptions(const fs::path& out);

    // The files given for the option `name`, or else the copies saved from the last time that it
    // was given; and then those in `added`, each in place of any earlier version of itself.
    std::vector<TableFile> files(const std::string& name, const std::vector<std::string>& given,
                                 const std::vector<std::string>& added = {});
    std::optional<TableFile> file(const std::string& name, const std::string& given);
    // The same for an option that takes text. Returns "" if it has never been given.
    std::string word(const std::string& name, const std::string& given);

    // Saves all the options of this run, or, if it is killed, none. Call it only after they have
    // all been read without error.
    void keep() const;

    Concerns concerns;  // about files that have changed since they were saved, or were dropped

private:
    struct Table {
        TableFile file;
        std::string origin;  // the original's path, if that is known
    };

    std::vector<Table> takeSaved(const std::string& name);
    void setAside(const Table& table, bool hasNewVersion);

    fs::path folder;
    std::map<std::string, std::string> saved;  // what the folder's files are to hold, by name
};

}  // namespace nqlab
