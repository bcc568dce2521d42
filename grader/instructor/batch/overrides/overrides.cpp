#include "instructor/batch/overrides/overrides.hpp"

#include <fmt/format.h>

#include "core/base/errors.hpp"
#include "core/base/text.hpp"
#include "instructor/batch/overrides/override_reader.hpp"

namespace nqlab {
namespace {

bool isComment(const Override& entry) {
    return !entry.change.points;
}

bool isTotal(const Override& entry) {
    return entry.change.kind == Adjustment::Kind::total;
}

// Changes to the total add up, but two equal ones may be the same change, entered twice. An item
// has one mark, on which two rows must agree.
void addOverride(std::vector<Override>& theirs, const Override& entry, const std::string& student) {
    for (Override& other : theirs) {
        if (isComment(entry) || isComment(other) || entry.change.item != other.change.item)
            continue;
        const bool isSame = entry.change.points == other.change.points;
        const bool forOtherWork = !entry.work.empty() && !other.work.empty() &&
                                  !entry.work.starts_with(other.work) &&
                                  !other.work.starts_with(entry.work);
        if (forOtherWork || (isTotal(entry) && !isSame)) continue;
        if (!isSame || isTotal(entry)) {
            throw UsageError(fmt::format("{}: {} gets {}, but has {} in {}; keep one of the two",
                                         entry.place, student, entry.summary(), other.summary(),
                                         other.place));
        }
        std::string& reason = other.change.reason;
        if (!contains(reason, entry.change.reason))
            reason += (reason.empty() ? "" : " ") + entry.change.reason;
        if (other.work.empty()) other.work = entry.work;
        return;
    }
    theirs.push_back(entry);
}

}  // namespace

std::string Override::summary() const {
    return change.points ? pointsText(*change.points) + " for " + change.item : "a comment";
}

Overrides readOverrides(const std::vector<InputFile>& files, const Lab& lab,
                        const std::vector<Student>& students, const StudentFinder& finder) {
    Overrides overrides;
    for (const InputFile& file : files) {
        const OverrideReader reader(file, lab);
        for (const std::string& column : reader.unreadColumns()) overrides.unread.push_back(column);
        for (const CsvRow& row : reader.table.rows) {
            const std::optional<Override> entry = reader.read(row);
            if (!entry) continue;
            const std::vector<std::size_t> named = finder.all(entry->writtenId);
            if (named.empty())
                file.reportUnknownId(entry->place, entry->writtenId, overrides.unread);
            for (const std::size_t i : named)
                addOverride(overrides.byStudent[students[i].id], *entry, students[i].id);
        }
    }
    return overrides;
}

void applyOverrides(Grade& grade, const Lab& lab, const std::vector<Override>& overrides,
                    const WorkHash& work) {
    for (const ManualItem& item : lab.manualItems)
        grade.adjustments.push_back({Adjustment::Kind::manual, item.name, {}, item.points});
    for (const Override& entry : overrides) {
        const Adjustment& change = entry.change;
        if (!entry.appliesTo(work)) continue;
        if (isComment(entry) || isTotal(entry)) {
            grade.adjustments.push_back(change);
            continue;
        }
        if (entry.isScore)
            grade.corrections[change.item] = {static_cast<int>(*change.points), change.reason};
        for (Adjustment& item : grade.adjustments) {
            if (item.kind == Adjustment::Kind::manual && item.item == change.item) item = change;
        }
    }
}

}  // namespace nqlab
