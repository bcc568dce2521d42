// A student's work, found and cleaned.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace nqlab {

// A further file of the student's own.
struct ExtraFile {
    std::string name;
    std::string text;
    bool isCompanion = false;  // nothing includes it, but it defines what a header declares
};

struct Submission {
    std::string source = {};
    std::optional<std::string> header = {};  // if one was sent that differs from the given one
    std::vector<ExtraFile> extraFiles = {};
    std::string sourcePath = {};  // within the upload
    std::string headerPath = {};
    std::string passedOver = {};          // other versions, which it outranked
    std::vector<std::string> notes = {};  // what was adjusted
};

}  // namespace nqlab
