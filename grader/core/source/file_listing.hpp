// What a student sent, as a host has listed it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/submission.hpp"

namespace nqlab {

// docs/limits.md states these.
namespace limits {
constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;
constexpr std::uint64_t sourceBytes = mebibyte;
constexpr std::uint64_t archiveBytes = 256 * mebibyte;
constexpr std::uint64_t keptBytes = 64 * mebibyte;  // text files and inner archives, together
constexpr std::uint64_t unpackedBytes = 1024 * mebibyte;
constexpr std::size_t entries = 20'000;
constexpr std::size_t debrisEntries = 500'000;
constexpr std::size_t folderDepth = 32;
constexpr int archiveDepth = 3;
}  // namespace limits

struct FileListing {
    std::vector<TextFile> texts;         // whatever might be C++, sorted by path
    std::vector<std::string> oversized;  // would be among them, but for their size
    std::vector<std::string> others;     // the rest, each with the reason if it was passed over
    std::vector<std::string> damaged;    // archives that could not be read to their end
};

}  // namespace nqlab
