// The story of a run is what a quiz can ask about: its calls, and its changes to the board.
#pragma once

#include <deque>

#include "tutor/replay/run.hpp"

namespace nqlab {

struct Moment {
    std::size_t entry = 0;  // of the run's replayLog()
    std::size_t eventsDone = 0;
    // Sentences that tell this moment from every other. "" if it only repeats an earlier one.
    std::string situation;
};

struct VariableStory {
    int declarations = 0;
    int values = 0;  // how many it has held, one after another
    std::string last;
    std::size_t lastSet = 0;  // an entry
};

// Its lines are lineCode()s.
struct CallStory {
    std::string function;
    std::string label;               // "placeQueen(2)"
    int line = 0;                    // the latest that it ran
    int callingLine = 0;             // the one that made the call
    bool isAnswering = false;        // it runs between an ask and its answer
    std::size_t outerVariables = 0;  // how many its callers have
    Moment start;
    bool addsQueen = false;  // itself, or in a call that it makes
    std::map<std::string, VariableStory> variables;

    std::string result;   // "" if none is known
    std::size_t end = 0;  // the entry at which it returns

    // The line that its caller starts next; 0 if the caller returns or makes another call first.
    int nextLine = 0;
    std::size_t nextLineEntry = 0;
};

struct BoardChange {
    Event event;  // an add or a remove
    Moment moment;
    std::map<std::string, int> openCalls;  // by function
};

struct Story {
    std::deque<CallStory> calls;
    std::deque<BoardChange> changes;
    std::set<int> linesRun;  // as lineCode()s; none if the run has no step log
};

Story storyOf(const Run& run);

// The function that is on the stack most often at once.
std::string deepestFunction(const Story& story);

constexpr const char* noQueens = "none";
// "(0, 1), (1, 3)", from the top; or noQueens.
std::string queensOn(const BoardState& board);

}  // namespace nqlab
