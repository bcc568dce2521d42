#include <fmt/format.h>

#include <algorithm>

#include "kit/explain/finding.hpp"
#include "render/text_report.hpp"
#include "student/commands.hpp"
#include "support/errors.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

std::vector<std::string> hintsFor(const Lab& lab, const std::string& exerciseId,
                                  const std::string& mistake) {
    const auto exercise = std::find_if(lab.exercises.begin(), lab.exercises.end(),
                                       [&](const Exercise& each) { return each.id == exerciseId; });
    const Hints& own = exercise == lab.exercises.end() ? lab.hints : exercise->hints;
    for (const std::string& key : {mistake, std::string("default")}) {
        if (own.contains(key)) return own.at(key);
        if (lab.hints.contains(key)) return lab.hints.at(key);
    }
    return {};
}

// How many hints this failure has earned, this one included. A new failure starts again at one.
std::size_t countRequest(const Home& home, const fs::path& work, const std::string& failure) {
    const fs::path file = home.cache / "hints" / sha256(fs::canonical(work).string()).substr(0, 16);
    try {
        if (home.cache.empty()) throw GraderError("there is no home folder");
        const std::vector<std::string> last = splitLines(fs::exists(file) ? readFile(file) : "");
        const bool again = last.size() == 2 && last[0] == failure;
        const int count = again ? std::clamp(parseInt(last[1]).value_or(0), 0, 1000) + 1 : 1;
        writeFile(file, fmt::format("{}\n{}\n", failure, count));
        return static_cast<std::size_t>(count);
    } catch (const std::exception&) {
        return std::string::npos;  // with nowhere to keep count, give them all rather than only one
    }
}

}  // namespace

int hintCommand(const Home& home, const std::string& path) {
    const Work work = findWork(home, path);
    const Style& style = work.style;
    const Grader grader(home, CaseSet::publicOnly);
    const Graded graded = grader.grade(partsAt(work.path));
    const Report& report = graded.report;
    const RootCause root = rootCause(report);
    if (report.status != Status::graded && report.status != Status::compileError) {
        print(renderRefusal(graded, style));
        return report.hasScore() ? exit_status::done : exit_status::graderFault;
    }
    if (report.status == Status::graded && root.test == nullptr) {
        print("Every exercise passes, so there is nothing to hint at.\n");
        return exit_status::done;
    }
    const std::string exercise = root.test == nullptr ? "" : root.exercise->id;
    const std::string mistake = root.test == nullptr ? statusId(report.status) : root.mistake();
    const std::string failure = exercise.empty() ? mistake : exercise + ", " + mistake;
    const std::vector<std::string> hints = hintsFor(grader.lab(), exercise, mistake);
    const std::size_t shown = std::min(hints.size(), countRequest(home, work.path, failure));

    const std::string problem =
        headline(root.test == nullptr ? report.message : root.test->message);
    std::string text = style.paint(Tone::strong, style.safe(failure)) + "\n" +
                       indent(style.safe(kit::wrap(problem)), "  ");
    for (std::size_t i = 0; i < shown; i++) {
        text += "\n" + style.paint(Tone::next, fmt::format("Hint {} of {}", i + 1, hints.size())) +
                "\n" + indent(style.safe(kit::wrap(hints[i])), "  ");
    }
    text += shown < hints.size() ? "\nTry that first. For one more: " + style.command("hint") + "\n"
                                 : "\nThere are no more hints for this. Ask your instructor.\n";
    print(text);
    return exit_status::done;
}

}  // namespace nqlab
