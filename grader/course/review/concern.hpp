// What an instructor should check before the marks go out: the lists under "Needs a look".
#pragma once

#include "course/marks/grade.hpp"

namespace nqlab {

struct Concern {
    GradeList about;
    std::string detail;
};

struct ConcernList {
    std::string title;
    std::vector<Concern> items;
};

using ConcernLists = std::deque<ConcernList>;

// Collects concerns in lists. The lists come in the order in which their titles are first
// mentioned, whether or not that adds anything.
class Concerns {
public:
    std::vector<Concern>& operator[](const std::string& title) {
        if (indexes.try_emplace(title, all.size()).second) all.push_back({title});
        return all[indexes[title]].items;
    }

    // Adds one for each line that is not empty, about no particular student.
    void addEach(const std::string& title, const std::vector<std::string>& lines) {
        std::vector<Concern>& items = (*this)[title];
        for (const std::string& line : lines) {
            if (!line.empty()) items.push_back({{}, line});
        }
    }

    // Those that are not empty.
    ConcernLists lists() const {
        ConcernLists filled = all;
        std::erase_if(filled, [](const ConcernList& list) { return list.items.empty(); });
        return filled;
    }

private:
    ConcernLists all;
    std::map<std::string, std::size_t> indexes;
};

}  // namespace nqlab
