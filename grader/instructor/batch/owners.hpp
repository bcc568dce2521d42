// Whose work a file of a download is, by its name.
#pragma once

#include <optional>
#include <set>
#include <string>

namespace nqlab {

struct Owner {
    std::string id = {};
    std::string name = {};
    bool late = false;
    std::string fileName = {};  // what the student called it; "" for a folder's contents
};

// "<Full Name>_<participant id>_assignsubmission_file[_<file>]"
std::optional<Owner> moodleOwner(const std::string& entry);

// "<name>[_LATE]_<user id>_<file id>_<file>", or "[LATE_]anon_<id>_<file id>_<file>"
std::optional<Owner> canvasOwner(const std::string& entry, const std::set<std::string>& knownIds);

// A folder's name, or a file's without its ending. Nothing for the class's own paperwork.
std::optional<Owner> plainOwner(const std::string& entry, bool isFolder);

}  // namespace nqlab
