// The student's code and its adapter, as one translation unit.
#include "adapter.hpp"
#include "nqueens.cpp"
// Written for each submission.
#include "companions.inc"

extern "C" const NqlabAdapter nqlabAdapter = nqlabAdapt<NQueens>();
