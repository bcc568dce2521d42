#include "engine/edits/edit_kind.hpp"

#include <iterator>

namespace nqlab {
namespace {

using enum Likelihood;
using enum Fault;
using enum EditEffect;

constexpr EditProperties editTable[] = {
    {EditKind::usualOperator, likely, typing},
    {EditKind::unusualComparison, unlikely, typing},
    {EditKind::unusualOperator, unlikely, idea},
    {EditKind::oppositeWord, likely, idea},
    {EditKind::negation, likely, typing},
    {EditKind::negateSide, possible, typing},
    {EditKind::incrementToOffset, likely, typing},
    {EditKind::offByOne, likely, typing},
    {EditKind::numberToVariable, possible, idea},
    {EditKind::confusedGetter, likely, typing},
    {EditKind::confusedFunction, possible, idea},
    {EditKind::dropArrows, likely, idea},
    {EditKind::otherVariable, possible, typing},
    {EditKind::addAbs, possible, idea},
    {EditKind::divideExactly, veryLikely, idea},
    {EditKind::moveBracket, likely, typing},
    {EditKind::swapArguments, likely, typing},

    {EditKind::addFirstValue, veryLikely, typing},
    {EditKind::addReturn, likely, idea},
    {EditKind::dropStatement, possible, idea},
    {EditKind::returnIfCallSucceeds, possible, idea},
    {EditKind::otherJump, unlikely, idea},
    {EditKind::dropRedeclaration, likely, typing},
    {EditKind::makeLocal, likely, idea, regroups},
    {EditKind::addLoopStep, veryLikely, idea},
    {EditKind::heedFlag, unlikely, idea},
    {EditKind::moveBrace, possible, typing, regroups},
    {EditKind::dropEmptyBody, veryLikely, typing, regroups},
    {EditKind::swapWithNext, unlikely, idea, regroups},

    {EditKind::addUndo, likely, missingCode, regroups},
    {EditKind::writeUndo, remote, missingCode, regroups},
    {EditKind::addBaseCase, unlikely, missingCode, regroups},
    {EditKind::stepBeforeContinue, likely, missingCode},
    {EditKind::resetVariable, likely, missingCode},

    {EditKind::strayBracket, veryLikely, typing, pairsBrackets, "there is one {{a}} too many."},
    {EditKind::missingBracket, veryLikely, typing, pairsBrackets, "a {{a}} is missing."},
    {EditKind::missingClosingBrace, veryLikely, typing, pairsBrackets,
     "a closing } is probably missing after it."},

    {EditKind::undeclaredMembers, likely, typing, local,
     "{{a}} {{b}} not declared in the class, in {{header}}."},
    {EditKind::missingClassName, veryLikely, typing, local,
     "{{a}} needs {{class}}:: before its name. Without that it is not part of the class, and "
     "cannot use what the class has."},
    {EditKind::usedBeforeDefined, veryLikely, typing, local,
     "{{a}} is used above the place where it is written. Move it up, or declare it first."},
    {EditKind::shouldBeMember, possible, typing, local,
     "{{a}} is not part of the class, so it cannot use what the class has. Put {{class}}:: before "
     "its name, and declare it in {{header}}."},
    {EditKind::constMismatch, veryLikely, typing, local,
     "{{a}} must be const in both places or in neither: compare it with {{header}}."},
    {EditKind::signatureMismatch, likely, typing, local,
     "{{a}} does not match its declaration in {{header}}. Compare their parameters, and their "
     "const."},
    {EditKind::calledFromConst, veryLikely, typing, local,
     "{{a}} is called from a const function, so it must be const too, here and in {{header}}."},
    {EditKind::definedTwice, veryLikely, typing, local,
     "{{a}} is defined here and in another place. Keep only one of the two."},

    {EditKind::misspeltName, veryLikely, typing, local,
     "{{a}} is not a name that is known here. Did you mean {{b}}?"},
    {EditKind::misspeltDeclaration, veryLikely, typing, local,
     "{{a}} is called {{b}} further down."},
    {EditKind::joinedWords, veryLikely, typing, local, "a {{b}} is missing inside {{a}}."},
    {EditKind::unknownVariable, remote, typing, local, "{{a}} is not a name that is known here."},
    {EditKind::foreignWord, veryLikely, typing, local,
     "{{a}} belongs to another language. In C++ it is {{b}}."},
    {EditKind::javaNew, veryLikely, typing, local,
     "new makes a pointer in C++, unlike in Java. Leave it out to make a plain value."},
    {EditKind::missingStd, veryLikely, typing, local,
     "{{a}} needs std:: before it, as do the standard library's other names."},
    {EditKind::missingInclude, veryLikely, typing, local,
     "std::{{a}} needs #include <{{a}}> at the top."},
    {EditKind::missingType, likely, typing, local,
     "{{a}} needs a type before it, where it is first used."},
    {EditKind::missingCall, likely, typing, local,
     "{{a}} is a function. Does it need () after its name?"},
    {EditKind::missingObject, possible, typing, local, "{{a}} needs {{b}} before it."},
    {EditKind::missingCapture, veryLikely, typing, local,
     "the lambda uses {{a}}, so it has to capture it: start the lambda with [&]."},
    {EditKind::foreignMember, veryLikely, typing, local,
     "that object has nothing called {{a}}. Did you mean {{b}}?"},
    {EditKind::missingGetter, likely, typing, local,
     "that object has no {{a}}() of its own. Ask it for its {{b}}() first."},
    {EditKind::twoNumbersForSquare, veryLikely, typing, local,
     "{{a}} takes a {{b}}, not two numbers. Make one from them: {{b}}(..., ...)."},
    {EditKind::outOfScope, veryLikely, typing, local,
     "{{a}} is declared on line {{b}}, and exists only until that loop or block ends. Declare it "
     "further out, or again here."},
    {EditKind::declaredTwice, veryLikely, typing, local,
     "{{a}} is declared a second time. To give it a new value, leave out the type."},
    {EditKind::typeInCall, veryLikely, typing, local,
     "{{a}} is a type, which belongs where a name is declared, and not in a call."},
    {EditKind::extraArgument, possible, typing, local, "{{a}} is given one value too many."},
    {EditKind::wrongType, possible, typing, local,
     "the type of {{a}} does not fit the value that it is given."},

    {EditKind::commasInFor, veryLikely, typing, local,
     "the three parts of a for need ; between them, not commas."},
    {EditKind::mistypedSymbol, likely, typing, local, "there is {{a}} where {{b}} is needed."},
    {EditKind::strayToken, likely, typing, local, "there is a stray {{a}}."},
    {EditKind::missingSymbol, certain, typing, local, "a {{a}} is missing."},
    {EditKind::missingBracesBeforeElse, likely, typing, local,
     "the if needs { } round its statements, or else it covers only the first, and its else "
     "belongs to nothing."},

    {EditKind::omitStatement, veryLikely, idea, omits,
     "the statement that starts on line {{a}} left out"},
    {EditKind::restoreFunction, veryLikely, idea, omits, "{{a}} put back as it was given"},
};

constexpr bool hasEveryKindInOrder() {
    for (std::size_t i = 0; i < std::size(editTable); i++) {
        if (editTable[i].kind != static_cast<EditKind>(i)) return false;
    }
    return editTable[std::size(editTable) - 1].kind == EditKind::restoreFunction;
}
static_assert(hasEveryKindInOrder());

}  // namespace

const EditProperties& propertiesOf(EditKind kind) {
    return editTable[static_cast<std::size_t>(kind)];
}

}  // namespace nqlab
