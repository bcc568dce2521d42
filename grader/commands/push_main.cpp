// nqlab-push, which the students' workflow runs. It is this one command, without the command line's
// parser and the other commands, which are slow to build:
//
//   nqlab grade student --public --format github --json score.json --html replay.html
#include <cstdio>

#include "commands/commands.hpp"
#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "host/system/signals.hpp"

int main() try {
    nqlab::catchInterrupts();
    nqlab::GradeOptions options;
    options.path = "student";
    options.publicOnly = true;
    options.format = "github";
    options.jsonFile = "score.json";
    options.htmlFile = "replay.html";
    return nqlab::gradeCommand(nqlab::findLabPaths(), options);
} catch (const std::exception& error) {
    std::fputs(("nqlab: " + nqlab::printableInLog(error.what()) + "\n").c_str(), stderr);
    return nqlab::exit_status::graderError;
} catch (const nqlab::Interrupted&) {
    return 130;
}
