#include "course/marks/override_ties.hpp"

#include "engine/base/errors.hpp"
#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "engine/json/json.hpp"

namespace nqlab {
namespace {

constexpr const char* tiesSchema = "nqlab/ties/1";

// A student's id changes when their first clone arrives, and a row may be rewritten to match. So
// ties are kept under both ids, and those under the student's own count first.
std::vector<StudentTies*> tiesFor(const Student& student, const Override& entry, Ties& ties) {
    return {&ties[fileNameFor(student.id)], &ties[fileNameFor(entry.writtenId)]};
}

void record(const Student& student, const Override& entry, const std::string& work, Ties& ties) {
    for (StudentTies* known : tiesFor(student, entry, ties)) {
        if (!work.empty()) known->madeFor[tieKey(entry)] = work;
        if (entry.madeOutOf) known->outOf[tieKey(entry)] = *entry.madeOutOf;
    }
}

}  // namespace

void tieToEarlierWork(Overrides& overrides, Ties& ties) {
    for (auto& [student, entries] : overrides.byStudent) {
        for (Override& entry : entries) {
            const std::string key = tieKey(entry);
            for (StudentTies* known : tiesFor(*student, entry, ties)) {
                if (entry.work.empty()) entry.work = valueIn(known->madeFor, key);
                if (!entry.madeOutOf && known->outOf.contains(key))
                    entry.madeOutOf = known->outOf[key];
            }
            for (StudentTies* known : tiesFor(*student, entry, ties)) {
                if (entry.work.empty()) entry.work = known->lastGraded;
                if (known->renamed.contains(entry.work)) entry.work = known->renamed[entry.work];
            }
            if (!entry.madeOutOf && entry.outOf > 0) entry.madeOutOf = entry.outOf;
        }
        for (const Override& entry : entries) record(*student, entry, entry.work, ties);
    }
}

void tieToMarkedWork(const Grade& grade, Ties& ties) {
    const std::string& work = grade.hash.hash;
    if (work.empty()) return;
    StudentTies& own = ties[fileNameFor(grade.student->id)];
    own.lastGraded = work;
    for (const Override& entry : grade.overrides) {
        record(*grade.student, entry, work, ties);
        if (!work.starts_with(entry.work)) own.renamed[entry.work] = work;
    }
}

std::string tieKey(const Override& entry) {
    return entry.item + " " +
           (entry.points ? pointsText(*entry.points) : sha256(printableLine(entry.reason)));
}

// These two are what nlohmann/json calls. Our usual Json keeps the order of its keys, which is slow
// for a large class.
// NOLINTNEXTLINE(readability-identifier-naming)
void to_json(nlohmann::json& json, const StudentTies& ties) {
    json = {{"last_graded", ties.lastGraded},
            {"made_for", ties.madeFor},
            {"out_of", ties.outOf},
            {"renamed", ties.renamed}};
}

// NOLINTNEXTLINE(readability-identifier-naming)
void from_json(const nlohmann::json& json, StudentTies& ties) {
    ties = {json.at("last_graded"), json.at("made_for"), json.at("out_of"), json.at("renamed")};
}

std::string toJson(const Ties& ties) {
    return nlohmann::json{{"schema", tiesSchema}, {"students", ties}}.dump(2) + "\n";
}

Ties tiesFromJson(const std::string& name, const std::string& text) try {
    const auto json = nlohmann::json::parse(text);
    if (json.at("schema") != tiesSchema)
        throw UsageError(name + " was written by a later version of nqlab");
    return json.at("students");
} catch (const nlohmann::json::exception&) {
    throw UsageError(name +
                     " is damaged. Put back a copy of it; or delete it, and each correction with "
                     "no source_sha256 is taken to be for the work that was last graded");
}

}  // namespace nqlab
