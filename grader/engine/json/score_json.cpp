#include "engine/json/score_json.hpp"

#include "engine/base/release.hpp"
#include "engine/json/finding_json.hpp"
#include "engine/score/next_step.hpp"

namespace nqlab {
namespace {

Json scoreOrNull(const Report& report, int score) {
    return report.hasScore() ? Json(score) : Json();
}

void putLine(Json& json, const Place& where) {
    if (where.line == 0) return;
    json["file"] = where.file;
    json["line"] = where.line;
}

Json testJson(const Report& report, const TestResult& test) {
    Json json = {{"name", test.name},          {"title", testTitle(test.name)},
                 {"passed", test.passed},      {"score", scoreOrNull(report, test.score())},
                 {"max_score", test.maxScore}, {"message", test.message()},
                 {"finding", test.finding},    {"mistake", textOrNull(test.mistake())}};
    if (test.finding) putLine(json, test.finding->place);
    if (test.hidden) json["hidden"] = true;
    return json;
}

Json exerciseJson(const Report& report, const ExerciseResult& exercise) {
    Json json = {{"id", exercise.id},
                 {"title", exercise.title},
                 {"passed", exercise.passed()},
                 {"score", scoreOrNull(report, exercise.score())},
                 {"max_score", exercise.maxScore()}};
    if (exercise.isExtraCredit) json["extra_credit"] = true;
    for (const TestResult& test : exercise.tests) json["tests"].push_back(testJson(report, test));
    return json;
}

// It never has the edits themselves, which would give the answer away.
Json slipJson(const Slip& slip) {
    Json json;
    putLine(json, slip.places.front());
    json["edits"] = slip.mended.edits;
    json["score"] = slip.mended.score();
    for (const Place& place : slip.places) putLine(json["places"].emplace_back(), place);
    return json;
}

}  // namespace

Json reportJson(const Report& report) {
    const NextStep next = nextStep(report);
    Json json = {{"schema", "nqlab/score/1"},
                 {"status", statusId(report.status)},
                 {"score", scoreOrNull(report, report.score())},
                 {"max_score", report.maxScore()},
                 {"mark", scoreOrNull(report, report.earned())},
                 {"mark_reason", textOrNull(report.slipCredit().reason())},
                 {"max_mark", report.maxMark()},
                 {"adjustments", Json::array()},
                 {"commit", nullptr},
                 {"later_mark", nullptr},
                 {"slip", report.slip ? slipJson(*report.slip) : Json()},
                 {"mistake", textOrNull(next.mistake())}};
    if (report.status != Status::graded) json["message"] = report.message();
    json["finding"] = next.finding == nullptr ? Json() : Json(*next.finding);
    putLine(json, next.place());
    json["notes"] = report.notes;
    if (!report.reminder.empty()) json["notes"].push_back(report.reminder);
    json["reminder"] = textOrNull(report.reminder);
    json["nqlab_version"] = releaseNumber;
    json["lab_version"] = report.labVersion;
    json["source_sha256"] = textOrNull(report.sourceHash);
    for (const ExerciseResult& exercise : report.exercises) {
        json["exercises"].push_back(exerciseJson(report, exercise));
    }
    return json;
}

std::string toJson(const Report& report) {
    return jsonText(reportJson(report));
}

}  // namespace nqlab
