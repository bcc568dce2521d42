// The board and the display that tests give to the student's class. They record each use as an
// event.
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

    // Fills in the event's stack depth, and passes it to the recorder.
    void record(Event event);

    // While this is on, the recorder gets only a `show` now and then, so its budget lasts longer.
    void skipEvents(bool skips) { isSkipping = skips; }

    const Board& queens() const { return board; }

    // Between these two calls, notes where the squares that are read lie in relation to `asked`.
    // The result is for Event::looked.
    void startRecordingReads(Square asked);
    std::uint8_t stopRecordingReads();

private:
    int size;
    Recorder& recorder;
    std::uintptr_t stackBase;
    Board board;
    std::optional<Square> lookingFrom;
    mutable std::uint8_t seen = 0;
    bool isSkipping = false;
    std::size_t skipped = 0;
};

}  // namespace kit
