// The probe defines the two functions' own symbols, and the loader prefers those to the library's.
// So a call is caught even if it is written NQueens::locationIsOK(loc), or `virtual` or `const`
// was dropped. compile/toolkit/overridable.list leaves just these symbols open to that.
#include "probe/library.hpp"

#include <dlfcn.h>

#include <cstring>

#include "kit/perform/performer.hpp"
#include "probe/meter.hpp"
#include "probe/recording.hpp"

namespace nqlab::probe {
namespace {

void* studentLibrary = nullptr;

void noteEntry(kit::Function function, std::initializer_list<const char*> symbols) {
    for (const char* symbol : symbols) {
        if (void* address = dlsym(studentLibrary, symbol)) {
            recording->header.entries.at(static_cast<std::size_t>(function)) =
                studentOffset(reinterpret_cast<std::uintptr_t>(address));
            return;
        }
    }
}

// While static initialisers run, dlopen has not yet returned the handle.
const char* loadingPath = nullptr;

template <class Argument>
auto ownFunction(const char* symbol) {
    void* handle = dlopen(loadingPath, RTLD_NOW | RTLD_NOLOAD);
    return reinterpret_cast<bool (*)(void*, Argument)>(dlsym(handle, symbol));
}

}  // namespace

const NqlabAdapter& loadLibrary(const char* path) {
    loadingPath = path;
    studentLibrary = dlopen(path, RTLD_NOW);
    // The server has shown that the file can be mapped, so this is the student's huge global.
    if (studentLibrary == nullptr) endRun(kit::Ending::outOfMemory);
    const auto* adapter = static_cast<const NqlabAdapter*>(dlsym(studentLibrary, "nqlabAdapter"));
    if (adapter == nullptr) endRun(kit::Ending::aborted, "its class could not be found");

    using kit::Function;
    noteEntry(Function::numQueens, {"_ZNK7NQueens9numQueensEv", "_ZN7NQueens9numQueensEv"});
    noteEntry(Function::solve, {"_ZN7NQueens5solveEv"});
    noteEntry(Function::placeQueen, {"_ZN7NQueens10placeQueenEi"});
    noteEntry(Function::locationIsOK,
              {"_ZNK7NQueens12locationIsOKE8Location", "_ZN7NQueens12locationIsOKE8Location",
               "_ZNK7NQueens12locationIsOKERK8Location", "_ZN7NQueens12locationIsOKERK8Location"});
    noteEntry(Function::removeQueen,
              {"_ZN7NQueens11removeQueenE8Location", "_ZN7NQueens11removeQueenERK8Location"});
    return *adapter;
}

// A member function is called as a plain one with the object first. The result is a whole int,
// in case the student has declared it so.
#define CATCH_CALLS(symbol, Argument, watch)                                 \
    extern "C" PROBE_EXPORT int symbol(void* self, Argument argument) {      \
        static const auto own = ownFunction<Argument>(#symbol);              \
        return watch(argument, [&] { return own(self, argument); }) ? 1 : 0; \
    }

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
CATCH_CALLS(_ZN7NQueens10placeQueenEi, int, kit::watchPlaceQueen)
CATCH_CALLS(_ZNK7NQueens12locationIsOKE8Location, Location, kit::watchLocationIsOK)
CATCH_CALLS(_ZN7NQueens12locationIsOKE8Location, Location, kit::watchLocationIsOK)
CATCH_CALLS(_ZNK7NQueens12locationIsOKERK8Location, const Location&, kit::watchLocationIsOK)
CATCH_CALLS(_ZN7NQueens12locationIsOKERK8Location, const Location&, kit::watchLocationIsOK)
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

}  // namespace nqlab::probe
