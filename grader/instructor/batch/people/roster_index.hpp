// Looks students up in a roster. Each function returns an index into Roster::entries, or nothing if
// the key fits no entry or more than one.
#pragma once

#include <map>
#include <set>

#include "instructor/batch/people/roster.hpp"

namespace nqlab {

class RosterIndex {
public:
    explicit RosterIndex(const Roster& roster);

    [[nodiscard]] std::optional<std::size_t> byId(const std::string& id) const;

    // By an id, a login, an e-mail address, or the part of one before the @.
    [[nodiscard]] std::optional<std::size_t> byAlias(const std::string& alias) const;

    // By the whole name, with the family name first or last.
    [[nodiscard]] std::optional<std::size_t> byName(const std::string& name) const;

private:
    template <typename Key>
    using Index = std::map<Key, std::set<std::size_t>>;

    Index<std::string> ids, aliases, mailboxes;
    Index<std::u32string> names, reversedNames;
};

}  // namespace nqlab
