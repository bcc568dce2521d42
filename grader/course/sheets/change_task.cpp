// The task of an oral check. What should happen is found by running the student's own search, with
// the squares that the change rules out refused for it.
#include <fmt/format.h>

#include "course/sheets/interview.hpp"
#include "engine/base/dice.hpp"
#include "engine/model/student_code.hpp"
#include "engine/model/trace_queries.hpp"
#include "tutor/quiz/story.hpp"

namespace nqlab {
namespace {

std::string finalQueens(const Trace& trace) {
    return queensOn(boardStateBefore(trace, trace.events.size()));
}

// Nothing unless the change leads the search to another board with queens on it.
std::optional<ChangeTask> tryRuleTask(const Build& build, Dice& dice) {
    const int size = 5 + static_cast<int>(dice.roll(3));
    const auto anyLine = [&] {
        return static_cast<int>(dice.roll(static_cast<std::size_t>(size)));
    };
    const Square square{anyLine(), anyLine()};
    const bool isRequired = dice.roll(2) == 0;
    kit::Scenario scenario = kit::solveWith(kit::Script::guided, size, {{}});
    for (Square at{square.row, 0}; at.col < size; at.col++) {
        if ((at == square) != isRequired) scenario.barred.push_back(at);
    }
    const Trace changed = build.play(encode(scenario), {.isBrief = true});
    const std::string queens = finalQueens(changed);
    if (resultOf(changed) != 1 || queens == noQueens ||
        queens == finalQueens(build.play(kit::programScenario(size), {.isBrief = true})))
        return std::nullopt;
    return ChangeTask{
        "Change your code so that " +
            (isRequired ? fmt::format("the queen of row {} may stand only in column {}.",
                                      square.row, square.col)
                        : "no queen may stand on " + kit::toText(square) + "."),
        fmt::format("On a board of {0} x {0}, it ends with queens at: {1}.", size, queens)};
}

}  // namespace

ChangeTask changeTask(const Build& build, const Submission& work, int seed) {
    constexpr int tries = 20;
    Dice dice(static_cast<std::uint64_t>(seed));
    const bool isRandom = StudentCode(work).usesChance();
    for (int i = 0; i < tries && !isRandom; i++) {
        if (const std::optional<ChangeTask> task = tryRuleTask(build, dice)) return *task;
    }

    // Any work that places a queen can do this one.
    constexpr std::size_t mostListed = 5;
    std::vector<std::string> squares;
    for (const Event& event : build.play(kit::programScenario(usualBoard)).events) {
        if (event.kind == EventKind::add && squares.size() < mostListed)
            squares.push_back(kit::toText(event.square));
    }
    if (squares.empty()) return {};
    return {"Change your code so that it prints each square as a queen is put on it.",
            fmt::format("On a board of {0} x {0}, it starts with: {1}.", usualBoard,
                        join(squares, ", "))};
}

}  // namespace nqlab
