#include "publish/shipment.hpp"

#include <set>

#include "engine/base/text.hpp"
#include "engine/upload/names.hpp"
#include "hosts/linux/system/lab_paths.hpp"

namespace nqlab {
namespace {

bool isAmongCode(const std::string& path) {
    return isOneOf(split(path, '/').front(), {"cmake", "exercises", "grader", "student"});
}

// Neither shipped as it is, nor worth a mention.
bool isPassedOver(const std::string& path) {
    return path.starts_with("build-") || isOneOf(baseName(path), {".DS_Store", "__pycache__"}) ||
           isOneOf(path, {".git", ".cache", "build", "tests", "CMakeUserPresets.json",
                          "replay.html", "score.json", "grader/course", "grader/hosts/browser",
                          "grader/publish", "grader/verify", "grader/site", "cmake/install.cmake",
                          "cmake/own_files.txt", courseTextFile});
}

// Is it for students to read?
bool isInView(const std::string& path) {
    const bool isData = isOneOf(baseName(path), {"CMakeLists.txt", "exercise.json", "hints.json",
                                                 "lab.json", "require_tests.cmake.in"});
    const bool isOfAnExercise =
        path.starts_with("exercises/") && !path.starts_with("exercises/kit/");
    return path.starts_with("student/") || (isOfAnExercise && !isCodeName(path) && !isData) ||
           isOneOf(path, {".gitattributes", ".gitignore", "CMakePresets.json", "LICENSE",
                          "docs/limits.md", "docs/student.md"});
}

// Is it part of the tool's source? That has its own student/, which no student edits.
bool isSource(const std::string& path) {
    return (isAmongCode(path) && !isInView(path)) || path.starts_with("student/") ||
           isOneOf(path, {"CMakeLists.txt", "LICENSE", "nqlab"});
}

class ShipmentSorter {
public:
    ShipmentSorter(fs::path labRoot, const Lab& lab) : root(std::move(labRoot)) {
        for (const std::string& line : splitLines(readFile(root / "cmake/own_files.txt")))
            ownFiles.emplace(trim(line));
        for (const Exercise& exercise : lab.switchedOff)
            switchedOff.insert("exercises/" + exercise.id);
    }

    // Whatever lies among the lab's code may be needed by it. Elsewhere, only known files go.
    void sortFolder(const std::string& folder, Shipment& shipment) const {
        for (const fs::path& entry : listFolder(root / folder)) {
            const std::string path = folder + entry.filename().string();
            const std::string shown = fs::is_directory(entry) ? path + "/" : path;
            if (isPassedOver(path)) continue;
            if (switchedOff.contains(path)) {
                shipment.leftOut.push_back(shown + " (switched off)");
            } else if (fs::is_symlink(entry)) {
                shipment.leftOut.push_back(path + " (a link)");
            } else if (!isOwn(shown) && (!isAmongCode(path) || isIgnored(path))) {
                shipment.leftOut.push_back(shown);
            } else if (fs::is_directory(entry)) {
                sortFolder(shown, shipment);
            } else {
                if (!isOwn(path)) shipment.unknown.push_back(path);
                if (isInView(path)) shipment.files[path] = readFile(entry);
                if (isSource(path))
                    shipment.files[fs::path(internalsFolder) / path] = readFile(entry);
            }
        }
    }

private:
    // A folder's path ends with a slash.
    [[nodiscard]] bool isOwn(const std::string& path) const {
        const auto next = ownFiles.lower_bound(path);
        return next != ownFiles.end() &&
               (path.ends_with("/") ? next->starts_with(path) : *next == path);
    }

    fs::path root;
    std::set<std::string> ownFiles;
    std::set<std::string> switchedOff;
};

}  // namespace

Shipment gatherShipment(const fs::path& root, const Lab& lab) {
    Shipment shipment;
    ShipmentSorter(root, lab).sortFolder("", shipment);
    return shipment;
}

}  // namespace nqlab
