#include "tutor/quiz/quiz.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/model/student_code.hpp"
#include "tutor/quiz/what_if.hpp"

namespace nqlab {
namespace {

using Kind = Question::Kind;

constexpr std::size_t quizLength = 6;

// The smallest board on which a search has to go back comes first. Early steps may need a larger
// one, since their "any column" can be a literal.
constexpr std::array boardSizes = {4, 6, 8};

// A question, and how little it shows of the recursion. Lower ranks are asked first.
struct Candidate {
    Question question;
    int rank = 0;
};

Question questionAt(Kind kind, const Moment& moment, const std::string& text, std::string answer,
                    std::size_t answered) {
    return {kind,
            moment.situation + " " + text,
            std::move(answer),
            moment.entry,
            answered,
            moment.eventsDone};
}

// A call of the search that places something is best, and a minor function worst.
int rankOf(const CallStory& call) {
    if (call.isMinor) return 4;
    if (call.isAnswering) return 2;
    if (call.start.eventsDone == 0) return 3;
    return call.piecesAdded > 0 ? 0 : 1;
}

std::vector<Candidate> nextSquareQuestions(const Story& story) {
    std::vector<Candidate> found;
    const Moment start{.situation = "It is about to start."};
    const Moment* latest = &start;
    int removed = 0;
    for (const BoardChange& change : story.changes) {
        if (change.event.kind == EventKind::remove) {
            removed++;
            continue;
        }
        const std::string text = "Which square gets the next queen?";
        if (!latest->situation.empty()) {
            found.push_back({questionAt(Kind::nextSquare, *latest, text,
                                        squareText(change.event.square), change.moment.entry),
                             removed > 0 ? 0 : 1});
        }
        latest = &change.moment;
        removed = 0;
    }
    return found;
}

std::vector<Candidate> returnValueQuestions(const std::vector<CallStory>& calls) {
    std::vector<Candidate> found;
    for (const CallStory& call : calls) {
        if (!isOneOf(call.result, {"true", "false"}) && !parseInt(call.result)) continue;
        found.push_back({questionAt(Kind::returnValue, call.start, "What will this call return?",
                                    call.result, call.end),
                         rankOf(call)});
    }
    return found;
}

// A loop's variable is a whole number that is declared once in the call, and changes. A global has
// a remark after its name.
std::vector<Candidate> loopVariableQuestions(const std::vector<CallStory>& calls) {
    std::vector<Candidate> found;
    for (const CallStory& call : calls) {
        for (const auto& [name, variable] : call.variables) {
            if (contains(name, " ") || variable.declarations > 1 || variable.values < 2 ||
                !parseInt(variable.last))
                continue;
            const std::string text = fmt::format(
                "What is the last value that `{}` holds in this call? A value that ends a loop "
                "counts.",
                name);
            found.push_back({questionAt(Kind::loopVariable, call.start, text, variable.last,
                                        std::max(call.end, variable.lastSet)),
                             rankOf(call)});
        }
    }
    return found;
}

// They are about the function that is on the stack most often.
std::vector<Candidate> waitingCallsQuestions(const Story& story) {
    std::string function = "placeQueen";
    int deepest = 1;
    for (const BoardChange& change : story.changes) {
        for (const auto& [name, count] : change.openCalls) {
            if (count > deepest) std::tie(function, deepest) = std::pair(name, count);
        }
    }
    std::vector<Candidate> found;
    for (const auto& [moment, event, openCalls] : story.changes) {
        if (moment.situation.empty() || !openCalls.contains(function)) continue;
        const std::string text = fmt::format(
            "How many calls of {} are waiting to finish? Count every one that has begun and not "
            "returned.",
            function);
        const int count = openCalls.at(function);
        found.push_back(
            {questionAt(Kind::waitingCalls, moment, text, std::to_string(count), moment.entry),
             event.kind == EventKind::remove && count > 1 ? 0 : 1});
    }
    return found;
}

// The lineCode()s of the statements that start a line, and whose own part is all on it.
std::set<int> plainLinesOf(const ParsedFile& code) {
    std::set<int> lines;
    for (std::size_t at = 1; at < code.tokens.size(); at++) {
        const int line = code.tokens[at].line;
        const std::vector<const Statement*> nest = code.around(at);
        if (nest.empty() || nest.back()->first != at || code.tokens[at - 1].line == line) continue;
        const Statement& statement = *nest.back();
        const std::size_t last = statement.close > 0 ? statement.close : statement.last;
        if (code.tokens[last].line == line) lines.insert(lineCode(line, false));
    }
    return lines;
}

std::vector<Candidate> nextLineQuestions(const std::vector<CallStory>& calls,
                                         const std::set<int>& plainLines) {
    std::vector<Candidate> found;
    for (const CallStory& call : calls) {
        if (!plainLines.contains(call.callingLine) || !plainLines.contains(call.nextLine) ||
            call.nextLine == call.callingLine)
            continue;
        const std::string text = fmt::format(
            "This call was made on line {}, and will return{}. Which other line of {} is then the "
            "first to run? "
            "A line with only braces or `else` does not count.",
            call.callingLine / 2, call.result.empty() ? "" : " " + call.result, sourceName);
        found.push_back({questionAt(Kind::nextLine, call.start, text,
                                    std::to_string(call.nextLine / 2), call.nextLineEntry),
                         std::max(rankOf(call), 1)});
        found.back().question.line = call.callingLine / 2;
    }
    return found;
}

std::vector<Question> bestFirst(std::vector<Candidate> candidates, Dice& dice) {
    dice.shuffle(candidates);
    std::stable_sort(
        candidates.begin(), candidates.end(),
        [](const Candidate& one, const Candidate& other) { return one.rank < other.rank; });
    std::vector<Question> questions;
    questions.reserve(candidates.size());
    for (Candidate& candidate : candidates) questions.push_back(std::move(candidate.question));
    return questions;
}

// One list for each kind of question.
std::vector<std::vector<Question>> allQuestions(const Run& run, const Debugger& debugger,
                                                Dice& dice) {
    const Story story = storyOf(run);
    const StudentCode code(debugger.submission());
    const bool isRandom = code.usesChance();  // then nobody can predict its squares
    std::vector<CallStory> calls = story.calls;
    std::erase_if(calls, [](const CallStory& call) { return call.start.situation.empty(); });
    std::vector<CallStory> predictable = calls;
    std::erase_if(predictable,
                  [&](const CallStory& call) { return isRandom && !call.isAnswering; });

    std::vector<std::vector<Question>> lists;
    if (!isRandom) lists.push_back(bestFirst(nextSquareQuestions(story), dice));
    lists.push_back(bestFirst(returnValueQuestions(predictable), dice));
    lists.push_back(bestFirst(loopVariableQuestions(predictable), dice));
    lists.push_back(bestFirst(waitingCallsQuestions(story), dice));
    lists.push_back(bestFirst(nextLineQuestions(calls, plainLinesOf(code.source)), dice));
    lists.push_back(whatIfQuestions(run, story, debugger, dice));
    std::erase_if(lists.back(), [&](const Question& question) {
        return isRandom && question.answer != noPieces;
    });
    return lists;
}

// Two questions about one moment could give each other away, so that is the last resort.
void takeQuestion(std::vector<Question>& list, std::vector<Question>& chosen) {
    auto next = std::find_if(list.begin(), list.end(), [&](const Question& question) {
        return std::none_of(chosen.begin(), chosen.end(),
                            [&](const Question& other) { return other.asked == question.asked; });
    });
    if (next == list.end()) next = list.begin();
    chosen.push_back(std::move(*next));
    list.erase(next);
}

std::optional<Run> smallRun(const Build& build) {
    for (const int size : boardSizes) {
        Run run = runOf(build.play(kit::programScenario(size)), std::nullopt);
        if (run.trace.ending == Ending::returned && !run.skipsToEnd()) return run;
    }
    return std::nullopt;
}

}  // namespace

Quiz makeQuiz(const Build& build, Debugger& debugger, int seed) {
    std::optional<Run> run = smallRun(build);
    if (!run) return {seed};
    Quiz quiz{seed, std::move(*run)};
    debugger.addValues(quiz.run);
    Dice dice(static_cast<std::uint64_t>(seed));
    std::vector<std::vector<Question>> lists = allQuestions(quiz.run, debugger, dice);

    // One of each kind, and then a second of each, if the quiz is still short.
    for (std::size_t round = 0; round < 2; round++) {
        for (std::vector<Question>& list : lists) {
            if (!list.empty() && quiz.questions.size() < quizLength)
                takeQuestion(list, quiz.questions);
        }
    }
    const int size = limitsOf(quiz.run.trace.scenarioText).size;
    for (Question& question : quiz.questions)
        question.text.insert(0, fmt::format("Your program runs on a board of {0} x {0}. ", size));
    return quiz;
}

}  // namespace nqlab
