#include "course/people/upload.hpp"

#include <fmt/ranges.h>

#include <span>

#include "course/people/names.hpp"
#include "engine/base/text.hpp"
#include "engine/upload/names.hpp"

namespace nqlab {
namespace {

using Words = std::span<const std::string>;

std::string rejoin(Words words) {
    return fmt::to_string(fmt::join(words, "_"));
}

// A group's name may end in a number, and a file's name may start with one, so each word is tried
// as the user id.
Uploads canvasReadings(const std::string& entry) {
    const std::vector<std::string> words = split(entry, '_');
    Uploads readings;
    for (std::size_t at = 1; at + 1 < words.size(); at++) {
        const Words before = Words(words).first(at);
        const Words after = Words(words).subspan(at + 1);
        const bool typedIn = isOneOf(rejoin(after), {"text.html", "link.html"});
        if (!typedIn && (after.size() < 2 || !isDigits(after.front()))) continue;
        const HandIn file{entry, rejoin(typedIn ? after : after.subspan(1))};
        if (isOneOf(rejoin(before), {"anon", "LATE_anon"}))
            return {{words[at], "", Platform::canvas, {file}, at > 1, true}};
        const bool late = at > 1 && lowerCase(before.back()) == "late";
        const std::string name = rejoin(late ? before.first(at - 1) : before);
        if (!isDigits(words[at]) || name != lowerCase(name)) continue;
        readings.push_back({words[at], name, Platform::canvas, {file}, late});
        if (late) return {readings.back()};
    }
    // Nobody calls a group just "team", so the number after that word is part of its name.
    if (readings.size() > 1 && meansGroup(split(readings.front().name, '_').back()))
        readings.erase(readings.begin());
    return readings;
}

std::string withoutExtension(const std::string& name) {
    return name.substr(0, name.rfind('.'));
}

// "a12_3" as "a#_#"
std::string withNumbersHidden(const std::string& text) {
    std::string shape;
    for (const char letter : text) {
        const bool digit = isDigits({&letter, 1});
        if (!digit || !shape.ends_with('#')) shape += digit ? '#' : letter;
    }
    return shape;
}

}  // namespace

std::optional<Upload> moodleUpload(const std::string& entry) {
    constexpr std::string_view marker = "_assignsubmission_";
    const std::size_t at = entry.find(marker);
    if (at == 0 || at == std::string::npos) return std::nullopt;
    const std::vector<std::string> who = split(entry.substr(0, at), '_');
    const std::vector<std::string> what = split(entry.substr(at + marker.size()), '_');
    const bool numbered = who.size() > 1 && isDigits(who.back());
    const std::string name = rejoin({who.begin(), who.end() - (numbered ? 1 : 0)});
    return Upload{.id = numbered ? who.back() : name,
                  .name = name,
                  .platform = Platform::moodle,
                  .handIns = {{entry, rejoin(Words(what).subspan(1))}},
                  .anonymous = meansParticipant(name)};
}

bool isConfirmed(const Upload& upload, const NamesById& roster) {
    return anyOf(valueIn(roster, upload.id),
                 [&](const std::string& name) { return couldBeSameName(upload.name, name); });
}

std::optional<Upload> canvasUpload(const std::string& entry, const NamesById& roster) {
    const Uploads readings = canvasReadings(entry);
    if (readings.empty()) return std::nullopt;
    for (const Upload& reading : readings) {
        if (isConfirmed(reading, roster)) return reading;
    }
    const auto listed = std::ranges::find_if(
        readings, [&](const Upload& each) { return roster.contains(each.id); });
    Upload reading = listed == readings.end() ? readings.front() : *listed;
    if (reading.id != readings.back().id) reading.otherId = readings.back().id;
    return reading;
}

std::optional<Upload> plainUpload(const std::string& entry, bool isFolder) {
    if (isFolder) return Upload{.id = entry, .handIns = {{entry}}};
    const std::string lower = lowerCase(entry);
    if (lower.starts_with("readme") || isOneOf(lower.substr(withoutExtension(lower).size()),
                                               {".csv", ".tsv", ".json", ".yml", ".xlsx"}))
        return std::nullopt;
    std::string stem = withoutExtension(entry);
    const bool twoEndings = lowerCase(stem).ends_with(".tar") ||
                            (lower.ends_with(".txt") && kindOfName(entry) != FileKind::plainText);
    if (twoEndings) stem = withoutExtension(stem);
    return Upload{
        .id = stem, .handIns = {{entry, entry}}, .isLoose = kindOfName(entry) != FileKind::other};
}

std::string unsupportedPlatformOf(const std::string& entry) {
    const std::string shape = withNumbersHidden(entry);
    if (contains(shape, "_attempt_#-#-#-#-#-#")) return "Blackboard";
    if (shape.starts_with("#-# - ")) return "Brightspace";
    if (shape == "submission_#" && entry.size() > shape.size() + 4) return "Gradescope";
    const bool addressThenVersion = shape.find("_#_", shape.find('@')) != std::string::npos;
    return addressThenVersion && !contains(shape, "_#_#_") && !moodleUpload(entry) ? "Autolab" : "";
}

}  // namespace nqlab
