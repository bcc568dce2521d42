#include "kit/drive/driver.hpp"

#include "kit/drive/watched_grid.hpp"

namespace kit {
namespace {

struct Driver;
Driver* current = nullptr;  // null while the student's object is being made or destroyed
Interceptor* interceptor = nullptr;

struct Driver {
    Driver(const Scenario& scenario, const NqlabAdapter& student, Recorder& recorder)
        : scenario(scenario), student(student), grid(scenario, recorder) {
        current = this;
    }
    ~Driver() {
        current = nullptr;
        student.destroy(puzzle);
    }

    void play() {
        if (scenario.warmUp) {
            isWarmingUp = true;
            student.solve(puzzle);
            isWarmingUp = false;
            startAfresh();
        }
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
                return finish(scenario.standIns.solve ? student.placeQueen(puzzle, 0)
                                                      : student.solve(puzzle));
            case Action::placeFirstRow:
                return finish(student.placeQueen(puzzle, 0));
            case Action::askSquares:
                return askSquares();
            case Action::callFunction:
                return callFunction();
            case Action::summariseSolve:
                return summariseSolve();
            case Action::runTest:
                return;
        }
    }

    bool ask(Square square, OwnCall own) {
        const bool scripted = onBoard(square, scenario.size) && isScripted(square);
        const bool ownAnswers = !scripted || isSteeredQuestion(square);
        grid.record(EventKind::ask, square);
        const bool scriptSays = scripted && !isWarmingUp && scriptAllows(square);
        grid.asked = square;
        grid.seen = 0;
        const bool said = ownAnswers ? own() : scriptSays;
        grid.asked.reset();
        grid.record(EventKind::answer, square, said, !ownAnswers);
        // A yes is never overruled, since the student's function may have acted on it.
        return said || scriptSays;
    }

    // Under Script::guided, only a square that is to be refused is.
    bool isScripted(Square square) {
        if (scenario.script != Script::guided) return scenario.script != Script::own;
        const Columns& way = scenario.boards.at(0);
        if (square.row != rowsGuided || square.row >= std::ssize(way)) return false;
        if (square.col != way[static_cast<std::size_t>(square.row)]) return true;
        rowsGuided++;
        return false;
    }

    // Are `columns` the first rows of one of the scenario's boards?
    bool beginsABoard(const Columns& columns) const {
        const auto found =
            std::lower_bound(scenario.boards.begin(), scenario.boards.end(), columns);
        return found != scenario.boards.end() && found->size() >= columns.size() &&
               std::equal(columns.begin(), columns.end(), found->begin());
    }

    // The student's function is not asked off the scenario's boards. Nor is it in the last row,
    // where a yes would end the search.
    bool isSteeredQuestion(Square square) const {
        if (scenario.script != Script::steered) return false;
        const std::optional<Columns> above = grid.queens.columnsAbove(square.row);
        return above && beginsABoard(*above) && square.row < scenario.size - 1;
    }

    bool scriptAllows(Square square) {
        if (scenario.script == Script::everythingOK) return true;
        if (scenario.script == Script::guided) return false;
        if (scenario.script == Script::deadEnd) {
            int& first = firstAsked[static_cast<std::size_t>(square.row)];
            if (first == -1) first = square.col;
            return square.row < scenario.size - 1 && square.col == first;
        }
        std::optional<Columns> columns = grid.queens.columnsAbove(square.row);
        if (!columns) return false;
        columns->push_back(square.col);
        return beginsABoard(*columns);
    }

    // Leaves only the walls and these queens on the board. It uses none of the student's functions,
    // so that a bug in one costs nothing here.
    void setUp(const Columns& columns) {
        const Squares wanted = squaresOf(columns);
        for (const GridObject& object : grid.allObjects()) {
            if (!among(object.isQueen() ? wanted : scenario.walls, squareOf(object.location())))
                grid.remove(object.location());
        }
        for (const Square at : wanted) {
            if (grid.isEmpty(locationOf(at))) grid.add(Queen(), locationOf(at));
        }
    }

    void startAfresh() {
        setUp({});
        grid.restart();
    }

    void finish(int result) { grid.record(EventKind::result, {}, result); }

    void summariseSolve() {
        grid.isSkipping = true;
        const bool result = student.solve(puzzle);
        grid.isSkipping = false;
        for (const EventKind kind : countedEvents)
            grid.record(EventKind::count, {}, grid.skippedByKind[static_cast<std::size_t>(kind)]);
        for (const GridObject& object : grid.allObjects()) {
            if (object.isQueen())
                grid.record(EventKind::add, squareOf(object.location()),
                            static_cast<int>(object.crown()));
        }
        finish(result);
    }

    // A function that is not written leaves no result.
    void callFunction() {
        const NqlabCall* added = addedMember(student, scenario.function);
        if (int result = 0; added != nullptr && added->call(puzzle, result)) finish(result);
    }

    void countQueens() {
        grid.record(EventKind::fields, {}, student.extraBytes);
        grid.record(EventKind::count, {}, student.numQueens(puzzle));
        setUp(scenario.boards.at(0));
        grid.record(EventKind::count, {}, student.numQueens(puzzle));
    }

    // In the order of a search, for a removeQueen that undoes some bookkeeping of addQueen's.
    void removeQueens() {
        Squares queens = squaresOf(scenario.boards.at(0));
        for (const Square at : queens) student.addQueen(puzzle, locationOf(at));
        for (; !queens.empty(); queens.pop_back()) {
            grid.record(EventKind::request, queens.back());
            student.removeQueen(puzzle, locationOf(queens.back()));
        }
    }

    void askSquares() {
        for (const Columns& board : scenario.boards) {
            setUp(board);
            for (Square at{static_cast<int>(board.size()), 0}; at.col < scenario.size; at.col++) {
                if (grid.numObjects() != at.row + std::ssize(scenario.walls)) setUp(board);
                // Asked from here, so it is recorded even if the call itself cannot be caught.
                ask(at, [&] { return student.locationIsOK(puzzle, locationOf(at)); });
            }
        }
    }

    const Scenario& scenario;
    const NqlabAdapter& student;
    WatchedGrid grid;
    Columns firstAsked = Columns(static_cast<std::size_t>(scenario.size), -1);  // in each row
    int rowsGuided = 0;
    bool isWarmingUp = false;
    void* puzzle = student.create(grid, grid);  // the student's object
};

}  // namespace

void drive(const Scenario& scenario, const NqlabAdapter& student, Recorder& recorder) {
    Driver(scenario, student, recorder).play();
}

void driveTest(const FileTest& test, const NqlabAdapter& student, Recorder& recorder,
               void (*runTest)(const TestLink&)) {
    runTest({test, student, recorder, interceptor});
}

// A call that is made inside another, as by a locationIsOK that calls itself, is not recorded.
bool watchLocationIsOK(const void* self, Location loc, OwnCall own) {
    if (interceptor != nullptr) return interceptor->locationIsOK(self, loc, own);
    return current == nullptr || current->grid.asked ? own() : current->ask(squareOf(loc), own);
}

bool watchPlaceQueen(const void* self, int row, OwnCall own) {
    if (interceptor != nullptr) return interceptor->placeQueen(self, row, own);
    if (current == nullptr) return own();
    current->grid.record(EventKind::call, {row, 0});
    const bool placed = own();
    current->grid.record(EventKind::leave, {row, 0}, placed);
    return placed;
}

int standInForNumQueens() {
    return current != nullptr && current->scenario.standIns.numQueens ? current->scenario.size : 0;
}

bool standInForRemoveQueen(Location loc) {
    if (current == nullptr || !current->scenario.standIns.removeQueen) return false;
    current->grid.remove(loc);
    return true;
}

}  // namespace kit
