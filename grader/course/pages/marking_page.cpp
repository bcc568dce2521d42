#include <fmt/ranges.h>

#include <climits>

#include "course/pages/pages.hpp"
#include "engine/base/text.hpp"
#include "engine/json/json.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

Json markingItems(const std::vector<SchemeItem>& items) {
    Json all = Json::array();
    for (const SchemeItem& item : items) {
        const bool isManual = item.kind == ItemKind::manual;
        if (item.points == 0 && !isManual) continue;
        all.push_back({{"id", item.id},
                       {"title", item.title},
                       {"outOf", item.points},
                       {"isManual", isManual}});
    }
    return all;
}

// templates/marking.d.ts has its type.
Json markingStudent(const Grade& grade) {
    const Student& student = *grade.student;
    const auto byExercise = [&](const std::vector<int>& scores) {
        Json all;
        for (const int score : scores) all[grade.scheme->exercises.at(all.size()).id] = score;
        return all;
    };
    Json copies;
    for (const MendedCopy& copy : grade.copies) {
        copies.push_back({{"scores", byExercise(copy.exerciseScores)},
                          {"cost", copy.edits * grade.scheme->slipCost.value_or(0)}});
    }
    std::map<std::string, double> entered;
    for (const Override& each : grade.overrides) {
        if (each.points) entered[each.item] += *each.points;
    }
    return {
        {"id", printableLine(student.id)},
        {"rosterId", printableLine(student.person == nullptr ? student.id : student.person->id)},
        {"name", printableLine(student.name)},
        {"hasWork", grade.hasWorkToMark},
        {"hash", grade.hash.hash},
        {"formerHashes", grade.hash.former},
        {"headline", grade.headline},
        {"corrections", grade.changesByHand},
        {"scores", byExercise(grade.creditedScores)},
        {"copies", copies},
        {"penalty", grade.history.penalty()},
        {"entered", entered}};
}

}  // namespace

std::string Pages::markingPage(const Grades& grades) const {
    // The roster's order does not change as work arrives, and so nor does an assistant's share.
    std::multimap<int, const Grade*> byRow;
    for (const Grade& grade : grades)
        byRow.emplace(grade.student->person == nullptr ? INT_MAX : grade.student->person->row->line,
                      &grade);
    const Scheme& scheme = course.scheme;
    Json data = {{"source", sourceName},
                 {"maxMark", scheme.maxMark},
                 {"highestMark", scheme.maxMark + scheme.extraCredit},
                 {"manualItems", markingItems(scheme.manualItems)},
                 {"exercises", markingItems(scheme.exercises)}};
    std::map<const Team*, std::size_t> teamNumbers;
    for (const auto& [row, grade] : byRow) {
        Json& student = data["students"].emplace_back(markingStudent(*grade));
        student["sections"] = sections.at(grade->student->section());
        student["team"] = teamNumbers.try_emplace(grade->team, teamNumbers.size()).first->second;
    }
    const std::string frame = render(
        "marking.html",
        {{"style", player.style + files.at("listing.css") + files.at("marking.css")},
         {"player", player.embeddable(data.dump(-1, ' ', false, Json::error_handler_t::replace))},
         {"script", files.at("marks.js") + files.at("marking_form.js") +
                        files.at("marking_work.js") + files.at("marking.js")}});
    data.clear();

    // These are nearly all of the page, so they are written once, and not through Mustache.
    const std::size_t place = frame.find("<!-- each student's work");
    std::string page = frame.substr(0, place);
    for (const auto& [row, grade] : byRow) {
        const std::string part =
            grade->hasWorkToMark ? fmt::format("{:02x}", fmt::join(grade->markingPart, "")) : "";
        page += "<script class=\"work\" type=\"text/plain\">" + part + "</script>\n";
    }
    page.append(frame, place);
    return page;
}

}  // namespace nqlab
