// The tests call the student's class through this table of function pointers. Students may edit
// nqueens.hpp, so the tests cannot include it: only the adapter, which is compiled with each
// submission, does.
#ifndef NQLAB_ADAPTER_HPP
#define NQLAB_ADAPTER_HPP

#include <typeinfo>

#include "grid/grid.hpp"

// A function that the student adds for an exercise. An array of these ends with a null name.
struct NqlabCall {
    const char* name;
    // For a member, such as countSolutions. False if it cannot be called like that.
    bool (*call)(void*, int& result);
    // For a function outside the class, which a test.cpp has declared.
    const char* type;
    void (*address)();
};

// Picks, of the functions with one name, that which has these parameters.
template <class... NqlabParameters>
struct NqlabOverload {
    explicit NqlabOverload(void (* /*example*/)(NqlabParameters...)) {}

    template <class NqlabReturned>
    NqlabCall offer(const char* name, NqlabReturned (*address)(NqlabParameters...)) const {
        return {name, nullptr, typeid(address).name(), reinterpret_cast<void (*)()>(address)};
    }
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): the parameters have theirs
#define NQLAB_OFFER(name, parameters) NqlabOverload(+[] parameters {}).offer(#name, ::name),

// Makes the NqlabCall for a member. The generated calls.inc uses it for each one that the
// student has declared. If NQLAB_MUST_CALL is true, a function that cannot be called is a compile
// error.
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
    int extraBytes;  // the size of any fields that the student has added to the class
    const NqlabCall* calls;
};

// Fills in the table. It is defined here so that it is parsed before any macro of the student's,
// and its names have a prefix so that they cannot clash with the student's globals.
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
