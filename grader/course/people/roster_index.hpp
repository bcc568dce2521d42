// Looks people up in a roster. Each function returns null if the key fits nobody, or more than one.
#pragma once

#include "course/people/lookup.hpp"
#include "course/people/roster.hpp"
#include "course/people/upload.hpp"

namespace nqlab {

class RosterIndex {
public:
    explicit RosterIndex(const Roster& roster);

    const Person* byId(const std::string& id) const;
    // The same, but a Canvas upload goes by the roster's column of Canvas ids, if there is one.
    const Person* byIdOf(const Upload& upload) const;

    // By an id, a login, an e-mail address, or the part of one before the @. A number may have
    // gained or lost leading zeros.
    const Person* byAlias(const std::string& alias) const;

    // By the whole name, with the family name first or last.
    const Person* byName(const std::string& name) const;

private:
    Index<const Person*> ids, canvasIds, aliases, mailboxes, numbers, names, turnedNames;
};

}  // namespace nqlab
