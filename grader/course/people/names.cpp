#include "course/people/names.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

using Spellings = std::initializer_list<std::pair<std::string_view, std::string_view>>;

const Spellings spelledOut = {{"ä", "ae"}, {"ö", "oe"}, {"ø", "oe"}, {"ü", "ue"}, {"å", "aa"}};

// Unicode does not take these apart into a plain letter and an accent.
const Spellings ownLetters = {{"ø", "o"},  {"ł", "l"},  {"đ", "d"}, {"ð", "d"},
                              {"ħ", "h"},  {"ı", "i"},  {"ŧ", "t"}, {"ŋ", "n"},
                              {"æ", "ae"}, {"œ", "oe"}, {"þ", "th"}};

std::string respelt(std::string text, const Spellings& spellings) {
    for (const auto& [letter, spelling] : spellings) text = replaceAll(text, letter, spelling);
    return text;
}

const utf8proc_uint8_t* bytesOf(const char* text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text);
}

std::string normalised(std::string_view text, utf8proc_uint8_t* (*form)(const utf8proc_uint8_t*)) {
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> result(
        form(bytesOf(printable(text).c_str())), std::free);
    if (!result) throw std::bad_alloc();
    return reinterpret_cast<const char*>(result.get());
}

// Accents, the apostrophes of O'Neil and Ka'ahumanu, and the ? that stands for a lost letter.
bool isSilentInName(utf8proc_int32_t code) {
    return (code >= 0x2B9 && code <= 0x36F) || code == '\'' || code == 0x2019 || code == '?';
}

// Letters, marks and numbers are parts of words. So are symbols such as emoji, unlike + or $.
bool isPartOfWord(utf8proc_int32_t code) {
    const std::string_view category(utf8proc_category_string(code), 1);
    return contains("LMN", category) || (category == "S" && code > 0xFF);
}

// Beyond this, trying every order would take too long.
constexpr std::size_t maxNameWords = 8;

// Is `text` at least `least` of these words, run together in some order?
bool isRunOf(std::string_view text, const NameWords& words, int least) {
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
    for (const std::string& word : part) {
        const auto found = std::find(whole.begin(), whole.end(), word);
        found == whole.end() ? unmatched.push_back(word) : static_cast<void>(whole.erase(found));
    }
    if (whole.size() == wordCount) return false;
    return std::all_of(unmatched.begin(), unmatched.end(), [&](const std::string& word) {
        return characterCount(word) == 1 &&
               std::any_of(whole.begin(), whole.end(),
                           [&](const auto& other) { return other.starts_with(word); });
    });
}

// "doejanemarie" for Jane Doe.
bool holdsEveryWord(std::string text, const NameWords& words) {
    for (const std::string& word : words) {
        const std::size_t at = text.find(word);
        if (at == std::string::npos || (words.size() == 1 && at != 0 && !text.ends_with(word)))
            return false;
        text.replace(at, word.size(), " ");
    }
    return true;
}

bool wordsAgree(const NameWords& uploaded, const NameWords& listed) {
    if (uploaded.empty() || listed.empty()) return false;
    if (join(uploaded, "") == join(listed, "")) return true;
    if (std::max(uploaded.size(), listed.size()) > maxNameWords) return false;
    return isRunOf(join(uploaded, ""), listed, 2) || isRunOf(join(listed, ""), uploaded, 2) ||
           isShortFormOf(uploaded, listed) || isShortFormOf(listed, uploaded) ||
           (uploaded.size() == 1 && holdsEveryWord(uploaded.front(), listed));
}

std::string digitsOfName(std::string_view name) {
    std::string digits(name);
    std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
    return digits;
}

}  // namespace

std::string folded(std::string_view text) {
    return normalised(text, utf8proc_NFKC_Casefold);
}

std::string withoutIdSign(const std::string& id) {
    return id.starts_with("#") ? id.substr(1) : id;
}

NameWords wordsOfName(std::string_view name) {
    const std::string text =
        respelt(normalised(folded(replaceAll(name, "\u00B4", "'")), utf8proc_NFD), ownLetters);
    NameWords words(1);
    for (std::size_t at = 0, length = 0; at < text.size(); at += length) {
        utf8proc_int32_t code = 0;
        length = static_cast<std::size_t>(utf8proc_iterate(bytesOf(&text[at]), -1, &code));
        if (isSilentInName(code)) continue;
        if (isPartOfWord(code)) {
            words.back() += text.substr(at, length);
        } else {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

std::string nameKey(std::string_view name) {
    return join(wordsOfName(name), "");
}

bool couldBeSameName(std::string_view uploaded, std::string_view listed) {
    // Student 1 is not short for Student 12.
    const std::string number = digitsOfName(listed);
    if (!number.empty() && digitsOfName(uploaded) != number) return false;
    // Müller may have become Muller or Mueller; or, in older versions of Canvas, Mller.
    const auto spelt = [](std::string_view name) {
        return wordsOfName(respelt(folded(name), spelledOut));
    };
    return wordsAgree(wordsOfName(uploaded), wordsOfName(listed)) ||
           wordsAgree(spelt(uploaded), spelt(listed)) ||
           wordsAgree(wordsOfName(uploaded), wordsOfName(asciiOnly(listed)));
}

}  // namespace nqlab
