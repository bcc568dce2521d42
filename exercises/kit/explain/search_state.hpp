// Follows a search event by event, and keeps the facts that search_rules.hpp needs. Each
// std::size_t here is the index of an event.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "kit/model/board.hpp"

namespace kit {

class SearchState {
public:
    // A call of placeQueen that has not returned.
    struct Call {
        int row = 0;
        std::size_t event = 0;
        int queensAtEntry = 0;
        std::optional<std::size_t> lastInnerLeave = {};  // when its latest inner call returned
    };

    // What has happened in one row since the queen above it was last placed. Each set of columns is
    // a bit mask: see columnBit().
    struct Row {
        std::uint64_t tried = 0;    // asked about, or given a queen
        std::uint64_t refused = 0;  // locationIsOK last said no
        std::uint64_t allowed = 0;  // locationIsOK last said yes
        std::uint64_t added = 0;
        std::size_t lastAdd = 0;
    };

    explicit SearchState(int size) : size(size), rows(static_cast<std::size_t>(size) + 1) {}

    void apply(const Event& event, std::size_t index);

    [[nodiscard]] const Row& row(int number) const {
        return rows.at(static_cast<std::size_t>(number));
    }
    [[nodiscard]] bool wasRefused(Square square) const;

    // Is there a queen in every row, none of them on a refused square?
    [[nodiscard]] bool isSolved() const;

    int size;
    Board board;
    std::vector<Call> calls;               // outermost first
    std::optional<std::size_t> lastLeave;  // the latest return from placeQueen
    std::optional<std::size_t> lastRemove;
    std::optional<std::size_t> askPastLastRow;  // the first question about a row past the last
    bool insideAsk = false;                     // locationIsOK is running
    bool everAsked = false;                     // locationIsOK has been called

private:
    std::vector<Row> rows;
};

}  // namespace kit
