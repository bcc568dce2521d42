// The story of a run is what a quiz can ask about: its calls, and its changes to the board.
#pragma once

#include "tutor/replay/run.hpp"

namespace nqlab {

struct Moment {
    std::size_t entry = 0;  // of the run's timeline
    std::size_t eventsDone = 0;
    // Sentences that tell this moment from every other. "" if it only repeats an earlier one.
    std::string situation = {};
};

struct VariableStory {
    int declarations = 0;
    int values = 0;  // how many it has held, one after another
    std::string last = {};
    std::size_t lastSet = 0;  // an entry of the timeline
};

struct CallStory {
    std::string function;
    Moment start;
    bool isMinor = false;      // one of the lab's minor functions
    bool isAnswering = false;  // it runs between an ask and its answer
    int piecesAdded = 0;       // by the time it ends, with those of the calls that it makes
    std::map<std::string, VariableStory> variables = {};

    std::string result = {};  // "" if none is known
    std::size_t end = 0;      // the entry at which it returns

    // The line that made the call, and the one that its caller starts next. That is 0 if the caller
    // returns or makes another call first. Both are lineCode()s.
    int callingLine = 0;
    int nextLine = 0;
    std::size_t nextLineEntry = 0;
};

struct BoardChange {
    Moment moment;
    Event event;                                // an add or a remove
    std::map<std::string, int> openCalls = {};  // by function
};

struct Story {
    std::vector<CallStory> calls;
    std::vector<BoardChange> changes;
    std::set<int> linesRun;  // as lineCode()s; none if the run has no step log
};

Story storyOf(const Run& run);

// "(0, 1)"
std::string squareText(Square square);
constexpr const char* noPieces = "none";
// "(0, 1), (1, 3)", from the top; or noPieces.
std::string piecesText(const BoardState& board);

}  // namespace nqlab
