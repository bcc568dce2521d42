#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nqlab {

namespace fs = std::filesystem;

std::string readFile(const fs::path& path);

// Does it exist, and may this user read it?
bool canRead(const fs::path& path);

// Like readFile(), but returns nothing if the file does not exist.
std::optional<std::string> readIfThere(const fs::path& path);

// writeFile() first writes to a temporary file whose name starts with this.
constexpr const char* draftPrefix = ".nqlab-draft-";

// Writes atomically: a reader sees either the old file or the whole new one. Creates missing
// folders.
void writeFile(const fs::path& path, std::string_view content);

// Like writeFile(), but a file that already has this content is left untouched.
void updateFile(const fs::path& path, std::string_view content);

// A folder's entries, sorted by name.
std::vector<fs::path> listFolder(const fs::path& folder);

// The files at any depth in `folder`. Both it and the results are relative to `root`. Links are not
// followed, and the root's folders for git, builds and backups are left out.
std::vector<std::string> filesUnder(const fs::path& root, const std::string& folder = "");

// Where an update of a starter repository keeps the files that it would otherwise lose.
constexpr const char* backupFolder = "before-update";

// Is `path` the same as `folder`, or somewhere inside it, once links are resolved?
bool isInside(const fs::path& path, const fs::path& folder);

// A file's size and time of change as text: a cheap way to notice that it was replaced.
std::string fileStamp(const fs::path& path);

// An environment variable, or "".
std::string environmentValue(const char* name);

// A private folder that is removed with everything in it.
class TemporaryFolder {
public:
    explicit TemporaryFolder(fs::path parent = environmentValue("TMPDIR"));
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const fs::path& path() const { return folder; }

private:
    fs::path folder;
};

}  // namespace nqlab
