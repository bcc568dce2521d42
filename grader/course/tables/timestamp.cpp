#include "course/tables/timestamp.hpp"

// Otherwise the date library leaves AM and PM to the C++ library, and some of those ignore them.
#undef ONLY_C_LOCALE
#define ONLY_C_LOCALE 1
#include <date/tz.h>

#include <array>
#include <map>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

using Seconds = std::chrono::seconds;

// Each order that some country uses. "%n " stands for one or more spaces. %Y may have two digits,
// but %4Y may not, since Excel's 07-Mar-26 always has the day first.
constexpr std::array dayFormats = {"%Y%n %m%n %d", "%4Y%n %b%n %d", "%d%n %m%n %Y",
                                   "%d%n %b%n %Y", "%m%n %d%n %Y",  "%b%n %d%n %Y"};
// %20S is seconds with any fraction.
constexpr std::array clockFormats = {"%R",       "%R:%20S",       "%H%M",   "%H%M%20S",
                                     "%I:%M %p", "%I:%M:%20S %p", "%I%M %p"};
// The sign is spelt out, since %z would take a number that has none.
constexpr std::array zoneFormats = {"", " +%z", " +%Ez", " -%z", " -%Ez", " %Z", " [%Z]"};

// Each day that the text could start with, and the text that follows it.
std::map<date::local_days, std::string> daysIn(const std::string& text) {
    std::string spaced = lowerCase(text) + " ";
    for (const char* separator : {"-", "/", ".", ","}) spaced = replaceAll(spaced, separator, " ");
    spaced = replaceAll(spaced, "sept ", "sep  ");  // as British spreadsheets write it
    std::map<date::local_days, std::string> days;
    for (const std::string format : dayFormats) {
        std::istringstream stream(spaced);
        date::year_month_day day{};
        if (!(stream >> date::parse(format, day)) || std::isdigit(stream.peek()) != 0) continue;
        const std::string written = spaced.substr(0, static_cast<std::size_t>(stream.tellg()));
        const std::string shortYear = date::format("%y", day);
        if ((format.starts_with("%Y") && written.starts_with(shortYear + " ")) ||
            (format.ends_with("%Y") && written.ends_with(" " + shortYear)))
            day += date::years(2000);
        if (day.year() >= date::year(1970) && !contains(written, "+"))
            days[date::local_days(day)] = text.substr(written.size());
    }
    return days;
}

Seconds offsetAt(const Timestamp& time) {
    if (time.zone.name.empty()) return Seconds(time.zone.offset);
    const date::sys_seconds moment(Seconds{time.seconds});
    return date::locate_zone(time.zone.name)->get_info(moment).offset;
}

date::local_seconds localTimeOf(const Timestamp& time) {
    return date::local_seconds(Seconds(time.seconds) + offsetAt(time));
}

Timestamp timestampOf(date::local_seconds local, const Zone& zone) {
    if (zone.name.empty()) return {local.time_since_epoch().count() - zone.offset, zone};
    const date::sys_seconds moment =
        date::locate_zone(zone.name)->to_sys(local, date::choose::latest);
    return {moment.time_since_epoch().count(), zone};
}

// `text` is a time of day whose hour has two digits, and perhaps a zone.
std::optional<Timestamp> timeOn(date::local_days day, const std::string& text, Zone zone) {
    for (const std::string clockFormat : clockFormats) {
        for (const std::string zoneFormat : zoneFormats) {
            std::istringstream stream(text + ";");
            std::chrono::nanoseconds time{};
            std::chrono::minutes offset{};
            std::string name;
            // From g++ 14 on, date::parse() of a duration is ambiguous with the standard's.
            const std::string format = clockFormat + zoneFormat + " ;";
            date::from_stream(stream, format.c_str(), time, &name, &offset);
            const bool isUtc = isOneOf(lowerCase(name), {"z", "utc"});
            const bool isWhole = stream && stream.peek() == EOF;
            if (!isWhole || !(name.empty() || isUtc || contains(name, "/"))) continue;
            // The library alone would take 12:75 for 13:15, and 12:5 for 12:05.
            const std::string minute = date::format("%M", time);
            if (replaceAll(text, ":", "").substr(2, 2) != minute) continue;
            if (minute == "59" && !contains(clockFormat, "S")) time += Seconds(59);
            const int sign = contains(zoneFormat, "-") ? -1 : 1;
            if (!zoneFormat.empty())
                zone = {isUtc ? "" : name, sign * static_cast<int>(Seconds(offset).count())};
            if (time > date::days(1) || offset >= date::days(1) || !zone.isKnown())
                return std::nullopt;
            return timestampOf(day + date::floor<Seconds>(time), zone);
        }
    }
    return std::nullopt;
}

}  // namespace

bool Zone::isKnown() const try {
    return name.empty() || date::locate_zone(name) != nullptr;
} catch (const std::runtime_error&) {
    return false;  // this is how the library says that it has no such zone
}

std::string Timestamp::text() const {
    const Seconds offset = offsetAt(*this);
    std::ostringstream stream;
    date::to_stream(stream, "%FT%T%Ez", localTimeOf(*this), nullptr, &offset);
    return stream.str();
}

Timestamp Timestamp::daysLater(int days) const {
    return timestampOf(localTimeOf(*this) + date::days(days), zone);
}

std::optional<Timestamp> parseTimestamp(std::string_view text, const Zone& usualZone) {
    std::string plain = replaceAll(replaceAll(trim(text), "\u2212", "-"), "\u202F", " ");
    const std::size_t afterWeekday =
        lowerCase(plain).find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    if (afterWeekday == plain.find(',')) plain = trim(plain.substr(afterWeekday + 1));
    // 20260301
    if (plain.size() >= 8 && isDigits(plain.substr(0, 8))) plain.insert(6, "-").insert(4, "-");
    const std::map<date::local_days, std::string> days = daysIn(plain);
    if (days.size() != 1) return std::nullopt;
    auto [day, rest] = *days.begin();
    rest.erase(0, rest.find_first_not_of("Tt, "));
    const std::size_t digits = (rest + " ").find_first_not_of("0123456789");
    if (digits > 6) return std::nullopt;
    if (digits == 0) rest.insert(0, "23:59 ");  // a day lasts to its end
    if (digits % 2 == 1) rest.insert(0, "0");   // 9:30 or 930
    return timeOn(day, replaceAll(rest, ",", "."), usualZone);
}

std::string notATime(const std::string& text) {
    return "\"" + text +
           "\" is not one clear time in a known zone; write it in ISO 8601, such as "
           "2026-03-01T23:59+01:00, or as 1 Mar 2026 23:59 Europe/Paris";
}

}  // namespace nqlab
