#include "engine/json/score_json.hpp"

#include "engine/base/errors.hpp"
#include "engine/base/release.hpp"
#include "engine/json/finding_json.hpp"
#include "engine/score/next_step.hpp"

namespace nqlab {
namespace {

constexpr const char* scoreSchema = "nqlab/score/1";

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

Json slipJson(const Slip& slip, Reader reader) {
    Json json;
    putLine(json, slip.places.front());
    json["edits"] = slip.mended.edits;
    json["score"] = slip.mended.score();
    for (const Place& place : slip.places) putLine(json["places"].emplace_back(), place);
    if (reader == Reader::anyone) return json;
    json["exercise_scores"] = slip.mended.exerciseScores;
    json["change"] = slip.change;
    json["forgiven"] = Json::array();
    for (const MendedCopy& copy : slip.forgiven)
        json["forgiven"].push_back(
            {{"edits", copy.edits}, {"exercise_scores", copy.exerciseScores}});
    return json;
}

Slip slipFrom(const Json& json) {
    Slip slip{.mended = {json.at("edits"), json.at("exercise_scores")},
              .change = json.at("change")};
    for (const Json& place : json.at("places"))
        slip.places.push_back({place.at("file"), place.at("line")});
    for (const Json& copy : json.at("forgiven"))
        slip.forgiven.push_back({copy.at("edits"), copy.at("exercise_scores")});
    return slip;
}

TestResult testFrom(const Json& json) {
    TestResult test{.name = json.at("name"),
                    .passed = json.at("passed"),
                    .maxScore = json.value("max_score", 0),
                    .hidden = json.value("hidden", false)};
    if (test.isUndefinedBehaviour() && json.at("score").is_number())
        test.penalty = -json.value("score", 0);
    if (!json.at("finding").is_null()) test.finding = json["finding"].get<Finding>();
    return test;
}

Status statusNamed(const std::string& id) {
    for (const Status status : {Status::graded, Status::compileError, Status::noSubmission,
                                Status::rejected, Status::graderError}) {
        if (statusId(status) == id) return status;
    }
    throw GraderError("a score report has the unknown status " + id);
}

}  // namespace

Json reportJson(const Report& report, Reader reader) {
    const NextStep next = nextStep(report);
    Json json = {{"schema", scoreSchema},
                 {"status", statusId(report.status)},
                 {"score", scoreOrNull(report, report.score())},
                 {"max_score", report.maxScore()},
                 {"mark", scoreOrNull(report, report.earned())},
                 {"mark_reason", textOrNull(report.slipCredit().reason())},
                 {"max_mark", report.maxMark()},
                 {"adjustments", Json::array()},
                 {"commit", nullptr},
                 {"later_mark", nullptr},
                 {"slip", report.slip ? slipJson(*report.slip, reader) : Json()},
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

std::string toJson(const Report& report, Reader reader) {
    return jsonText(reportJson(report, reader));
}

Report reportFromJson(std::string_view text) try {
    const Json json = Json::parse(text);
    if (textAt(json, "schema") != scoreSchema) throw GraderError("not a score report");
    Report report{.status = statusNamed(textAt(json, "status")),
                  .labVersion = textAt(json, "lab_version"),
                  .sourceHash = textAt(json, "source_sha256"),
                  .notes = json.at("notes"),
                  .reminder = textAt(json, "reminder")};
    if (report.status != Status::graded) report.refusal = json.at("finding");
    if (json.value("slip", Json()).contains("change")) report.slip = slipFrom(json.at("slip"));
    std::erase(report.notes, report.reminder);
    for (const Json& exercise : json.at("exercises")) {
        std::vector<TestResult> tests;
        for (const Json& test : exercise.at("tests")) tests.push_back(testFrom(test));
        report.exercises.push_back({exercise.at("id"), textAt(exercise, "title"), tests,
                                    exercise.value("extra_credit", false)});
    }
    return report;
} catch (const Json::exception& error) {
    throw GraderError(std::string("not a score report: ") + error.what());
}

}  // namespace nqlab
