// Looks people up in a roster.

#include "course/people/names.hpp"
#include "course/people/roster.hpp"
#include "course/tables/numbers.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

// Students who are asked for their GitHub username also write @ada, or their page's address.
std::string idKey(const std::string& id) {
    std::string key = folded(withoutIdSign(id));
    for (const std::string_view start : {"@", "https://", "github.com/"}) {
        if (key.starts_with(start)) key.erase(0, start.size());
    }
    return key;
}

}  // namespace

void Roster::addToIndex(const Person& person) {
    ids[idKey(person.id)].insert(&person);
    if (!person.canvasId.empty()) canvasIds[person.canvasId].insert(&person);
    for (const std::string& alias : person.aliases) {
        aliases[idKey(alias)].insert(&person);
        numbers[withoutLeadingZeros(idKey(alias))].insert(&person);
        if (contains(alias, "@")) mailboxes[idKey(split(alias, '@').front())].insert(&person);
    }
    NameWords words = wordsOfName(shorten(person.name, 200));
    names[join(words, "")].insert(&person);
    for (std::size_t turn = 0; turn < words.size(); turn++) {
        std::rotate(words.begin(), words.begin() + 1, words.end());
        turnedNames[join(words, "")].insert(&person);
    }
}

const Person* Roster::byId(const std::string& id) const {
    return onlyItemIn(ids, idKey(id));
}

const Person* Roster::byIdOf(const Upload& upload) const {
    const bool hasCanvasId = upload.platform == Platform::canvas && canvasIds.contains(upload.id);
    return hasCanvasId ? onlyItemIn(canvasIds, upload.id) : byId(upload.id);
}

const Person* Roster::byAlias(const std::string& alias) const {
    const std::string key = idKey(alias);
    for (const auto* index : {&ids, &aliases, &mailboxes}) {
        if (index->contains(key)) return onlyItemIn(*index, key);
    }
    return onlyItemIn(numbers, withoutLeadingZeros(key));
}

// Canvas puts the family name first and a roster may not, so Li Wei and Wei Li are told apart only
// by a name that still has its spaces.
const Person* Roster::byName(const std::string& name) const {
    const Person* person = onlyItemIn(turnedNames, nameKey(name));
    return person != nullptr || !contains(name, " ") ? person : onlyItemIn(names, nameKey(name));
}

}  // namespace nqlab
