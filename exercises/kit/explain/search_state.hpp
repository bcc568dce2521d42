// What is known about a search after some of its events.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "kit/model/board.hpp"

namespace kit {

class SearchState {
public:
    struct Call {
        int row = 0;
        std::size_t event = 0;
        int queensAtEntry = 0;
        std::optional<std::size_t> lastInnerLeave = {};  // of the latest call that this one made
    };

    // One row of the board, since the queen above it was last placed.
    struct Row {
        std::uint64_t tried = 0;    // a bit a column: asked about, or added to
        std::uint64_t refused = 0;  // locationIsOK's latest word was no
        std::uint64_t allowed = 0;  // ...was yes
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
    std::vector<Call> calls;
    std::optional<std::size_t> lastLeave;
    std::optional<std::size_t> lastRemove;
    std::optional<std::size_t> askPastLastRow;
    bool insideAsk = false;
    bool everAsked = false;

private:
    std::vector<Row> rows;
};

constexpr std::uint64_t columnBit(int col) {
    return std::uint64_t{1} << static_cast<unsigned>(col);
}

}  // namespace kit
