// The commands that only an instructor has. Each returns its exit status.
#pragma once

#include <string>

#include "host/play/grader.hpp"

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
int batchCommand(const LabPaths& paths, const BatchOptions& options);

int rosterCommand(const std::string& file, const std::string& column);

struct SiteOptions {
    std::string folder;
    bool serve = false;
    int port = 8000;
};
int siteCommand(const LabPaths& paths, const SiteOptions& options);

int handoutCommand(const LabPaths& paths, const std::string& folder, bool update);
int packageCommand(const LabPaths& paths, const std::string& platform, const std::string& output);
int verifyCommand(const LabPaths& paths);

}  // namespace nqlab
