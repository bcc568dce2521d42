// Compares names and ids, however they are written.
#pragma once

#include <string>
#include <vector>

namespace nqlab {

// The same for two texts that differ only in case, Unicode form or width.
std::string folded(std::string_view text);

// Brightspace puts a # before each id and username, which is no part of it.
std::string withoutIdSign(const std::string& id);

using NameWords = std::vector<std::string>;

// The words, with no case, accents or punctuation.
NameWords wordsOfName(std::string_view name);

// Those words run together, as a key for looking a name up: "O'Neil, Zoë" gives "oneilzoe".
std::string nameKey(std::string_view name);

// Ignores accents, case, punctuation and order, and allows initials, a missing middle name and
// Canvas's "doejane". That is enough to confirm a match by id, but too loose to find a student
// with.
bool couldBeSameName(std::string_view uploaded, std::string_view listed);

}  // namespace nqlab
