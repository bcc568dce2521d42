// Walks a FileTree, through its folders and archives, and reads the files that could be C++.
#pragma once

#include "engine/model/submission.hpp"
#include "engine/upload/file_tree.hpp"

namespace nqlab {

// The limits on one student's upload, from any source. docs/limits.md states them.
namespace limits {
constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;
constexpr std::uint64_t sourceBytes = mebibyte;
constexpr std::uint64_t historyBytes = 16 * mebibyte;
constexpr std::uint64_t archiveBytes = 256 * mebibyte;
constexpr std::uint64_t keptBytes = 64 * mebibyte;  // text files and inner archives, together
constexpr std::uint64_t unpackedBytes = 1024 * mebibyte;
constexpr std::size_t entries = 20'000;
constexpr std::size_t ignoredEntries = 500'000;  // such as those of .git
constexpr std::size_t folderDepth = 32;
constexpr std::size_t archiveDepth = 3;
}  // namespace limits

// Every path is within the upload, where an archive counts as a folder.
struct FileListing {
    std::vector<TextFile> texts;         // the files that could be C++, sorted by path
    std::vector<std::string> oversized;  // C++ files that are over the limit, and were not read
    std::vector<std::string> others;     // the rest, with the reason if one was skipped
    std::vector<std::string> damaged;    // archives that could not be read to their end, and why
    std::vector<std::optional<std::string>> histories;  // nothing for one over the limit
    bool hasSubmodules = false;  // it is a git repository that refers to others
};

// Grading never reads a history, so that a damaged one cannot cost a mark.
enum class Histories : std::uint8_t { skip, read };

// Throws a Refusal if the upload is over a limit.
FileListing listFiles(const FileTree& tree, Histories histories = Histories::skip);

}  // namespace nqlab
