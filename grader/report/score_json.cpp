#include "report/score_json.hpp"

#include "report/data_file.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

constexpr const char* scoreSchema = "nqlab/score/1";

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json scoreOrNull(const Report& report, int score) {
    return report.hasScore() ? Json(score) : Json();
}

void putLine(Json& json, const SourceLine& where) {
    if (where.line == 0) return;
    json["file"] = where.file;
    json["line"] = where.line;
}

Json testJson(const Report& report, const TestResult& test) {
    Json json;
    json["name"] = test.name;
    json["passed"] = test.passed;
    json["score"] = scoreOrNull(report, test.score());
    json["max_score"] = test.maxScore;
    json["message"] = test.message;
    json["mistake"] = textOrNull(test.mistake);
    putLine(json, test.where);
    if (test.hidden) json["hidden"] = true;
    return json;
}

Json exerciseJson(const Report& report, const ExerciseResult& exercise) {
    Json json;
    json["id"] = exercise.id;
    json["title"] = exercise.title;
    json["passed"] = exercise.passed();
    json["score"] = scoreOrNull(report, exercise.score());
    json["max_score"] = exercise.maxScore();
    if (exercise.correction) {
        json["override"]["tests_score"] = exercise.testScore();
        json["override"]["reason"] = exercise.correction->reason;
    }
    for (const TestResult& test : exercise.tests) json["tests"].push_back(testJson(report, test));
    return json;
}

std::string textAt(const Json& json, const char* key) {
    return json.contains(key) && !json.at(key).is_null() ? json.at(key).get<std::string>() : "";
}

SourceLine lineIn(const Json& json) {
    return {textAt(json, "file"), json.value("line", 0)};
}

Status statusNamed(const std::string& id) {
    for (const Status status : {Status::graded, Status::compileError, Status::noSubmission,
                                Status::rejected, Status::graderError}) {
        if (statusId(status) == id) return status;
    }
    throw GraderError("a score report has the unknown status " + id);
}

ExerciseResult exerciseFrom(const Json& json) {
    ExerciseResult exercise{.id = textAt(json, "id"), .title = textAt(json, "title")};
    if (json.contains("override") && !json.at("score").is_null()) {
        exercise.correction = {json.at("score").get<int>(), textAt(json.at("override"), "reason")};
    }
    for (const Json& test : json.at("tests")) {
        exercise.tests.push_back({.name = textAt(test, "name"),
                                  .passed = test.at("passed").get<bool>(),
                                  .maxScore = test.at("max_score").get<int>(),
                                  .message = textAt(test, "message"),
                                  .mistake = textAt(test, "mistake"),
                                  .where = lineIn(test),
                                  .hidden = test.value("hidden", false)});
    }
    return exercise;
}

}  // namespace

std::string toJson(const Report& report) {
    const RootCause root = rootCause(report);
    Json json;
    json["schema"] = scoreSchema;
    json["status"] = statusId(report.status);
    json["score"] = scoreOrNull(report, report.score());
    json["max_score"] = report.maxScore();
    json["mistake"] = textOrNull(root.mistake());
    if (report.status != Status::graded) json["message"] = report.message;
    putLine(json, root.test == nullptr ? report.where : root.test->where);
    json["notes"] = report.notes;
    json["lab_version"] = report.labVersion;
    json["source_sha256"] = textOrNull(report.sourceHash);
    for (const ExerciseResult& exercise : report.exercises) {
        json["exercises"].push_back(exerciseJson(report, exercise));
    }
    return jsonText(json);
}

Report reportFromJson(std::string_view text) try {
    const Json json = Json::parse(std::string(text));
    if (textAt(json, "schema") != scoreSchema) throw GraderError("not a score report");
    Report report{.status = statusNamed(textAt(json, "status")),
                  .message = textAt(json, "message"),
                  .labVersion = textAt(json, "lab_version"),
                  .sourceHash = textAt(json, "source_sha256")};
    if (report.status != Status::graded) report.where = lineIn(json);
    for (const Json& note : json.at("notes")) report.notes.push_back(note.get<std::string>());
    for (const Json& exercise : json.at("exercises")) {
        report.exercises.push_back(exerciseFrom(exercise));
    }
    return report;
} catch (const Json::exception& error) {
    throw GraderError(std::string("not a score report: ") + error.what());
}

std::string jsonString(std::string_view text) {
    return replaceAll(Json(printable(text)).dump(), "<", "\\u003c");
}

}  // namespace nqlab
