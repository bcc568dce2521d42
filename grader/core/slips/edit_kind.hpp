// The kinds of edit that the search for a slip tries, and the properties of each.
#pragma once

#include <cstdint>
#include <string_view>

namespace nqlab {

// Each has a row in the table in edit_kind.cpp, in this order. The first two groups are for code
// that compiles, and the rest for code that does not.
enum class EditKind : std::uint8_t {
    // Within an expression. An example reads "new for old".
    usualOperator,        // <= for <, || for &&, false for true
    unusualOperator,      // != for <, while for if
    dropNotOrStatic,      // a for !a
    dropMinus,            // a for -a
    incrementToOffset,    // row + 1 for row++
    dropOffset,           // row for row + 1
    numberToZeroOrOne,    // 0 for 1
    numberOffByOne,       // 7 for 8
    numberToVariable,     // row for 0
    numberToBoardSize,    // the board's size for 8
    confusedFunction,     // col() for row()
    otherVariable,        // col for row
    boundOffByOne,        // i < size - 1 for i < size
    valueOffByOne,        // the same, where the value is not a bound
    negateValue,          // -a for a
    valueToNumber,        // 0 for row
    negateOperand,        // !a && b for a && b
    addAbsOrNot,          // abs(a - b) for (a - b)
    moveOffsetInside,     // f(a + 1) for f(a) + 1
    closeBracketEarlier,  // f(a) == b for f(a == b)
    swapArguments,        // f(b, a) for f(a, b)
    swapSubtraction,      // (b - a) for (a - b)

    // Of whole statements.
    addFinalReturn,  // for a function that falls off its end
    dropJump,        // of a return, break or continue
    dropStatement,
    returnIfCallSucceeds,  // if (f()) return true; for f();
    returnIfCallFails,     // if (!f()) return false; for f();
    addReturn,             // return f(); for f();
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
    missingStd,
    missingInclude,
    missingType,
    missingCall,
    missingObject,

    // Wrong punctuation.
    commasInFor,
    mistypedSymbol,
    reversedComparison,
    doubledToken,
    strayToken,
    semicolonEndsIf,
    missingFinalSemicolon,
    missingInnerSemicolon,
    missingSeparator,
    missingOperator,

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

struct EditProperties {
    EditKind kind = {};
    Likelihood likelihood = {};
    EditEffect effect = EditEffect::local;
    // What the student is told, for code that does not compile. {{a}} and {{b}} stand for the
    // edit's words, and {{class}} and {{header}} for the lab's.
    std::string_view cause = {};
};

const EditProperties& propertiesOf(EditKind kind);

}  // namespace nqlab
