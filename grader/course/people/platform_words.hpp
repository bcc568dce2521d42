// Recognises a few words of Canvas and Moodle in several languages. In any other language, a
// worksheet's columns are found by their order and content.
#pragma once

#include <cstdint>
#include <string_view>

namespace nqlab {

// The course system that wrote a roster, or that named an upload. Its ids mean nothing in another.
enum class Platform : std::uint8_t { none, canvas, moodle };

// Is it Moodle's word for a student whose name is hidden?
bool meansParticipant(std::string_view text);

// Is it the title of a worksheet's Status column, or of its Group column?
bool meansStatus(std::string_view text);
bool meansGroup(std::string_view text);

// True for names such as "Team A" and "projectgroup3".
bool looksLikeGroupName(std::string_view name);

// True for a roster's role such as "Head TA". A role that may be a student's is not one.
bool isStaffRole(std::string_view role);

// True for a status such as "Reopened", and for one such as "Draft (not submitted)".
bool isReopenedStatus(std::string_view status);
bool isDraftStatus(std::string_view status);

}  // namespace nqlab
