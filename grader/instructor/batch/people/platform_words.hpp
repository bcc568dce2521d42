// Recognises a few words of Canvas and Moodle in several languages. In any other language, a
// worksheet's columns are found by their order and content.
#pragma once

#include <string_view>

namespace nqlab {

// Is it Moodle's word for a student whose name is hidden?
bool meansParticipant(std::string_view text);

// Is it the title of a worksheet's Status column, or of its Group column?
bool meansStatus(std::string_view text);
bool meansGroup(std::string_view text);

// True for names such as "Team A" and "projectgroup3".
bool looksLikeGroupName(std::string_view name);

// True for a status such as "Draft (not submitted)".
bool isDraftStatus(std::string_view status);

}  // namespace nqlab
