// The student's code and its adapter, as one translation unit.
#include "adapter.hpp"
#include "nqueens.cpp"
// This and calls.inc are written for each submission.
#include "companions.inc"

// An added function that is private compiles only at the last try, which ignores access.
#ifdef NQLAB_LAST_TRY
#define NQLAB_MUST_CALL false
#else
#define NQLAB_MUST_CALL true
#endif

static const NqlabCall nqlabCalls[] = {
#include "calls.inc"
    {}};

extern "C" const NqlabAdapter nqlabAdapter = nqlabAdapt<NQueens>(nqlabCalls);
