#include "publish/shipment.hpp"

#include <algorithm>
#include <set>

#include "engine/base/text.hpp"
#include "engine/json/json.hpp"
#include "engine/upload/encoding.hpp"
#include "engine/upload/names.hpp"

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
                          "cmake/own_files.txt", "exercises/course.md"});
}

bool isTestFile(const std::string& path) {
    return path.starts_with("exercises/") && baseName(path) == "test.cpp" &&
           !fs::exists(labPaths().lab / folderOf(path) / "suite.cpp");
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

// Does it go into the tool's source archive? That gets its own copy of student/, so that a
// student's edits to the given files cannot change the tool.
bool isSource(const std::string& path) {
    return (isAmongCode(path) && !isInView(path)) || path.starts_with("student/") ||
           isOneOf(path, {"CMakeLists.txt", "LICENSE", "nqlab"});
}

// The paths of nqlab's own files, and of the folders that they are in.
std::set<fs::path> readOwnPaths() {
    std::set<fs::path> own;
    for (const std::string& line : splitLines(readFile(labPaths().lab / "cmake/own_files.txt"))) {
        for (fs::path path = trim(line); path.has_relative_path(); path = path.parent_path())
            own.insert(path);
    }
    return own;
}

// Whatever lies among the lab's code may be needed by it. Elsewhere, only known files go.
void gatherFolder(const std::string& folder, const Lab& lab, Shipment& shipment) {
    static const std::set<fs::path> own = readOwnPaths();
    for (const fs::path& entry : listFolder(labPaths().lab / folder)) {
        const std::string path = folder + entry.filename().string();
        const std::string shown = fs::is_directory(entry) ? path + "/" : path;
        if (isPassedOver(path)) continue;
        if (folder == "exercises/" &&
            std::ranges::count(lab.switchedOff, entry.filename().string(), &Exercise::id) > 0) {
            shipment.leftOut.push_back(shown + " (switched off)");
        } else if (fs::is_symlink(entry)) {
            shipment.leftOut.push_back(path + " (a link)");
        } else if (!own.contains(path) && (!isAmongCode(path) || isIgnored(path))) {
            shipment.leftOut.push_back(shown);
        } else if (fs::is_directory(entry)) {
            gatherFolder(shown, lab, shipment);
        } else {
            if (!own.contains(path)) shipment.unknown.push_back(path);
            if (isInView(path) || isTestFile(path)) shipment.files[path] = readFile(entry);
            if (isSource(path)) shipment.files[".nqlab/" + path] = readFile(entry);
        }
    }
}

// Students get neither the project's own presets, nor the names of exercises that they do not have.
// The lab's version is written out, so that the site has it too.
void adaptData(Bundle& bundle, const Lab& chosen) {
    Json presets = Json::parse(bundle.at("CMakePresets.json"));
    for (const char* kind : {"configurePresets", "buildPresets", "testPresets"}) {
        std::erase_if(presets.at(kind).get_ref<Json::array_t&>(), [](const Json& preset) {
            return isOneOf(preset.at("name").get<std::string>(), {"selftest", "sanitize"});
        });
    }
    bundle["CMakePresets.json"] = jsonText(presets);

    std::string& text = bundle.at(".nqlab/exercises/lab.json");
    Json lab = Json::parse(decodeText(text).text);
    lab.erase("drop");
    lab.erase("points");
    for (const Exercise& exercise : chosen.exercises) {
        for (const TestPoints& test : exercise.tests) lab["points"][test.name] = test.points;
    }
    lab["version"] = chosen.version;
    text = jsonText(lab);
}

}  // namespace

Shipment studentCopy() {
    const Grader grader(CaseSet::publicOnly, SlipSearch::off);
    Shipment shipment;
    gatherFolder("", grader.lab(), shipment);
    for (const char* name : {".devcontainer", ".github", "CMakeLists.txt", "README.md", "nqlab"})
        addToBundle(shipment.files, labPaths().lab / "grader/publish/starter" / name, name);
    adaptData(shipment.files, grader.lab());
    adaptPagesToLab(shipment.files, grader.lab());
    requireNoSolution(shipment.files, grader);
    return shipment;
}

}  // namespace nqlab
