// Under plain CTest, a subclass catches the calls of placeQueen and locationIsOK.
#include "kit/drive/driver.hpp"

// For a test.cpp, this must see the student's functions themselves.
#ifdef NQLAB_TEST_FILE
#include "kit/test_file/link.hpp"
#include "nqueens.cpp"
#else
#include "nqueens.hpp"
#endif

namespace {

// A student may have dropped `const` or `virtual`, so nothing here says `override`, and only the
// members that the test calls are instantiated.
template <class Student>
class NqlabWatched : public Student {
public:
    using Student::Student;

    bool placeQueen(int row) {  // NOLINT(modernize-use-override)
        return kit::watchPlaceQueen(this, row, [&] { return Student::placeQueen(row); });
    }
    bool locationIsOK(Location loc) { return ask(loc); }
    bool locationIsOK(Location loc) const {  // NOLINT(modernize-use-override)
        return const_cast<NqlabWatched*>(this)->ask(loc);
    }

private:
    bool ask(Location loc) {
        return kit::watchLocationIsOK(this, loc, [&] { return Student::locationIsOK(loc); });
    }
};

}  // namespace

#define NQLAB_MUST_CALL false
static const NqlabCall nqlabCalls[] = {
#include "calls.inc"
#ifdef NQLAB_TEST_FILE
#include "offers.inc"
#endif
    {}};

extern "C" const NqlabAdapter nqlabAdapter = nqlabAdapt<NqlabWatched<NQueens>, NQueens>(nqlabCalls);

void nqlab::driveScenario(const std::string& scenario, Recorder& recorder) {
#ifdef NQLAB_TEST_FILE
    kit::driveTest(kit::decodeScenario(scenario).test, nqlabAdapter, recorder, nqlabRunTest);
#else
    kit::drive(kit::decodeScenario(scenario), nqlabAdapter, recorder);
#endif
}
