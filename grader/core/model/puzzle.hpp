// All that the engine knows of the lab. The lab defines puzzle(); its exercises are data
// (core/report/lab.hpp) and GoogleTest suites (core/suites/session.hpp).
#pragma once

#include <map>

#include "core/model/finding.hpp"

namespace nqlab {

struct PuzzleNames {
    std::string title;
    std::string keyword;  // finds the assignment in a gradebook
    std::string className;
    std::string source;  // the student's two files, in student/
    std::string header;
    std::vector<std::string> givenHeaders;     // in student/ too
    std::vector<std::string> secretFunctions;  // no handout may define these
    std::vector<std::string> mistakes;
    int usualSize = 0;
    int largestSize = 0;

    // For mending slips.
    std::map<std::string, std::string> stubs;  // each given function's first body
    std::vector<std::vector<std::string>>
        confusableFunctions;                    // each is taken for others of its group
    std::vector<std::string> intGetters;        // functions that give a number
    std::string boardSizeExpression;            // an expression for the board's size
    std::vector<std::string> givenIdentifiers;  // the names in the given headers

    // Where the student's two files are in a handout.
    [[nodiscard]] std::vector<std::string> studentPaths() const {
        return {"student/" + source, "student/" + header};
    }
};

// How a trace is best watched.
struct RunDescription {
    enum class Pace : std::uint8_t {
        program,    // the student's own program: a frame whenever it shows the board
        steps,      // a frame for each step
        questions,  // as steps, but only those about the board that matters
    };

    Pace pace = Pace::steps;
    std::string title = {};
    std::string outcome = {};  // what the code returned, if it did
    Picture clash = {};        // the final board, if two pieces on it attack each other
};

// What stands on the board at some moment: the event that put it there, by row and column.
struct BoardState {
    int size = 0;
    std::map<std::pair<int, int>, Event> pieces = {};
    Event latest = {};
};

class Puzzle {
public:
    using Player = std::function<Trace(const std::string& scenario)>;

    virtual ~Puzzle() = default;

    [[nodiscard]] virtual const PuzzleNames& names() const = 0;

    // The scenario in which the student's program runs as it would by itself.
    [[nodiscard]] virtual std::string program(int size) const = 0;
    // What went wrong in such a run: the mistake that the tests want fixed first, if it shows here,
    // or else a death.
    [[nodiscard]] virtual std::optional<Finding> explainProgram(
        const Trace& trace, const std::string& mistake) const = 0;
    // Adds what the code read on its way to a wrong answer, from a trace with that in focus.
    virtual void addSquaresRead(Finding& finding, const Trace& trace) const = 0;
    // Why code that scores nothing still gives a solution away, or "".
    [[nodiscard]] virtual std::string revealsSolution(const Player& play) const = 0;

    [[nodiscard]] virtual RunDescription description(const Trace& trace) const = 0;
    // An event in a short sentence.
    [[nodiscard]] virtual std::string caption(const Event& event) const = 0;
    // The student's function that such an event enters, or "".
    [[nodiscard]] virtual std::string functionAt(EventKind kind) const = 0;

    // Lines of text.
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
