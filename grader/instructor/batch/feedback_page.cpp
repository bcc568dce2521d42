#include <fmt/format.h>

#include "instructor/batch/pages.hpp"
#include "render/fill_in.hpp"
#include "render/text_report.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

std::string verdictHtml(const Report& report) {
    const RootCause root = rootCause(report);
    const auto panel = [](const char* tone, const std::string& title, const std::string& text) {
        return fmt::format("<h2 class=\"{}\">{}</h2><pre>{}</pre>", tone, escapeHtml(title),
                           escapeHtml(text));
    };
    if (report.status != Status::graded)
        return panel("bad", statusId(report.status), report.message);
    if (root.test == nullptr) return panel("good", "Finished", "Every exercise passes. Well done!");
    if (root.isFreshStart()) return panel("", "Where you got to", nextStep(report, *root.exercise));
    return panel("bad", "Fix this first: " + root.mistake(), root.test->message);
}

std::string testHtml(const TestResult& test) {
    const std::string line = fmt::format("<span class=\"{}\">{} {}</span> <span>{} / {}</span>",
                                         test.passed ? "good" : "bad", test.passed ? "✓" : "✗",
                                         escapeHtml(test.name), test.score(), test.maxScore);
    if (test.passed) return "<p class=\"test\">" + line + "</p>\n";
    return fmt::format("<details><summary class=\"test\">{}</summary><pre>{}</pre></details>\n",
                       line, escapeHtml(test.message));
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
        {{"style", style},
         {"student", escapeHtml(displayName(*mark.student))},
         {"score",
          shown.hasScore() ? fmt::format("{} / {}", shown.score(), shown.maxScore()) : "no score"},
         {"verdict", verdictHtml(shown)},
         {"replay", pageLink("../replays", mark.student->id)},
         {"replay-hidden", mark.hasReplay ? "" : "hidden"},
         {"exercises", exercisesHtml(shown)},
         {"notes", notes},
         {"version", escapeHtml(shown.labVersion)},
         {"hash", shown.sourceHash.empty() ? "none" : escapeHtml(shown.sourceHash)}});
}

}  // namespace nqlab
