// The student's code and its adapter, as one translation unit.
#include "adapter.hpp"
#include "nqueens.cpp"
// This and calls.inc are written for each submission.
#include "companions.inc"

static const NqlabCall nqlabCalls[] = {
#include "calls.inc"
    {}};

extern "C" const NqlabAdapter nqlabAdapter = nqlabAdapt<NQueens>(nqlabCalls);
