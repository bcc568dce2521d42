// The lab's part of nqlab-probe. It defines the two watched functions' own symbols, and the loader
// prefers those to the student's. So a call is caught even if it is written
// NQueens::locationIsOK(loc), or `virtual` or `const` was dropped.
#include "kit/drive/driver.hpp"

void nqlab::driveScenario(const std::string& scenario, Recorder& recorder) {
    const auto* student = static_cast<const NqlabAdapter*>(studentSymbol("nqlabAdapter"));
    kit::drive(kit::decodeScenario(scenario), *student, recorder);
}

// A member function is called as a plain one with the object first. The result is a whole int,
// in case the student has declared it so.
#define CATCH_CALLS(symbol, Argument, watch)                                            \
    extern "C" NQLAB_EXPORT int symbol(void* self, Argument argument) {                 \
        static const auto own =                                                         \
            reinterpret_cast<bool (*)(void*, Argument)>(nqlab::studentSymbol(#symbol)); \
        return watch(argument, [&] { return own(self, argument); }) ? 1 : 0;            \
    }

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
CATCH_CALLS(_ZN7NQueens10placeQueenEi, int, kit::watchPlaceQueen)
CATCH_CALLS(_ZNK7NQueens12locationIsOKE8Location, Location, kit::watchLocationIsOK)
CATCH_CALLS(_ZN7NQueens12locationIsOKE8Location, Location, kit::watchLocationIsOK)
CATCH_CALLS(_ZNK7NQueens12locationIsOKERK8Location, const Location&, kit::watchLocationIsOK)
CATCH_CALLS(_ZN7NQueens12locationIsOKERK8Location, const Location&, kit::watchLocationIsOK)
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
