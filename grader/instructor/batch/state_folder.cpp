#include "instructor/batch/state_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cstdio>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"

namespace nqlab {
namespace {

constexpr int folderFormat = 1;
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

// Everything that this version keeps is checked as it is read, so only a stranger is a risk.
void requireOnlyKnownState(const fs::path& marker) {
    for (const fs::path& entry : listFolder(marker.parent_path())) {
        const std::string name = entry.filename();
        if (isSavedOption(name) || name.starts_with(".") ||
            isOneOf(name, {"format", "graded", "last-scores", "override-ties", "marking.csv",
                           "returns", "dropped"}))
            continue;
        throw UsageError(marker.string() + " is damaged, and this version of nqlab does not know " +
                         entry.string() + "; choose another --out");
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

bool isSavedOption(const std::string& name) {
    const std::string option = name.substr(0, name.find_first_of("-."));
    return isOneOf(name, {"column", "due", "zone", "commit", "timeline", "interviews"}) ||
           (isOneOf(option, {"roster", "groups", "extensions", "overrides"}) &&
            (name.ends_with(".csv") || name.ends_with(".csv.from")));
}

Descriptor claimResultsFolder(const fs::path& out) {
    const fs::path marker = stateFolderOf(out) / "format";
    const std::optional<int> format = formatIn(marker);
    if (format > folderFormat)
        throw UsageError(out.string() + " was written by a later version of nqlab");
    const bool isNew = !fs::exists(marker) && !fs::exists(stateFolderOf(out) / "graded");
    if (isNew) requireNoResults(out);
    if (!isNew && !format) requireOnlyKnownState(marker);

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
    if (!isNew && !format)
        tellInstructor(marker.string() +
                       " was damaged, and has been written again; nothing is lost");
    removeDrafts(out);
    return lock;
}

void tellInstructor(const std::string& news) {
    std::fputs(printableInLog("nqlab: " + news + "\n").c_str(), stderr);
}

}  // namespace nqlab
