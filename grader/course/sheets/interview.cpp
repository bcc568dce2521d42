#include "course/sheets/interview.hpp"

#include <fmt/format.h>

#include "engine/base/sha256.hpp"
#include "engine/model/student_code.hpp"
#include "engine/model/trace_queries.hpp"
#include "tutor/quiz/what_if.hpp"
#include "tutor/replay/replay_steps.hpp"

namespace nqlab {
namespace {

using QuestionKind = Question::Kind;

constexpr int triesForAQuestion = 80;
// With the board in view, a reader can check this many squares in half a minute.
constexpr std::size_t mostSquaresToCheck = 10;
constexpr std::size_t fewestSquaresToCheck = 2;
constexpr int mostCallsToCount = 12;

// Is there enough to follow between two events, and not too much?
bool isFairToAsk(const Trace& trace, EventIndex from, EventIndex to) {
    std::size_t squares = 0;
    for (EventIndex at = from; at < to; at++) squares += trace.events[at].kind == EventKind::ask;
    return squares >= fewestSquaresToCheck && squares <= mostSquaresToCheck;
}

std::string nextSquare(const Trace& trace, EventIndex after) {
    const EventIndex next = findEvent(trace, EventKind::add, after + 1);
    return next < trace.events.size() ? kit::toText(trace.events[next].square) : noQueens;
}

const BoardChange* changeAt(const Story& story, EventIndex event) {
    for (const BoardChange& change : story.changes) {
        if (change.moment.eventsDone == event + 1 && !change.moment.situation.empty())
            return &change;
    }
    return nullptr;
}

// One for each position with two queens or more, and a row still to fill.
std::vector<kit::Scenario> guidedScenarios() {
    std::vector<kit::Scenario> scenarios;
    for (int size = smallestOralBoard; size <= largestOralBoard; size++) {
        for (const kit::Columns& board : kit::positionsOn(size)) {
            if (board.size() >= 2 && std::ssize(board) < size)
                scenarios.push_back(kit::solveWith(kit::Script::guided, size, {board}));
        }
    }
    return scenarios;
}

// A run, and the add or remove in it at which a question is put.
struct Position {
    Trace trace;
    EventIndex event = 0;
};

struct Examiner {
    const Build& build;
    Debugger& debugger;
    Dice dice;
    std::vector<kit::Scenario> scenarios = guidedScenarios();

    // The moment when a position's last queen is added, or else taken back. Nothing if the search
    // does not come to that, or is still being steered after it.
    std::optional<Position> drawPosition() {
        const kit::Scenario& scenario = scenarios[dice.roll(scenarios.size())];
        const EventKind kind = dice.roll(2) == 0 ? EventKind::add : EventKind::remove;
        Trace trace = build.play(encode(scenario), {.isBrief = true});
        const kit::Columns& way = scenario.boards.front();
        const Square last{static_cast<int>(way.size()) - 1, way.back()};
        const EventIndex none = trace.events.size();
        EventIndex moment = none;
        bool isAskedAbout = false;
        for (const Event& event : trace.events) {
            isAskedAbout |= event.kind == EventKind::answer && event.square == last;
            if (event.scripted != 0) moment = none;
            if (moment == none && event.kind == kind && event.square == last)
                moment = trace.indexOf(event);
        }
        if (moment == none || !isAskedAbout) return std::nullopt;
        return Position{std::move(trace), moment};
    }

    // The position's run, with its values.
    Run runAt(const Position& position) {
        Run run = runOf(position.trace);
        debugger.addValues(run);
        return run;
    }

    static std::optional<OralQuestion> put(Question question, Run run, const BoardChange* asked) {
        if (asked == nullptr) return std::nullopt;
        question.text =
            fmt::format("Your search is part-way through a board of {0} x {0}. {1} {2}",
                        run.trace.scenario.size, asked->moment.situation, question.text);
        question.asked = asked->moment.entry;
        question.eventsDone = asked->moment.eventsDone;
        return OralQuestion{std::move(question), std::move(run)};
    }

    std::optional<OralQuestion> tryAsking(QuestionKind kind) {
        const std::optional<Position> position = drawPosition();
        if (!position) return std::nullopt;
        const Trace& trace = position->trace;
        const bool isOfRemoval = kind == QuestionKind::nextRemoval;
        const EventIndex next =
            findEvent(trace, isOfRemoval ? EventKind::remove : EventKind::add, position->event + 1);
        if (next == trace.events.size() || !isFairToAsk(trace, position->event, next))
            return std::nullopt;
        // Mostly it is the newest queen that goes next, which could be guessed.
        const bool isNewest = findEvent(trace, EventKind::add, position->event + 1) > next;
        if (isOfRemoval && isNewest && dice.roll(4) > 0) return std::nullopt;

        Run run = runAt(*position);
        const Story story = storyOf(run);
        const BoardChange* answered = changeAt(story, next);
        if (answered == nullptr) return std::nullopt;
        Question question{kind,
                          isOfRemoval ? "Which square is the next to lose its queen?"
                                      : "Which square gets the next queen?",
                          kit::toText(answered->event.square), answered->moment.entry};
        if (kind == QuestionKind::waitingCalls) {
            const std::string function = deepestFunction(story);
            const auto calls = answered->openCalls.find(function);
            if (calls == answered->openCalls.end() || calls->second > mostCallsToCount)
                return std::nullopt;
            question.text = "When the next queen is added, how many calls of " + function +
                            " will have begun and not returned?";
            question.answer = std::to_string(calls->second);
        }
        return put(std::move(question), std::move(run), changeAt(story, position->event));
    }

    // The change must do nothing until the position, and then alter where the next queen goes.
    std::optional<OralQuestion> tryWhatIf(const ChangedCopies& copies, std::size_t index) {
        const std::optional<Position> position = drawPosition();
        if (!position) return std::nullopt;
        Run changed = copies.run(index, position->trace.scenarioText);
        const EventIndex next = findEvent(changed.trace, EventKind::add, position->event + 1);
        const std::string answer = nextSquare(changed.trace, position->event);
        if (eventsInCommon(changed.trace, position->trace) <= position->event ||
            !isFairToAsk(changed.trace, position->event, next) ||
            (answer == noQueens && !changed.trace.returned()) ||
            answer == nextSquare(position->trace, position->event))
            return std::nullopt;

        const Edit& change = copies.changes[index];
        const Story ofChanged = storyOf(changed);
        const BoardChange* answered = changeAt(ofChanged, next);
        Run run = runAt(*position);
        const Story story = storyOf(run);
        return put(
            {.kind = QuestionKind::whatIf,
             .text = "Suppose that, from now on, " + change.cause +
                     ". Which square gets the next queen? There may be none.",
             .answer = answer,
             .answered = answered != nullptr ? answered->moment.entry : replayLog(changed).size(),
             .line = change.place.line,
             .changedRun = std::move(changed)},
            std::move(run), changeAt(story, position->event));
    }

    std::optional<OralQuestion> ask(QuestionKind kind) {
        std::optional<OralQuestion> found;
        for (int i = 0; i < triesForAQuestion && !found; i++) found = tryAsking(kind);
        return found;
    }

    // Each change gets several positions, or the few that show at once would always be chosen.
    std::optional<OralQuestion> askWhatIf() {
        constexpr std::size_t mostChanges = 30;
        constexpr int triesForAChange = 12;
        const ChangedCopies copies({}, debugger, dice, mostChanges);
        std::optional<OralQuestion> found;
        for (std::size_t index = 0; index < copies.changes.size(); index++) {
            std::optional<OralQuestion> next;
            for (int i = 0; i < triesForAChange && !next; i++) next = tryWhatIf(copies, index);
            if (!next) continue;
            found = std::move(next);
            // "None" could be guessed, so mostly the search for a change goes on.
            if (found->question.answer != noQueens || dice.roll(3) == 0) break;
        }
        return found;
    }
};

}  // namespace

int interviewSeed(const Lab& lab, const Student& student) {
    const std::string hash = sha256(std::to_string(lab.hiddenSeed.value_or(0)) + " " + student.id);
    return std::stoi(hash.substr(0, 7), nullptr, 16);
}

std::vector<OralQuestion> oralQuestions(const Build& build, Debugger& debugger, int seed) {
    constexpr std::size_t wanted = 4;
    Examiner examiner{build, debugger, Dice(static_cast<std::uint64_t>(seed))};
    std::vector<OralQuestion> questions;
    const auto take = [&](std::optional<OralQuestion> found) {
        const auto isSame = [&](const OralQuestion& other) {
            return other.question.text == found->question.text;
        };
        if (found && questions.size() < wanted && !anyOf(questions, isSame))
            questions.push_back(std::move(*found));
    };
    // Nobody can predict code that uses chance.
    if (!StudentCode(debugger.submission()).usesChance())
        take(examiner.ask(QuestionKind::nextSquare));
    if (questions.empty()) {
        Quiz quiz = makeQuiz(build, debugger, seed);
        examiner.dice.shuffle(quiz.questions);
        for (Question& question : quiz.questions) take(OralQuestion{std::move(question), quiz.run});
        return questions;
    }
    take(examiner.ask(QuestionKind::nextRemoval));
    take(examiner.ask(QuestionKind::waitingCalls));
    take(examiner.askWhatIf());
    for (const QuestionKind again : {QuestionKind::nextSquare, QuestionKind::waitingCalls}) {
        if (questions.size() < wanted) take(examiner.ask(again));
    }
    return questions;
}

}  // namespace nqlab
