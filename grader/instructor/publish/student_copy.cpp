#include "instructor/publish/student_copy.hpp"

#include <algorithm>
#include <set>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "core/json/data_file.hpp"
#include "core/model/puzzle.hpp"
#include "core/source/encoding.hpp"
#include "host/play/grader.hpp"
#include "instructor/publish/handout_pages.hpp"

namespace nqlab {
namespace {

[[noreturn]] void refuseLeak(const std::string& file, const std::string& reason) {
    throw GraderError("nothing was written, because " + file +
                      " would give a solution away: " + reason);
}

std::size_t countDefinitions(std::string_view packed) {
    std::size_t count = 0;
    for (const std::string& name : labNames().secretFunctions) {
        const std::string start = "bool" + labNames().className + "::" + name + "(";
        for (std::size_t at = packed.find(start); at != std::string_view::npos;
             at = packed.find(start, at + 1)) {
            count++;
        }
    }
    return count;
}

// The longer lines in the bodies of the reference's secret functions, without blanks.
std::set<std::string> tellingLines(const fs::path& reference) {
    constexpr std::size_t shortestTelling = 20;
    std::set<std::string> lines;
    bool inside = false;
    for (const std::string& line : splitLines(readIfThere(reference).value_or(""))) {
        const std::string packed = withoutBlanks(line);
        if (inside && packed.size() >= shortestTelling && !packed.starts_with("//"))
            lines.insert(packed);
        inside = countDefinitions(packed) > 0 || (inside && !line.starts_with("}"));
    }
    return lines;
}

void checkTexts(const Bundle& bundle, const LabPaths& paths) {
    const PuzzleNames& names = labNames();
    const std::set<std::string> telling = tellingLines(paths.lab / "reference" / names.source);
    for (const auto& [path, content] : bundle) {
        const std::string packed = withoutBlanks(decodeText(content).text);
        const std::size_t stubs =
            path == "student/" + names.source ? names.secretFunctions.size() : 0;
        if (countDefinitions(packed) > stubs)
            refuseLeak(path, "it defines " + join(names.secretFunctions, " or "));
        const auto isThere = [&packed](const std::string& line) { return contains(packed, line); };
        if (std::count_if(telling.begin(), telling.end(), isThere) > 1) {
            refuseLeak(path, "it has lines of reference/" + names.source);
        }
    }
}

void checkSkeleton(const Grader& grader) {
    const GradedWork graded = grader.grade(filesAt(grader.paths().root / "student"));
    if (!graded.build)
        throw GraderError("the skeleton in student/ does not grade: " + graded.report.message());
    const std::string reason = graded.report.score() > 0
                                   ? "it scores " + std::to_string(graded.report.score())
                                   : puzzle().revealsSolution([&](const std::string& scenario) {
                                         return graded.build->play(scenario);
                                     });
    if (!reason.empty()) refuseLeak("student/" + labNames().source, reason);
}

// Students get neither the project's own presets, nor the names of exercises that they do not have.
void trimData(Bundle& bundle) {
    Json presets = Json::parse(bundle.at("CMakePresets.json"));
    for (const char* kind : {"configurePresets", "buildPresets", "testPresets"}) {
        std::erase_if(presets.at(kind).get_ref<Json::array_t&>(), [](const Json& preset) {
            return isOneOf(preset.at("name").get<std::string>(), {"selftest", "sanitize"});
        });
    }
    bundle["CMakePresets.json"] = jsonText(presets);

    std::string& text = bundle.at(std::string(internalsFolder) + "/exercises/lab.json");
    Json lab = Json::parse(decodeText(text).text);
    lab.erase("drop");
    text = jsonText(lab);
}

}  // namespace

Shipment studentCopy(const LabPaths& paths) {
    const Grader grader(paths, CaseSet::publicOnly, SlipSearch::off);
    Shipment shipment = gatherShipment(paths.root, grader.lab());
    const fs::path own = paths.lab / "grader/instructor/publish/handout";
    addToBundle(shipment.files, own / "README.md", "README.md");
    addToBundle(shipment.files, own / "devcontainer", ".devcontainer");
    trimData(shipment.files);
    adaptPagesToLab(shipment.files, grader.lab());

    checkSkeleton(grader);
    checkTexts(shipment.files, paths);
    return shipment;
}

}  // namespace nqlab
