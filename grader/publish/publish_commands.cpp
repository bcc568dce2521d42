#include <fmt/format.h>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "hosts/linux/play/course_seed.hpp"
#include "hosts/linux/system/terminal.hpp"
#include "hosts/linux/upload/disk.hpp"
#include "publish/publish_commands.hpp"
#include "publish/student_copy.hpp"
#include "publish/tool.hpp"

namespace nqlab {
namespace {

// Only for a package that stays private. No package has a use for the solutions. The seed lies
// outside the lab, in a file that run_autograder keeps from the submission.
CaseSet addHiddenCases(Bundle& package, Bundle& starter, const LabPaths& paths) {
    const std::optional<std::uint64_t> seed = withCourseSeed(paths, loadLab(paths)).hiddenSeed;
    if (!seed || !fs::exists(paths.lab / "reference")) return CaseSet::publicOnly;
    package["hidden-seed"] = std::to_string(*seed) + "\n";
    for (const std::string path : {"reference/hidden_cases.cpp", "reference/hidden_cases.hpp"})
        addToBundle(starter, paths.lab / path, fs::path(internalsFolder) / path);
    return CaseSet::withHidden;
}

std::string unknownFiles(const Shipment& shipment) {
    return listing("Students get these too, which nqlab does not know; check each",
                   shipment.unknown);
}

}  // namespace

int handoutCommand(const LabPaths& paths, const std::string& folder, bool update) {
    if (!update) requireFreeFolder(folder);
    Shipment shipment = studentCopy(paths);
    // A course that begins here gets its seed before anyone else takes a copy of it.
    const Lab lab = withCourseSeed(paths, loadLab(paths));
    packTool(shipment.files, paths, CaseSet::publicOnly);
    if (!lab.templateAddress.empty())
        shipment.files[std::string(internalsFolder) + "/template"] = lab.templateAddress + "\n";
    addManifest(shipment.files);
    if (update) {
        print(unknownFiles(shipment) +
              printableInLog(refreshHandout(folder, shipment.files, studentPaths)));
        return exit_status::done;
    }
    writeFolder(shipment.files, folder);
    print(printableInLog(fmt::format("Wrote {} to {}, and found no solution in any.\n",
                                     counted(shipment.files.size(), "file"), folder)) +
          unknownFiles(shipment) + listing("Left out", shipment.leftOut) +
          printableInLog(fmt::format(
              "To publish it:\n  cd {} && git init && git add . && git commit -m Start\n",
              shellWord(folder))));
    return exit_status::done;
}

int packageCommand(const LabPaths& paths, const std::string& platform, const std::string& output) {
    const bool asZip = lowerCase(output).ends_with(".zip");
    if (!asZip) requireFreeFolder(output);
    Bundle package;
    addToBundle(package, paths.lab / "grader/publish" / platform, "");
    const bool gradescope = platform == "gradescope";
    Shipment shipment = studentCopy(paths);
    packTool(shipment.files, paths,
             gradescope ? addHiddenCases(package, shipment.files, paths) : CaseSet::publicOnly);
    for (const auto& [path, content] : shipment.files) {
        if (path.starts_with(internalsFolder) || isOneOf(path, {"nqlab", "student/nqueens.cpp"}))
            package["lab/" + path] = content;
    }
    if (asZip) {
        writeOutput(output, archiveOf(package, output));
    } else {
        writeFolder(package, output);
    }
    print(printableInLog("Wrote " + output + ".\n") + unknownFiles(shipment) +
          (gradescope
               ? "Upload it, as a zip, under Configure Autograder. It holds the hidden cases.\n"
               : "Commit its files as CLASSROOM/autograders/ASSIGNMENT/. They will be public,\n"
                 "so they hold nothing from reference/ and grade with the public cases.\n"));
    return exit_status::done;
}

}  // namespace nqlab
