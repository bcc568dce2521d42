#include <fmt/format.h>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "hosts/linux/system/terminal.hpp"
#include "publish/publish_commands.hpp"
#include "publish/shipment.hpp"

namespace nqlab {
namespace {

// Makes the course's seed if it has none yet.
Lab courseLab() {
    return withCourseSeed(loadLab());
}

std::string unknownFiles(const Shipment& shipment) {
    return listing("Students get these too, which nqlab does not know; check each",
                   shipment.unknown);
}

}  // namespace

int handoutCommand(const std::string& folder, bool update) {
    if (!update) requireFreeFolder(folder);
    Shipment shipment = studentCopy();
    // A course that begins here gets its seed before anyone else takes a copy of it.
    const Lab lab = courseLab();
    packTool(shipment.files, lab, CaseSet::publicOnly);
    if (!lab.templateAddress.empty())
        shipment.files[".nqlab/template"] = lab.templateAddress + "\n";
    addManifest(shipment.files);
    if (update) {
        print(unknownFiles(shipment) + printableInLog(refreshHandout(folder, shipment.files)));
        return exit_status::done;
    }
    writeFolder(shipment.files, folder);
    print(printableInLog(
        fmt::format("Wrote {} to {}, and found no solution in any.\n{}{}"
                    "To publish it:\n  cd {} && git init && git add . && git commit -m Start\n",
                    counted(shipment.files.size(), "file"), folder, unknownFiles(shipment),
                    listing("Left out", shipment.leftOut), shellWord(folder))));
    return exit_status::done;
}

int packageCommand(const std::string& platform, const std::string& output) {
    const bool asZip = lowerCase(output).ends_with(".zip");
    if (!asZip) requireFreeFolder(output);
    const fs::path& lab = labPaths().lab;
    Bundle package;
    addToBundle(package, lab / "grader/publish" / platform, "");
    const bool gradescope = platform == "gradescope";
    Shipment shipment = studentCopy();
    // Only Gradescope keeps a package private, so only it gets the hidden cases. The seed lies
    // outside the lab, in a file that run_autograder keeps from the submission.
    const Lab course = gradescope ? courseLab() : loadLab();
    const std::optional<std::uint64_t> seed = gradescope ? course.hiddenSeed : std::nullopt;
    if (seed) {
        package["hidden-seed"] = std::to_string(*seed) + "\n";
        std::vector<std::string> paths = filesUnder(lab, "reference/tests");
        paths.insert(paths.end(), {"reference/hidden_cases.cpp", "reference/hidden_cases.hpp"});
        for (const std::string& path : paths)
            shipment.files[".nqlab/" + path] = readFile(lab / path);
    }
    packTool(shipment.files, course, seed ? CaseSet::withHidden : CaseSet::publicOnly);
    for (const auto& [path, content] : shipment.files) {
        if (isInternal(path) || isOneOf(path, {"nqlab", "student/nqueens.cpp"}))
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
