#include "publish/student_copy.hpp"

#include "engine/base/text.hpp"
#include "engine/json/data_file.hpp"
#include "engine/upload/encoding.hpp"
#include "publish/leak_check.hpp"
#include "publish/starter_pages.hpp"

namespace nqlab {
namespace {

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

    std::string& text = bundle.at(std::string(internalsFolder) + "/exercises/lab.json");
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

Shipment studentCopy(const LabPaths& paths) {
    const Grader grader(paths, CaseSet::publicOnly, SlipSearch::off);
    Shipment shipment = gatherShipment(paths.lab, grader.lab());
    const fs::path own = paths.lab / "grader/publish/starter";
    for (const char* name : {".devcontainer", ".github", "CMakeLists.txt", "README.md", "nqlab"})
        addToBundle(shipment.files, own / name, name);
    adaptData(shipment.files, grader.lab());
    adaptPagesToLab(shipment.files, grader.lab(),
                    decodeText(readIfThere(paths.lab / courseTextFile).value_or("")).text);

    requireNoSolution(shipment.files, grader);
    return shipment;
}

}  // namespace nqlab
