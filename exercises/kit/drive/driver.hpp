// Plays a scenario on the student's class and reports each event. The same code runs in a test's
// own process (CTest) and in the probe (nqlab).
#pragma once

#include "engine/model/recorder.hpp"
#include "engine/model/scenario.hpp"
#include "kit/drive/adapter.hpp"

namespace kit {

inline Square squareOf(Location loc) {
    return {loc.row(), loc.col()};
}

inline Location locationOf(Square square) {
    return {square.row, square.col};
}

// A member that an exercise adds to the class. Null if the student has not written it.
inline const NqlabCall* addedMember(const NqlabAdapter& student, std::string_view name) {
    for (const NqlabCall* added = student.calls; added->name != nullptr; added++) {
        if (added->name == name && added->call != nullptr) return added;
    }
    return nullptr;
}

// Exceptions from the student's code are not caught.
void drive(const Scenario& scenario, const NqlabAdapter& student, Recorder& recorder);

// Refers to a lambda that runs the student's own function. Unlike a std::function, it never
// allocates, and adds next to nothing to each level of the student's recursion.
struct OwnCall {
    template <class Lambda>
    OwnCall(const Lambda& own)
        : lambda(&own),
          run([](const void* self) -> bool { return (*static_cast<const Lambda*>(self))(); }) {}

    bool operator()() const { return run(lambda); }

    const void* lambda;
    bool (*run)(const void*);
};

// The code that intercepts a call of locationIsOK or placeQueen during drive() passes it to one of
// these. They record it, and either answer for the student or call `own`.
bool watchLocationIsOK(const void* self, Location loc, OwnCall own);
bool watchPlaceQueen(const void* self, int row, OwnCall own);

// While a test.cpp runs, it takes those calls. `self` is the student's object.
class Interceptor {
public:
    virtual ~Interceptor() = default;
    virtual bool placeQueen(const void* self, int row, OwnCall own) = 0;
    virtual bool locationIsOK(const void* self, Location loc, OwnCall own) = 0;
};

// What a compiled test.cpp is given: see kit/test_file.
struct TestLink {
    const FileTest& test;
    const NqlabAdapter& student;
    Recorder& recorder;
    Interceptor*& interceptor;
};

// As drive(), for Action::runTest.
void driveTest(const FileTest& test, const NqlabAdapter& student, Recorder& recorder,
               void (*runTest)(const TestLink&));

// The code that intercepts a call of numQueens or removeQueen calls one of these first. If the
// scenario has a stand-in for that function, they do its work; and else they return 0 or false.
int standInForNumQueens();
bool standInForRemoveQueen(Location loc);

}  // namespace kit
