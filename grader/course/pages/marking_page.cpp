#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zlib.h>

#include <algorithm>
#include <numeric>

#include "course/pages/pages.hpp"
#include "course/sheets/class_figures.hpp"
#include "course/sheets/feedback.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/json/data_file.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

Json markingItems(const std::vector<Scheme::Item>& items) {
    Json all = Json::array();
    for (const Scheme::Item& item : items) {
        if (item.points > 0 || item.kind == Scheme::Kind::manual)
            all.push_back({{"id", item.id},
                           {"title", item.title},
                           {"outOf", item.points},
                           {"isManual", item.kind == Scheme::Kind::manual}});
    }
    return all;
}

// page/marking.d.ts has its type.
Json markingStudent(const Grade& grade) {
    const Student& student = *grade.student;
    const auto byExercise = [&](const std::vector<int>& scores) {
        Json all = Json::object();
        for (std::size_t i = 0; i < scores.size(); i++)
            all[grade.scheme->exercises.at(i).id] = scores[i];
        return all;
    };
    Json copies = Json::array({{{"scores", byExercise(grade.result.scores)}, {"cost", 0}}});
    if (grade.result.slip && grade.scheme->slipCost) {
        for (const MendedCopy& copy : grade.result.slip->forgiven)
            copies.push_back({{"scores", byExercise(copy.exerciseScores)},
                              {"cost", copy.edits * *grade.scheme->slipCost}});
    }
    Json entered = Json::object();
    for (const Override& each : grade.overrides) {
        if (each.points) entered[each.item] = entered.value(each.item, 0.0) + *each.points;
    }
    return {
        {"id", printableLine(student.id)},
        {"rosterId", printableLine(student.person == nullptr ? student.id : student.person->id)},
        {"name", printableLine(student.name)},
        {"hasWork", grade.hasWorkToMark()},
        {"hash", grade.result.hash.hash},
        {"formerHashes", grade.result.hash.former},
        {"headline", headlineOf(grade)},
        {"corrections", grade.changesByHand()},
        {"scores", byExercise(grade.creditedScores())},
        {"copies", copies},
        {"penalty", grade.result.history.penalty()},
        {"entered", entered}};
}

// The roster's order does not change as work arrives, and so nor does an assistant's share.
std::vector<std::size_t> inRosterOrder(const std::vector<Grade>& grades) {
    std::vector<std::size_t> order(grades.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        const Person* person = grades[i].student->person;
        return person == nullptr ? std::numeric_limits<std::size_t>::max() : person->row;
    });
    return order;
}

}  // namespace

// Compressed, the work of a few hundred students still fits in an e-mail.
std::string markingPart(const std::string& html, const std::string& replay) {
    const std::string text = replay + "\n" + html;
    uLongf size = compressBound(text.size());
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size,
                 reinterpret_cast<const Bytef*>(text.data()), text.size()) != Z_OK)
        throw GraderError("cannot compress the marking page");
    return packed.substr(0, size);
}

std::string Pages::markingPage(const GradedClass& graded, const Scheme& scheme) const {
    const std::map<std::string, std::vector<std::string>> sections = sectionsOf(graded.grades);
    const std::vector<std::size_t> order = inRosterOrder(graded.grades);
    std::map<const Team*, std::size_t> teamNumbers;
    Json students = Json::array();
    for (const std::size_t i : order) {
        const Grade& grade = graded.grades[i];
        students.push_back(markingStudent(grade));
        students.back()["sections"] = sections.at(grade.student->section());
        students.back()["team"] =
            teamNumbers.try_emplace(grade.team, teamNumbers.size()).first->second;
    }
    const Json data = {{"source", sourceName},
                       {"maxMark", scheme.maxMark()},
                       {"highestMark", scheme.highestMark()},
                       {"manualItems", markingItems(scheme.manualItems)},
                       {"exercises", markingItems(scheme.exercises)},
                       {"students", students}};
    const std::string frame = render(
        "marking.html",
        {{"title", title},
         {"style", player.style + files.at("listing.css") + files.at("marking.css")},
         {"sections", sectionNames(sections)},
         {"player", player.embeddable(data.dump(-1, ' ', false, Json::error_handler_t::replace))},
         {"script", files.at("marks.js") + files.at("marking_form.js") +
                        files.at("marking_work.js") + files.at("marking.js")}});

    // These are nearly all of the page, so they are written once, and not through Mustache.
    const std::size_t place = frame.find("<!-- each student's work");
    std::string page = frame.substr(0, place);
    page.reserve(std::accumulate(graded.parts.begin(), graded.parts.end(), frame.size(),
                                 [](std::size_t sum, const StudentParts& parts) {
                                     return sum + 2 * parts.marking.size() + 100;
                                 }));
    for (const std::size_t i : order) {
        const std::string& packed = graded.grades[i].hasWorkToMark() ? graded.parts[i].marking : "";
        const std::vector<unsigned char> bytes(packed.begin(), packed.end());
        page += fmt::format("<script class=\"work\" type=\"text/plain\">{:02x}</script>\n",
                            fmt::join(bytes, ""));
    }
    page.append(frame, place);
    return page;
}

}  // namespace nqlab
