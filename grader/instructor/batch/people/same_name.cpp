#include "instructor/batch/people/same_name.hpp"

#include <algorithm>

#include "instructor/batch/people/name_words.hpp"

namespace nqlab {
namespace {

// Beyond this, trying every order would take too long.
constexpr std::size_t maxNameWords = 8;

// Is `text` at least `least` of these words, run together in some order?
bool isRunOf(std::u32string_view text, const NameWords& words, int least) {
    if (text.empty()) return least <= 0;
    for (std::size_t i = 0; i < words.size(); i++) {
        if (!text.starts_with(words[i])) continue;
        NameWords others = words;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
        if (isRunOf(text.substr(words[i].size()), others, least - 1)) return true;
    }
    return false;
}

// Each word of `part` is in `whole`, or is an initial there; and not all are initials.
bool isShortFormOf(const NameWords& part, NameWords whole) {
    const std::size_t wordCount = whole.size();
    NameWords unmatched;
    for (const std::u32string& word : part) {
        const auto found = std::find(whole.begin(), whole.end(), word);
        found == whole.end() ? unmatched.push_back(word) : static_cast<void>(whole.erase(found));
    }
    if (whole.size() == wordCount) return false;
    return std::all_of(unmatched.begin(), unmatched.end(), [&](const std::u32string& word) {
        return word.size() == 1 && std::any_of(whole.begin(), whole.end(), [&](const auto& other) {
                   return other.starts_with(word);
               });
    });
}

// "doejanemarie" for Jane Doe.
bool holdsEveryWord(std::u32string text, const NameWords& words) {
    for (const std::u32string& word : words) {
        const std::size_t at = text.find(word);
        if (at == std::u32string::npos || (words.size() == 1 && at != 0 && !text.ends_with(word)))
            return false;
        text.replace(at, word.size(), U" ");
    }
    return true;
}

bool wordsAgree(const NameWords& uploaded, const NameWords& listed) {
    if (uploaded.empty() || listed.empty()) return false;
    if (squashed(uploaded) == squashed(listed)) return true;
    if (std::max(uploaded.size(), listed.size()) > maxNameWords) return false;
    return isRunOf(squashed(uploaded), listed, 2) || isRunOf(squashed(listed), uploaded, 2) ||
           isShortFormOf(uploaded, listed) || isShortFormOf(listed, uploaded) ||
           (uploaded.size() == 1 && holdsEveryWord(uploaded.front(), listed));
}

std::string digitsOfName(std::string_view name) {
    std::string digits(name);
    std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
    return digits;
}

}  // namespace

bool couldBeSameName(std::string_view uploaded, std::string_view listed) {
    // Student 1 is not short for Student 12.
    const std::string number = digitsOfName(listed);
    if (!number.empty() && digitsOfName(uploaded) != number) return false;
    const std::initializer_list<Accents> ways = {Accents::removed, Accents::spelledOut};
    // Older versions of Canvas keep only ASCII.
    return std::any_of(ways.begin(), ways.end(),
                       [&](Accents way) {
                           return wordsAgree(wordsOfName(uploaded, way), wordsOfName(listed, way));
                       }) ||
           wordsAgree(wordsOfName(uploaded), wordsOfName(listed, Accents::lettersLost));
}

}  // namespace nqlab
