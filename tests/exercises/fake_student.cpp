#include "fake_student.hpp"

#include <stdexcept>

#include "engine/suites/session.hpp"
#include "kit/drive/driver.hpp"

namespace fake {
namespace {

using enum Habit;

class NQueens {
public:
    NQueens(BoundedGrid& board, GridDisplay& display) : board(board), display(display) {}

    int numQueens() const { return board.numRows(); }
    void addQueen(Location loc) { board.add(Queen(), loc); }
    void removeQueen(Location loc) { board.remove(loc); }
    bool solve() { return placeQueen(has(startsAtRowOne)) && !has(deniesSuccess); }
    bool placeQueen(int row) {
        return kit::watchPlaceQueen(this, row, [&] { return search(row); });
    }
    bool locationIsOK(Location loc) {
        return kit::watchLocationIsOK(this, loc, [&] { return answer(loc); });
    }

private:
    static bool has(Habit habit) { return habits.contains(habit); }

    bool search(int row) {
        while (has(loops)) display.showGrid();
        if (has(onlyRecurses)) return placeQueen(row);
        if (has(idle)) return false;
        if (row == numQueens() + has(stopsLate) - has(stopsEarly)) return !has(baseFails);
        for (int col = -has(startsOffBoard); col < numQueens() - has(skipsLastColumn); col++) {
            if (trySquare(has(transposed) ? Location(col, row) : Location(row, col), row))
                return true;
        }
        return has(claimsSuccess);
    }

    bool trySquare(Location loc, int row) {
        if (has(dodges) && wasHeard && isAttacked(loc, row) && !isAttacked(loc, 1)) return false;
        if (has(addsFirst)) addQueen(loc);
        if (!has(neverAsks) && !(locationIsOK(loc) ? !has(ignoresYes) : has(ignoresNo))) {
            if (has(addsFirst)) removeQueen(loc);
            return false;
        }
        if (!has(addsFirst)) addQueen(loc);
        if (has(notRecursive)) return true;
        if (has(undoesEarly)) removeQueen(loc);
        if (has(callsTwice)) placeQueen(row + 1);
        if (placeQueen(has(sameRow) ? row : row + 1) && !has(dropsResult)) return true;
        const bool keeps =
            has(neverUndoes) || (has(keepsLastColumn) && loc.col() == numQueens() - 1);
        if (!keeps) removeQueen(has(undoesTheFirst) ? Location(0, 0) : loc);
        return false;
    }

    bool answer(Location loc) {
        wasHeard = true;
        if (has(throws) && loc.row() == 1) throw std::runtime_error("oops");
        if (has(seesHerself) && queenAt(loc.row(), loc.col())) return false;
        if (has(needsHerQueen) && !queenAt(loc.row(), loc.col())) return false;
        return !isAttacked(loc, has(seesOneRow) ? 1 : loc.row());
    }

    bool isAttacked(Location loc, int rowsUp) const {
        for (int up = 1; up <= rowsUp; up++) {
            if (!has(missesColumn) && queenAt(loc.row() - up, loc.col())) return true;
            if (!has(missesUpLeft) && queenAt(loc.row() - up, loc.col() - up)) return true;
            if (!has(missesUpRight) && queenAt(loc.row() - up, loc.col() + up)) return true;
        }
        return false;
    }

    bool queenAt(int row, int col) const { return board.objectAt({row, col}) != nullptr; }

    BoundedGrid& board;
    GridDisplay& display;
    bool wasHeard = false;
};

#define NQLAB_MUST_CALL true
const NqlabCall addedCalls[] = {NQLAB_CALL(numQueens){}};

}  // namespace

kit::Trace play(const kit::Scenario& scenario, const Habits& with) {
    habits = with;
    return nqlab::playScenario(kit::encode(scenario));
}

}  // namespace fake

extern "C" const NqlabAdapter nqlabAdapter = nqlabAdapt<fake::NQueens>(fake::addedCalls);

void nqlab::driveScenario(const std::string& scenario, Recorder& recorder) {
    kit::drive(kit::decodeScenario(scenario), nqlabAdapter, recorder);
}
