#include "course/tables/timestamp.hpp"

#include <date/tz.h>
#include <fmt/format.h>
#include <regex.h>

#include <array>
#include <set>
#include <vector>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

constexpr const char* timePattern =
    "^([A-Z]+, ?)?([0-9]+|[A-Z]+)[-/. ]+([0-9]+|[A-Z]+)[-/., ]+([0-9]{1,4})"
    "((T|,? +)([0-9]{1,2}):?([0-5][0-9])(:?([0-5][0-9])([.,][0-9]+)?)? ?([AP]M)?)?"
    "( ?(Z|UTC)| ?([-+])([01][0-9]):?([0-5][0-9])?|[ []([A-Z]+(/[-+_A-Z0-9]+)+)]?)?$";

// The groups of that pattern.
struct TimeParts {
    std::array<std::string, 3> date;
    std::string hour, minute, second, halfOfDay;
    std::string utc, sign, zoneHours, zoneMinutes, zoneName;
};

// <regex> is slow to compile, so this uses the C library's.
std::optional<TimeParts> partsOf(const std::string& text) {
    regex_t compiled;
    if (regcomp(&compiled, timePattern, REG_EXTENDED | REG_ICASE) != 0) return std::nullopt;
    std::vector<regmatch_t> spans(compiled.re_nsub + 1);
    const bool matches = regexec(&compiled, text.c_str(), spans.size(), spans.data(), 0) == 0;
    regfree(&compiled);
    if (!matches) return std::nullopt;
    const auto group = [&](std::size_t number) {
        const auto [begin, end] = spans[number];
        return begin < 0 ? "" : std::string(text.begin() + begin, text.begin() + end);
    };
    return TimeParts{.date = {group(2), group(3), group(4)},
                     .hour = group(7),
                     .minute = group(8),
                     .second = group(10),
                     .halfOfDay = lowerCase(group(12)),
                     .utc = group(14),
                     .sign = group(15),
                     .zoneHours = group(16),
                     .zoneMinutes = group(17),
                     .zoneName = group(18)};
}

// From 1 to 12 for a month's number, its English name or the start of that.
int monthNumber(const std::string& month) {
    const std::vector<std::string> names = split(
        "january,february,march,april,may,june,july,august,september,october,november,december",
        ',');
    for (std::size_t i = 0; i < names.size(); i++) {
        if (month.size() >= 3 && names[i].starts_with(lowerCase(month)))
            return static_cast<int>(i) + 1;
    }
    return month.size() <= 2 ? parseInt(month).value_or(0) : 0;
}

// Tries the fields in each order that some country uses. Only one day may come of it.
std::optional<date::local_days> dayOf(const std::array<std::string, 3>& fields) {
    std::set<date::local_days> readings;
    const auto read = [&](const std::string& year, const std::string& month,
                          const std::string& day) {
        const int number = parseInt(year.size() == 2 ? "20" + year : year).value_or(0);
        if (number < 1970 || number > 9999 || day.size() > 2) return;
        const date::year_month_day written =
            date::year(number) / monthNumber(month) / parseInt(day).value_or(0);
        if (written.ok()) readings.emplace(written);
    };
    const auto& [first, second, third] = fields;
    // Excel's 07-Mar-26 always has the day first.
    if (isDigits(second) || first.size() == 4) read(first, second, third);
    read(third, second, first);
    read(third, first, second);
    return readings.size() == 1 ? std::optional(*readings.begin()) : std::nullopt;
}

std::optional<std::chrono::seconds> timeOfDay(const TimeParts& parts) {
    int hour = parseInt(parts.hour).value_or(23);
    const int minute = parseInt(parts.minute).value_or(59);
    const int second = parseInt(parts.second).value_or(minute == 59 ? 59 : 0);
    if (!parts.halfOfDay.empty()) {
        if (hour < 1 || hour > 12) return std::nullopt;
        hour = hour % 12 + (parts.halfOfDay == "pm" ? 12 : 0);
    }
    const std::chrono::seconds time((hour * 60 + minute) * 60 + second);
    return time <= date::days(1) ? std::optional(time) : std::nullopt;
}

Zone zoneOf(const TimeParts& parts, const Zone& usualZone) {
    if (!parts.zoneName.empty()) return {parts.zoneName};
    if (parts.utc.empty() && parts.sign.empty()) return usualZone;
    const int minutes =
        60 * parseInt(parts.zoneHours).value_or(0) + parseInt(parts.zoneMinutes).value_or(0);
    return {.offset = (parts.sign == "-" ? -60 : 60) * minutes};
}

std::chrono::seconds offsetAt(const Timestamp& time) {
    if (time.zone.name.empty()) return std::chrono::seconds(time.zone.offset);
    return date::locate_zone(time.zone.name)
        ->get_info(date::sys_seconds(std::chrono::seconds(time.seconds)))
        .offset;
}

Timestamp timestampOf(date::local_seconds local, const Zone& zone) {
    if (zone.name.empty()) return {local.time_since_epoch().count() - zone.offset, zone};
    const date::sys_seconds moment =
        date::locate_zone(zone.name)->to_sys(local, date::choose::latest);
    return {moment.time_since_epoch().count(), zone};
}

}  // namespace

bool Zone::isKnown() const try {
    return name.empty() || date::locate_zone(name) != nullptr;
} catch (const std::runtime_error&) {
    return false;
}

std::string Timestamp::text() const {
    const date::sys_seconds time{std::chrono::seconds(seconds)};
    const std::chrono::seconds offset = offsetAt(*this);
    const auto minutes = std::abs(offset.count()) / 60;
    return fmt::format("{}{}{:02}:{:02}", date::format("%FT%T", time + offset),
                       offset.count() < 0 ? '-' : '+', minutes / 60, minutes % 60);
}

std::string Timestamp::day() const {
    return split(text(), 'T').front();
}

Timestamp Timestamp::daysLater(int days) const {
    const date::local_seconds local(std::chrono::seconds(seconds) + offsetAt(*this));
    return timestampOf(local + date::days(days), zone);
}

std::optional<Timestamp> parseTimestamp(std::string_view text, const Zone& usualZone) {
    std::string plain = replaceAll(replaceAll(trim(text), "\u2212", "-"), "\u202F", " ");
    if (plain.size() >= 8 && isDigits(plain.substr(0, 8))) plain.insert(6, "-").insert(4, "-");
    const std::optional<TimeParts> parts = partsOf(plain);
    if (!parts) return std::nullopt;
    const std::optional<date::local_days> day = dayOf(parts->date);
    const std::optional<std::chrono::seconds> time = timeOfDay(*parts);
    const Zone zone = zoneOf(*parts, usualZone);
    if (!day || !time || !zone.isKnown()) return std::nullopt;
    return timestampOf(*day + *time, zone);
}

std::string notATime(const std::string& text) {
    return "\"" + text +
           "\" is not one clear time in a known zone; write it in ISO 8601, such as "
           "2026-03-01T23:59+01:00, or as 1 Mar 2026 23:59 Europe/Paris";
}

}  // namespace nqlab
