// The commands that write what students get. Each returns its exit status.
#pragma once

#include <string>

namespace nqlab {

int handoutCommand(const std::string& folder, bool update);
int packageCommand(const std::string& platform, const std::string& output);
int siteCommand(const std::string& folder, bool serve, int port);

}  // namespace nqlab
