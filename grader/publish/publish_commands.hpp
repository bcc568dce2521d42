// The commands that write what students get. Each returns its exit status.
#pragma once

#include "hosts/linux/play/grader.hpp"

namespace nqlab {

struct SiteOptions {
    std::string folder;
    bool serve = false;
    int port = 8000;
};
int siteCommand(const LabPaths& paths, const SiteOptions& options);

int handoutCommand(const LabPaths& paths, const std::string& folder, bool update);
int packageCommand(const LabPaths& paths, const std::string& platform, const std::string& output);

}  // namespace nqlab
