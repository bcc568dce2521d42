#include <fmt/format.h>

#include "core/base/fill_in.hpp"
#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/report/step_view.hpp"
#include "instructor/batch/output/annotations.hpp"
#include "instructor/batch/output/pages.hpp"

namespace nqlab {
namespace {

std::string lineAnchor(const std::string& file, int line) {
    return escapeHtml(file) + "-" + std::to_string(line);
}

std::string paragraphHtml(const Paragraph& paragraph, const Place& place) {
    std::string text = escapeHtml(paragraph.text);
    if (paragraph.kind == Paragraph::Kind::quotation) return "<pre>" + text + "</pre>";
    if (paragraph.kind == Paragraph::Kind::place)
        text = fmt::format("<a href=\"#{}\">{}</a>", lineAnchor(place.file, place.line), text);
    if (paragraph.label.empty()) return "<p>" + text + "</p>";
    return fmt::format("<p><b>{}:</b> {}</p>", paragraph.label, text);
}

// Without the title.
std::string viewHtml(const FindingView& view) {
    std::string html;
    for (const Paragraph& paragraph : view.paragraphs) {
        html += paragraphHtml(paragraph, view.place);
        if (paragraph.kind != Paragraph::Kind::summary || view.board.size == 0) continue;
        html += "<pre class=\"drawing\" tabindex=\"0\">" +
                escapeHtml(join(puzzle().draw(view.board, {.unicode = true}), "\n")) + "</pre>";
    }
    return html;
}

std::string nextStepHtml(const Report& report) {
    const FindingView view = viewOf(nextStep(report), Medium::returnedWork);
    std::string tone;
    if (view.tone == Tone::bad) tone = "bad";
    if (view.tone == Tone::good) tone = "good";
    return fmt::format("<h2 class=\"{}\">{}</h2>{}", tone, escapeHtml(view.title), viewHtml(view));
}

std::string sourceHtml(const TextFile& file, const Report& report) {
    const std::multimap<int, Annotation> notes = annotationsOf(report, file.path);
    std::string html =
        "<section><h2 class=\"file\">" + escapeHtml(file.path) + "</h2><ol class=\"listing\">\n";
    int number = 0;
    for (const std::string& line : splitLines(file.bytes)) {
        auto [note, end] = notes.equal_range(++number);
        html += fmt::format("<li id=\"{}\"{}><code>{}</code>", lineAnchor(file.path, number),
                            note == end ? "" : " class=\"fault\"", escapeHtml(line));
        for (; note != end; ++note) {
            const Annotation& each = note->second;
            html += fmt::format("<details{}><summary>✗ {}</summary>{}</details>",
                                each.isFirst ? " open" : "", escapeHtml(each.title()),
                                viewHtml(viewOf(*each.finding)));
        }
        html += "</li>\n";
    }
    return html + "</ol></section>\n";
}

std::string testHtml(const TestResult& test) {
    const std::string line = fmt::format("<span class=\"{}\">{} {}</span> <span>{} / {}</span>",
                                         test.passed ? "good" : "bad", test.passed ? "✓" : "✗",
                                         escapeHtml(test.name), test.score(), test.maxScore);
    if (!test.finding) return "<p class=\"test\">" + line + "</p>\n";
    return fmt::format("<details><summary class=\"test\">{}</summary>{}</details>\n", line,
                       viewHtml(viewOf(*test.finding)));
}

std::string exercisesHtml(const Grade& grade) {
    if (grade.report.status != Status::graded) return "";
    std::string html;
    for (const ExerciseResult& exercise : grade.report.exercises) {
        html += fmt::format("<section><h2>{}: {} / {}{}</h2>\n", escapeHtml(exercise.title),
                            grade.score(exercise), exercise.maxScore(),
                            grade.corrections.contains(exercise.id) ? ", set by hand" : "");
        for (const TestResult& test : exercise.tests) html += testHtml(test);
        html += "</section>\n";
    }
    return html;
}

}  // namespace

std::string Pages::feedback(const GradedUpload& judged, const Mark& mark) const {
    const Report& report = judged.grade.report;
    std::string sources;
    for (const TextFile& file : filesOf(judged.submission)) sources += sourceHtml(file, report);
    const auto hiddenUnless = [](bool isShown) { return isShown ? "" : "hidden"; };
    return fillIn(parts.at("feedback.html"),
                  {{"title", escapeHtml(lab.title())},
                   {"style", player.style + parts.at("feedback.css")},
                   {"student", escapeHtml(displayName(*mark.student))},
                   {"headline", headlineOf(judged.grade, mark)},
                   {"facts", escapeHtml(join(factsOf(judged.grade, mark), " "))},
                   {"corrections", elementsOf("li", mark.corrections)},
                   {"corrections-hidden", hiddenUnless(!mark.corrections.empty())},
                   {"next", nextStepHtml(report)},
                   {"replay-hidden", hiddenUnless(mark.hasReplay)},
                   {"player", mark.hasReplay ? player.embeddable(judged.replay) +
                                                   "<script>\n\"use strict\";\n" +
                                                   parts.at("feedback.js") + "</script>"
                                             : ""},
                   {"sources", sources},
                   {"exercises", exercisesHtml(judged.grade)},
                   {"notes", elementsOf("li", report.notes)},
                   {"regrade-hidden", hiddenUnless(!report.sourceHash.empty())},
                   {"version", escapeHtml(report.labVersion)},
                   {"hash", escapeHtml(report.sourceHash)}});
}

}  // namespace nqlab
