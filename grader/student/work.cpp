#include <cstdio>

#include "confine/sandbox.hpp"
#include "stage/names.hpp"
#include "student/commands.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {

Work findWork(const Home& home, const std::string& given) {
    Work work{given, styleOfOutput()};
    work.style.path = given;
    if (home.installed) work.style.program = "nqlab";
    if (given.empty()) {
        // An installed copy's own student/ is only the skeleton, never anyone's work.
        work.path = fs::exists("student") || home.installed ? "student" : home.lab / "student";
    }
    if (!fs::exists(work.path) && isDigits(given)) {
        throw UsageError(given + " is not a file or folder. For a board's size, write: run -n " +
                         given);
    }
    if (!fs::exists(work.path)) {
        throw UsageError(given.empty() ? "there is no student/ here; give the PATH of the work"
                                       : given + " does not exist");
    }
    const std::vector<std::string> missing = missingLayers();
    if (!missing.empty()) {
        const std::string warning = "nqlab: running without " + join(missing, ",\n  and without ") +
                                    ".\n  That is fine for your own code.\n";
        std::fputs(warning.c_str(), stderr);
    }
    return work;
}

void print(std::string_view text) {
    if (writeAll(STDOUT_FILENO, text)) return;
    if (errno == EPIPE) throw Interrupted{};
    throwSystemError("write to standard output");
}

void writeOutput(const fs::path& path, std::string_view content) {
    if (kindOfName(path.string()) == FileKind::source && fs::exists(path)) {
        throw UsageError(path.string() + " is source code, and will not be overwritten");
    }
    try {
        writeFile(path, content);
    } catch (const GraderError& error) {
        throw UsageError(error.what());
    }
}

}  // namespace nqlab
