#include "instructor/batch/people/roster_index.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "instructor/batch/people/name_words.hpp"

namespace nqlab {
namespace {

template <typename Key>
std::optional<std::size_t> onlyEntry(const std::map<Key, std::set<std::size_t>>& index,
                                     const Key& key) {
    const auto found = index.find(key);
    if (key.empty() || found == index.end() || found->second.size() != 1) return std::nullopt;
    return *found->second.begin();
}

}  // namespace

RosterIndex::RosterIndex(const Roster& roster) {
    for (std::size_t i = 0; i < roster.entries.size(); i++) {
        const RosterEntry& rosterEntry = roster.entries[i];
        ids[lowerCase(rosterEntry.id)].insert(i);
        for (const std::string& alias : rosterEntry.aliases) {
            aliases[lowerCase(alias)].insert(i);
            if (contains(alias, "@")) mailboxes[lowerCase(split(alias, '@').front())].insert(i);
        }
        NameWords words = wordsOfName(shorten(rosterEntry.name, 200));
        names[squashed(words)].insert(i);
        for (std::size_t turn = 0; turn < words.size(); turn++) {
            std::rotate(words.begin(), words.begin() + 1, words.end());
            reversedNames[squashed(words)].insert(i);
        }
    }
}

std::optional<std::size_t> RosterIndex::byId(const std::string& id) const {
    return onlyEntry(ids, lowerCase(id));
}

std::optional<std::size_t> RosterIndex::byAlias(const std::string& alias) const {
    for (const Index<std::string>* index : {&ids, &aliases, &mailboxes}) {
        if (const auto rosterEntry = onlyEntry(*index, lowerCase(alias))) return rosterEntry;
    }
    return std::nullopt;
}

// Canvas puts the family name first and a roster may not, so Li Wei and Wei Li are told apart only
// by a name that still has its spaces.
std::optional<std::size_t> RosterIndex::byName(const std::string& name) const {
    const std::optional<std::size_t> rosterEntry = onlyEntry(reversedNames, nameKey(name));
    return rosterEntry || !contains(name, " ") ? rosterEntry : onlyEntry(names, nameKey(name));
}

}  // namespace nqlab
