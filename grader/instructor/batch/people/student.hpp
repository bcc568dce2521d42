#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/upload/disk.hpp"
#include "instructor/batch/people/platform.hpp"

namespace nqlab {

// A file or folder at the top of a Canvas or Moodle download. Feedback must be returned under its
// name.
struct HandIn {
    Platform platform = Platform::none;
    std::string entry = {};     // its whole name in the download
    std::string fileName = {};  // the end of that, which the student chose; "" for a folder
    FileEntry file = {};
};

// Everything that one student sent.
struct Upload {
    FileTree files = {};  // none if they sent nothing
    fs::path clone = {};  // the folder, if it has a .git
    std::vector<HandIn> handIns = {};
    std::string replacement = {};  // a note, if the instructor added other work

    // Adds the instructor's files to this upload. If they contain source code, they replace it.
    void takeAdded(const Upload& added);
};

// Whether a student is included in the class's figures, and if not, why.
enum class Standing : std::uint8_t { counted, excused, testStudent, unmatched };

// A member of the class. Before matchToRoster(), it is an upload with the id and name that its file
// name gives.
struct Student {
    std::string id = {};
    std::string name = {};
    bool late = false;
    Platform platform = Platform::none;  // the platform that gave the id, if any
    bool anonymous = false;              // the platform hid the name
    Upload sent = {};
    std::optional<std::size_t> rosterEntry = {};  // an index into Roster::entries
    std::string doubt = {};                       // why it is not certain whose work this is
    std::string section = {};
    std::string group = {};
    std::vector<Student> groupUploads = {};  // the group's own upload, and then the partners'
    Standing standing = Standing::counted;
    bool isGroup = false;  // it is an upload named after a group
    bool isLoose = false;  // it is bare source files, which an instructor may have added

    [[nodiscard]] bool isInDoubt() const { return !rosterEntry && !doubt.empty(); }
    [[nodiscard]] bool sentNothing() const { return sent.files.empty(); }
};

// "Ada Lovelace (42)", or just the id.
std::string displayName(const Student& student);

// "excused", and so on; "" for those who are counted.
std::string standingText(Standing standing);

// A safe file name for this id. It is the id itself, unless that is too long or could act as a
// path.
std::string fileNameFor(const std::string& id);

}  // namespace nqlab
