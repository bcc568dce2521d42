#include <fmt/format.h>

#include <array>

#include "core/base/fill_in.hpp"
#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/report/next_step.hpp"
#include "instructor/batch/output/annotations.hpp"
#include "instructor/batch/output/pages.hpp"

namespace nqlab {
namespace {

std::string lineAnchor(const std::string& file, int line) {
    return escapeHtml(file) + "-" + std::to_string(line);
}

// Sentences are paragraphs, so that they wrap. Only a drawing keeps its lines.
std::string findingHtml(const Finding& finding) {
    std::string html = "<p>" + escapeHtml(finding.happened) + "</p>";
    if (finding.picture.size > 0) {
        html += "<pre class=\"drawing\" tabindex=\"0\">" +
                escapeHtml(join(puzzle().draw(finding.picture, {.unicode = true}), "\n")) +
                "</pre>";
    }
    if (!finding.quoted.empty()) html += "<pre>" + escapeHtml(finding.quoted) + "</pre>";
    if (const Place& place = finding.place; place.line > 0) {
        html += fmt::format("<p><b>Where:</b> <a href=\"#{}\">{}, line {}</a>. {}</p>",
                            lineAnchor(place.file, place.line), escapeHtml(place.file), place.line,
                            escapeHtml(finding.placeReason));
    }
    for (const auto& [label, text] : {std::pair{"Tried", finding.tried},
                                      {"Expected", finding.expected},
                                      {"Think", finding.think}}) {
        if (!text.empty()) html += fmt::format("<p><b>{}:</b> {}</p>", label, escapeHtml(text));
    }
    return html;
}

std::string nextStepHtml(const Report& report) {
    constexpr std::array tones = {"bad", "good", "", "", "bad"};
    const NextStep next = nextStep(report);
    const auto [title, advice] = adviceOf(report);
    return fmt::format("<h2 class=\"{}\">{}</h2>{}<p><b>Next step:</b> {}</p>",
                       tones.at(static_cast<std::size_t>(next.kind)), escapeHtml(title),
                       next.finding == nullptr ? "" : findingHtml(*next.finding),
                       escapeHtml(advice));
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
                                findingHtml(*each.finding));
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
                       findingHtml(*test.finding));
}

std::string exercisesHtml(const Report& report) {
    std::string html;
    for (const ExerciseResult& exercise : report.exercises) {
        if (report.status != Status::graded) break;
        html += fmt::format("<section><h2>{}: {} / {}{}</h2>\n", escapeHtml(exercise.title),
                            exercise.score(), exercise.maxScore(),
                            exercise.correction ? ", set by hand" : "");
        for (const TestResult& test : exercise.tests) html += testHtml(test);
        html += "</section>\n";
    }
    return html;
}

}  // namespace

std::string Pages::feedback(const Judged& judged, const Mark& mark) const {
    const Report& report = judged.report;
    std::string sources;
    for (const TextFile& file : filesOf(judged.submission)) sources += sourceHtml(file, report);
    const auto hiddenUnless = [](bool isShown) { return isShown ? "" : "hidden"; };
    return fillIn(parts.at("feedback.html"),
                  {{"title", escapeHtml(lab.title())},
                   {"style", player.style + parts.at("feedback.css")},
                   {"student", escapeHtml(displayName(*mark.student))},
                   {"headline", headlineOf(report, mark)},
                   {"facts", escapeHtml(join(factsOf(report, mark), " "))},
                   {"corrections", elementsOf("li", mark.corrections)},
                   {"corrections-hidden", hiddenUnless(!mark.corrections.empty())},
                   {"next", nextStepHtml(report)},
                   {"replay-hidden", hiddenUnless(mark.hasReplay)},
                   {"player", mark.hasReplay ? player.embeddable(judged.replay) +
                                                   "<script>\n\"use strict\";\n" +
                                                   parts.at("feedback.js") + "</script>"
                                             : ""},
                   {"sources", sources},
                   {"exercises", exercisesHtml(report)},
                   {"notes", elementsOf("li", report.notes)},
                   {"regrade-hidden", hiddenUnless(!report.sourceHash.empty())},
                   {"version", escapeHtml(report.labVersion)},
                   {"hash", escapeHtml(report.sourceHash)}});
}

}  // namespace nqlab
