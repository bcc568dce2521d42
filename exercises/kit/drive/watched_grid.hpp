// A board and a display that report what is done to them.
#pragma once

#include <optional>

#include "kit/drive/driver.hpp"
#include "kit/model/board.hpp"

namespace kit {

class WatchedGrid : public BoundedGrid, public GridDisplay {
public:
    WatchedGrid(const Scenario& scenario, Recorder& recorder);

    // Puts the scenario's walls and queens on the board.
    void prepare(const Scenario& scenario);

    const GridObject* objectAt(Location loc) const override;
    std::vector<GridObject> allObjects() const override;
    void add(const GridObject& object, Location loc) override;
    void remove(Location loc) override;
    void showGrid() override;

    // Adds the stack's depth and passes the event on.
    void record(Event event);

    const Board& queens() const { return board; }

    // Notes what is read, relative to one square, until stopRecordingReads() returns the `looked`
    // bits.
    void startRecordingReads(Square asked);
    std::uint8_t stopRecordingReads();

private:
    int size;
    Recorder& recorder;
    std::uintptr_t stackBase;
    Board board;
    std::optional<Square> lookingFrom;
    mutable std::uint8_t seen = 0;
};

}  // namespace kit
