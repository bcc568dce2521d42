#include "course/batch/batch_inputs.hpp"

#include <date/tz.h>

#include <ctime>

#include "course/sheets/class_tables.hpp"
#include "course/store/corrections.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "hosts/linux/system/terminal.hpp"

namespace nqlab {
namespace {

std::string nameOfThisMachinesZone() try {
    const std::string given = environmentValue("TZ");
    if (given.empty()) return std::string(date::current_zone()->name());
    return given.substr(given.starts_with(":") ? 1 : 0);
} catch (const std::runtime_error&) {  // the system does not say, so its offset is used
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

// Returns "" if it has never been given.
std::string word(SavedState& state, const char* option, const std::string& given = "") {
    if (!given.empty()) state.words[option] = given;
    return valueIn(state.words, option);
}

// `copy` says where the table is kept.
TableFile tableFile(const SavedTable& table, const std::string& copy, FilesSeen& seen) {
    if (table.isNew()) return {table.givenAs, table.bytes};
    tellUser("using " + copy);
    std::error_code gone;
    if (fs::is_regular_file(table.original, gone)) {
        const std::string now = readGivenFile(table.original);
        if (textHash(now) != table.hash && !isBlankMarkingSheet(now))
            seen.changedTables.push_back(table.original);
    }
    return {copy, table.bytes, true};
}

// The moment and its zone's name are saved, so that a rerun elsewhere means the same.
std::optional<Timestamp> dueTime(const std::string& given, SavedState& state) {
    if (isOneOf(word(state, "due", given), {"", "none"})) return std::nullopt;
    if (!given.empty()) {
        const Timestamp time = readDue(given, zoneOfThisMachine(readDue(given, {}).seconds));
        state.words["due"] = time.text();
        state.words["zone"] = time.zone.name.empty() ? "none" : time.zone.name;
    }
    Timestamp due = readDue(word(state, "due"), {});
    if (const std::string name = word(state, "zone"); !isOneOf(name, {"", "none"}))
        due.zone = {name};
    if (!due.zone.isKnown())
        throw UsageError("this machine does not know the zone " + due.zone.name +
                         "; give --due again");
    return due;
}

}  // namespace

CourseInputs readInputs(const BatchOptions& options, SavedState& state, FilesSeen& seen) {
    const auto table = [&](const std::string& option,
                           const std::string& path) -> std::optional<TableFile> {
        if (!path.empty()) state.tables[option] = givenTable(path);
        if (!state.tables.contains(option)) return std::nullopt;
        const std::string original = state.tables[option].original;
        return tableFile(state.tables[option],
                         "the kept copy of " + (original.empty() ? "the " + option : original),
                         seen);
    };
    CourseInputs inputs{.roster = table("roster", options.roster),
                        .column = word(state, "column", options.column),
                        .groups = table("groups", options.groups)};
    Deadline& deadline = inputs.deadline;
    deadline.due = dueTime(options.due, state);
    seen.droppedOverrides = takeCorrections(options, state);
    for (const auto& [name, saved] : state.corrections)
        inputs.overrides.push_back(tableFile(saved, state.correctionsFolder / name, seen));
    const std::string commit = word(state, "commit", options.commit);
    if (deadline.due || commit == "last") deadline.version = Deadline::Version::lastCommit;
    if (commit == "best") deadline.version = Deadline::Version::bestCommit;
    if (deadline.due) {
        inputs.extensions = table("extensions", options.extensions);
    } else if (!options.extensions.empty()) {
        throw UsageError("--extensions needs a --due to move");
    }
    inputs.interviews = word(state, "interviews", options.interviews) == "on";
    if (word(state, "timeline", options.timeline) == "on")
        inputs.timeline = deadline.due ? deadline.due->zone : zoneOfThisMachine(std::time(nullptr));
    return inputs;
}

}  // namespace nqlab
