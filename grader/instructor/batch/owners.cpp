#include "instructor/batch/owners.hpp"

#include "stage/names.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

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
        return Owner{words[at], "", lateFirst, file};
    const bool late = lowerCase(words[at - 1]) == "late" && at > 1;
    const std::string name = rejoin(words, 0, late ? at - 1 : at);
    if (!isDigits(words[at]) || name != lowerCase(name)) return std::nullopt;
    return Owner{words[at], name, late, file};
}

}  // namespace

std::optional<Owner> moodleOwner(const std::string& entry) {
    constexpr std::string_view marker = "_assignsubmission_";
    const std::size_t at = entry.find(marker);
    if (at == std::string::npos) return std::nullopt;
    const Words who = split(entry.substr(0, at), '_');
    const Words what = split(entry.substr(at + marker.size()), '_');
    if (who.size() < 2 || !isDigits(who.back())) return std::nullopt;
    return Owner{who.back(), rejoin(who, 0, who.size() - 1), false, rejoin(what, 1, what.size())};
}

// A group's name may end in a number, and a file's name may start with one.
std::optional<Owner> canvasOwner(const std::string& entry, const std::set<std::string>& knownIds) {
    const Words words = split(entry, '_');
    std::optional<Owner> first;
    for (std::size_t at = 1; at + 1 < words.size(); at++) {
        std::optional<Owner> owner = canvasOwnerAt(words, at);
        if (owner && (owner->late || knownIds.contains(owner->id))) return owner;
        if (!first) first = owner;
    }
    return first;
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

}  // namespace nqlab
