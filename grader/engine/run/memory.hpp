// Watches memory in the student's process. memory.cpp replaces operator new, and defines what a
// checked copy calls (hosts/linux/compile/toolkit/memory_checks.hpp).
//
// A usual run is kind to undefined behaviour, so that the tests judge the rest of the work: what is
// not set is 0, freed memory keeps its contents until it is used again, and an index that is out of
// range gets a spare element. exercises/kit/explain/undefined_behaviour.cpp finds it all the same.
#pragma once

namespace nqlab::probe {

// Has the code allocated so much that an endless loop is better reported as running out of memory?
bool heapIsFillingUp();

}  // namespace nqlab::probe
