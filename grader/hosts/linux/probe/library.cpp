#include "hosts/linux/probe/library.hpp"

#include <dlfcn.h>

#include "engine/run/meter.hpp"

namespace nqlab {
namespace {

// While static initialisers run, dlopen has not yet returned the handle.
const char* libraryPath = nullptr;

}  // namespace

void probe::loadLibrary(const char* path) {
    libraryPath = path;
    // The server has shown that the file can be mapped, so this is the student's huge global.
    if (dlopen(path, RTLD_NOW) == nullptr) endRun(Ending::outOfMemory);
}

void* studentSymbol(const char* name) {
    void* symbol = dlsym(dlopen(libraryPath, RTLD_NOW | RTLD_NOLOAD), name);
    if (symbol == nullptr) probe::endRun(Ending::aborted, "its class could not be found");
    return symbol;
}

}  // namespace nqlab
