// Says why a count is wrong.
#pragma once

#include "kit/suite/suite.hpp"

namespace kit {

inline constexpr const char* countSolutions = "countSolutions";

// `sequel` goes on from "countSolutions() returned 3".
inline Finding aboutTheCount(const Trace& trace, const char* mistake, const std::string& sequel,
                             const char* think) {
    return atTheEnd(trace, mistake,
                    phrase("countSolutions() returned ", resultOf(trace).value_or(0), sequel),
                    think, countSolutions);
}

// A count that is the same with every square refused owes nothing to the search beside it.
inline bool isRemembered(const Trace& trace) {
    const int size = trace.scenario.size;
    return resultOf(trace) == std::ssize(solutionsOf({.size = size})) &&
           resultOf(run(callWith(countSolutions, Script::paths, size))) == resultOf(trace);
}

inline MaybeFinding noSearch(const Trace& trace) {
    if (!trace.returned()) return std::nullopt;
    if (!resultOf(trace)) {
        return Finding{.mistake = Mistake::notStarted,
                       .happened =
                           "NQueens has no countSolutions() yet that takes nothing and "
                           "returns a number.",
                       .think =
                           "Is it declared in nqueens.hpp, and defined in nqueens.cpp with "
                           "NQueens:: before its name?"};
    }
    const bool asked = hasEvent(trace, EventKind::ask);
    if (!asked && !hasEvent(trace, EventKind::add) && resultOf(trace) <= 0) {
        const bool tries = mentions(trace, countSolutions, {"for", "while", "placeQueen"});
        return aboutTheCount(trace, tries ? Mistake::wrongResult : Mistake::notStarted,
                             " without trying any square.",
                             "Which of your functions already tries them? What must be different?");
    }
    if (asked && (trace.scenario.script == Script::own || !isRemembered(trace)))
        return std::nullopt;
    return aboutTheCount(
        trace, "count-not-searched",
        asked ? ", and does so whatever locationIsOK says." : " without asking locationIsOK.",
        "If other squares were allowed, how would your count find out?");
}

// Queens come and go as in exercise 2, but its rules for the result are about solve.
inline MaybeFinding brokenSearch(const Trace& trace) {
    MaybeFinding found = explainSearch(trace, Goal::visitRows);
    if (!found || found->moment >= findEvent(trace, EventKind::result)) return explainEnding(trace);
    if (found->mistake == Mistake::baseCase) {
        found->think = "For which row is there nothing left to place, and what does that count as?";
    }
    if (found->mistake == Mistake::noUndo) {
        found->think =
            "When all the ways on from a square have been counted, what must the board look like "
            "before the next one is tried?";
    }
    return found;
}

inline MaybeFinding lastRowNeverTried(const Trace& trace) {
    const int lastRow = trace.scenario.size - 1;
    std::optional<Answer> arrival;
    for (const Answer& answer : questionsIn(trace)) {
        if (answer.square.row == lastRow) return std::nullopt;
        if (answer.square.row == lastRow - 1 && answer.accepted) arrival = answer;
    }
    if (!arrival) return std::nullopt;
    Finding finding = aboutTheCount(
        trace, Mistake::baseCase, phrase(", but never asked about row ", lastRow, "."),
        "The last row needs a safe square too. For which row does your recursion stop?");
    finding.picture.pieces = boardBefore(trace, arrival->event).queens();
    finding.picture.pieces.push_back(arrival->square);
    finding.place = placeOfEvent(trace, arrival->event);
    return finding;
}

inline MaybeFinding solutionMissed(const Trace& trace) {
    const int lastRow = trace.scenario.size - 1;
    const Answers questions = questionsIn(trace);
    Boards missed = solutionsOf(trace.scenario);
    int met = 0;
    // The yes for a last square is enough, since a count need not put that queen down.
    for (const Answer& answer : questions) {
        if (!answer.accepted || answer.square.row != lastRow) continue;
        Columns solution = boardBefore(trace, answer.event).columnsAbove(lastRow).value();
        solution.push_back(answer.square.col);
        std::erase(missed, solution);
        met++;
    }
    if (missed.empty()) return std::nullopt;
    Finding finding =
        met == 1 && questions.back().square.row == lastRow
            ? aboutTheCount(trace, "stops-at-first",
                            ": the search ended at its first solution, and never came to this one.",
                            "One solution was enough for solve. What must a count do next?")
            : aboutTheCount(trace, "missed-solution", ", and never came to this solution.",
                            "Is every column of every row tried? Where does your loop start "
                            "and stop, and what can end it early?");
    finding.picture.pieces = squaresOf(missed.front());
    if (!questions.empty()) finding.place = placeOfEvent(trace, questions.back().event);
    return finding;
}

inline MaybeFinding notStartedAfresh(const Trace& trace) {
    if (!trace.scenario.isSecondCall || !trace.returned()) return std::nullopt;
    const Scenario first = callWith(countSolutions, trace.scenario.script, trace.scenario.size);
    if (resultOf(run(first)) == resultOf(trace)) return std::nullopt;
    Finding finding =
        aboutTheCount(trace, "miscount", ".",
                      "What does the first call leave behind, in a global or a static variable?");
    finding.happened.insert(0, "Called for a second time, ");
    finding.picture = {};
    return finding;
}

inline Finding explainCount(const Trace& trace) {
    if (MaybeFinding found = firstFinding(trace, {notStartedAfresh, noSearch, firstWrongAnswer,
                                                  brokenSearch, lastRowNeverTried, solutionMissed}))
        return *found;
    Finding finding = aboutTheCount(
        trace, "miscount",
        phrase(", but the number of solutions that its search came to is ",
               solutionsOf(trace.scenario).size(), "."),
        "What does a full board add to the total, and what does a dead end? Does the total start "
        "afresh, and does every call's share reach it?");
    finding.picture = {};
    const Place search = placeOfEvent(trace, findEvent(trace, EventKind::ask));
    if (search.line > 0) finding.place = search;
    return finding;
}

}  // namespace kit
