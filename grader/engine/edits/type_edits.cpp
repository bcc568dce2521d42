#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/edits/lab_words.hpp"
#include "engine/edits/syntax_edits.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

// What other languages call a list's functions, and the names in C++.
const std::map<std::string_view, std::string_view> foreignMembers = {
    {"length", "size"},   {"len", "size"},         {"count", "size"},     {"get", "at"},
    {"add", "push_back"}, {"append", "push_back"}, {"push", "push_back"}, {"isEmpty", "empty"}};

// Offers edits of the words on the error's line.
class TypeEditor {
public:
    TypeEditor(const CompileError& error, std::vector<Edit>& edits)
        : error(error), code(error.code), edits(edits) {}

    void editAll() {
        const auto [first, last] = error.line();
        for (std::size_t i = first; i <= last; i++) {
            if (!code.isWord(i) || code.at(i).size() >= 40) continue;
            const bool isMember = isOneOf(code.at(i - 1), {".", "->"});
            if (isMember && error.names(code.at(i)) && says({"no member"})) editMember(i);
            if (!isMember && error.names(code.at(i))) widenScope(i);
            if (!isMember && says({"not captured", "implicitly captured"})) capture(i);
            if (code.at(i + 1) == "(" && !isKeyword(code.at(i))) editCall(i);
            if (isOneOf(code.at(i + 1), {"=", ":"})) editType(i);
        }
        for (const Variable& variable : code.variables) {
            if (first <= variable.declared && variable.declared <= last) editDeclaration(variable);
        }
    }

private:
    void offer(EditKind kind, std::size_t blamed, std::vector<Splice> splices,
               std::vector<std::string> words) {
        edits.push_back(makeEdit(kind, code, blamed, std::move(splices), std::move(words)));
    }

    // Does the compiler's message have one of these phrases?
    [[nodiscard]] bool says(const std::vector<std::string>& phrases) const {
        return containsAny(error.message, phrases);
    }

    // The same slip made many times is one slip, so each use of the member is changed.
    [[nodiscard]] std::vector<Splice> renaming(std::size_t at, const std::string& to) const {
        std::vector<Splice> splices;
        const std::vector<std::string>& given = givenIdentifiers;
        const bool isRightElsewhere = std::count(given.begin(), given.end(), code.at(at)) > 0;
        for (std::size_t i = at; i < code.tokens.size(); i++) {
            if (code.at(i) != code.at(at) || code.at(i - 1) != code.at(at - 1)) continue;
            if (isRightElsewhere && code.at(i - 2) != code.at(at - 2)) continue;
            splices.push_back(code.replacing(i, i, to + (code.at(i + 1) == "(" ? "" : "()")));
        }
        return splices;
    }

    void editMember(std::size_t at) {
        const std::string word(code.at(at));
        const auto rename = [&](const std::string& to) {
            offer(EditKind::foreignMember, at, renaming(at, to), {word, to + "()"});
        };
        const std::vector<std::string>& objects = memberObjects;
        if (std::count(objects.begin(), objects.end(), code.at(at - 2)) > 0) {
            for (const std::string& object : objects)
                offer(EditKind::missingObject, at, {code.replacing(at - 2, at - 2, object)},
                      {word, object + "."});
            if (isOneOf(word, {"size", "length"})) rename("numRows");
        } else if (const auto found = foreignMembers.find(word); found != foreignMembers.end()) {
            rename(std::string(found->second));
        }
        // getRow and column hold a given name.
        const std::string plain = lowerCase(word.starts_with("get") ? word.substr(3) : word);
        for (const std::string& given : givenIdentifiers) {
            const bool isFunction = lowerCase(given.substr(0, 1)) == given.substr(0, 1);
            const bool isAlike =
                plain.starts_with(lowerCase(given)) || "num" + plain == lowerCase(given);
            if (isFunction && isAlike && given != word) rename(given);
        }
        const std::vector<std::string>& coordinates = confusableFunctions.front();
        if (std::count(coordinates.begin(), coordinates.end(), word) > 0) {
            offer(EditKind::missingGetter, at, renaming(at, "location()." + word),
                  {word, "location"});
        }
    }

    // Moves the declaration of a variable whose scope has ended to the top of its function.
    void widenScope(std::size_t at) {
        const std::vector<const Statement*> nest = code.around(at);
        for (const Variable& variable : code.variables) {
            const std::size_t name = variable.declared;
            if (variable.name != code.at(at) || variable.scopeEnd >= at || nest.empty() ||
                name < nest.front()->first)
                continue;
            const std::string word(variable.name);
            const std::string type(code.at(name - 1) == "," || variable.type == "int"
                                       ? variable.type
                                       : code.at(name - 1));
            std::vector<Splice> splices = {
                code.after(nest.front()->first, join({"", type, word, "{};"}, " "))};
            if (code.at(name - 1) != ",") splices.push_back(code.replacing(name - 1, name - 1, ""));
            if (code.at(name + 1) == "(") splices.push_back(code.after(name, " = " + type));
            offer(EditKind::outOfScope, at, splices, {word, std::to_string(code.lineOf(name))});
        }
    }

    void capture(std::size_t at) {
        const ParsedFunction* lambda = code.functionAt(at);
        if (lambda == nullptr || !lambda->isLambda || at != error.token) return;
        offer(EditKind::missingCapture, lambda->head,
              {code.replacing(lambda->head, code.closing(lambda->head), "[&]")},
              {std::string(code.at(at))});
    }

    void editCall(std::size_t name) {
        const std::size_t close = code.closing(name + 1);
        if (close >= code.tokens.size() || code.at(name - 1) == "::") return;
        const std::string square = "Location";
        std::vector<std::size_t> starts = {name + 2};  // of the arguments
        for (std::size_t i = name + 2; (i = code.find(i, close, {","})) < close;)
            starts.push_back(++i);
        for (const std::size_t start : starts) {
            if (isOneOf(code.at(start), {"int", square}) && code.isWord(start + 1))
                offer(EditKind::typeInCall, start, {code.replacing(start, start, "")},
                      {std::string(code.at(start))});
        }
        const bool isBlamed = says({"::" + std::string(code.at(name)) + "(", "too many arguments"});
        if (starts.size() < 2 || !isBlamed || code.at(name) == square ||
            code.at(name - 1) == square)
            return;
        offer(EditKind::twoNumbersForSquare, name,
              {code.before(starts[starts.size() - 2], square + "("), code.before(close, ")")},
              {std::string(code.at(name)), square});
        for (const Splice& without : {code.replacing(starts[0], starts[1] - 1, ""),
                                      code.replacing(starts.back() - 1, close - 1, "")})
            offer(EditKind::extraArgument, name, {without}, {std::string(code.at(name))});
    }

    void editDeclaration(const Variable& variable) {
        const std::size_t name = variable.declared;
        if (code.at(name - 1) == "," || !says({"redeclaration", "redefinition",
                                               "conflicting declaration", "shadows a parameter"}))
            return;
        std::vector<Splice> splices = {code.replacing(name - 1, name - 1, "")};
        if (code.at(name + 1) == "(")
            splices.push_back(code.after(name, " = " + std::string(variable.type)));
        offer(EditKind::declaredTwice, name, splices, {shorten(printableLine(variable.name), 40)});
    }

    void editType(std::size_t name) {
        std::size_t type = name;
        while (type > error.line().first && !isOneOf(code.at(type - 1), {";", "{", "}", "(", ")"}))
            type--;
        if (type < name &&
            says({"conver", "cannot initialize", "binding reference", "invalid initialization"}))
            offer(EditKind::wrongType, name, {code.replacing(type, name - 1, "auto ")},
                  {std::string(code.at(name))});
    }

    const CompileError& error;
    const ParsedFile& code;
    std::vector<Edit>& edits;
};

}  // namespace

void addTypeEdits(const CompileError& error, std::vector<Edit>& edits) {
    TypeEditor(error, edits).editAll();
}

}  // namespace nqlab
