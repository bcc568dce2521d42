#include "instructor/publish/student_copy.hpp"

#include <algorithm>
#include <set>

#include "judge/grader.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

[[noreturn]] void refuseLeak(const std::string& file, const std::string& reason) {
    throw GraderError("nothing was written, because " + file +
                      " would give a solution away: " + reason);
}

std::size_t countDefinitions(std::string_view packed) {
    std::size_t count = 0;
    for (const std::string name : {"placeQueen(", "locationIsOK("}) {
        const std::string start = "boolNQueens::" + name;
        for (std::size_t at = packed.find(start); at != std::string_view::npos;
             at = packed.find(start, at + 1)) {
            count++;
        }
    }
    return count;
}

// The longer lines in the bodies of the reference's placeQueen and locationIsOK, without blanks.
std::set<std::string> tellingLines(const fs::path& reference) {
    constexpr std::size_t shortestTelling = 20;
    std::set<std::string> lines;
    bool inside = false;
    for (const std::string& line : splitLines(fs::exists(reference) ? readFile(reference) : "")) {
        const std::string packed = withoutBlanks(line);
        if (inside && packed.size() >= shortestTelling && !packed.starts_with("//"))
            lines.insert(packed);
        inside = countDefinitions(packed) > 0 || (inside && !line.starts_with("}"));
    }
    return lines;
}

void checkTexts(const Bundle& bundle, const Home& home) {
    const std::set<std::string> telling = tellingLines(home.lab / "reference/nqueens.cpp");
    for (const auto& [path, content] : bundle) {
        const std::string packed = withoutBlanks(decodeText(content).text);
        const std::size_t stubs = path == "student/nqueens.cpp" ? 2 : 0;
        if (countDefinitions(packed) > stubs)
            refuseLeak(path, "it defines placeQueen or locationIsOK");
        const auto isThere = [&packed](const std::string& line) { return contains(packed, line); };
        if (std::count_if(telling.begin(), telling.end(), isThere) > 1) {
            refuseLeak(path, "it has lines of reference/nqueens.cpp");
        }
    }
}

// With solve or numQueens still a stub, a finished placeQueen would score nothing; so try it too.
void checkSkeleton(const Home& home) {
    const Grader grader(home, CaseSet::publicOnly);
    const Graded graded = grader.grade(partsAt(home.lab / "student"));
    if (!graded.build)
        throw GraderError("the skeleton in student/ does not grade: " + graded.report.message);
    if (graded.report.score() > 0) {
        refuseLeak("student/nqueens.cpp", "it scores " + std::to_string(graded.report.score()));
    }
    const kit::Trace trace =
        grader.play(graded, {kit::Action::placeFirstRow, 8, kit::Script::everythingOK});
    const bool works =
        std::any_of(trace.events.begin(), trace.events.end(), [](const kit::Event& event) {
            return event.kind == kit::EventKind::add ||
                   (event.kind == kit::EventKind::result && event.value != 0);
        });
    if (works) refuseLeak("student/nqueens.cpp", "its placeQueen is not a stub");
}

}  // namespace

Bundle studentCopy(const Home& home) {
    Bundle bundle;
    for (const char* path : {"CMakeLists.txt", "LICENSE", "nqlab", ".gitignore", ".gitattributes",
                             ".github/workflows/grade.yml", "cmake", "student", "exercises",
                             "grader", "docs/student.md", "docs/limits.md"}) {
        addToBundle(bundle, home.lab / path, path);
    }
    std::erase_if(bundle, [](const auto& file) {
        return file.first.starts_with("grader/instructor/") || file.first == "cmake/install.cmake";
    });
    const fs::path own = home.lab / "grader/instructor/publish/handout";
    for (const char* name : {"README.md", "CMakePresets.json"})
        addToBundle(bundle, own / name, name);
    addToBundle(bundle, own / "devcontainer", ".devcontainer");
    addToBundle(bundle, home.lab / "student/nqueens.hpp", givenHeaderCopy);

    checkSkeleton(home);
    checkTexts(bundle, home);
    return bundle;
}

}  // namespace nqlab
