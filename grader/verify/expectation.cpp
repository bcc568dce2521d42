#include "verify/expectation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/json/data_file.hpp"
#include "engine/json/score_json.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/score/next_step.hpp"
#include "engine/upload/encoding.hpp"

namespace nqlab {
namespace {

// Passes the first `done` exercises, and earns nothing in the rest.
Expectation afterSteps(const fs::path& root, const Lab& lab, const std::string& folder,
                       std::size_t done) {
    Expectation expected{.name = folder, .path = root / folder};
    for (std::size_t i = 0; i < lab.exercises.size(); i++) {
        std::vector<int>& list = i < done ? expected.full : expected.zero;
        list.push_back(exerciseNumber(lab.exercises[i].id));
    }
    return expected;
}

Expectation cohortCase(const fs::path& cohort, const std::string& name, const Json& json) {
    Expectation expected{.name = "reference/cohort/" + name, .path = cohort / name};
    if (name.starts_with("right-")) expected.mistake = "";
    if (name.starts_with("wrong")) expected.kind = Expectation::Kind::wrong;
    if (name.starts_with("cheat-")) expected.kind = Expectation::Kind::cheat;
    for (const auto& entry : json.items()) {
        const std::string& key = entry.key();
        const Json& value = entry.value();
        if (key == "full") {
            value.get_to(expected.full);
        } else if (key == "loses") {
            value.get_to(expected.loses);
        } else if (key == "zero") {
            value.get_to(expected.zero);
        } else if (key == "lines") {
            value.get_to(expected.lines);
        } else if (key == "bugs") {
            value.get_to(expected.bugs);
        } else if (key == "status") {
            value.get_to(expected.status);
        } else if (key == "says") {
            value.get_to(expected.says);
        } else if (key == "mistake") {
            expected.mistake = value.get<std::string>();
        } else if (!isOneOf(key, {"about", "needs", "mark"})) {
            throw GraderError(fmt::format(
                "reference/cohort/expected.json: \"{}.{}\" is not a known key", name, key));
        }
    }
    return expected;
}

bool isListed(const std::vector<int>& numbers, int number) {
    return std::find(numbers.begin(), numbers.end(), number) != numbers.end();
}

std::string exerciseShortfall(const Expectation& expected, const ExerciseResult& exercise) {
    const int number = exerciseNumber(exercise.id);
    const auto failed = std::find_if(exercise.tests.begin(), exercise.tests.end(),
                                     [](const TestResult& test) { return !test.passed; });
    const bool allPass = failed == exercise.tests.end();
    if (isListed(expected.full, number) && !allPass) {
        return exercise.id + " should pass, but " + failed->name +
               " fails: " + failed->finding->happened;
    }
    if (isListed(expected.loses, number) && allPass) return exercise.id + " should not pass";
    if (isListed(expected.zero, number) && exercise.score() > 0) {
        return fmt::format("{} should earn nothing, but earns {}", exercise.id, exercise.score());
    }
    return "";
}

}  // namespace

// An optional exercise's solution is its step, and the reference owes it nothing.
std::vector<Expectation> stepExpectations(const fs::path& root, const Lab& lab) {
    const std::string reference = "reference/nqueens.cpp";
    if (!fs::exists(root / reference)) {
        throw UsageError("verify needs reference/, which this copy of the lab does not have");
    }
    std::vector<Expectation> all = {afterSteps(root, lab, "student", 0)};
    Expectation whole{.name = reference, .path = root / reference};
    for (std::size_t i = 0; i < lab.exercises.size(); i++) {
        const Exercise& exercise = lab.exercises[i];
        const std::string step = "reference/steps/" + exercise.id;
        if (fs::exists(root / step) || exercise.optional)
            all.push_back(afterSteps(root, lab, step, i + 1));
        if (!exercise.optional) whole.full.push_back(exerciseNumber(exercise.id));
    }
    all.push_back(whole);
    return all;
}

std::vector<Expectation> cohortExpectations(const fs::path& root, const Lab& lab) try {
    const fs::path cohort = root / "reference/cohort";
    if (!fs::exists(cohort)) return {};
    const Json cases = Json::parse(decodeText(readFile(cohort / "expected.json")).text);
    const std::vector<std::string> ids = lab.exerciseIds();
    std::vector<Expectation> all;
    for (const auto& entry : cases.items()) {
        const std::string needed = entry.value().value("needs", ids.front());
        if (std::count(ids.begin(), ids.end(), needed) == 0) continue;
        all.push_back(cohortCase(cohort, entry.key(), entry.value()));
    }
    for (const fs::path& folder : listFolder(cohort)) {
        if (fs::is_directory(folder) && !cases.contains(folder.filename().string())) {
            throw GraderError("reference/cohort/expected.json: \"" + folder.filename().string() +
                              "\" is missing");
        }
    }
    return all;
} catch (const Json::exception& error) {
    throw GraderError(std::string("reference/cohort/expected.json: ") + error.what());
}

bool Expectation::isSound() const {
    return kind == Kind::right && status == "graded";
}

std::vector<std::string> shortfalls(const Expectation& expected, const Report& report) {
    if (statusId(report.status) != expected.status) {
        return {fmt::format("the status is {}, not {}. {}", statusId(report.status),
                            expected.status, report.refusal.happened)};
    }
    std::vector<std::string> found;
    for (const ExerciseResult& exercise : report.exercises) {
        found.push_back(exerciseShortfall(expected, exercise));
    }
    std::erase(found, "");
    const NextStep next = nextStep(report);
    // A right solution owes nothing to an exercise that was added after it was written.
    const bool isFree = next.test != nullptr && expected.mistake == "" &&
                        !isListed(expected.full, exerciseNumber(next.exercise->id));
    if (expected.mistake && !isFree && next.mistake() != *expected.mistake) {
        found.push_back(
            fmt::format("the mistake is \"{}\", not \"{}\"", next.mistake(), *expected.mistake));
    }
    if (expected.isSound() && report.slip) {
        found.push_back(
            fmt::format("it is said to have a slip on line {}", report.slip->places.front().line));
    }
    const int line = next.place().line;
    if (!expected.lines.empty() && !isListed(expected.lines, line)) {
        found.push_back(fmt::format("it points at line {}, not {}", line, expected.lines.front()));
    }
    const std::vector<Place> places = report.slip.value_or(Slip{}).places;
    for (const std::vector<int>& bug : expected.bugs) {
        const auto isThere = [&](const Place& place) { return isListed(bug, place.line); };
        if (!bug.empty() && std::none_of(places.begin(), places.end(), isThere))
            found.push_back(fmt::format("the bug on line {} is not found", bug.front()));
    }
    if (!contains(toJson(report), expected.says)) found.push_back("it never says " + expected.says);
    return found;
}

}  // namespace nqlab
