#include "engine/score/lab.hpp"

#include <algorithm>
#include <climits>

#include <set>

#include "engine/base/text.hpp"
#include "engine/model/finding.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {

std::vector<std::string> Lab::exerciseIds() const {
    std::vector<std::string> ids;
    ids.reserve(exercises.size());
    for (const Exercise& exercise : exercises) ids.push_back(exercise.id);
    return ids;
}

std::vector<std::string> Lab::declaredFunctions() const {
    std::set<std::string> names;
    for (const Exercise& exercise : exercises)
        names.insert(exercise.declared.begin(), exercise.declared.end());
    return {names.begin(), names.end()};
}

kit::Cases Lab::fileSuites() const {
    kit::Cases suites;
    for (const Exercise& exercise : exercises) {
        if (!exercise.hasTestFile) continue;
        for (const TestPoints& suite : exercise.tests) {
            suites.push_back({{.action = kit::Action::runTest,
                               .function = join(exercise.tested, ","),
                               .test = {exercise.id, suite.name}}});
        }
    }
    return suites;
}

std::string Lab::title() const {
    return (course.empty() ? "" : course + ": ") + labTitle;
}

std::vector<std::string> Lab::hintsFor(const std::string& exerciseId, const std::string& mistake,
                                       const std::string& function) const {
    const Hints* own = &hints;
    for (const Exercise& exercise : exercises) {
        if (exercise.id != exerciseId) continue;
        own = &exercise.hints;
        if (exercise.hasTestFile && mistake == BasicMistake::wrongResult &&
            !own->contains(mistake) && own->contains("default"))
            return own->at("default");
    }
    const std::string inFunction = mistake + " in " + function;
    for (const std::string& key : {inFunction, mistake, std::string("default")}) {
        if (own->contains(key)) return own->at(key);
        if (hints.contains(key)) return hints.at(key);
    }
    return {};
}

int exerciseNumber(const std::string& id) {
    return parseInt(id.substr(0, id.find('-'))).value_or(INT_MAX);
}

void sortByNumber(std::vector<Exercise>& exercises) {
    std::stable_sort(exercises.begin(), exercises.end(), [](const Exercise& a, const Exercise& b) {
        return exerciseNumber(a.id) < exerciseNumber(b.id);
    });
}

}  // namespace nqlab
