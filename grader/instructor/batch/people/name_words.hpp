// Reduces people's names to a form that can be compared, with no case, accents or punctuation.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nqlab {

using NameWords = std::vector<std::u32string>;

// The ways in which platforms drop an accent: Müller becomes muller, mueller or mller.
enum class Accents : std::uint8_t { removed, spelledOut, lettersLost };

NameWords wordsOfName(std::string_view name, Accents accents = Accents::removed);

// Joins the words with nothing between them.
std::u32string squashed(const NameWords& words);

// A key for looking a name up: "O'Neil, Zoë" gives "oneilzoe".
std::u32string nameKey(std::string_view name);

}  // namespace nqlab
