#include "report/lab.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "kit/explain/finding.hpp"
#include "report/data_file.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace nqlab {
namespace {

Hints readHints(const DataFile& file) {
    Hints hints;
    if (!file.has("hints")) return hints;
    for (const auto& entry : file.object("hints").items()) {
        const std::string key = "hints." + entry.key();
        const bool known =
            entry.key() == "default" || entry.key() == "compile-error" ||
            std::count(kit::mistakeIds.begin(), kit::mistakeIds.end(), entry.key()) > 0;
        if (!known) file.complain(key, "must be \"default\", or a mistake id such as \"no-undo\"");
        const Json& list = entry.value();
        const auto isText = [](const Json& hint) { return hint.is_string(); };
        if (!list.is_array() || list.empty() || !std::all_of(list.begin(), list.end(), isText)) {
            file.complain(key, "must be a [ ... ] list of one or more texts");
        }
        for (const Json& hint : list) hints[entry.key()].push_back(hint.get<std::string>());
    }
    return hints;
}

Exercise readExercise(const fs::path& root, const std::string& id, std::set<std::string>& names) {
    const DataFile file(root, "exercises/" + id + "/exercise.json", "nqlab/exercise/1",
                        {"title", "points", "hints"});
    Exercise exercise{id, file.text("title"), {}, readHints(file)};
    for (const auto& entry : file.object("points").items()) {
        const std::string key = "points." + entry.key();
        if (!names.insert(entry.key()).second) file.complain(key, "is another exercise's test");
        exercise.tests.push_back(
            {entry.key(), static_cast<int>(file.wholeNumber(entry.value(), key, 10'000))});
    }
    if (exercise.tests.empty()) file.complain("points", "must name at least one test");
    return exercise;
}

}  // namespace

int exerciseNumber(const std::string& id) {
    return parseInt(id.substr(0, id.find('-'))).value_or(std::numeric_limits<int>::max());
}

Lab loadLab(const fs::path& root) {
    const DataFile file(root, "exercises/lab.json", "nqlab/lab/1", {"version", "hints"});
    Lab lab{root, file.text("version"), readHints(file), {}, std::nullopt};
    std::set<std::string> testNames;
    for (const fs::path& folder : listFolder(root / "exercises")) {
        if (fs::exists(folder / "exercise.json") || fs::exists(folder / "suite.cpp")) {
            lab.exercises.push_back(readExercise(root, folder.filename().string(), testNames));
        }
    }
    if (lab.exercises.empty()) throw GraderError("no exercise in " + (root / "exercises").string());
    std::stable_sort(lab.exercises.begin(), lab.exercises.end(),
                     [](const Exercise& a, const Exercise& b) {
                         return exerciseNumber(a.id) < exerciseNumber(b.id);
                     });
    if (fs::exists(root / "reference/hidden.json")) {
        const DataFile hidden(root, "reference/hidden.json", "nqlab/hidden/1", {"seed"});
        lab.hiddenSeed = hidden.wholeNumber(hidden.at("seed"), "seed",
                                            std::numeric_limits<std::uint64_t>::max());
    }
    return lab;
}

}  // namespace nqlab
