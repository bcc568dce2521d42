#include "core/slips/edit_kind.hpp"

#include <iterator>

namespace nqlab {
namespace {

constexpr EditProperties editTable[] = {
    {EditKind::usualOperator, Likelihood::likely},
    {EditKind::unusualOperator, Likelihood::unlikely},
    {EditKind::dropNotOrStatic, Likelihood::likely},
    {EditKind::dropMinus, Likelihood::possible},
    {EditKind::incrementToOffset, Likelihood::likely},
    {EditKind::dropOffset, Likelihood::likely},
    {EditKind::numberToZeroOrOne, Likelihood::likely},
    {EditKind::numberOffByOne, Likelihood::possible},
    {EditKind::numberToVariable, Likelihood::remote},
    {EditKind::numberToBoardSize, Likelihood::possible},
    {EditKind::confusedFunction, Likelihood::likely},
    {EditKind::otherVariable, Likelihood::possible},
    {EditKind::boundOffByOne, Likelihood::possible},
    {EditKind::valueOffByOne, Likelihood::remote},
    {EditKind::negateValue, Likelihood::remote},
    {EditKind::valueToNumber, Likelihood::remote},
    {EditKind::negateOperand, Likelihood::possible},
    {EditKind::addAbsOrNot, Likelihood::unlikely},
    {EditKind::moveOffsetInside, Likelihood::unlikely},
    {EditKind::closeBracketEarlier, Likelihood::possible},
    {EditKind::swapArguments, Likelihood::likely},
    {EditKind::swapSubtraction, Likelihood::remote},

    {EditKind::addFinalReturn, Likelihood::likely},
    {EditKind::dropJump, Likelihood::possible},
    {EditKind::dropStatement, Likelihood::unlikely},
    {EditKind::returnIfCallSucceeds, Likelihood::possible},
    {EditKind::returnIfCallFails, Likelihood::unlikely},
    {EditKind::addReturn, Likelihood::likely},
    {EditKind::otherJump, Likelihood::unlikely},
    {EditKind::dropRedeclaration, Likelihood::likely},
    {EditKind::negateCondition, Likelihood::possible},
    {EditKind::dropIf, Likelihood::remote},
    {EditKind::dropCondition, Likelihood::remote, EditEffect::regroups},
    {EditKind::dropElse, Likelihood::possible, EditEffect::regroups},
    {EditKind::dropElseBranch, Likelihood::unlikely},
    {EditKind::addElse, Likelihood::unlikely, EditEffect::regroups},
    {EditKind::declareLoopVariable, Likelihood::likely},
    {EditKind::addLoopStep, Likelihood::veryLikely},
    {EditKind::stopLoopOnFlag, Likelihood::possible},
    {EditKind::extendBody, Likelihood::possible, EditEffect::regroups},
    {EditKind::shortenBody, Likelihood::possible, EditEffect::regroups},
    {EditKind::dropEmptyBody, Likelihood::veryLikely, EditEffect::regroups},
    {EditKind::swapWithNext, Likelihood::unlikely, EditEffect::regroups},
    {EditKind::moveStatement, Likelihood::remote, EditEffect::regroups},

    {EditKind::strayBrace, Likelihood::veryLikely, EditEffect::pairsBrackets,
     "there is one {{a}} too many."},
    {EditKind::missingClosingBrace, Likelihood::veryLikely, EditEffect::pairsBrackets,
     "a closing } is probably missing after it."},
    {EditKind::missingOpeningBrace, Likelihood::veryLikely, EditEffect::pairsBrackets,
     "an opening { is missing."},
    {EditKind::strayBracket, Likelihood::likely, EditEffect::pairsBrackets,
     "there is one {{a}} too many."},
    {EditKind::missingClosingBracket, Likelihood::veryLikely, EditEffect::pairsBrackets,
     "a {{a}} is missing."},
    {EditKind::missingOpeningBracket, Likelihood::likely, EditEffect::pairsBrackets,
     "a {{a}} is missing."},
    {EditKind::missingBracketInWord, Likelihood::veryLikely, EditEffect::pairsBrackets,
     "a ( is missing inside {{a}}."},

    {EditKind::undeclaredMember, Likelihood::possible, EditEffect::local,
     "{{a}} is not declared in the class, in {{header}}."},
    {EditKind::undeclaredMembers, Likelihood::likely, EditEffect::local,
     "{{a}} are not declared in the class, in {{header}}."},
    {EditKind::missingClassName, Likelihood::veryLikely, EditEffect::local,
     "{{a}} needs {{class}}:: before its name. Without that it is not part of the class, and "
     "cannot use what the class has."},
    {EditKind::usedBeforeDefined, Likelihood::veryLikely, EditEffect::local,
     "{{a}} is used above the place where it is written. Move it up, or declare it first."},
    {EditKind::shouldBeMember, Likelihood::possible, EditEffect::local,
     "{{a}} is not part of the class, so it cannot use what the class has. Put {{class}}:: before "
     "its name, and declare it in {{header}}."},
    {EditKind::constMismatch, Likelihood::veryLikely, EditEffect::local,
     "{{a}} must be const in both places or in neither: compare it with {{header}}."},
    {EditKind::calledFromConst, Likelihood::veryLikely, EditEffect::local,
     "{{a}} is called from a const function, so it must be const too, here and in {{header}}."},

    {EditKind::misspeltName, Likelihood::veryLikely, EditEffect::local,
     "{{a}} is not a name that is known here. Did you mean {{b}}?"},
    {EditKind::misspeltDeclaration, Likelihood::veryLikely, EditEffect::local,
     "{{a}} is called {{b}} further down."},
    {EditKind::joinedWords, Likelihood::veryLikely, EditEffect::local,
     "a {{b}} is missing inside {{a}}."},
    {EditKind::unknownVariable, Likelihood::remote, EditEffect::local,
     "{{a}} is not a name that is known here."},
    {EditKind::foreignWord, Likelihood::veryLikely, EditEffect::local,
     "{{a}} belongs to another language. In C++ it is {{b}}."},
    {EditKind::javaNew, Likelihood::veryLikely, EditEffect::local,
     "new makes a pointer in C++, unlike in Java. Leave it out to make a plain value."},
    {EditKind::javaMath, Likelihood::veryLikely, EditEffect::local,
     "Math. is Java's. C++ has std::."},
    {EditKind::missingStd, Likelihood::veryLikely, EditEffect::local,
     "{{a}} needs std:: before it, as do the standard library's other names."},
    {EditKind::missingInclude, Likelihood::veryLikely, EditEffect::local,
     "std::{{a}} needs #include <{{a}}> at the top."},
    {EditKind::missingType, Likelihood::likely, EditEffect::local,
     "{{a}} needs a type before it, where it is first used."},
    {EditKind::missingCall, Likelihood::likely, EditEffect::local,
     "{{a}} is a function. Does it need () after its name?"},
    {EditKind::missingObject, Likelihood::possible, EditEffect::local,
     "{{a}} needs {{b}} before it."},

    {EditKind::commasInFor, Likelihood::veryLikely, EditEffect::local,
     "the three parts of a for need ; between them, not commas."},
    {EditKind::mistypedSymbol, Likelihood::likely, EditEffect::local,
     "there is {{a}} where {{b}} is needed."},
    {EditKind::reversedComparison, Likelihood::veryLikely, EditEffect::local,
     "the comparison is written {{a}}."},
    {EditKind::doubledToken, Likelihood::likely, EditEffect::local, "there is a stray {{a}}."},
    {EditKind::strayToken, Likelihood::unlikely, EditEffect::local, "there is a stray {{a}}."},
    {EditKind::semicolonEndsIf, Likelihood::veryLikely, EditEffect::local,
     "a ; ends the if too soon, so its else belongs to nothing."},
    {EditKind::missingFinalSemicolon, Likelihood::certain, EditEffect::local, "a ; is missing."},
    {EditKind::missingInnerSemicolon, Likelihood::veryLikely, EditEffect::local, "a ; is missing."},
    {EditKind::missingSeparator, Likelihood::likely, EditEffect::local, "a {{a}} is missing."},
    {EditKind::missingOperator, Likelihood::unlikely, EditEffect::local, "a {{a}} is missing."},

    {EditKind::omitStatement, Likelihood::veryLikely, EditEffect::omits,
     "the statement that starts on line {{a}} left out"},
    {EditKind::restoreFunction, Likelihood::veryLikely, EditEffect::omits,
     "{{a}} put back as it was given"},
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
