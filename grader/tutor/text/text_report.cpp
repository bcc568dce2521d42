#include "tutor/text/text_report.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/score/step_view.hpp"

namespace nqlab {
namespace {

TextLayout layoutFor(const Place& place, const GradedWork& graded, const Style& style) {
    if (!graded.submission || place.line == 0) return {style};
    const Submission& sent = *graded.submission;
    const std::vector<std::string> lines =
        splitLines(place.file == sourceName ? sent.source : sent.header.value_or(""));
    if (place.line > std::ssize(lines)) return {style};
    const std::string line = printableLine(trim(lines[static_cast<std::size_t>(place.line) - 1]));
    const std::string quoted = fmt::format("{:>5} | {}", place.line, shorten(line, 68));
    return {style, style.paint(Tone::strong, style.safe(quoted))};
}

std::string scoreLine(const Report& report, const Style& style) {
    if (!report.hasScore()) return style.paint(Tone::strong, "N Queens: no score");
    constexpr int width = 30;
    const int filled = report.maxScore() == 0 ? 0 : width * report.score() / report.maxScore();
    std::string done;
    std::string left;
    for (int i = 0; i < filled; i++) done += style.symbol("█", "#");
    for (int i = filled; i < width; i++) left += style.symbol("░", "-");
    return style.paint(Tone::strong, labTitle) + "  [" + style.paint(Tone::good, done) +
           style.paint(Tone::faint, left) + "]  " +
           style.paint(Tone::strong, fmt::format("{} / {}", report.score(), report.maxScore()));
}

std::string exerciseLine(const ExerciseResult& exercise, const NextStep& next, const Style& style) {
    const std::string text =
        style.safe(fmt::format("{:<17} {:<23} {:>3} / {}", exercise.id, shorten(exercise.title, 23),
                               exercise.score(), exercise.maxScore()));
    if (exercise.passed())
        return "  " + style.paint(Tone::good, style.symbol("✓", "+")) + " " + text;
    if (&exercise != next.exercise) return "    " + style.paint(Tone::faint, text);
    if (next.kind == NextStep::Kind::begin)
        return "  " + style.paint(Tone::next, style.symbol("▸ ", "> ") + text);
    return "  " + style.paint(Tone::bad, style.symbol("✗", "x")) + " " + text;
}

std::string notesText(std::vector<std::string> notes, const Style& style) {
    for (std::string& note : notes) note = style.safe(wrap(note.insert(0, "Note: ")));
    return indent(join(notes, "\n"), "  ");
}

// With `listTests`, each failed test has a line, and words if its mistake has not been named yet.
std::string exerciseList(const Report& report, const Style& style, bool listTests) {
    if (report.status != Status::graded) return "";
    const NextStep next = nextStep(report);
    std::set<std::string> named = {next.mistake(), BasicMistake::notStarted};
    std::string text;
    for (const ExerciseResult& exercise : report.exercises) {
        text += exerciseLine(exercise, next, style) + "\n";
        const bool isAhead = next.exercise != nullptr &&
                             (next.kind == NextStep::Kind::begin || &exercise != next.exercise);
        if (!listTests || (isAhead && exercise.score() == 0)) continue;
        for (const TestResult& test : exercise.tests) {
            if (!test.finding) continue;
            const std::string line = fmt::format("      {:<39} {:>3} / {}", testTitle(test.name),
                                                 test.score(), test.maxScore);
            text += style.paint(Tone::faint, style.safe(line)) + "\n";
            if (!named.insert(test.mistake()).second) continue;
            text += indent(
                style.safe(wrap(mistakeTitle(test.mistake()) + ": " + test.finding->happened, 70)),
                "        ");
        }
    }
    return text;
}

std::string doneLine(const Report& report, const Style& style) {
    std::vector<std::string> done;
    for (const ExerciseResult& exercise : report.exercises) {
        if (exercise.passed()) done.push_back(exercise.id);
    }
    const std::string list = done.empty() ? "nothing yet" : join(done, ", ");
    return style.paint(Tone::good, style.safe(wrap("Done: " + list, 80))) + "\n";
}

std::string joinBlocks(std::vector<std::string> blocks, bool compact = false) {
    std::erase(blocks, "");
    return join(blocks, compact ? "" : "\n");
}

}  // namespace

std::string renderText(const GradedWork& graded, const Style& style) {
    const Report& report = graded.report;
    return joinBlocks({scoreLine(report, style) + "\n", exerciseList(report, style, true),
                       renderNextStep(graded, style), notesText(report.remarks(), style)});
}

// An explanation with its 8 x 8 board needs nearly all of a 24-line screen, so it gets one line in
// place of the list of exercises, and loses its blank lines if it still does not fit.
std::string renderCheck(const GradedWork& graded, const Style& style, const std::string& aside) {
    const Report& report = graded.report;
    const NextStep next = nextStep(report);
    const std::string top = scoreLine(report, style) + aside + "\n";
    std::vector<std::string> remarks = report.remarks();
    for (const TestResult* test : report.tests()) {
        if (next.kind != NextStep::Kind::finished || !test->finding) continue;
        remarks.push_back("\"" + testTitle(test->name) + "\" is worth no points, and fails. " +
                          test->finding->happened);
    }
    const std::string notes = notesText(remarks, style);
    if (next.kind != NextStep::Kind::fix && next.kind != NextStep::Kind::goOn) {
        return joinBlocks(
            {top, exerciseList(report, style, false), renderNextStep(graded, style), notes});
    }
    const auto screen = [&](bool compact) {
        return joinBlocks(
            {top + doneLine(report, style), renderNextStep(graded, style, compact), notes},
            compact);
    };
    const std::string spaced = screen(false);
    return splitLines(spaced).size() > 23 ? screen(true) : spaced;
}

std::string renderNextStep(const GradedWork& graded, const Style& style, bool compact) {
    const NextStep next = nextStep(graded.report);
    const FindingView view = viewOf(next, Medium::terminal, style);
    std::string title = style.paint(view.tone, style.safe(wrap(view.title)));
    if (next.exercise != nullptr && next.kind != NextStep::Kind::begin) {
        title += style.paint(Tone::faint, style.safe(" (" + next.exercise->id + ")"));
    }
    TextLayout layout = layoutFor(next.place(), graded, style);
    layout.compact = compact;
    std::string text = title + "\n" + indent(toText(view, layout), "  ");
    if (style.program.empty()) return text;
    if (next.kind == NextStep::Kind::finished)
        return text + "  See your search: " + style.command("run", "--html replay.html") + "\n";
    return next.hintKey().empty() ? text : text + "  Stuck? " + style.command("hint") + "\n";
}

std::string renderFinding(const Finding& finding, const GradedWork& graded, const Style& style) {
    return indent(describe(finding, layoutFor(finding.place, graded, style)), "  ");
}

}  // namespace nqlab
