// Reads and writes dates and times in ISO 8601.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace nqlab {

struct Timestamp {
    std::int64_t seconds = 0;  // since 1970, in UTC
    int offset = 0;            // the seconds by which its zone is ahead of UTC

    // "2026-03-01T23:59:59+01:00"
    [[nodiscard]] std::string text() const;
};

// A time with no zone gets `usualOffset`, or else this machine's zone. As befits a deadline, a date
// alone means 23:59:59, and a time such as 17:59 means 17:59:59.
std::optional<Timestamp> parseTimestamp(std::string_view text, std::optional<int> usualOffset = {});

}  // namespace nqlab
