// The program that CTest runs for one exercise.
#include <gtest/gtest.h>

#include "engine/suites/scored_test.hpp"
#include "hosts/ctest/in_process.hpp"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    nqlab::catchAbruptEndings(nqlab::printFinding);
    nqlab::registerTests({});
    return RUN_ALL_TESTS();
}
