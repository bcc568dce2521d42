// grade-once WORK FOLDER RUN...: grades the work on the public cases, and writes what several
// commands would say of it. Each of those would compile it, and search for its slips, again.
//
// It writes report.json and grade.txt, as `nqlab grade` does. A RUN such as 4.txt, 8.html or
// failing.html is the file for `nqlab run` with that size or test. The words that go with a page
// are in a .txt of the same name.
#include <iostream>

#include "cli/commands.hpp"
#include "engine/json/score_json.hpp"
#include "tutor/text/text_report.hpp"

int main(int argc, char** argv) try {
    using namespace nqlab;
    if (argv[1] == std::string("--suites")) return runSuitesProcess(argv[2], argv[3], argv[4]);
    const Work work = findWork(argv[1]);
    const fs::path folder = argv[2];
    const Grader grader(CaseSet::publicOnly, SlipSearch::on);
    const GradedWork graded = grader.grade(filesAt(work.path));
    writeOutput(folder / "report.json", toJson(graded.report));
    writeOutput(folder / "grade.txt", renderText(graded, work.style));

    for (int i = 3; i < argc; i++) {
        fs::path file = folder / argv[i];
        const std::string name = file.stem();
        CommandOptions options;
        options.source = true;
        if (isDigits(name)) options.size = parseInt(name).value();
        if (!isDigits(name)) options.test = name;
        if (file.extension() == ".html") options.htmlFile = file;
        if (std::freopen(file.replace_extension(".txt").c_str(), "w", stdout) == nullptr)
            throwSystemError("write " + file.string());
        showRun(options, grader, graded, work.style);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 3;
}
