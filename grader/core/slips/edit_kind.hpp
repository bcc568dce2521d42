// The kinds of edit that the search for a slip tries, and the properties of each.
#pragma once

#include <cstdint>
#include <string_view>

namespace nqlab {

// Each has a row in the table in edit_kind.cpp, in this order. The first three groups are for code
// that compiles, and the rest for code that does not.
enum class EditKind : std::uint8_t {
    // Within an expression. An example reads "new for old".
    usualOperator,        // <= for <, - for +
    unusualComparison,    // != for <
    unusualOperator,      // += for =, while for if
    oppositeWord,         // false for true, || for &&
    oppositeConnectives,  // the same, for every && or || of a statement
    dropNot,              // a for !a
    dropStatic,
    dropMinus,            // a for -a
    incrementToOffset,    // row + 1 for row++
    dropOffset,           // row for row + 1
    numberToZeroOrOne,    // 0 for 1
    numberOffByOne,       // 7 for 8
    numberToVariable,     // row for 0
    offsetToVariable,     // a + i for a + 1
    numberToBoardSize,    // the board's size for 8
    confusedGetter,       // col() for row()
    confusedFunction,     // remove() for add()
    oppositeFunction,     // !f() for g(), from there to the function's end
    dropArrows,           // p for p->f(), all through the function
    otherVariable,        // col for row
    boundOffByOne,        // i < size - 1 for i < size
    valueOffByOne,        // the same, where the value is not a bound
    negateValue,          // -a for a
    valueToNumber,        // 0 for row
    negateOperand,        // !a && b for a && b
    negateBrackets,       // !(a && b) for (a && b)
    addAbs,               // abs(a - b) for a - b
    negateSide,           // -(a - b) == c for a - b == c
    unchainComparison,    // a == b || a == c for a == b == c
    divideExactly,        // a * 1.0 / b for a / b
    moveOffsetInside,     // f(a + 1) for f(a) + 1
    closeBracketEarlier,  // f(a) == b for f(a == b)
    closeBracketLater,    // f(a - b) for f(a) - b
    swapArguments,        // f(b, a) for f(a, b)
    swapSubtraction,      // (b - a) for (a - b)

    // Of whole statements.
    addFinalReturn,  // for a function that falls off its end
    dropJump,        // of a return, break or continue
    dropStatement,
    returnIfCallSucceeds,  // if (f()) return true; for f();
    returnIfCallFails,     // if (!f()) return false; for f();
    guardNextReturn,       // if (f()) return true; for f(); return true;
    addReturn,             // return f(); for f();
    returnBoardSize,       // for whatever a function that gives a number returns
    otherJump,             // continue; for return false;
    dropRedeclaration,     // done = f(); for bool done = f();
    negateCondition,
    dropIf,         // with its body
    dropCondition,  // so that the body always runs
    dropElse,       // the word alone
    dropElseBranch,
    addElse,
    declareLoopVariable,  // adds int to for (i = 0; ...)
    addLoopStep,          // to a for that has none
    stopLoopOnFlag,       // adds && !done to its condition
    extendBody,           // takes in the statements after an if or a loop
    shortenBody,          // moves its last statements out
    dropEmptyBody,        // the ; of if (a);
    swapWithNext,
    moveStatement,  // by up to three places

    // Of code that is missing.
    addUndo,
    undoIfCallFails,  // if (f()) return true; and then the undo, for return f();
    writeUndo,        // the whole body of that function
    addBaseCase,
    stepBeforeContinue,  // a copy of the step that the continue skips
    resetVariable,       // before a second loop that uses it
    addMirroredTest,     // a copy of an if, with one sign changed

    // Brackets that do not pair up.
    strayBrace,
    missingClosingBrace,
    missingOpeningBrace,
    strayBracket,
    missingClosingBracket,
    missingOpeningBracket,
    missingBracketInWord,

    // A function that does not fit its declaration, or its use.
    undeclaredMember,
    undeclaredMembers,
    missingClassName,
    usedBeforeDefined,
    shouldBeMember,
    constMismatch,
    calledFromConst,

    // A wrong word.
    misspeltName,
    misspeltDeclaration,
    joinedWords,
    unknownVariable,
    foreignWord,
    javaNew,
    javaMath,
    pythonLen,
    missingStd,
    missingInclude,
    missingType,
    missingCall,
    missingObject,
    wrongObject,
    foreignMember,
    missingGetter,
    twoNumbersForSquare,
    extraArgument,
    outOfScope,
    declaredTwice,
    typeInCall,
    wrongType,

    // Wrong punctuation.
    commasInFor,
    mistypedSymbol,
    reversedComparison,
    doubledToken,
    strayToken,
    semicolonEndsIf,
    missingBracesBeforeElse,
    missingFinalSemicolon,
    missingInnerSemicolon,
    missingSeparator,
    missingOperator,
    missingConnective,

    // Giving up on code that no edit makes compile.
    omitStatement,
    restoreFunction,
};

// How likely it is that an edit restores what the student meant. Likelier edits are tried first.
enum class Likelihood : std::uint8_t { certain, veryLikely, likely, possible, unlikely, remote };

enum class EditEffect : std::uint8_t {
    local,          // changes a statement or a declaration in place
    regroups,       // changes the order of statements, or which if or loop they belong to
    pairsBrackets,  // adds or removes one bracket
    omits,          // leaves broken code out
};

// What kind of fault an edit mends. That decides whether it earns credit: see SlipRule.
enum class Fault : std::uint8_t {
    typing,       // spelling, punctuation, an off-by-one, a sign or swapped arguments
    idea,         // any other small change, such as to what is called, returned or undone
    missingCode,  // the edit writes a part of the solution, and so never earns credit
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
