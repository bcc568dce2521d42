#include "instructor/batch/overrides/override_ties.hpp"

#include "core/base/errors.hpp"
#include "core/base/sha256.hpp"
#include "core/base/text.hpp"
#include "instructor/batch/state_folder.hpp"

namespace nqlab {
namespace {

// It comes last, so that a file that was cut short is noticed.
constexpr std::string_view endOfTies = "end\n";

// Matches no work.
constexpr const char* forgottenWork = "unknown";

std::string tieKey(const std::string& fileName, const Adjustment& change) {
    return join(
        {fileName, change.item, change.points ? pointsText(*change.points) : sha256(change.reason)},
        "\t");
}

// A student's id changes when their first clone arrives, and a row may be rewritten to match.
std::vector<std::string> fileNamesFor(const std::string& student, const Override& entry) {
    return {fileNameFor(student), fileNameFor(entry.writtenId)};
}

std::optional<Grade> lastGrade(const fs::path& file) try {
    return gradeFromJson(readFile(file));
} catch (const GraderError&) {
    return std::nullopt;
}

}  // namespace

OverrideTies::OverrideTies(const fs::path& out)
    : reports(out / "students"), file(stateFolderOf(out) / "override-ties") {
    if (fs::exists(file)) load();
    if (!fs::exists(file) || damaged) recoverFromReports();
}

void OverrideTies::load() {
    const std::string text = readFile(file);
    damaged = !text.ends_with(endOfTies);
    if (damaged) return;
    for (const std::string& line : splitLines(text)) {
        const std::size_t tab = line.rfind('\t');
        if (tab != std::string::npos) ties[line.substr(0, tab)] = line.substr(tab + 1);
    }
}

// A folder from nqlab 1.0 has no ties, but each report shows its overrides beside its source's
// hash.
void OverrideTies::recoverFromReports() {
    if (!fs::is_directory(reports)) return;
    for (const fs::path& path : listFolder(reports)) {
        const std::optional<Grade> grade = lastGrade(path);
        if (!grade) continue;
        for (const auto& [exercise, correction] : grade->corrections) {
            ties[tieKey(path.stem(), {.item = exercise, .points = correction.points})] =
                reportedWork(grade->report);
        }
    }
}

std::string OverrideTies::earlierWork(const std::string& student, const Override& entry) const {
    for (const std::string& name : fileNamesFor(student, entry)) {
        const auto tie = ties.find(tieKey(name, entry.change));
        if (tie != ties.end()) return tie->second;
    }
    if (damaged) return forgottenWork;
    for (const std::string& name : fileNamesFor(student, entry)) {
        const fs::path path = reports / (name + ".json");
        if (!fs::exists(path)) continue;
        const std::optional<Grade> grade = lastGrade(path);
        return grade ? reportedWork(grade->report) : forgottenWork;
    }
    return "";
}

void OverrideTies::record(const std::string& student, const Override& entry,
                          const std::string& work) {
    if (work.empty()) return;
    for (const std::string& name : fileNamesFor(student, entry))
        ties[tieKey(name, entry.change)] = work;
}

void OverrideTies::tieToEarlierWork(Overrides& overrides) {
    for (auto& [student, entries] : overrides.byStudent) {
        for (Override& entry : entries) {
            if (entry.work.empty()) entry.work = earlierWork(student, entry);
            record(student, entry, entry.work);
        }
    }
    save();
}

void OverrideTies::tieToMarkedWork(const Overrides& overrides, const std::vector<Mark>& marks) {
    for (const Mark& mark : marks) {
        for (const Override& entry : overrides.of(*mark.student)) {
            if (entry.appliesTo(mark.work)) record(mark.student->id, entry, mark.work.hash);
        }
    }
    save();
}

void OverrideTies::save() const {
    std::string text;
    for (const auto& [key, work] : ties) text += join({key, work}, "\t") + "\n";
    updateFile(file, text.append(endOfTies));
}

}  // namespace nqlab
