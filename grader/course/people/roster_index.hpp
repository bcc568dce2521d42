// Looks people up in a roster. Each function returns null if the key fits nobody, or more than one.
#pragma once

#include <map>
#include <set>

#include "course/people/roster.hpp"

namespace nqlab {

class RosterIndex {
public:
    explicit RosterIndex(const Roster& roster);

    [[nodiscard]] const Person* byId(const std::string& id) const;

    // By an id, a login, an e-mail address, or the part of one before the @.
    [[nodiscard]] const Person* byAlias(const std::string& alias) const;

    // By the whole name, with the family name first or last.
    [[nodiscard]] const Person* byName(const std::string& name) const;

private:
    std::map<std::string, std::set<const Person*>> ids, aliases, mailboxes, names, turnedNames;
};

}  // namespace nqlab
