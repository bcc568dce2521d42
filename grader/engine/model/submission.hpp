// A student's work, after it has been found in what they sent and converted to plain UTF-8.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace nqlab {

struct TextFile {
    std::string path;
    std::string bytes;
};

// A file that the student wrote, other than the lab's source file and header.
struct ExtraFile {
    std::string name;
    std::string text;
    // A source file such as helpers.cpp, which nothing includes, beside an included helpers.hpp.
    bool isCompanion = false;
};

struct Submission {
    std::string source;
    std::optional<std::string> header;  // if one was sent that differs from the given one
    std::vector<ExtraFile> extraFiles;

    // Where the two files were in the upload.
    std::string sourcePath;
    std::string headerPath;
    std::string passedOver;          // the names of other versions that were sent, and not graded
    std::string unreadable;          // for a skeleton: says where work that cannot be read may be
    bool lacksHeader = false;        // it needs a header of the student's own, and none was sent
    std::vector<std::string> notes;  // for the student: each thing that was adjusted
};

}  // namespace nqlab
