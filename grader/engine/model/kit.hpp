// The functions of exercises/kit that the engine calls. They know the rules of N Queens.
#pragma once

#include <set>

#include "engine/base/style.hpp"
#include "engine/model/finding.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {

// How to present a trace to someone who watches it.
struct RunDescription {
    enum class Pace : std::uint8_t {
        program,    // the student's own program: a frame each time that it shows the board
        steps,      // a frame for each step
        questions,  // as steps, but only for the board on which an answer was wrong
    };

    Pace pace = Pace::steps;
    std::string title;
    std::string outcome;  // what the code returned, in words; "" if it did not return
    std::string praise;   // goes before the outcome, unless something went wrong on the way
    Picture clash = {};   // the final board, if two pieces on it attack each other
};

// The board at some moment of a trace.
struct BoardState {
    int size = 0;
    std::map<std::pair<int, int>, Event> pieces;  // by row and column, the event that added it
    Event latest = {};
};

// For a square that was wrongly accepted: answers in the same trace that rightly refused a square.
struct RightRefusals {
    std::optional<EventIndex> sameReason;  // for the very reason that was missed
    std::optional<EventIndex> similarReason;
    std::vector<EventIndex> otherReasons;
};

}  // namespace nqlab

namespace kit {

using MaybeFinding = std::optional<Finding>;
using Player = std::function<Trace(const std::string& scenario)>;
// Plays a trace's scenario again, on the same code, with these PlayOptions.
using Replayer = std::function<Trace(int junkPlaces, int junk)>;

// The ids that any exercise may use for a mistake, each with what students read in its place.
const std::map<std::string, std::string>& mistakeTitles();

// The scenario that runs the student's program with nothing replaced, as `nqlab run` does.
std::string programScenario(int size);
// The same run, for a search that is too long to record. Its trace has only the final board and
// the result.
std::string summaryScenario(int size);
// Every board that a right search can come to, from the empty one to the solutions.
Boards positionsOn(int size);

// What went wrong in a run of the program's scenario, by the rules of the exercise with this
// number: one of `mistakes`, which the tests have found, if this run shows it too; or else a
// crash or the like; or else nothing.
MaybeFinding explainProgram(const Trace& trace, int exercise,
                            const std::set<std::string>& mistakes);
// The undefined behaviour in a run. Nothing if the test has replaced or prepared any part of the
// run, since the student's own program may never be in that state.
MaybeFinding explainUndefined(const Trace& trace, const Replayer& replay);
// Explains a crash, an endless loop or recursion, or an exit. Nothing if the run returned.
MaybeFinding explainEnding(const Trace& trace);
// Explains a run of a test in an exercise's test.cpp. Nothing if it passed.
MaybeFinding explainTest(const Trace& trace);

// Adds to a finding the squares that the code read on its way to a wrong answer. The trace must
// have been played with that answer in focus.
void addSquaresRead(Finding& finding, const Trace& trace);
// Nothing unless the finding is about a square that was wrongly accepted in this trace.
std::optional<RightRefusals> rightRefusals(const Finding& finding, const Trace& trace);
// The student's functions, apart from helpers, whose code decides how a scenario turns out.
std::set<std::string> functionsRunBy(const std::string& text);
// By function: the same scenario, with a right stand-in for that function.
std::map<std::string, std::string> withEachStandIn(const std::string& text);
// For work with no bug: something that it lacks and that no test asks for, or "".
std::string reminder(const Player& play);
// For a skeleton that scores nothing: why it would still reveal a solution, or "".
std::string revealsSolution(const Player& play);

RunDescription describeRun(const Trace& trace);
// An event in a short sentence.
std::string caption(const Trace& trace, EventIndex index);

// A board as lines of text. In a picture, the marked square is in brackets: [Q] or [?].
std::vector<std::string> drawBoard(const Picture& picture, const Style& style);
std::vector<std::string> drawBoard(const BoardState& state, const Style& style);

}  // namespace kit
