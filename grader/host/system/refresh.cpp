#include "host/system/refresh.hpp"

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/sha256.hpp"
#include "core/base/text.hpp"
#include "host/system/lab_paths.hpp"

namespace nqlab {
namespace {

constexpr const char* backupFolder = "before-update";

std::string manifestPath() {
    return std::string(internalsFolder) + "/manifest";
}

bool isInternal(const std::string& path) {
    return split(path, '/').front() == internalsFolder;
}

// Git on Windows may change the line ends.
std::string hashOfText(const std::string& content) {
    return sha256(replaceAll(content, "\r\n", "\n"));
}

std::string lineFor(const std::string& path, const std::string& content) {
    return hashOfText(content) + " " + path + "\n";
}

// Each line of a manifest is a file's hash and its path. `nqlab handout` ends its lines with a
// seal: their hash, under the manifest's own path. Lines that no seal covers may have been written
// by an update from any repository, so they do not show that a file is the lab's.
struct Manifest {
    explicit Manifest(const std::string& text) {
        std::string above;
        for (const std::string& line : splitLines(replaceAll(text, "\r\n", "\n"))) {
            const std::size_t gap = line.find(' ');
            if (line + "\n" == lineFor(manifestPath(), above)) {
                sealed = hashes;
                sealedText = above + line + "\n";
            } else if (gap != std::string::npos) {
                hashes[std::string(trim(line.substr(gap)))] = line.substr(0, gap);
            }
            above += line + "\n";
        }
    }

    [[nodiscard]] bool lists(const std::string& path, const std::string& hash) const {
        return hashes.contains(path) && hashes.at(path) == hash;
    }

    // Nobody works in .nqlab/, so any line will do for a file there.
    [[nodiscard]] bool vouchesFor(const std::string& path, const std::string& hash) const {
        return (sealed.contains(path) && sealed.at(path) == hash) ||
               (isInternal(path) && lists(path, hash));
    }

    std::map<std::string, std::string> hashes;  // of each file as it came from the template
    std::map<std::string, std::string> sealed;  // of each file as `nqlab handout` wrote it
    std::string sealedText;
};

// What an update did with one file, in the order in which the summary lists them.
enum class Action {
    added,
    changed,
    ownFileRevised,
    keptAsEdited,
    keptAsUnknown,
    removed,
    setAside
};

bool changesTheFolder(Action action) {
    return action != Action::ownFileRevised && action != Action::keptAsEdited &&
           action != Action::keptAsUnknown;
}

std::string headingOf(Action action) {
    switch (action) {
        case Action::added:
            return "Added";
        case Action::changed:
            return "Changed";
        case Action::ownFileRevised:
            return "Left alone, although the lab's own has changed";
        case Action::keptAsEdited:
            return "Left as it was edited here";
        case Action::keptAsUnknown:
            return "Left alone, although the template has no such file";
        case Action::removed:
            return "Removed";
        case Action::setAside:
            break;
    }
    return std::string("The earlier version is kept in ") + backupFolder + "/";
}

class Refresh {
public:
    Refresh(const fs::path& folder, const std::vector<std::string>& own)
        : folder(folder), own(own), given(readIfThere(folder / manifestPath()).value_or("")) {}

    // Content that is not sealed may be a partner's, so it never replaces a file that was added
    // here.
    void take(const std::string& path, const std::string& content, bool isSealed) {
        if (!fs::exists(fs::symlink_status(folder / path)))
            return write(path, content, Action::added);
        const std::string now = hashOf(path);
        if (now == hashOfText(content)) return;
        const bool isRevised = !given.lists(path, hashOfText(content));
        const bool wasAddedHere = !given.hashes.empty() && !given.hashes.contains(path);
        if (std::count(own.begin(), own.end(), path) > 0) {
            if (isRevised && given.hashes.contains(path)) note(Action::ownFileRevised, path);
        } else if ((isRevised && (isSealed || !wasAddedHere)) || isInternal(path)) {
            if (!given.vouchesFor(path, now)) setAside(path);
            write(path, content, Action::changed);
        } else {
            note(Action::keptAsEdited, path);
        }
    }

    void dropAllBut(const Bundle& handout) {
        // nqlab 1.0 wrote no manifest, and kept its machinery in view.
        const bool isOld = fs::exists(folder / "grader/CMakeLists.txt");
        for (const std::string& path : filesUnder(folder)) {
            if (handout.contains(path)) continue;
            const std::string top = split(path, '/').front();
            const bool wasInternal =
                isOld && isOneOf(top, {"cmake", "exercises", "grader"}) && !path.ends_with(".md");
            const std::string now = given.hashes.contains(path) ? hashOf(path) : "";
            if (given.vouchesFor(path, now)) {
                fs::remove(folder / path);
                note(Action::removed, path);
            } else if (isInternal(path) || wasInternal ||
                       (top == "exercises" && given.lists(path, now))) {
                setAside(path);
            } else if (given.lists(path, now)) {
                note(Action::keptAsUnknown, path);
            }
            removeEmptyFolders(fs::path(path).parent_path());
        }
    }

    [[nodiscard]] std::string summary() const {
        constexpr std::size_t maxShown = 25;
        std::string text;
        bool hasChanged = false;
        for (auto [action, paths] : changes) {
            if (changesTheFolder(action)) hasChanged = true;
            std::stable_partition(paths.begin(), paths.end(),
                                  [](auto& path) { return !isInternal(path); });
            text += headingOf(action) + ": " + std::to_string(paths.size()) + "\n";
            for (std::size_t i = 0; i < std::min(paths.size(), maxShown); i++)
                text += "  " + printableLine(paths[i]) + "\n";
            if (paths.size() > maxShown)
                text += "  and " + std::to_string(paths.size() - maxShown) + " more\n";
        }
        if (!hasChanged) return text + "The lab is up to date.\n";
        text += changes.contains(Action::setAside) ? "Nothing of yours was lost."
                                                   : "Your own files were not touched.";
        return text + " To keep this:\n  git add -A && git commit -m \"Update the lab\"\n";
    }

private:
    [[nodiscard]] std::string hashOf(const std::string& path) const {
        return fs::is_regular_file(fs::symlink_status(folder / path))
                   ? hashOfText(readFile(folder / path))
                   : "";
    }

    void note(Action action, const std::string& path) { changes[action].push_back(path); }

    void write(const std::string& path, const std::string& content, Action action) {
        if (fs::is_symlink(folder / path)) fs::remove(folder / path);
        writeFile(folder / path, content);
        fs::permissions(folder / path, static_cast<fs::perms>(modeFor(content)));
        note(action, path);
    }

    // Removes `inner`, and then each folder above it, for as long as they are empty.
    void removeEmptyFolders(const fs::path& inner) const {
        std::error_code notEmpty;
        if (inner.empty() || !fs::remove(folder / inner, notEmpty)) return;
        removeEmptyFolders(inner.parent_path());
    }

    void setAside(const std::string& path) {
        fs::path backup = folder / backupFolder / path;
        while (fs::exists(fs::symlink_status(backup))) backup += ".again";
        fs::create_directories(backup.parent_path());
        fs::rename(folder / path, backup);
        note(Action::setAside, path);
    }

    fs::path folder;
    const std::vector<std::string>& own;
    Manifest given;
    std::map<Action, std::vector<std::string>> changes;
};

}  // namespace

std::vector<std::string> filesUnder(const fs::path& root, const std::string& folder) {
    std::vector<std::string> paths;
    if (!fs::is_directory(fs::symlink_status(root / folder))) return paths;
    for (const fs::path& entry : listFolder(root / folder)) {
        const std::string path = (fs::path(folder) / entry.filename()).string();
        if (isOneOf(path, {".git", ".cache", "build", backupFolder}) || path.starts_with("build-"))
            continue;
        if (fs::is_regular_file(fs::symlink_status(entry))) paths.push_back(path);
        for (const std::string& inner : filesUnder(root, path)) paths.push_back(inner);
    }
    return paths;
}

unsigned modeFor(const std::string& content) {
    return content.starts_with("#!") ? 0755 : 0644;
}

void addManifest(Bundle& handout) {
    handout.erase(manifestPath());
    std::string text;
    for (const auto& [path, content] : handout) text += lineFor(path, content);
    handout[manifestPath()] = text + lineFor(manifestPath(), text);
}

bool isAsHandedOut(const Bundle& handout, const std::string& path) {
    return Manifest(handout.at(manifestPath())).vouchesFor(path, hashOfText(handout.at(path)));
}

Bundle readHandout(const fs::path& folder) {
    if (!fs::exists(folder / manifestPath()))
        throw UsageError("that is not the lab's template: it has no " + manifestPath());
    Bundle handout;
    for (const std::string& path : filesUnder(folder)) handout[path] = readFile(folder / path);
    return handout;
}

// The manifest is written last, so a refresh that is cut short can be run again.
std::string refreshHandout(const fs::path& folder, const Bundle& handout,
                           const std::vector<std::string>& own) {
    if (!fs::exists(folder / "nqlab") || !fs::is_directory(folder / "student") ||
        fs::exists(folder / "grader/instructor")) {
        throw UsageError(folder.string() + " is neither a handout nor a student's copy of one");
    }
    const Manifest written(handout.at(manifestPath()));
    std::string record = written.sealedText;
    Refresh refresh(folder, own);
    for (const auto& [path, content] : handout) {
        if (path == manifestPath()) continue;
        const bool isSealed =
            written.sealed.contains(path) && written.sealed.at(path) == hashOfText(content);
        refresh.take(path, content, isSealed);
        if (!isSealed) record += lineFor(path, content);
    }
    refresh.dropAllBut(handout);
    updateFile(folder / manifestPath(), record);
    return refresh.summary();
}

}  // namespace nqlab
