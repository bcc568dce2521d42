#include "instructor/publish/student_copy.hpp"

#include "core/base/text.hpp"
#include "core/json/data_file.hpp"
#include "core/source/encoding.hpp"
#include "instructor/publish/handout_pages.hpp"
#include "instructor/publish/leak_check.hpp"

namespace nqlab {
namespace {

// In a course's own copy the students' workflow is switched off, by this one line.
void switchOnGrading(Bundle& bundle) {
    std::string& text = bundle.at(".github/workflows/grade.yml");
    std::vector<std::string> lines = splitLines(decodeText(text).text);
    std::erase_if(lines,
                  [](const std::string& line) { return contains(line, "vars.NQLAB_PROJECT"); });
    text = join(lines, "\n") + "\n";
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
    switchOnGrading(shipment.files);
    adaptPagesToLab(shipment.files, grader.lab());

    requireNoSolution(shipment.files, grader);
    return shipment;
}

}  // namespace nqlab
