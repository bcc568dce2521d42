#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/upload/disk.hpp"
#include "instructor/batch/people/platform.hpp"

namespace nqlab {

// A file or folder at the top of a platform's download. Feedback goes back by its name.
struct HandIn {
    Platform platform = Platform::none;
    std::string entry = {};
    std::string fileName = {};  // the end of that, which the student chose; "" for a folder
    FileEntry file = {};
};

struct Upload {
    FileTree files = {};  // none if they sent nothing
    fs::path clone = {};  // the folder, if it has a .git
    std::vector<HandIn> handIns = {};
    std::string replacement = {};  // a note, if the instructor added other work

    // Adds the instructor's files to this upload. If they contain source code, they replace it.
    void takeAdded(const Upload& added);
};

enum class Standing : std::uint8_t { counted, excused, testStudent, unmatched };

struct Student {
    std::string id = {};
    std::string name = {};
    bool late = false;
    Platform platform = Platform::none;  // whose number the id is; none if someone chose it
    bool anonymous = false;              // the platform hid the name
    Upload sent = {};
    std::optional<std::size_t> seat = {};  // their entry in the roster
    std::string doubt = {};                // why it is not certain whose work this is
    std::string section = {};
    std::string group = {};
    std::vector<Student> groupUploads = {};  // any under the group's name, and then the partners'
    Standing standing = Standing::counted;
    bool isGroup = false;  // an upload under a group's name
    bool isLoose = false;  // an upload of bare files, as an instructor adds them

    [[nodiscard]] bool isInDoubt() const { return !seat && !doubt.empty(); }
    [[nodiscard]] bool sentNothing() const { return sent.files.empty(); }
};

// "Ada Lovelace (42)", or just the id.
std::string displayName(const Student& student);

// "excused", and so on; "" for those who are counted.
std::string standingText(Standing standing);

// The id as a file's name: itself, unless it could lead elsewhere or is too long.
std::string fileNameFor(const std::string& id);

}  // namespace nqlab
