#include <algorithm>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/slips/syntax_edits.hpp"
#include "core/slips/variables.hpp"

namespace nqlab {
namespace {

// Other languages' words, and C++'s for the same.
const std::map<std::string_view, std::string_view> foreignWords = {
    {"null", "nullptr"}, {"None", "nullptr"}, {"boolean", "bool"},
    {"True", "true"},    {"False", "false"},  {"String", "std::string"},
    {"final", "const"},  {"elif", "else if"}, {"var", "auto"},
    {"let", "auto"}};

// Each pair is a token, and one that it is typed for.
constexpr std::array<std::pair<std::string_view, std::string_view>, 12> mistyped = {{{".", "->"},
                                                                                     {"->", "."},
                                                                                     {":", "::"},
                                                                                     {".", "::"},
                                                                                     {":", ";"},
                                                                                     {",", ";"},
                                                                                     {";", ","},
                                                                                     {",", "."},
                                                                                     {".", ","},
                                                                                     {"=", "=="},
                                                                                     {"==", "="},
                                                                                     {">>", "<<"}}};

// Counts a swap of neighbours as one slip, and case as none.
std::size_t slipsBetween(std::string_view one, std::string_view other) {
    const std::string a = lowerCase(one);
    const std::string b = lowerCase(other);
    std::vector<std::vector<std::size_t>> cost(a.size() + 1,
                                               std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); i++) {
        for (std::size_t k = 0; k <= b.size(); k++) {
            cost[i][k] = i == 0 || k == 0
                             ? i + k
                             : std::min({cost[i - 1][k] + 1, cost[i][k - 1] + 1,
                                         cost[i - 1][k - 1] + (a[i - 1] == b[k - 1] ? 0 : 1)});
            if (i > 1 && k > 1 && a[i - 1] == b[k - 2] && a[i - 2] == b[k - 1])
                cost[i][k] = std::min(cost[i][k], cost[i - 2][k - 2] + 1);
        }
    }
    return cost[a.size()][b.size()];
}

class TokenEditor {
public:
    TokenEditor(const CompileError& error, std::vector<Edit>& edits)
        : error(error), code(error.code), edits(edits) {
        for (const ParsedFile& file : error.files) {
            for (std::size_t i = 0; i < file.tokens.size(); i++) {
                if (file.isWord(i) && file.at(i).size() < 40) uses[std::string(file.at(i))]++;
            }
        }
        for (const std::string& word : labNames().givenIdentifiers) uses[word] += 2;
        for (const char* word :
             {"return", "true", "false", "while", "else", "continue", "break", "const", "nullptr",
              "bool", "int", "void", "for", "if", "auto", "std", "abs"})
            uses[word] += 2;
    }

    void editAll() {
        const auto [first, last] = error.line();
        for (std::size_t i = first > 0 ? first - 1 : 0; i <= last; i++) {
            if (code.isWord(i)) editWord(i);
            editSymbol(i);
            editGap(i);
        }
        addInclude();
    }

private:
    void offer(std::size_t blamed, int oddness, Splice splice, std::string cause) {
        edits.push_back(mendOf(code, blamed, oddness, {std::move(splice)}, std::move(cause)));
    }

    [[nodiscard]] bool isNamed(std::string_view word) const {
        return contains(error.message, "'" + std::string(word) + "'");
    }

    [[nodiscard]] bool isNear(std::size_t at) const {
        return at + 1 >= error.token && at <= error.token + 1;
    }

    [[nodiscard]] bool endsLine(std::size_t at) const {
        return at + 1 >= code.tokens.size() || code.tokens[at + 1].line != code.tokens[at].line;
    }

    [[nodiscard]] std::string shown(std::size_t at) const {
        return shorten(printableLine(code.at(at)), 40);
    }

    // The same slip all through a file is one slip.
    void rename(std::size_t at, int oddness, std::string_view to, std::string cause) {
        std::vector<Splice> splices;
        for (std::size_t i = 0; i < code.tokens.size(); i++) {
            if (code.at(i) == code.at(at) && (i == at || code.at(i - 1) != "::"))
                splices.push_back(code.replacing(i, i, std::string(to)));
        }
        edits.push_back(mendOf(code, at, oddness, std::move(splices), std::move(cause)));
    }

    // A word that stands only once is suspect, even where the compiler stumbles somewhere else.
    void editSpelling(std::size_t at) {
        const std::string word(code.at(at));
        if (word.size() >= 40 || isKeyword(word) || (uses[word] > 1 && !isNamed(word))) return;
        for (const auto& [other, count] : uses) {
            const std::size_t slips = other == word ? 9 : slipsBetween(word, other);
            if (slips > (word.size() > 4 ? 2U : 1U) && !isNamed(other)) continue;
            if (slips > 4) continue;
            const std::string cause =
                join({word, " is not a name that is known here. Did you mean ", other, "?"}, "");
            const int oddness =
                (slips > 1 ? 2 : 0) + (isNamed(word) ? 0 : 1) + (other.size() < 3 ? 1 : 0);
            uses[word] > 1 && isNamed(word) && count > 1
                ? rename(at, oddness, other, cause)
                : offer(at, oddness, code.replacing(at, at, other), cause);
        }
        // ...or it is two words, with nothing between them.
        for (std::size_t cut = 1; cut < word.size(); cut++) {
            if (!uses.contains(word.substr(0, cut)) || !uses.contains(word.substr(cut))) continue;
            const std::size_t between = code.tokens[at].begin + cut;
            for (const std::string missing : {".", "(", "::", " "}) {
                offer(at, 0, {between, between, missing},
                      join({"a", missing == " " ? "space" : missing, "is missing inside", word},
                           " "));
            }
        }
        // ...or it is right, and misspelt where it was declared.
        for (std::size_t i = 0; i < at && isNamed(word); i++) {
            if (!code.isWord(i) || code.at(i).size() >= 40 || uses[std::string(code.at(i))] > 1 ||
                slipsBetween(word, code.at(i)) > 1)
                continue;
            offer(i, 0, code.replacing(i, i, word),
                  shown(i) + " is called " + word + " further down");
        }
    }

    void editWord(std::size_t at) {
        const std::string word = shown(at);
        if (const auto found = foreignWords.find(word); found != foreignWords.end()) {
            rename(
                at, 0, found->second,
                word + " belongs to another language. In C++ it is " + std::string(found->second));
        }
        if (word == "new") {
            offer(at, 0, code.replacing(at, at, ""),
                  "new makes a pointer in C++, unlike in Java. Leave it out to make a plain value");
        }
        if (word == "for") editForCommas(at);
        if (word == "Math" && code.at(at + 1) == ".")
            offer(at, 0, code.replacing(at, at + 1, "std::"), "Math. is Java's. C++ has std::");
        if (isOneOf(word, {"cout", "cerr", "cin", "endl", "vector", "string", "min", "max", "set",
                           "map", "pair", "to_string"}) &&
            code.at(at - 1) != "::" && isNamed(word)) {
            std::size_t top = 0;
            while (code.tokens[top].kind == Token::Kind::directive) top++;
            offer(at, 0, code.before(top, "using namespace std; "),
                  word + " needs std:: before it, as do the standard library's other names");
        }
        editSpelling(at);
        const bool isNamedAlone = isNamed(word) && !isOneOf(code.at(at - 1), {".", "->", "::"});
        if (isNamedAlone && code.at(at + 1) == "=") {
            offer(at, 1, code.before(at, "auto "),
                  word + " needs a type before it, where it is first used");
        }
        if (code.at(at + 1) != "(" && !isKeyword(word) &&
            (isOneOf(code.at(at - 1), {".", "->"}) || contains(error.message, "::" + word))) {
            offer(at, 1, code.after(at, "()"),
                  word + " is a function. Does it need () after its name?");
        }
        if (isNamedAlone && code.at(at + 1) == "(") {
            const std::string object = split(labNames().boardSizeExpression, '.').front() + ".";
            offer(at, 2, code.before(at, object), word + " needs " + object + " before it");
        }
        if (!isNamedAlone || code.at(at + 1) == "(") return;
        for (const Variable& variable : visibleAt(variablesIn(code), at)) {
            offer(at, 4, code.replacing(at, at, std::string(variable.name)),
                  word + " is not a name that is known here");
        }
    }

    void editForCommas(std::size_t at) {
        std::vector<Splice> commas;
        const std::size_t close = code.at(at + 1) == "(" ? closingBracket(code.tokens, at + 1) : at;
        for (std::size_t i = at + 2; i < close; i++) {
            if (code.at(i) == ";") return;
            if (code.at(i) == "(") i = closingBracket(code.tokens, i);
            if (code.at(i) == ",") commas.push_back(code.replacing(i, i, ";"));
        }
        if (commas.size() == 2)
            edits.push_back(mendOf(code, at, 0, commas,
                                   "the three parts of a for need ; between them, not commas"));
    }

    void editSymbol(std::size_t at) {
        for (const auto& [typed, meant] : mistyped) {
            if (code.at(at) != typed) continue;
            // A comma would only hide the next statement inside this one.
            if (typed == ";" && endsLine(at) && !isNamed(meant)) continue;
            const bool namesMember =
                meant == "." && code.at(at + 2) == "(" && code.at(at + 3) == ")";
            offer(at, isNamed(meant) || namesMember ? 1 : (isNear(at) ? 2 : 4),
                  code.replacing(at, at, std::string(meant)),
                  "there is " + std::string(typed) + " where " + std::string(meant) + " is needed");
        }
        if (code.at(at) == "=" && isOneOf(code.at(at + 1), {"<", ">"})) {
            const std::string meant = shown(at + 1) + "=";
            offer(at, 0, code.replacing(at, at + 1, meant), "the comparison is written " + meant);
        }
        const bool isDoubled = code.at(at) == code.at(at + 1) ||
                               (code.at(at) == ";" && isOneOf(code.at(at + 1), {"{", ")"}));
        const bool isCalled = code.isWord(at) && code.at(at + 1) == "(";
        if ((isNear(at) || isDoubled) && !contains("(){}[]", code.at(at)) && !isCalled) {
            offer(at, isDoubled ? 1 : 3, code.replacing(at, at, " "),
                  "there is a stray " + shown(at));
        }
        if (code.at(at) != "else") return;
        for (std::size_t i = at; i > 1; i--) {
            if (code.at(i) == ";" && code.at(i - 1) == ")" && code.at(i + 1) == "{") {
                return offer(i, 0, code.replacing(i, i, ""),
                             "a ; ends the if too soon, so its else belongs to nothing");
            }
        }
    }

    // What may be missing after a token.
    void editGap(std::size_t at) {
        if (at + 1 >= code.tokens.size() || code.tokens[at].kind == Token::Kind::directive) return;
        const auto isValue = [&](std::size_t i) {
            return code.tokens[i].kind != Token::Kind::symbol &&
                   !isOneOf(code.at(i), {"if", "else", "for", "while", "return", "int", "bool",
                                         "void", "const", "auto"});
        };
        const bool endsValue = isValue(at) || isOneOf(code.at(at), {")", "]", "++", "--"});
        const auto lacks = [&](int oddness, const std::string& token) {
            offer(at, oddness + (isNear(at) ? 0 : 2), code.after(at, token + " "),
                  "a " + std::string(trim(token)) + " is missing");
        };
        if (endsValue &&
            (endsLine(at) || code.isWord(at + 1) || isOneOf(code.at(at + 1), {"}", "++", "--"})) &&
            code.at(at + 1) != "{") {
            lacks(endsLine(at) ? -1 : (isNamed(";") ? 0 : 1), ";");
        }
        if (endsValue && isValue(at + 1) && !endsLine(at)) {
            if (code.at(at + 2) == "(") lacks(1, code.at(at) == "std" ? "::" : ".");
            lacks(isNamed(",") ? 1 : 2, ",");
            for (const char* token : {" =", " ==", " <", " :", " +", " -", " &&", " ||"})
                lacks(3, token);
        }
    }

    // The header's end is a place where an #include changes no line's number.
    void addInclude() {
        const auto [first, last] = error.line();
        for (std::size_t i = first; i <= last; i++) {
            const std::string name = shown(i);
            if (!isNamed(name) || !isOneOf(name, {"set", "map", "stack", "queue", "array", "list",
                                                  "chrono", "unordered_set", "unordered_map"}))
                continue;
            Edit edit =
                mendOf(code, i, 0, {},
                       join({"std::", name, " needs #include <", name, "> at the top"}, ""));
            const std::size_t end = error.files[1].text.size();
            edit.header.push_back({end, end, "\n#include <" + name + ">\n"});
            edits.push_back(std::move(edit));
        }
    }

    const CompileError& error;
    const ParsedFile& code;
    std::vector<Edit>& edits;
    std::map<std::string, int> uses;  // how often each word stands in the student's files
};

}  // namespace

void addTokenEdits(const CompileError& error, std::vector<Edit>& edits) {
    TokenEditor(error, edits).editAll();
}

}  // namespace nqlab
