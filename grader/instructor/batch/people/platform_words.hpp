// The few words of Canvas and Moodle that must be known in translation. In a language that is not
// here, a worksheet is still read by its shape.
#pragma once

#include <string_view>

namespace nqlab {

// What Moodle calls a student whose name it hides.
bool meansParticipant(std::string_view text);

bool meansStatus(std::string_view text);
bool meansGroup(std::string_view text);

// "Team A", "projectgroup3"
bool looksLikeGroupName(std::string_view name);

// "Draft (not submitted)"
bool isDraftStatus(std::string_view status);

}  // namespace nqlab
