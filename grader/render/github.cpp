#include "render/github.hpp"

#include <fmt/format.h>

#include <random>
#include <set>

#include "kit/explain/finding.hpp"
#include "render/text_report.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

std::string escapeMessage(std::string_view text) {
    constexpr std::size_t mostCharacters = 3000;  // the runner cuts at 4,096
    return replaceAll(replaceAll(inert(shorten(text, mostCharacters)), "%", "%25"), "\n", "%0A");
}

std::string escapeProperty(std::string_view text) {
    return replaceAll(replaceAll(escapeMessage(text), ":", "%3A"), ",", "%2C");
}

class Annotator {
public:
    Annotator(const Graded& graded, std::string folder)
        : graded(graded), folder(std::move(folder)) {}

    void add(const char* level, const std::string& title, const std::string& message,
             const SourceLine& where) {
        std::string place;
        if (where.line > 0 && graded.submission) {
            const Submission& sent = *graded.submission;
            const std::string& file =
                where.file == "nqueens.cpp" ? sent.sourcePath : sent.headerPath;
            place = fmt::format("file={},line={},", escapeProperty(folder + file), where.line);
        }
        text += fmt::format("::{} {}title={}::{}\n", level, place, escapeProperty(title),
                            escapeMessage(message));
    }

    std::string text;

private:
    const Graded& graded;
    std::string folder;
};

// Markdown would act on much of a student's text. Inside <pre>, escaped, it acts on none, as long
// as no blank line ends the block.
std::string preformatted(const std::string& text) {
    return "<pre>" + replaceAll(escapeHtml(text), "\n\n", "\n&#8203;\n") + "</pre>\n\n";
}

std::string markdownText(std::string_view text) {
    std::string escaped;
    for (const char letter : printableLine(text)) {
        if (contains("\\`*_[]<>|#&!~$@:", {&letter, 1})) escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

std::string scoreTable(const Report& report) {
    const RootCause root = rootCause(report);
    std::string table = "| | Exercise | Score |\n|---|---|---:|\n";
    for (const ExerciseResult& exercise : report.exercises) {
        const char* mark = exercise.passed() ? "✅" : "⬜";
        if (&exercise == root.exercise) mark = root.isFreshStart() ? "▶️" : "❌";
        table += fmt::format("| {} | {} ({}) | {} / {} |\n", mark, markdownText(exercise.title),
                             markdownText(exercise.id), exercise.score(), exercise.maxScore());
    }
    return table + "\n";
}

}  // namespace

std::string renderAnnotations(const Graded& graded, const std::string& folder) {
    const Report& report = graded.report;
    Annotator out(graded, folder);
    if (report.status != Status::graded) {
        out.add("error", statusId(report.status), report.message, report.where);
        return out.text;
    }
    const RootCause root = rootCause(report);
    std::string progress = fmt::format("{} / {} points.", report.score(), report.maxScore());
    if (root.isFreshStart()) progress += " " + nextStep(report, *root.exercise);
    out.add("notice", "N Queens", progress, root.isFreshStart() ? root.test->where : SourceLine{});
    if (root.test == nullptr || root.isFreshStart()) return out.text;

    // Unfinished work is normal, so these are warnings; a step may have only ten.
    out.add("warning", root.mistake() + " (" + root.test->name + ")", root.test->message,
            root.test->where);
    std::set<std::string> named = {root.mistake(), kit::idOf(kit::Mistake::notStarted)};
    for (const TestResult& test : root.exercise->tests) {
        if (!test.passed && named.size() < 10 && named.insert(test.mistake).second) {
            out.add("warning", test.mistake + " (" + test.name + ")", test.message, test.where);
        }
    }
    return out.text;
}

std::string withCommandsStopped(const std::string& text) {
    std::random_device random;
    const std::string token = fmt::format("nqlab{:08x}{:08x}{:08x}", random(), random(), random());
    return "::stop-commands::" + token + "\n" + text + "::" + token + "::\n";
}

std::string renderSummary(const Report& report) {
    if (!report.hasScore()) return "## N Queens: no score\n\n" + preformatted(report.message);
    std::string text = fmt::format("## N Queens: {} / {}\n\n", report.score(), report.maxScore());
    text += scoreTable(report);
    const RootCause root = rootCause(report);
    if (report.status != Status::graded) {
        text += "### " + statusId(report.status) + "\n\n" + preformatted(report.message);
    } else if (root.test == nullptr) {
        text += "Every exercise passes. Well done!\n\n";
    } else if (root.isFreshStart()) {
        text += markdownText(nextStep(report, *root.exercise) + " Read exercises/" +
                             root.exercise->id + "/README.md.") +
                "\n\n";
    } else {
        text += "### Fix this first: " + markdownText(root.mistake()) + "\n\n" +
                preformatted(root.test->message);
    }
    if (!report.notes.empty()) text += "Notes:\n\n" + preformatted(join(report.notes, "\n"));
    return text;
}

}  // namespace nqlab
