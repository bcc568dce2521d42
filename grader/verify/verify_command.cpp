#include "verify/verify_command.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/json/json.hpp"
#include "engine/json/score_json.hpp"
#include "engine/model/finding_view.hpp"
#include "engine/score/next_step.hpp"
#include "engine/upload/encoding.hpp"
#include "hosts/linux/play/grader.hpp"
#include "hosts/linux/system/parallel.hpp"
#include "hosts/linux/system/terminal.hpp"

namespace nqlab {
namespace {

using Numbers = std::vector<int>;
using Ids = std::vector<std::string>;

// A submission, and what it must get. reference/cohort/README.md describes the keys.
struct KnownWork {
    std::string path;  // from the lab's folder

    Lab lab;  // that it is graded by
    // The exercises that must pass, that must not pass, and that must earn nothing.
    Ids full;
    Ids loses;
    Ids zero;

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

const std::vector<std::string> coreExercises = {"0-setup",        "1-add-remove", "2-recursion",
                                                "3-backtracking", "4-columns",    "5-diagonals"};

// The skeleton, each folder in reference/steps, and the reference solution. A step passes its own
// exercise and the core ones before it, and earns nothing in the core ones after it. The reference
// passes the core ones, and any other that has no step.
std::vector<KnownWork> readSteps(const Lab& lab) {
    const std::string solution = "reference/nqueens.cpp";
    if (!fs::exists(labPaths().lab / solution))
        throw UsageError("verify needs reference/, which this copy of the lab does not have");
    const auto stepOf = [](const Exercise& exercise) { return "reference/steps/" + exercise.id; };
    const auto hasStep = [&](const Exercise& each) {
        return fs::exists(labPaths().lab / stepOf(each));
    };

    std::vector<KnownWork> all = {{"student", lab, {}, {}, lab.exerciseIds()}};
    KnownWork last{solution, lab};
    for (const Exercise& exercise : lab.exercises) {
        if (!hasStep(exercise) || among(coreExercises, exercise.id))
            last.full.push_back(exercise.id);
        if (!hasStep(exercise)) continue;
        KnownWork& step = all.emplace_back(KnownWork{stepOf(exercise), lab, {exercise.id}});
        for (const Exercise& other : lab.exercises) {
            if (&other != &exercise && among(coreExercises, other.id))
                (&other < &exercise ? step.full : step.zero).push_back(other.id);
        }
    }
    all.push_back(last);
    return all;
}

// The cohort says what each case must get from all the core exercises, whatever has been dropped or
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

// The exercises that a case means by these numbers. Several may share one, and then it means that
// which it needs, or else the core one.
Ids idsOf(const Numbers& numbers, const Lab& lab, const std::string& needed) {
    Ids ids;
    for (const int number : numbers) {
        Ids alike = lab.exerciseIds();
        std::erase_if(alike, [&](const std::string& id) { return exerciseNumber(id) != number; });
        sortBy(alike, [&](const std::string& id) {
            return std::pair(id != needed, !among(coreExercises, id));
        });
        if (!alike.empty()) ids.push_back(alike.front());
    }
    return ids;
}

// A case is graded by the core exercises and those that it names, and by no other.
KnownWork readCase(const std::string& name, const Json& json, const Lab& lab) {
    for (const auto& entry : json.items()) {
        if (!isOneOf(entry.key(), {"full", "loses", "zero", "status", "mistake", "lines", "bugs",
                                   "says", "about", "needs", "mark"}))
            throw GraderError(fmt::format("\"{}.{}\" is not a known key", name, entry.key()));
    }
    KnownWork known{"reference/cohort/" + name, lab};
    const std::string needed = json.value("needs", "");
    known.full = idsOf(json.value("full", Numbers()), lab, needed);
    known.loses = idsOf(json.value("loses", Numbers()), lab, needed);
    known.zero = idsOf(json.value("zero", Numbers()), lab, needed);
    Numbers core;
    for (const std::string& id : coreExercises) core.push_back(exerciseNumber(id));
    const std::vector<Ids> named = {
        idsOf(core, lab, ""), {needed}, known.full, known.loses, known.zero};
    std::erase_if(known.lab.exercises, [&](const Exercise& exercise) {
        return !anyOf(named, [&](const Ids& ids) { return among(ids, exercise.id); });
    });
    const auto read = [&](const char* key, auto& member) { member = json.value(key, member); };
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
        if (among(ids, json.value("needs", ids.front()))) all.push_back(readCase(name, json, lab));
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
        const auto failed = std::ranges::find(exercise.tests, false, &TestResult::passed);
        const bool allPass = failed == exercise.tests.end();
        if (among(known.full, exercise.id) && !allPass) {
            found += fmt::format("{} should pass, but {} fails:\n{}", exercise.id, failed->name,
                                 indent(describe(*failed->finding, {.compact = true}), "  "));
            if (failed->mistake() == BasicMistake::notStarted && !known.isCase(""))
                found += "Its solution goes in reference/steps/" + exercise.id + "/nqueens.cpp.\n";
        }
        if (among(known.loses, exercise.id) && allPass) found += exercise.id + " should not pass\n";
        if (among(known.zero, exercise.id) && exercise.score() > 0)
            found += fmt::format("{} should earn nothing, but earns {}\n", exercise.id,
                                 exercise.score());
        // Hidden cases run last, so one that is the first to fail has changed the score.
        for (const TestResult& test : exercise.tests) {
            if (test.hidden && !known.isCase("cheat-"))
                found += "only a hidden case fails " + test.name + "\n";
        }
    }
    const NextStep next = nextStep(report);
    if (known.mistake && next.mistake() != known.mistake)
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

Verification verifyOne(const KnownWork& known) {
    const fs::path path = labPaths().lab / known.path;
    if (!fs::exists(path)) return {0, "it does not exist"};
    const Grader grader(CaseSet::withHidden, SlipSearch::on, known.lab);
    GradedWork graded = grader.receive(filesAt(path));
    grader.judge(graded);
    // The search is slow, and tells nothing of a mistake whose line the case does not give.
    if (!known.lines.empty() || !known.bugs.empty() || known.isSound()) grader.findSlip(graded);
    return {graded.report.score(), shortfalls(known, graded.report)};
}

// A hidden test that is never built would catch nothing, and nobody would know.
void requireUseOfHiddenTests(const Lab& lab) {
    for (const std::string& path : filesUnder(labPaths().lab, "reference/tests")) {
        const auto isItsExercise = [&](const Exercise& exercise) {
            return exercise.hasTestFile && path == "reference/tests/" + exercise.id + ".cpp";
        };
        if (path.ends_with(".cpp") && !anyOf(lab.exercises, isItsExercise) &&
            !anyOf(lab.switchedOff, isItsExercise))
            throw GraderError(path + " is not named after an exercise that has a test.cpp");
    }
}

}  // namespace

int verifyCommand() {
    const Lab lab = withCourseSeed(loadLab());
    requireUseOfHiddenTests(lab);
    std::vector<KnownWork> cases = readSteps(lab);
    const std::size_t steps = cases.size();
    addCohort(cases, wholeLab(lab));
    std::vector<Verification> results(cases.size());
    forEachInParallel(cases.size(), 0, [&](std::size_t i) { results[i] = verifyOne(cases[i]); });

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
