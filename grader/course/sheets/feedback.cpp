#include "course/sheets/feedback.hpp"

#include <fmt/format.h>

#include "engine/base/release.hpp"
#include "engine/base/text.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/score/step_view.hpp"
#include "engine/syntax/tokens.hpp"

namespace nqlab {
namespace {

// No line may run on into the code, or end a comment of the student's that it lies in.
std::string asComment(const std::string& text) {
    std::string comment;
    for (const std::string& line :
         splitLines(replaceAll(replaceAll(printable(text), "*/", "* /"), "/*", "/ *"))) {
        comment += line.empty() ? "// >>" : "// >> " + line;
        comment += trim(line).ends_with("\\") ? "  //\n" : "\n";
    }
    return comment;
}

// Markdown is often read as it is, and a colon before a space starts neither a link nor an emoji.
std::string inlineText(const std::string& text) {
    return replaceAll(escapeMarkdown(text), "\\: ", ": ");
}

// Markdown acts on nothing between two fences that are longer than any in the text.
std::string fenced(const std::string& text, const char* language = "text") {
    std::string fence = "```";
    while (contains(text, fence)) fence += fence;
    return fmt::format("{0}{1}\n{2}\n{0}\n\n", fence, language, printable(text));
}

std::string compactText(const FindingView& view) {
    return toText(view, {.style = {}, .compact = true});
}

// The next step. If its finding is among the notes on the source, it has only the advice.
FindingView nextStepBesideNotes(const Grade& grade) {
    FindingView next = viewOf(nextStep(withoutHiddenDetails(grade.report)), Medium::returnedWork);
    if (next.place.line > 0 && next.place.file == sourceName) {
        std::erase_if(next.paragraphs, [](const Paragraph& each) {
            return !isOneOf(each.label, {"Note", "Next step"});
        });
        next.board = {};
    }
    return next;
}

}  // namespace

std::string LineNote::title() const {
    if (tests.empty()) return "The compiler stops here";
    return mistakeTitle(finding.mistake) + ", in \"" + testTitle(tests.front()) + "\"" +
           (tests.size() == 1 ? "" : " and " + counted(tests.size() - 1, "more test"));
}

std::string LineNote::plainText() const {
    if (!comment.empty()) return "From your instructor: " + comment;
    Finding here = finding;
    if (!here.placeReason.empty()) here.happened += " " + here.placeReason;
    here.place = {};
    return title() + "\n" + compactText(viewOf(here));
}

LineNotes notesOn(const TextFile& file, const Grade& grade) {
    LineNotes notes;
    for (const Override& each : grade.overrides) {
        if (each.code.file == file.path && !each.reason.empty())
            notes[each.code.line].push_back({each.reason});
    }
    const auto add = [&](const Finding& finding, const TestResult* test, bool isFirst) {
        if (finding.place.file != file.path) return;
        std::vector<LineNote>& here = notes[finding.place.line];
        auto same = std::ranges::find_if(here, [&](const LineNote& each) {
            return each.comment.empty() && each.finding.mistake == finding.mistake;
        });
        if (same == here.end()) same = here.insert(same, {"", finding, isFirst});
        if (test != nullptr) same->tests.push_back(test->name);
    };
    const Report report = withoutHiddenDetails(grade.report);
    const NextStep next = nextStep(report);
    if (next.finding != nullptr) add(*next.finding, next.test, true);
    for (const TestResult* test : report.tests()) {
        if (test->finding && test != next.test) add(*test->finding, test, false);
    }
    return notes;
}

std::string summaryComment(const Grade& grade) {
    const Report& report = grade.report;
    std::string text = "N Queens: " + grade.headline + "\n";
    for (const auto& texts : {grade.changesByHand, grade.facts, report.notes}) {
        for (const std::string& line : splitLines(join(texts, "\n"))) text += wrap(line) + "\n";
    }
    text += "\n";
    for (const auto& [label, points] : grade.sum)
        text += fmt::format("{:<32}{:>8}\n", label, points);
    if (!grade.sum.empty()) text += "\n";
    for (const ExerciseResult& each : report.exercises) {
        if (report.status == Status::graded)
            text +=
                fmt::format("{}: {} / {}\n", each.id, grade.points.at(each.id), each.maxScore());
    }
    const FindingView next = nextStepBesideNotes(grade);
    return asComment(text + "\n" + next.title + "\n" + compactText(next) + "\n\n" +
                     wrap("All feedback is in comments that start with >>. Line numbers are "
                          "those of your file without them."));
}

// Each note goes under its line, or under the end of a literal or macro that starts there.
std::string annotated(const TextFile& file, const Grade& grade) {
    LineNotes notes = notesOn(file, grade);
    const std::vector<Token> tokens = tokenize(file.bytes);
    auto token = tokens.begin();
    std::string text;
    std::string waiting;
    std::size_t end = 0;
    int number = 0;
    for (const std::string& line : splitLines(file.bytes)) {
        text += line + "\n";
        for (const LineNote& note : notes[++number])
            waiting += asComment("^^^ " + note.plainText());
        end += line.size() + 1;
        while (token != tokens.end() && token->end() < end) ++token;
        if (trim(line).ends_with("\\") || (token != tokens.end() && token->begin < end)) continue;
        text += waiting;
        waiting.clear();
    }
    return text;
}

std::string feedbackMarkdown(const Grade& grade) {
    const Report& report = grade.report;
    std::string text =
        fmt::format("# {}: {}\n\nFor {}. {}\n\n", labTitle, grade.headline,
                    inlineText(displayName(*grade.student)), inlineText(join(grade.facts, " ")));
    if (!grade.sum.empty()) {
        text += "| How it adds up | Points |\n|---|---:|\n";
        for (const auto& [label, points] : grade.sum)
            text += "| " + inlineText(label) + " | " + points + " |\n";
        text += "\n";
    }
    if (report.status == Status::graded) {
        text += "| Exercise | Points | Tests that fail |\n|---|---:|---|\n";
        for (const ExerciseResult& exercise : report.exercises) {
            std::vector<std::string> failed;
            for (const TestResult& test : exercise.tests) {
                if (!test.passed) failed.push_back(testTitle(test.name));
            }
            text += fmt::format("| {} | {} / {} | {} |\n", inlineText(exercise.title),
                                grade.points.at(exercise.id), exercise.maxScore(),
                                inlineText(join(failed, "; ")));
        }
        text += "\n";
    }
    if (!grade.changesByHand.empty())
        text += "## From your instructor\n\n" + fenced(join(grade.changesByHand, "\n"));

    const FindingView next = nextStepBesideNotes(grade);
    text += "## " + inlineText(next.title) + "\n\n";
    if (!next.paragraphs.empty()) text += fenced(toText(next));
    for (const TextFile& file : filesOf(grade.submission)) {
        const LineNotes notes = notesOn(file, grade);
        int number = 0;
        for (const std::string& line : splitLines(file.bytes)) {
            if (!notes.contains(++number)) continue;
            text += fmt::format("## {}, line {}\n\n", inlineText(file.path), number) +
                    fenced(line, "cpp");
            for (const LineNote& note : notes.at(number)) text += fenced(note.plainText());
        }
    }

    if (!report.notes.empty()) text += "## Notes\n\n" + fenced(join(report.notes, "\n"));
    if (report.sourceHash.empty()) return text;
    return text +
           fmt::format("To ask for a regrade, quote nqlab {}, lab version {} and source `{}`.\n",
                       releaseNumber, inlineText(report.labVersion), report.sourceHash);
}

}  // namespace nqlab
