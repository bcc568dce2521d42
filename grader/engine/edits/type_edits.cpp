// Edits for a variable that is declared wrongly, and an object that is asked for what it lacks.
#include "engine/edits/rules.hpp"

namespace nqlab {
namespace {

// What other languages call a list's functions, and the names in C++.
const std::map<std::string, std::string> foreignMembers = {
    {"length", "size"},   {"len", "size"},         {"count", "size"},     {"get", "at"},
    {"add", "push_back"}, {"append", "push_back"}, {"push", "push_back"}, {"isEmpty", "empty"}};

// Offers edits of one word on the error's line.
struct TypeEditor : SyntaxEditor {
    Cursor at;
    std::string word{at.text()};

    void editAll() {
        if (at.follows(".", "->")) {
            if (error.names(word) && error.says("no member")) editMember();
        } else {
            if (error.names(word)) widenScope();
            if (at == error.at && error.says("not captured", "implicitly captured")) capture();
        }
        if (at.precedes("(") && !at.follows("::") && !at.isKeyword()) editCall();
        if (at.precedes("=", ":") && error.says("conver", "cannot initialize", "binding reference",
                                                "invalid initialization"))
            useAuto();
    }

    // The same slip made many times is one slip, so each use of the member is changed.
    Splices renaming(const std::string& to) {
        const bool isRightElsewhere = among(givenIdentifiers, word);
        Splices splices;
        for (Cursor each = at; each.exists(); ++each) {
            if (each.is(at.text()) && each.follows((at - 1).text()) &&
                (!isRightElsewhere || (each - 2).is((at - 2).text())))
                splices.push_back(each.replacedBy(each.precedes("(") ? to : to + "()"));
        }
        return splices;
    }

    void rename(const std::string& to) {
        offer(veryLikely, at, renaming(to),
              "that object has nothing called " + word + ". Did you mean " + to + "()?");
    }

    void editMember() {
        const Cursor object = at - 2;
        if (object.is("board", "display")) {
            for (const std::string other : {"board", "display"})
                offer(possible, at, {object.replacedBy(other)},
                      word + " needs " + other + ". before it.");
            if (at.is("size", "length")) rename("numRows");
        } else if (foreignMembers.contains(word)) {
            rename(foreignMembers.at(word));
        }
        // Words such as getRow and column have a given function's name in them.
        const std::string plain = lowerCase(word.starts_with("get") ? word.substr(3) : word);
        for (const std::string& given : givenIdentifiers) {
            const std::string lower = lowerCase(given);
            const bool isFunction = lower[0] == given[0];
            if (isFunction && given != word && (plain.starts_with(lower) || "num" + plain == lower))
                rename(given);
        }
        if (at.is("row", "col"))
            offer(likely, at, renaming("location()." + word),
                  "that object has no " + word + "() of its own. Ask it for its location() first.");
    }

    // Moves the declaration of a variable whose scope has ended to the top of its function.
    void widenScope() {
        if (at.statements().empty()) return;
        const Cursor top = at.function()->body.first;
        for (const Variable& variable : at.file->variables) {
            const Cursor name = variable.declared;
            if (variable.name != word || variable.scopeEnd >= at || name < top) continue;
            const std::string type(name.follows(",") || variable.type == "int" ? variable.type
                                                                               : (name - 1).text());
            Splices splices = {top.after(" " + type + " " + word + " {};")};
            if (!name.follows(",")) splices.push_back((name - 1).replacedBy(""));
            if (name.precedes("(")) splices.push_back(name.after(" = " + type));
            offer(veryLikely, at, splices,
                  fmt::format("{} is declared on line {}, and exists only until that loop or "
                              "block ends. Declare it further out, or again here.",
                              word, name.line()));
        }
    }

    void capture() {
        const ParsedFunction* lambda = at.function();
        if (lambda == nullptr || !lambda->isLambda) return;
        const Cursor open = lambda->head;
        offer(veryLikely, open, {Span{open, open.closing()}.replacedBy("[&]")},
              "the lambda uses " + word + ", so it has to capture it: start the lambda with [&].");
    }

    void editCall() {
        const Cursor close = (at + 1).closing();
        if (!close.exists()) return;
        std::vector<Cursor> starts;  // of the arguments
        for (Cursor start = at + 2; start <= close; start = start.find(close, ",") + 1) {
            starts.push_back(start);
            if (start.is("int", "Location") && (start + 1).isWord())
                offer(veryLikely, start, {start.replacedBy("")},
                      shownText(start) +
                          " is a type, which belongs where a name is declared, "
                          "and not in a call.");
        }
        if (starts.size() < 2 || !error.says("::" + word + "(", "too many arguments") ||
            at.is("Location") || at.follows("Location"))
            return;
        offer(veryLikely, at, {starts.end()[-2].before("Location("), close.before(")")},
              word +
                  " takes a Location, not two numbers. Make one from them: "
                  "Location(..., ...).");
        for (const Span extra :
             {Span{starts[0], starts[1] - 1}, Span{starts.back() - 1, close - 1}})
            offer(possible, at, {extra.replacedBy("")}, word + " is given one value too many.");
    }

    void useAuto() {
        const Cursor lineStart = error.line().first;
        Cursor type = at;
        while (type > lineStart && !type.follows(";", "{", "}", "(", ")")) --type;
        if (type < at)
            offer(possible, at, {Span{type, at - 1}.replacedBy("auto ")},
                  "the type of " + word + " does not fit the value that it is given.");
    }
};

}  // namespace

void addTypeEdits(const SyntaxEditor& editor) {
    const Span line = editor.error.line();
    for (const Cursor at : line) {
        if (at.isWord() && at.text().size() <= longestWord) TypeEditor{editor, at}.editAll();
    }
    if (!editor.error.says("redeclaration", "redefinition", "conflicting declaration",
                           "shadows a parameter"))
        return;
    for (const Variable& variable : line.first.file->variables) {
        const Cursor name = variable.declared;
        if (!line.holds(name) || name.follows(",")) continue;
        Splices splices = {(name - 1).replacedBy("")};
        if (name.precedes("(")) splices.push_back(name.after(" = " + std::string(variable.type)));
        editor.offer(veryLikely, name, splices,
                     shownText(name) +
                         " is declared a second time. To give it a new value, leave "
                         "out the type.");
    }
}

}  // namespace nqlab
