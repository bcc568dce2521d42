// Whose work a file of a download is, by its name.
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
    std::string otherId = {};  // if the name could as well be read in another way
};

// The names that an upload with that id may have: the student's, and their group's.
using NamesById = std::multimap<std::string, std::string>;

// "<Full Name>_<participant id>_assignsubmission_file[_<file>]". A team has its group's
// name and id there, and the default group has no id, so its name serves as one.
std::optional<Owner> moodleOwner(const std::string& entry);

// "<name>[_LATE]_<user id>_<file id>_<file>", or "[LATE_]anon_<id>_<file id>_<file>"
std::optional<Owner> canvasOwner(const std::string& entry, const NamesById& roster);

// A folder's name, or a file's without its ending. Nothing for the class's own paperwork.
std::optional<Owner> plainOwner(const std::string& entry, bool isFolder);

// "Blackboard", say, if the name is in the style of a system that is not read; otherwise "".
std::string unreadSystemOf(const std::string& entry);

}  // namespace nqlab
