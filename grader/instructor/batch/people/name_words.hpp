// A name without what systems disagree on: case, accents and punctuation.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nqlab {

using NameWords = std::vector<std::u32string>;

// Müller as muller, mueller or mller.
enum class Accents : std::uint8_t { removed, spelledOut, lettersLost };

NameWords wordsOfName(std::string_view name, Accents accents = Accents::removed);

std::u32string squashed(const NameWords& words);

// "O'Neil, Zoë" as "oneilzoe".
std::u32string nameKey(std::string_view name);

}  // namespace nqlab
