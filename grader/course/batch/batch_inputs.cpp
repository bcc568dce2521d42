#include "course/batch/batch_inputs.hpp"

#include <date/tz.h>

#include <ctime>

#include "course/sheets/class_tables.hpp"
#include "course/store/corrections.hpp"
#include "engine/base/errors.hpp"
#include "hosts/linux/system/terminal.hpp"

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

// Returns "" if it has never been given.
std::string word(SavedState& state, const std::string& option, const std::string& given = "") {
    if (!given.empty()) state.words[option] = given;
    return state.words.contains(option) ? state.words.at(option) : "";
}

// `copy` says where the table is kept.
TableFile tableFile(const SavedTable& table, const std::string& copy, Concerns& concerns) {
    if (table.isNew()) return {table.givenAs, table.bytes};
    tellInstructor("using " + copy);
    std::error_code gone;
    if (fs::is_regular_file(table.original, gone)) {
        const std::string now = readGivenFile(table.original);
        if (textHash(now) != table.hash && !isBlankMarkingSheet(now))
            concerns.addEach(Topic::changedTable, {table.original});
    }
    return {copy, table.bytes, true};
}

// The moment and its zone's name are saved, so that a rerun elsewhere means the same.
std::optional<Timestamp> dueTime(const std::string& given, SavedState& state) {
    if (given == "none") state.words["due"] = given;
    if (!given.empty() && given != "none") {
        const Timestamp time = readDue(given, zoneOfThisMachine(readDue(given, {}).seconds));
        state.words["due"] = time.text();
        state.words["zone"] = time.zone.name.empty() ? "none" : time.zone.name;
    }
    const std::string text = word(state, "due");
    if (text.empty() || text == "none") return std::nullopt;
    Timestamp due = readDue(text, {});
    if (const std::string name = word(state, "zone"); !name.empty() && name != "none")
        due.zone = {name};
    if (!due.zone.isKnown())
        throw UsageError("this machine does not know the zone " + due.zone.name +
                         "; give --due again");
    return due;
}

}  // namespace

CourseInputs readInputs(const BatchOptions& options, SavedState& state, Concerns& concerns) {
    const auto table = [&](const std::string& option,
                           const std::string& path) -> std::optional<TableFile> {
        if (!path.empty()) state.tables[option] = givenTable(path);
        if (!state.tables.contains(option)) return std::nullopt;
        const SavedTable& saved = state.tables.at(option);
        return tableFile(saved,
                         "the kept copy of " +
                             (saved.original.empty() ? "the " + option : saved.original.string()),
                         concerns);
    };
    CourseInputs inputs{.roster = table("roster", options.roster),
                        .column = word(state, "column", options.column),
                        .groups = table("groups", options.groups),
                        .deadline = {.due = dueTime(options.due, state)}};
    takeCorrections(options, state, concerns);
    for (const auto& [name, saved] : state.corrections)
        inputs.overrides.push_back(
            tableFile(saved, correctionsFolderOf(options.out) / name, concerns));
    const std::string commit = word(state, "commit", options.commit);
    if (inputs.deadline.due || commit == "last")
        inputs.deadline.version = Deadline::Version::lastCommit;
    if (commit == "best") inputs.deadline.version = Deadline::Version::bestCommit;
    if (inputs.deadline.due) {
        inputs.extensions = table("extensions", options.extensions);
    } else if (!options.extensions.empty()) {
        throw UsageError("--extensions needs a --due to move");
    }
    return inputs;
}

Extras readExtras(const BatchOptions& options, const Deadline& deadline, SavedState& state) {
    Extras extras{.interviews = word(state, "interviews", options.interviews) == "on"};
    if (word(state, "timeline", options.timeline) == "on")
        extras.timeline = deadline.due ? deadline.due->zone : zoneOfThisMachine(std::time(nullptr));
    return extras;
}

}  // namespace nqlab
