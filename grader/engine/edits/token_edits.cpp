#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/edits/lab_words.hpp"
#include "engine/edits/syntax_edits.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

// Each pair is a symbol that was typed, and one that may have been meant.
constexpr std::pair<std::string_view, std::string_view> mistyped[] = {
    {".", "->"}, {"->", "."}, {":", "::"}, {".", "::"}, {":", ";"},  {",", ";"},
    {";", ","},  {",", "."},  {".", ","},  {"=", "=="}, {"==", "="}, {">>", "<<"}};

// Offers edits of the tokens on the error's line, and of the one before it.
class TokenEditor {
public:
    TokenEditor(const CompileError& error, std::vector<Edit>& edits)
        : error(error), code(error.code), edits(edits) {}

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
        return at + 1 >= code.tokens.size() || code.lineOf(at + 1) != code.lineOf(at);
    }

    [[nodiscard]] std::string shown(std::size_t at) const {
        return shorten(printableLine(code.at(at)), 40);
    }

    // Adds () after a function's name, here and wherever it is used in the same way further on.
    [[nodiscard]] std::vector<Splice> callingEach(std::size_t at) const {
        std::vector<Splice> splices;
        for (std::size_t i = at; i < code.tokens.size(); i++) {
            const bool isAlike = code.at(i) == code.at(at) && code.at(i + 1) != "(" &&
                                 (code.at(i - 1) == ".") == (code.at(at - 1) == ".");
            if (i == at || (isAlike && !isTypeAsValue(at) && code.variableAt(i) == nullptr))
                splices.push_back(code.after(i, "()"));
        }
        return splices;
    }

    // Such as the Piece in add(Piece, square).
    [[nodiscard]] bool isTypeAsValue(std::size_t at) const {
        return at + 1 == error.token && code.at(at + 1) == "," &&
               contains(error.message, "primary-expression");
    }

    void editWord(std::size_t at) {
        const std::string word = shown(at);
        if (word == "new") offer(EditKind::javaNew, at, {code.replacing(at, at, "")});
        if (word == "for") editForCommas(at);
        if (isOneOf(word, {"cout", "cerr", "cin", "endl", "vector", "string", "min", "max", "set",
                           "map", "pair", "to_string", "stack", "array", "function"}) &&
            code.at(at - 1) != "::" && error.names(word)) {
            offer(EditKind::missingStd, at, {code.before(0, "using namespace std; ")}, {word});
        }
        const bool isNamedAlone = error.names(word) && !isOneOf(code.at(at - 1), {".", "->", "::"});
        const bool isOfRangeFor = code.at(at - 2) == "for" && code.at(at + 1) == ":";
        if (isOfRangeFor || (isNamedAlone && code.at(at + 1) == "=")) {
            offer(EditKind::missingType, at, {code.before(at, "auto ")}, {word});
            if (const ParsedFunction* function = code.functionAt(at))
                offer(EditKind::missingType, at,
                      {code.after(function->body.first, " int " + word + " = 0;")}, {word});
        }
        if (code.at(at + 1) != "(" && !isKeyword(word) &&
            (isOneOf(code.at(at - 1), {".", "->"}) || contains(error.message, "::" + word) ||
             isTypeAsValue(at))) {
            offer(EditKind::missingCall, at, callingEach(at), {word});
        }
        if (!isNamedAlone) return;
        if (code.at(at + 1) == "(") {
            for (const std::string& object : memberObjects)
                offer(EditKind::missingObject, at, {code.before(at, object + ".")},
                      {word, object + "."});
            return;
        }
        for (const Variable& variable : code.visibleAt(at)) {
            offer(EditKind::unknownVariable, at,
                  {code.replacing(at, at, std::string(variable.name))}, {word});
            // A number can stand for true or false, so here the tests would choose the answer.
            if (isOneOf(code.at(at - 1), {"return", "="}) && code.at(at + 1) == ";")
                edits.back().fault = Fault::idea;
        }
    }

    void editForCommas(std::size_t at) {
        std::vector<Splice> commas;
        const std::size_t close = code.at(at + 1) == "(" ? code.closing(at + 1) : at;
        for (std::size_t i = at + 2; i < close; i++) {
            if (code.at(i) == ";") return;
            if (code.at(i) == "(") i = code.closing(i);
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
            offer(EditKind::mistypedSymbol, at, {code.replacing(at, at + 1, meant)},
                  {"=" + shown(at + 1), meant});
        }
        const bool isDoubled = code.at(at) == code.at(at + 1) ||
                               (code.at(at) == ";" && isOneOf(code.at(at + 1), {"{", ")"}));
        const bool isCalled = code.isWord(at) && code.at(at + 1) == "(";
        if ((isNear(at) || isDoubled) && !contains("(){}[]", code.at(at)) && !isCalled) {
            offer(EditKind::strayToken, at, {code.replacing(at, at, " ")}, {shown(at)},
                  isDoubled ? 0 : 2);
        }
        if (code.at(at) == "else") editLoneElse(at);
    }

    void editLoneElse(std::size_t at) {
        std::size_t owner = at;
        while (owner > 0 && code.at(owner) != "if") owner--;
        const std::size_t close = code.at(owner + 1) == "(" ? code.closing(owner + 1) : at;
        if (close < at && !isOneOf(code.at(close + 1), {"{", ";"}))
            offer(EditKind::missingBracesBeforeElse, owner,
                  {code.after(close, " {"), code.before(at, "} ")});
        for (std::size_t i = at; i > 1; i--) {
            if (code.at(i) == ";" && code.at(i - 1) == ")" && code.at(i + 1) == "{") {
                return offer(EditKind::strayToken, i, {code.replacing(i, i, "")},
                             {"; after the if"});
            }
        }
    }

    // Offers each symbol that may be missing after a token.
    void editGap(std::size_t at) {
        if (code.at(at) == "}" &&
            containsAny(error.message, {"';' after class", "';' after struct"}))
            offer(EditKind::missingSymbol, at, {code.after(at, ";")}, {";"});
        if (at + 1 >= code.tokens.size()) return;
        const auto isValue = [&](std::size_t i) {
            return code.tokens[i].kind != Token::Kind::symbol &&
                   !isOneOf(code.at(i), {"if", "else", "for", "while", "return", "int", "bool",
                                         "void", "const", "auto"});
        };
        if (!isValue(at) && !isOneOf(code.at(at), {")", "]", "++", "--"})) return;
        using enum Likelihood;
        const auto insert = [&](const std::string& symbol, Likelihood likelihood) {
            offer(EditKind::missingSymbol, at, {code.after(at, symbol + " ")},
                  {std::string(trim(symbol))}, static_cast<int>(likelihood) + (isNear(at) ? 0 : 2));
        };
        if (endsLine(at)) {
            if (code.at(at + 1) != "{" && !isInCondition(at)) insert(";", certain);
            return;
        }
        if (!isInCondition(at) &&
            (code.isWord(at + 1) || isOneOf(code.at(at + 1), {"}", "++", "--"}))) {
            insert(";", error.names(";") ? veryLikely : likely);
        }
        if (!isValue(at + 1)) return;
        if (code.at(at + 2) == "(") insert(code.at(at) == "std" ? "::" : ".", likely);
        // Anywhere but in a list, a comma would compile, and silently drop what comes before it.
        if (isInArguments(at) || error.names(","))
            insert(",", error.names(",") ? likely : possible);
        // The tests would choose between these two, so neither is a slip of typing.
        for (const char* symbol : {" ||", " &&"}) {
            insert(symbol, isAfterComparison(at) ? possible : unlikely);
            edits.back().fault = Fault::idea;
        }
        for (const char* symbol : {" =", " ==", " <", " :", " +", " -"}) insert(symbol, unlikely);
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
            const std::size_t end = error.files.header.text.size();
            edit.header.push_back({end, end, "\n#include <" + name + ">\n"});
            edits.push_back(std::move(edit));
        }
    }

    const CompileError& error;
    const ParsedFile& code;
    std::vector<Edit>& edits;
};

}  // namespace

void addTokenEdits(const CompileError& error, std::vector<Edit>& edits) {
    TokenEditor(error, edits).editAll();
}

}  // namespace nqlab
