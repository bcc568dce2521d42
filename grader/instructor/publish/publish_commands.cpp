#include <fmt/format.h>

#include "instructor/commands.hpp"
#include "instructor/publish/student_copy.hpp"
#include "student/commands.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

// Only for a package that stays private. No package has a use for the solutions.
void addHiddenCases(Bundle& package, const Home& home) {
    if (!fs::exists(home.lab / "reference")) return;
    for (const std::string name : {"hidden.json", "hidden_cases.cpp", "hidden_cases.hpp"}) {
        addToBundle(package, home.lab / "reference" / name, "lab/reference/" + name);
    }
}

}  // namespace

int handoutCommand(const Home& home, const std::string& folder) {
    requireFreeFolder(folder);
    const Bundle bundle = studentCopy(home);
    writeFolder(bundle, folder);
    print(
        inert(fmt::format("Wrote {} to {}, and found no solution in any.\n"
                          "To publish it:\n"
                          "  cd {} && git init && git add . && git commit -m 'N Queens lab'\n",
                          counted(bundle.size(), "file"), folder, shellWord(folder))));
    return exit_status::done;
}

int packageCommand(const Home& home, const std::string& platform, const std::string& output) {
    const bool asZip = lowerCase(output).ends_with(".zip");
    if (!asZip) requireFreeFolder(output);
    Bundle package;
    addToBundle(package, home.lab / "grader/instructor/publish" / platform, "");
    const bool gradescope = platform == "gradescope";
    for (const auto& [path, content] : studentCopy(home)) package["lab/" + path] = content;
    if (gradescope) addHiddenCases(package, home);
    asZip ? writeOutput(output, zipOf(package)) : writeFolder(package, output);
    print(inert("Wrote " + output + ".\n") +
          (gradescope
               ? "Upload it, as a zip, under Configure Autograder. It holds the hidden cases.\n"
               : "Commit its files as CLASSROOM/autograders/ASSIGNMENT/. They will be public,\n"
                 "so they hold nothing from reference/ and grade with the public cases.\n"));
    return exit_status::done;
}

}  // namespace nqlab
