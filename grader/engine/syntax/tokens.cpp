#include "engine/syntax/tokens.hpp"

#include "engine/base/text.hpp"

namespace nqlab {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isWordPart(char letter) {
    const auto lower = static_cast<unsigned char>(letter | 0x20);
    return isDigit(letter) || letter == '_' || lower >= 0x80 || (lower >= 'a' && lower <= 'z');
}

// Each of these gives the length of what starts the text, which is never past its end.

std::size_t lengthThrough(std::string_view text, std::string_view closer, std::size_t from) {
    const std::size_t at = text.find(closer, from);
    return at == std::string_view::npos ? text.size() : at + closer.size();
}

std::size_t logicalLineLength(std::string_view text) {
    std::size_t end = text.find('\n');
    while (end != std::string_view::npos && end > 0 && text[end - 1] == '\\') {
        end = text.find('\n', end + 1);
    }
    return std::min(end, text.size());
}

std::size_t quotedLength(std::string_view text) {
    for (std::size_t i = 1; i < text.size(); i++) {
        if (text[i] == '\n') return i;
        if (text[i] == text[0]) return i + 1;
        if (text[i] == '\\') i++;
    }
    return text.size();
}

// Stops at a comment, which may run on past the line.
std::size_t directiveLength(std::string_view text) {
    const std::string_view line = text.substr(0, logicalLineLength(text));
    for (std::size_t i = 0; i < line.size(); i++) {
        if (line[i] == '"') {
            i += quotedLength(line.substr(i)) - 1;
        } else if (isOneOf(line.substr(i, 2), {"/*", "//"})) {
            return i;
        }
    }
    return line.size();
}

std::size_t numberLength(std::string_view text) {
    std::size_t i = 1;
    while (i < text.size() && (isWordPart(text[i]) || text[i] == '.' || text[i] == '\'')) i++;
    return i;
}

std::size_t symbolLength(std::string_view text) {
    if (text.size() < 2 || std::string_view("=<>.:+-&|").find(text[1]) == std::string_view::npos)
        return 1;
    for (const std::string_view symbol : {"<=>", "<<=", ">>=", "...", "::", "->", "++", "--",
                                          "<<",  ">>",  "<=",  ">=",  "==", "!=", "&&", "||",
                                          "+=",  "-=",  "*=",  "/=",  "%=", "&=", "|=", "^="}) {
        if (text.starts_with(symbol)) return symbol.size();
    }
    return 1;
}

std::size_t blankLength(std::string_view text) {
    if (text.starts_with("//")) return logicalLineLength(text);
    if (text.starts_with("/*")) return lengthThrough(text, "*/", 2);
    return static_cast<unsigned char>(text[0]) <= ' ' ? 1 : 0;
}

std::pair<Token::Kind, std::size_t> firstToken(std::string_view text) {
    using Kind = Token::Kind;
    if (text[0] == '#') return {Kind::directive, directiveLength(text)};
    if (text[0] == '"' || text[0] == '\'') return {Kind::literal, quotedLength(text)};
    if (isDigit(text[0])) return {Kind::number, numberLength(text)};
    if (!isWordPart(text[0])) return {Kind::symbol, symbolLength(text)};

    std::size_t length = 1;
    while (length < text.size() && isWordPart(text[length])) length++;
    const bool raw = length <= 3 && text[length - 1] == 'R' && text.substr(length, 1) == "\"";
    const std::size_t mark = raw ? text.substr(length, 18).find('(') : std::string_view::npos;
    if (mark == std::string_view::npos) return {Kind::word, length};
    const std::string closer = ")" + std::string(text.substr(length + 1, mark - 1)) + "\"";
    return {Kind::literal, lengthThrough(text, closer, length + mark)};
}

int lineEndsIn(std::string_view text) {
    return static_cast<int>(std::count(text.begin(), text.end(), '\n'));
}

}  // namespace

std::vector<Token> tokenize(std::string_view source) {
    std::vector<Token> tokens;
    int line = 1;
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view rest = source.substr(at);
        std::size_t length = blankLength(rest);
        if (length == 0) {
            const auto [kind, size] = firstToken(rest);
            tokens.push_back({kind, rest.substr(0, size), at, line});
            length = size;
        }
        line += lineEndsIn(rest.substr(0, length));
        at += length;
    }
    return tokens;
}

std::vector<std::size_t> pairBrackets(const std::vector<Token>& tokens) {
    std::vector<std::size_t> closers(tokens.size());
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < tokens.size(); i++) {
        const char letter = tokens[i].text[0];
        closers[i] = i;
        if (letter == '(' || letter == '[' || letter == '{') {
            closers[i] = tokens.size();
            open.push_back(i);
        } else if ((letter == ')' || letter == ']' || letter == '}') && !open.empty()) {
            closers[open.back()] = i;
            open.pop_back();
        }
    }
    return closers;
}

std::vector<std::string> englishWordsIn(std::string_view text) {
    const auto isSmall = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    std::vector<std::string> words(1);
    char previous = ' ';
    for (const char letter : text) {
        const bool isCapital = letter >= 'A' && letter <= 'Z';
        if (!isSmall(letter) && (!isCapital || isSmall(previous))) words.emplace_back();
        if (isSmall(letter) || isCapital) words.back() += static_cast<char>(letter | 0x20);
        previous = letter;
    }
    std::erase(words, "");
    return words;
}

std::string spliced(std::string_view source, Splices splices) {
    sortBy(splices, &Splice::begin);
    std::string result;
    std::size_t done = 0;
    for (const Splice& splice : splices) {
        if (splice.begin < done) continue;
        result.append(source.substr(done, splice.begin - done)).append(splice.text);
        const int lost = lineEndsIn(source.substr(splice.begin, splice.end - splice.begin)) -
                         lineEndsIn(splice.text);
        result.append(static_cast<std::size_t>(std::max(lost, 0)), '\n');
        done = splice.end;
    }
    return result.append(source.substr(done));
}

}  // namespace nqlab
