// An upload, and what its name in the class's download says about it. There is one function for
// each way of naming files, which returns nothing if the name is not of its form.
#pragma once

#include "course/people/lookup.hpp"
#include "course/people/platform_words.hpp"
#include "engine/upload/file_tree.hpp"

namespace nqlab {

// A file or folder at the top of the download. A platform takes feedback back under its name.
struct HandIn {
    std::string entry;     // its whole name in the download
    std::string fileName;  // the end of that, which the student chose; "" for a folder
    FileEntry file;

    // What stands before `fileName`.
    std::string start() const { return entry.substr(0, entry.size() - fileName.size()); }
};

// Everything in the download that bears one name. Whose it is, matching.hpp decides.
struct Upload {
    std::string id;
    std::string name;
    Platform platform = Platform::none;  // the platform that gave the id, if any
    std::vector<HandIn> handIns;         // there is at least one
    bool late = false;
    bool anonymous = false;   // the platform hid the name
    std::string otherId;      // a second id that a file's name could mean
    bool isLoose = false;     // it is bare source files, which an instructor may have added
    bool sharesFile = false;  // Canvas has one of its files under someone else's name too
    FileTree files;
    std::string clone;  // the folder's path, if it is on disk and has a .git

    // Moodle puts those who are in no team into one that has no number.
    bool isDefaultGroup() const { return platform == Platform::moodle && id == name; }
};

using Uploads = std::vector<Upload>;

// For each id in the roster, the names that its upload may have: the student's, and their group's.
using NamesById = Index<std::string>;

// Parses "<Full Name>_<participant id>_assignsubmission_file[_<file>]". A team's upload has the
// group's name and id. Moodle's default group has no id, so its name is used as one.
std::optional<Upload> moodleUpload(const std::string& entry);

// Parses "<name>[_LATE]_<user id>_<file id>_<file>", or "[LATE_]anon_<id>_<file id>_<file>".
std::optional<Upload> canvasUpload(const std::string& entry, const NamesById& roster);

// Does the roster have the upload's name under its id?
bool isConfirmed(const Upload& upload, const NamesById& roster);

// Takes a folder's name, or a file's without its extension, as the id. Returns nothing for a file
// that is no student's work, such as a roster.
std::optional<Upload> plainUpload(const std::string& entry, bool isFolder);

// The unsupported platform, such as "Blackboard", whose style of name this is; or "".
std::string unsupportedPlatformOf(const std::string& entry);

}  // namespace nqlab
