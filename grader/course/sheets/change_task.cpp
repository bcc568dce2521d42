// The task of an oral check. Neither kind costs a point if the student leaves the change in.
#include <fmt/format.h>

#include "course/sheets/interview.hpp"
#include "engine/base/dice.hpp"
#include "engine/model/lab_names.hpp"
#include "engine/model/trace_queries.hpp"
#include "tutor/quiz/story.hpp"

namespace nqlab {
namespace {

// For right work, whose result then depends only on the order of the columns.
ChangeTask orderTask(const Build& build, Dice& dice) {
    constexpr int sizes = largestOralBoard - smallestOralBoard + 1;
    for (;;) {
        const int size = smallestOralBoard + static_cast<int>(dice.roll(sizes));
        const int first = 1 + static_cast<int>(dice.roll(smallestOralBoard - 2));
        const int step = dice.roll(2) == 0 ? 1 : -1;
        kit::Boards boards = kit::solutionsOf({.size = size});
        sortBy(boards, [&](kit::Columns turns) {
            for (int& col : turns) col = ((col - first) * step + size) % size;
            return turns;
        });
        std::vector<std::string> squares;
        for (const int col : boards.front())
            squares.push_back(kit::toText({static_cast<int>(squares.size()), col}));
        const Trace now = build.play(kit::programScenario(size));
        if (join(squares, ", ") == queensOn(boardStateBefore(now, now.events.size()))) continue;
        return {
            fmt::format("Change your code so that each row tries column {} first, and then goes "
                        "{}. At the edge, it goes on from the other edge.",
                        first, step > 0 ? "right" : "left"),
            fmt::format("On a board of {0} x {0}, it ends with queens at: {1}.", size,
                        join(squares, ", "))};
    }
}

// For any work that places a queen.
ChangeTask printTask(const Build& build) {
    constexpr std::size_t mostListed = 5;
    const Trace trace = build.play(kit::programScenario(usualBoard));
    const bool removes = hasEvent(trace, EventKind::remove);
    std::vector<std::string> squares;
    for (const Event& event : trace.events) {
        if (event.kind == (removes ? EventKind::remove : EventKind::add) &&
            squares.size() < mostListed)
            squares.push_back(kit::toText(event.square));
    }
    if (squares.empty()) return {};
    return {fmt::format("Change your code so that it prints each square as a queen is {} it.",
                        removes ? "taken off" : "put on"),
            fmt::format("On a board of {0} x {0}, it first prints: {1}.", usualBoard,
                        join(squares, ", "))};
}

}  // namespace

ChangeTask changeTask(const Build& build, const Report& report, int seed) {
    const auto isRight = [](const ExerciseResult& exercise) {
        return exercise.passed() || exerciseNumber(exercise.id) > lastCoreExercise;
    };
    const auto isLast = [](const ExerciseResult& exercise) {
        return exerciseNumber(exercise.id) == lastCoreExercise;
    };
    Dice dice(static_cast<std::uint64_t>(seed));
    return allOf(report.exercises, isRight) && anyOf(report.exercises, isLast)
               ? orderTask(build, dice)
               : printTask(build);
}

}  // namespace nqlab
