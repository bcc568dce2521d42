#include "verify/verify_command.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/json/json.hpp"
#include "engine/json/score_json.hpp"
#include "engine/score/next_step.hpp"
#include "engine/upload/encoding.hpp"
#include "hosts/linux/play/grader.hpp"
#include "hosts/linux/system/parallel.hpp"
#include "hosts/linux/system/terminal.hpp"

namespace nqlab {
namespace {

using Numbers = std::vector<int>;

// A submission, and what it must get. reference/cohort/README.md describes the keys.
struct KnownWork {
    std::string path;  // from the lab's folder

    // The numbers of the exercises that must pass, that must not pass, and that must earn nothing.
    Numbers full;
    Numbers loses;
    Numbers zero;

    std::string status = "graded";
    std::optional<std::string> mistake;  // "" if none may be named
    Numbers lines;
    std::vector<Numbers> bugs;  // for each, the lines at which it may be found
    std::string says;

    bool isCase(const std::string& prefix) const {
        return path.starts_with("reference/cohort/" + prefix);
    }

    // Is it right work, either finished or correct as far as it goes?
    bool isSound() const { return !isCase("wrong") && !isCase("cheat-") && status == "graded"; }
};

// The skeleton, each folder in reference/steps, and the reference solution. A step passes the
// exercises up to its own, and earns nothing in the rest. An optional exercise's only solution is
// its step.
std::vector<KnownWork> readSteps(const Lab& lab) {
    KnownWork solution{"reference/nqueens.cpp"};
    if (!fs::exists(labPaths().lab / solution.path))
        throw UsageError("verify needs reference/, which this copy of the lab does not have");
    KnownWork step{"student"};
    for (const Exercise& exercise : lab.exercises) step.zero.push_back(exerciseNumber(exercise.id));
    std::vector<KnownWork> all = {step};
    for (const Exercise& exercise : lab.exercises) {
        step.path = "reference/steps/" + exercise.id;
        step.full.push_back(exerciseNumber(exercise.id));
        step.zero.erase(step.zero.begin());
        if (fs::exists(labPaths().lab / step.path) || exercise.optional) all.push_back(step);
        if (!exercise.optional) solution.full.push_back(step.full.back());
    }
    all.push_back(solution);
    return all;
}

KnownWork readCase(const std::string& name, const Json& json) {
    for (const auto& entry : json.items()) {
        if (!isOneOf(entry.key(), {"full", "loses", "zero", "status", "mistake", "lines", "bugs",
                                   "says", "about", "needs", "mark"}))
            throw GraderError(fmt::format("\"{}.{}\" is not a known key", name, entry.key()));
    }
    KnownWork known{"reference/cohort/" + name};
    const auto read = [&](const char* key, auto& member) { member = json.value(key, member); };
    read("full", known.full);
    read("loses", known.loses);
    read("zero", known.zero);
    read("status", known.status);
    read("lines", known.lines);
    read("bugs", known.bugs);
    read("says", known.says);
    if (json.contains("mistake") || known.isCase("right-"))
        known.mistake = json.value("mistake", "");
    return known;
}

// Adds the cohort's cases, apart from any that need an exercise which is switched off.
void addCohort(std::vector<KnownWork>& all, const Lab& lab) try {
    const fs::path cohort = labPaths().lab / "reference/cohort";
    if (!fs::exists(cohort)) return;
    const Json cases = Json::parse(decodeText(readFile(cohort / "expected.json")).text);
    const std::vector<std::string> ids = lab.exerciseIds();
    for (const auto& [name, json] : cases.items()) {
        if (among(ids, json.value("needs", ids.front()))) all.push_back(readCase(name, json));
    }
    for (const fs::path& folder : listFolder(cohort)) {
        const std::string name = folder.filename();
        if (fs::is_directory(folder) && !cases.contains(name))
            throw GraderError("\"" + name + "\" is missing");
    }
} catch (const std::exception& error) {
    throw GraderError(std::string("reference/cohort/expected.json: ") + error.what());
}

// A line for each way in which the report falls short.
std::string shortfalls(const KnownWork& known, const Report& report) {
    if (statusId(report.status) != known.status) {
        return fmt::format("the status is {}, not {}. {}\n", statusId(report.status), known.status,
                           report.refusal.happened);
    }
    std::string found;
    for (const ExerciseResult& exercise : report.exercises) {
        const int number = exerciseNumber(exercise.id);
        const auto failed = std::ranges::find(exercise.tests, false, &TestResult::passed);
        const bool allPass = failed == exercise.tests.end();
        if (among(known.full, number) && !allPass) {
            found += fmt::format("{} should pass, but {} fails: {}\n", exercise.id, failed->name,
                                 failed->finding->happened);
        }
        if (among(known.loses, number) && allPass) found += exercise.id + " should not pass\n";
        if (among(known.zero, number) && exercise.score() > 0)
            found += fmt::format("{} should earn nothing, but earns {}\n", exercise.id,
                                 exercise.score());
        // Hidden cases run last, so one that is the first to fail has changed the score.
        for (const TestResult& test : exercise.tests) {
            if (test.hidden && !known.isCase("cheat-"))
                found += "only a hidden case fails " + test.name + "\n";
        }
    }
    const NextStep next = nextStep(report);
    // A right solution owes nothing to an exercise that was added after it was written.
    const bool isExcused = next.test != nullptr && known.mistake == "" &&
                           !among(known.full, exerciseNumber(next.exercise->id));
    if (known.mistake && !isExcused && next.mistake() != known.mistake)
        found += fmt::format("the mistake is \"{}\", not \"{}\"\n", next.mistake(), *known.mistake);
    if (!known.lines.empty() && !among(known.lines, next.place().line))
        found +=
            fmt::format("it points at line {}, not {}\n", next.place().line, known.lines.front());

    Numbers slipLines;
    for (const Place& place : report.slip.value_or(Slip{}).places) slipLines.push_back(place.line);
    if (known.isSound() && report.slip)
        found += fmt::format("it is said to have a slip on line {}\n", slipLines.front());
    for (const Numbers& bug : known.bugs) {
        if (!bug.empty() && std::ranges::find_first_of(bug, slipLines) == bug.end())
            found += fmt::format("the bug on line {} is not found\n", bug.front());
    }
    if (!contains(toJson(report), known.says)) found += "it never says " + known.says + "\n";
    return found;
}

struct Verification {
    int score = 0;
    std::string problems;
};

Verification verifyOne(const Grader& grader, const KnownWork& known) {
    const fs::path path = labPaths().lab / known.path;
    if (!fs::exists(path)) return {0, "it does not exist"};
    GradedWork graded = grader.receive(filesAt(path));
    grader.judge(graded);
    // The search is slow, and tells nothing of a mistake whose line the case does not give.
    if (!known.lines.empty() || !known.bugs.empty() || known.isSound()) grader.findSlip(graded);
    return {graded.report.score(), shortfalls(known, graded.report)};
}

// The cohort says what each case must get from the whole lab, whatever has been dropped from it or
// is now worth nothing.
Lab wholeLab(Lab lab) {
    for (const Exercise& exercise : lab.switchedOff) {
        if (!exercise.optional) lab.exercises.push_back(exercise);
    }
    sortByNumber(lab.exercises);
    for (Exercise& exercise : lab.exercises) {
        if (exerciseNumber(exercise.id) == 0) continue;
        for (TestPoints& test : exercise.tests) test.points = std::max(test.points, 1);
    }
    return lab;
}

}  // namespace

int verifyCommand() {
    const Grader grader(CaseSet::withHidden, SlipSearch::on);
    const Grader wholeGrader(CaseSet::withHidden, SlipSearch::on, wholeLab(grader.lab()));
    std::vector<KnownWork> cases = readSteps(grader.lab());
    const std::size_t steps = cases.size();
    addCohort(cases, wholeGrader.lab());
    std::vector<Verification> results(cases.size());
    forEachInParallel(cases.size(), 0, [&](std::size_t i) {
        results[i] = verifyOne(i < steps ? grader : wholeGrader, cases[i]);
    });

    const Style style = styleOfOutput();
    std::size_t failures = 0;
    for (std::size_t i = 0; i < cases.size(); i++) {
        const auto& [score, problems] = results[i];
        if (!problems.empty()) failures++;
        if (problems.empty() && i >= steps) continue;
        print((problems.empty() ? style.paint(Tone::good, "ok    ")
                                : style.paint(Tone::bad, "WRONG ")) +
              style.safe(fmt::format("{:<52} {:>3}\n{}", cases[i].path, score,
                                     indent(problems, "        "))));
    }
    print(fmt::format("{} of {} known submissions get what they should. The lab is {}.\n",
                      cases.size() - failures, cases.size(),
                      failures == 0 ? "sound" : "NOT sound"));
    return failures == 0 ? exit_status::done : exit_status::notFinished;
}

}  // namespace nqlab
