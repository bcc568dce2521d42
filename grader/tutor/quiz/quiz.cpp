#include "tutor/quiz/quiz.hpp"

#include <fmt/format.h>

#include "engine/model/student_code.hpp"
#include "tutor/quiz/what_if.hpp"

namespace nqlab {
namespace {

using Kind = Question::Kind;

constexpr std::size_t quizLength = 6;

// A call of the search that adds a queen is best, and a minor function worst.
int rankOf(const CallStory& call) {
    if (among(minorFunctions, call.function)) return 4;
    if (call.isAnswering) return 2;
    if (call.start.eventsDone == 0) return 3;
    return call.addsQueen ? 0 : 1;
}

// The lineCode()s of the statements that start a line, and whose own part is all on it.
std::set<int> plainLinesOf(const ParsedFile& code) {
    std::set<int> lines;
    for (Cursor at = code[1]; at.exists(); ++at) {
        const Statement& statement = at.statement();
        if (statement.first != at || (at - 1).line() == at.line()) continue;
        if ((statement.close > 0 ? statement.close : statement.last).line() == at.line())
            lines.insert(lineCode(at.line(), false));
    }
    return lines;
}

// Thinks of every question about a run, and chooses the quiz's from them.
struct QuizWriter {
    Quiz& quiz;
    const Debugger& debugger;
    const Story story = storyOf(quiz.run);
    const StudentCode code{debugger.submission()};
    const std::set<int> plainLines = plainLinesOf(code.source);
    std::map<Kind, std::vector<Question>> candidates;
    std::set<std::size_t> momentsTaken;

    void write() {
        const bool isRandom = code.usesChance();  // then nobody can predict its squares
        if (!isRandom) askForNextSquares();
        askForWaitingCalls();
        for (const CallStory& call : story.calls) {
            if (!isRandom || call.isAnswering) askForValues(call);
            askForNextLine(call);
        }
        Dice dice(static_cast<std::uint64_t>(quiz.seed));
        for (auto& [kind, list] : candidates) dice.shuffle(list);
        for (Question& question : whatIfQuestions(quiz.run, story, debugger, dice)) {
            if (!isRandom || question.answer == noQueens)
                candidates[Kind::whatIf].push_back(std::move(question));
        }
        // One of each kind, and then a second of each, if the quiz is still short.
        for (int round = 0; round < 2; round++) {
            for (auto& [kind, list] : candidates) {
                if (!list.empty() && quiz.questions.size() < quizLength) takeQuestion(list);
            }
        }
    }

    // Moves the first of those with the lowest rank from the list to the quiz. Two questions about
    // one moment could give each other away, so that is the last resort.
    void takeQuestion(std::vector<Question>& list) {
        sortBy(list, &Question::rank);
        auto best = list.begin();
        while (best != list.end() && !momentsTaken.insert(best->asked).second) ++best;
        if (best == list.end()) best = list.begin();
        best->text.insert(0, fmt::format("Your program runs on a board of {0} x {0}. ",
                                         quiz.run.trace.scenario.size));
        quiz.questions.push_back(std::move(*best));
        list.erase(best);
    }

    void ask(const Moment& moment, Question question) {
        if (moment.situation.empty()) return;
        question.text.insert(0, moment.situation + " ");
        question.asked = moment.entry;
        question.eventsDone = moment.eventsDone;
        candidates[question.kind].push_back(std::move(question));
    }

    void askForNextSquares() {
        Moment latest{.situation = "It is about to start."};
        int rank = 1;
        for (const auto& [event, moment, openCalls] : story.changes) {
            if (event.kind == EventKind::remove) {
                rank = 0;
                continue;
            }
            ask(latest, {Kind::nextSquare, "Which square gets the next queen?",
                         kit::toText(event.square), moment.entry, rank});
            latest = moment;
            rank = 1;
        }
    }

    void askForWaitingCalls() {
        const std::string function = deepestFunction(story);
        for (const auto& [event, moment, openCalls] : story.changes) {
            if (!openCalls.contains(function)) continue;
            const int count = openCalls.at(function);
            ask(moment, {Kind::waitingCalls,
                         "How many calls of " + function +
                             " are waiting to finish? Count every one that has begun and not "
                             "returned.",
                         std::to_string(count), moment.entry,
                         event.kind == EventKind::remove && count > 1 ? 0 : 1});
        }
    }

    // The call's result, and the last value of each of its loops' variables.
    void askForValues(const CallStory& call) {
        if (isOneOf(call.result, {"true", "false"}) || parseInt(call.result)) {
            ask(call.start, {Kind::returnValue, "What will this call return?", call.result,
                             call.end, rankOf(call)});
        }
        // A loop's variable is a whole number that is declared once in the call, and changes. A
        // global has a remark after its name.
        for (const auto& [name, variable] : call.variables) {
            if (contains(name, " ") || variable.declarations > 1 || variable.values < 2 ||
                !parseInt(variable.last))
                continue;
            ask(call.start, {Kind::loopVariable,
                             "What is the last value that `" + name +
                                 "` holds in this call? A value that ends a loop counts.",
                             variable.last, std::max(call.end, variable.lastSet), rankOf(call)});
        }
    }

    void askForNextLine(const CallStory& call) {
        if (!plainLines.contains(call.callingLine) || !plainLines.contains(call.nextLine) ||
            call.nextLine == call.callingLine)
            return;
        const int line = call.callingLine / 2;
        const std::string text = fmt::format(
            "This call was made on line {}, and will return{}. Which other line of {} is then the "
            "first to run? A line with only braces or `else` does not count.",
            line, call.result.empty() ? "" : " " + call.result, sourceName);
        ask(call.start, {Kind::nextLine, text, std::to_string(call.nextLine / 2),
                         call.nextLineEntry, std::max(rankOf(call), 1), line});
    }
};

}  // namespace

Quiz makeQuiz(const Build& build, Debugger& debugger, int seed) {
    // The smallest board on which a search has to go back comes first. Early steps may need a
    // larger one, since their "any column" can be a literal.
    for (const int size : {4, 6, 8}) {
        Quiz quiz{seed, runOf(build.play(kit::programScenario(size)))};
        if (quiz.run.trace.ending != Ending::returned || quiz.run.skipsToEnd()) continue;
        debugger.addValues(quiz.run);
        QuizWriter{quiz, debugger}.write();
        return quiz;
    }
    return {seed};
}

}  // namespace nqlab
