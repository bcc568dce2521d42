#include "tutor/replay/logging_copy.hpp"

#include <fmt/format.h>

#include "engine/model/lab_names.hpp"
#include "engine/model/student_code.hpp"

namespace nqlab {
namespace {

using Kind = Statement::Kind;

// The type for NqlabResult: the function's own if that is built in, and else void. It is "" if a
// result cannot be passed through it: a 0 would no longer be a null pointer.
std::string resultType(Cursor last) {
    if (last.is("*", "void")) return "";
    Cursor first = last + 1;
    while (first.follows("bool", "char", "short", "int", "long", "signed", "unsigned", "float",
                         "double")) {
        --first;
    }
    return first == last + 1 ? "void" : Span{first, last}.text();
}

// Constructors, operators and constexpr functions run as one step.
bool isLogged(const ParsedFunction& function) {
    return !function.isConstexpr && function.name != "operator" && function.name != function.owner;
}

// Splices at the same place are applied in the order in which they are made. So those of a
// statement are made before those of what is inside it.
struct LoggingWriter {
    const ParsedFile& code;
    const std::set<std::string>& functions;  // the names of those in both files
    Splices splices;
    const ParsedFunction* function = nullptr;  // the one that is being written

    std::string write() {
        for (const ParsedFunction& each : code.functions) {
            if (isLogged(each)) writeFunction(each);
        }
        for (const ParsedClass& each : code.classes) {
            if (each.name != studentClass) writeClass(each);
        }
        return "#include \"step_hooks.hpp\"\n#line 1\n" + spliced(code.text, splices);
    }

    void before(Cursor token, const std::string& words) { splices.push_back(token.before(words)); }
    void after(Cursor token, const std::string& words) { splices.push_back(token.after(words)); }

    int lineOf(Cursor token) const { return lineCode(token.line(), code.name == headerName); }

    // A call of one of the logger's functions, with the line of this token.
    std::string hook(const char* function, Cursor token) const {
        return fmt::format(" nqlabLogger()->{}({})", function, lineOf(token));
    }

    // Logs that the statement which starts at this token is about to run.
    void announce(Cursor token) { before(token, hook("statement", token) + "; "); }

    // The next token that names the same variable, or else the file's last.
    Cursor nextUse(Cursor name) const {
        Cursor at = name + 1;
        while ((at + 1).exists() && (!at.is(name.text()) || at.follows(".", "->"))) ++at;
        return at;
    }

    // An array goes by its first element and its sizes, which may be chosen at run time.
    static std::string valueOf(const Variable& variable) {
        const std::string name(variable.name);
        if (variable.dimensions == 0 || variable.site != Variable::Site::local)
            return fmt::format("nqlabValue({})", name);
        const std::string row =
            std::string(static_cast<std::size_t>(variable.dimensions - 1), '*') + name;
        return fmt::format("nqlabArray({0}, sizeof {1}, {2})", row, name,
                           row == name ? "0" : "sizeof " + row);
    }

    static std::string scopeGuard(const Variable& variable, int firstUse) {
        const bool isGlobal = variable.site == Variable::Site::global;
        return fmt::format(
            " NqlabVariableScope nqlab{}{{nqlabLogger()->declare(\"{}{}\", {}, {})}};",
            variable.declared.index, variable.name, isGlobal ? " (global)" : "", valueOf(variable),
            firstUse);
    }

    std::string declarations(Cursor first, Cursor last) const {
        std::string text;
        for (const Variable& variable : code.declaredIn(first, last)) {
            const bool isUnset =
                variable.site == Variable::Site::local && !variable.hasValue && !variable.isStatic;
            text += scopeGuard(variable, isUnset ? lineOf(nextUse(variable.declared)) : 0);
        }
        return text;
    }

    // Each call declares the globals that it uses.
    std::string globalsUsedBy(const Statement& body) const {
        std::set<const Variable*> used;
        for (Cursor at = body.first; at < body.last; ++at) {
            const Variable* variable = at.follows("::") ? nullptr : at.variable();
            const bool isGlobal = variable != nullptr && variable->site == Variable::Site::global;
            if (isGlobal && !variable->isConst && variable->name != function->name)
                used.insert(variable);
        }
        std::string text;
        for (const Variable* variable : used) text += scopeGuard(*variable, 0);
        return text;
    }

    void writeFunction(const ParsedFunction& written) {
        function = &written;
        const Statement& body = written.body;
        after(body.first,
              fmt::format(" NqlabCallScope nqlab{}{{nqlabLogger()->enter(\"{}\", {})}};{} "
                          "nqlabLogger()->begin();{}",
                          body.first.index, written.name, lineOf(written.head),
                          declarations(written.head, written.close), globalsUsedBy(body)));
        writeStatement(body);
        announce(body.last);
    }

    // A class of the student's own gets a function that lists its members for step_hooks.hpp.
    void writeClass(const ParsedClass& own) {
        std::string members;
        for (const Variable& member : code.declaredIn(own.open, own.close)) {
            if (member.site != Variable::Site::member || member.isStatic) continue;
            members += fmt::format(" nqlabPutMember(\"{0}{1}: \", this->{1}, nqlabText);",
                                   members.empty() ? "" : ", ", member.name);
        }
        if (!members.empty())
            before(own.close,
                   " public: void nqlabPutMembers(NqlabText& nqlabText) const {" + members + " } ");
    }

    // If these tokens take several lines, says which line each call is on.
    void writeExpressions(Cursor first, Cursor last) {
        for (Cursor at = first; at < last && lineOf(first) != lineOf(last); ++at) {
            const bool isOwnCall = functions.contains(std::string(at.text())) && at.precedes("(") &&
                                   !at.follows(".", "->", "::");
            if (!isOwnCall || at.function() != function) continue;
            const Cursor close = std::min((at + 1).closing(), last);
            before(at, "(" + hook("statement", at) + ", ");
            splices.push_back(close.replacedBy("))"));
        }
    }

    // The body of an if or a loop gets braces, and `start` just inside them.
    void writeBody(const Statement& body, const std::string& start = "") {
        before(body.first, "{" + start);
        writeStatement(body);
        after(body.last, "}");
    }

    void writeStatement(const Statement& statement) {
        switch (statement.kind) {
            case Kind::label:
                return;
            case Kind::switchOrTry:
                announce(statement.first);
                [[fallthrough]];
            case Kind::block:
                for (const Statement& part : statement.parts) writeStatement(part);
                return;
            case Kind::loop:
                if (statement.first.is("while", "do")) {
                    writeWhile(statement);
                } else {
                    writeFor(statement);
                }
                return writeExpressions(statement.open, statement.close);
            case Kind::branch:
                announce(statement.first);
                writeExpressions(statement.open, statement.close);
                for (const Statement& part : statement.parts)
                    writeBody(part, declarations(statement.open, statement.close));
                return;
            case Kind::declaration:
            case Kind::simple:
                return writeSimple(statement);
        }
    }

    void writeSimple(const Statement& statement) {
        const Cursor first = statement.first;
        const Cursor last = statement.last;
        if (first == last) return;
        announce(first);
        if (statement.kind == Kind::declaration) after(last, declarations(first, last));
        const std::string result = resultType(function->typeEnd);
        if (first.is("return") && !first.precedes(";", "{") && !result.empty()) {
            after(first, " NqlabResult<" + result + ">{}, (");
            before(last, ")");
        }
        writeExpressions(first, last);
    }

    // `while (c)` becomes `for (TEST; c; TEST)`, since c may be a declaration.
    void writeWhile(const Statement& loop) {
        const std::string test = hook("loopTest", loop.open);
        if (loop.first.is("do")) {
            writeBody(loop.parts[0]);
            return after(loop.open, test + ", ");
        }
        splices.push_back(Span{loop.first, loop.open}.replacedBy("for (" + test + "; "));
        before(loop.close, ";" + test);
        writeBody(loop.parts[0], declarations(loop.open, loop.close));
    }

    // `for (a; b; c)` becomes `{ a; for (; TEST, b; c) }`, so that the test can show what a
    // declares.
    void writeFor(const Statement& loop) {
        const std::string declared = declarations(loop.open, loop.close);
        const std::string test = hook("loopTest", loop.first);
        const Cursor firstSemicolon = (loop.open + 1).find(loop.close, ";");
        const Cursor secondSemicolon = (firstSemicolon + 1).find(loop.close, ";");
        if (secondSemicolon == loop.close) {  // a loop over a range, or a macro
            announce(loop.first);
            return writeBody(loop.parts[0], declared + test + ";");
        }
        const std::string move = hook("move", loop.first);
        splices.push_back(Span{loop.first, loop.open}.replacedBy("{" + move + "; "));
        after(firstSemicolon, declared + " for (;" + test +
                                  (firstSemicolon + 1 == secondSemicolon ? ", true" : ", "));
        after(secondSemicolon, move + (secondSemicolon + 1 == loop.close ? "" : ", "));
        writeBody(loop.parts[0]);
        after(loop.last, "}");
    }
};

}  // namespace

Submission loggingCopy(const Submission& submission) {
    const StudentCode code(submission);
    std::set<std::string> functions;
    for (const ParsedFile* file : code.files()) {
        for (const ParsedFunction& function : file->functions) {
            if (isLogged(function) && !function.isLambda) functions.insert(function.name);
        }
    }
    Submission copy = submission;
    copy.source = LoggingWriter{code.source, functions}.write();
    copy.header = LoggingWriter{code.header, functions}.write();
    return copy;
}

}  // namespace nqlab
