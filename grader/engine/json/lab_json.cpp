#include "engine/json/lab_json.hpp"

#include "engine/base/text.hpp"
#include "engine/json/setting.hpp"
#include "engine/model/kit.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/score/report.hpp"
#include "engine/syntax/test_file.hpp"

namespace nqlab {
namespace {

// Is the text in lower case, with only letters, digits and this sign?
bool isWordWith(const std::string& text, const std::string& sign) {
    return text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789" + sign) ==
           std::string::npos;
}

// nlohmann/json would silently take the last of two equal keys.
Json parseStrictly(const std::string& path, const std::string& text) try {
    std::vector<std::set<std::string>> keysSoFar;
    return Json::parse(text, [&](int /*depth*/, Json::parse_event_t event, const Json& parsed) {
        if (event == Json::parse_event_t::object_start) keysSoFar.emplace_back();
        if (event == Json::parse_event_t::object_end) keysSoFar.pop_back();
        if (event == Json::parse_event_t::key &&
            !keysSoFar.back().insert(parsed.get<std::string>()).second)
            throw GraderError(path + ": " + parsed.dump() + " appears twice");
        return true;
    });
} catch (const Json::exception& error) {
    const std::string detail = error.what();
    throw GraderError(path + " is not valid JSON:" + detail.substr(detail.find(']') + 1));
}

// The file's "schema" key is optional. A key that is not in `knownKeys` is an error, since it is
// probably misspelt.
Setting readSettings(const LabReader& read, const std::string& path, const std::string& schema,
                     const std::vector<std::string>& knownKeys) {
    const std::optional<std::string> text = read(path);
    if (!text) throw GraderError(path + " is missing");
    Setting file{path, parseStrictly(path, *text)};
    if (!file.value.is_object()) throw GraderError(path + " must hold one { ... } object");
    file["schema"].require(isOneOf(file["schema"].text(), {"", schema}),
                           "must be \"" + schema + "\" for this version of nqlab");
    for (const Setting& each : file.members()) {
        each.require(each.name == "schema" || among(knownKeys, each.name),
                     "is not a known key; those are " + joinWithAnd(knownKeys));
    }
    return file;
}

Hints readHints(const Setting& file) {
    Hints hints;
    for (const Setting& list : file["hints"].members()) {
        const std::string mistake = list.name.substr(0, list.name.find(" in "));
        list.require(isOneOf(mistake, {"default", "compile-error"}) ||
                         kit::mistakeTitles().contains(mistake) ||
                         among(file["mistakes"].texts(), mistake),
                     "must be \"default\", a mistake id such as \"crash\", or one that the "
                     "exercise lists under \"mistakes\"");
        list.require(list.isListOfTexts() && !list.value.empty(),
                     "must be a [ ... ] list of one or more texts");
        hints[list.name] = list.texts();
    }
    return hints;
}

void readTestFile(const Setting& points, const std::string& text, Exercise& exercise) {
    const ParsedFile test("test.cpp", text);
    for (const std::string word :
         {"EXPECT_DEATH", "ASSERT_DEATH", "EXPECT_EXIT", "ASSERT_EXIT", "CaptureStderr"}) {
        if (test.all().has(word))
            throw GraderError("exercises/" + exercise.id + "/test.cpp has " + word +
                              ", which the sandbox cannot run");
    }
    for (const std::string& suite : suitesIn(test)) {
        if (points[suite].isGiven) continue;
        for (const Setting& other : points.members())
            other.require(test.all().has(other.name),
                          "is not a suite in test.cpp, which has " + suite);
        points[suite].require(false, "is missing");
    }
    exercise.hasTestFile = true;
    for (const ParsedFunction& wanted : wantedBy(test)) exercise.declared.push_back(wanted.name);
    std::set<std::string> tested(exercise.declared.begin(), exercise.declared.end());
    if (test.all().has(studentClass)) {
        tested.insert(exercise.calls.begin(), exercise.calls.end());
        for (const auto& [name, stub] : givenBodies) tested.insert(name);
    }
    exercise.tested = {tested.begin(), tested.end()};
}

// `testNames` gathers those of all the exercises.
Exercise readExercise(const LabReader& read, const std::string& id,
                      std::set<std::string>& testNames) {
    const Setting file =
        readSettings(read, "exercises/" + id + "/exercise.json", "nqlab/exercise/1",
                     {"title", "points", "hints", "optional", "calls", "mistakes"});
    file["title"].require(file["title"].isGiven, "is missing");
    Exercise exercise{id,
                      file["title"].text(),
                      {},
                      readHints(file),
                      file["calls"].texts(),
                      file["optional"].flag()};
    for (const Setting& test : file["points"].members()) {
        test.require(testNames.insert(test.name).second, "is another exercise's test");
        exercise.tests.push_back({test.name, test.number()});
    }
    file["points"].require(!exercise.tests.empty(), "must name at least one test");
    for (const std::string& call : exercise.calls) {
        file["calls"].require(!call.empty() && isWordWith(lowerCase(call), "_"),
                              "must list bare names of functions, not \"" + call + "\"");
    }
    if (const std::optional<std::string> test = read("exercises/" + id + "/test.cpp")) {
        if (!read("exercises/" + id + "/suite.cpp")) readTestFile(file["points"], *test, exercise);
    }
    return exercise;
}

// Reads every exercise, with the course's own points, and puts it among those that are on or off.
// Returns the ids of all.
std::vector<std::string> readExercises(const LabReader& read, const Setting& file,
                                       const std::vector<std::string>& folders, Lab& lab) {
    std::set<std::string> testNames;
    std::vector<Exercise> all;
    for (const std::string& id : folders) {
        const auto has = [&](const char* name) { return read("exercises/" + id + "/" + name); };
        if (has("exercise.json") || has("suite.cpp") || has("test.cpp"))
            all.push_back(readExercise(read, id, testNames));
    }
    sortByNumber(all);
    const Setting ownPoints = file["points"];
    for (const Setting& test : ownPoints.members())
        test.require(testNames.contains(test.name), "is not a test of any exercise.json");

    std::vector<std::string> ids;
    for (Exercise& exercise : all) {
        for (auto& [name, points] : exercise.tests) {
            if (ownPoints.value.contains(name)) points = ownPoints[name].number();
        }
        const auto isListed = [&](const char* key) {
            return among(file[key].texts(), exercise.id);
        };
        exercise.isExtraCredit = isListed("extra_credit");
        const bool added = isListed("add") || exercise.isExtraCredit;
        file["drop"].require(
            !added || !isListed("drop"),
            fmt::format(R"(and "{}" both list {})", exercise.isExtraCredit ? "extra_credit" : "add",
                        exercise.id));
        const bool isOff = isListed("drop") || (exercise.optional && !added);
        (isOff ? lab.switchedOff : lab.exercises).push_back(exercise);
        ids.push_back(exercise.id);
    }
    for (const char* key : {"add", "drop", "extra_credit"}) {
        for (const std::string& id : file[key].texts()) {
            file[key].require(among(ids, id), "lists \"" + id + "\", but the exercises are " +
                                                  joinWithAnd(ids, 20));
        }
    }
    if (lab.exercises.empty()) throw GraderError("exercises/lab.json leaves no exercise to grade");
    const Report blank = blankReport(lab);
    file["extra_credit"].require(blank.maxScore() == 0 || blank.maxMark() > 0,
                                 "leaves no points for the mark to be out of");
    return ids;
}

// Its name heads a column of scores.csv, and stands where an exercise's would in a correction.
ManualItem readManualItem(const Setting& item, const std::vector<std::string>& exerciseIds) {
    item.require(isWordWith(item.name, "-") && item.name[0] >= 'a',
                 "must be a word in lower case, such as \"style\"");
    item.require(!among(exerciseIds, item.name) &&
                     !isOneOf(item.name, {"total", "comment", "id", "name", "status", "score",
                                          "late", "mistake", "mark", "commit", "group", "section",
                                          "standing", "unmarked", "corrections"}),
                 "has a meaning already; choose another word");
    return {item.name, item.number()};
}

LateRule readLateRule(const Setting& rule) {
    rule.require(rule.members().size() == 2 && rule["per_day"].isGiven && rule["days"].isGiven,
                 R"(must have just these two keys: {"per_day": 10, "days": 3})");
    return {rule["per_day"].number(), rule["days"].number(365)};
}

bool isWebAddress(const std::string& text) {
    return text == printableLine(text) && !containsAny(text, {" ", "<", ">"}) &&
           (text.starts_with("https://") || text.starts_with("http://"));
}

}  // namespace

Lab readLab(const std::vector<std::string>& folders, const LabReader& read) {
    const Setting file = readSettings(
        read, "exercises/lab.json", "nqlab/lab/1",
        {"version", "hints", "course", "site", "template", "add", "drop", "slip_cost",
         "slip_credit", "manual", "late", "extra_credit", "hand_in_history", "points"});
    Lab lab;
    lab.version = file["version"].text();
    // Earlier releases wrote their own numbers here, which say nothing of the lab as it is now.
    if (isOneOf(lab.version, {"1.0.0", "2.0.0"})) lab.version.clear();
    lab.course = printableLine(file["course"].text());
    lab.site = file["site"].text();
    file["site"].require(lab.site.empty() || isWebAddress(lab.site),
                         "must be a web address that starts with https://, with no space in it");
    lab.templateAddress = printableLine(file["template"].text());
    if (file["slip_cost"].isGiven) lab.slipCost = file["slip_cost"].number();
    const Setting credit = file["slip_credit"];
    credit.require(isOneOf(credit.text(), {"", "typing", "none"}), R"(must be "typing" or "none")");
    if (credit.text() == "none") lab.slipCost.reset();
    if (file["late"].isGiven) lab.lateRule = readLateRule(file["late"]);
    lab.handsInHistory = file["hand_in_history"].flag();
    lab.hints = readHints(file);
    lab.hints.merge(
        readHints(readSettings(read, "exercises/hints.json", "nqlab/lab/1", {"hints"})));

    const std::vector<std::string> exerciseIds = readExercises(read, file, folders, lab);
    for (const Setting& item : file["manual"].members())
        lab.manualItems.push_back(readManualItem(item, exerciseIds));
    if (read("reference/hidden.json")) {
        const Setting hidden =
            readSettings(read, "reference/hidden.json", "nqlab/hidden/1", {"seed"});
        lab.hiddenSeed = hidden["seed"].wideNumber(UINT64_MAX);
    }
    return lab;
}

}  // namespace nqlab
