#include "instructor/batch/tables/timestamp.hpp"

#include <fmt/format.h>
#include <regex.h>

#include <array>
#include <ctime>
#include <vector>

#include "core/base/text.hpp"

namespace nqlab {
namespace {

// The texts of the pattern's groups, from 1; none if it does not match. <regex> is slow to compile.
std::vector<std::string> groupsMatching(const char* pattern, const std::string& text) {
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_ICASE) != 0) return {};
    std::vector<regmatch_t> spans(compiled.re_nsub + 1);
    const bool matches = regexec(&compiled, text.c_str(), spans.size(), spans.data(), 0) == 0;
    regfree(&compiled);
    std::vector<std::string> groups;
    for (std::size_t i = 0; matches && i < spans.size(); i++) {
        const auto [begin, end] = spans[i];
        groups.push_back(begin < 0 ? "" : std::string(text.begin() + begin, text.begin() + end));
    }
    return groups;
}

}  // namespace

std::string Timestamp::text() const {
    const auto local = static_cast<std::time_t>(seconds + offset);
    std::tm fields{};
    std::array<char, 40> written{};
    if (gmtime_r(&local, &fields) != nullptr)
        std::strftime(written.data(), written.size(), "%FT%T", &fields);
    const int minutes = std::abs(offset) / 60;
    return fmt::format("{}{}{:02}:{:02}", written.data(), offset < 0 ? '-' : '+', minutes / 60,
                       minutes % 60);
}

std::optional<Timestamp> parseTimestamp(std::string_view text, std::optional<int> usualOffset) {
    enum Part : std::uint8_t {
        year = 1,
        month,
        day,
        time,
        hour,
        minute,
        second = 8,
        zone = 10,
        sign,
        zoneHours,
        zoneMinutes
    };
    const std::vector<std::string> parts = groupsMatching(
        "^([0-9]{4})[-/]?([0-9]{2})[-/]?([0-9]{2})"
        "([T ]([0-9]{1,2}):?([0-5][0-9])(:?([0-5][0-9])([.,][0-9]+)?)?)?"
        " ?(Z|UTC|([-+])([01][0-9]):?([0-5][0-9])?)?$",
        replaceAll(trim(text), "\u2212", "-"));
    if (parts.empty()) return std::nullopt;
    const auto number = [&parts](Part part, int otherwise = 0) {
        return parseInt(parts[part]).value_or(otherwise);
    };

    std::tm fields{};
    fields.tm_year = number(year) - 1900;
    fields.tm_mon = number(month) - 1;
    fields.tm_mday = number(day);
    std::tm date = fields;
    timegm(&date);  // which turns 30 February into a day of March
    if (date.tm_mday != fields.tm_mday || date.tm_mon != fields.tm_mon) return std::nullopt;
    fields.tm_hour = number(hour, 23);
    fields.tm_min = number(minute, 59);
    fields.tm_sec = number(second, fields.tm_min == 59 ? 59 : 0);
    if (fields.tm_hour > (fields.tm_min + fields.tm_sec == 0 ? 24 : 23)) return std::nullopt;

    if (parts[zone].empty() && !usualOffset) {
        fields.tm_isdst = -1;
        const std::time_t seconds = std::mktime(&fields);
        return Timestamp{seconds, static_cast<int>(fields.tm_gmtoff)};
    }
    const int written =
        (parts[sign] == "-" ? -60 : 60) * (60 * number(zoneHours) + number(zoneMinutes));
    const int offset = parts[zone].empty() ? *usualOffset : written;
    return Timestamp{timegm(&fields) - offset, offset};
}

}  // namespace nqlab
