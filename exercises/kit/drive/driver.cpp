#include "kit/drive/driver.hpp"

#include <memory>

#include "kit/drive/watched_grid.hpp"

namespace kit {
namespace {

class Driver;
Driver* current = nullptr;

Location locationOf(Square square) {
    return {square.row, square.col};
}

class Driver {
public:
    Driver(const Scenario& scenario, const NqlabAdapter& student, Recorder& recorder)
        : scenario(scenario),
          student(student),
          recorder(recorder),
          grid(scenario, recorder),
          firstAsked(static_cast<std::size_t>(scenario.size), -1),
          puzzle(student.create(grid, grid), student.destroy) {
        current = this;
    }
    ~Driver() { current = nullptr; }
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

    void play() {
        if (scenario.warmUp) warmUp();
        if (scenario.isSecondCall) {
            callFunction();
            startAfresh();
        }
        switch (scenario.action) {
            case Action::countQueens:
                return countQueens();
            case Action::removeQueens:
                return removeQueens();
            case Action::solve:
                return finish(scenario.standIns.solve ? student.placeQueen(puzzle.get(), 0)
                                                      : student.solve(puzzle.get()));
            case Action::placeFirstRow:
                return finish(student.placeQueen(puzzle.get(), 0));
            case Action::askSquares:
                return askSquares();
            case Action::callFunction:
                return callFunction();
            case Action::summariseSolve:
                return summariseSolve();
        }
    }

    bool ask(Square square, OwnCall own, const void* context) {
        if (asking) return own(context);  // a locationIsOK that calls itself
        const bool scripted = onBoard(square, scenario.size) && scenario.script != Script::own;
        const bool ownAnswers = !scripted || isSteeredQuestion(square);
        grid.record({.kind = EventKind::ask, .square = square});
        const bool scriptSays = scripted && script(square);
        asking = true;
        grid.startRecordingReads(square);
        const bool said = ownAnswers ? own(context) : scriptSays;
        asking = false;
        grid.record({.kind = EventKind::answer,
                     .looked = grid.stopRecordingReads(),
                     .scripted = static_cast<std::uint8_t>(ownAnswers ? 0 : 1),
                     .square = square,
                     .value = said ? 1 : 0});
        // A yes is never overruled, since the student's function may have acted on it.
        return said || scriptSays;
    }

    bool place(int row, OwnCall own, const void* context) {
        grid.record({.kind = EventKind::call, .square = {row, 0}});
        const bool placed = own(context);
        grid.record({.kind = EventKind::leave, .square = {row, 0}, .value = placed ? 1 : 0});
        return placed;
    }

    [[nodiscard]] int count() const { return scenario.standIns.numQueens ? scenario.size : 0; }

    bool remove(Location loc) {
        if (scenario.standIns.removeQueen) grid.remove(loc);
        return scenario.standIns.removeQueen;
    }

private:
    // Off the scenario's boards the script alone says no. So it does in the last row,
    // where a yes would end the search.
    bool isSteeredQuestion(Square square) const {
        if (scenario.script != Script::steered) return false;
        const std::optional<Columns> above = grid.queens().columnsAbove(square.row);
        return above && beginsABoard(scenario, *above) && square.row < scenario.size - 1;
    }

    bool script(Square square) {
        if (warming) return false;
        if (scenario.script == Script::everythingOK) return true;
        if (scenario.script == Script::deadEnd) {
            int& first = firstAsked[static_cast<std::size_t>(square.row)];
            if (first == -1) first = square.col;
            return square.row < scenario.size - 1 && square.col == first;
        }
        std::optional<Columns> columns = grid.queens().columnsAbove(square.row);
        if (!columns) return false;
        columns->push_back(square.col);
        return beginsABoard(scenario, *columns);
    }

    void warmUp() {
        warming = true;
        student.solve(puzzle.get());
        warming = false;
        startAfresh();
    }

    void startAfresh() {
        setUp({});
        recorder.restart();
        grid.prepare(scenario);
    }

    void finish(int result) { grid.record({.kind = EventKind::result, .value = result}); }

    void summariseSolve() {
        grid.skipEvents(true);
        const bool result = student.solve(puzzle.get());
        grid.skipEvents(false);
        for (const GridObject& object : grid.allObjects()) {
            if (!object.isQueen()) continue;
            grid.record({.kind = EventKind::add,
                         .square = {object.location().row(), object.location().col()},
                         .value = static_cast<int>(object.crown())});
        }
        finish(result);
    }

    // A function that is not written leaves no result.
    void callFunction() {
        for (const NqlabCall* added = student.calls; added->name != nullptr; added++) {
            int result = 0;
            if (added->name == scenario.function && added->call(puzzle.get(), result))
                finish(result);
        }
    }

    // Uses none of the student's functions, so that a bug in one costs nothing here.
    void setUp(const Columns& columns) {
        const std::vector<Square> wanted = squaresOf(columns);
        for (const GridObject& object : grid.allObjects()) {
            const Square at{object.location().row(), object.location().col()};
            const auto row = static_cast<std::size_t>(at.row);
            const bool stays = object.isQueen() ? row < wanted.size() && wanted[row] == at
                                                : among(scenario.walls, at);
            if (!stays) grid.remove(object.location());
        }
        for (const Square at : wanted) {
            if (grid.isEmpty(locationOf(at))) grid.add(Queen(), locationOf(at));
        }
    }

    void countQueens() {
        grid.record({.kind = EventKind::fields, .value = student.extraBytes});
        grid.record({.kind = EventKind::count, .value = student.numQueens(puzzle.get())});
        setUp(scenario.boards.at(0));
        grid.record({.kind = EventKind::count, .value = student.numQueens(puzzle.get())});
    }

    // In the order of a search, for a removeQueen that undoes some bookkeeping of addQueen's.
    void removeQueens() {
        std::vector<Square> queens = squaresOf(scenario.boards.at(0));
        for (const Square at : queens) student.addQueen(puzzle.get(), locationOf(at));
        for (; !queens.empty(); queens.pop_back()) {
            grid.record({.kind = EventKind::request, .square = queens.back()});
            student.removeQueen(puzzle.get(), locationOf(queens.back()));
        }
    }

    void askSquares() {
        for (const Columns& board : scenario.boards) {
            setUp(board);
            for (Square at{static_cast<int>(board.size()), 0}; at.col < scenario.size; at.col++) {
                if (grid.numObjects() != at.row + std::ssize(scenario.walls)) setUp(board);
                // Asked from here, so it is recorded even if the call itself cannot be caught.
                watchLocationIsOK(locationOf(at), [&] {
                    return student.locationIsOK(puzzle.get(), locationOf(at));
                });
            }
        }
    }

    const Scenario& scenario;
    const NqlabAdapter& student;
    Recorder& recorder;
    WatchedGrid grid;
    Columns firstAsked;
    bool asking = false;
    bool warming = false;
    std::unique_ptr<void, void (*)(void*)> puzzle;
};

}  // namespace

void drive(const Scenario& scenario, const NqlabAdapter& student, Recorder& recorder) {
    Driver(scenario, student, recorder).play();
}

bool onLocationIsOK(Location loc, OwnCall own, const void* context) {
    return current == nullptr ? own(context) : current->ask({loc.row(), loc.col()}, own, context);
}

bool onPlaceQueen(int row, OwnCall own, const void* context) {
    return current == nullptr ? own(context) : current->place(row, own, context);
}

int standInForNumQueens() {
    return current == nullptr ? 0 : current->count();
}

bool standInForRemoveQueen(Location loc) {
    return current != nullptr && current->remove(loc);
}

}  // namespace kit
