// Everything that the engine knows about the lab, apart from its exercises, which are data
// (engine/score/lab.hpp) and GoogleTest suites (engine/suites). exercises/kit defines puzzle().
#pragma once

#include <map>
#include <set>

#include "engine/base/style.hpp"
#include "engine/model/undefined_behaviour.hpp"

namespace nqlab {

struct PuzzleNames {
    std::string title;
    std::string keyword;    // a word by which the assignment is found among a gradebook's columns
    std::string className;  // of the class that the student completes
    std::string source;     // the names of the student's two files, in student/
    std::string header;
    // The codeHash() of the header as nqlab comes with it. Stored corrections depend on this value,
    // so it stays the same when a course or a release edits that file.
    std::string originalHeaderCode;
    std::vector<std::string> givenHeaders;     // the other headers in student/
    std::vector<std::string> secretFunctions;  // no file for students may hold a solution of these
    std::map<std::string, std::string> mistakes;  // the ids that any exercise may use, with titles
    int usualSize = 0;                            // of a board
    int largestSize = 0;
    std::map<std::string, std::string> stubs;  // the body of each function, as it is handed out

    // For replays and quizzes.
    std::string piece;                        // what is put on the board, such as "queen"
    std::vector<std::string> minorFunctions;  // a replay passes over these, unless it goes by line

    // The rest is for the search for a slip.
    // Groups of functions that students mix up. The first gives a square's two coordinates.
    std::vector<std::vector<std::string>> confusableFunctions;
    std::vector<std::string> intGetters;  // functions with no parameter that return a number
    std::string boardSizeExpression;
    std::string squareType;                         // it is made from two numbers
    std::vector<std::string> memberObjects;         // the class's variables
    std::pair<std::string, std::string> doAndUndo;  // two functions that take the same argument
    std::string undoCall;                           // what the second of those has to call
    // Two functions whose answers are opposites on the board, but not off it.
    std::pair<std::string, std::string> nearOpposites;
    std::string squareGetter;                   // the function that gives a piece's square
    std::vector<std::string> givenIdentifiers;  // the names in the given headers, for spelling

    // The paths of the student's two files in their repository.
    [[nodiscard]] std::vector<std::string> studentPaths() const {
        return {"student/" + source, "student/" + header};
    }
};

// How to present a trace to someone who watches it.
struct RunDescription {
    enum class Pace : std::uint8_t {
        program,    // the student's own program: a frame each time that it shows the board
        steps,      // a frame for each step
        questions,  // as steps, but only for the board on which an answer was wrong
    };

    Pace pace = Pace::steps;
    std::string title = {};
    std::string outcome = {};  // what the code returned, in words; "" if it did not return
    std::string praise = {};   // goes before the outcome, unless something went wrong on the way
    Picture clash = {};        // the final board, if two pieces on it attack each other
};

// The board at some moment of a trace.
struct BoardState {
    int size = 0;
    std::map<std::pair<int, int>, Event> pieces = {};  // by row and column, the event that added it
    Event latest = {};
};

// For a square that was wrongly accepted: answers in the same trace that rightly refused a square.
// Each is the index of an event.
struct RightRefusals {
    std::optional<std::size_t> sameReason = {};  // for the very reason that was missed
    std::optional<std::size_t> similarReason = {};
    std::vector<std::size_t> otherReasons = {};
};

class Puzzle {
public:
    using Player = std::function<Trace(const std::string& scenario)>;

    virtual ~Puzzle() = default;

    [[nodiscard]] virtual const PuzzleNames& names() const = 0;

    // The scenario that runs the student's program with nothing replaced, as `nqlab run` does.
    [[nodiscard]] virtual std::string programScenario(int size) const = 0;
    // The same run, for a search that is too long to record. Its trace has only the final board and
    // the result.
    [[nodiscard]] virtual std::string summaryScenario(int size) const = 0;
    // What went wrong in a run of the program's scenario, by the rules of the exercise with this
    // number: one of `mistakes`, which the tests have found, if this run shows it too; or else a
    // crash or the like; or else nothing.
    [[nodiscard]] virtual std::optional<Finding> explainProgram(
        const Trace& trace, int exercise, const std::set<std::string>& mistakes) const = 0;
    // As findUndefinedBehaviour(), with a picture. Nothing if the test has replaced or prepared any
    // part of the run, since the student's own program may never be in that state.
    [[nodiscard]] virtual std::optional<Finding> explainUndefined(const Trace& trace,
                                                                  const Replayer& replay) const = 0;
    // Explains a run of any scenario that did not return.
    [[nodiscard]] virtual Finding explainEnding(const Trace& trace) const = 0;
    // Adds to a finding the squares that the code read on its way to a wrong answer. The trace must
    // have been played with that answer in focus.
    virtual void addSquaresRead(Finding& finding, const Trace& trace) const = 0;
    // Nothing unless the finding is about a square that was wrongly accepted in this trace.
    [[nodiscard]] virtual std::optional<RightRefusals> rightRefusals(const Finding& finding,
                                                                     const Trace& trace) const = 0;
    // The student's functions, apart from helpers, whose code decides how a scenario turns out.
    [[nodiscard]] virtual std::set<std::string> functionsRunBy(
        const std::string& scenario) const = 0;
    // By function: the same scenario, with a right stand-in for that function.
    [[nodiscard]] virtual std::map<std::string, std::string> withEachStandIn(
        const std::string& scenario) const = 0;
    // For work with no bug: something that it lacks and that no test asks for, or "".
    [[nodiscard]] virtual std::string reminder(const Player& play) const = 0;
    // For a skeleton that scores nothing: why it would still reveal a solution, or "".
    [[nodiscard]] virtual std::string revealsSolution(const Player& play) const = 0;

    [[nodiscard]] virtual RunDescription describeRun(const Trace& trace) const = 0;
    // An event in a short sentence.
    [[nodiscard]] virtual std::string caption(const Trace& trace, std::size_t event) const = 0;
    // The name of the student's function that an event of this kind enters, or "".
    [[nodiscard]] virtual std::string functionAt(EventKind kind) const = 0;

    // A board as lines of text.
    [[nodiscard]] virtual std::vector<std::string> draw(const Picture& picture,
                                                        const Style& style) const = 0;
    [[nodiscard]] virtual std::vector<std::string> draw(const BoardState& state,
                                                        const Style& style) const = 0;
};

const Puzzle& puzzle();

inline const PuzzleNames& labNames() {
    return puzzle().names();
}

}  // namespace nqlab
