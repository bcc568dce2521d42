#include "tutor/text/github.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/score/step_view.hpp"

namespace nqlab {
namespace {

std::string escapeMessage(std::string_view text) {
    constexpr std::size_t maxCharacters = 3000;  // the runner cuts at 4,096
    return replaceAll(replaceAll(printableInLog(shorten(text, maxCharacters)), "%", "%25"), "\n",
                      "%0A");
}

std::string escapeProperty(std::string_view text) {
    return replaceAll(replaceAll(escapeMessage(text), ":", "%3A"), ",", "%2C");
}

// Markdown would act on much of a student's text. Inside <pre>, escaped, it acts on none, as long
// as no blank line ends the block.
std::string preformatted(const std::string& text) {
    return "<pre>" + replaceAll(escapeHtml(text), "\n\n", "\n&#8203;\n") + "</pre>\n\n";
}

std::string scoreTable(const Report& report) {
    const NextStep next = nextStep(report);
    std::string table = "| | Exercise | Score |\n|---|---|---:|\n";
    for (const ExerciseResult& exercise : report.exercises) {
        const char* mark = exercise.passed() ? "✅" : "⬜";
        if (&exercise == next.exercise) mark = next.kind == NextStep::Kind::begin ? "▶️" : "❌";
        table += fmt::format("| {} | {} ({}) | {} / {} |\n", mark, escapeMarkdown(exercise.title),
                             escapeMarkdown(exercise.id), exercise.score(), exercise.maxScore());
    }
    return table + "\n";
}

}  // namespace

std::string renderAnnotations(const GradedWork& graded, const std::string& folder) {
    const auto annotation = [&](const char* level, const std::string& title,
                                const std::string& message, const Place& where) {
        std::string place;
        if (where.line > 0 && graded.submission) {
            const Submission& sent = *graded.submission;
            const std::string& file = where.file == sourceName ? sent.sourcePath : sent.headerPath;
            place = fmt::format("file={},line={},", escapeProperty(folder + file), where.line);
        }
        return fmt::format("::{} {}title={}::{}\n", level, place, escapeProperty(title),
                           escapeMessage(message));
    };
    const Report& report = graded.report;
    const NextStep next = nextStep(report);
    const std::string title = viewOf(next, Medium::terminal).title;
    if (next.kind == NextStep::Kind::refused)
        return annotation("error", title, report.message(), next.place());
    const bool begins = next.kind == NextStep::Kind::begin;
    const std::string score = fmt::format("{} / {} points.", report.score(), report.maxScore());
    std::string text = annotation("notice", labTitle, begins ? score + " " + title : score,
                                  begins ? next.place() : Place{});
    if (!report.reminder.empty()) text += annotation("warning", "Note", report.reminder, {});
    if (next.test == nullptr || begins) return text;

    // Unfinished work is normal, so these are warnings. GitHub shows only ten for a step.
    const auto warn = [&](const TestResult& test) {
        text +=
            annotation("warning", mistakeTitle(test.mistake()) + " (" + testTitle(test.name) + ")",
                       test.message(), test.finding->place);
    };
    warn(*next.test);
    std::set<std::string> named = {next.mistake(), BasicMistake::notStarted};
    for (const TestResult& test : next.exercise->tests) {
        if (test.finding && named.size() < 10 && named.insert(test.mistake()).second) warn(test);
    }
    return text;
}

std::string withCommandsStopped(const std::string& text, const std::string& token) {
    return "::stop-commands::" + token + "\n" + text + "::" + token + "::\n";
}

std::string renderSummary(const Report& report) {
    std::string text = "## N Queens: ";
    if (!report.hasScore()) return text + "no score\n\n" + preformatted(report.message());
    const FindingView next = viewOf(nextStep(report), Medium::terminal);
    text += fmt::format("{} / {}\n\n{}### {}\n\n", report.score(), report.maxScore(),
                        scoreTable(report), escapeMarkdown(next.title));
    if (!next.paragraphs.empty()) text += preformatted(toText(next));
    if (!report.remarks().empty())
        text += "Notes:\n\n" + preformatted(join(report.remarks(), "\n"));
    return text;
}

}  // namespace nqlab
