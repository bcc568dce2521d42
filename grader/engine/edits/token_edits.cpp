// Edits for a token that is missing, stray or mistyped.
#include "engine/edits/rules.hpp"

namespace nqlab {
namespace {

// Each pair is a symbol that was typed, and one that may have been meant.
constexpr std::pair<std::string_view, std::string_view> mistyped[] = {
    {".", "->"}, {"->", "."}, {":", "::"}, {".", "::"}, {":", ";"},  {",", ";"},
    {";", ","},  {",", "."},  {".", ","},  {"=", "=="}, {"==", "="}, {">>", "<<"}};

bool isValue(Cursor at) {
    return isWordOrLiteral(at) &&
           !at.is("if", "else", "for", "while", "return", "int", "bool", "void", "const", "auto");
}

bool isInCondition(Cursor at) {
    return at.statement().kind == Statement::Kind::branch && at < at.statement().close;
}

// The ( that is open after this token, or else the end of the statement before.
Cursor openingOf(Cursor at) {
    for (int depth = 0; at > 0 && !at.is(";", "{", "}"); --at) {
        depth += depthChange(at, "(", ")");
        if (depth > 0) break;
    }
    return at;
}

// Is it among a call's arguments, or the names that one declaration lists?
bool isInList(Cursor at) {
    const Cursor open = openingOf(at);
    return open.is("(") ? (open - 1).isWord() && !open.follows("if", "while", "return")
                        : open.precedes("int");
}

// Does a whole comparison end here, so that && or || is what can follow?
bool endsComparison(Cursor at) {
    for (const Cursor open = openingOf(at); at > open && !at.is("&&", "||"); --at) {
        if (at.isComparison()) return true;
    }
    return false;
}

// Offers edits of one token near the error, and of the gap after it.
struct TokenEditor : SyntaxEditor {
    Cursor at;
    std::string word = shownText(at);
    bool isNear = at + 1 >= error.at && at <= error.at + 1;

    void editAll() {
        if (at.isWord()) editWord();
        editSymbol();
        if (at.is("else")) editLoneElse();
        if (at.is("}") && error.says("';' after class", "';' after struct"))
            insert(certain, at, ";");
        if ((at + 1).exists() && (isValue(at) || at.is(")", "]", "++", "--"))) editGap();
    }

    void editWord() {
        if (at.is("new"))
            offer(veryLikely, at, {at.replacedBy("")},
                  "new makes a pointer in C++, unlike in Java. Leave it out to make a plain "
                  "value.");
        if (at.is("for") && at.precedes("(")) editForCommas();
        if (at.is("cout", "cerr", "cin", "endl", "vector", "string", "min", "max", "set", "map",
                  "pair", "to_string", "stack", "array", "function") &&
            !at.follows("::") && error.names(word))
            offer(veryLikely, at, {at.file->all().first.before("using namespace std; ")},
                  word + " needs std:: before it, as do the standard library's other names.");
        const bool isUnknown = error.names(word) && !at.follows(".", "->", "::");
        if (((at - 2).is("for") && at.precedes(":")) || (isUnknown && at.precedes("="))) addType();
        if (!at.precedes("(") && !at.isKeyword()) addCall();
        if (isUnknown) editUnknownName();
    }

    void editForCommas() {
        Splices commas;
        for (Cursor each = at + 2; each < (at + 1).closing(); ++each) {
            if (each.is(";")) return;
            if (each.is("(")) each = each.closing();
            if (each.is(",")) commas.push_back(each.replacedBy(";"));
        }
        if (commas.size() == 2)
            offer(veryLikely, at, commas,
                  "the three parts of a for need ; between them, not commas.");
    }

    void addType() {
        const std::string cause = word + " needs a type before it, where it is first used.";
        offer(likely, at, {at.before("auto ")}, cause);
        if (const ParsedFunction* function = at.function())
            offer(likely, at, {function->body.first.after(" int " + word + " = 0;")}, cause);
    }

    // Adds () after a function's name, here and wherever it is used in the same way further on.
    void addCall() {
        // Such as the Queen in add(Queen, loc).
        const bool isType =
            at + 1 == error.at && at.precedes(",") && error.says("primary-expression");
        if (!isType && !at.follows(".", "->") && !error.says("::" + word)) return;
        Splices splices = {at.after("()")};
        for (Cursor each = at + 1; each.exists() && !isType; ++each) {
            if (each.is(at.text()) && !each.precedes("(") && each.follows(".") == at.follows(".") &&
                each.variable() == nullptr)
                splices.push_back(each.after("()"));
        }
        offer(likely, at, splices, word + " is a function. Does it need () after its name?");
    }

    void editUnknownName() {
        if (at.precedes("(")) {
            for (const std::string object : {"board.", "display."})
                offer(possible, at, {at.before(object)}, word + " needs " + object + " before it.");
            return;
        }
        for (const Variable& variable : at.visibleVariables()) {
            Edit& edit = offer(remote, at, {at.replacedBy(variable.name)},
                               word + " is not a name that is known here.");
            // A number can stand for true or false, so here the tests would choose the answer.
            if (at.follows("return", "=") && at.precedes(";")) edit.fault = idea;
        }
    }

    void editSymbol() {
        constexpr const char* cause = "there is {} where {} is needed.";
        for (const auto& [typed, meant] : mistyped) {
            // A comma at the end of a line would only hide the next statement inside this one.
            if (!at.is(typed) || (at.is(";") && endsLine(at) && !error.names(meant))) continue;
            const bool isBeforeGetter = meant == "." && (at + 2).is("(") && (at + 3).is(")");
            const Likelihood byPlace = isNear ? possible : remote;
            offer(error.names(meant) || isBeforeGetter ? likely : byPlace, at,
                  {at.replacedBy(meant)}, fmt::format(cause, typed, meant));
        }
        if (at.is("=") && at.precedes("<", ">")) {
            const std::string sign = shownText(at + 1);
            offer(likely, at, {Span{at, at + 1}.replacedBy(sign + "=")},
                  fmt::format(cause, "=" + sign, sign + "="));
        }
        const bool isDoubled = at.precedes(at.text()) || (at.is(";") && at.precedes("{", ")"));
        const bool isCalled = at.isWord() && at.precedes("(");
        if ((isNear || isDoubled) && !contains("(){}[]", word) && !isCalled)
            offer(isDoubled ? likely : unlikely, at, {at.replacedBy(" ")},
                  "there is a stray " + word + ".");
    }

    // An else belongs to nothing if its if lacks braces, or has a ; after its condition.
    void editLoneElse() {
        Cursor owner = at;
        while (owner > 0 && !owner.is("if")) --owner;
        const Cursor close = (owner + 1).closing();
        if (owner.precedes("(") && close < at && !close.precedes("{", ";"))
            offer(likely, owner, {close.after(" {"), at.before("} ")},
                  "the if needs { } round its statements, or else it covers only the first, "
                  "and its else belongs to nothing.");
        Cursor stray = at;
        while (stray > 1 && !(stray.is(";") && stray.follows(")") && stray.precedes("{"))) --stray;
        if (stray > 1)
            offer(likely, stray, {stray.replacedBy("")}, "there is a stray ; after the if.");
    }

    Edit& fillGap(Likelihood likelihood, const std::string& symbol) {
        return insert(demoted(likelihood, isNear ? 0 : 2), at, symbol + " ");
    }

    // Offers each symbol that may be missing after a value. In an if's condition a ; would compile,
    // and silently drop what comes before it. So would a comma anywhere but in a list.
    void editGap() {
        if (endsLine(at)) {
            if (!at.precedes("{") && !isInCondition(at)) fillGap(certain, ";");
            return;
        }
        if (!isInCondition(at) && ((at + 1).isWord() || at.precedes("}", "++", "--")))
            fillGap(error.names(";") ? veryLikely : likely, ";");
        if (!isValue(at + 1)) return;
        if ((at + 2).is("(")) fillGap(likely, at.is("std") ? "::" : ".");
        if (isInList(at) || error.names(",")) fillGap(error.names(",") ? likely : possible, ",");
        // The tests would choose between these two, so neither is a slip of typing.
        for (const char* symbol : {" ||", " &&"})
            fillGap(endsComparison(at) ? possible : unlikely, symbol).fault = idea;
        for (const char* symbol : {" =", " ==", " <", " :", " +", " -"}) fillGap(unlikely, symbol);
    }
};

}  // namespace

void addTokenEdits(const SyntaxEditor& editor) {
    const CompileError& error = editor.error;
    for (const Cursor at : error.line(1)) TokenEditor{editor, at}.editAll();

    // A missing #include goes at the end of the header, where it changes no line's number.
    const std::size_t end = error.files.header.text.size();
    for (const Cursor at : error.line()) {
        const std::string name(at.text());
        if (!error.names(name) || !at.is("set", "map", "stack", "queue", "array", "list", "chrono",
                                         "unordered_set", "unordered_map"))
            continue;
        Edit& edit = editor.offer(veryLikely, at, {},
                                  fmt::format("std::{0} needs #include <{0}> at the top.", name));
        edit.header = {{end, end, "\n#include <" + name + ">\n"}};
    }
}

}  // namespace nqlab
