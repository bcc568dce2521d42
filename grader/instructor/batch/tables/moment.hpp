// Times as ISO 8601 writes them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace nqlab {

struct Moment {
    std::int64_t seconds = 0;  // since 1970, in UTC
    int offset = 0;            // the seconds by which its zone is ahead of UTC

    // "2026-03-01T23:59:59+01:00"
    [[nodiscard]] std::string text() const;
};

// A time with no zone has `usualOffset`, or else this machine's. A day, or a minute 59, lasts to
// its last second, as deadlines do.
std::optional<Moment> parseMoment(std::string_view text, std::optional<int> usualOffset = {});

}  // namespace nqlab
