// The kinds of edit that the search for a slip tries, and the properties of each.
#pragma once

#include <cstdint>
#include <string_view>

namespace nqlab {

// Each has a row in the table in edit_kind.cpp, in this order. The first three groups are for code
// that compiles, and the rest for code that does not.
enum class EditKind : std::uint8_t {
    // Within an expression. An example reads "new for old".
    usualOperator,      // <= for <, - for +
    unusualComparison,  // != for <
    unusualOperator,    // += for =, while for if
    oppositeWord,       // false for true, || for &&
    negation,           // adds or drops a !
    negateSide,         // -(a - b) == c for a - b == c
    incrementToOffset,  // row + 1 for row++
    offByOne,           // 0 for 1, row for row + 1, size - 1 for size
    numberToVariable,   // row for 0, the board's size for 8
    confusedGetter,     // col() for row()
    confusedFunction,   // remove() for add(), !f() for g()
    dropArrows,         // p for p->f(), all through the function
    otherVariable,      // col for row, a.col for a.row
    addAbs,             // abs(a - b) for a - b
    divideExactly,      // a * 1.0 / b for a / b
    moveBracket,        // f(a) == b for f(a == b), f(a - b) for f(a) - b
    swapArguments,      // f(b, a) for f(a, b)

    // Of whole statements.
    addFirstValue,  // int a = 0; for int a;
    addReturn,      // return f(); for f(); or one at the end of a function
    dropStatement,
    returnIfCallSucceeds,  // if (f()) return true; for f();
    otherJump,             // continue; for return false;
    dropRedeclaration,     // done = f(); for bool done = f();
    makeLocal,             // drops a static, or adds auto to i = 0
    addLoopStep,           // to a for that has none
    heedFlag,              // adds && !done to a loop's condition, or if (!done) before an undo
    moveBrace,             // changes which statements an if or a loop covers
    dropEmptyBody,         // the ; of if (a);
    swapWithNext,

    // Of code that is missing.
    addUndo,
    writeUndo,  // the whole body of that function
    addBaseCase,
    stepBeforeContinue,  // a copy of the step that the continue skips
    resetVariable,       // before a second loop that uses it

    // Brackets that do not pair up.
    strayBracket,
    missingBracket,
    missingClosingBrace,

    // A function that does not fit its declaration, or its use.
    undeclaredMembers,
    missingClassName,
    usedBeforeDefined,
    shouldBeMember,
    constMismatch,
    signatureMismatch,
    calledFromConst,
    definedTwice,

    // A wrong word.
    misspeltName,
    misspeltDeclaration,
    joinedWords,
    unknownVariable,
    foreignWord,
    javaNew,
    missingStd,
    missingInclude,
    missingType,
    missingCall,
    missingObject,
    missingCapture,
    foreignMember,
    missingGetter,
    twoNumbersForSquare,
    outOfScope,
    declaredTwice,
    typeInCall,
    extraArgument,
    wrongType,

    // Wrong punctuation.
    commasInFor,
    mistypedSymbol,
    strayToken,
    missingSymbol,
    missingBracesBeforeElse,

    // Giving up on code that no edit makes compile.
    omitStatement,
    restoreFunction,
};

// How likely it is that an edit restores what the student meant. Likelier edits are tried first.
enum class Likelihood : std::uint8_t { certain, veryLikely, likely, possible, unlikely, remote };

enum class EditEffect : std::uint8_t {
    local,          // changes a statement or a declaration in place
    regroups,       // changes the order of statements, or which if, loop or scope they belong to
    pairsBrackets,  // adds or removes one bracket
    omits,          // leaves broken code out
};

// What kind of fault an edit mends. Only typing earns credit.
enum class Fault : std::uint8_t {
    typing,       // spelling, punctuation, an off-by-one, a sign or swapped arguments
    idea,         // any other small change, such as to what is called, returned or undone
    missingCode,  // the edit writes a part of the solution
};

struct EditProperties {
    EditKind kind = {};
    Likelihood likelihood = {};
    Fault fault = Fault::typing;
    EditEffect effect = EditEffect::local;
    // What the student is told, for code that does not compile. {{a}} and {{b}} stand for the
    // edit's words, and {{class}} and {{header}} for the lab's.
    std::string_view cause = {};
};

const EditProperties& propertiesOf(EditKind kind);

}  // namespace nqlab
