// The board and the display that tests give to the student's class. They record each use as an
// event.
#pragma once

#include "kit/drive/driver.hpp"
#include "kit/model/board.hpp"

namespace kit {

class WatchedGrid : public BoundedGrid, public GridDisplay {
public:
    WatchedGrid(const Scenario& scenario, Recorder& recorder)
        : BoundedGrid(scenario.size, scenario.size), scenario(scenario), recorder(recorder) {
        prepare();
    }

    // Starts the trace afresh, with the scenario's walls and queens put on the board.
    void restart() {
        recorder.restart();
        prepare();
    }

    const GridObject* objectAt(Location loc) const override {
        if (asked) {
            const Square square = squareOf(loc);
            const Line line = lineThrough(square, *asked);
            seen |= looked::anywhere;
            if (line == Line::upLeft || line == Line::upRight) seen |= looked::alongDiagonal;
            if (line == Line::none && square != asked) seen |= looked::everywhere;
            if (!onBoard(square, scenario.size)) seen |= looked::offTheBoard;
            recorder.recordRead(square, seen);
        }
        return BoundedGrid::objectAt(loc);
    }

    std::vector<GridObject> allObjects() const override {
        seen |= looked::anywhere | looked::everywhere;
        std::vector<GridObject> objects = BoundedGrid::allObjects();
        for (const GridObject& object : objects) {
            if (asked) recorder.recordListed(squareOf(object.location()));
        }
        return objects;
    }

    void add(const GridObject& object, Location loc) override {
        if (!isValid(loc) || BoundedGrid::objectAt(loc) != nullptr)
            record(EventKind::refusedAdd, squareOf(loc));
        BoundedGrid::add(object, loc);
        recordChange(
            object.isQueen() ? EventKind::add : EventKind::paint, loc,
            object.isQueen() ? static_cast<int>(object.crown()) : static_cast<int>(object.color()));
    }

    void remove(Location loc) override {
        const GridObject* object = BoundedGrid::objectAt(loc);
        if (object == nullptr) return;
        const EventKind kind = object->isQueen() ? EventKind::remove : EventKind::paint;
        BoundedGrid::remove(loc);
        recordChange(kind, loc, -1);
    }

    void showGrid() override { record(EventKind::show); }

    // Passes an event to the recorder, with the depth of the stack. An answer gets `seen` too.
    void record(EventKind kind, Square square = {}, int value = 0, bool scripted = false) {
        send({.kind = kind, .scripted = scripted, .square = square, .value = value});
    }

    Board queens;
    // While this is set, `seen` gathers the bits of Event::looked for each square that is read.
    std::optional<Square> asked;
    mutable std::uint8_t seen = 0;
    // While this is on, the recorder gets only a `show` now and then, so its budget lasts longer.
    bool isSkipping = false;
    std::array<int, eventKindNames.size()> skippedByKind = {};

private:
    static std::uintptr_t stackPosition();
    void send(Event event);

    void prepare() {
        for (const Square wall : scenario.walls) {
            BoundedGrid::remove(locationOf(wall));
            BoundedGrid::add(ColorBlock(Color::black), locationOf(wall));
            record(EventKind::paint, wall, static_cast<int>(Color::black), true);
        }
        for (const Square queen : scenario.queens) {
            BoundedGrid::add(Queen(), locationOf(queen));
            record(EventKind::add, queen, 0, true);
        }
    }

    // A change can be off the scenario's board if the student has assigned a larger one to this.
    void recordChange(EventKind kind, Location loc, int value) {
        if (onBoard(squareOf(loc), scenario.size)) record(kind, squareOf(loc), value);
    }

    const Scenario& scenario;
    Recorder& recorder;
    std::uintptr_t stackBase = stackPosition();
    std::size_t skipped = 0;
};

}  // namespace kit
