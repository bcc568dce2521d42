// The lab's part of nqlab-probe. It defines the symbols of the student's functions that are
// watched or replaced, and the loader prefers these definitions. So a call is caught even if it is
// written NQueens::locationIsOK(loc), or `virtual` or `const` was dropped.
#include "kit/drive/driver.hpp"

void nqlab::driveScenario(const std::string& scenario, Recorder& recorder) {
    const auto* student = static_cast<const NqlabAdapter*>(studentSymbol("nqlabAdapter"));
    const kit::Scenario decoded = kit::decodeScenario(scenario);
    if (decoded.action != kit::Action::runTest) return kit::drive(decoded, *student, recorder);
    kit::driveTest(decoded.test, *student, recorder,
                   reinterpret_cast<void (*)(const kit::TestLink&)>(testRunner()));
}

// A member function is called as a plain one with the object first. The result is a whole int,
// in case the student has declared it so.
#define CATCH_CALLS(symbol, Argument, watch)                                            \
    extern "C" NQLAB_EXPORT int symbol(void* self, Argument argument) {                 \
        static const auto own =                                                         \
            reinterpret_cast<bool (*)(void*, Argument)>(nqlab::studentSymbol(#symbol)); \
        return watch(self, argument, [&] { return own(self, argument); }) ? 1 : 0;      \
    }

// A long is as wide as a size_t, which a student may have chosen for the count.
#define REPLACE_COUNT(symbol)                                                                     \
    extern "C" NQLAB_EXPORT long symbol(void* self) {                                             \
        static const auto own = reinterpret_cast<long (*)(void*)>(nqlab::studentSymbol(#symbol)); \
        const int count = kit::standInForNumQueens();                                             \
        return count > 0 ? count : own(self);                                                     \
    }

#define REPLACE_REMOVAL(symbol, Argument)                                               \
    extern "C" NQLAB_EXPORT void symbol(void* self, Argument loc) {                     \
        static const auto own =                                                         \
            reinterpret_cast<void (*)(void*, Argument)>(nqlab::studentSymbol(#symbol)); \
        if (!kit::standInForRemoveQueen(loc)) own(self, loc);                           \
    }

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
CATCH_CALLS(_ZN7NQueens10placeQueenEi, int, kit::watchPlaceQueen)
CATCH_CALLS(_ZNK7NQueens12locationIsOKE8Location, Location, kit::watchLocationIsOK)
CATCH_CALLS(_ZN7NQueens12locationIsOKE8Location, Location, kit::watchLocationIsOK)
CATCH_CALLS(_ZNK7NQueens12locationIsOKERK8Location, const Location&, kit::watchLocationIsOK)
CATCH_CALLS(_ZN7NQueens12locationIsOKERK8Location, const Location&, kit::watchLocationIsOK)
REPLACE_COUNT(_ZNK7NQueens9numQueensEv)
REPLACE_COUNT(_ZN7NQueens9numQueensEv)
REPLACE_REMOVAL(_ZN7NQueens11removeQueenE8Location, Location)
REPLACE_REMOVAL(_ZN7NQueens11removeQueenERK8Location, const Location&)
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
