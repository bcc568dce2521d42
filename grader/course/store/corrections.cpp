#include "course/store/corrections.hpp"

#include <fmt/format.h>

#include "course/sheets/class_tables.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/sha256.hpp"
#include "engine/base/text.hpp"
#include "hosts/linux/system/terminal.hpp"

namespace nqlab {
namespace {

// The text without a number at its end that stands between `before` and `after`, if it has one.
std::string withoutNumber(const std::string& text, const std::string& before,
                          const std::string& after = "") {
    const std::size_t at = text.rfind(before);
    if (at == std::string::npos || !text.ends_with(after)) return text;
    const std::string rest = text.substr(at + before.size());
    return isDigits(rest.substr(0, rest.size() - after.size())) ? text.substr(0, at) : text;
}

// "ann", for each of ann.csv, ann (1).csv, ann copy 2.csv and ann - Copy.csv
std::string plainName(const fs::path& file) {
    std::string name = lowerCase(printableLine(file.stem().string()));
    for (std::string longer; name != longer;) {
        longer = name;
        name = std::string(trim(withoutNumber(withoutNumber(name, "(", ")"), " copy ")));
        for (const std::string_view mark : {" - copy", " copy"}) {
            if (name.ends_with(mark)) name.erase(name.size() - mark.size());
        }
    }
    return name;
}

// Safari calls a second download ann-2.csv. People number files of their own in that way too, so it
// counts only for one from the marking page or its sheet.
bool areNamedAlike(const SavedTable& given, const std::string& keptName, const SavedTable& kept) {
    const std::string name = plainName(given.original);
    return name == plainName(keptName) || name == plainName(kept.original) ||
           (contains(given.bytes, "out_of") &&
            withoutNumber(withoutNumber(name, "-"), " ") == plainName(keptName));
}

// How a given file compares with a kept one, counted in students and items.
struct Overlap {
    std::size_t given = 0;
    std::size_t kept = 0;
    std::size_t shared = 0;
    bool hasTotal = false;  // one of the shared rows is a change to the total
    // These are of the shared rows. One with no reason is in none of them.
    std::size_t sameReasons = 0;
    std::size_t otherReasons = 0;
    std::size_t otherTotals = 0;  // changes to the total with other points and another reason

    bool isMost() const {
        const std::size_t fewer = std::min(given, kept);
        return shared > 0 && (otherReasons == 0 ? 2 * shared >= fewer : 2 * shared > fewer);
    }
};

Overlap overlapOf(const std::string& givenBytes, const std::string& keptBytes) {
    const Subjects given = subjectsIn(givenBytes);
    const Subjects kept = subjectsIn(keptBytes);
    Overlap overlap{given.size(), kept.size()};
    for (const auto& [subject, row] : given) {
        if (!kept.contains(subject)) continue;
        const WrittenRow& old = kept.at(subject);
        overlap.shared++;
        if (row.isTotal) overlap.hasTotal = true;
        if (row.reason.empty() || old.reason.empty()) continue;
        if (row.reason == old.reason) {
            overlap.sameReasons++;
        } else {
            overlap.otherReasons++;
            if (row.isTotal && row.points != old.points) overlap.otherTotals++;
        }
    }
    return overlap;
}

bool isThere(const fs::path& file) {
    std::error_code unreachable;
    return fs::exists(file, unreachable);
}

enum class Relation : std::uint8_t { newVersion, otherFile, unclear };

// Two assistants may choose one name, but they mostly mark different things, and give different
// reasons.
Relation relationOfNamesakes(const SavedTable& given, const SavedTable& kept) {
    const Overlap overlap = overlapOf(given.bytes, kept.bytes);
    if (kept.original.filename() == given.original.filename() && isThere(kept.original)) {
        // Each is in its own folder, which may be a copy of the other's.
        if (kept.isNew() || !overlap.isMost() || overlap.otherReasons == overlap.shared)
            return Relation::otherFile;
        return 2 * overlap.sameReasons > overlap.shared ? Relation::newVersion : Relation::unclear;
    }
    if (overlap.given == 0 && !isBlankMarkingSheet(given.bytes)) return Relation::newVersion;
    if (!overlap.isMost()) return Relation::otherFile;
    return isThere(kept.original) && 2 * overlap.otherTotals > overlap.shared
               ? Relation::unclear
               : Relation::newVersion;
}

// A file with another name is a new version only if the kept one's original is nowhere to be seen.
Relation relationOfStrangers(const SavedTable& given, const SavedTable& kept) {
    const fs::path folder = given.original.parent_path();
    if (isThere(kept.original) || isThere(folder / kept.original.filename()))
        return Relation::otherFile;
    const Overlap overlap = overlapOf(given.bytes, kept.bytes);
    if (!overlap.isMost() || 2 * overlap.shared <= overlap.kept) return Relation::otherFile;
    if (2 * overlap.sameReasons > overlap.shared) return Relation::newVersion;
    const bool tookItsPlace = folder == kept.original.parent_path() && overlap.hasTotal;
    return tookItsPlace ? Relation::unclear : Relation::otherFile;
}

// Of ann.csv, ann (2).csv and ann (10).csv, the newest download comes last in this order.
std::pair<std::size_t, std::string> downloadOrder(const fs::path& file) {
    const std::string name = file.filename();
    return {name.size(), name};
}

// As when an old command is run again.
bool isOlderDownload(const fs::path& file, const fs::path& other) {
    return isThere(other) && downloadOrder(file) < downloadOrder(other) &&
           fs::last_write_time(file) <= fs::last_write_time(other);
}

// Returns the name of the kept file that `given` is a new version of, or "".
std::string earlierVersionOf(const SavedTable& given, const SavedState& state, bool replacesAll) {
    for (const auto& [name, kept] : state.corrections) {
        std::error_code gone;
        if (fs::equivalent(kept.original, given.original, gone)) return name;
    }
    for (const auto& [name, kept] : state.corrections) {
        if (!kept.isNew() && isOneOf(given.hash, {kept.hash, textHash(kept.bytes)})) return name;
    }
    for (const bool isAlike : {true, false}) {
        for (const auto& [name, kept] : state.corrections) {
            if (areNamedAlike(given, name, kept) != isAlike) continue;
            const Relation relation =
                isAlike ? relationOfNamesakes(given, kept) : relationOfStrangers(given, kept);
            if (relation == Relation::otherFile) continue;
            if (relation == Relation::newVersion || (replacesAll && !kept.isNew())) return name;
            throw UsageError("is " + given.givenAs + " a new version of " + kept.original.string() +
                             "? If so, delete the copy of that, " +
                             (state.correctionsFolder / name).string() +
                             ". If not, put it beside that copy, under a name of its own");
        }
    }
    return "";
}

// It may be the only copy of an assistant's work, so it is kept. Says which rows are lost, if any.
std::string setAside(const std::string& name, const SavedTable* newVersion, SavedState& state) {
    const SavedTable table = state.corrections.extract(name).mapped();
    const std::string newBytes = newVersion == nullptr ? "" : newVersion->bytes;
    state.changed.insert(name);
    if (newVersion != nullptr && textHash(table.bytes) == textHash(newBytes)) return "";
    const std::string copy = fmt::format("{}-{:.8}.csv", plainName(name), sha256(table.bytes));
    state.replaced[copy] = table.bytes;
    const Overlap overlap = overlapOf(newBytes, table.bytes);
    const std::size_t lost = overlap.kept - overlap.shared;
    if (lost == 0) return "";
    return (newVersion == nullptr ? "" : counted(lost, "row") + " of ") +
           (table.original.empty() ? name : table.original.string()) + " (a copy is " +
           (state.correctionsFolder / "replaced" / copy).string() + ")";
}

}  // namespace

std::vector<std::string> takeCorrections(const BatchOptions& options, SavedState& state) {
    const bool replacesAll = !options.overrides.empty();
    std::vector<std::string> paths = options.overrides;
    paths.insert(paths.end(), options.addedOverrides.begin(), options.addedOverrides.end());
    std::ranges::stable_sort(paths, {}, downloadOrder);
    std::vector<std::string> dropped;
    for (const std::string& path : paths) {
        SavedTable given = givenTable(path);
        const std::string earlier = earlierVersionOf(given, state, replacesAll);
        const std::string name = earlier.empty() ? freeNameFor(path, state) : earlier;
        const std::string copy = state.correctionsFolder / name;
        if (!earlier.empty()) {
            const SavedTable& kept = state.corrections.at(name);
            if (!replacesAll && isOlderDownload(given.original, kept.original)) {
                tellUser(fmt::format("{} is passed over, since {} is newer", path,
                                     kept.original.string()));
                continue;
            }
            const std::string now = textHash(kept.bytes);
            if (given.hash == kept.hash) {
                if (now != kept.hash)
                    tellUser(
                        fmt::format("{} has not changed, so the edits in {} stay", path, copy));
                given.bytes = kept.bytes;
            } else if (!isOneOf(kept.hash, {"", now}) && now != given.hash) {
                throw UsageError(
                    fmt::format("{} could undo the edits in {}. See that it has them too, and then "
                                "delete that copy",
                                path, copy));
            }
            dropped.push_back(setAside(name, &given, state));
        } else if (name != plainName(path) + ".csv") {
            tellUser(fmt::format("{} is kept as {}, and replaces no file", path, copy));
        }
        state.corrections[name] = given;
        state.changed.insert(name);
    }
    for (const auto& [name, table] : SavedTables(state.corrections)) {
        if (replacesAll && !table.isNew()) dropped.push_back(setAside(name, nullptr, state));
    }
    return dropped;
}

std::string freeNameFor(const fs::path& original, const SavedState& state) {
    const std::string stem = fileNameFor(replaceAll(plainName(original), "~$", ""));
    std::set<std::string> taken;
    for (const auto& [name, table] : state.corrections) taken.insert(lowerCase(name));
    std::string name = stem + ".csv";
    for (int number = 2; taken.contains(name); number++)
        name = fmt::format("{}_{}.csv", stem, number);
    return name;
}

}  // namespace nqlab
