#include "course/marks/grade.hpp"
#include "engine/base/text.hpp"
#include "engine/json/finding_json.hpp"
#include "engine/json/score_json.hpp"

namespace nqlab {
namespace {

// A whole number is written with no ".0".
Json pointsJson(double points) {
    const int whole = static_cast<int>(points);
    return whole == points ? Json(whole) : Json(points);
}

Json adjustmentsJson(const Grade& grade) {
    constexpr std::array kinds = {"exercise", "manual", "total", "comment"};
    Json all = Json::array();
    for (const Override& each : grade.adjustments()) {
        all.push_back({{"kind", kinds.at(static_cast<std::size_t>(each.kind))},
                       {"item", textOrNull(each.item)},
                       {"points", each.points ? pointsJson(*each.points) : Json()},
                       {"reason", each.reason}});
        if (each.code.line > 0)
            all.back().update({{"file", each.code.file}, {"line", each.code.line}});
    }
    return all;
}

std::string markReason(const Grade& grade) {
    std::vector<std::string> reasons = {grade.slipCreditReason(), grade.lateReason()};
    if (grade.mark() != grade.earned()) reasons.push_back(join(grade.changesByHand(), " "));
    std::erase(reasons, "");
    return join(reasons, " ");
}

void putOverride(Json& exercise, const Grade& grade, std::size_t index) {
    const Override* byHand = grade.overrideOf(grade.scheme->exercises[index]);
    if (byHand == nullptr) return;
    if (grade.hasScore()) exercise["score"] = grade.score(index);
    // The long list of tests stays last.
    const Json tests = exercise.at("tests");
    exercise.erase("tests");
    exercise["override"] = {{"tests_score", grade.result.scores[index]},
                            {"reason", byHand->reason}};
    exercise["tests"] = tests;
}

}  // namespace

std::string toJson(const Report& report, const Grade& grade) {
    const History& history = grade.result.history;
    Json json = reportJson(report);
    if (grade.hasScore()) {
        json["score"] = grade.score();
        json["mark"] = pointsJson(grade.mark());
    }
    json["mark_reason"] = textOrNull(markReason(grade));
    json["max_mark"] = grade.scheme->maxMark();
    json["adjustments"] = adjustmentsJson(grade);
    json["commit"] = textOrNull(history.commit);
    json["later_mark"] = history.laterMark ? Json(*history.laterMark) : Json();
    if (grade.scheme->lateRule) {
        json["late_days"] = history.daysCharged();
        json["late_penalty"] = history.penalty();
    }
    for (std::size_t i = 0; i < report.exercises.size(); i++)
        putOverride(json["exercises"][i], grade, i);
    return jsonText(json);
}

}  // namespace nqlab
