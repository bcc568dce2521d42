#include <fmt/format.h>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "host/system/terminal.hpp"
#include "host/upload/parts.hpp"
#include "instructor/commands.hpp"
#include "instructor/publish/student_copy.hpp"

namespace nqlab {
namespace {

// Only for a package that stays private. No package has a use for the solutions.
void addHiddenCases(Bundle& package, const Home& home) {
    if (!fs::exists(home.lab / "reference")) return;
    for (const std::string name : {"hidden.json", "hidden_cases.cpp", "hidden_cases.hpp"}) {
        addToBundle(package, home.lab / "reference" / name,
                    fs::path("lab") / machineryFolder / "reference" / name);
    }
}

std::string listing(const char* title, const std::vector<std::string>& paths) {
    std::string text = paths.empty() ? "" : fmt::format("{}: {}\n", title, paths.size());
    for (const std::string& path : paths) text += "  " + printableLine(path) + "\n";
    return inert(text);
}

std::string unknownFiles(const Shipment& shipment) {
    return listing("Students get these too, which nqlab does not know; check each",
                   shipment.unknown);
}

}  // namespace

int handoutCommand(const Home& home, const std::string& folder, bool update) {
    if (!update) requireFreeFolder(folder);
    Shipment shipment = studentCopy(home);
    if (const std::string address = loadLab(home).templateAddress; !address.empty())
        shipment.files[std::string(machineryFolder) + "/template"] = address + "\n";
    if (update) {
        print(unknownFiles(shipment) +
              inert(refreshHandout(folder, shipment.files, labNames().ownPaths())));
        return exit_status::done;
    }
    addManifest(shipment.files);
    writeFolder(shipment.files, folder);
    print(inert(fmt::format("Wrote {} to {}, and found no solution in any.\n",
                            counted(shipment.files.size(), "file"), folder)) +
          unknownFiles(shipment) + listing("Left out", shipment.leftOut) +
          inert(fmt::format(
              "To publish it:\n  cd {} && git init && git add . && git commit -m Start\n",
              shellWord(folder))));
    return exit_status::done;
}

int packageCommand(const Home& home, const std::string& platform, const std::string& output) {
    const bool asZip = lowerCase(output).ends_with(".zip");
    if (!asZip) requireFreeFolder(output);
    Bundle package;
    addToBundle(package, home.lab / "grader/instructor/publish" / platform, "");
    const bool gradescope = platform == "gradescope";
    const Shipment shipment = studentCopy(home);
    for (const auto& [path, content] : shipment.files) package["lab/" + path] = content;
    if (gradescope) addHiddenCases(package, home);
    asZip ? writeOutput(output, zipOf(package)) : writeFolder(package, output);
    print(inert("Wrote " + output + ".\n") + unknownFiles(shipment) +
          (gradescope
               ? "Upload it, as a zip, under Configure Autograder. It holds the hidden cases.\n"
               : "Commit its files as CLASSROOM/autograders/ASSIGNMENT/. They will be public,\n"
                 "so they hold nothing from reference/ and grade with the public cases.\n"));
    return exit_status::done;
}

}  // namespace nqlab
