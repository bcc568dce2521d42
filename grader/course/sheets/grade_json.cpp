#include "course/sheets/feedback.hpp"
#include "engine/base/text.hpp"
#include "engine/json/finding_json.hpp"
#include "engine/json/score_json.hpp"

namespace nqlab {
namespace {

// A whole number is written with no ".0".
Json pointsJson(std::optional<double> points) {
    return points ? Json::parse(pointsText(*points)) : Json();
}

}  // namespace

std::string toJson(const Grade& grade) {
    const Report& report = grade.report;
    Json json = reportJson(report);
    if (report.hasScore())
        json.update({{"score", grade.score()}, {"mark", pointsJson(grade.mark())}});
    const std::string reason =
        joinFilled({slipCreditReason(grade), lateReason(grade),
                    grade.mark() == grade.earned() ? "" : join(changesByHand(grade), " ")},
                   " ");
    json.update({{"mark_reason", textOrNull(reason)},
                 {"max_mark", grade.scheme->maxMark},
                 {"commit", textOrNull(grade.history.commit)},
                 {"later_mark", pointsJson(grade.history.laterMark)}});
    if (grade.scheme->lateRule) {
        json["late_days"] = grade.history.daysCharged();
        json["late_penalty"] = grade.history.penalty();
    }
    for (const Override& each : grade.adjustments()) {
        constexpr std::array kinds = {"exercise", "manual", "total", "comment"};
        Json entry = {{"kind", kinds.at(static_cast<std::size_t>(each.kind))},
                      {"item", textOrNull(each.item)},
                      {"points", pointsJson(each.points)},
                      {"reason", each.reason}};
        if (each.code.line > 0) entry.update({{"file", each.code.file}, {"line", each.code.line}});
        json["adjustments"].push_back(entry);
    }
    for (std::size_t i = 0; i < report.exercises.size(); i++) {
        const Override* byHand = grade.overrideOf(report.exercises[i].id);
        if (byHand == nullptr) continue;
        Json& exercise = json["exercises"][i];
        if (report.hasScore()) exercise["score"] = pointsJson(byHand->points);
        // The long list of tests stays last.
        const Json tests = exercise.at("tests");
        exercise.erase("tests");
        exercise["override"] = {{"tests_score", report.exercises[i].score()},
                                {"reason", byHand->reason}};
        exercise["tests"] = tests;
    }
    return jsonText(json);
}

}  // namespace nqlab
