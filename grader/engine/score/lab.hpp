// The lab as data: exercises/lab.json and hints.json, each exercise.json, and
// reference/hidden.json.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/model/scenario.hpp"

namespace nqlab {

// Lists of hints by mistake id, by "ID in FUNCTION" or by "default". Each list goes from a nudge to
// nearly the answer.
using Hints = std::map<std::string, std::vector<std::string>>;

struct TestPoints {
    std::string name;
    int points = 0;
};

struct Exercise {
    std::string id;  // its folder's name
    std::string title;
    std::vector<TestPoints> tests;
    Hints hints;
    std::vector<std::string> calls;  // functions that the student adds, and its tests call
    bool optional = false;           // off unless lab.json adds it
    bool isExtraCredit = false;      // it adds to a mark, but not to what that is out of

    bool hasTestFile = false;  // a test.cpp, in place of a suite.cpp
    // The functions that its test.cpp declares for the student to write, and all that it may call.
    std::vector<std::string> declared;
    std::vector<std::string> tested;
};

// Something that an assistant marks, such as style.
struct ManualItem {
    std::string name;
    int points = 0;
};

// Work after the deadline loses points for each day begun, and is not taken after the last day.
struct LateRule {
    int perDay = 0;
    int days = 0;

    int penaltyFor(int daysLate) const { return daysLate * perDay; }
};

struct Lab {
    std::string version;  // the course's name for what is graded, or else a hash of that
    std::string course;
    std::string site;                  // where the lab is on the web, if it is
    std::string templateAddress;       // of the repository that `./nqlab update` reads, or ""
    std::optional<int> slipCost = 10;  // of a slip of typing, or none if that earns no credit
    std::vector<ManualItem> manualItems;
    std::optional<LateRule> lateRule;
    bool handsInHistory = false;  // the site's download has the student's checked versions too
    Hints hints;                  // for mistakes that can happen in any exercise
    std::vector<Exercise> exercises;
    std::vector<Exercise> switchedOff;        // dropped, or optional and not added
    std::optional<std::uint64_t> hiddenSeed;  // none without reference/

    std::vector<std::string> exerciseIds() const;
    // The functions that any test.cpp declares for the student to write.
    std::vector<std::string> declaredFunctions() const;

    // The first public test of each suite in a test.cpp.
    kit::Cases fileSuites() const;

    // The course's name and the puzzle's, for the students' README and the pages.
    std::string title() const;
    // The exercise's hints for a mistake, else the lab's, else the exercise's default ones.
    // Those for the function that the mistake is in come before those for any function. All that a
    // test.cpp checks is a wrong-result, so there the exercise's default ones come before the
    // lab's.
    std::vector<std::string> hintsFor(const std::string& exerciseId, const std::string& mistake,
                                      const std::string& function) const;
};

// The number that an id starts with. Exercises run in this order, and those without one last.
int exerciseNumber(const std::string& id);
void sortByNumber(std::vector<Exercise>& exercises);

}  // namespace nqlab
