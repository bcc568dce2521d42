#include <algorithm>

#include "core/base/text.hpp"
#include "core/model/puzzle.hpp"
#include "core/slips/syntax_edits.hpp"
#include "core/slips/variables.hpp"

namespace nqlab {
namespace {

// Other languages' words, and C++'s for the same.
const std::map<std::string_view, std::string_view> foreignWords = {
    {"null", "nullptr"}, {"None", "nullptr"},       {"boolean", "bool"}, {"True", "true"},
    {"False", "false"},  {"String", "std::string"}, {"final", "const"},  {"elif", "else if"},
    {"var", "auto"},     {"let", "auto"},           {"in", ":"}};

// Each pair is a symbol that was typed, and one that may have been meant.
constexpr std::pair<std::string_view, std::string_view> mistyped[] = {
    {".", "->"}, {"->", "."}, {":", "::"}, {".", "::"}, {":", ";"},  {",", ";"},
    {";", ","},  {",", "."},  {".", ","},  {"=", "=="}, {"==", "="}, {">>", "<<"}};

// The number of letters to add, drop, change or swap with a neighbour. Case is ignored.
std::size_t editDistance(std::string_view one, std::string_view other) {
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

// Offers edits of the tokens on the error's line, and of the one before it.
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
    void offer(EditKind kind, std::size_t blamed, std::vector<Splice> splices,
               std::vector<std::string> words = {}, int penalty = 0) {
        edits.push_back(
            demoted(makeEdit(kind, code, blamed, std::move(splices), std::move(words)), penalty));
    }

    [[nodiscard]] bool isNear(std::size_t at) const {
        return at + 1 >= error.token && at <= error.token + 1;
    }

    // In an if's condition a ; would compile, and silently drop the first half.
    [[nodiscard]] bool isInCondition(std::size_t at) const {
        const std::vector<const Statement*> nest = code.around(at);
        return !nest.empty() && nest.back()->kind == Statement::Kind::branch &&
               at < nest.back()->close;
    }

    // The ( that is open after this token, or else the end of the statement before.
    [[nodiscard]] std::size_t openingOf(std::size_t at) const {
        for (int depth = 0; at > 0 && !isOneOf(code.at(at), {";", "{", "}"}); at--) {
            depth += int{code.at(at) == ")"} - int{code.at(at) == "("};
            if (depth < 0) break;
        }
        return at;
    }

    [[nodiscard]] bool isInArguments(std::size_t at) const {
        const std::size_t open = openingOf(at);
        const bool isDeclaration = code.at(open) != "(" && code.at(open + 1) == "int";
        return isDeclaration || (code.at(open) == "(" && code.isWord(open - 1) &&
                                 !isOneOf(code.at(open - 1), {"if", "while", "return"}));
    }

    // Is there a whole comparison before this gap, so that && or || is what can follow?
    [[nodiscard]] bool isAfterComparison(std::size_t at) const {
        for (std::size_t i = at; i > openingOf(at) && !isOneOf(code.at(i), {"&&", "||"}); i--) {
            if (isComparison(code.at(i))) return true;
        }
        return false;
    }

    [[nodiscard]] bool endsLine(std::size_t at) const {
        return at + 1 >= code.tokens.size() || code.tokens[at + 1].line != code.tokens[at].line;
    }

    [[nodiscard]] std::string shown(std::size_t at) const {
        return shorten(printableLine(code.at(at)), 40);
    }

    // Replaces a word all through the file, since the same slip made many times is one slip.
    [[nodiscard]] std::vector<Splice> renaming(std::size_t at, const std::string& to) const {
        std::vector<Splice> splices;
        for (std::size_t i = 0; i < code.tokens.size(); i++) {
            if (code.at(i) == code.at(at) && (i == at || code.at(i - 1) != "::"))
                splices.push_back(code.replacing(i, i, to));
        }
        return splices;
    }

    // Adds () after a function's name, here and wherever it is used in the same way further on.
    [[nodiscard]] std::vector<Splice> callingEach(std::size_t at) const {
        std::vector<Splice> splices;
        for (std::size_t i = at; i < code.tokens.size(); i++) {
            const bool isAlike = code.at(i) == code.at(at) && code.at(i + 1) != "(";
            if (i == at || (isAlike && code.at(at - 1) == "." && code.at(i - 1) == "."))
                splices.push_back(code.after(i, "()"));
        }
        return splices;
    }

    // A word that is used only once is suspect, even if the compiler's error is about another.
    void editSpelling(std::size_t at) {
        const std::string word(code.at(at));
        if (word.size() >= 40 || isKeyword(word) || (uses[word] > 1 && !error.names(word))) return;
        offerSimilarWords(at, word);
        offerToSplit(at, word);
        if (error.names(word)) offerToFixDeclaration(at, word);
    }

    void offerSimilarWords(std::size_t at, const std::string& word) {
        for (const auto& [other, count] : uses) {
            if (other == word) continue;
            const std::size_t distance = editDistance(word, other);
            const std::size_t usualLimit = word.size() > 4 ? 2 : 1;
            if (distance > (error.names(other) ? 4 : usualLimit)) continue;
            const int penalty =
                (distance > 1 ? 2 : 0) + (error.names(word) ? 0 : 1) + (other.size() < 3 ? 1 : 0);
            std::vector<Splice> splices = {code.replacing(at, at, other)};
            if (uses[word] > 1 && error.names(word) && count > 1) splices = renaming(at, other);
            offer(EditKind::misspeltName, at, std::move(splices), {word, other}, penalty);
        }
    }

    // For two known words with nothing between them, such as boardadd.
    void offerToSplit(std::size_t at, const std::string& word) {
        for (std::size_t cut = 1; cut < word.size(); cut++) {
            if (!uses.contains(word.substr(0, cut)) || !uses.contains(word.substr(cut))) continue;
            const std::size_t between = code.tokens[at].begin + cut;
            offer(EditKind::joinedWords, at, {{between, between, "."}}, {word, "."});
            offer(EditKind::missingBracketInWord, at, {{between, between, "("}}, {word});
            offer(EditKind::joinedWords, at, {{between, between, "::"}}, {word, "::"});
            offer(EditKind::joinedWords, at, {{between, between, " "}}, {word, "space"});
        }
    }

    // For a word that is right here, and misspelt where it was declared.
    void offerToFixDeclaration(std::size_t at, const std::string& word) {
        for (std::size_t i = 0; i < at; i++) {
            if (!code.isWord(i) || code.at(i).size() >= 40 || uses[std::string(code.at(i))] > 1 ||
                editDistance(word, code.at(i)) > 1)
                continue;
            offer(EditKind::misspeltDeclaration, i, {code.replacing(i, i, word)}, {shown(i), word});
        }
    }

    // Such as the Piece in add(Piece, square).
    [[nodiscard]] bool isTypeAsValue(std::size_t at) const {
        return at + 1 == error.token && code.at(at + 1) == "," &&
               contains(error.message, "primary-expression");
    }

    void editWord(std::size_t at) {
        const std::string word = shown(at);
        if (const auto found = foreignWords.find(word); found != foreignWords.end()) {
            const std::string translation(found->second);
            offer(EditKind::foreignWord, at, renaming(at, translation), {word, translation});
        }
        if (word == "new") offer(EditKind::javaNew, at, {code.replacing(at, at, "")});
        if (word == "for") editForCommas(at);
        if (word == "len" && error.names(word) && code.at(at + 1) == "(" && code.at(at + 3) == ")")
            offer(EditKind::pythonLen, at, {code.replacing(at, at, "std::size")});
        if (word == "Math") editJavaMath(at);
        if (isOneOf(word, {"cout", "cerr", "cin", "endl", "vector", "string", "min", "max", "set",
                           "map", "pair", "to_string", "stack", "array", "function"}) &&
            code.at(at - 1) != "::" && error.names(word)) {
            std::size_t top = 0;
            while (code.tokens[top].kind == Token::Kind::directive) top++;
            offer(EditKind::missingStd, at, {code.before(top, "using namespace std; ")}, {word});
        }
        editSpelling(at);
        const bool isNamedAlone = error.names(word) && !isOneOf(code.at(at - 1), {".", "->", "::"});
        const bool isOfRangeFor = code.at(at - 2) == "for" && code.at(at + 1) == ":";
        if (isOfRangeFor || (isNamedAlone && code.at(at + 1) == "=")) {
            offer(EditKind::missingType, at, {code.before(at, "auto ")}, {word});
        }
        if (code.at(at + 1) != "(" && !isKeyword(word) &&
            (isOneOf(code.at(at - 1), {".", "->"}) || contains(error.message, "::" + word) ||
             isTypeAsValue(at))) {
            offer(EditKind::missingCall, at, callingEach(at), {word});
        }
        if (!isNamedAlone) return;
        if (code.at(at + 1) == "(") {
            for (const std::string& object : labNames().memberObjects)
                offer(EditKind::missingObject, at, {code.before(at, object + ".")},
                      {word, object + "."});
            return;
        }
        for (const Variable& variable : visibleAt(variablesIn(code), at)) {
            offer(EditKind::unknownVariable, at,
                  {code.replacing(at, at, std::string(variable.name))}, {word});
            // A number can stand for true or false, so here the tests would choose the answer.
            if (isOneOf(code.at(at - 1), {"return", "="}) && code.at(at + 1) == ";")
                edits.back().fault = Fault::idea;
        }
    }

    void editJavaMath(std::size_t at) {
        std::vector<Splice> splices;
        for (std::size_t i = at; i < code.tokens.size(); i++) {
            if (code.at(i) == "Math" && code.at(i + 1) == ".")
                splices.push_back(code.replacing(i, i + 1, "std::"));
        }
        offer(EditKind::javaMath, at, splices);
    }

    void editForCommas(std::size_t at) {
        std::vector<Splice> commas;
        const std::size_t close = code.at(at + 1) == "(" ? closingBracket(code.tokens, at + 1) : at;
        for (std::size_t i = at + 2; i < close; i++) {
            if (code.at(i) == ";") return;
            if (code.at(i) == "(") i = closingBracket(code.tokens, i);
            if (code.at(i) == ",") commas.push_back(code.replacing(i, i, ";"));
        }
        if (commas.size() == 2) offer(EditKind::commasInFor, at, commas);
    }

    void editSymbol(std::size_t at) {
        for (const auto& [typed, meant] : mistyped) {
            if (code.at(at) != typed) continue;
            // A comma would only hide the next statement inside this one.
            if (typed == ";" && endsLine(at) && !error.names(meant)) continue;
            const bool namesMember =
                meant == "." && code.at(at + 2) == "(" && code.at(at + 3) == ")";
            int penalty = isNear(at) ? 1 : 3;
            if (error.names(meant) || namesMember) penalty = 0;
            offer(EditKind::mistypedSymbol, at, {code.replacing(at, at, std::string(meant))},
                  {std::string(typed), std::string(meant)}, penalty);
        }
        if (code.at(at) == "=" && isOneOf(code.at(at + 1), {"<", ">"})) {
            const std::string meant = shown(at + 1) + "=";
            offer(EditKind::reversedComparison, at, {code.replacing(at, at + 1, meant)}, {meant});
        }
        const bool isDoubled = code.at(at) == code.at(at + 1) ||
                               (code.at(at) == ";" && isOneOf(code.at(at + 1), {"{", ")"}));
        const bool isCalled = code.isWord(at) && code.at(at + 1) == "(";
        if ((isNear(at) || isDoubled) && !contains("(){}[]", code.at(at)) && !isCalled) {
            offer(isDoubled ? EditKind::doubledToken : EditKind::strayToken, at,
                  {code.replacing(at, at, " ")}, {shown(at)});
        }
        if (code.at(at) == "else") editLoneElse(at);
    }

    void editLoneElse(std::size_t at) {
        std::size_t owner = at;
        while (owner > 0 && code.at(owner) != "if") owner--;
        const std::size_t close =
            code.at(owner + 1) == "(" ? closingBracket(code.tokens, owner + 1) : at;
        if (close < at && !isOneOf(code.at(close + 1), {"{", ";"}))
            offer(EditKind::missingBracesBeforeElse, owner,
                  {code.after(close, " {"), code.before(at, "} ")});
        for (std::size_t i = at; i > 1; i--) {
            if (code.at(i) == ";" && code.at(i - 1) == ")" && code.at(i + 1) == "{") {
                return offer(EditKind::semicolonEndsIf, i, {code.replacing(i, i, "")});
            }
        }
    }

    // Offers each symbol that may be missing after a token.
    void editGap(std::size_t at) {
        if (code.at(at) == "}" &&
            containsAny(error.message, {"';' after class", "';' after struct"}))
            offer(EditKind::missingFinalSemicolon, at, {code.after(at, ";")});
        if (at + 1 >= code.tokens.size() || code.tokens[at].kind == Token::Kind::directive) return;
        const auto isValue = [&](std::size_t i) {
            return code.tokens[i].kind != Token::Kind::symbol &&
                   !isOneOf(code.at(i), {"if", "else", "for", "while", "return", "int", "bool",
                                         "void", "const", "auto"});
        };
        if (!isValue(at) && !isOneOf(code.at(at), {")", "]", "++", "--"})) return;
        const auto insert = [&](EditKind kind, const std::string& symbol, int penalty = 0) {
            offer(kind, at, {code.after(at, symbol + " ")}, {std::string(trim(symbol))},
                  penalty + (isNear(at) ? 0 : 2));
        };
        if (endsLine(at)) {
            if (code.at(at + 1) != "{" && !isInCondition(at))
                insert(EditKind::missingFinalSemicolon, ";");
            return;
        }
        if (!isInCondition(at) &&
            (code.isWord(at + 1) || isOneOf(code.at(at + 1), {"}", "++", "--"}))) {
            insert(EditKind::missingInnerSemicolon, ";", error.names(";") ? 0 : 1);
        }
        if (!isValue(at + 1)) return;
        if (code.at(at + 2) == "(")
            insert(EditKind::missingSeparator, code.at(at) == "std" ? "::" : ".");
        // Anywhere but in a list, a comma would compile, and silently drop what comes before it.
        if (isInArguments(at) || error.names(","))
            insert(EditKind::missingSeparator, ",", error.names(",") ? 0 : 1);
        for (const char* symbol : {" ||", " &&"})
            insert(EditKind::missingConnective, symbol, isAfterComparison(at) ? 0 : 1);
        for (const char* symbol : {" =", " ==", " <", " :", " +", " -"})
            insert(EditKind::missingOperator, symbol);
    }

    // The #include goes at the end of the header, where it changes no line's number.
    void addInclude() {
        const auto [first, last] = error.line();
        for (std::size_t i = first; i <= last; i++) {
            const std::string name = shown(i);
            if (!error.names(name) ||
                !isOneOf(name, {"set", "map", "stack", "queue", "array", "list", "chrono",
                                "unordered_set", "unordered_map"}))
                continue;
            Edit edit = makeEdit(EditKind::missingInclude, code, i, {}, {name});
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
