// GoogleTest captures output in a file, and the student's process can open none. These take it from
// the record of the run. std::cerr goes there too, so it is silenced meanwhile.
#include <iostream>

#include "kit/test_file/link.hpp"
#include "kit/test_file/nqueens.hpp"

namespace testing::internal {

static std::size_t captureStart = 0;
static std::streambuf* errorBuffer = nullptr;

void nqlabCaptureStdout() {
    captureStart = kit::testLink->recorder.printed().size();
    errorBuffer = std::cerr.rdbuf(nullptr);
}

std::string nqlabGetCapturedStdout() {
    std::cerr.rdbuf(errorBuffer);
    return std::string(kit::testLink->recorder.printed().substr(captureStart));
}

}  // namespace testing::internal
