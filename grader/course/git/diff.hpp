// The lines that changed between two versions of some files, by libgit2.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace nqlab {

using FileTexts = std::map<std::string, std::string>;  // by name

struct DiffLine {
    enum class Kind : std::uint8_t { heading, same, added, removed };

    Kind kind = Kind::same;
    std::string text;
};

using Diff = std::vector<DiffLine>;

// Each run of changes has a heading with its file and line. A very long result is cut, and says so.
Diff diffOf(const FileTexts& before, const FileTexts& after);

}  // namespace nqlab
