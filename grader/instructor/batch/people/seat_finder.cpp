#include "instructor/batch/people/seat_finder.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "instructor/batch/people/name_words.hpp"

namespace nqlab {
namespace {

template <typename Key>
std::optional<std::size_t> onlySeat(const std::map<Key, std::set<std::size_t>>& index,
                                    const Key& key) {
    const auto found = index.find(key);
    if (key.empty() || found == index.end() || found->second.size() != 1) return std::nullopt;
    return *found->second.begin();
}

}  // namespace

RosterIndex::RosterIndex(const Roster& roster) {
    for (std::size_t i = 0; i < roster.seats.size(); i++) {
        const RosterEntry& seat = roster.seats[i];
        ids[lowerCase(seat.id)].insert(i);
        for (const std::string& alias : seat.aliases) {
            aliases[lowerCase(alias)].insert(i);
            if (contains(alias, "@")) mailboxes[lowerCase(split(alias, '@').front())].insert(i);
        }
        NameWords words = wordsOfName(shorten(seat.name, 200));
        names[squashed(words)].insert(i);
        for (std::size_t turn = 0; turn < words.size(); turn++) {
            std::rotate(words.begin(), words.begin() + 1, words.end());
            turnedNames[squashed(words)].insert(i);
        }
    }
}

std::optional<std::size_t> RosterIndex::byId(const std::string& id) const {
    return onlySeat(ids, lowerCase(id));
}

std::optional<std::size_t> RosterIndex::byAlias(const std::string& alias) const {
    for (const Index<std::string>* index : {&ids, &aliases, &mailboxes}) {
        if (const auto seat = onlySeat(*index, lowerCase(alias))) return seat;
    }
    return std::nullopt;
}

// Canvas puts the family name first and a roster may not, so Li Wei and Wei Li are told apart only
// by a name that still has its spaces.
std::optional<std::size_t> RosterIndex::byName(const std::string& name) const {
    const std::optional<std::size_t> seat = onlySeat(turnedNames, nameKey(name));
    return seat || !contains(name, " ") ? seat : onlySeat(names, nameKey(name));
}

}  // namespace nqlab
