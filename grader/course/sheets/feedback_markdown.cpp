#include <fmt/format.h>

#include "course/sheets/feedback.hpp"
#include "engine/base/release.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

// The file is often read as it is, and a colon before a space starts neither a link nor an emoji.
std::string inlineText(const std::string& text) {
    return replaceAll(escapeMarkdown(text), "\\: ", ": ");
}

// Markdown acts on nothing between two fences that are longer than any in the text.
std::string fenced(const std::string& text, const char* language = "text") {
    std::string fence = "```";
    while (contains(text, fence)) fence += fence;
    return fmt::format("{0}{1}\n{2}\n{0}\n\n", fence, language, printable(text));
}

std::string sumTable(const Grade& grade) {
    std::string rows;
    for (const SumLine& line : sumOf(grade))
        rows += fmt::format("| {} | {} |\n", inlineText(line.label), line.points);
    return rows.empty() ? "" : "| How it adds up | Points |\n|---|---:|\n" + rows + "\n";
}

std::string exerciseTable(const Report& report, const Grade& grade) {
    std::string table = "| Exercise | Points | Tests that fail |\n|---|---:|---|\n";
    for (std::size_t i = 0; i < report.exercises.size(); i++) {
        const ExerciseResult& exercise = report.exercises[i];
        std::vector<std::string> failed;
        for (const TestResult& test : exercise.tests) {
            if (!test.passed) failed.push_back(testTitle(test.name));
        }
        table += fmt::format("| {} | {} / {} | {} |\n", inlineText(exercise.title), grade.score(i),
                             exercise.maxScore(), inlineText(join(failed, "; ")));
    }
    return table + "\n";
}

std::string lineSections(const TextFile& file, const Report& report, const Grade& grade) {
    const std::multimap<int, std::string> notes = notesByLine(file.path, report, grade);
    std::string text;
    int number = 0;
    for (const std::string& line : splitLines(file.bytes)) {
        if (!notes.contains(++number)) continue;
        text +=
            fmt::format("## {}, line {}\n\n{}", inlineText(file.path), number, fenced(line, "cpp"));
        for (auto [note, end] = notes.equal_range(number); note != end; ++note)
            text += fenced(note->second);
    }
    return text;
}

}  // namespace

std::string feedbackMarkdown(const Judged& judged, const Grade& grade) {
    const Report report = withoutHiddenDetails(judged.report);
    std::string text =
        fmt::format("# {}: {}\n\nFor {}. {}\n\n", labTitle, headlineOf(grade),
                    inlineText(displayName(*grade.student)), inlineText(join(factsOf(grade), " ")));
    text += sumTable(grade);
    if (report.status == Status::graded) text += exerciseTable(report, grade);
    if (const std::vector<std::string> changes = grade.changesByHand(); !changes.empty())
        text += "## From your instructor\n\n" + fenced(join(changes, "\n"));

    const FindingView next = nextStepBesideNotes(report);
    text += "## " + inlineText(next.title) + "\n\n";
    if (!next.paragraphs.empty()) text += fenced(toText(next));
    for (const TextFile& file : filesOf(judged.submission))
        text += lineSections(file, report, grade);

    if (!report.notes.empty()) text += "## Notes\n\n" + fenced(join(report.notes, "\n"));
    if (report.sourceHash.empty()) return text;
    return text +
           fmt::format("To ask for a regrade, quote nqlab {}, lab version {} and source `{}`.\n",
                       releaseNumber, inlineText(report.labVersion), report.sourceHash);
}

}  // namespace nqlab
