#include "instructor/verify/expectation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/data_file.hpp"
#include "report/score_json.hpp"
#include "support/encoding.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

// Passes the first `done` exercises, and earns nothing in the rest.
Expectation afterSteps(const Lab& lab, const std::string& folder, std::size_t done) {
    Expectation expected{.name = folder, .path = lab.root / folder};
    for (std::size_t i = 0; i < lab.exercises.size(); i++) {
        (i < done ? expected.full : expected.zero).push_back(exerciseNumber(lab.exercises[i].id));
    }
    return expected;
}

Expectation cohortCase(const fs::path& cohort, const std::string& name, const Json& json) {
    Expectation expected{.name = "reference/cohort/" + name, .path = cohort / name};
    if (name.starts_with("right-")) expected.mistake = "";
    for (const auto& entry : json.items()) {
        const std::string& key = entry.key();
        const Json& value = entry.value();
        if (key == "full" || key == "loses" || key == "zero") {
            value.get_to(key == "full" ? expected.full
                                       : (key == "zero" ? expected.zero : expected.loses));
        } else if (key == "lines") {
            value.get_to(expected.lines);
        } else if (key == "status" || key == "says") {
            value.get_to(key == "says" ? expected.says : expected.status);
        } else if (key == "mistake") {
            expected.mistake = value.get<std::string>();
        } else if (key != "about") {
            throw GraderError(fmt::format(
                "reference/cohort/expected.json: \"{}.{}\" is not a known key", name, key));
        }
    }
    return expected;
}

void addCohort(const fs::path& cohort, std::vector<Expectation>& all) try {
    const Json cases = Json::parse(decodeText(readFile(cohort / "expected.json")).text);
    for (const auto& entry : cases.items())
        all.push_back(cohortCase(cohort, entry.key(), entry.value()));
    for (const fs::path& folder : listFolder(cohort)) {
        if (fs::is_directory(folder) && !cases.contains(folder.filename().string())) {
            throw GraderError("reference/cohort/expected.json: \"" + folder.filename().string() +
                              "\" is missing");
        }
    }
} catch (const Json::exception& error) {
    throw GraderError(std::string("reference/cohort/expected.json: ") + error.what());
}

bool isListed(const std::vector<int>& numbers, int number) {
    return std::find(numbers.begin(), numbers.end(), number) != numbers.end();
}

std::string exerciseShortfall(const Expectation& expected, const ExerciseResult& exercise) {
    const int number = exerciseNumber(exercise.id);
    if (isListed(expected.full, number) && !exercise.passed()) {
        const auto failed = std::find_if(exercise.tests.begin(), exercise.tests.end(),
                                         [](const TestResult& test) { return !test.passed; });
        return exercise.id + " should pass, but " + failed->name +
               " fails: " + headline(failed->message);
    }
    if (isListed(expected.loses, number) && exercise.passed())
        return exercise.id + " should not pass";
    if (isListed(expected.zero, number) && exercise.score() > 0) {
        return fmt::format("{} should earn nothing, but earns {}", exercise.id, exercise.score());
    }
    return "";
}

}  // namespace

std::vector<Expectation> loadExpectations(const Lab& lab) {
    if (!fs::exists(lab.root / "reference/nqueens.cpp")) {
        throw UsageError("verify needs reference/, which this copy of the lab does not have");
    }
    std::vector<Expectation> all = {afterSteps(lab, "student", 0)};
    for (std::size_t i = 0; i < lab.exercises.size(); i++) {
        const std::string step = "reference/steps/" + lab.exercises[i].id;
        if (fs::exists(lab.root / step)) all.push_back(afterSteps(lab, step, i + 1));
    }
    all.push_back(afterSteps(lab, "reference/nqueens.cpp", lab.exercises.size()));
    if (fs::exists(lab.root / "reference/cohort")) addCohort(lab.root / "reference/cohort", all);
    return all;
}

std::vector<std::string> shortfalls(const Expectation& expected, const Report& report) {
    if (statusId(report.status) != expected.status) {
        return {fmt::format("the status is {}, not {}. {}", statusId(report.status),
                            expected.status, headline(report.message))};
    }
    std::vector<std::string> found;
    for (const ExerciseResult& exercise : report.exercises) {
        found.push_back(exerciseShortfall(expected, exercise));
    }
    std::erase(found, "");
    const RootCause root = rootCause(report);
    // A right solution owes nothing to an exercise that was added after it was written.
    const bool isFree = root.test != nullptr && expected.mistake == "" &&
                        !isListed(expected.full, exerciseNumber(root.exercise->id));
    if (expected.mistake && !isFree && root.mistake() != *expected.mistake) {
        found.push_back(
            fmt::format("the mistake is \"{}\", not \"{}\"", root.mistake(), *expected.mistake));
    }
    const int line = (root.test == nullptr ? report.where : root.test->where).line;
    if (!expected.lines.empty() && !isListed(expected.lines, line)) {
        found.push_back(fmt::format("it points at line {}, not {}", line, expected.lines.front()));
    }
    if (!contains(toJson(report), expected.says)) found.push_back("it never says " + expected.says);
    return found;
}

}  // namespace nqlab
