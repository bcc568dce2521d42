// Says why a count is wrong, or why it left queens behind.
#pragma once

#include "kit/explain/answers.hpp"
#include "solutions.hpp"

namespace kit::counting {

inline std::string returnedText(const Trace& trace) {
    return "countSolutions() returned " + std::to_string(resultOf(trace).value_or(0));
}

inline Finding aboutTheCount(const Trace& trace, const char* mistake, std::string happened,
                             std::string think) {
    return atTheEnd(trace, mistake, std::move(happened), std::move(think), countSolutions);
}

// A count that is the same with every square refused owes nothing to the search beside it.
inline bool isRemembered(const Trace& trace) {
    const int size = trace.scenario.size;
    return resultOf(trace) == std::ssize(realSolutions(size)) &&
           resultOf(run(callWith(countSolutions, Script::paths, size))) == resultOf(trace);
}

inline MaybeFinding noSearch(const Trace& trace) {
    if (trace.ending != Ending::returned) return std::nullopt;
    if (!resultOf(trace)) {
        return Finding{.mistake = Mistake::notStarted,
                       .happened =
                           "NQueens has no countSolutions() yet that takes nothing and "
                           "returns a number.",
                       .think =
                           "Is it declared in nqueens.hpp, and defined in nqueens.cpp with "
                           "NQueens:: before its name?"};
    }
    const bool asked = countEvents(trace, EventKind::ask) > 0;
    if (!asked && countEvents(trace, EventKind::add) == 0 && resultOf(trace) <= 0) {
        const bool tries = mentions(trace, countSolutions, {"for", "while", Function::placeQueen});
        return aboutTheCount(trace, tries ? Mistake::wrongResult : Mistake::notStarted,
                             returnedText(trace) + " without trying any square.",
                             "Which of your functions already tries them? What must be different?");
    }
    if (asked && (trace.scenario.script == Script::own || !isRemembered(trace)))
        return std::nullopt;
    return aboutTheCount(trace, "count-not-searched",
                         returnedText(trace) + (asked ? ", and does so whatever locationIsOK says."
                                                      : " without asking locationIsOK."),
                         "If other squares were allowed, how would your count find out?");
}

inline MaybeFinding wrongAnswer(const Trace& trace) {
    const std::vector<Answer> answers = answersIn(trace);
    for (const Answer& answer : answers) {
        if (answer.answered && !isRight(answer)) return explainAnswer(trace, answers, answer);
    }
    return std::nullopt;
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
    std::optional<std::size_t> arrival;
    for (const Answer& answer : questionsIn(trace)) {
        const int row = trace.events[answer.event].square.row;
        if (row == lastRow) return std::nullopt;
        if (row == lastRow - 1 && answer.accepted) arrival = answer.event;
    }
    if (!arrival) return std::nullopt;
    Finding finding = aboutTheCount(
        trace, Mistake::baseCase,
        returnedText(trace) + ", but never asked about row " + std::to_string(lastRow) + ".",
        "The last row needs a safe square too. For which row does your recursion stop?");
    finding.picture.pieces = boardBefore(trace, *arrival).queens();
    finding.picture.pieces.push_back(trace.events[*arrival].square);
    finding.place = placeOfEvent(trace, *arrival);
    return finding;
}

inline MaybeFinding solutionMissed(const Trace& trace) {
    const std::vector<Columns> met = solutionsMet(trace);
    std::vector<Columns> missed = solutionsOf(trace.scenario);
    std::erase_if(missed, [&](const Columns& board) {
        return std::find(met.begin(), met.end(), board) != met.end();
    });
    if (missed.empty()) return std::nullopt;
    const std::vector<Answer> questions = questionsIn(trace);
    const bool stopped = met.size() == 1 &&
                         trace.events[questions.back().event].square.row == std::ssize(met[0]) - 1;
    Finding finding =
        stopped ? aboutTheCount(trace, "stops-at-first",
                                returnedText(trace) +
                                    ": the search ended at its first solution, and never came to "
                                    "this one.",
                                "One solution was enough for solve. What must a count do next?")
                : aboutTheCount(trace, "missed-solution",
                                returnedText(trace) + ", and never came to this solution.",
                                "Is every column of every row tried? Where does your loop start "
                                "and stop, and what can end it early?");
    finding.picture.pieces = squaresOf(missed.front());
    if (!questions.empty()) finding.place = placeOfEvent(trace, questions.back().event);
    return finding;
}

inline MaybeFinding notStartedAfresh(const Trace& trace) {
    if (!trace.scenario.isSecondCall || trace.ending != Ending::returned) return std::nullopt;
    const Scenario first = callWith(countSolutions, trace.scenario.script, trace.scenario.size);
    if (resultOf(run(first)) == resultOf(trace)) return std::nullopt;
    Finding finding =
        aboutTheCount(trace, "miscount", "Called for a second time, " + returnedText(trace) + ".",
                      "What does the first call leave behind, in a global or a static variable?");
    finding.picture = {};
    return finding;
}

inline Finding explainCount(const Trace& trace) {
    for (const auto rule : {notStartedAfresh, noSearch, wrongAnswer, brokenSearch,
                            lastRowNeverTried, solutionMissed}) {
        if (MaybeFinding found = rule(trace)) return *found;
    }
    Finding finding = aboutTheCount(
        trace, "miscount",
        returnedText(trace) + ", but the number of solutions that its search came to is " +
            std::to_string(solutionsOf(trace.scenario).size()) + ".",
        "What does a full board add to the total, and what does a dead end? Does the total start "
        "afresh, and does every call's share reach it?");
    finding.picture = {};
    const Place search = placeOfEvent(trace, findEvent(trace, EventKind::ask));
    if (search.line > 0) finding.place = search;
    return finding;
}

inline Finding explainLeftovers(const Trace& trace) {
    return aboutTheCount(trace, Mistake::noUndo,
                         "The count is right, but countSolutions() left " +
                             queensText(finalBoard(trace).count()) + " on the board.",
                         "Which path through your code adds a queen and never takes her back?");
}

}  // namespace kit::counting
