#include "kit/explain/search_state.hpp"

#include <algorithm>

namespace kit {

void SearchState::apply(const Event& event, std::size_t index) {
    board.apply(event);
    const bool inside = onBoard(event.square, size);
    Row offBoard;
    Row& here = inside ? rows[static_cast<std::size_t>(event.square.row)] : offBoard;
    const std::uint64_t bit = inside ? columnBit(event.square.col) : 0;
    switch (event.kind) {
        case EventKind::add:
            if (insideAsk || !inside) break;
            here.tried |= bit;
            here.added |= bit;
            here.lastAdd = index;
            std::fill(rows.begin() + event.square.row + 1, rows.end(), Row{});
            break;
        case EventKind::remove:
            lastRemove = index;
            break;
        case EventKind::ask:
            insideAsk = everAsked = true;
            here.tried |= bit;
            if (event.square.row >= size && !askPastLastRow) askPastLastRow = index;
            break;
        case EventKind::answer:
            insideAsk = false;
            here.refused = event.value == 0 ? here.refused | bit : here.refused & ~bit;
            here.allowed = event.value != 0 ? here.allowed | bit : here.allowed & ~bit;
            break;
        case EventKind::call:
            calls.push_back({event.square.row, index, board.count()});
            break;
        case EventKind::leave:
            if (!calls.empty()) calls.pop_back();
            if (!calls.empty()) calls.back().lastInnerLeave = index;
            lastLeave = index;
            break;
        default:
            break;
    }
}

bool SearchState::wasRefused(Square square) const {
    return onBoard(square, size) && (row(square.row).refused & columnBit(square.col)) != 0;
}

bool SearchState::isSolved() const {
    return board.isFull(size) && std::none_of(board.queens().begin(), board.queens().end(),
                                              [this](Square queen) { return wasRefused(queen); });
}

}  // namespace kit
