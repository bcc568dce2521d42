// Parses the name of a file in a class's download, to tell whose work it is. There is one function
// for each way of naming files, which returns nothing if the name is not of its form.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "instructor/batch/people/platform.hpp"

namespace nqlab {

struct Owner {
    std::string id = {};
    std::string name = {};
    bool late = false;
    std::string fileName = {};  // what the student called it; "" for a folder's contents
    Platform platform = Platform::none;
    bool anonymous = false;
    std::string otherId = {};  // a second id that the file's name could mean, or ""
};

// For each id in the roster, the names that its upload may have: the student's, and their group's.
using NamesById = std::multimap<std::string, std::string>;

// Parses "<Full Name>_<participant id>_assignsubmission_file[_<file>]". A team's upload has the
// group's name and id. Moodle's default group has no id, so its name is used as one.
std::optional<Owner> moodleOwner(const std::string& entry);

// Parses "<name>[_LATE]_<user id>_<file id>_<file>", or "[LATE_]anon_<id>_<file id>_<file>".
std::optional<Owner> canvasOwner(const std::string& entry, const NamesById& roster);

// Takes a folder's name, or a file's without its extension, as the id. Returns nothing for a file
// that is no student's work, such as a roster.
std::optional<Owner> plainOwner(const std::string& entry, bool isFolder);

// The unsupported platform, such as "Blackboard", whose style of name this is; or "".
std::string unsupportedPlatformOf(const std::string& entry);

}  // namespace nqlab
