// Dates and times, as ISO 8601 and spreadsheets write them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace nqlab {

struct Zone {
    std::string name;  // such as "Europe/Paris", whose clocks may change; or ""
    int offset = 0;    // if it has no name: the seconds by which it is always ahead of UTC

    // False for a name that is not in the system's database of zones.
    bool isKnown() const;
};

struct Timestamp {
    std::int64_t seconds = 0;  // since 1970, in UTC
    Zone zone = {};

    // "2026-03-01T23:59:59+01:00"
    std::string text() const;
    // When the zone's clocks show the same time again, that many days later.
    Timestamp daysLater(int days) const;
};

// Returns nothing for what is not a time, or could be two, such as 07/03/2026. A time with no zone
// is a local time in `usualZone`. As befits a deadline, a date alone means 23:59:59, 17:59 means
// 17:59:59, and a time that comes twice when the clocks go back means the second.
std::optional<Timestamp> parseTimestamp(std::string_view text, const Zone& usualZone);

// Says that `text` was refused, and how to write a time.
std::string notATime(const std::string& text);

}  // namespace nqlab
