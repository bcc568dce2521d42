#include "kit/drive/watched_grid.hpp"

#ifdef _MSC_VER
#include <intrin.h>
#endif

namespace kit {
namespace {

// A local's address would do, but a sanitizer may keep locals off the stack.
std::uintptr_t stackPosition() {
#ifdef _MSC_VER
    return reinterpret_cast<std::uintptr_t>(_AddressOfReturnAddress());
#else
    return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
#endif
}

}  // namespace

WatchedGrid::WatchedGrid(const Scenario& scenario, Recorder& recorder)
    : BoundedGrid(scenario.size, scenario.size),
      size(scenario.size),
      recorder(recorder),
      stackBase(stackPosition()) {
    prepare(scenario);
}

void WatchedGrid::prepare(const Scenario& scenario) {
    for (const Square wall : scenario.walls) {
        BoundedGrid::remove({wall.row, wall.col});
        BoundedGrid::add(ColorBlock(Color::black), {wall.row, wall.col});
        record({.kind = EventKind::paint,
                .scripted = 1,
                .square = wall,
                .value = static_cast<int>(Color::black)});
    }
    for (const Square queen : scenario.queens) {
        BoundedGrid::add(Queen(), {queen.row, queen.col});
        record({.kind = EventKind::add, .scripted = 1, .square = queen});
    }
}

const GridObject* WatchedGrid::objectAt(Location loc) const {
    if (lookingFrom) {
        const Square square{loc.row(), loc.col()};
        const Line line = lineThrough(square, *lookingFrom);
        seen |= looked::anywhere;
        if (line == Line::upLeft || line == Line::upRight) seen |= looked::alongDiagonal;
        if (line == Line::none && square != *lookingFrom) seen |= looked::everywhere;
        if (!onBoard(square, size)) seen |= looked::offTheBoard;
        recorder.recordRead(square, seen);
    }
    return BoundedGrid::objectAt(loc);
}

std::vector<GridObject> WatchedGrid::allObjects() const {
    seen |= looked::anywhere | looked::everywhere;
    std::vector<GridObject> objects = BoundedGrid::allObjects();
    if (lookingFrom) {
        for (const GridObject& object : objects)
            recorder.recordListed({object.location().row(), object.location().col()});
    }
    return objects;
}

void WatchedGrid::add(const GridObject& object, Location loc) {
    const Square square{loc.row(), loc.col()};
    if (!isValid(loc) || BoundedGrid::objectAt(loc) != nullptr) {
        record({.kind = EventKind::refusedAdd, .square = square});
    }
    BoundedGrid::add(object, loc);
    if (!onBoard(square, size)) return;  // the student has assigned a larger board to this one
    const int value =
        object.isQueen() ? static_cast<int>(object.crown()) : static_cast<int>(object.color());
    record({.kind = object.isQueen() ? EventKind::add : EventKind::paint,
            .square = square,
            .value = value});
}

void WatchedGrid::remove(Location loc) {
    const Square square{loc.row(), loc.col()};
    const GridObject* object = BoundedGrid::objectAt(loc);
    if (object == nullptr) return;
    const EventKind kind = object->isQueen() ? EventKind::remove : EventKind::paint;
    BoundedGrid::remove(loc);
    if (onBoard(square, size)) record({.kind = kind, .square = square, .value = -1});
}

void WatchedGrid::showGrid() {
    record({.kind = EventKind::show});
}

void WatchedGrid::record(Event event) {
    const std::uintptr_t here = stackPosition();
    event.stackBytes = static_cast<std::uint32_t>(here < stackBase ? stackBase - here : 0);
    board.apply(event);
    constexpr std::size_t skippedForEachShow = 10;
    if (!isSkipping) {
        recorder.record(event);
    } else if (++skipped % skippedForEachShow == 0) {
        recorder.record({.kind = EventKind::show});
    }
}

void WatchedGrid::startRecordingReads(Square asked) {
    lookingFrom = asked;
    seen = 0;
}

std::uint8_t WatchedGrid::stopRecordingReads() {
    lookingFrom.reset();
    return seen;
}

}  // namespace kit
