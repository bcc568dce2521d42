// The student's code and its adapter, as one translation unit.
#include "adapter.hpp"
#include "memory_checks.hpp"
#include "nqueens.cpp"
// This and calls.inc are written for each submission.
#include "companions.inc"

// If a function that an exercise adds is private, this file fails to compile, and the grader
// tries again with access checks off. One that still cannot be called counts as not written.
#ifdef NQLAB_IGNORE_ACCESS
#define NQLAB_MUST_CALL false
#else
#define NQLAB_MUST_CALL true
#endif

static const NqlabCall nqlabCalls[] = {
#include "calls.inc"
    {}};

extern "C" const NqlabAdapter nqlabAdapter = nqlabAdapt<NQueens>(nqlabCalls);
