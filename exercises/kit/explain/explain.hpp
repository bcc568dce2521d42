// Turns a trace into a finding (engine/model/finding.hpp). These functions only explain a test that
// has already failed, so an unusual but right search loses no points by them. The exception is the
// section on design.
#pragma once

#include <sstream>

#include "engine/model/kit.hpp"
#include "engine/model/trace_queries.hpp"
#include "kit/model/answers.hpp"

namespace kit {

// The ids that appear in reports. Give a new one a title in mistakeTitles(), and hints in
// hints.json or an exercise.json. An id that only one exercise uses can instead be listed under
// "mistakes" in its exercise.json.
struct Mistake : BasicMistake {
    static constexpr const char* queenCount = "queen-count";
    static constexpr const char* extraField = "extra-field";
    static constexpr const char* notRecursive = "not-recursive";
    static constexpr const char* callersQueen = "callers-queen";
    static constexpr const char* baseCase = "base-case";
    static constexpr const char* searchOrder = "search-order";
    static constexpr const char* noUndo = "no-undo";
    static constexpr const char* resultIgnored = "result-ignored";
    static constexpr const char* missedColumn = "missed-column";
    static constexpr const char* missedDiagonal = "missed-diagonal";
    static constexpr const char* safeSquareRefused = "safe-square-refused";
};

// ---- Wording a finding: finding.cpp

inline std::ostream& operator<<(std::ostream& out, Square square) {
    return out << toText(square);
}

// Joins words, numbers and squares into one text.
template <class... Parts>
std::string phrase(const Parts&... parts) {
    std::ostringstream text;
    (text << ... << parts);
    return text.str();
}

std::string queensText(int count);  // "no queens", "1 queen", "3 queens"
std::string truthText(int value);   // "true" or "false"

std::string describe(const StandIns& standIns);  // "a right numQueens in place of yours"
std::string describe(const Trace& trace);        // what the run tries, in a sentence

// A finding about the event with the index `moment`. Its picture is the board just before that,
// with `marked` in brackets.
Finding findingAt(const Trace& trace, EventIndex moment, const Place& place, const char* mistake,
                  const std::string& happened, const std::string& think,
                  std::optional<Square> marked = {});

// A finding whose picture is the final board, and whose place is the whole of `function`.
Finding atTheEnd(const Trace& trace, const char* mistake, const std::string& happened,
                 const std::string& think, const char* function = "placeQueen");

// The finding of the first rule that has one.
template <class Subject>
MaybeFinding firstFinding(const Subject& subject,
                          std::initializer_list<MaybeFinding (*)(const Subject&)> rules) {
    for (const auto rule : rules) {
        if (MaybeFinding found = rule(subject)) return found;
    }
    return std::nullopt;
}

// ---- numQueens and removeQueen: small_functions.cpp. Nothing if the function did its job.

MaybeFinding wrongCount(const Trace& trace);    // for Action::countQueens
MaybeFinding wrongRemoval(const Trace& trace);  // for Action::removeQueens

// Did numQueens return 0 each time, as it does in the skeleton?
bool countsOnlyZero(const Trace& trace);

// ---- The search: search.cpp

// How much of the search the exercise asks for.
enum class Goal : std::uint8_t {
    showOneQueen,  // exercise 1: any row will do
    visitRows,     // exercise 2: queens come and go, and what is returned means nothing yet
    solve,
};

// The first moment at which a search broke a rule of backtracking. Nothing if it kept to the rules
// and returned.
MaybeFinding explainSearch(const Trace& trace, Goal goal);

// Like the above, but if no rule was broken it returns a wrong-result finding that states `facts`.
Finding explainSearch(const Trace& trace, Goal goal, const std::string& facts);

// Did the run end because the board refused an add?
bool boardThrew(const Trace& trace);

// Did the search try more than one column in some row?
bool triesSeveralColumns(const Trace& trace);

// Does placeQueen, or a helper of it, have a loop that adds a queen or asks about a square? That
// tells a wrong try at exercise 3 from none. Under plain CTest it is never so.
bool hasSearchLoop(const Trace& trace);

// ---- locationIsOK: answers.cpp

// If the square is attacked along several lines, the explanation uses `preferred`. The mistake is
// not-started if all the answers, and the code, look like a solution to the previous exercise.
Finding explainAnswer(const Trace& trace, const Answer& wrong, Line preferred = Line::column);

MaybeFinding firstWrongAnswer(const Trace& trace);

// ---- Design: design.cpp. These decide points in exercises 2 and 3. They look at how deep the
// stack is as queens come and go, so a recursive helper or lambda counts as recursion too.

// The most queens that were on the board at once, each added deeper in the stack than the one
// before her.
int recursionDepth(const Trace& trace);

// A finding if the run put seven or more queens on the board, from a loop.
MaybeFinding fillsByLoop(const Trace& trace);

// A finding if the search goes back a row in any other way than by returning to the call that added
// that row's queen, and letting that call move her.
MaybeFinding movesCallersQueen(const Trace& trace);

}  // namespace kit
