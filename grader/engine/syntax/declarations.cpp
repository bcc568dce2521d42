// Finds the variables that a declaration introduces.
#include <algorithm>

#include "engine/syntax/parser.hpp"

namespace nqlab {
namespace {

int anglesOpenedBy(Cursor at) {
    return int{at.is("<")} - int{at.is(">")} - 2 * int{at.is(">>")};
}

// The > that closes the < at `at`, or `end`.
Cursor closingAngle(Cursor at, Cursor end) {
    for (int depth = 0; at < end; at = at.closing() + 1) {
        depth += anglesOpenedBy(at);
        if (depth <= 0) return at;
    }
    return end;
}

// Completes a variable from what follows its name.
Variable declaratorAt(Cursor name, Variable variable) {
    variable.name = name.text();
    variable.declared = name;
    Cursor next = name + 1;
    for (; next.is("["); next = next.closing() + 1) variable.dimensions++;
    variable.hasValue = !next.is(",", ";");
    const bool isWholeNumber =
        isOneOf(variable.type, {"long", "short", "unsigned", "size_t"}) ||
        (variable.type == "auto" && !variable.isIndirect && next.is("=") && !next.precedes("["));
    if (isWholeNumber) variable.type = "int";
    return variable;
}

// Only the nearest variables are looked at, so that a huge file takes no longer for each token.
bool namesVariable(Cursor at, const std::vector<Variable>& variables) {
    constexpr std::ptrdiff_t nearest = 200;
    return std::any_of(
        variables.end() - std::min(nearest, std::ssize(variables)), variables.end(),
        [at](const Variable& each) { return at <= each.scopeEnd && at.is(each.name); });
}

}  // namespace

bool readDeclaration(Cursor first, Cursor end, Variable common, std::vector<Variable>& variables,
                     bool needsValue) {
    if (first.leadsExpression() || namesVariable(first, variables) ||
        first.is("using", "typedef", "new", "template", "friend", "namespace"))
        return false;
    const std::size_t before = variables.size();
    for (Cursor at = first; at < end; ++at) {
        const bool endsName =
            at.precedes("=", "{") || (!needsValue && (at + 1 == end || at.precedes(",", "(", "[")));
        if (at.is("[") && common.type == "auto") {  // auto [a, b]
            for (; at.is("[", ",") && (at + 1).isWord(); at = at + 2)
                variables.emplace_back(declaratorAt(at + 1, common)).hasValue = true;
            break;
        }
        if (at.is("const", "constexpr")) {
            common.isConst = true;
        } else if (at.is("static", "extern", "thread_local")) {
            common.isStatic = true;
        } else if (at.isWord() && !common.type.empty() && endsName && !at.isKeyword() &&
                   !at.follows("::")) {
            variables.push_back(declaratorAt(at, common));
            common.isIndirect = false;
            at = at.find(end, ",");
        } else if (at.isNameOrType()) {
            if (!at.is("volatile", "inline", "struct", "class", "enum", "union"))
                common.type = at.text();
        } else if (at.is("*", "&", "&&")) {
            common.isIndirect = true;
        } else if (at.is("<")) {
            at = closingAngle(at, end);
        } else if ((at.is("[") && at.precedes("[")) ||
                   (at.is("{") && Span{first, at}.has("struct", "class", "enum", "union"))) {
            at = at.closing();
        } else if (!at.is("::")) {
            break;
        }
    }
    return variables.size() > before;
}

void readParameters(const ParsedFunction& function, Cursor scopeEnd,
                    std::vector<Variable>& variables) {
    const Cursor close = function.close;
    Cursor at = function.head;
    while (at.closing() != close) ++at;
    while (close.is(")") && at < close) {
        const Cursor first = at + 1;
        for (int angles = 0; ++at < close && (angles > 0 || !at.is(",")); at = at.closing())
            angles += anglesOpenedBy(at);
        readDeclaration(first, at, {.site = Variable::Site::parameter, .scopeEnd = scopeEnd},
                        variables);
    }
}

}  // namespace nqlab
