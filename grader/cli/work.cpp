#include <cstdio>

#include "cli/commands.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/upload/names.hpp"
#include "hosts/linux/confine/sandbox.hpp"

namespace nqlab {

Work findWork(const LabPaths& paths, const std::string& given) {
    Work work{given, styleOfOutput()};
    work.style.path = given;
    if (paths.installed) work.style.program = "nqlab";
    if (given.empty()) {
        // An installed copy's own student/ is only the skeleton, never anyone's work.
        work.path = fs::exists("student") || paths.installed ? "student" : paths.root / "student";
    }
    if (!fs::exists(work.path) && isDigits(given)) {
        throw UsageError(given + " is not a file or folder. For a board's size, write: run -n " +
                         given);
    }
    if (!fs::exists(work.path)) {
        throw UsageError(given.empty() ? "there is no student/ here; give the PATH of the work"
                                       : given + " does not exist");
    }
    for (fs::path folder = fs::canonical(work.path); folder.has_relative_path();
         folder = folder.parent_path()) {
        work.isReference = work.isReference || (folder.filename() == "reference" &&
                                                fs::exists(folder / "../exercises/lab.json"));
    }
    const std::vector<std::string> missing = missingLayers();
    if (!missing.empty()) {
        const std::string warning = "nqlab: running without " + join(missing, ",\n  and without ") +
                                    ".\n  That is fine for your own code.\n";
        std::fputs(warning.c_str(), stderr);
    }
    return work;
}

void writeReplay(const fs::path& file, const Grader& grader, const GradedWork& graded, Run& run,
                 bool withSource, Audience audience) {
    if (graded.build && withSource) grader.debuggerFor(graded).addValues(run);
    const std::string data = withSource ? replayData(run, graded.submission.value_or(Submission{}))
                                        : replayData(withoutSource(run), {});
    writeOutput(file, grader.replayPage().render(data, audience));
}

}  // namespace nqlab
