// The teaching assistants' corrections, marks for manual items, and comments.
#pragma once

#include "course/marks/scheme.hpp"
#include "course/people/class_list.hpp"

namespace nqlab {

struct Overrides {
    std::map<const Student*, OverrideList> byStudent;  // it has every student
    std::vector<std::string> unread;                   // rows and columns that have no effect
};

// A row that cannot be used is a UsageError, and so are two that disagree.
Overrides readOverrides(const std::vector<TableFile>& files, const Scheme& scheme,
                        const ClassList& list);

// What a file says of one student and item, as it is written.
struct WrittenRow {
    bool isTotal = false;
    std::string points;
    std::string reason;
};

// Each key stands for a student and an item.
using Subjects = std::map<std::string, WrittenRow>;

// There are none if it is no file of overrides.
Subjects subjectsIn(const std::string& bytes);

}  // namespace nqlab
