#include "instructor/batch/people/owners.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/source/names.hpp"
#include "host/system/files.hpp"
#include "instructor/batch/people/platform_words.hpp"
#include "instructor/batch/people/same_name.hpp"

namespace nqlab {
namespace {

using Words = std::vector<std::string>;

std::string rejoin(const Words& words, std::size_t from, std::size_t to) {
    return join({words.begin() + static_cast<std::ptrdiff_t>(from),
                 words.begin() + static_cast<std::ptrdiff_t>(to)},
                "_");
}

// Reads the name as if the user id were words[at].
std::optional<Owner> canvasOwnerAt(const Words& words, std::size_t at) {
    const bool typedIn =
        at + 2 == words.size() && (words.back() == "text.html" || words.back() == "link.html");
    if (!typedIn && (at + 2 >= words.size() || !isDigits(words[at + 1]))) return std::nullopt;
    const std::string file = typedIn ? words.back() : rejoin(words, at + 2, words.size());
    const bool lateFirst = words[0] == "LATE";
    if (words[at - 1] == "anon" && at == (lateFirst ? 2 : 1))
        return Owner{words[at], "", lateFirst, file, Platform::canvas, true};
    const bool late = lowerCase(words[at - 1]) == "late" && at > 1;
    const std::string name = rejoin(words, 0, late ? at - 1 : at);
    if (!isDigits(words[at]) || name != lowerCase(name)) return std::nullopt;
    return Owner{words[at], name, late, file, Platform::canvas};
}

// A group's name may end in a number, and a file's name may start with one.
std::vector<Owner> canvasReadings(const std::string& entry) {
    const Words words = split(entry, '_');
    std::vector<Owner> readings;
    for (std::size_t at = 1; at + 1 < words.size(); at++) {
        const std::optional<Owner> owner = canvasOwnerAt(words, at);
        if (owner && (owner->late || owner->anonymous)) return {*owner};
        if (owner) readings.push_back(*owner);
    }
    // Nobody calls a group just "team", so the number after that word is part of its name.
    if (readings.size() > 1 && meansGroup(split(readings.front().name, '_').back()))
        readings.erase(readings.begin());
    return readings;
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

std::optional<Owner> moodleOwner(const std::string& entry) {
    constexpr std::string_view marker = "_assignsubmission_";
    const std::size_t at = entry.find(marker);
    if (at == std::string::npos) return std::nullopt;
    const Words who = split(entry.substr(0, at), '_');
    const Words what = split(entry.substr(at + marker.size()), '_');
    if (at == 0) return std::nullopt;
    const bool numbered = who.size() > 1 && isDigits(who.back());
    const std::string name = rejoin(who, 0, who.size() - (numbered ? 1 : 0));
    return Owner{.id = numbered ? who.back() : name,
                 .name = name,
                 .fileName = rejoin(what, 1, what.size()),
                 .platform = Platform::moodle,
                 .anonymous = meansParticipant(name)};
}

std::optional<Owner> canvasOwner(const std::string& entry, const NamesById& roster) {
    const std::vector<Owner> readings = canvasReadings(entry);
    if (readings.empty()) return std::nullopt;
    const auto isListed = [&](const Owner& owner) { return roster.contains(owner.id); };
    for (const Owner& owner : readings) {
        const auto [first, last] = roster.equal_range(owner.id);
        if (std::any_of(first, last,
                        [&](auto& listed) { return couldBeSameName(owner.name, listed.second); }))
            return owner;
    }
    const auto listed = std::find_if(readings.begin(), readings.end(), isListed);
    Owner owner = listed == readings.end() ? readings.front() : *listed;
    if (owner.id != readings.back().id) owner.otherId = readings.back().id;
    return owner;
}

std::optional<Owner> plainOwner(const std::string& entry, bool isFolder) {
    if (isFolder) return Owner{.id = entry};
    const std::string lower = lowerCase(entry);
    for (const char* ending : {".csv", ".tsv", ".json", ".yml", ".xlsx"}) {
        if (lower.ends_with(ending)) return std::nullopt;
    }
    if (lower.starts_with("readme")) return std::nullopt;
    fs::path stem = fs::path(entry).stem();
    const bool twoEndings = lowerCase(stem.extension().string()) == ".tar" ||
                            (lower.ends_with(".txt") && kindOfName(entry) != FileKind::plainText);
    if (twoEndings) stem = stem.stem();
    return Owner{.id = stem.string(), .fileName = entry};
}

std::string unsupportedPlatformOf(const std::string& entry) {
    const std::string shape = withNumbersHidden(entry);
    if (contains(shape, "_attempt_#-#-#-#-#-#")) return "Blackboard";
    if (shape.starts_with("#-# - ")) return "Brightspace";
    if (shape == "submission_#" && entry.size() > shape.size() + 4) return "Gradescope";
    const bool addressThenVersion = shape.find("_#_", shape.find('@')) != std::string::npos;
    return addressThenVersion && !contains(shape, "_#_#_") && !moodleOwner(entry) ? "Autolab" : "";
}

}  // namespace nqlab
