#include "engine/json/lab_json.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"
#include "engine/json/data_file.hpp"
#include "engine/model/kit.hpp"
#include "engine/score/report.hpp"

namespace nqlab {
namespace {

bool isAmong(const std::string& word, const std::vector<std::string>& words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

DataFile openData(const LabReader& read, const std::string& path, const std::string& schema,
                  const std::vector<std::string>& knownKeys) {
    const std::optional<std::string> text = read(path);
    if (!text) throw GraderError(path + " is missing");
    return {path, *text, schema, knownKeys};
}

Hints readHints(const DataFile& file) {
    Hints hints;
    if (!file.has("hints")) return hints;
    for (const auto& entry : file.object("hints").items()) {
        const std::string key = "hints." + entry.key();
        const std::string mistake = entry.key().substr(0, entry.key().find(" in "));
        if (!isOneOf(mistake, {"default", "compile-error"}) &&
            !kit::mistakeTitles().contains(mistake) && !isAmong(mistake, file.texts("mistakes"))) {
            file.complain(key,
                          "must be \"default\", a mistake id such as \"crash\", or one that the "
                          "exercise lists under \"mistakes\"");
        }
        if (!isListOfTexts(entry.value()) || entry.value().empty()) {
            file.complain(key, "must be a [ ... ] list of one or more texts");
        }
        entry.value().get_to(hints[entry.key()]);
    }
    return hints;
}

Exercise readExercise(const LabReader& read, const std::string& id, std::set<std::string>& names) {
    const DataFile file = openData(read, "exercises/" + id + "/exercise.json", "nqlab/exercise/1",
                                   {"title", "points", "hints", "optional", "calls", "mistakes"});
    Exercise exercise{id, file.text("title"), {}, readHints(file), file.texts("calls")};
    for (const auto& entry : file.object("points").items()) {
        const std::string key = "points." + entry.key();
        if (!names.insert(entry.key()).second) file.complain(key, "is another exercise's test");
        exercise.tests.push_back(
            {entry.key(), static_cast<int>(file.wholeNumber(entry.value(), key, 10'000))});
    }
    if (exercise.tests.empty()) file.complain("points", "must name at least one test");
    for (const std::string& call : exercise.calls) {
        if (call.empty() || lowerCase(call).find_first_not_of(
                                "abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
            file.complain("calls", "must list bare names of functions, not \"" + call + "\"");
        }
    }
    exercise.optional = file.flag("optional");
    return exercise;
}

// A course's own points take the place of those in the exercise.json files.
void setPoints(const DataFile& file, std::vector<Exercise>& all) {
    std::map<std::string, int*> points;
    for (Exercise& exercise : all) {
        for (TestPoints& test : exercise.tests) points[test.name] = &test.points;
    }
    for (const auto& entry : file.object("points").items()) {
        const std::string key = "points." + entry.key();
        if (!points.contains(entry.key())) file.complain(key, "is not a test of any exercise.json");
        *points.at(entry.key()) = static_cast<int>(file.wholeNumber(entry.value(), key, 10'000));
    }
}

void chooseExercises(const DataFile& file, const std::vector<Exercise>& all, Lab& lab) {
    std::vector<std::string> ids;
    for (Exercise exercise : all) {
        exercise.isExtraCredit = isAmong(exercise.id, file.texts("extra_credit"));
        const bool added = isAmong(exercise.id, file.texts("add")) || exercise.isExtraCredit;
        const bool dropped = isAmong(exercise.id, file.texts("drop"));
        if (added && dropped) {
            const std::string other = exercise.isExtraCredit ? "extra_credit" : "add";
            file.complain("drop", "and \"" + other + "\" both list " + exercise.id);
        }
        if (dropped || (exercise.optional && !added)) {
            lab.switchedOff.push_back(exercise);
        } else {
            lab.exercises.push_back(exercise);
        }
        ids.push_back(exercise.id);
    }
    for (const char* key : {"add", "drop", "extra_credit"}) {
        for (const std::string& id : file.texts(key)) {
            if (isAmong(id, ids)) continue;
            file.complain(key,
                          "lists \"" + id + "\", but the exercises are " + joinWithAnd(ids, 20));
        }
    }
    if (lab.exercises.empty()) throw GraderError("exercises/lab.json leaves no exercise to grade");
    const Report blank = blankReport(lab);
    if (blank.maxScore() > 0 && blank.maxMark() == 0)
        file.complain("extra_credit", "leaves no points for the mark to be out of");
}

// A name heads a column of scores.csv, and stands where an exercise's would in a correction.
std::vector<ManualItem> readManualItems(const DataFile& file, const std::vector<Exercise>& all) {
    std::vector<std::string> taken = {"total", "comment", "id",       "name",     "status",
                                      "score", "late",    "mistake",  "mark",     "commit",
                                      "group", "section", "standing", "unmarked", "corrections"};
    for (const Exercise& exercise : all) taken.push_back(exercise.id);
    std::vector<ManualItem> items;
    for (const auto& entry : file.object("manual").items()) {
        const std::string& name = entry.key();
        const bool isWord =
            name.find_first_of("abcdefghijklmnopqrstuvwxyz") == 0 &&
            name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
        if (!isWord)
            file.complain("manual." + name, "must be a word in lower case, such as \"style\"");
        if (isAmong(name, taken))
            file.complain("manual." + name, "has a meaning already; choose another word");
        items.push_back(
            {name, static_cast<int>(file.wholeNumber(entry.value(), "manual." + name, 10'000))});
    }
    return items;
}

LateRule readLateRule(const DataFile& file) {
    const Json& rule = file.object("late");
    if (rule.size() != 2 || !rule.contains("per_day") || !rule.contains("days"))
        file.complain("late", R"(must have just these two keys: {"per_day": 10, "days": 3})");
    return {static_cast<int>(file.wholeNumber(rule.at("per_day"), "late.per_day", 10'000)),
            static_cast<int>(file.wholeNumber(rule.at("days"), "late.days", 365))};
}

std::string readAddress(const DataFile& file, const std::string& key) {
    std::string address = file.text(key);
    const bool isPlain =
        address == printableLine(address) && address.find_first_of(" <>") == std::string::npos;
    if (!isPlain || !(address.starts_with("https://") || address.starts_with("http://"))) {
        throw GraderError(
            "exercises/lab.json: \"" + key +
            "\" must be a web address that starts with https://, with no space in it");
    }
    return address;
}

}  // namespace

Lab readLab(const std::vector<std::string>& folders, const LabReader& read) {
    const DataFile file =
        openData(read, "exercises/lab.json", "nqlab/lab/1",
                 {"version", "hints", "course", "site", "template", "add", "drop", "slip_cost",
                  "slip_credit", "manual", "late", "extra_credit", "hand_in_history", "points"});
    Lab lab;
    // Earlier releases wrote their own numbers here, which say nothing of the lab as it is now.
    if (file.has("version") && !isOneOf(file.text("version"), {"1.0.0", "2.0.0"}))
        lab.version = file.text("version");
    lab.course = file.has("course") ? printableLine(file.text("course")) : "";
    if (file.has("site")) lab.site = readAddress(file, "site");
    if (file.has("template")) lab.templateAddress = printableLine(file.text("template"));
    if (file.has("slip_cost")) {
        lab.slipCost =
            static_cast<int>(file.wholeNumber(file.at("slip_cost"), "slip_cost", 10'000));
    }
    if (file.has("slip_credit")) {
        if (!isOneOf(file.text("slip_credit"), {"typing", "none"}))
            file.complain("slip_credit", R"(must be "typing" or "none")");
        if (file.text("slip_credit") == "none") lab.slipCost.reset();
    }
    if (file.has("late")) lab.lateRule = readLateRule(file);
    lab.handsInHistory = file.flag("hand_in_history");
    lab.hints = readHints(file);
    lab.hints.merge(readHints(openData(read, "exercises/hints.json", "nqlab/lab/1", {"hints"})));

    std::set<std::string> testNames;
    std::vector<Exercise> all;
    for (const std::string& id : folders) {
        if (read("exercises/" + id + "/exercise.json") || read("exercises/" + id + "/suite.cpp")) {
            all.push_back(readExercise(read, id, testNames));
        }
    }
    sortByNumber(all);
    if (file.has("points")) setPoints(file, all);
    chooseExercises(file, all, lab);
    if (file.has("manual")) lab.manualItems = readManualItems(file, all);

    if (read("reference/hidden.json")) {
        const DataFile hidden = openData(read, "reference/hidden.json", "nqlab/hidden/1", {"seed"});
        lab.hiddenSeed = hidden.wholeNumber(hidden.at("seed"), "seed",
                                            std::numeric_limits<std::uint64_t>::max());
    }
    return lab;
}

}  // namespace nqlab
