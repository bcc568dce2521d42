#include "report/gtest_results.hpp"

#include <map>

#include "kit/explain/finding.hpp"
#include "report/data_file.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

std::string property(const Json& testCase, const char* key) {
    return testCase.value(key, std::string());
}

// A plain EXPECT has no explanation of ours; its own text follows a line that names its file.
std::string failureText(const Json& testCase) {
    const std::string explanation = property(testCase, "explanation");
    if (!explanation.empty()) return explanation;
    const std::string failure = property(testCase.at("failures").at(0), "failure");
    return std::string(trim(std::string_view(failure).substr(failure.find('\n') + 1)));
}

void readFailure(const Json& testCase, TestResult& test) {
    const std::string mistake = property(testCase, "mistake");
    test.passed = false;
    test.message = printable(failureText(testCase));
    test.mistake = mistake.empty() ? kit::idOf(kit::Mistake::wrongResult) : mistake;
    test.where = {property(testCase, "student_file"),
                  parseInt(property(testCase, "student_line")).value_or(0)};
    test.hidden = testCase.contains("hidden");
    test.scenario = property(testCase, "scenario");
    test.moment = static_cast<std::size_t>(parseInt(property(testCase, "moment")).value_or(0));
}

// GoogleTest calls a failed case COMPLETED too, and a skipped one has no failures.
void readCases(const Json& cases, TestResult& test) {
    test.passed = true;
    test.message.clear();
    for (const Json& testCase : cases) {
        if (testCase.contains("failures")) return readFailure(testCase, test);
        if (property(testCase, "result") != "COMPLETED") {
            throw GraderError("a case of the test " + test.name + " was skipped");
        }
        if (test.scenario.empty()) test.scenario = property(testCase, "scenario");
    }
}

}  // namespace

Report collectResults(const Lab& lab, const std::string& gtestJson) try {
    const Json results = Json::parse(gtestJson);
    std::map<std::string, const Json*> suites;
    for (const Json& suite : results.at("testsuites")) {
        suites[property(suite, "name")] = &suite.at("testsuite");
    }
    Report report = blankReport(lab, Status::graded);
    for (ExerciseResult& exercise : report.exercises) {
        for (TestResult& test : exercise.tests) {
            const auto suite = suites.extract(test.name);
            if (suite.empty() || suite.mapped()->empty()) {
                throw GraderError("exercises/" + exercise.id + "/exercise.json: \"points." +
                                  test.name +
                                  "\" is not a test in suite.cpp, as it was last built");
            }
            readCases(*suite.mapped(), test);
        }
    }
    if (!suites.empty()) {
        const fs::path file = property(suites.begin()->second->at(0), "file");
        throw GraderError("exercises/" + file.parent_path().filename().string() +
                          "/exercise.json: \"points." + suites.begin()->first +
                          "\" is missing, but suite.cpp has that test");
    }
    return report;
} catch (const Json::exception& error) {
    throw GraderError(std::string("cannot read the suites' results: ") + error.what());
}

}  // namespace nqlab
