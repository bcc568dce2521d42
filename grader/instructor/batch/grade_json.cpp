#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "core/json/finding_json.hpp"
#include "core/json/score_json.hpp"
#include "instructor/batch/grade.hpp"

namespace nqlab {
namespace {

// A whole number is written with no ".0".
Json pointsJson(double points) {
    const int whole = static_cast<int>(points);
    return whole == points ? Json(whole) : Json(points);
}

Json adjustmentsJson(const std::vector<Adjustment>& adjustments) {
    constexpr std::array kinds = {"manual", "total", "comment"};
    Json all = Json::array();
    for (const Adjustment& each : adjustments) {
        all.push_back({{"kind", kinds.at(static_cast<std::size_t>(each.kind))},
                       {"item", textOrNull(each.item)},
                       {"points", each.points ? pointsJson(*each.points) : Json()},
                       {"reason", each.reason}});
    }
    return all;
}

std::string markReason(const Grade& grade) {
    std::string reason = grade.slipCreditReason();
    if (grade.mark() != grade.earned()) reason += " " + join(grade.changesByHand(), " ");
    return std::string(trim(reason));
}

void putCorrection(Json& json, const ExerciseResult& exercise, const Correction& correction) {
    if (!json.at("score").is_null()) json["score"] = correction.points;
    // The long list of tests stays last.
    const Json tests = json.at("tests");
    json.erase("tests");
    json["override"] = {{"tests_score", exercise.score()}, {"reason", correction.reason}};
    json["tests"] = tests;
}

}  // namespace

std::string toJson(const Grade& grade) {
    Json json = reportJson(grade.report);
    if (grade.report.hasScore()) {
        json["score"] = grade.score();
        json["mark"] = pointsJson(grade.mark());
    }
    json["mark_reason"] = textOrNull(markReason(grade));
    json["max_mark"] = grade.maxMark();
    json["adjustments"] = adjustmentsJson(grade.adjustments);
    json["commit"] = textOrNull(grade.commit);
    json["later_mark"] = grade.laterMark ? Json(*grade.laterMark) : Json();
    for (std::size_t i = 0; i < grade.report.exercises.size(); i++) {
        const ExerciseResult& exercise = grade.report.exercises[i];
        if (grade.corrections.contains(exercise.id))
            putCorrection(json["exercises"][i], exercise, grade.corrections.at(exercise.id));
    }
    return jsonText(json);
}

Grade gradeFromJson(std::string_view text) try {
    Grade grade{reportFromJson(text)};
    const Json json = Json::parse(text);
    for (const Json& exercise : json.at("exercises")) {
        if (!exercise.contains("override") || exercise.at("score").is_null()) continue;
        grade.corrections[textAt(exercise, "id")] = {exercise.at("score").get<int>(),
                                                     textAt(exercise.at("override"), "reason")};
    }
    return grade;
} catch (const Json::exception& error) {
    throw GraderError(std::string("not a score report: ") + error.what());
}

}  // namespace nqlab
