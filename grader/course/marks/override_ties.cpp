#include "course/marks/override_ties.hpp"

#include "core/base/errors.hpp"
#include "core/base/sha256.hpp"
#include "core/base/text.hpp"
#include "core/json/finding_json.hpp"
#include "core/json/score_json.hpp"

namespace nqlab {
namespace {

// It comes last, so that a file that was cut short is noticed.
constexpr std::string_view endOfTies = "end\n";

// Matches no work.
constexpr const char* forgottenWork = "unknown";

// After a tie's key, it gives the key of the item's points.
constexpr const char* outOfKey = "\tout of";

std::string tieKey(const std::string& name, const Override& entry) {
    const std::string what =
        entry.points ? pointsText(*entry.points) : sha256(printableLine(entry.reason));
    return join({name, entry.item, what}, "\t");
}

// A student's id changes when their first clone arrives, and a row may be rewritten to match.
std::vector<std::string> namesFor(const Student& student, const Override& entry) {
    return {fileNameFor(student.id), fileNameFor(entry.writtenId)};
}

struct LastReport {
    std::string work = forgottenWork;
    std::map<std::string, int> outOf = {};  // by exercise
    std::vector<Override> overrides = {};   // of exercises
};

LastReport lastReportIn(const std::string& text) try {
    LastReport last{reportedWork(reportFromJson(text))};
    const Json json = Json::parse(text);
    for (const Json& exercise : json.at("exercises")) {
        const std::string id = textAt(exercise, "id");
        last.outOf[id] = exercise.at("max_score").get<int>();
        if (exercise.contains("override") && !exercise.at("score").is_null())
            last.overrides.push_back({.item = id, .points = exercise.at("score").get<double>()});
    }
    return last;
} catch (const GraderError&) {
    return {};
} catch (const Json::exception&) {
    return {};
}

}  // namespace

OverrideTies::OverrideTies(const std::optional<std::string>& stored, LastReports lastReports)
    : reports(std::move(lastReports)), damaged(stored && !stored->ends_with(endOfTies)) {
    if (stored && !damaged) {
        for (const std::string& line : splitLines(*stored)) {
            const std::size_t tab = line.rfind('\t');
            if (tab != std::string::npos) ties[line.substr(0, tab)] = line.substr(tab + 1);
        }
        return;
    }
    // A folder from nqlab 1.0 has no ties, but each report shows its overrides beside its source's
    // hash.
    for (const std::string& name : reports.names) {
        const LastReport last = lastReportIn(reports.read(name));
        for (const Override& entry : last.overrides) ties[tieKey(name, entry)] = last.work;
    }
}

Override OverrideTies::tied(const Student& student, Override entry) const {
    const std::vector<std::string> names = namesFor(student, entry);
    const auto tie = [&](const char* ending) -> std::string {
        for (const std::string& name : names) {
            if (const auto found = ties.find(tieKey(name, entry) + ending); found != ties.end())
                return found->second;
        }
        return "";
    };
    const auto lastReport = [&]() -> LastReport {
        for (const std::string& name : names) {
            if (reports.names.contains(name)) return lastReportIn(reports.read(name));
        }
        return {""};
    };
    if (entry.work.empty()) entry.work = tie("");
    if (entry.work.empty()) entry.work = damaged ? forgottenWork : lastReport().work;

    if (entry.outOf == 0 || entry.madeOutOf) return entry;
    entry.madeOutOf = parseInt(tie(outOfKey));
    if (entry.madeOutOf) return entry;
    // Earlier releases did not record the points, but their reports have them.
    const LastReport last = tie("").empty() ? LastReport{} : lastReport();
    entry.madeOutOf = last.outOf.contains(entry.item) ? last.outOf.at(entry.item) : entry.outOf;
    return entry;
}

void OverrideTies::record(const Student& student, const Override& entry, const std::string& work) {
    for (const std::string& name : namesFor(student, entry)) {
        if (!work.empty()) ties[tieKey(name, entry)] = work;
        if (entry.madeOutOf)
            ties[tieKey(name, entry) + outOfKey] = std::to_string(*entry.madeOutOf);
    }
}

Overrides OverrideTies::tieToEarlierWork(Overrides overrides) {
    for (auto& [student, entries] : overrides.byStudent) {
        for (Override& entry : entries) entry = tied(*student, entry);
    }
    for (const auto& [student, entries] : overrides.byStudent) {
        for (const Override& entry : entries) record(*student, entry, entry.work);
    }
    return overrides;
}

void OverrideTies::tieToMarkedWork(const Grade& grade) {
    for (const Override& entry : grade.overrides)
        record(*grade.student, entry, grade.result.hash.hash);
}

std::string OverrideTies::text() const {
    std::string text;
    for (const auto& [key, value] : ties) text += join({key, value}, "\t") + "\n";
    return text.append(endOfTies);
}

}  // namespace nqlab
