// heap.cpp replaces operator new in the student's process. It limits how much can be allocated, and
// fills new memory with zeros, so that a bug behaves the same on every run.
#pragma once

namespace nqlab::probe {

// Has the code allocated so much that an endless loop is better reported as running out of memory?
bool heapIsFillingUp();

}  // namespace nqlab::probe
