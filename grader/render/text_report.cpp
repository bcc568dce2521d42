#include "render/text_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "kit/explain/finding.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

std::string paragraph(std::string_view text, const Style& style) {
    return indent(style.safe(kit::wrap(text)), "  ");
}

std::string sourceLine(const SourceLine& where, const Graded& graded) {
    if (!graded.submission || where.line == 0) return "";
    const Submission& submission = *graded.submission;
    const std::vector<std::string> lines = splitLines(
        where.file == "nqueens.cpp" ? submission.source : submission.header.value_or(""));
    if (where.line > std::ssize(lines)) return "";
    const std::string line = printableLine(trim(lines[static_cast<std::size_t>(where.line) - 1]));
    return fmt::format("{:>5} | {}", where.line, shorten(line, 68));
}

std::string scoreLine(const Report& report, const Style& style) {
    if (!report.hasScore()) return style.paint(Tone::strong, "N Queens: no score") + "\n";
    constexpr int width = 30;
    const int filled = report.maxScore() == 0 ? 0 : width * report.score() / report.maxScore();
    std::string done;
    std::string left;
    for (int i = 0; i < width; i++) {
        (i < filled ? done : left) += i < filled ? style.symbol("█", "#") : style.symbol("░", "-");
    }
    return style.paint(Tone::strong, "N Queens") + "  [" + style.paint(Tone::good, done) +
           style.paint(Tone::faint, left) + "]  " +
           style.paint(Tone::strong, fmt::format("{} / {}", report.score(), report.maxScore())) +
           "\n";
}

std::string exerciseLine(const ExerciseResult& exercise, const RootCause& root,
                         const Style& style) {
    const std::string text =
        style.safe(fmt::format("{:<16} {:<24} {:>3} / {}", exercise.id, shorten(exercise.title, 24),
                               exercise.score(), exercise.maxScore()));
    if (exercise.passed())
        return "  " + style.paint(Tone::good, style.symbol("✓", "+")) + " " + text;
    if (&exercise != root.exercise) return "    " + style.paint(Tone::faint, text);
    if (root.isFreshStart()) return "  " + style.paint(Tone::next, style.symbol("▸ ", "> ") + text);
    return "  " + style.paint(Tone::bad, style.symbol("✗", "x")) + " " + text;
}

std::string notesText(const Report& report, const Style& style) {
    std::string text;
    for (const std::string& note : report.notes) text += paragraph("Note: " + note, style);
    return text.empty() ? "" : "\n" + text;
}

std::string watchOffer(const TestResult& test, const Style& style) {
    if (test.scenario.empty() || test.hidden) return "";
    return "  " + std::string(kit::watchLabel) +
           style.command("run", "--test " + style.safe(test.name)) + "\n";
}

std::string hintOffer(const Style& style) {
    return "  Stuck? " + style.command("hint") + "\n";
}

std::string whatNext(const Graded& graded, const Style& style) {
    const RootCause root = rootCause(graded.report);
    if (root.test == nullptr) {
        return style.paint(Tone::good, "Every exercise passes. Well done!") + "\n" +
               "  See your search: " + style.command("run", "--html replay.html") + "\n";
    }
    const std::string help = hintOffer(style);
    if (root.isFreshStart()) {
        return style.paint(Tone::next,
                           style.safe(kit::wrap(nextStep(graded.report, *root.exercise)))) +
               "\n" + paragraph("Right now: " + headline(root.test->message), style) +
               "  Read: " + style.safe("exercises/" + root.exercise->id + "/README.md") + "\n" +
               help;
    }
    const bool begun = root.mistake() != kit::idOf(kit::Mistake::notStarted);
    const std::string title =
        begun ? style.paint(Tone::bad, "Fix this first: " + style.safe(root.mistake()))
              : style.paint(Tone::next, "Still to write");
    return title + style.paint(Tone::faint, style.safe(" (" + root.exercise->id + ")")) + "\n" +
           renderExplanation(root.test->message, root.test->where, graded, style) +
           watchOffer(*root.test, style) + help;
}

// One line for each failed test, and words only for a mistake that has not been named yet.
std::string failedTests(const ExerciseResult& exercise, const RootCause& root,
                        std::set<std::string>& named, const Style& style) {
    std::string text;
    const bool untouched = exercise.testScore() == 0 && &exercise != root.exercise;
    if (root.isFreshStart() ? exercise.testScore() == 0 : untouched) return text;
    for (const TestResult& test : exercise.tests) {
        if (test.passed) continue;
        text += style.paint(Tone::faint,
                            style.safe(fmt::format("      {:<39} {:>3} / {}  {}", test.name, 0,
                                                   test.maxScore, test.mistake))) +
                "\n";
        if (named.insert(test.mistake).second) {
            text += indent(style.safe(kit::wrap(headline(test.message), 70)), "        ");
        }
    }
    return text;
}

std::string exerciseList(const Report& report, const Style& style, bool listTests) {
    const RootCause root = rootCause(report);
    std::set<std::string> named = {root.mistake(), kit::idOf(kit::Mistake::notStarted)};
    std::string text = "\n";
    for (const ExerciseResult& exercise : report.exercises) {
        text += exerciseLine(exercise, root, style) + "\n";
        if (listTests) text += failedTests(exercise, root, named, style);
    }
    return text + "\n";
}

std::string doneLine(const Report& report, const Style& style) {
    std::vector<std::string> done;
    for (const ExerciseResult& exercise : report.exercises) {
        if (exercise.passed()) done.push_back(exercise.id);
    }
    const std::string list = done.empty() ? "nothing yet" : join(done, ", ");
    return style.paint(Tone::good, style.safe(kit::wrap("Done: " + list))) + "\n";
}

}  // namespace

std::string renderText(const Graded& graded, const Style& style) {
    const Report& report = graded.report;
    const std::string body = report.status == Status::graded
                                 ? exerciseList(report, style, true) + whatNext(graded, style)
                                 : "\n" + renderRefusal(graded, style);
    return scoreLine(report, style) + body + notesText(report, style);
}

// An explanation with its 8 x 8 board needs nearly all of a 24-line screen.
std::string renderCheck(const Graded& graded, const Style& style) {
    const Report& report = graded.report;
    if (report.status == Status::compileError) return renderText(graded, style) + hintOffer(style);
    if (report.status != Status::graded) return renderText(graded, style);
    const RootCause root = rootCause(report);
    std::string body = whatNext(graded, style) + notesText(report, style);
    if (root.test == nullptr || root.isFreshStart()) {
        body.insert(0, exerciseList(report, style, false));
    } else {
        body.insert(0, doneLine(report, style) + "\n");
        if (splitLines(body).size() > 22) body = replaceAll(body, "\n\n", "\n");
    }
    return scoreLine(report, style) + body;
}

std::string renderExplanation(const std::string& message, const SourceLine& where,
                              const Graded& graded, const Style& style) {
    const std::string quoted = style.safe(sourceLine(where, graded));
    std::string text;
    for (const std::string& line : splitLines(style.safe(message))) {
        if (line.starts_with(kit::watchLabel)) continue;  // the reader's own command may differ
        std::string shown = line;
        for (const char* mark : {"[?]", "[Q]"}) {
            shown = replaceAll(shown, mark, style.paint(Tone::bad, mark));
        }
        text += line.empty() ? "\n" : "  " + shown + "\n";
        if (line.starts_with("Where: ") && !quoted.empty()) {
            text += "  " + style.paint(Tone::strong, quoted) + "\n";
        }
    }
    return text;
}

std::string renderRefusal(const Graded& graded, const Style& style) {
    const Report& report = graded.report;
    const bool oneLongLine = !contains(report.message, "\n");
    return style.paint(Tone::bad, statusId(report.status)) + "\n" +
           indent(style.safe(oneLongLine ? kit::wrap(report.message) : report.message), "  ");
}

std::string nextStep(const Report& report, const ExerciseResult& next) {
    const std::string done =
        &next == report.exercises.data() ? "" : "Exercise " + std::prev(&next)->id + " is done. ";
    return done + "Next: " + next.id + ".";
}

}  // namespace nqlab
