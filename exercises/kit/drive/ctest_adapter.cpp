// Under plain CTest, a subclass catches the calls of placeQueen and locationIsOK.
#include "kit/drive/driver.hpp"
#include "nqueens.hpp"

namespace {

// A student may have dropped `const` or `virtual`, so nothing here says `override`, and only the
// members that the test calls are instantiated.
template <class Student>
class NqlabWatched : public Student {
public:
    using Student::Student;

    bool placeQueen(int row) {  // NOLINT(modernize-use-override)
        return kit::watchPlaceQueen(row, [&] { return Student::placeQueen(row); });
    }
    bool locationIsOK(Location loc) { return ask(loc); }
    bool locationIsOK(Location loc) const {  // NOLINT(modernize-use-override)
        return const_cast<NqlabWatched*>(this)->ask(loc);
    }

private:
    bool ask(Location loc) {
        return kit::watchLocationIsOK(loc, [&] { return Student::locationIsOK(loc); });
    }
};

}  // namespace

#define NQLAB_MUST_CALL false
static const NqlabCall nqlabCalls[] = {
#include "calls.inc"
    {}};

extern "C" const NqlabAdapter nqlabAdapter = nqlabAdapt<NqlabWatched<NQueens>, NQueens>(nqlabCalls);

void nqlab::driveScenario(const std::string& scenario, Recorder& recorder) {
    kit::drive(kit::decodeScenario(scenario), nqlabAdapter, recorder);
}
