// The teaching assistants' corrections, marks for manual items, and comments.
#pragma once

#include "course/marks/scheme.hpp"
#include "course/people/class_list.hpp"

namespace nqlab {

struct Overrides {
    std::map<const Student*, std::vector<Override>> byStudent;  // it has every student
    std::vector<std::string> unread;  // rows and columns that have no effect
};

// A row that cannot be used is a UsageError, and so are two that disagree.
Overrides readOverrides(const std::vector<TableFile>& files, const Scheme& scheme,
                        const ClassList& list);

// The reason in each row that is filled in, by a text that stands for the row's student and item.
using Subjects = std::map<std::string, std::string>;

// There are none if it is no file of overrides.
Subjects subjectsIn(const std::string& bytes);

}  // namespace nqlab
