#include "engine/upload/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <cstdint>

#include "engine/base/errors.hpp"
#include "engine/base/text.hpp"

namespace nqlab {
namespace {

// Without a BOM, mostly-ASCII UTF-16 shows as a zero in every other byte.
const char* utf16Order(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    const std::string_view sample = bytes.substr(0, 4096);
    std::size_t even = 0;
    std::size_t odd = 0;
    for (std::size_t i = 0; i < sample.size(); i++) {
        if (sample[i] == '\0') (i % 2 == 0 ? even : odd)++;
    }
    if (std::max(even, odd) <= sample.size() / 4 || std::min(even, odd) > std::max(even, odd) / 8)
        return nullptr;
    return odd > even ? "UTF-16LE" : "UTF-16BE";
}

bool closesItsStrings(std::string_view line) {
    bool isInString = false;
    for (std::size_t i = 0; i < line.size(); i++) {
        if (line[i] == '"') isInString = !isInString;
        if (line[i] == '\\' && isInString) i++;
    }
    return !isInString;
}

// In Shift-JIS, Big5 and GBK a character's second byte may be a backslash. Read by itself, that
// would carry a comment on to the next line, or escape a string's closing quote. In Western text
// an accent comes before a backslash only in escapes: "café\n", or "café\"".
bool hasHiddenBackslash(std::string_view bytes) {
    for (const std::string& line : splitLines(bytes)) {
        const std::string_view escapes = closesItsStrings(line) ? "nt\"" : "nt";
        for (std::size_t i = 1; i < line.size(); i++) {
            if (line[i] == '\\' && static_cast<unsigned char>(line[i - 1]) >= 0x80 &&
                !contains(escapes, {&line[i + 1], 1}))
                return true;
        }
    }
    return false;
}

// Takes the encoding that leaves the fewest bytes unread, or left over as backslashes.
std::string fromDoubleByte(std::string_view bytes) {
    const auto leftovers = [](const std::string& text) {
        return std::count(text.begin(), text.end(), '?') +
               std::count(text.begin(), text.end(), '\\');
    };
    std::string best = toUtf8(bytes, "CP932");
    for (const char* encoding : {"BIG5", "GBK"}) {
        std::string text = toUtf8(bytes, encoding);
        if (leftovers(text) < leftovers(best)) best = std::move(text);
    }
    return best;
}

}  // namespace

std::string toUtf8(std::string_view bytes, const char* encoding) {
#ifdef __EMSCRIPTEN__
    if (std::string_view(encoding) == "CP932") encoding = "SJIS";  // musl's name for it
#endif
    const std::size_t unit = contains(encoding, "UTF-16") ? 2 : 1;
    std::string text(3 * bytes.size() + 4, '\0');
    char* from = const_cast<char*>(bytes.data());
    char* to = text.data();
    std::size_t fromLeft = bytes.size();
    std::size_t toLeft = text.size();
    iconv_t handle = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(handle) == -1) {
        throwSystemError(std::string("convert text from ") + encoding);
    }
    while (fromLeft >= unit && iconv(handle, &from, &fromLeft, &to, &toLeft) == SIZE_MAX &&
           fromLeft >= unit) {
        from += unit;
        fromLeft -= unit;
        *to++ = '?';
        toLeft--;
    }
    iconv_close(handle);
    return {text.data(), to};
}

DecodedText decodeText(std::string_view bytes) {
    constexpr std::string_view bom = "\xEF\xBB\xBF";
    DecodedText decoded;
    if (const char* order = utf16Order(bytes)) {
        decoded = {toUtf8(bytes, order), {"UTF-16"}};
        if (decoded.text.starts_with(bom)) decoded.text.erase(0, bom.size());
    } else {
        if (bytes.starts_with(bom)) {
            bytes.remove_prefix(bom.size());
            decoded.forms.emplace_back("a byte-order mark");
        }
        const bool utf8 = isUtf8(bytes);
        decoded.text = utf8 ? std::string(bytes) : toUtf8(bytes, "WINDOWS-1252");
        if (!utf8) decoded.forms.emplace_back("Windows-1252");
    }
    if (contains(decoded.text, "\r")) {
        decoded.forms.emplace_back(contains(decoded.text, "\r\n") ? "CRLF line ends"
                                                                  : "CR line ends");
        decoded.text = replaceAll(replaceAll(decoded.text, "\r\n", "\n"), "\r", "\n");
    }
    return decoded;
}

DecodedText decodeSource(std::string_view bytes) {
    if (utf16Order(bytes) != nullptr || isUtf8(bytes) || !hasHiddenBackslash(bytes)) {
        return decodeText(bytes);
    }
    DecodedText decoded = decodeText(fromDoubleByte(bytes));
    decoded.forms.insert(decoded.forms.begin(), "a double-byte encoding (Shift-JIS, Big5 or GBK)");
    return decoded;
}

}  // namespace nqlab
