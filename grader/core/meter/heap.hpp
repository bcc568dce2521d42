// The probe's operator new: counted, bounded, and zero-filled so that a slip is repeatable.
#pragma once

namespace nqlab::probe {

bool heapIsFillingUp();

}  // namespace nqlab::probe
