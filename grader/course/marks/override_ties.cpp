#include "course/marks/override_ties.hpp"

#include "engine/base/errors.hpp"
#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/json/data_file.hpp"

namespace nqlab {
namespace {

using Ties = OverrideTies::Ties;

constexpr const char* tiesSchema = "nqlab/ties/1";

// A student's id changes when their first clone arrives, and a row may be rewritten to match. The
// first name is the one that counts most.
std::vector<std::string> namesFor(const Student& student, const Override& entry) {
    return {fileNameFor(student.id), fileNameFor(entry.writtenId)};
}

Override tied(Override entry, const std::vector<const Ties*>& known) {
    const std::string key = tieKey(entry);
    for (const Ties* ties : known) {
        if (entry.work.empty() && ties->madeFor.contains(key)) entry.work = ties->madeFor.at(key);
        if (!entry.madeOutOf && ties->outOf.contains(key)) entry.madeOutOf = ties->outOf.at(key);
    }
    for (const Ties* ties : known) {
        if (entry.work.empty()) entry.work = ties->lastGraded;
        if (ties->renamed.contains(entry.work)) entry.work = ties->renamed.at(entry.work);
    }
    if (!entry.madeOutOf && entry.outOf > 0) entry.madeOutOf = entry.outOf;
    return entry;
}

void record(OverrideTies& all, const Student& student, const Override& entry,
            const std::string& work) {
    for (const std::string& name : namesFor(student, entry)) {
        Ties& ties = all.students[name];
        if (!work.empty()) ties.madeFor[tieKey(entry)] = work;
        if (entry.madeOutOf) ties.outOf[tieKey(entry)] = *entry.madeOutOf;
    }
}

}  // namespace

Overrides OverrideTies::tieToEarlierWork(Overrides overrides) {
    for (auto& [student, entries] : overrides.byStudent) {
        for (Override& entry : entries) {
            std::vector<const Ties*> known;
            for (const std::string& name : namesFor(*student, entry))
                known.push_back(&students[name]);
            entry = tied(entry, known);
        }
        for (const Override& entry : entries) record(*this, *student, entry, entry.work);
    }
    return overrides;
}

void OverrideTies::tieToMarkedWork(const Grade& grade) {
    const std::string& work = grade.result.hash.hash;
    if (work.empty()) return;
    Ties& ties = students[fileNameFor(grade.student->id)];
    ties.lastGraded = work;
    for (const Override& entry : grade.overrides) {
        record(*this, *grade.student, entry, work);
        if (!work.starts_with(entry.work)) ties.renamed[entry.work] = work;
    }
}

std::string tieKey(const Override& entry) {
    return entry.item + " " +
           (entry.points ? pointsText(*entry.points) : sha256(printableLine(entry.reason)));
}

std::string toJson(const OverrideTies& ties) {
    // The usual type, which keeps the order of its keys, is slow for a large class.
    nlohmann::json students = nlohmann::json::object();
    for (const auto& [name, each] : ties.students) {
        students[name] = {{"last_graded", each.lastGraded},
                          {"made_for", each.madeFor},
                          {"out_of", each.outOf},
                          {"renamed", each.renamed}};
    }
    return nlohmann::json{{"schema", tiesSchema}, {"students", students}}.dump(2) + "\n";
}

OverrideTies tiesFromJson(const std::string& name, const std::string& text) try {
    const auto json = nlohmann::json::parse(text);
    if (json.at("schema") != tiesSchema)
        throw UsageError(name + " was written by a later version of nqlab");
    OverrideTies ties;
    for (const auto& student : json.at("students").items()) {
        Ties& each = ties.students[student.key()];
        student.value().at("last_graded").get_to(each.lastGraded);
        student.value().at("made_for").get_to(each.madeFor);
        student.value().at("out_of").get_to(each.outOf);
        student.value().at("renamed").get_to(each.renamed);
    }
    return ties;
} catch (const nlohmann::json::exception&) {
    throw UsageError(name +
                     " is damaged. Put back a copy of it; or delete it, and each correction with "
                     "no source_sha256 is taken to be for the work that was last graded");
}

}  // namespace nqlab
