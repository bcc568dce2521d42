#include "instructor/batch/output/annotations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/report/next_step.hpp"

namespace nqlab {

std::string Annotation::title() const {
    if (tests.empty()) return "The compiler stops here";
    return finding->mistake + ": " + tests.front() +
           (tests.size() == 1 ? "" : " and " + counted(tests.size() - 1, "more test"));
}

std::multimap<int, Annotation> annotationsOf(const Report& report, const std::string& file) {
    std::multimap<int, Annotation> all;
    const auto add = [&](const Finding& finding, const TestResult* test, bool isFirst) {
        if (finding.place.file != file || finding.place.line == 0) return;
        const auto [begin, end] = all.equal_range(finding.place.line);
        auto same = std::find_if(begin, end, [&](auto& each) {
            return each.second.finding->mistake == finding.mistake;
        });
        if (same == end) same = all.emplace(finding.place.line, Annotation{&finding, {}, isFirst});
        if (test != nullptr) same->second.tests.push_back(test->name);
    };
    const NextStep next = nextStep(report);
    if (next.finding != nullptr) add(*next.finding, next.test, true);
    for (const ExerciseResult& exercise : report.exercises) {
        for (const TestResult& test : exercise.tests) {
            if (test.finding && &test != next.test) add(*test.finding, &test, false);
        }
    }
    return all;
}

std::vector<TextFile> filesOf(const std::optional<Submission>& submission) {
    if (!submission) return {};
    std::vector<TextFile> files = {{labNames().source, submission->source}};
    if (submission->header) files.push_back({labNames().header, *submission->header});
    for (const ExtraFile& file : submission->extraFiles) files.push_back({file.name, file.text});
    return files;
}

std::string headlineOf(const Grade& grade, const Mark& mark) {
    if (mark.student->standing == Standing::excused) return "excused";
    if (!mark.hasScore()) return "not graded yet";
    if (!mark.hasMark()) return mark.sentNothing() ? "no work was received" : "no code to grade";
    return fmt::format("{} / {}{}", pointsText(grade.mark()), grade.maxMark(),
                       mark.unmarked.empty() ? "" : " so far");
}

std::vector<std::string> factsOf(const Grade& grade, const Mark& mark) {
    std::vector<std::string> facts = {grade.slipCreditReason()};
    if (mark.hasMark() &&
        (grade.mark() != grade.earned() || grade.maxMark() != grade.report.maxScore()))
        facts.push_back(
            fmt::format("The exercises come to {} of {}.", grade.score(), grade.report.maxScore()));
    if (!mark.unmarked.empty() && !mark.needsNoMark())
        facts.push_back("Still to be marked: " + join(mark.unmarked, ", ") + ".");
    if (!mark.student->group.empty()) facts.push_back("Your group is " + mark.student->group + ".");
    if (!grade.commit.empty())
        facts.push_back("This is for your commit " + grade.commit.substr(0, 7) + ".");
    if (grade.laterMark)
        facts.push_back(fmt::format(
            "Your work after the deadline was not counted. Its exercises would come to {} of {}.",
            *grade.laterMark, grade.report.maxScore()));
    if (mark.wasSentLate())
        facts.emplace_back("It was handed in late. The tests take nothing off for that.");
    std::erase(facts, "");
    return facts;
}

}  // namespace nqlab
