// The board and the things that stand on it. Read this file; you never need to change it.
#ifndef NQLAB_GRID_HPP
#define NQLAB_GRID_HPP

#include <cstdlib>
#include <iosfwd>
#include <vector>

// A square, named by its row and column. (0, 0) is the top left corner: rows count downward and
// columns to the right. Any two ints make a Location, even ones that are off the board.
class Location {
public:
    Location() = default;
    Location(int row, int col) : rowNumber(row), colNumber(col) {}

    int row() const { return rowNumber; }
    int col() const { return colNumber; }

    // Lets you compare two locations with == and !=.
    bool operator==(const Location& other) const = default;

private:
    int rowNumber = 0;
    int colNumber = 0;
};

// Lets you print a location: std::cout << Location(2, 5) prints (2, 5).
std::ostream& operator<<(std::ostream& out, const Location& loc);

enum class Crown { gold, silver };
enum class Color { red, green, blue, yellow, black, white };

// Something that stands on a square. Make one with Queen() or ColorBlock(color).
class GridObject {
public:
    // The square it stands on, once it has been added to a board.
    Location location() const { return square; }

    bool isQueen() const { return queen; }
    Crown crown() const { return crownKind; }   // of a queen
    Color color() const { return blockColor; }  // of a block

protected:
    explicit GridObject(Crown crown) : queen(true), crownKind(crown) {}
    explicit GridObject(Color color) : queen(false), blockColor(color) {}

private:
    friend class BoundedGrid;  // the board fills in the square

    Location square;
    bool queen;
    Crown crownKind = Crown::gold;
    Color blockColor = Color::red;
};

// Queen() wears a gold crown, and Queen(Crown::silver) a silver one.
class Queen : public GridObject {
public:
    Queen() : GridObject(Crown::gold) {}
    explicit Queen(Crown crown) : GridObject(crown) {}
};

// A square of plain color, such as ColorBlock(Color::red). It fills its square as a queen does.
class ColorBlock : public GridObject {
public:
    explicit ColorBlock(Color color) : GridObject(color) {}
};

// A board with a fixed number of rows and columns. Each square holds one object or none.
// (Some functions are `virtual` so that the tests can watch what happens to the board.)
class BoundedGrid {
public:
    // An empty board. Throws std::invalid_argument unless rows and cols are at least 1.
    BoundedGrid(int rows, int cols);
    BoundedGrid(const BoundedGrid& other) = default;
    BoundedGrid& operator=(const BoundedGrid& other);
    virtual ~BoundedGrid() = default;

    int numRows() const;
    int numCols() const;

    // How many objects are on the board right now.
    int numObjects() const;

    // Is loc on the board?
    bool isValid(Location loc) const;

    // Is loc on the board, with nothing on it? Careful: off the board this is false.
    bool isEmpty(Location loc) const;

    // The object at loc, or nullptr if that square is empty or off the board.
    virtual const GridObject* objectAt(Location loc) const;

    // A copy of every object on the board, row by row from the top.
    virtual std::vector<GridObject> allObjects() const;

    // Puts a copy of object at loc. Throws std::invalid_argument if that square is taken, and
    // std::out_of_range if it is off the board.
    virtual void add(const GridObject& object, Location loc);

    // Takes away whatever is at loc. Does nothing if that square is empty or off the board.
    virtual void remove(Location loc);

private:
    struct Cell {
        bool taken = false;
        GridObject object = Queen();
    };

    std::size_t indexOf(Location loc) const;

    int rowCount;
    int colCount;
    int objectCount = 0;
    std::vector<Cell> cells;  // row by row
};

// Something that can draw the board.
class GridDisplay {
public:
    virtual ~GridDisplay() = default;

    // Draws the board as it is now. Adding or removing a queen draws nothing by itself.
    virtual void showGrid() = 0;
};

#endif
