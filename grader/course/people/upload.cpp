#include "course/people/upload.hpp"

#include <algorithm>

#include "course/people/names.hpp"
#include "engine/base/text.hpp"
#include "engine/upload/names.hpp"

namespace nqlab {
namespace {

using Words = std::vector<std::string>;

std::string rejoin(const Words& words, std::size_t from, std::size_t to) {
    return join({words.begin() + static_cast<std::ptrdiff_t>(from),
                 words.begin() + static_cast<std::ptrdiff_t>(to)},
                "_");
}

// Reads the name as if the user id were words[at].
std::optional<Upload> canvasUploadAt(const Words& words, std::size_t at) {
    const bool typedIn =
        at + 2 == words.size() && (words.back() == "text.html" || words.back() == "link.html");
    if (!typedIn && (at + 2 >= words.size() || !isDigits(words[at + 1]))) return std::nullopt;
    const HandIn file{join(words, "_"),
                      typedIn ? words.back() : rejoin(words, at + 2, words.size())};
    const bool lateFirst = words[0] == "LATE";
    if (words[at - 1] == "anon" && at == (lateFirst ? 2 : 1))
        return Upload{words[at], "", Platform::canvas, {file}, lateFirst, true};
    const bool late = lowerCase(words[at - 1]) == "late" && at > 1;
    const std::string name = rejoin(words, 0, late ? at - 1 : at);
    if (!isDigits(words[at]) || name != lowerCase(name)) return std::nullopt;
    return Upload{words[at], name, Platform::canvas, {file}, late};
}

// A group's name may end in a number, and a file's name may start with one.
std::vector<Upload> canvasReadings(const std::string& entry) {
    const Words words = split(entry, '_');
    std::vector<Upload> readings;
    for (std::size_t at = 1; at + 1 < words.size(); at++) {
        const std::optional<Upload> reading = canvasUploadAt(words, at);
        if (reading && (reading->late || reading->anonymous)) return {*reading};
        if (reading) readings.push_back(*reading);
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
    if (at == std::string::npos) return std::nullopt;
    const Words who = split(entry.substr(0, at), '_');
    const Words what = split(entry.substr(at + marker.size()), '_');
    if (at == 0) return std::nullopt;
    const bool numbered = who.size() > 1 && isDigits(who.back());
    const std::string name = rejoin(who, 0, who.size() - (numbered ? 1 : 0));
    return Upload{.id = numbered ? who.back() : name,
                  .name = name,
                  .platform = Platform::moodle,
                  .handIns = {{entry, rejoin(what, 1, what.size())}},
                  .anonymous = meansParticipant(name)};
}

bool isConfirmed(const Upload& upload, const NamesById& roster) {
    const auto [first, last] = roster.equal_range(upload.id);
    return std::any_of(first, last,
                       [&](auto& listed) { return couldBeSameName(upload.name, listed.second); });
}

std::optional<Upload> canvasUpload(const std::string& entry, const NamesById& roster) {
    const std::vector<Upload> readings = canvasReadings(entry);
    if (readings.empty()) return std::nullopt;
    const auto isListed = [&](const Upload& reading) { return roster.contains(reading.id); };
    for (const Upload& reading : readings) {
        if (isConfirmed(reading, roster)) return reading;
    }
    const auto listed = std::find_if(readings.begin(), readings.end(), isListed);
    Upload reading = listed == readings.end() ? readings.front() : *listed;
    if (reading.id != readings.back().id) reading.otherId = readings.back().id;
    return reading;
}

std::optional<Upload> plainUpload(const std::string& entry, bool isFolder) {
    if (isFolder) return Upload{.id = entry, .handIns = {{entry}}};
    const std::string lower = lowerCase(entry);
    for (const char* ending : {".csv", ".tsv", ".json", ".yml", ".xlsx"}) {
        if (lower.ends_with(ending)) return std::nullopt;
    }
    if (lower.starts_with("readme")) return std::nullopt;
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
