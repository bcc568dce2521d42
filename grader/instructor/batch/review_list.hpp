// The lists under "Needs a look": what an instructor should check before the marks go out.
#pragma once

#include "host/system/lab_paths.hpp"
#include "instructor/batch/mark.hpp"

namespace nqlab {

struct Course;

struct ReviewList {
    struct Item {
        std::vector<const Student*> students = {};
        std::string detail = {};

        // "Ada (42), Bo (43): the detail"
        [[nodiscard]] std::string text() const;
    };

    std::string title;
    std::vector<Item> items = {};
};

// Makes a list whose items are about no particular student.
ReviewList reviewListOf(std::string title, const std::vector<std::string>& lines);

// Returns every list that is not empty.
std::vector<ReviewList> needsALook(const std::vector<Mark>& marks, const Course& course,
                                   const LabPaths& paths);

}  // namespace nqlab
