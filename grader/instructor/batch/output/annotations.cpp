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

std::string headlineOf(const Report& report, const Mark& mark) {
    if (mark.student->standing == Standing::excused) return "excused";
    if (!mark.hasScore()) return "not graded yet";
    if (!mark.hasMark()) return mark.sentNothing() ? "no work was received" : "no code to grade";
    return fmt::format("{} / {}{}", pointsText(report.mark()), report.maxMark(),
                       mark.unmarked.empty() ? "" : " so far");
}

std::vector<std::string> factsOf(const Report& report, const Mark& mark) {
    std::vector<std::string> facts = {report.slipCredit()};
    if (mark.hasMark() &&
        (report.mark() != report.earned() || report.maxMark() != report.maxScore()))
        facts.push_back(
            fmt::format("The exercises come to {} of {}.", report.score(), report.maxScore()));
    if (!mark.unmarked.empty() && !mark.needsNoMark())
        facts.push_back("Still to be marked: " + join(mark.unmarked, ", ") + ".");
    if (!mark.student->group.empty()) facts.push_back("Your group is " + mark.student->group + ".");
    if (!report.commit.empty())
        facts.push_back("This is for your commit " + report.commit.substr(0, 7) + ".");
    if (report.laterMark)
        facts.push_back(fmt::format(
            "Your work after the deadline was not counted. Its exercises would come to {} of {}.",
            *report.laterMark, report.maxScore()));
    if (mark.wasSentLate())
        facts.emplace_back("It was handed in late. The tests take nothing off for that.");
    std::erase(facts, "");
    return facts;
}

std::pair<std::string, std::string> adviceOf(const Report& report) {
    const NextStep next = nextStep(report);
    const Place place = next.place();
    const std::string where =
        place.line == 0 ? "" : fmt::format(" at line {} of {}", place.line, place.file);
    switch (next.kind) {
        case NextStep::Kind::finished:
            return {next.title, "There is nothing left to fix."};
        case NextStep::Kind::begin:
        case NextStep::Kind::goOn:
            return {
                "Next: " + next.exercise->title,
                "Read the handout of exercise " + next.exercise->id + ", and go on" + where + "."};
        case NextStep::Kind::fix:
            return {next.title, "Start" + (where.empty() ? " with this" : where) +
                                    ", and then check your work again."};
        case NextStep::Kind::refused:
            break;
    }
    if (report.status == Status::compileError)
        return {"Your code does not compile",
                "Mend the first error" + where + ", and compile again."};
    if (report.status == Status::graderError)
        return {"This is no fault of yours", "Your instructor will grade it again."};
    return {
        report.status == Status::rejected ? "Your upload could not be graded"
                                          : "There was nothing to grade",
        "If you did the work, tell your instructor, and send them your " + labNames().source + "."};
}

}  // namespace nqlab
