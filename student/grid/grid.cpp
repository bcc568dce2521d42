#include "grid/grid.hpp"

#include <ostream>
#include <sstream>
#include <stdexcept>
#include <string>

namespace {

std::string cannotAdd(Location loc, const std::string& reason) {
    std::ostringstream text;
    text << "cannot add at " << loc << ": " << reason;
    return text.str();
}

bool sameKind(const GridObject& a, const GridObject& b) {
    return a.isQueen() == b.isQueen() && a.crown() == b.crown() && a.color() == b.color();
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const Location& loc) {
    return out << '(' << loc.row() << ", " << loc.col() << ')';
}

BoundedGrid::BoundedGrid(int rows, int cols) : rowCount(rows), colCount(cols) {
    if (rows < 1 || cols < 1) {
        throw std::invalid_argument("a board needs at least one row and one column");
    }
    cells.resize(static_cast<std::size_t>(rows) * static_cast<std::size_t>(cols));
}

// Goes through remove and add, so that whoever watches the board sees each change.
BoundedGrid& BoundedGrid::operator=(const BoundedGrid& other) {
    if (this == &other) return *this;
    const bool sameSize = rowCount == other.rowCount && colCount == other.colCount;
    const std::vector<GridObject> old = allObjects();
    for (std::size_t i = old.size(); i > 0; i--) {
        const GridObject& object = old[i - 1];
        const GridObject* wanted = other.objectAt(object.location());
        if (!sameSize || wanted == nullptr || !sameKind(object, *wanted)) remove(object.location());
    }
    rowCount = other.rowCount;
    colCount = other.colCount;
    cells.resize(other.cells.size());
    for (const GridObject& object : other.allObjects()) {
        if (isEmpty(object.location())) add(object, object.location());
    }
    return *this;
}

int BoundedGrid::numRows() const {
    return rowCount;
}

int BoundedGrid::numCols() const {
    return colCount;
}

int BoundedGrid::numObjects() const {
    return objectCount;
}

bool BoundedGrid::isValid(Location loc) const {
    return loc.row() >= 0 && loc.row() < rowCount && loc.col() >= 0 && loc.col() < colCount;
}

bool BoundedGrid::isEmpty(Location loc) const {
    return objectAt(loc) == nullptr && isValid(loc);
}

const GridObject* BoundedGrid::objectAt(Location loc) const {
    if (!isValid(loc)) return nullptr;
    const Cell& cell = cells[indexOf(loc)];
    return cell.taken ? &cell.object : nullptr;
}

std::vector<GridObject> BoundedGrid::allObjects() const {
    std::vector<GridObject> objects;
    objects.reserve(static_cast<std::size_t>(objectCount));
    for (const Cell& cell : cells) {
        if (cell.taken) objects.push_back(cell.object);
    }
    return objects;
}

void BoundedGrid::add(const GridObject& object, Location loc) {
    if (!isValid(loc)) throw std::out_of_range(cannotAdd(loc, "that square is off the board"));
    Cell& cell = cells[indexOf(loc)];
    if (cell.taken) throw std::invalid_argument(cannotAdd(loc, "that square is already taken"));
    cell.taken = true;
    cell.object = object;
    cell.object.square = loc;
    objectCount++;
}

void BoundedGrid::remove(Location loc) {
    if (!isValid(loc) || !cells[indexOf(loc)].taken) return;
    cells[indexOf(loc)].taken = false;
    objectCount--;
}

std::size_t BoundedGrid::indexOf(Location loc) const {
    return static_cast<std::size_t>(loc.row()) * static_cast<std::size_t>(colCount) +
           static_cast<std::size_t>(loc.col());
}
