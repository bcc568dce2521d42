// The program that CTest runs for one exercise.
#include <gtest/gtest.h>

#include <iostream>

#include "engine/suites/scored_test.hpp"
#include "hosts/ctest/in_process.hpp"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    nqlab::catchAbruptEndings([](const nqlab::Finding& finding) {
        std::cout << "\n[" << finding.mistake << "]\n"
                  << describe(finding) << "\nFor the line, use a debugger." << std::endl;
    });
    nqlab::registerTests({});
    return RUN_ALL_TESTS();
}
