#include "course/store/state_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "course/store/saved_state.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

constexpr int folderFormat = 2;
const std::string formatPrefix = "nqlab/batch/";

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
    for (const fs::path& file : fs::recursive_directory_iterator(folder, options)) {
        if (file.filename().string().starts_with(draftPrefix)) drafts.push_back(file);
    }
    for (const fs::path& draft : drafts) fs::remove(draft);
}

}  // namespace

bool isResultsFolder(const fs::path& folder) {
    return fs::exists(folder / optionsFile) || fs::exists(folder / stateFolder / "format") ||
           fs::exists(folder / stateFolder / "graded");
}

Descriptor claimResultsFolder(const fs::path& out) {
    const std::string marker = out / stateFolder / "format";
    const std::string text(trim(readIfThere(marker).value_or("")));
    const std::optional<int> format =
        parseInt(text.starts_with(formatPrefix) ? text.substr(formatPrefix.size()) : "");
    if (format > folderFormat)
        throw UsageError(out.string() + " was written by a later version of nqlab");
    if (!isResultsFolder(out)) requireNoResults(out);

    std::error_code reportedByOpen;
    fs::create_directories(out / stateFolder, reportedByOpen);
    Descriptor lock(open(marker.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!lock.isOpen()) throw UsageError("cannot write " + marker + ": " + std::strerror(errno));
    if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        throw UsageError("another batch is writing to " + out.string());
    // Written in place, since a new file would not be the one that is locked.
    const std::string line = formatPrefix + std::to_string(folderFormat) + "\n";
    if (format != folderFormat && (ftruncate(lock.get(), 0) != 0 || !writeAll(lock.get(), line)))
        throwSystemError("write " + marker);
    removeDrafts(out);
    return lock;
}

}  // namespace nqlab
