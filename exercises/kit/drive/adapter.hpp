// Students may edit nqueens.hpp, so only an adapter sees it. These plain functions are all that
// the tests know of the class.
#ifndef NQLAB_ADAPTER_HPP
#define NQLAB_ADAPTER_HPP

#include "grid/grid.hpp"

// A function that an exercise has the student add. A list of them ends with a null name.
struct NqlabCall {
    const char* name;
    bool (*call)(void*, int& result);  // false if it cannot be called like that
};

// calls.inc holds one of these for each such function that the student has. A file that includes
// it says by NQLAB_MUST_CALL whether one that cannot be called is a compile error.
#define NQLAB_CALL(name)                                                                    \
    {#name, [](void* nqlabSelf, int& nqlabResult) {                                         \
         return [&](auto* nqlabStudent) {                                                   \
             constexpr bool nqlabFits = requires {                                          \
                 static_cast<int>(nqlabStudent->name());                                    \
             };                                                                             \
             static_assert(nqlabFits || !NQLAB_MUST_CALL);                                  \
             if constexpr (nqlabFits) nqlabResult = static_cast<int>(nqlabStudent->name()); \
             return nqlabFits;                                                              \
         }(static_cast<NQueens*>(nqlabSelf));                                               \
     }},

struct NqlabAdapter {
    void* (*create)(BoundedGrid&, GridDisplay&);
    void (*destroy)(void*);
    int (*numQueens)(void*);
    bool (*solve)(void*);
    bool (*placeQueen)(void*, int);
    bool (*locationIsOK)(void*, Location);
    void (*addQueen)(void*, Location);
    void (*removeQueen)(void*, Location);
    int extraBytes;  // beyond two references and, if it is polymorphic, a table pointer
    const NqlabCall* calls;
};

// Lives in the header, with a prefix on its own names, so that it is compiled before any macro of
// the student's and clashes with none of their globals.
template <class NqlabSubject, class NqlabStudent = NqlabSubject>
constexpr NqlabAdapter nqlabAdapt(const NqlabCall* calls) {
    constexpr unsigned pointers = __is_polymorphic(NqlabStudent) ? 3 : 2;
    return {
        [](BoundedGrid& board, GridDisplay& display) -> void* {
            return new NqlabSubject(board, display);
        },
        [](void* self) { delete static_cast<NqlabSubject*>(self); },
        [](void* self) { return static_cast<int>(static_cast<NqlabSubject*>(self)->numQueens()); },
        [](void* self) -> bool { return static_cast<NqlabSubject*>(self)->solve(); },
        [](void* self, int row) -> bool {
            return static_cast<NqlabSubject*>(self)->placeQueen(row);
        },
        [](void* self, Location loc) -> bool {
            return static_cast<NqlabSubject*>(self)->locationIsOK(loc);
        },
        [](void* self, Location loc) { static_cast<NqlabSubject*>(self)->addQueen(loc); },
        [](void* self, Location loc) { static_cast<NqlabSubject*>(self)->removeQueen(loc); },
        static_cast<int>(sizeof(NqlabStudent)) - static_cast<int>(pointers * sizeof(void*)),
        calls,
    };
}

extern "C" const NqlabAdapter nqlabAdapter;

#endif
