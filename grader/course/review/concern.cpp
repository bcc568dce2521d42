#include "course/review/concern.hpp"

namespace nqlab {

std::vector<Concern>& Concerns::operator[](const std::string& title) {
    if (indexes.try_emplace(title, all.size()).second) all.push_back({title});
    return all[indexes[title]].items;
}

void Concerns::addEach(const std::string& title, const std::vector<std::string>& lines) {
    std::vector<Concern>& items = (*this)[title];
    for (const std::string& line : lines) {
        if (!line.empty()) items.push_back({{}, line});
    }
}

ConcernLists Concerns::lists() const {
    ConcernLists filled = all;
    std::erase_if(filled, [](const ConcernList& list) { return list.items.empty(); });
    return filled;
}

}  // namespace nqlab
