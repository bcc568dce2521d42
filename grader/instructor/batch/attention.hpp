// What an instructor should look at before the marks go out.
#pragma once

#include "host/system/lab_paths.hpp"
#include "instructor/batch/mark.hpp"

namespace nqlab {

struct Course;

struct Attention {
    struct Item {
        std::vector<const Student*> students = {};
        std::string detail = {};

        // "Ada (42), Bo (43): the detail"
        [[nodiscard]] std::string text() const;
    };

    std::string title;
    std::vector<Item> items = {};
};

Attention listOf(std::string title, const std::vector<std::string>& lines);

// Only the groups that have items.
std::vector<Attention> needsALook(const std::vector<Mark>& marks, const Course& course,
                                  const LabPaths& paths);

}  // namespace nqlab
