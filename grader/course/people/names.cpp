#include "course/people/names.hpp"

#include <utf8proc.h>

#include <memory>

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

// Applies utf8proc's options to valid UTF-8, after any `change` to each character.
std::string mapped(const std::string& text, int options, utf8proc_custom_func change = nullptr) {
    utf8proc_uint8_t* bytes = nullptr;
    utf8proc_map_custom(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                        &bytes, static_cast<utf8proc_option_t>(options), change, nullptr);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
    if (bytes == nullptr) throw std::bad_alloc();
    return reinterpret_cast<const char*>(bytes);
}

// Gives ? for a character that is silent in a name, and a space for one that parts its words.
utf8proc_int32_t asInName(utf8proc_int32_t code, void* /*data*/) {
    // Accents, the apostrophes of O'Neil and Ka'ahumanu, and the ? that stands for a lost letter.
    if ((code >= 0x2B9 && code <= 0x36F) || code == '\'' || code == 0x2019 || code == '?')
        return '?';
    // Letters, marks and numbers are parts of words. So are symbols such as emoji, unlike + or $.
    const std::string_view category(utf8proc_category_string(code), 1);
    return contains("LMN", category) || (category == "S" && code > 0xFF) ? code : ' ';
}

// Beyond this, trying every order would take too long.
constexpr std::size_t maxNameWords = 8;

// Is `text` at least `least` of these words, run together in some order?
bool isRunOf(std::string_view text, const NameWords& words, int least) {
    if (text.empty()) return least <= 0;
    for (const std::string& word : words) {
        if (!text.starts_with(word)) continue;
        NameWords others = words;
        others.erase(std::ranges::find(others, word));
        if (isRunOf(text.substr(word.size()), others, least - 1)) return true;
    }
    return false;
}

// Each word of `part` is in `whole`, or is an initial there; and not all are initials.
bool isShortFormOf(const NameWords& part, NameWords whole) {
    NameWords initials;
    for (const std::string& word : part) {
        if (const auto found = std::ranges::find(whole, word); found != whole.end()) {
            whole.erase(found);
        } else {
            initials.push_back(word);
        }
    }
    return initials != part && allOf(initials, [&](const std::string& initial) {
               return characterCount(initial) == 1 &&
                      contains(" " + join(whole, " "), " " + initial);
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
    return mapped(printable(text), UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                       UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string withoutIdSign(const std::string& id) {
    return id.starts_with("#") ? id.substr(1) : id;
}

NameWords wordsOfName(std::string_view name) {
    const std::string letters =
        respelt(mapped(folded(replaceAll(name, "\u00B4", "'")), UTF8PROC_DECOMPOSE), ownLetters);
    NameWords words = split(replaceAll(mapped(letters, 0, asInName), "?", ""), ' ');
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
