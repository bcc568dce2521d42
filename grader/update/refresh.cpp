#include "update/refresh.hpp"

#include <set>

#include "engine/base/errors.hpp"
#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

const std::string manifestPath = ".nqlab/manifest";
const std::string backupHeading = "The earlier version is kept in before-update/";

// Git on Windows may change the line ends.
std::string lineFor(const std::string& path, const std::string& content) {
    return sha256(replaceAll(content, "\r\n", "\n")) + " " + path + "\n";
}

// Each line of a manifest is a file's hash and its path. `nqlab handout` ends its lines with a
// seal: their hash, under the manifest's own path. Lines that no seal covers may have been written
// by an update from any repository, so they do not show that a file is the lab's.
struct Manifest {
    explicit Manifest(const std::string& written) {
        for (const std::string& line : splitLines(replaceAll(written, "\r\n", "\n"))) {
            if (line + "\n" == lineFor(manifestPath, text)) sealed = text + line + "\n";
            text += line + "\n";
            latest[line.substr(line.find(' ') + 1)] = line + "\n";
        }
    }

    bool names(const std::string& path) const { return latest.contains(path); }

    // Is this the file as it last came from the template?
    bool lists(const std::string& path, const std::string& content) const {
        return names(path) && latest.at(path) == lineFor(path, content);
    }

    // Nobody works in .nqlab/, so any line will do for a file there.
    bool vouchesFor(const std::string& path, const std::string& content) const {
        return contains(isInternal(path) ? text : sealed, lineFor(path, content));
    }

    std::string text;
    std::string sealed;                         // the start of the text, as far as the seal
    std::map<std::string, std::string> latest;  // the last line for each path
};

// Migration: a starter repository of release 1.0 has no manifest, and has the tool's source in
// view. These are the files of that source, which an update sets aside.
std::set<std::string> sourceOfFirstRelease(const fs::path& folder) {
    std::set<std::string> paths;
    if (!fs::exists(folder / "grader/CMakeLists.txt")) return paths;
    for (const char* top : {"cmake", "exercises", "grader"}) {
        for (const std::string& path : filesUnder(folder, top)) {
            if (!path.ends_with(".md")) paths.insert(path);
        }
    }
    return paths;
}

class Refresh {
public:
    explicit Refresh(const fs::path& folder)
        : folder(folder), given(readIfThere(folder / manifestPath).value_or("")) {}

    // Content that is not sealed may be a partner's, so it never replaces a file that was added
    // here.
    void take(const std::string& path, const std::string& content, bool isSealed) {
        if (!fs::exists(fs::symlink_status(folder / path))) return write(path, content, "Added");
        const std::string now = contentOf(path);
        if (lineFor(path, now) == lineFor(path, content)) return;
        const bool isRevised = !given.lists(path, content);
        const bool wasAddedHere = !given.text.empty() && !given.names(path);
        if (among(studentPaths, path)) {
            if (isRevised && given.names(path))
                note("Left alone, although the lab's own has changed", path);
        } else if ((isRevised && (isSealed || !wasAddedHere)) || isInternal(path)) {
            if (!given.vouchesFor(path, now)) setAside(path);
            write(path, content, "Changed");
        } else {
            note("Left as it was edited here", path);
        }
    }

    void dropAllBut(const Bundle& handout) {
        const std::set<std::string> oldSource = sourceOfFirstRelease(folder);
        for (const std::string& path : filesUnder(folder)) {
            if (handout.contains(path)) continue;
            const std::string now = given.names(path) ? contentOf(path) : "";
            if (given.vouchesFor(path, now)) {
                fs::remove(folder / path);
                noteChange("Removed", path);
            } else if (isInternal(path) || oldSource.contains(path) ||
                       (path.starts_with("exercises/") && given.lists(path, now))) {
                setAside(path);
            } else if (given.lists(path, now)) {
                note("Left alone, although the template has no such file", path);
            }
            removeEmptyFolders(fs::path(path).parent_path());
        }
    }

    std::string summary() const {
        std::string text;
        for (const auto& [heading, paths] : notes)
            text += listing(heading, {paths.begin(), paths.end()});
        if (!hasChanged) return text + "The lab is up to date.\n";
        return text +
               (notes.contains(backupHeading) ? "Nothing of yours was lost."
                                              : "Your own files were not touched.") +
               " To keep this:\n  git add -A && git commit -m \"Update the lab\"\n";
    }

private:
    // For a link or a folder, this is a text that no file of the lab has.
    std::string contentOf(const std::string& path) const {
        return fs::is_regular_file(fs::symlink_status(folder / path)) ? readFile(folder / path)
                                                                      : "(no file)";
    }

    void note(const std::string& heading, const std::string& path) { notes[heading].insert(path); }

    void noteChange(const std::string& heading, const std::string& path) {
        hasChanged = true;
        note(isInternal(path) ? "Changed" : heading,
             isInternal(path) ? "the tool, in .nqlab/" : path);
    }

    void write(const std::string& path, const std::string& content, const std::string& heading) {
        if (fs::is_symlink(folder / path)) fs::remove(folder / path);
        writeFile(folder / path, content);
        fs::permissions(folder / path, static_cast<fs::perms>(modeFor(content)));
        noteChange(heading, path);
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
        hasChanged = true;
        note(backupHeading, path);
    }

    fs::path folder;
    Manifest given;
    std::map<std::string, std::set<std::string>> notes;
    bool hasChanged = false;
};

}  // namespace

bool isInternal(const std::string& path) {
    return path.starts_with(".nqlab/");
}

std::string listing(const std::string& heading, const std::vector<std::string>& paths) {
    std::string text = paths.empty() ? "" : heading + ": " + std::to_string(paths.size()) + "\n";
    for (const std::string& path : paths) text += "  " + printableLine(path) + "\n";
    return printableInLog(text);
}

unsigned modeFor(const std::string& content) {
    return content.starts_with("#!") || content.starts_with("\177ELF") ? 0755 : 0644;
}

void addManifest(Bundle& handout) {
    std::string text;
    for (const auto& [path, content] : handout) text += lineFor(path, content);
    handout[manifestPath] = text + lineFor(manifestPath, text);
}

bool isAsHandedOut(const Bundle& handout, const std::string& path) {
    return Manifest(handout.at(manifestPath)).vouchesFor(path, handout.at(path));
}

Bundle readHandout(const fs::path& folder) {
    if (!fs::exists(folder / manifestPath))
        throw UsageError("that is not the lab's template: it has no " + manifestPath);
    Bundle handout;
    for (const std::string& path : filesUnder(folder)) handout[path] = readFile(folder / path);
    // Without its archives, a student's copy could not even be updated again.
    for (const std::string& line : splitLines(Manifest(handout.at(manifestPath)).sealed)) {
        const std::string path = line.substr(line.find(' ') + 1);
        if (isInternal(path) && path.ends_with(".gz") &&
            !(handout.contains(path) && isAsHandedOut(handout, path)))
            throw UsageError("the template's " + printableLine(path) +
                             " is missing or damaged. Nothing was changed; tell your instructor.");
    }
    return handout;
}

// The manifest is written last, so a refresh that is cut short can be run again.
std::string refreshHandout(const fs::path& folder, const Bundle& handout) {
    // An instructor's own repository has one of these folders, depending on its release.
    const bool isInstructors =
        fs::exists(folder / "grader/course") || fs::exists(folder / "grader/instructor");
    if (!fs::exists(folder / "nqlab") || !fs::is_directory(folder / "student") || isInstructors) {
        throw UsageError(folder.string() + " is neither a handout nor a student's copy of one");
    }
    const Manifest written(handout.at(manifestPath));
    std::string record = written.sealed;
    Refresh refresh(folder);
    for (const auto& [path, content] : handout) {
        if (path == manifestPath) continue;
        const bool isSealed = contains(written.sealed, lineFor(path, content));
        refresh.take(path, content, isSealed);
        if (!isSealed) record += lineFor(path, content);
    }
    refresh.dropAllBut(handout);
    updateFile(folder / manifestPath, record);
    return refresh.summary();
}

}  // namespace nqlab
