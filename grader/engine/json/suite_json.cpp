#include "engine/json/suite_json.hpp"

#include "engine/json/finding_json.hpp"

namespace nqlab {

std::string toJson(const SuiteRequest& request) {
    return Json::array({request.exerciseIds, request.variants, request.mustMend, request.shouldMend,
                        request.mustKeep, request.work})
        .dump();
}

SuiteRequest requestFromJson(std::string_view text) {
    const Json json = Json::parse(text);
    return {json.at(0), json.at(1), json.at(2), json.at(3), json.at(4), json.at(5)};
}

// The work that is left, and then a row for each test.
std::string toJson(const SuiteResults& results) {
    Json rows = Json::array();
    for (const auto& [variant, exercises] : results.byVariant) {
        for (const ExerciseResult& exercise : exercises) {
            for (const TestResult& test : exercise.tests) {
                rows.push_back({variant, exercise.id, test.name, test.finding, test.hidden,
                                test.scenario, test.caseName});
            }
        }
    }
    return Json::array({results.workLeft, rows}).dump();
}

SuiteResults resultsFromJson(std::string_view text) {
    const Json json = Json::parse(text);
    SuiteResults results{{}, json.at(0)};
    for (const Json& row : json.at(1)) {
        TestResult test{.name = row.at(2),
                        .passed = row.at(3).is_null(),
                        .hidden = row.at(4),
                        .scenario = row.at(5),
                        .caseName = row.at(6)};
        if (!test.passed) test.finding = row.at(3).get<Finding>();
        results.byVariant[row.at(0)].push_back({.id = row.at(1), .tests = {test}});
    }
    return results;
}

}  // namespace nqlab
