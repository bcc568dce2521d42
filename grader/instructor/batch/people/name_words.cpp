#include "instructor/batch/people/name_words.hpp"

#include <map>

#include "core/base/text.hpp"

namespace nqlab {
namespace {

using LetterTable = std::map<char32_t, std::u32string_view>;

// From pairs of a plain spelling and the letters that have it.
LetterTable letterTable(
    std::initializer_list<std::pair<std::u32string_view, std::u32string_view>> spellings) {
    LetterTable table;
    for (const auto& [plain, letters] : spellings) {
        for (const char32_t letter : letters) table[letter] = plain;
    }
    return table;
}

// The C library can do this only in a locale that the machine may lack.
const LetterTable& unaccentedLetters() {
    static const LetterTable table =
        letterTable({{U"a", U"ÀÁÂÃÄÅàáâãäåĀāĂăĄąǍǎẠạẢảẤấẦầẨẩẪẫẬậẮắẰằẲẳẴẵẶặ"},
                     {U"c", U"ÇçĆćĈĉĊċČč"},
                     {U"d", U"ÐðĎďĐđ"},
                     {U"e", U"ÈÉÊËèéêëĒēĔĕĖėĘęĚěẸẹẺẻẼẽẾếỀềỂểỄễỆệ"},
                     {U"g", U"ĜĝĞğĠġĢģ"},
                     {U"h", U"ĤĥĦħ"},
                     {U"i", U"ÌÍÎÏìíîïĨĩĪīĬĭĮįİıǏǐỈỉỊị"},
                     {U"j", U"Ĵĵ"},
                     {U"k", U"Ķķĸ"},
                     {U"l", U"ĹĺĻļĽľĿŀŁł"},
                     {U"n", U"ÑñŃńŅņŇňŉŊŋṄṅ"},
                     {U"o", U"ÒÓÔÕÖØòóôõöøŌōŎŏŐőƠơǑǒỌọỎỏỐốỒồỔổỖỗỘộỚớỜờỞởỠỡỢợ"},
                     {U"r", U"ŔŕŖŗŘř"},
                     {U"s", U"ŚśŜŝŞşŠšſȘșṢṣ"},
                     {U"t", U"ŢţŤťŦŧȚț"},
                     {U"u", U"ÙÚÛÜùúûüŨũŪūŬŭŮůŰűŲųƯưǓǔǕǖǗǘǙǚǛǜỤụỦủỨứỪừỬửỮữỰự"},
                     {U"w", U"Ŵŵ"},
                     {U"y", U"ÝýÿŶŷŸỲỳỴỵỶỷỸỹ"},
                     {U"z", U"ŹźŻżŽž"},
                     {U"ae", U"Ææ"},
                     {U"oe", U"Œœ"},
                     {U"ss", U"ßẞ"},
                     {U"th", U"Þþ"},
                     {U"ij", U"Ĳĳ"},
                     {U"α", U"Άά"},
                     {U"ε", U"Έέ"},
                     {U"η", U"Ήή"},
                     {U"ι", U"ΊίΪϊΐ"},
                     {U"ο", U"Όό"},
                     {U"υ", U"ΎύΫϋΰ"},
                     {U"ω", U"Ώώ"},
                     {U"σ", U"ς"},
                     {U"е", U"Ёё"},
                     {U"и", U"Йй"},
                     {U"і", U"Її"},
                     {U"ґ", U"Ґ"}});
    return table;
}

const LetterTable& spelledOutLetters() {
    static const LetterTable table =
        letterTable({{U"ae", U"Ää"}, {U"oe", U"ÖöØø"}, {U"ue", U"Üü"}, {U"aa", U"Åå"}});
    return table;
}

std::u32string codePointsOf(std::string_view text) {
    std::u32string codes;
    for (const char letter : printable(text)) {
        const char32_t byte = static_cast<unsigned char>(letter);
        if (byte < 0x80 || byte >= 0xC0) {
            const char32_t bits = byte < 0x80 ? 0x7F : byte < 0xE0 ? 0x1F : byte < 0xF0 ? 0xF : 7;
            codes.push_back(byte & bits);
        } else {
            codes.back() = codes.back() << 6U | (byte & 0x3FU);
        }
    }
    return codes;
}

// Latin, Greek, Cyrillic and Armenian.
char32_t smallLetter(char32_t code) {
    const auto within = [code](char32_t low, char32_t high) { return code >= low && code <= high; };
    if (within(U'A', U'Z') || within(0x391, 0x3A9) || within(0x410, 0x42F)) return code + 0x20;
    if (within(0x400, 0x40F)) return code + 0x50;
    return within(0x531, 0x556) ? code + 0x30 : code;
}

// Combining accents, and the apostrophes of O'Neil and Ka'ahumanu.
bool isSilentInName(char32_t code) {
    return (code >= 0x2B9 && code <= 0x36F) || code == U'\'' || code == 0x2019 || code == 0xB4;
}

bool separatesWords(char32_t code) {
    if (code < 0xC0) return !(code >= U'a' && code <= U'z') && !(code >= U'0' && code <= U'9');
    return (code >= 0x2000 && code <= 0x206F) || (code >= 0x3000 && code <= 0x3002) ||
           code == 0x30FB || code == 0xFF0C || code == 0x60C;
}

}  // namespace

NameWords wordsOfName(std::string_view name, Accents accents) {
    NameWords words(1);
    for (const char32_t code : codePointsOf(name)) {
        if (isSilentInName(code)) continue;
        if (separatesWords(smallLetter(code))) {
            words.emplace_back();
        } else if (accents == Accents::lettersLost && code >= 0x80) {
            continue;
        } else if (accents == Accents::spelledOut && spelledOutLetters().contains(code)) {
            words.back() += spelledOutLetters().at(code);
        } else if (unaccentedLetters().contains(code)) {
            words.back() += unaccentedLetters().at(code);
        } else {
            words.back() += smallLetter(code);
        }
    }
    std::erase(words, U"");
    return words;
}

std::u32string squashed(const NameWords& words) {
    std::u32string text;
    for (const std::u32string& word : words) text += word;
    return text;
}

std::u32string nameKey(std::string_view name) {
    return squashed(wordsOfName(name));
}

}  // namespace nqlab
