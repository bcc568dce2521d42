#include "instructor/batch/corrections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "core/base/errors.hpp"
#include "core/base/sha256.hpp"
#include "core/base/text.hpp"
#include "course/sheets/class_tables.hpp"
#include "instructor/batch/state_folder.hpp"

namespace nqlab {
namespace {

// "ann", for each of ann.csv, ann (1).csv and ann - Copy.csv
std::string plainName(const fs::path& file) {
    static const std::regex copyMark(R"(( ?\(\d+\)|( -)? copy( \d+)?)+$)");
    return std::regex_replace(lowerCase(printableLine(file.stem().string())), copyMark, "");
}

// Safari calls a second download ann-2.csv. People number files of their own in that way too, so it
// counts only for one from the marking page or its sheet.
bool areNamedAlike(const SavedTable& given, const std::string& keptName, const SavedTable& kept) {
    static const std::regex number(R"([- ]\d+$)");
    const std::string name = plainName(given.original);
    return name == plainName(keptName) || name == plainName(kept.original) ||
           (contains(given.bytes, "out_of") &&
            std::regex_replace(name, number, "") == plainName(keptName));
}

// How a given file compares with a kept one, in students and items.
struct Overlap {
    std::size_t given = 0;
    std::size_t kept = 0;
    std::size_t shared = 0;
    std::size_t sameReasons = 0;   // of those that are shared
    std::size_t otherReasons = 0;  // likewise; a row with no reason is in neither

    [[nodiscard]] bool isMost() const { return 2 * shared > std::min(given, kept); }
};

Overlap overlapOf(const std::string& givenBytes, const std::string& keptBytes) {
    const Subjects given = subjectsIn(givenBytes);
    const Subjects kept = subjectsIn(keptBytes);
    Overlap overlap{given.size(), kept.size()};
    for (const auto& [subject, reason] : given) {
        if (!kept.contains(subject)) continue;
        overlap.shared++;
        if (reason.empty() || kept.at(subject).empty()) continue;
        (reason == kept.at(subject) ? overlap.sameReasons : overlap.otherReasons)++;
    }
    return overlap;
}

class CorrectionsTaker {
public:
    CorrectionsTaker(const BatchOptions& options, SavedState& state, Concerns& concerns)
        : out(options.out),
          replacesAll(!options.overrides.empty()),
          state(state),
          concerns(concerns) {}

    void take(const std::string& path) {
        const SavedTable given = givenTable(path);
        const std::optional<std::string> earlier = earlierVersionOf(given);
        if (earlier) setAside(*earlier, given.bytes);
        const std::string name = earlier ? *earlier : freeNameFor(path, state);
        state.corrections[name] = given;
        state.changed.insert(name);
    }

    // It may be the only copy of an assistant's work, so it is kept.
    void setAside(const std::string& name, const std::optional<std::string>& newVersion) {
        const SavedTable table = state.corrections.extract(name).mapped();
        state.changed.insert(name);
        if (newVersion && isSameText(table.bytes, *newVersion)) return;
        const std::string copy = plainName(name) + "-" + sha256(table.bytes).substr(0, 8) + ".csv";
        state.replaced[copy] = table.bytes;
        const Overlap overlap = overlapOf(newVersion.value_or(""), table.bytes);
        const std::size_t lost = overlap.kept - overlap.shared;
        if (lost == 0) return;
        concerns.addEach(
            Topic::droppedOverrides,
            {fmt::format("{}{} (a copy is {})", newVersion ? counted(lost, "row") + " of " : "",
                         table.original.empty() ? name : table.original.string(),
                         (replacedFolderOf(out) / copy).string())});
    }

private:
    [[nodiscard]] std::optional<std::string> earlierVersionOf(const SavedTable& given) const {
        for (const auto& [name, kept] : state.corrections) {
            std::error_code gone;
            if (fs::equivalent(kept.original, given.original, gone)) return name;
        }
        for (const auto& [name, kept] : state.corrections) {
            if (!kept.isNew() && isSameText(kept.bytes, given.bytes)) return name;
        }
        for (const auto& [name, kept] : state.corrections) {
            if (areNamedAlike(given, name, kept) && isNewVersion(given, name, kept)) return name;
        }
        return std::nullopt;
    }

    // Two assistants may give their files one name. But then they mostly mark different things; or
    // else both files are still there, each in its folder, and give different reasons.
    [[nodiscard]] bool isNewVersion(const SavedTable& given, const std::string& name,
                                    const SavedTable& kept) const {
        if (replacesAll && !kept.isNew()) return true;
        std::error_code gone;
        const bool areBothThere = kept.original.filename() == given.original.filename() &&
                                  fs::exists(kept.original, gone);
        const Overlap overlap = overlapOf(given.bytes, kept.bytes);
        const std::string copy = correctionsFolderOf(out) / name;
        if (!areBothThere) {
            if (overlap.isMost() || (overlap.given == 0 && !isBlankMarkingSheet(given.bytes)))
                return true;
            tellInstructor(copy + " stays in use beside " + given.givenAs +
                           ", since they are about different things");
            return false;
        }
        if (kept.isNew() || !overlap.isMost() || overlap.otherReasons == overlap.shared)
            return false;
        if (2 * overlap.sameReasons > overlap.shared) return true;
        throw UsageError(
            fmt::format("is {} a new version of {}? To replace that, delete its copy, {}. To use "
                        "both, rename the new one",
                        given.original.string(), kept.original.string(), copy));
    }

    fs::path out;
    bool replacesAll;
    SavedState& state;
    Concerns& concerns;
};

}  // namespace

void takeCorrections(const BatchOptions& options, SavedState& state, Concerns& concerns) {
    std::vector<std::string> paths = options.overrides;
    paths.insert(paths.end(), options.addedOverrides.begin(), options.addedOverrides.end());
    // Of ann.csv, ann (2).csv and ann (10).csv, the newest then comes last.
    std::ranges::stable_sort(paths, {}, [](const std::string& path) {
        const std::string name = fs::path(path).filename();
        return std::pair(name.size(), name);
    });
    CorrectionsTaker taker(options, state, concerns);
    for (const std::string& path : paths) taker.take(path);
    if (options.overrides.empty()) return;
    for (const auto& [name, table] : std::map(state.corrections)) {
        if (!table.isNew()) taker.setAside(name, std::nullopt);
    }
}

std::string freeNameFor(const fs::path& original, const SavedState& state) {
    const std::string stem = fileNameFor(replaceAll(plainName(original), "~$", ""));
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::any_of(state.corrections,
                                   [&](const auto& each) { return lowerCase(each.first) == name; });
    };
    std::string name = stem + ".csv";
    for (int number = 2; isTaken(name); number++) name = fmt::format("{}_{}.csv", stem, number);
    return name;
}

}  // namespace nqlab
