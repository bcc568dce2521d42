#include <fmt/format.h>
#include <array>

#include "core/base/fill_in.hpp"
#include "core/base/text.hpp"
#include "core/report/next_step.hpp"
#include "instructor/batch/pages.hpp"

namespace nqlab {
namespace {

std::string nextStepHtml(const Report& report) {
    constexpr std::array tones = {"bad", "good", "", "", "bad"};
    const NextStep next = nextStep(report);
    return fmt::format("<h2 class=\"{}\">{}</h2><pre>{}</pre>",
                       tones.at(static_cast<std::size_t>(next.kind)), escapeHtml(next.title),
                       escapeHtml(next.detail()));
}

std::string testHtml(const TestResult& test) {
    const std::string line = fmt::format("<span class=\"{}\">{} {}</span> <span>{} / {}</span>",
                                         test.passed ? "good" : "bad", test.passed ? "✓" : "✗",
                                         escapeHtml(test.name), test.score(), test.maxScore);
    if (test.passed) return "<p class=\"test\">" + line + "</p>\n";
    return fmt::format("<details><summary class=\"test\">{}</summary><pre>{}</pre></details>\n",
                       line, escapeHtml(test.message()));
}

std::string exercisesHtml(const Report& report) {
    std::string html;
    for (const ExerciseResult& exercise : report.exercises) {
        if (report.status != Status::graded && !exercise.correction) continue;
        html += fmt::format("<section><h2>{}: {} / {}</h2>\n", escapeHtml(exercise.title),
                            exercise.score(), exercise.maxScore());
        if (exercise.correction) {
            html += fmt::format("<p>Set by your instructor; the tests gave {}. {}</p>\n",
                                exercise.testScore(), escapeHtml(exercise.correction->reason));
        }
        for (const TestResult& test : exercise.tests) html += testHtml(test);
        html += "</section>\n";
    }
    return html;
}

}  // namespace

std::string Pages::feedback(const Report& report, const Mark& mark) const {
    const Report shown = withoutHiddenDetails(report);
    std::string notes;
    if (mark.student->late) notes += "<li>Handed in late. No penalty is in this score.</li>";
    for (const std::string& note : shown.notes) notes += "<li>" + escapeHtml(note) + "</li>";
    return fillIn(
        feedbackTemplate,
        {{"title", title},
         {"style", style},
         {"student", escapeHtml(displayName(*mark.student))},
         {"score",
          shown.hasScore() ? fmt::format("{} / {}", shown.mark(), shown.maxScore()) : "no score"},
         {"next", nextStepHtml(shown)},
         {"mark-reason", escapeHtml(shown.markReason())},
         {"replay", pageLink("../replays", mark.student->id)},
         {"replay-hidden", mark.hasReplay ? "" : "hidden"},
         {"exercises", exercisesHtml(shown)},
         {"notes", notes},
         {"version", escapeHtml(shown.labVersion)},
         {"hash", shown.sourceHash.empty() ? "none" : escapeHtml(shown.sourceHash)}});
}

}  // namespace nqlab
