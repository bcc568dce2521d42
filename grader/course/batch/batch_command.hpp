// `nqlab batch` and `nqlab roster`. Each returns its exit status.
#pragma once

#include <string>

#include "hosts/linux/play/grader.hpp"

namespace nqlab {

struct BatchOptions {
    std::string path;
    std::string out;
    int jobs = 0;  // 0: enough to fill every core
    std::string roster;
    std::vector<std::string> overrides;
    std::vector<std::string> addedOverrides;
    std::string groups;
    std::string column;
    std::string due;
    std::string extensions;
    std::string commit;
    std::string timeline;    // "on", "off", or "" for what the last run had
    std::string interviews;  // likewise
    SlipSearch slips = SlipSearch::on;
    bool unconfined = false;
};
int batchCommand(const BatchOptions& options);

int rosterCommand(const std::string& file, const std::string& column);

}  // namespace nqlab
