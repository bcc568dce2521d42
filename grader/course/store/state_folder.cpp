#include "course/store/state_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "course/store/saved_state.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

constexpr int folderFormat = 2;
constexpr std::string_view formatPrefix = "nqlab/batch/";

std::optional<int> formatIn(const fs::path& marker) {
    const std::string text(trim(readIfThere(marker).value_or("")));
    if (!text.starts_with(formatPrefix)) return std::nullopt;
    const std::optional<int> format = parseInt(text.substr(formatPrefix.size()));
    return format > 0 ? format : std::nullopt;
}

void requireNoResults(const fs::path& out) {
    for (const char* name :
         {"scores.csv", "gradebook.csv", "index.html", "marking.html", "students", "feedback",
          "replays", "sources", "skeleton", "return.zip"}) {
        if (fs::exists(out / name)) {
            throw UsageError((out / name).string() +
                             " is not from an earlier batch, and will not be overwritten; choose "
                             "another --out");
        }
    }
}

// What a killed run was in the middle of writing.
void removeDrafts(const fs::path& folder) {
    std::vector<fs::path> drafts;
    const auto options = fs::directory_options::skip_permission_denied;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, options)) {
        if (entry.path().filename().string().starts_with(draftPrefix))
            drafts.push_back(entry.path());
    }
    for (const fs::path& draft : drafts) fs::remove(draft);
}

}  // namespace

fs::path stateFolderOf(const fs::path& out) {
    return out / ".nqlab";
}

bool isResultsFolder(const fs::path& folder) {
    return fs::exists(optionsFileOf(folder)) || fs::exists(stateFolderOf(folder) / "format") ||
           fs::exists(stateFolderOf(folder) / "graded");
}

Descriptor claimResultsFolder(const fs::path& out) {
    const fs::path marker = stateFolderOf(out) / "format";
    const std::optional<int> format = formatIn(marker);
    if (format > folderFormat)
        throw UsageError(out.string() + " was written by a later version of nqlab");
    if (!isResultsFolder(out)) requireNoResults(out);

    std::error_code reportedByOpen;
    fs::create_directories(marker.parent_path(), reportedByOpen);
    Descriptor lock(open(marker.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!lock.isOpen())
        throw UsageError("cannot write " + marker.string() + ": " + std::strerror(errno));
    if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throw UsageError("another batch is writing to " + out.string());
    }
    // Written in place, since a new file would not be the one that is locked.
    const std::string line = std::string(formatPrefix) + std::to_string(folderFormat) + "\n";
    if (format != folderFormat && (ftruncate(lock.get(), 0) != 0 || !writeAll(lock.get(), line)))
        throwSystemError("write " + marker.string());
    removeDrafts(out);
    return lock;
}

}  // namespace nqlab
