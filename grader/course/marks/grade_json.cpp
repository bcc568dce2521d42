#include "course/marks/grade.hpp"
#include "engine/json/json.hpp"
#include "engine/json/score_json.hpp"

namespace nqlab {
namespace {

// A whole number is written with no ".0".
Json pointsJson(std::optional<double> points) {
    return points ? Json::parse(pointsText(*points)) : Json();
}

}  // namespace

std::string Grade::toJson() const {
    Json json = reportJson(report);
    if (report.hasScore()) json.update({{"score", score}, {"mark", pointsJson(mark)}});
    json.update({{"mark_reason", textOrNull(markReason)},
                 {"max_mark", scheme->maxMark},
                 {"commit", textOrNull(history.commit)},
                 {"later_mark", pointsJson(history.laterMark)}});
    if (scheme->lateRule) {
        json["late_days"] = history.daysCharged();
        json["late_penalty"] = history.penalty();
    }
    for (const Override& each : adjustments) {
        constexpr std::array kinds = {"exercise", "manual", "total", "comment"};
        Json entry = {{"kind", kinds.at(static_cast<std::size_t>(each.kind))},
                      {"item", textOrNull(each.item)},
                      {"points", pointsJson(each.points)},
                      {"reason", each.reason}};
        if (each.code.line > 0) entry.update({{"file", each.code.file}, {"line", each.code.line}});
        json["adjustments"].push_back(entry);
    }
    for (std::size_t i = 0; i < report.exercises.size(); i++) {
        const Override* byHand = overrideOf(report.exercises[i].id);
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
