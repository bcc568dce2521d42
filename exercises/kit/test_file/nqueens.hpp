// What an exercise's test.cpp gets in place of the student's nqueens.hpp: a class with the same
// functions, each of which calls the student's. So no word of the student's is compiled with a
// test, where a macro or an overload could change what the test checks.
#pragma once

#include <string>
#include <type_traits>
#include <typeinfo>
#include <utility>

#include "grid/grid.hpp"

// In the sandbox and on the site, capture.cpp takes the place of GoogleTest's CaptureStdout().
namespace testing::internal {
void nqlabCaptureStdout();
std::string nqlabGetCapturedStdout();
}  // namespace testing::internal
#ifdef NQLAB_HAS_NO_FILES
#define CaptureStdout nqlabCaptureStdout          // NOLINT(readability-identifier-naming)
#define GetCapturedStdout nqlabGetCapturedStdout  // NOLINT(readability-identifier-naming)
#endif

// The functions that the lab hands out. A test's subclass may override the virtual ones.
class NqlabGiven {
public:
    NqlabGiven(BoundedGrid& board, GridDisplay& display) : board(board), display(display) {}
    NqlabGiven(const NqlabGiven&) = delete;
    virtual ~NqlabGiven();

    int numQueens() const;
    bool solve();
    virtual bool placeQueen(int row);
    virtual bool locationIsOK(Location loc) const;
    void addQueen(Location loc);
    void removeQueen(Location loc);

    // The student's object, which is made when it is first needed.
    void* nqlabObject() const;

protected:
    int nqlabCallMember(const char* name) const;

private:
    BoundedGrid& board;
    GridDisplay& display;
    mutable void* object = nullptr;
};

// The copy of test.cpp lists one of these for each name under "calls" in exercise.json.
#define NQLAB_MEMBER(name)             \
    int name() const {                 \
        return nqlabCallMember(#name); \
    }

// Its name is as long as NQueens, so that one can replace the other in a mangled type name.
class NqProxy : public NqlabGiven {
public:
    using NqlabGiven::NqlabGiven;
#ifdef NQLAB_ADDED_MEMBERS
    NQLAB_ADDED_MEMBERS
#endif
};

using NQueens = NqProxy;

// Lives for as long as a call from the test into the student's code.
class NqlabTurn {
public:
    explicit NqlabTurn(const char* function);
    NqlabTurn(const NqlabTurn&) = delete;
    ~NqlabTurn();

private:
    bool wasTestsTurn;
};

// The student's function of this name, whose address has this type. If there is none, the test
// ends.
void (*nqlabFind(const char* name, const std::type_info& type, const char* declaration))();

// An argument as the student's function must get it: their own object in place of a proxy.
template <class Type>
Type&& nqlabArgument(std::remove_reference_t<Type>& argument) {
    if constexpr (std::is_same_v<std::remove_cvref_t<Type>, NqProxy>) {
        return *static_cast<NqProxy*>(argument.nqlabObject());
    } else {
        static_assert(!std::is_convertible_v<Type, const NqProxy*>, "pass NQueens by reference");
        return static_cast<Type&&>(argument);
    }
}

// Defines a function that test.cpp has declared. A friend is the one kind of function that can take
// its parameters from a template, and still be no template itself. The last line is there to
// instantiate it.
#define NQLAB_FORWARD(number, name, ...)                                                       \
    namespace nqlabDeclared##number {                                                          \
        __VA_ARGS__;                                                                           \
    }                                                                                          \
    template <class Function>                                                                  \
    struct NqlabForward##number;                                                               \
    template <class Result, class... Parameters>                                               \
    struct NqlabForward##number<Result(Parameters...)> {                                       \
        friend Result name(Parameters... arguments) {                                          \
            using Address = Result (*)(Parameters...);                                         \
            const NqlabTurn turn(#name);                                                       \
            return reinterpret_cast<Address>(nqlabFind(#name, typeid(Address), #__VA_ARGS__))( \
                nqlabArgument<Parameters>(arguments)...);                                      \
        }                                                                                      \
    };                                                                                         \
    static_assert(std::is_empty_v<NqlabForward##number<decltype(nqlabDeclared##number::name)>>);
