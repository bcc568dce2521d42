#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/upload/listing.hpp"
#include "instructor/batch/platform.hpp"

namespace nqlab {

struct Student {
    std::string id = {};
    std::string name = {};
    bool late = false;
    Platform platform = Platform::none;    // whose number the id is; none if someone chose it
    bool anonymous = false;                // the platform hid the name
    std::vector<UploadPart> parts = {};    // none if they sent nothing
    std::optional<std::size_t> seat = {};  // their entry in the roster
    std::string doubt = {};                // why it is not certain whose work this is
};

}  // namespace nqlab
