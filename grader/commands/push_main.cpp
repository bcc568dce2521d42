// nqlab-push, which the students' workflow runs. It is this one command, without the command line's
// parser and the other commands, which are slow to build:
//
//   nqlab grade student --public --format github --json score.json --html replay.html
#include "commands/commands.hpp"

int main() {
    return nqlab::exitStatusOf([] {
        nqlab::GradeOptions options;
        options.path = "student";
        options.publicOnly = true;
        options.format = "github";
        options.jsonFile = "score.json";
        options.htmlFile = "replay.html";
        return nqlab::gradeCommand(nqlab::findLabPaths(), options);
    });
}
