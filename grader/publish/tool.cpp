// Packs the tool that a starter repository's launcher runs.
#include "engine/base/text.hpp"
#include "engine/model/wire.hpp"
#include "hosts/linux/compile/config.hpp"
#include "hosts/linux/system/terminal.hpp"
#include "publish/shipment.hpp"

namespace nqlab {
namespace {

// The launcher looks for the system's name and processor, as uname gives them.
constexpr const char* toolArchive = ".nqlab/tool-Linux-x86_64.tar.gz";

// A version of a system library that one of the programs needs, and that Red Hat 9 or Ubuntu 22.04
// lacks; or "". Those are the oldest systems whose own g++ can compile the lab.
std::string newerLibraryFor(const Bundle& programs) {
    const std::map<std::string, int> oldest = {
        {"GLIBC_2.", 34}, {"GLIBCXX_3.4.", 29}, {"CXXABI_1.3.", 13}};
    for (const auto& [path, bytes] : programs) {
        for (const auto& [name, number] : oldest) {
            for (auto at = bytes.find(name); at != std::string::npos;
                 at = bytes.find(name, at + 1)) {
                std::string version = &bytes[at];
                if (parseInt(version.substr(name.size())).value_or(0) > number) return version;
            }
        }
    }
    return "";
}

}  // namespace

void packTool(Bundle& files, const Lab& lab, CaseSet cases) {
    const bool withHidden = cases == CaseSet::withHidden;
    Bundle source;
    for (const auto& [path, content] : std::exchange(files, {})) {
        if (isInternal(path)) {
            source[path.substr(path.find('/') + 1)] = content;
        } else {
            files[path] = content;
        }
    }
    files[sourceArchive] = archiveOf(source, sourceArchive);

    const fs::path& helpers = labPaths().helpers;
    const fs::path program = helpers / (withHidden ? "tool-hidden" : "tool-public");
    if (!fs::exists(program)) {
        return tellUser(
            "this has only the tool's source, so each student and each push will build it, which "
            "takes minutes. To include the built tool, run this on x86-64 Debian or Ubuntu, such "
            "as in a codespace.");
    }
    // It is unpacked as a build folder of the source.
    Bundle tool = {{"build/nqlab", readFile(program)}, {"build/libexec/nqlab/lab-root", "..\n"}};
    std::vector<std::string> parts = {"nqlab-probe", config::runtimeLibrary};
    for (const Exercise& exercise : lab.exercises) {
        if (exercise.hasTestFile) parts.push_back(wire::testLibrary(exercise.id, false));
        const std::string hidden = wire::testLibrary(exercise.id, true);
        if (withHidden && canRead(helpers / hidden)) parts.push_back(hidden);
    }
    for (const std::string& helper : parts)
        tool["build/libexec/nqlab/" + helper] = readFile(helpers / helper);
    if (const std::string newer = newerLibraryFor(tool); !newer.empty()) {
        tellUser("the built tool needs " + newer +
                 ", so older systems will build it again. One made on Debian 12 runs on them all.");
    }
    tool["licences.txt"] = readFile(helpers / "tool-licences.txt");
    files[toolArchive] = archiveOf(tool, toolArchive);
}

}  // namespace nqlab
