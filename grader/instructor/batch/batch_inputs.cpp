#include "instructor/batch/batch_inputs.hpp"

#include <date/tz.h>

#include <ctime>

#include "core/base/errors.hpp"

namespace nqlab {
namespace {

std::string nameOfThisMachinesZone() try {
    const std::string given = environmentValue("TZ");
    if (given.empty()) return std::string(date::current_zone()->name());
    return given.substr(given.starts_with(":") ? 1 : 0);
} catch (const std::runtime_error&) {
    return "";
}

// A machine's zone may have no name, as when TZ holds a rule. Then it is the offset that the clocks
// have when they show `clock`.
Zone zoneOfThisMachine(std::time_t clock) {
    if (Zone named{nameOfThisMachinesZone()}; !named.name.empty() && named.isKnown()) return named;
    std::tm fields{};
    gmtime_r(&clock, &fields);
    fields.tm_isdst = -1;
    std::mktime(&fields);
    return {.offset = static_cast<int>(fields.tm_gmtoff)};
}

Timestamp readDue(const std::string& text, const Zone& usualZone) {
    const std::optional<Timestamp> time = parseTimestamp(text, usualZone);
    if (!time) throw UsageError("--due: " + notATime(text));
    return *time;
}

// The moment and its zone's name are saved, so that a rerun elsewhere means the same.
std::optional<Timestamp> dueTime(const std::string& given, SavedOptions& saved) {
    if (given == "none") saved.word("due", given);
    if (!given.empty() && given != "none") {
        const Timestamp time = readDue(given, zoneOfThisMachine(readDue(given, {}).seconds));
        saved.word("due", time.text());
        saved.word("zone", time.zone.name.empty() ? "none" : time.zone.name);
    }
    const std::string text = saved.word("due", "");
    if (text.empty() || text == "none") return std::nullopt;
    Timestamp due = readDue(text, {});
    if (const std::string name = saved.word("zone", ""); !name.empty() && name != "none")
        due.zone = {name};
    if (!due.zone.isKnown())
        throw UsageError("this machine does not know the zone " + due.zone.name +
                         "; give --due again");
    return due;
}

}  // namespace

CourseInputs readInputs(const BatchOptions& options, SavedOptions& saved) {
    CourseInputs inputs{
        .roster = saved.file("roster", options.roster),
        .column = saved.word("column", options.column),
        .groups = saved.file("groups", options.groups),
        .deadline = {.due = dueTime(options.due, saved)},
        .overrides = saved.files("overrides", options.overrides, options.addedOverrides)};
    const std::string commit = saved.word("commit", options.commit);
    if (inputs.deadline.due || commit == "last")
        inputs.deadline.version = Deadline::Version::lastCommit;
    if (commit == "best") inputs.deadline.version = Deadline::Version::bestCommit;
    if (inputs.deadline.due) {
        inputs.extensions = saved.file("extensions", options.extensions);
    } else if (!options.extensions.empty()) {
        throw UsageError("--extensions needs a --due to move");
    }
    return inputs;
}

Extras readExtras(const BatchOptions& options, const Deadline& deadline, SavedOptions& saved) {
    Extras extras{.interviews = saved.word("interviews", options.interviews) == "on"};
    if (saved.word("timeline", options.timeline) == "on")
        extras.timeline = deadline.due ? deadline.due->zone : zoneOfThisMachine(std::time(nullptr));
    return extras;
}

}  // namespace nqlab
